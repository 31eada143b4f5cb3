use shell_core::challenge::Challenge;
use shell_core::script::{Driver, Setup, parse_line};
use shell_core::store::MemoryStorage;

use super::*;

/// Presses "Báo lỗi", and reads the file that the browser then saves.
fn reported(page: &Page) -> String {
    let folder = tempfile::tempdir().unwrap();
    page.call("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": folder.path() }));
    page.press("report");
    let saved = || std::fs::read_to_string(folder.path().join("tohe-report.txt")).ok().filter(|it| !it.is_empty());
    (0..1200).inspect(|_| sleep(Duration::from_millis(50))).find_map(|_| saved()).expect("no file came")
}

/// As `tohe run` does it, which fails at the first `expect` that does not hold.
fn repeated(script: &str) -> Driver<MemoryStorage> {
    let mut driver = Driver::new(games_core::catalog(), &Setup::default(), MemoryStorage::default()).unwrap();
    for step in script.lines().filter_map(|line| parse_line(line).unwrap()) {
        driver.step(&step).unwrap_or_else(|error| panic!("{step}: {error}\n{script}"));
        driver.report();
    }
    driver
}

#[track_caller]
fn assert_same_save(page: &Page, script: &str, game: &str) {
    let (key, driver) = (format!("game.{game}"), repeated(script));
    assert!(!stored(page, &key)["game"].is_null(), "no game was in progress");
    assert_eq!(driver.stored().0[&key], page.text(&format!("localStorage['tohe:{key}']")), "{script}");
}

#[test]
fn a_reported_run_leaves_the_same_save_when_it_is_repeated() {
    let Visit { site, page, chromium } = arrive();
    // The run that is reported starts from a save, with a seed that nobody chose.
    start_playing(&page, &site.url(MERGE_BLOCK));
    drop_block(&page, 1);
    let page = chromium.tab();
    start_playing(&page, &site.url(MERGE_BLOCK));
    for column in [2, 2, 4] {
        page.touch_at(page.place_of(&format!("[data-target='column:{column}']")));
        sleep(Duration::from_millis(400));
    }
    page.resize(700, 500, 1.0);
    ["ArrowLeft", "ArrowDown", "Escape"].into_iter().for_each(|key| page.key(key));
    page.expect("panel");
    page.press("how-to");
    let script = reported(&page);
    assert!(script.contains("stored game.merge-block {") && script.contains("pointer up"), "{script}");
    assert_same_save(&page, &script, "merge-block");
    assert_eq!(repeated(&script).report().screen, "panel-card");
}

#[test]
fn the_credits_report_the_game_that_was_left_for_them() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    drop_block(&page, 3);
    ["menu", "main-menu", "exit"].into_iter().for_each(|control| page.press(control));
    page.wait_until("document.querySelector('html:not([data-waking]) [data-screen=catalog]')");
    page.press("credits");
    assert_same_save(&page, &reported(&page), "merge-block");
}

#[test]
fn after_a_trap_in_the_shell_a_tap_starts_it_again_with_the_run_kept_to_its_last_event() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    drop_block(&page, 3);
    // It unwinds through the shell as a trap does.
    page.eval("CanvasRenderingContext2D.prototype.fill = () => { throw window.trap = new WebAssembly.RuntimeError() }");
    page.key("5");
    page.wait_until("window.trap");
    page.click_at(page.place_of("canvas"));
    page.wait_until("!window.trap && document.querySelector('html:not([data-waking]) [data-screen=title]')");
    page.press("how-to");
    let script = reported(&page);
    assert!(script.contains("key 5\n"), "{script}");
    assert_same_save(&page, &script, "merge-block");
}

#[test]
fn an_exported_game_alone_reports_its_run_and_takes_a_challenge() {
    let (host, chromium) = (browser_tests::Host::of_folder(&exported("merge-block")), Chromium::launch());
    let (page, code) = (chromium.tab(), Challenge { seed: 7, score: 1240 }.code("merge-block"));
    start_playing(&page, &format!("{}/index.html?challenge={code}", host.origin));
    assert!(page.text("document.querySelector('.hud').textContent").contains("240"));
    drop_block(&page, 2);
    ["menu", "how-to"].into_iter().for_each(|control| page.press(control));
    assert_same_save(&page, &reported(&page), "merge-block");
}

#[test]
fn a_failed_load_is_reported_and_fails_again() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load("const get = fetch; window.fetch = url => get(`${url}`.replace('assets/hello', 'gone'))");
    page.open(&site.url(HELLO));
    press_play(&page);
    page.expect("failed");
    assert_eq!(repeated(&reported(&page)).report().screen, "failed");
}

#[test]
fn a_challenges_link_deals_a_friend_the_same_dot() {
    let first_dot = |page: &Page| page.place_of("[data-target=dot]");
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(SKIP);
    page.open(&site.url(""));
    page.expect("catalog");
    page.press("game:hello");
    press_play(&page);
    page.expect("playing");
    let dot = first_dot(&page);
    page.click_at(dot);
    page.eval("skip(30000); addEventListener('copy', event => window.copied = event.target.value)");
    page.expect("end-card");
    page.press("challenge");
    assert!(notice(&page).starts_with("Đã chép"));
    let message = page.text("copied");
    let link = message.strip_prefix("Chạm Chấm: bạn có vượt được 1? ").unwrap_or_else(|| panic!("{message}"));
    assert!(link.starts_with(&site.url("play/hello/?challenge=hello-")), "{link}");
    assert_eq!(Challenge::find(link, games_core::catalog().manifests).unwrap().1.score, 1);

    let friend = arrive();
    friend.page.open(&link.replace('?', "?from=chat&"));
    friend.page.wait_until("app.textContent.includes('Nhận thách đấu')");
    press_play(&friend.page);
    friend.page.expect("playing");
    assert_eq!(first_dot(&friend.page), dot);
    assert!(friend.page.text("document.querySelector('.hud').textContent").contains("Cần vượt"));

    friend.page.open(&link[..link.len() - 4]);
    friend.page.wait_until("document.querySelector('.notice')?.textContent.includes('bị sai')");
}
