//! A walk that stops at every screen of the hub and of the solo games.

use browser_tests::Gate;

use super::*;

/// Stops the page's clock, which then moves only by `skip`.
pub const FREEZE: &str = "{ let skipped = performance.now() + 2000; performance.now = () => skipped;
    window.skip = ms => { skipped += ms; dispatchEvent(new Event('resize')) } }; skip(0)";

/// Plays at random, with the clock running fast, until a card comes up or `turns` have passed.
const PLAY: &str = "turns => { for (let turn = 0; turn < turns && app.dataset.screen == 'playing'; turn++) {
      const [buttons, targets] = ['.board [data-control]', '[data-target]'].map(it => [...app.querySelectorAll(it)]);
      // Merging the largest blocks first is a quick way to lose.
      const size = it => parseFloat(it.ariaLabel) * (/^\\S+K/.test(it.ariaLabel) ? 1024 : 1) || 0;
      const playable = targets.filter(it => !/một mình|alone/.test(it.ariaLabel));
      const useful = playable.filter(it => playable.every(other => size(other) <= size(it)));
      window.seed = (window.seed ?? 1) * 48271 % 2147483647;
      if (!buttons.length) useful[seed % useful.length]?.click();
      for (const id of ['hint', 'play-cards', 'pass']) app.querySelector(`[data-control=${id}]`)?.click();
      skip(1500);
    } }";

/// `$TOUR_LANG`, which is `vi` or `en`. By default the places take turns.
pub fn language(usual: &str) -> String {
    std::env::var("TOUR_LANG").unwrap_or(usual.into())
}

/// On the catalog.
pub fn speak(page: &Page, lang: &str) {
    page.expect("catalog");
    if page.text("app.lang") != lang {
        page.press("language");
    }
}

fn begin(visit: &Visit, lang: &str) {
    visit.page.before_every_load(&[SKIP, "delete Navigator.prototype.serviceWorker"].join(";"));
    visit.page.open(&visit.site.url("?seed=3"));
    speak(&visit.page, lang);
}

/// `look` gets a name for each stop.
pub fn of_hub(visit: &Visit, lang: &str, look: &dyn Fn(&str)) {
    let stop = stopper(&visit.page, "hub", look);
    begin(visit, lang);
    stop(&[], "catalog");
    stop(&["profile", "export"], "profile");
    stop(&["back", "credits"], "credits");
    visit.site.set_stages(Gate::Held);
    stop(&["back", "game:hello", "play", "play"], "loading");
    visit.site.set_stages(Gate::Failing);
    stop(&[], "failed");
}

pub fn of_game(visit: &Visit, game: &str, lang: &str, look: &dyn Fn(&str)) {
    let (page, stop) = (&visit.page, stopper(&visit.page, game, look));
    begin(visit, lang);
    stop(&[&format!("game:{game}")], "title");
    stop(&["settings"], "settings");
    stop(&["back", "play"], "first-how-to");
    page.press("play");
    page.expect("playing");
    // A round against the clock would run out while it is looked at.
    page.eval(FREEZE);
    stop(&[], "playing");
    page.eval(&format!("({PLAY})(8)"));
    page.expect("playing");
    look(&format!("{game}-mid-game"));
    stop(&["menu"], "panel");
    if let Some(row) = page.controls().iter().find(|id| id.starts_with("row:")) {
        stop(&[row], "panel-card");
        page.press("back");
    }
    page.press("how-to");
    look(&format!("{game}-how-to-card"));
    stop(&["back", "new-game"], "confirm");
    ["cancel", "resume"].into_iter().for_each(|id| page.press(id));
    if page.screen() == "countdown" {
        stop(&[], "countdown");
        page.eval("skip(2000)");
    }
    page.resize(320, 568, 0.25);
    while page.screen() == "playing" {
        page.eval(&format!("({PLAY})(50)"));
    }
    page.eval("skip(5000)");
    stop(&[], if page.screen() == "game-card" { "game-card" } else { "end-card" });
    page.press(if page.screen() == "game-card" { "menu" } else { "main-menu" });
    if page.screen() == "panel" {
        page.press("main-menu");
    }
    look(&format!("{game}-title-after-play"));
}

/// Gives a function that presses some controls, expects a screen and has it looked at.
pub fn stopper<'a>(page: &'a Page, place: &'a str, look: &'a dyn Fn(&str)) -> impl Fn(&[&str], &str) + 'a {
    move |presses, screen| {
        presses.iter().for_each(|id| page.press(id));
        page.expect(screen);
        look(&format!("{place}-{screen}"));
    }
}
