//! Makes up a player's visit, looking at the screen before each step.

use shell_core::app::App;
use shell_core::catalog::Game;
use shell_core::flow::Screen;
use shell_core::script::{Driver, Step};
use shell_core::stage::Key;
use shell_core::store::MemoryStorage;

const STEPS: usize = 260;
const KEYS: [Key; 6] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Space];

pub fn improvise(mut driver: Driver<MemoryStorage>, game: &Game) -> Vec<Step> {
    let (mut rng, mut script) = (fastrand::Rng::with_seed(crate::SEED), Vec::new());
    // It ends in play, with time for a game that cannot be continued to reach its end.
    let has_played = |app: &App| app.score() > Some(0) || app.save().is_some_and(|it| it.best > 0 || it.game.is_some());
    while script.len() < STEPS || driver.app().screen() != Screen::Playing || !has_played(driver.app()) {
        let (report, roll) = (driver.report(), rng.u8(..100));
        let press =
            |ids: &[String], rng: &mut fastrand::Rng| rng.choice(ids).cloned().map_or(Step::Wait(700), Step::Press);
        let key = |rng: &mut fastrand::Rng| Step::Key(KEYS[rng.usize(..KEYS.len())]);
        let view = driver.view();
        // Letters and spaces go into a field that has the keys, and stay there unless it is open.
        let field = view.play.as_ref().filter(|_| view.board_field().is_some_and(|field| view.has_focus(field)));
        let step = match (driver.app().screen(), roll) {
            (_, 8..62) if let Some(play) = field => match play.scene.field().is_some_and(|field| field.is_open) {
                true => tohe_conformance::typing(game, &play.scene, rng.u32(..)).unwrap(),
                false => Step::Key(Key::Enter),
            },
            (Screen::Catalog, 0..40) => press(&["theme", "language", "credits"].map(String::from), &mut rng),
            (Screen::Catalog, _) => Step::Press(format!("game:{}", (game.manifest)().id)),
            (Screen::Playing, 0..4) => Step::Back,
            (Screen::Playing, 4..6) => Step::Key(Key::Tab),
            (Screen::Playing, 6..8) => press(&report.controls, &mut rng),
            (Screen::Playing, 8..38) => press(&report.targets, &mut rng),
            (Screen::Playing, 38..56) => key(&mut rng),
            (Screen::Playing, 56..62) => Step::Key(Key::Char(rng.digit(10))),
            (Screen::Playing | Screen::Countdown, _) | (_, 0..10) => Step::Wait(rng.u64(..1800)),
            (_, 10..22) => Step::Back,
            (_, 22..45) => key(&mut rng),
            (_, 45..65) => Step::Key(Key::Enter),
            _ => press(&report.controls, &mut rng),
        };
        driver.step(&step).unwrap();
        script.push(step);
    }
    script.push(Step::Wait(60_000));
    script
}
