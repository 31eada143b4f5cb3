use super::*;

#[test]
fn no_entry_is_added_before_a_gesture_and_they_never_pile_up() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.elsewhere());
    page.open(&site.url(MERGE_BLOCK));
    page.expect("title");
    let entries = || page.eval("history.length").as_u64().unwrap();
    let before = entries();
    assert_eq!(page.eval("history.state"), Value::Null);
    for _ in 0..3 {
        press_play(&page);
        page.expect("playing");
        for screen in ["panel", "playing", "panel"] {
            page.go(-1);
            page.expect(screen);
        }
        page.press("main-menu");
        page.go(-1);
        page.expect("catalog");
        assert_eq!(page.url(), site.url(""));
        page.press("game:merge-block");
    }
    assert_eq!(entries(), before + 1);
    page.go(-1);
    page.expect("catalog");
    page.go(-1);
    page.wait_until("document.title == 'Elsewhere'");
}

#[test]
fn back_still_works_after_forward_and_reload() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.press("game:hello");
    page.go(-1);
    page.expect("catalog");
    page.go(1);
    page.expect("title");
    page.press("settings");
    page.reload();
    page.press("how-to");
    for screen in ["title", "catalog"] {
        page.go(-1);
        page.expect(screen);
    }
}

#[test]
fn escape_on_a_catalog_with_nowhere_to_go_leaves_it_working() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.eval(&format!("location.replace('{}')", site.url("")));
    page.expect("catalog");
    page.key("Escape");
    page.press("game:hello");
    page.expect("title");
}

#[test]
fn a_game_that_was_left_works_again_when_forward_brings_its_page_back() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(HELLO));
    for _ in 0..3 {
        page.press("settings");
        page.expect("settings");
        page.press("back");
        page.press("exit");
        page.expect("catalog");
        page.go(1);
        page.expect("title");
    }
}

#[test]
fn a_fragment_in_the_address_is_no_back() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    page.eval("location.hash = 'x'");
    page.wait_until("location.hash == ''");
    assert_eq!(page.screen(), "playing");
    page.go(-1);
    page.press("main-menu");
    page.press("exit");
    page.expect("catalog");
}

#[test]
fn a_game_that_the_browser_left_goes_on_from_the_back_forward_cache_or_its_save() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load("addEventListener('pageshow', event => window.restored = event.persisted)");
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    page.open(&site.elsewhere());
    page.go(-1);
    page.wait_until("window.restored");
    page.expect("panel");
    for screen in ["playing", "panel"] {
        page.go(-1);
        page.expect(screen);
    }

    // As when the browser skips our entries.
    page.go(-2);
    page.wait_until("location.href == 'about:blank'");
    page.go(1);
    page.wait_until("['title', 'panel', 'playing'].includes(document.querySelector(':root:not([data-waking]) #app')?.dataset.screen)");
    page.reload();
    press_play(&page);
    expect_score(&page, 4);
}

#[test]
fn quick_presses_around_the_panel_never_leave_the_page() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    page.eval("for (const id of ['menu', 'resume', 'menu']) document.querySelector(`[data-control=${id}]`).click()");
    let resume = page.place_of("[data-control=resume]");
    (0..2).for_each(|_| page.click_at(resume));
    sleep(Duration::from_millis(300));
    assert_eq!((page.screen().as_str(), page.url()), ("playing", site.url(MERGE_BLOCK)));

    // Out of the game and into another before our own step back has landed.
    page.open(&site.url(""));
    page.press("game:hello");
    page.expect("title");
    page.eval("for (const id of ['exit', 'game:tap-merge']) document.querySelector(`[data-control='${id}']`).click()");
    page.wait_until(&format!("location.href == '{}'", site.url("play/tap-merge/")));
    page.go(-1);
    page.expect("catalog");
}

#[test]
fn a_back_that_the_browser_has_animated_is_not_animated_again() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    page.eval("document.head.insertAdjacentHTML('beforeend', '<style>#app .dialog{animation-duration:99s}</style>')");
    for (is_swipe, animations) in [(false, 1), (true, 0)] {
        page.eval(&format!(
            "Object.defineProperty(PopStateEvent.prototype, 'hasUAVisualTransition', {{ value: {is_swipe} }})"
        ));
        page.go(-1);
        page.expect("panel");
        page.wait_until(&format!("document.querySelector('.dialog').getAnimations().length == {animations}"));
        page.key("Escape");
    }
}
