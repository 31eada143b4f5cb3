use shell_core::wire::{ServerMessage, Tell};

use super::*;

const TURN_SECONDS: u32 = 10;

/// The page's clocks are an hour out. `ticks` gets the true time at which each number appeared in the ring.
const SKEW: &str = "const truly = Date.now, since = performance.now.bind(performance);
    Date.now = () => truly() - 3_600_000;
    performance.now = () => since() + 3_600_000;
    window.ticks = [];
    const note = ({ target }) => target.role == 'timer' && ticks.push([+target.ariaLabel, truly()]);
    new MutationObserver(changes => changes.forEach(note)).observe(document, { subtree: true, attributeFilter: ['aria-label'] })";

#[test]
fn the_countdown_keeps_the_servers_time_and_only_the_server_ends_the_turn() {
    let ((_served, url), phone) = (with_the_list(), Phone::new());
    [TAP, SKEW].iter().for_each(|script| phone.before_every_load(script));
    phone.open(&url);
    phone.pick_turn(TURN_SECONDS);
    phone.begin();
    phone.wait_until("ticks.some(([seconds]) => seconds <= 2) && (window.held = [])");
    phone.wait_until("ticks.some(([seconds]) => seconds == 0) && held.length");
    sleep(Duration::from_millis(500));
    assert_eq!(phone.screen(), "playing");
    phone.eval("held.splice(0).forEach(hear => hear()); held = null");
    phone.expect_words("Hết giờ!");

    let deadline_of = |it: ServerMessage| if let Some(Tell::Position(it)) = it.tell { it.deadline_ms } else { 0 };
    let deadline = phone.frames("heard").into_iter().map(deadline_of).max().unwrap() as i64;
    let ticks: Vec<(i64, i64)> = serde_json::from_value(phone.eval("ticks")).unwrap();
    // 0 comes 300 ms early, on purpose.
    let counted = ticks.iter().filter(|(seconds, _)| *seconds > 0);
    let mut errors: Vec<_> = counted.map(|(seconds, at)| at + seconds * 1000 - deadline).collect();
    println!("each second appeared this many ms after the server's: {errors:?}");
    // A busy machine can only make a number late, so the earliest ones tell the page's own error.
    errors.sort();
    assert!(errors.len() >= 3 && errors[..3].iter().all(|error| error.abs() <= 200), "{errors:?}");
}
