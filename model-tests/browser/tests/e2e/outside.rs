//! Games that are not ours, under our hub.

use browser_tests::conform::ServedGame;
use browser_tests::{Frame, copy_of_dist};

use super::*;

const CONSOLE: &str = "window.warnings = []; console.warn = text => warnings.push(text)";

/// The counter; `blank`, which says what a test makes it say; and `bare`, the same with no capability.
pub(super) struct Listing {
    pub visit: Visit,
    game: ServedGame,
    folder: tempfile::TempDir,
}

impl Listing {
    pub fn open() -> Self {
        let (folder, chromium, game) = (copy_of_dist(), Chromium::launch(), ServedGame::new(&counter()));
        let visit = Visit { site: Site::serve_from(folder.path()), page: chromium.tab(), chromium };
        visit.page.before_every_load(&[SKIP, CONSOLE].join(";"));
        let listing = Self { visit, game, folder };
        let blank = json!({ "id": "blank", "entry": "blank.html" });
        let bare = json!({ "id": "bare", "entry": "blank.html", "capabilities": [] });
        listing.list(&json!([json!({}), blank, bare].map(|changes| listing.entry(changes))).to_string());
        listing
    }

    fn entry(&self, changes: Value) -> Value {
        let mut game = game_json(&counter());
        game.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap());
        json!({ "url": self.game.url(""), "game": game })
    }

    fn list(&self, text: &str) {
        std::fs::write(self.folder.path().join("outside-games.json"), text).unwrap();
        self.visit.page.call("Network.clearBrowserCache", json!({}));
        self.visit.page.open(&self.visit.site.url(""));
        self.visit.page.expect("catalog");
    }

    /// In the frame, `say` posts to the hub and `heard` has what came back.
    pub fn open_blank(&self, id: &str) -> Frame<'_> {
        self.visit.page.press(&format!("game:{id}"));
        let frame = self.visit.page.frame();
        frame.wait_until("document.title");
        frame.eval(&format!(
            "heard = []; addEventListener('message', event => heard.push(event.data));
             say = message => parent.postMessage({{ tohe: 1, ...message }}, '*');
             ready = {{ type: 'ready', gameId: '{id}', sdkVersion: '1' }}"
        ));
        frame
    }
}

fn result_of(frame: &Frame, id: &str) -> Value {
    let result = format!("heard.find(it => it.replyTo == '{id}')");
    frame.wait_until(&result);
    frame.eval(&format!("{result}.error ?? {result}.ok"))
}

#[test]
fn an_outside_game_is_listed_played_saved_and_left() {
    let listing = Listing::open();
    let Visit { site, page, chromium } = &listing.visit;
    let frame = page.frame();
    assert_eq!(page.text("app.querySelector('[data-control=\"game:counter\"] b').textContent"), "Đếm <b>số");
    page.wait_until("app.querySelector('.game img').naturalWidth");
    page.press("game:counter");
    page.expect("outside");
    let attributes =
        "(it => [it.sandbox, it.allow, it.offsetHeight, it.inert].join())(document.querySelector('iframe'))";
    assert_eq!(page.text(attributes), "allow-scripts allow-same-origin,autoplay; fullscreen,844,false");
    ["[data-tohe-play]", "#count", "#count"].into_iter().for_each(|it| frame.click(it));
    page.wait_until("JSON.parse(localStorage['tohe:game.counter']).best == 2");

    for shown in ["[data-tohe-main-menu]", "#count"] {
        page.go(-1);
        frame.wait_until(&format!("document.querySelector('{shown}')"));
    }
    chromium.tab().activate();
    frame.wait_until("document.querySelector('[data-tohe-main-menu]')");
    page.activate();
    ["[data-tohe-main-menu]", "[data-tohe-exit]"].into_iter().for_each(|it| frame.click(it));
    page.expect("catalog");
    assert_eq!((page.count("iframe"), page.url(), page.eval("warnings")), (0, site.url(""), json!([])));

    page.reload();
    page.press("game:counter");
    page.expect("outside");
    frame.click("[data-tohe-play]");
    frame.wait_until("document.getElementById('count').textContent == 2");
}

#[test]
fn a_silent_game_meets_the_three_time_limits() {
    let listing = Listing::open();
    let (page, frame) = (&listing.visit.page, listing.open_blank("blank"));
    page.eval("skip(10000)");
    page.expect("no-answer");
    for next in ["wait", "exit", "wait"] {
        page.key("Tab");
        assert_eq!(focused(page), next, "a dialog holds the focus");
    }
    page.press("wait");
    frame.eval("say(ready)");
    frame.wait_until("heard[0].type == 'init'");
    assert_eq!((page.screen().as_str(), page.count("iframe[inert]")), ("opening", 1));
    page.eval("skip(8000)");
    assert_eq!(page.screen(), "outside");

    page.go(-1);
    frame.wait_until("heard.at(-1).type == 'menu'");
    page.eval("skip(1500)");
    assert_eq!((page.screen().as_str(), page.controls()), ("no-answer", vec!["exit".into(), "wait".into()]));
    frame.eval("say({ type: 'menu', open: true })");
    page.expect("outside");
    page.go(-1);
    page.press("exit");
    page.expect("catalog");
}

