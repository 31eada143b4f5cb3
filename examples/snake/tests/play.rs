//! The snake as a player meets it.

use tohe_kit::Key;
use tohe_kit::testing::{Bench, Command, Signal, start};

#[test]
fn it_waits_for_the_player_and_then_runs_into_the_wall() {
    let mut bench = Bench::new(snake_game::stage(), start(1));
    bench.wait(60_000).key(Key::Up).wait(7 * 260 - 1);
    assert!(!bench.signals.contains(&Signal::Over));
    assert!(bench.wait(1).signals.contains(&Signal::Over));
}

#[test]
fn it_eats_what_is_in_its_way() {
    let mut bench = Bench::new(snake_game::stage(), start(1));
    bench.key(Key::Right).wait(5 * 260);
    assert_eq!((bench.score(), bench.tones().is_empty()), (1, false));
}

#[test]
fn a_pause_saves_the_steps_since_the_last_turn() {
    let mut bench = Bench::new(snake_game::stage(), start(1));
    let saves = bench.key(Key::Up).wait(600).call(Command::Pause).saves();
    assert!(matches!(&*saves, [at_the_turn, at_the_pause] if at_the_turn != at_the_pause));
}
