//! One seeded script for each game of the catalog, played through a frontend's real input path beside the script driver.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod script;

use shell_core::app::Outlet;
use shell_core::geometry::{Point, Rect};
use shell_core::manifest::Manifest;
use shell_core::scene::{Kind, Node, Scene};
use shell_core::script::{Driver, Setup, Step};
use shell_core::stage::Key;
use shell_core::store::{MemoryStorage, SETTINGS_KEY, game_key};

/// The seed that a frontend must be started with, on the catalog and with empty storage.
pub const SEED: u64 = 2027;

/// A frontend under a clock that only [`Frontend::wait`] moves.
pub trait Frontend {
    /// What it was started with.
    const OUTLET: Outlet = Outlet::Nothing;

    fn click_control(&mut self, id: &str);
    /// The scene's targets, back to front, placed as [`Frontend::click`] takes them.
    fn targets(&mut self) -> Vec<(String, Rect)>;
    fn click(&mut self, point: Point);
    fn key(&mut self, key: Key);
    /// As an input method would, into the field that has the keys.
    fn type_text(&mut self, text: &str);
    fn escape(&mut self);
    fn wait(&mut self, ms: u64);
    /// The screen and its controls as drawn, once any load has finished.
    fn seen(&mut self) -> (String, Vec<String>);
    fn stored(&mut self, key: &str) -> Option<String>;
}

/// Panics at the first difference, with the script up to there.
pub fn check<F: Frontend>(start: impl FnMut() -> F) {
    check_where(|_| true, start);
}

/// The same, for some of the games.
pub fn check_where<F: Frontend>(is_played: fn(&Manifest) -> bool, mut start: impl FnMut() -> F) {
    let catalog = games_core::catalog();
    for (line, game) in catalog.games.iter().zip(catalog.manifests).filter(|(_, game)| is_played(game)) {
        let setup = Setup { seed: SEED, outlet: F::OUTLET, ..Setup::default() };
        let driver = || Driver::new(catalog, &setup, MemoryStorage::default()).unwrap();
        let script = script::improvise(driver(), line);
        let (mut driver, mut frontend, mut played) = (driver(), start(), Step::Start(setup.clone()).to_string());
        for step in &script {
            played += &format!("\n{step}");
            let is_control = matches!(step, Step::Press(id) if driver.view().control(id).is_some());
            driver.step(step).unwrap();
            take(&mut frontend, step, is_control);
            let report = driver.report();
            assert_eq!(frontend.seen(), (report.screen.into(), report.controls), "after:\n{played}");
        }
        for key in [game_key(game.id), SETTINGS_KEY.into()] {
            assert_eq!(frontend.stored(&key), driver.storage().0.get(&key).cloned(), "after:\n{played}");
        }
        let save = driver.app().save().unwrap();
        assert!(save.best > 0 || save.game.is_some(), "the script never really played {}", game.id);
    }
}

fn take(frontend: &mut impl Frontend, step: &Step, is_control: bool) {
    match step {
        Step::Press(id) if is_control => frontend.click_control(id),
        Step::Press(id) => {
            let zones = frontend.targets().into_iter().map(|(id, rect)| Node::new(rect, Kind::Zone).pressable(id, ""));
            let scene = Scene { nodes: zones.collect(), ..Scene::default() };
            frontend.click(tohe_conformance::exposed(&scene, id).unwrap_or_else(|| panic!("{id} cannot be clicked")));
        }
        Step::Key(key) => frontend.key(*key),
        Step::Type(text) => {
            frontend.type_text(text);
            frontend.key(Key::Enter);
        }
        Step::Back => frontend.escape(),
        Step::Wait(ms) => frontend.wait(*ms),
        _ => unreachable!("{step} is not a step of these scripts"),
    }
}
