use parity_tests::{Frontend, SEED};
use shell_core::app::Outlet;
use shell_core::geometry::{Point, Rect};
use shell_core::manifest::Manifest;
use shell_core::stage::Key;

use super::*;

/// Time moves only by `advance`, which then calls whatever the page was waiting to have called.
const CLOCK: &str = "let now = 0, waiting;
    performance.now = () => now;
    window.setTimeout = window.requestAnimationFrame = work => (waiting = work, 1);
    window.advance = ms => { now += ms; waiting?.() }";

impl Frontend for Visit {
    const OUTLET: Outlet = Outlet::Browser;

    fn click_control(&mut self, id: &str) {
        self.page.press(id);
    }

    fn targets(&mut self) -> Vec<(String, Rect)> {
        let all = "[...document.querySelectorAll('[data-target]')].map(it => [it.dataset.target, it.getBoundingClientRect().toJSON()])";
        serde_json::from_value(self.page.eval(all)).unwrap()
    }

    fn click(&mut self, point: Point) {
        self.page.click_at((point.x.into(), point.y.into()));
    }

    fn key(&mut self, key: Key) {
        self.page.key(&match key {
            Key::Left | Key::Right | Key::Up | Key::Down => format!("Arrow{key:?}"),
            Key::Space => " ".into(),
            Key::Char(typed) => typed.into(),
            _ => format!("{key:?}"),
        });
    }

    fn type_text(&mut self, text: &str) {
        self.page.type_text(text);
    }

    fn escape(&mut self) {
        self.page.key("Escape");
    }

    fn wait(&mut self, ms: u64) {
        self.page.eval(&format!("advance({ms})"));
    }

    fn seen(&mut self) -> (String, Vec<String>) {
        self.page.wait_until("app.dataset.screen != 'loading'");
        (self.page.screen(), self.page.controls())
    }

    fn stored(&mut self, key: &str) -> Option<String> {
        self.page.eval(&format!("localStorage['tohe:{key}']")).as_str().map(String::from)
    }
}

#[test]
fn the_browser_plays_every_game_as_the_driver_does() {
    // A game that the server referees runs on the server's clock, and has its own test of this.
    let is_solo = |game: &Manifest| !game.abilities.refereed;
    parity_tests::check_where(is_solo, || {
        let visit = arrive();
        visit.page.before_every_load(CLOCK);
        visit.page.open(&visit.site.url(&format!("?seed={SEED}")));
        visit.page.expect("catalog");
        visit
    });
}
