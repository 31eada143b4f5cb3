//! What any hub expects of a shell game, and a whole visit to Chạm Chấm.

use super::*;

#[test]
fn every_game_in_the_catalog_conforms() {
    let (site, chromium) = (browser_tests::Served::start(), Chromium::launch());
    let page = chromium.tab();
    page.open(&site.url(""));
    for game in games_core::catalog().manifests {
        page.press(&format!("game:{}", game.id));
        if game.abilities.refereed {
            // A guest's catalog gives way to the online shell, which alone has the link's sign.
            page.wait_until("document.querySelector('.link')");
        }
        page.expect("title");
        assert_eq!(["[data-tohe-play]", "[data-tohe-exit]", "canvas"].map(|it| page.count(it)), [1, 1, 0]);
        page.click("[data-tohe-play]");
        page.expect("first-how-to");
        page.click("[data-tohe-play]");
        page.expect("playing");
        assert_eq!(["[data-tohe-menu]", "[data-tohe-exit]", "canvas"].map(|it| page.count(it)), [1, 0, 1]);

        page.go(-1);
        page.expect("panel");
        assert_eq!(page.count("[data-tohe-exit]"), 0);
        page.go(-1);
        page.expect("playing");

        chromium.tab().activate();
        page.expect("panel");
        page.activate();
        page.wait_until("!document.hidden");
        assert_eq!(page.screen(), "panel", "coming back must not resume by itself");

        page.click("[data-tohe-main-menu]");
        page.expect("title");
        assert_eq!(page.count("canvas"), 0);
        page.click("[data-tohe-exit]");
        page.expect("catalog");
        page.wait_until(&format!("location.href == '{}'", site.url("")));
    }
}

#[test]
fn the_smoke_test_passes_in_chromium() {
    let Visit { site, page, chromium: _chromium } = arrive();
    a_round_of_cham_cham_from_the_catalog_and_back(&site, &page);
}

#[test]
fn the_smoke_test_passes_in_firefox() {
    let firefox = browser_tests::Firefox::launch();
    let page = firefox.tab();
    assert!(page.text("navigator.userAgent").contains("Firefox"));
    a_round_of_cham_cham_from_the_catalog_and_back(&Site::serve(), &page);
}

fn a_round_of_cham_cham_from_the_catalog_and_back(site: &Site, page: &Page) {
    page.open(&site.url(""));
    page.expect("catalog");
    page.eval(SKIP);
    page.eval("history.replaceState('the catalog', '')");
    let is_on_own_entry = format!("history.state == 'the catalog' && location.href == '{}'", site.url(""));
    page.press("game:hello");
    page.expect("title");
    assert_eq!(page.url(), site.url(HELLO));
    assert_eq!(page.controls(), ["play", "sound", "settings", "how-to", "exit"]);

    press_play(page);
    for score in 1..=3 {
        page.press("dot");
        expect_score(page, score);
    }
    page.go(-1);
    page.expect("panel");
    page.press("resume");
    page.expect("countdown");
    page.expect("playing");
    page.eval("skip(60000)");
    page.expect("end-card");
    assert!(page.text("document.querySelector('.dialog').innerText").contains("Kỷ lục mới!"));
    assert_eq!(stored(page, "game.hello")["best"], 3);

    sleep(Duration::from_millis(450));
    page.click("[data-tohe-main-menu]");
    page.expect("title");
    assert_eq!(page.text("document.querySelector('.chips b').textContent"), "3");
    page.click("[data-tohe-exit]");
    page.wait_until(&is_on_own_entry);
    page.expect("catalog");

    page.press("game:hello");
    page.expect("title");
    page.go(-1);
    page.expect("catalog");
    page.wait_until(&is_on_own_entry);
}
