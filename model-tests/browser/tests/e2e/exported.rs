//! A game of ours under a hub that is not, and alone.

use browser_tests::Host;
use browser_tests::conform::{PlainHub, ServedGame};

use super::*;

struct Guest {
    hub: PlainHub,
    game: ServedGame,
    manifest: Value,
    _chromium: Chromium,
}

impl Guest {
    fn of(id: &str) -> Self {
        let (chromium, folder) = (Chromium::launch(), exported(id));
        let hub = PlainHub::new(chromium.tab());
        Self { hub, game: ServedGame::new(&folder), manifest: game_json(&folder), _chromium: chromium }
    }

    fn open(&self, init: Value) {
        self.hub.open(&self.game, &self.manifest, &init);
        self.expect_said(json!({ "type": "menu", "open": true }));
    }

    #[track_caller]
    fn expect_said(&self, fields: Value) {
        assert!(self.hub.hears(&fields, 40_000), "{fields} is not in {}", self.hub.page.eval("hub.heard"));
    }

    fn press(&self, ids: &[&str]) {
        ids.iter().for_each(|id| self.hub.page.frame().click(&format!("[data-control='{id}']")));
    }

    /// Two blocks that merge.
    fn score_four(&self) {
        self.hub.page.frame().wait_until("app.dataset.screen == 'playing'");
        for _ in 0..2 {
            self.hub.page.key("1");
            sleep(Duration::from_millis(500));
        }
        self.hub.page.frame().wait_until("app.querySelector('.hud b').textContent == 4");
    }
}

#[test]
fn it_saves_only_through_its_hub_and_goes_on_from_that_save() {
    let guest = Guest::of("merge-block");
    let (page, frame) = (&guest.hub.page, guest.hub.page.frame());
    guest.open(json!({}));
    guest.press(&["play", "play"]);
    guest.score_four();
    page.wait_until("hub.save?.game?.score == 4");
    guest.press(&["menu", "main-menu"]);
    guest.expect_said(json!({ "type": "score", "value": 4, "final": false }));
    guest.press(&["exit"]);
    guest.expect_said(json!({ "type": "exit" }));
    assert_eq!((frame.eval("localStorage.length"), page.eval("hub.heard.at(-1).type")), (json!(0), json!("exit")));

    let entries = page.eval("history.length");
    guest.open(json!({}));
    guest.press(&["play"]);
    frame.wait_until("app.querySelector('.hud b').textContent == 4");
    assert_eq!((page.eval("history.length"), guest.hub.noted("protocolErrors")), (entries, Vec::new()));
}

#[test]
fn it_follows_its_hubs_language_theme_sound_and_offers() {
    let guest = Guest::of("hello");
    let frame = guest.hub.page.frame();
    let looks = "[app.lang, app.dataset.theme, app.querySelector('[data-control=sound]').ariaChecked].join()";
    guest.open(json!({ "locale": "en", "settings": { "muted": true, "theme": "dark" }, "shell": { "leaderboard": true, "rooms": true } }));
    assert_eq!(frame.eval(looks), "en,dark,false");
    guest.hub.ask(&json!({ "type": "settings", "settings": { "muted": false } }));
    frame.wait_until(&format!("{looks} == 'en,light,true'"));
    guest.press(&["sound", "leaderboard"]);
    guest.expect_said(json!({ "type": "settings", "muted": true }));
    guest.expect_said(json!({ "type": "open", "what": "leaderboard" }));
    assert!(frame.eval("app.dataset.screen") == "title" && !frame.shows("[data-control=online]"));

    guest.open(json!({}));
    assert!(!frame.shows("[data-control=leaderboard]"));
}

#[test]
fn it_hears_only_its_parent_and_only_the_first_init() {
    let guest = Guest::of("hello");
    let frame = guest.hub.page.frame();
    guest.open(json!({}));
    guest.hub.ask(&json!({ "type": "init", "locale": "en", "settings": { "muted": false }, "save": null }));
    guest.hub.ask(&json!({ "tohe": 2, "type": "menu" }));
    let hub_origin = guest.hub.page.eval("origin");
    frame.eval(&format!(
        "for (const [source, origin] of [[window, {hub_origin}], [parent, 'https://other.example']])
           dispatchEvent(new MessageEvent('message', {{ source, origin, data: {{ tohe: 1, type: 'menu' }} }}))"
    ));
    guest.press(&["settings"]);
    guest.hub.ask(&json!({ "type": "menu" }));
    frame.wait_until("app.dataset.screen == 'title' && app.lang == 'vi'");
    assert_eq!(guest.hub.page.eval("hub.heard.filter(it => it.type == 'exit').length"), 0);
}

#[test]
fn a_refused_save_is_reported_and_a_damaged_or_newer_one_is_kept() {
    let guest = Guest::of("merge-block");
    let (page, frame) = (&guest.hub.page, guest.hub.page.frame());
    let says = |words: &str| frame.wait_until(&format!("app.querySelector('.notice').textContent.includes('{words}')"));
    page.eval("hub.refusesSaves = true");
    guest.open(json!({}));
    guest.press(&["play", "play"]);
    says("không lưu được");
    page.eval("hub.refusesSaves = false");
    guest.hub.ask(&json!({ "type": "pause" }));
    frame.wait_until("!app.querySelector('.notice').textContent");
    assert_eq!(page.eval("hub.save.howToSeen"), true);

    guest.open(json!({ "save": { "level": 3 } }));
    says("hỏng");
    page.wait_until(r#"hub.save.setAside == '{"level":3}'"#);

    guest.open(json!({ "save": { "version": 99 } }));
    guest.press(&["play", "play"]);
    guest.score_four();
    says("cập nhật");
    assert_eq!(page.eval("hub.heard.filter(it => it.type == 'save').length"), 0);
}

#[test]
fn alone_it_has_no_way_out_and_saves_on_the_device() {
    let (host, chromium) = (Host::of_folder(&exported("merge-block")), Chromium::launch());
    let (page, url) = (chromium.tab(), format!("{}/index.html?v=1", host.origin));
    page.before_every_load("Object.defineProperty(navigator, 'language', { value: 'fr' })");
    page.open(&url);
    page.expect("title");
    assert_eq!((page.count("[data-tohe-exit]"), page.text("app.lang")), (0, "en".into()));
    page.key("Escape");
    press_play(&page);
    (0..2).for_each(|_| drop_block(&page, 1));
    page.go(-1);
    page.press("main-menu");
    page.wait_until(&format!("history.state === null && location.href == '{url}'"));
    page.reload();
    press_play(&page);
    expect_score(&page, 4);
}

#[test]
fn in_the_frame_of_a_host_that_is_no_hub_it_plays_at_once() {
    let Visit { site, page, chromium: _chromium } = arrive();
    let game = ServedGame::new(&exported("hello"));
    page.open(&site.elsewhere());
    page.eval(&format!(
        "document.body.innerHTML = '<iframe width=380 height=700 style=position:fixed;inset:0 src={}>'",
        game.url("index.html")
    ));
    let (frame, entries) = (page.frame(), page.eval("history.length"));
    frame.wait_until("document.querySelector(':root:not([data-waking]) [data-screen=title]')");
    (0..2).for_each(|_| frame.click("[data-tohe-play]"));
    frame.wait_until("app.dataset.screen == 'playing' && localStorage['tohe:game.hello']");
    assert_eq!(page.eval("history.length"), entries);
}
