//! Each game through the app, with storage in memory: the player's move, the bots' answers and every save.

use anyhow::{Result, ensure};
use shell_core::flow::Screen;
use shell_core::script::{Driver, Setup, Step};
use shell_core::store::MemoryStorage;
use shell_core::view::{Role, View};
use tohe_kit::Rng;

use crate::measure::cpu_seconds;
use crate::report::figure;

const TURNS: usize = 300;
/// A game in which the player gets no turn for so many steps has stalled.
const MOST_STEPS: usize = 1000 * TURNS;

/// The steps of a move that may be legal here, or none if it is not the player's turn.
type Player = fn(&View, &mut Rng) -> Vec<Step>;

pub fn suite() -> Result<()> {
    let games: [(&str, Player); 5] = [
        ("hello", any_target),
        ("merge-block", any_target),
        ("tap-merge", any_target),
        ("tien-len", hinted_cards),
        ("noi-tu", everyday_word),
    ];
    for (id, player) in games {
        let catalog = games_core::catalog();
        let name = catalog.manifests[catalog.find(id)?.0].name.vi;
        if matches!(id, "tien-len" | "noi-tu") {
            for level in ["easy", "normal", "hard"] {
                figure(&format!("A turn of {name} with {level} bots, CPU µs"), turn(id, Some(level), player)? * 1e6);
            }
        } else {
            figure(&format!("A turn of {name}, CPU µs"), turn(id, None, player)? * 1e6);
        }
    }
    Ok(())
}

fn press(id: &str) -> Step {
    Step::Press(id.into())
}

fn any_target(view: &View, rng: &mut Rng) -> Vec<Step> {
    let targets: Vec<_> = view.play.iter().flat_map(|play| play.scene.targets()).collect();
    Vec::from_iter(targets.get(rng.below(targets.len().max(1) as u32) as usize).map(|(target, _)| press(&target.id)))
}

fn hinted_cards(view: &View, _: &mut Rng) -> Vec<Step> {
    let is_offered = |id| view.control(id).is_some_and(|control| control.role != Role::Unavailable);
    match (is_offered("play-cards"), is_offered("hint")) {
        (true, _) => vec![press("play-cards")],
        // Where no cards answer, the hint picks none and only the pass is taken.
        (false, true) => ["hint", "play-cards", "pass"].map(|id| Step::Stray(id.into())).into(),
        (false, false) => Vec::new(),
    }
}

fn everyday_word(view: &View, rng: &mut Rng) -> Vec<Step> {
    let word = view.play.as_ref().map(|play| (game_noi_tu::WORDS.sample)(&play.scene, rng.below(1000)));
    Vec::from_iter(word.map(Step::Type))
}

/// The CPU seconds of whole games, for each move of the player's that was taken.
fn turn(game: &str, level: Option<&str>, player: Player) -> Result<f64> {
    const STEP_MS: u64 = 500;
    let setup = Setup { game: Some(game.into()), seed: 1, ..Setup::default() };
    let mut driver = Driver::new(games_core::catalog(), &setup, MemoryStorage::default())?;
    if let Some(level) = level {
        [press("settings"), press(&format!("choice:level:{level}")), Step::Back]
            .iter()
            .try_for_each(|it| driver.step(it))?;
    }
    let (mut rng, mut turns, mut steps) = (Rng::new(1), 0, 0);
    let position = |driver: &Driver<_>| (driver.app().score(), driver.app().save().and_then(|save| save.game.clone()));
    let seconds = cpu_seconds(|| {
        while turns < TURNS {
            let view = driver.view();
            if view.screen == Screen::Playing {
                let before = position(&driver);
                player(&view, &mut rng).iter().try_for_each(|step| driver.step(step))?;
                turns += usize::from(position(&driver) != before);
            } else if let Some(id) = ["play", "again", "next-hand"].into_iter().find(|id| view.control(id).is_some()) {
                driver.step(&press(id))?;
            }
            driver.step(&Step::Wait(STEP_MS))?;
            driver.take_sent();
            steps += 1;
            ensure!(steps < MOST_STEPS, "{game} stalled on {} after {turns} turns", view.screen.name());
        }
        Ok(())
    })?;
    Ok(seconds / TURNS as f64)
}
