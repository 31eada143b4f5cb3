use super::*;
use crate::access::assert_no_faults_on;

/// Holds a stage's download until `fail()` is called. The next one goes through.
const HOLD_STAGE: &str = "const get = fetch;
    const failure = new Promise((_, reject) => window.fail = () => { window.fetch = get; reject() });
    window.fetch = (url, ...rest) => `${url}`.includes('assets/noi') ? failure : get(url, ...rest)";

#[test]
fn the_game_against_the_bot_has_no_faults() {
    let ((served, url), phone) = (with_the_list(), Phone::new());
    phone.open(&served.url(""));
    tour::speak(&phone, &tour::language("vi"));
    [SKIP, HOLD_STAGE].iter().for_each(|script| phone.before_every_load(script));
    assert_no_faults_on(&phone, |look| {
        let stop = tour::stopper(&phone, ID, look);
        phone.open(&url);
        stop(&[], "title");
        stop(&["settings", "choice:turn:60"], "settings");
        stop(&["back", "play"], "first-how-to");
        stop(&["play"], "loading");
        phone.eval("fail()");
        stop(&[], "failed");
        stop(&["retry"], "playing");
        ["cá vàng", "tươi như hoa"].iter().for_each(|word| phone.play(word));
        phone.expect_my_turn();
        phone.say("ca o trong ho");
        phone.expect_words("cá ở trong hồ?");
        look("noi-tu-mid-game");
        stop(&["menu"], "panel");
        stop(&["how-to"], "panel-card");
        stop(&["back", "new-game"], "confirm");
        phone.eval(tour::FREEZE);
        stop(&["cancel", "resume"], "countdown");
        phone.eval("skip(2000)");
        phone.press("stuck");
        phone.wait_until("document.querySelector('[data-control=give-up]')");
        phone.eval("skip(1000)");
        look("noi-tu-stuck");
        phone.press("give-up");
        phone.wait_until("skip(100) || app.dataset.screen == 'end-card'");
        phone.eval("skip(5000)");
        stop(&[], "end-card");
        phone.press("main-menu");
        look("noi-tu-title-after-play");
    });
}

#[test]
fn the_room_and_the_table_have_no_faults() {
    let served = Served::start();
    let [host, guest] = ["Nguyễn Thị Hồng Hạnh", "Bé Na"].map(|name| Phone::signed_in(&served.url(""), name));
    tour::speak(&host, &tour::language("en"));
    assert_no_faults_on(&host, |look| {
        let stop = tour::stopper(&host, "noi-tu-online", look);
        stop(&["game:noi-tu", "online"], "lobby");
        stop(&["new-room", "choice:turn:60"], "room-options");
        host.press("done");
        host.expect("room");
        guest.open(&host.url());
        guest.click("[data-control^=sit]");
        host.expect_words("Bé Na");
        stop(&[], "room");
        host.press("start");
        for phone in [&host, &guest] {
            phone.expect_my_turn();
            phone.play(&phone.next_word());
        }
        stop(&["emotes"], "playing");
        host.press("emotes");
        host.give_up();
        stop(&[], "game-card");
    });
}
