use super::*;

#[test]
fn keys_alone_reach_play_and_the_focus_returns_from_a_card() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.expect("catalog");
    ["Tab", "Tab", "Enter", "Enter", "Enter"].into_iter().for_each(|key| page.key(key));
    page.expect("playing");
    page.key("Escape");
    assert_eq!(focused(&page), "resume");
    ["Tab", "ArrowDown", " "].into_iter().for_each(|key| page.key(key));
    page.expect("panel-card");
    page.key("Backspace");
    assert_eq!(page.screen(), "panel-card");
    page.key("Escape");
    assert_eq!(focused(&page), "row:palette");
}

#[test]
fn the_theme_follows_the_system_until_chosen_and_choices_are_remembered() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.expect("catalog");
    page.prefer("prefers-color-scheme", "dark");
    page.wait_until("app.dataset.theme == 'dark'");
    page.press("theme");
    page.press("language");
    page.open(&site.url(HELLO));
    page.expect("title");
    assert_eq!(
        page.text("[app.dataset.theme, app.lang, app.querySelector('.primary').innerText].join()"),
        "light,en,Play"
    );
}

#[test]
fn a_nickname_is_composed_and_stays_text() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.press("profile");
    page.type_text("<img src=x>Me\u{300}o");
    page.key("Enter");
    page.expect("catalog");
    assert!(page.text("app.innerText").contains("<img src=x>Mèo"));
    assert_eq!(page.count("img"), 0);
}
