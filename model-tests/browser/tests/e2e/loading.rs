use browser_tests::Gate;

use super::*;

/// 90 kB, less the headers of four responses.
const BUDGET_BYTES: usize = 90_000 - 4 * 330;

#[test]
fn a_cold_ghep_khoi_reaches_its_board_within_the_budget() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    // What is kept for offline comes seconds later, beginning with one of these.
    let is_for_later = |path: &str| path.ends_with("sw.js") || path.ends_with(".webmanifest");
    let served: Vec<_> = site.served().into_iter().take_while(|(path, _)| !is_for_later(path)).collect();
    assert_eq!(served.len(), 4, "the page, the glue, the shell and the stage, once each: {served:?}");
    let total: usize = served.iter().map(|(_, bytes)| bytes).sum();
    println!("{total} bytes: {served:?}");
    assert!(total <= BUDGET_BYTES, "{total} bytes: {served:?}");
}

#[test]
fn the_title_works_while_the_stage_is_held_back() {
    let Visit { site, page, chromium: _chromium } = arrive();
    site.set_stages(Gate::Held);
    page.open(&site.url(MERGE_BLOCK));
    page.press("settings");
    page.press("back");
    press_play(&page);
    page.expect("loading");
    page.press("back");
    press_play(&page);
    sleep(Duration::from_millis(300));
    assert_eq!(page.screen(), "loading");
    site.set_stages(Gate::Open);
    page.expect("playing");
}

#[test]
fn an_abandoned_load_starts_nothing() {
    let Visit { site, page, chromium: _chromium } = arrive();
    site.set_stages(Gate::Held);
    page.open(&site.url(HELLO));
    press_play(&page);
    page.press("back");
    site.set_stages(Gate::Open);
    page.wait_until("performance.getEntriesByType('resource').some(it => it.name.includes('/hello-'))");
    sleep(Duration::from_millis(300));
    assert_eq!((page.screen().as_str(), page.count("canvas")), ("title", 0));
}

#[test]
fn a_failed_download_can_be_tried_again() {
    let Visit { site, page, chromium: _chromium } = arrive();
    site.set_stages(Gate::Failing);
    page.open(&site.url(MERGE_BLOCK));
    press_play(&page);
    page.expect("failed");
    assert_eq!(page.controls(), ["retry", "back", "report"]);
    page.press("retry");
    page.expect("failed");
    site.set_stages(Gate::Open);
    page.press("retry");
    page.expect("playing");
}

#[test]
fn a_stage_that_traps_takes_only_itself_down() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(
        "const real = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, 'exports').get;
         Object.defineProperty(WebAssembly.Instance.prototype, 'exports', { get() {
           const all = real.call(this);
           const exchange = () => { if (window.trap) throw new WebAssembly.RuntimeError(); return all.exchange() };
           return all.exchange ? { ...all, exchange } : all;
         } })",
    );
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    page.eval("window.trap = true");
    page.key("ArrowLeft");
    page.expect("failed");
    page.eval("window.trap = false");
    page.press("retry");
    page.expect("playing");
    expect_score(&page, 4);
}
