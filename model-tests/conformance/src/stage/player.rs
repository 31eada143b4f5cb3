//! Makes scripts by playing at random. A script ends early if the game fails, which its judge then reports.

use shell_core::catalog::Game;
use shell_core::flow::{Action, Screen};
use shell_core::geometry::{Area, Grain};
use shell_core::scene::Scene;
use shell_core::script::Step;
use shell_core::stage::{Key, Phase};
use shell_core::store::{Document, game_key};
use tohe_kit::Rng;

use super::Subject;
use super::sitting::Sitting;
use crate::rules::damage;

/// The number of steps from the title into a first game, and through the wait that follows.
pub const OPENING: usize = 3;
const RESTLESS_STEPS: usize = 250;
const CALM_MOVES: usize = 60;

pub fn keys() -> Vec<Key> {
    let named = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Space, Key::Tab];
    named.into_iter().chain(('0'..='9').chain('a'..='z').map(Key::Char)).collect()
}

/// Long enough for animations and bots to finish, but not for a clock to run out.
pub fn settle(subject: Subject) -> Step {
    Step::Wait(if subject.manifest().abilities.timed { 500 } else { 60_000 })
}

fn pick<T: Clone>(all: &[T], rng: &mut Rng) -> Option<T> {
    all.get(rng.below(all.len().max(1) as u32) as usize).cloned()
}

fn press(id: &str) -> Step {
    Step::Stray(id.into())
}

/// Something to submit, if the scene has a text field and its game says what might be typed there.
pub fn typing(game: &Game, scene: &Scene, choice: u32) -> Option<Step> {
    scene.field().and(game.resource).map(|resource| Step::Type((resource.sample)(scene, choice)))
}

/// One of the game's own targets or card buttons, or an arrow on a board with nothing to press.
/// With a text field, it is mostly a text and else one of the board's buttons.
fn own_press(sitting: &mut Sitting, rng: &mut Rng) -> Option<Step> {
    let (view, scene) = (sitting.driver.view(), sitting.scene());
    if view.board_field().is_some() && rng.below(12) > 0 {
        return typing(&sitting.game, &scene, rng.draw()).or_else(|| Some(Step::Type("a b".into())));
    } else if view.screen == Screen::Playing && scene.nodes.iter().all(|node| node.target.is_none()) {
        return pick(&keys()[..4], rng).map(Step::Key);
    }
    let ids: Vec<_> = match view.screen {
        Screen::Playing if scene.field().is_none() => scene.targets().map(|(it, _)| &it.id).collect(),
        _ => view.controls().into_iter().filter(|it| matches!(it.action, Action::Own(_))).map(|it| &it.id).collect(),
    };
    pick(&ids, rng).map(|id| press(id))
}

fn any_area(rng: &mut Rng) -> Option<Area> {
    let (pixels, cells) = (
        |width, height| Area { width, height, grain: Grain::Pixels },
        |width, height| Area { width, height, grain: Grain::Cells },
    );
    let (width, height) = (rng.below(60) as u16, rng.below(60) as u16);
    let usual = [pixels(320, 500), pixels(568, 260), pixels(1920, 1000), cells(80, 42), cells(200, 110)];
    let odd = [
        pixels(0, 0),
        cells(0, 0),
        pixels(1, 1),
        cells(1, 2),
        pixels(u16::MAX, 0),
        pixels(width, height),
        cells(width, height),
    ];
    pick(&[&usual[..], &odd].concat(), rng)
}

fn restless_step(sitting: &mut Sitting, rng: &mut Rng) -> Option<Step> {
    let roll = rng.below(100);
    Some(match sitting.screen() {
        Screen::Catalog | Screen::ConfirmQuit | Screen::Closed => Step::Restart,
        _ if roll < 2 => {
            pick(&[Step::Hide, Step::Show, Step::Restart, Step::ReducedMotion(true), Step::ReducedMotion(false)], rng)?
        }
        _ if roll < 5 => Step::Back,
        _ if roll < 12 => Step::Area(any_area(rng)?),
        _ if roll < 35 => Step::Wait(pick(&[1, 16, 60, 160, 160, 400, 700, 2500], rng)?),
        Screen::Playing if roll < 45 => Step::Key(pick(&keys()[..6], rng)?),
        Screen::Playing if roll < 50 => Step::Key(pick(&keys(), rng)?),
        Screen::Playing if roll < 52 => Step::Repeat(pick(&keys()[..4], rng)?),
        Screen::Playing if roll < 67 => {
            let point = sitting.area.rect().at(rng.fraction() * 1.2 - 0.1, rng.fraction() * 1.2 - 0.1);
            Step::Pointer(
                pick(&[Phase::Down, Phase::Down, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel], rng)?,
                point,
            )
        }
        Screen::Playing => own_press(sitting, rng)?,
        Screen::Countdown => Step::Wait(1950),
        Screen::Title if roll < 75 => press("play"),
        Screen::Panel if roll < 65 => press("resume"),
        _ => press(&pick(&sitting.driver.view().controls(), rng)?.id),
    })
}

/// Goes on from `script` with up to `turns` groups of steps.
fn improvise(
    subject: Subject,
    mut script: Vec<Step>,
    turns: usize,
    mut next: impl FnMut(&mut Sitting) -> Vec<Step>,
) -> Vec<Step> {
    let Ok(mut sitting) = Sitting::after(subject, &script) else { return script };
    for _ in 0..turns {
        let steps = next(&mut sitting);
        script.extend_from_slice(&steps);
        if sitting.take_all(&steps).is_err() {
            break;
        }
    }
    script
}

/// Moves, keys and pointers at any moment, among pauses, menus, restarts and changes of size.
pub fn restless(subject: Subject, rng: &mut Rng) -> Vec<Step> {
    improvise(subject, Vec::new(), RESTLESS_STEPS, |sitting| restless_step(sitting, rng).into_iter().collect())
}

fn calm_from(subject: Subject, script: Vec<Step>, moves: usize, rng: &mut Rng) -> Vec<Step> {
    improvise(subject, script, moves, |sitting| match sitting.screen() {
        Screen::EndCard => Vec::new(),
        _ => own_press(sitting, rng).into_iter().chain([settle(subject)]).collect(),
    })
}

/// One game, by presses or arrows alone, with time to settle after each.
pub fn calm(subject: Subject, rng: &mut Rng) -> Vec<Step> {
    calm_from(subject, vec![press("play"), press("play"), settle(subject)], CALM_MOVES, rng)
}

/// Continues, again and again, from the save of a calm game with one of its bytes changed.
pub fn after_damage(subject: Subject, calm: &[Step], rng: &mut Rng) -> Vec<Step> {
    let early = Sitting::after(subject, &calm[..calm.len().min(OPENING + 20)]).ok();
    let Some(save) = early.and_then(|sitting| sitting.app().save().cloned()).filter(|save| save.game.is_some()) else {
        return Vec::new();
    };
    let from_damaged = |_| {
        let mut save = save.clone();
        save.game.iter_mut().for_each(|game| damage(&mut game.stage, rng));
        let stored = Step::Stored { key: game_key(subject.manifest().id), text: save.encode() };
        calm_from(subject, vec![stored, Step::Restart, press("play"), Step::Wait(1950)], 2, rng)
    };
    (0..20).flat_map(from_damaged).collect()
}