#[test]
fn a_game_with_no_shell_gets_the_bar_and_only_what_it_declared() {
    let listing = Listing::open();
    let (page, frame) = (&listing.visit.page, listing.open_blank("bare"));
    frame.eval("say(ready); say({ type: 'save', id: 's', data: 1 }); say({ type: 'score', id: 'p', value: 1 })");
    assert_eq!(result_of(&frame, "s"), r#"capability "save" not declared in game.json"#);
    assert_eq!(result_of(&frame, "p"), r#"capability "scores" not declared in game.json"#);
    let today = page.eval("+new Date().toLocaleDateString('sv').replaceAll('-', '')");
    let init = json!({
        "tohe": 1, "type": "init", "profile": { "id": "device", "name": "" }, "locale": "vi", "save": null, "seed": today,
        "settings": { "muted": false, "theme": "light" }, "shell": { "leaderboard": false, "rooms": false },
    });
    assert_eq!(frame.eval("heard[0]"), init);
    assert_eq!(
        (page.controls(), page.eval("document.querySelector('iframe').offsetTop")),
        (vec!["exit".into(), "sound".into()], json!(64))
    );
    page.press("sound");
    frame.wait_until("heard.at(-1).settings.muted");
    page.press("exit");
    page.expect("catalog");

    listing.open_blank("bare").eval("say(ready)");
    page.expect("outside");
    page.go(-1);
    page.expect("catalog");
}

#[test]
fn what_the_contract_forbids_is_dropped_or_refused() {
    let listing = Listing::open();
    let (page, frame) = (&listing.visit.page, listing.open_blank("blank"));
    frame.eval(
        "[{ type: 'exit' }, { ...ready, gameId: 'other' }, ready, ready, { type: 'dance' }, { type: 'menu' },
          { type: 'save', id: '', data: 1 }, { type: 'score', id: 'nan', value: NaN }, { tohe: 2, type: 'exit' },
          { type: 'menu', open: true, extra: 1 }, { type: 'settings', muted: true },
          { type: 'save', id: 'over', data: 'ệ'.repeat(341) }, { type: 'save', id: 'full', data: 'x'.repeat(1022) },
         ].forEach(say)",
    );
    assert_eq!([result_of(&frame, "over"), result_of(&frame, "full")], [json!("save exceeds 1024 bytes"), json!(true)]);
    assert_eq!(frame.eval("heard.map(it => it.type).join()"), "init,settings,result,result");
    assert_eq!(page.eval("warnings.filter(it => it.includes('protocol error')).length"), 7);

    let origin = frame.eval("origin");
    page.eval(&format!(
        "for (const [source, origin] of [[window, {origin}], [frames[0], 'https://other.example']])
           dispatchEvent(new MessageEvent('message', {{ source, origin, data: {{ tohe: 1, type: 'exit' }} }}))"
    ));
    assert_eq!(page.screen(), "outside");
}

#[test]
fn a_bad_entry_is_left_out_with_its_reason() {
    let listing = Listing::open();
    let Visit { site, page, .. } = &listing.visit;
    let at = |url: &str| json!({ "url": url, "game": game_json(&counter()) });
    let bad = [
        (at(&site.url("counter/")), "another origin"),
        (at("javascript:1//"), "no http(s) address"),
        (listing.entry(json!({ "id": "hello" })), "another game has its id"),
        (listing.entry(json!({ "entry": site.elsewhere() })), "not in its folder"),
        (listing.entry(json!({ "protocol": 2 })), "protocol"),
    ];
    let entries: Vec<_> = bad.iter().map(|(entry, _)| entry.clone()).chain([listing.entry(json!({}))]).collect();
    listing.list(&format!("\u{feff}{:#}", json!(entries)).replace('\n', "\r\n"));
    for (index, (_, why)) in bad.iter().enumerate() {
        assert!(page.text(&format!("warnings[{index}]")).contains(why), "{why}: {}", page.eval("warnings"));
    }
    assert_eq!(page.count(".game img"), 1);
    listing.list("[{");
    assert!(page.text("warnings[0]").starts_with("outside-games.json: ") && page.count(".game img") == 0);
}
