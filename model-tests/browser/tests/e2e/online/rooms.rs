use super::*;

#[test]
fn from_the_title_to_the_lobby_and_back_and_out_of_a_table_from_its_menu() {
    let served = Served::start();
    let host = Phone::signed_in(&served.url(""), "Lan");
    host.open_lobby();
    host.wait_until("document.querySelector('.link.up')");
    host.press("back");
    host.expect("title");
    host.press("online");
    host.go(-1);
    host.expect("title");
    host.go(-1);
    host.expect("catalog");

    let code = host.host(&[&["watchers", "turn:0"], &NO_INSTANT_WIN[..]].concat());
    host.press("start");
    host.expect("playing");
    assert_eq!(host.url(), served.url(&format!("r/{code}")));

    let watcher = Phone::signed_in(&served.url(""), "Bà ngoại");
    watcher.open_lobby();
    watcher.press("enter-code");
    watcher.submit("code", &format!("{} {}", &code[..3], &code[3..]));
    watcher.press(&format!("watch:{code}"));
    watcher.click("[data-tohe-menu]");
    assert_eq!(watcher.hand(), [""; 0], "a watcher sees nobody's cards");
    watcher.click("[data-tohe-exit]");
    watcher.expect("lobby");

    host.click("[data-tohe-menu]");
    host.expect("panel");
    assert_eq!(host.controls(), ["resume", "sound", "row:deck", "row:rules", "row:room", "how-to", "exit"]);
    host.press("row:rules");
    host.expect_words("Luật của bàn");
    host.press("back");
    host.click("[data-tohe-exit]");
    host.expect("confirm-leave");
    host.go(-1);
    host.click("[data-tohe-exit]");
    host.press("confirm");
    host.expect("lobby");
    watcher.expect_words("Chưa có bàn nào");
}

#[test]
fn a_reload_and_a_lost_server_both_bring_the_seat_and_the_hand_back() {
    let mut served = Served::start();
    let host = Phone::signed_in(&served.url(""), "Lan");
    host.host(&[&["turn:0"], &NO_INSTANT_WIN[..]].concat());
    host.press("start");
    host.wait_until("document.querySelectorAll('[data-target^=card]').length == 13");
    let hand = host.hand();

    host.reload();
    host.wait_until("document.querySelectorAll('[data-target^=card]').length == 13");
    assert_eq!(host.hand(), hand);

    served.stop();
    host.expect_words("Đang nối lại");
    served.resume();
    host.wait_until("!document.querySelector('.link.trouble')");
    assert_eq!((host.screen(), host.hand()), ("playing".into(), hand));
}

#[test]
fn a_table_from_the_back_forward_cache_opens_one_new_socket() {
    let served = Served::start();
    let host = Phone::signed_in(&served.url(""), "Lan");
    host.host(&[]);
    host.eval(
        "window.sockets = []; addEventListener('pageshow', event => window.restored = event.persisted);
         WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this) } }",
    );
    host.open(&served.url("healthz"));
    host.go(-1);
    host.wait_until("window.restored && sockets[0].readyState == 1 && !document.querySelector('.link.trouble')");
    host.press("start");
    host.wait_until("document.querySelector('[data-target^=card]')");
    assert_eq!(host.eval("sockets.length"), 1);
}
