use super::*;
use crate::access::assert_no_faults_on;

const LONG_NAME: &str = "Nguyễn Thị Hồng Hạnh";
/// Only one move is on its way at a time, so the play and the pass take turns.
const PLAY_THE_HINTS: &str = "window.player = setInterval(() => {
      window.passes = !window.passes;
      for (const id of passes ? ['pass'] : ['hint', 'play-cards']) app.querySelector(`[data-control=${id}]`)?.click();
    }, 200)";

/// Like [`tour::stopper`], but it waits for the server's answer.
fn stopper<'a>(phone: &'a Phone, look: &'a dyn Fn(&str)) -> impl Fn(&str, &str) + 'a {
    move |controls, screen| {
        controls.split_whitespace().for_each(|id| phone.press(id));
        phone.expect(screen);
        phone.wait_until("!document.querySelector('.busy')");
        look(&format!("online-{screen}"));
    }
}

#[test]
fn the_way_to_a_table_has_no_faults() {
    let served = Served::start();
    let [host, guest] = [Phone::signed_in(&served.url(""), LONG_NAME), Phone::new()];
    host.eval(SKIP);
    host.press("game:hello");
    press_play(&host);
    host.press("dot");
    expect_score(&host, 1);
    host.eval("skip(60000)");
    host.expect("end-card");
    host.open(&served.url(""));
    let code = host.host(&[&["turn:0"], &NO_INSTANT_WIN[..]].concat());
    guest.open(&served.url(""));
    tour::speak(&guest, &tour::language("vi"));
    assert_no_faults_on(&guest, |look| {
        let stop = stopper(&guest, look);
        guest.open(&served.url(&format!("r/{code}")));
        guest.place_of("input");
        stop("", "invitation");
        guest.submit("nickname", "Bé Na");
        stop("", "room");
        stop("qr", "room-qr");
        stop("back back", "lobby");
        stop("enter-code", "room-code");
        stop("back new-room", "room-options");
        guest.press("done");
        guest.expect("room");
        look("online-own-room");
        stop("leave", "confirm-leave");
        stop("confirm back", "title");
        stop("exit", "catalog");
        guest.press("board:hello");
        guest.expect_words(LONG_NAME);
        stop("", "leaderboard");
    });
}

#[test]
fn a_table_and_its_replay_have_no_faults() {
    let served = Served::start();
    let [host, guest] = [LONG_NAME, "Bé Na"].map(|name| Phone::signed_in(&served.url(""), name));
    let code = host.host(&[&["choice:players:2", "turn:0"], &NO_INSTANT_WIN[..]].concat());
    tour::speak(&guest, &tour::language("en"));
    guest.open_lobby();
    guest.press(&format!("sit:{code}"));
    guest.expect("room");
    host.press("start");
    assert_no_faults_on(&guest, |look| {
        let stop = stopper(&guest, look);
        stop("emotes", "playing");
        stop("emotes menu", "panel");
        stop("row:rules", "panel-card");
        ["back", "resume"].into_iter().for_each(|id| guest.press(id));
        guest.expect("playing");
        [&host, &guest].iter().for_each(|phone| _ = phone.eval(PLAY_THE_HINTS));
        guest.expect("game-card");
        [&host, &guest].iter().for_each(|phone| _ = phone.eval("clearInterval(player)"));
        stop("", "game-card");
        stop("menu exit confirm replays", "replays");
        guest.click("[data-control^='replay:']");
        guest.wait_until("document.querySelector('[data-stat=step] b')?.textContent > 0");
        guest.press("play-pause");
        look("online-replay");
    });
}
