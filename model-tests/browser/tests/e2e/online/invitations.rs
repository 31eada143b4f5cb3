use super::*;

const MARKUP: &str = "<img src=x>&amp;";

#[test]
fn a_copied_link_seats_a_new_phone_on_plain_http_while_the_host_is_in_a_chat_app() {
    let served = Served::start();
    let root = format!("http://{}:{}/", Chromium::PLAIN_HOST, served.port());
    let host = Phone::signed_in(&root, "Lan");
    assert_eq!(host.eval("isSecureContext"), false);
    let code = host.host(&["private", "choice:players:2"]);
    host.press("lock");
    host.wait_until("document.querySelector('[data-control=lock][aria-checked=true]')");
    host.eval("addEventListener('copy', event => window.copied = event.target.value)");
    host.press("share");
    assert!(host.text("copied").starts_with("Vào chơi Tiến Lên"), "with no share sheet, the invitation is copied");
    host.press("copy-link");
    host.expect_words("Đã chép");
    let link = host.text("copied");
    assert!(link.starts_with(&format!("{root}r/{code}?i=")), "{link}");
    host.press("qr");
    assert_eq!(host.text("document.querySelector('.qr').ariaLabel"), link);
    host.press("back");
    // A phone closes the sockets of a page that it has put away.
    host.open("about:blank");

    let guest = Phone::new();
    guest.open(&link);
    guest.expect_words("Lan mời bạn chơi Tiến Lên");
    assert_eq!(guest.controls(), ["nickname", "back"]);
    guest.submit("nickname", MARKUP);
    guest.expect("room");
    guest.expect_words("Đang vắng");

    host.go(-1);
    host.expect("room");
    host.expect_words(MARKUP);
    assert_eq!(host.count("#app img"), 0);
    host.press("start");
    guest.wait_until("document.querySelector('[data-screen=playing],[data-screen=game-card]')");
}

#[test]
fn a_link_to_no_room_says_so_and_leads_to_the_catalog() {
    let (served, guest) = (Served::start(), Phone::new());
    guest.open(&served.url("r/000000"));
    guest.expect("catalog");
    assert_eq!(notice(&guest), "Không tìm thấy bàn này.");
    guest.wait_until(&format!("location.href == '{}'", served.url("")));
}
