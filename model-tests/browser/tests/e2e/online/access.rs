use super::*;
use crate::access::faults_of;

#[test]
fn the_online_screens_have_no_faults() {
    let served = Served::start();
    let [host, guest] = [Phone::signed_in(&served.url(""), "Nguyễn Thị Hồng Hạnh"), Phone::new()];
    let code = host.host(&[&["turn:0"], &NO_INSTANT_WIN[..]].concat());
    guest.before_every_load(SKIP);
    guest.open(&served.url(&format!("r/{code}")));
    guest.place_of("input");
    let mut faults = faults_of(&guest, "invitation");
    guest.submit("nickname", "Bé Na");
    let mut tour = |stops: &[(&str, &str)]| {
        for (controls, screen) in stops {
            controls.split_whitespace().for_each(|id| guest.press(id));
            guest.expect(screen);
            guest.wait_until("!document.querySelector('.busy')");
            faults.extend(faults_of(&guest, screen));
        }
    };
    tour(&[("", "room"), ("qr", "room-qr"), ("back back", "lobby"), ("enter-code", "room-code")]);
    tour(&[("back replays", "replays"), ("back new-room", "room-options"), ("done", "room")]);
    tour(&[("leave", "confirm-leave"), ("confirm back exit", "catalog"), ("board:hello", "leaderboard")]);
    ["back", "game:tien-len", "online", &format!("sit:{code}")].into_iter().for_each(|id| guest.press(id));
    guest.expect("room");
    host.press("start");
    tour(&[("", "playing"), ("menu", "panel"), ("row:rules", "panel-card")]);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
