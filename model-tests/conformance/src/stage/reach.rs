//! Judges of whether a pointer alone, and keys alone, can do all that pressing a target does.

use std::collections::VecDeque;

use shell_core::flow::Screen;
use shell_core::geometry::{Area, Grain, Point};
use shell_core::language::Lang;
use shell_core::scene::Scene;
use shell_core::script::Step;
use shell_core::stage::{Key, Phase};

use super::Subject;
use super::player::{keys, settle};
use super::sitting::{Sitting, Standing, Stop};
use crate::{Check, Flaw, require};

/// How many different boards the search of the keyboard goes on from.
const MOST_BOARDS: usize = 200;

/// A point at which the target is the frontmost one.
pub fn exposed(scene: &Scene, id: &str) -> Option<Point> {
    const SAMPLES: u16 = 16;
    let (rect, fraction) = (scene.find(id)?.rect, |index| (f32::from(index) + 0.5) / f32::from(SAMPLES));
    let samples = (0..SAMPLES * SAMPLES).map(|index| rect.at(fraction(index % SAMPLES), fraction(index / SAMPLES)));
    [rect.center()].into_iter().chain(samples).find(|&point| scene.hit(point).is_some_and(|target| target.id == id))
}

/// Only in areas that a frontend would let anyone play in.
pub fn all_exposed(scene: &Scene, area: Area) -> Result<(), Flaw> {
    let is_playable = if area.grain == Grain::Cells {
        area.width >= 80 && area.height >= 42
    } else {
        area.width.min(area.height) >= 260
    };
    scene.targets().filter(|_| is_playable).try_for_each(|(target, node)| {
        let can_be_hit = node.rect.short_side() >= 1.0 && exposed(scene, &target.id).is_some();
        require(can_be_hit, Check::ByPointer, || format!("{:?} is covered or has no size", target.id))
    })
}

/// Plays a script twice: with its presses, and with a tap on the target in place of each, or a swipe for an arrow.
pub fn by_pointer(subject: Subject, script: &[Step]) -> Result<(), Stop> {
    let (mut pressing, mut tapping) = (Sitting::new(subject, Lang::Vi)?, Sitting::new(subject, Lang::Vi)?);
    for step in script {
        pressing.take(step)?;
        let path = match step {
            _ if tapping.screen() != Screen::Playing => None,
            Step::Press(id) | Step::Stray(id) => exposed(&tapping.scene(), id).map(|point| (point, point)),
            Step::Key(arrow) => swipe(tapping.area, *arrow),
            _ => None,
        };
        match path {
            Some((from, to)) => tapping.take_all(&[Step::Pointer(Phase::Down, from), Step::Pointer(Phase::Up, to)])?,
            None => tapping.take(step)?,
        }
        require(pressing.standing() == tapping.standing(), Check::ByPointer, || match step {
            Step::Key(_) => "a phone cannot play it: make some nodes `pressable`, or set `Board::SWIPES`".into(),
            _ => "a tap does not do what the last press does".into(),
        })?;
    }
    Ok(())
}

fn swipe(area: Area, arrow: Key) -> Option<(Point, Point)> {
    let (across, down) = match arrow {
        Key::Left => (0.3, 0.5),
        Key::Right => (0.7, 0.5),
        Key::Up => (0.5, 0.3),
        Key::Down => (0.5, 0.7),
        _ => return None,
    };
    Some((area.rect().center(), area.rect().at(across, down)))
}

/// What pressing a target does, as far as can be told from outside.
#[derive(PartialEq)]
enum Deed {
    Moves(Standing),
    /// It changes only its own name, as a card does when it is picked.
    Renames(String),
}

fn standing(subject: Subject, sitting: &mut Sitting) -> Standing {
    let (score, saved) = sitting.standing();
    // A timed game's save holds the time, and keys take longer than a press.
    (score, saved.filter(|_| !subject.manifest().abilities.timed))
}

fn name(scene: &Scene, id: &str) -> Option<String> {
    Some(scene.find(id)?.target.as_ref()?.label.clone())
}

/// From where the script ends, searches the keyboard for a way to do what each target does.
pub fn by_keys(subject: Subject, script: &[Step]) -> Result<(), Stop> {
    let after = |more: &[Step]| Sitting::after(subject, &[script, more].concat());
    let mut start = after(&[])?;
    if start.screen() != Screen::Playing {
        return Ok(());
    }
    let (first_scene, first_standing, mut wanted) = (start.scene(), standing(subject, &mut start), Vec::new());
    for (target, _) in first_scene.targets() {
        let mut pressed = after(&[Step::Press(target.id.clone()), settle(subject)])?;
        let moves = Some(standing(subject, &mut pressed)).filter(|it| *it != first_standing).map(Deed::Moves);
        let renames = name(&pressed.scene(), &target.id).filter(|name| *name != target.label).map(Deed::Renames);
        wanted.extend(moves.or(renames).map(|deed| (target.id.as_str(), deed)));
    }
    let board = |sitting: &mut Sitting| (sitting.scene(), sitting.driver.view().focus);
    let (mut seen, mut queue) = (vec![board(&mut start)], VecDeque::from([Vec::new()]));
    for _ in 0..MOST_BOARDS {
        let Some(path) = queue.pop_front().filter(|_| !wanted.is_empty()) else { break };
        let mut sitting = after(&path)?;
        let here = board(&mut sitting);
        for key in keys() {
            let steps = [Step::Key(key), settle(subject)];
            sitting.take_all(&steps)?;
            let (there, standing, missing) = (board(&mut sitting), standing(subject, &mut sitting), wanted.len());
            wanted.retain(|(id, deed)| match deed {
                Deed::Moves(wanted) => *wanted != standing,
                Deed::Renames(wanted) => name(&there.0, id).as_ref() != Some(wanted),
            });
            let is_aiming =
                standing == first_standing && sitting.screen() == Screen::Playing && wanted.len() == missing;
            // Most keys do nothing, and then the same sitting can try the next.
            if there != here || !is_aiming {
                sitting = after(&path)?;
            }
            if is_aiming && !seen.contains(&there) {
                // A moved cursor comes first: the ways to pick several things would crowd it out.
                let only_moved = there.0.targets().map(|(it, _)| it).eq(first_scene.targets().map(|(it, _)| it));
                queue.insert(if only_moved { 0 } else { queue.len() }, [&path[..], &steps].concat());
                seen.push(there);
            }
        }
    }
    let ids: Vec<_> = wanted.iter().map(|(id, _)| *id).collect();
    Ok(require(ids.is_empty(), Check::ByKeys, || {
        format!("after this, no keys do what pressing {} does", ids.join(" or "))
    })?)
}
