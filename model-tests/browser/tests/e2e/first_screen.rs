//! The time before the shell's wasm runs.

use browser_tests::Gate;

use super::*;

/// The app as it is drawn, without the note for a shell that does not arrive.
const LOOKS: &str = "[app.getAttribute('style'), app.querySelector('.layers').outerHTML].join()";

fn open_without_shell(site: &Site, page: &Page, path: &str) {
    site.set_shell(Gate::Held);
    page.open(&site.url(path));
    page.wait_until("document.getElementById('site')");
}

/// What the note says, once it is visible.
fn stuck_note(page: &Page) -> String {
    page.wait_until("getComputedStyle(document.querySelector('.stuck')).visibility == 'visible'");
    page.text("document.querySelector('.stuck').innerText")
}

fn middle_of(page: &Page, selector: &str) -> (f64, f64) {
    let middle = format!(
        "(it => [it.x + it.width / 2, it.y + it.height / 2])(document.querySelector({selector:?}).getBoundingClientRect())"
    );
    serde_json::from_value(page.eval(&middle)).unwrap()
}

#[test]
fn the_page_alone_shows_what_the_shell_will_in_each_theme_and_language() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.call("Network.enable", json!({}));
    page.call("Network.setCacheDisabled", json!({ "cacheDisabled": true }));
    page.before_every_load("delete Navigator.prototype.serviceWorker");
    page.prefer("prefers-color-scheme", "dark");
    let cases = [(json!(null), json!(null), "dark,vi"), (json!("light"), json!("en"), "light,en")];
    for (theme, language, expected) in cases.into_iter().chain([(json!("light"), json!("vi"), "light,vi")]) {
        page.open(&site.elsewhere());
        let settings = json!({ "version": 1, "revision": 1, "muted": false, "theme": theme, "language": language });
        page.eval(&format!("localStorage['tohe:settings'] = '{settings}'"));
        for (path, screen) in [("", "catalog"), (MERGE_BLOCK, "title")] {
            open_without_shell(&site, &page, path);
            let visible = "[...document.querySelectorAll('main')].filter(it => it.checkVisibility())";
            assert_eq!(page.text(&format!("{visible}.map(it => [it.dataset.theme, it.lang]).join()")), expected);
            let before = page.text(&LOOKS.replace("app.", "document.querySelector('main')."));
            assert!(before.contains("data-control"), "{before}");
            site.set_shell(Gate::Open);
            page.expect(screen);
            assert_eq!((page.text(LOOKS), page.count("main"), page.count(".stuck")), (before, 1, 0));
        }
    }
}

#[test]
fn the_last_early_tap_is_acted_on_once() {
    let Visit { site, page, chromium: _chromium } = arrive();
    // With anything stored, the page cannot tell where Play leads.
    page.open(&site.elsewhere());
    page.eval("localStorage.anything = 1");
    open_without_shell(&site, &page, MERGE_BLOCK);
    for control in ["settings", "play", "play"] {
        page.touch_at(middle_of(&page, &format!("[data-control={control}]")));
        page.wait_until(&format!("document.querySelector('.tapped')?.dataset.control == '{control}'"));
    }
    site.set_shell(Gate::Open);
    page.expect("first-how-to");
    page.go(-1);
    page.expect("title");
}

#[test]
fn a_new_player_reads_the_how_to_while_the_shell_downloads() {
    let cases = [("light", None, "first-how-to"), ("dark", Some("play"), "playing"), ("light", Some("back"), "title")];
    for (theme, then, screen) in cases {
        let Visit { site, page, chromium: _chromium } = arrive();
        page.prefer("prefers-color-scheme", theme);
        open_without_shell(&site, &page, MERGE_BLOCK);
        page.touch_at(middle_of(&page, "[data-control=play]"));
        page.wait_until("document.querySelector('main').dataset.screen == 'first-how-to'");
        assert_eq!(page.text("document.querySelector('main').dataset.theme"), theme);
        let before = page.text(&LOOKS.replace("app.", "document.querySelector('main')."));
        if let Some(control) = then {
            page.touch_at(middle_of(&page, &format!("[data-control={control}]")));
            page.wait_until("document.querySelector('.tapped')");
        }
        site.set_shell(Gate::Open);
        page.wait_until("!('waking' in document.documentElement.dataset)");
        page.expect(screen);
        if then.is_none() {
            assert_eq!(page.text(LOOKS), before);
            assert_eq!(page.text("document.activeElement.dataset.control"), "play");
            page.go(-1);
            page.expect("title");
        }
    }
}

#[test]
fn a_shell_that_does_not_download_says_so_and_can_be_tried_again() {
    let Visit { site, page, chromium: _chromium } = arrive();
    site.set_shell(Gate::Failing);
    page.open(&site.url(MERGE_BLOCK));
    page.wait_until("document.documentElement.dataset.waking == 'offline'");
    let note = stuck_note(&page);
    assert!(note.contains("xem lại mạng") && !note.contains("Trình duyệt"), "{note}");
    site.set_shell(Gate::Open);
    page.click_at(middle_of(&page, ".stuck a"));
    page.expect("title");
}

#[test]
fn a_browser_that_cannot_run_it_is_told_so() {
    let Visit { site, chromium, .. } = arrive();
    let lacks = [
        "delete window.WebAssembly",
        "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError())",
        // As when the loader's own syntax is too new.
        "Object.defineProperty(document, 'currentScript', { value: null })",
    ];
    for lack in lacks {
        let page = chromium.tab();
        page.before_every_load(lack);
        page.open(&site.url(""));
        let note = stuck_note(&page);
        assert!(note.contains("Trình duyệt này") && !note.contains("mạng"), "{lack}: {note}");
    }
}

#[test]
fn a_solo_shell_holds_no_socket_and_no_post_message() {
    let assets = browser_tests::dist().join("assets");
    for file in browser_tests::files_below(&assets).iter().filter(|file| file.ends_with(".js")) {
        let glue = std::fs::read_to_string(assets.join(file)).unwrap();
        let found = ["WebSocket", "postMessage"].map(|name| glue.contains(name));
        assert!(found == [false; 2] || file.starts_with("shell-online"), "{file}");
    }
}
