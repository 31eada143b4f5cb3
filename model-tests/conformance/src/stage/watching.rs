//! Judges of what a script shows.

use shell_core::app::StageStatus;
use shell_core::flow::Screen;
use shell_core::geometry::{Area, Rect};
use shell_core::language::Lang;
use shell_core::script::Step;
use shell_core::view::{Block, Play, View};
use shell_core::widget::Widget;

use super::sitting::{Sitting, Stop};
use super::{Subject, reach};
use crate::manifest::{is_id, repeated, translated};
use crate::{Check, Flaw, require};

/// Rounding may put an edge this far out, in the area's units.
const SLACK: f32 = 0.05;

pub fn every_frame(subject: Subject, script: &[Step]) -> Result<(), Stop> {
    let mut sitting = Sitting::new(subject, Lang::Vi)?;
    let mut before = (sitting.driver.view(), StageStatus::None);
    for step in script {
        sitting.take(step)?;
        let now = (sitting.driver.view(), sitting.app().stage_status());
        sitting.hear()?;
        is_named(&now.0)?;
        if let Some(play) = &now.0.play {
            is_inside(play, sitting.area)?;
            reach::all_exposed(&play.scene, sitting.area)?;
        }
        stays_frozen(&before, step, &now)?;
        before = now;
    }
    Ok(())
}

/// Each control and board target: its id and its name.
fn names(view: &View) -> Vec<(&str, &str)> {
    let targets = view.play.iter().flat_map(|play| play.scene.targets()).map(|(it, _)| (&*it.id, &*it.label));
    view.controls().into_iter().map(|it| (&*it.id, &*it.label)).chain(targets).collect()
}

fn is_named(view: &View) -> Result<(), Flaw> {
    let names = names(view);
    for (id, name) in &names {
        require(is_id(id, "-:"), Check::Named, || format!("the id {id:?} must be of a-z, 0-9, dashes and colons"))?;
        require(!name.trim().is_empty(), Check::Named, || format!("{id:?} has no name"))?;
    }
    let twice = repeated(names.iter().map(|(id, _)| *id));
    require(twice.is_none(), Check::Named, || format!("two things have the id {:?}", twice.unwrap_or_default()))?;
    let stats_named = view.play.iter().flat_map(|play| &play.hud.stats).all(|stat| !stat.label.trim().is_empty());
    require(stats_named, Check::Named, || "a number in the HUD has no name".into())?;
    let is_untitled = view.blocks().iter().any(|block| matches!(block, Block::Heading(_, title) if title.is_empty()));
    require(!is_untitled, Check::Named, || format!("the {} has no title", view.screen.name()))
}

fn is_inside(play: &Play, area: Area) -> Result<(), Flaw> {
    let fits = |start: f32, length: f32, room: u16| {
        start >= -SLACK && length >= 0.0 && start + length <= f32::from(room) + SLACK
    };
    let is_outside = |it: &Rect| !(fits(it.x, it.width, area.width) && fits(it.y, it.height, area.height));
    let outside = play.scene.nodes.iter().map(|node| node.rect).chain([play.scene.board]).find(is_outside);
    outside.map_or(Ok(()), |rect| Err((Check::InsideTheArea, format!("{rect:?} is not inside {area:?}"))))
}

fn numbers(play: &Play) -> Vec<i64> {
    play.hud.stats.iter().map(|stat| stat.value).chain([play.hud.score.value]).collect()
}

fn stays_frozen((old, was): &(View, StageStatus), step: &Step, (new, is): &(View, StageStatus)) -> Result<(), Flaw> {
    let Some((before, after)) = old.play.as_ref().zip(new.play.as_ref()) else { return Ok(()) };
    let (was_paused, is_paused) = (*was == StageStatus::Paused, *is == StageStatus::Paused);
    let ran_or_was_dealt = !is_paused && (matches!(step, Step::Wait(_)) || old.screen == Screen::Confirm);
    if !(was_paused || is_paused) || ran_or_was_dealt {
        return Ok(());
    }
    require(numbers(before) == numbers(after), Check::FrozenWhilePaused, || {
        format!("the HUD's numbers went from {:?} to {:?}", numbers(before), numbers(after))
    })?;
    let is_idle = was_paused && is_paused && matches!(step, Step::Wait(_) | Step::Back | Step::Hide | Step::Show);
    require(!is_idle || before.scene == after.scene, Check::FrozenWhilePaused, || {
        "the scene changed in the last step".into()
    })
}

/// The second run draws no frames on the way, which must make no difference either.
pub fn repeats(subject: Subject, script: &[Step]) -> Result<(), Stop> {
    let mut watched = Sitting::new(subject, Lang::Vi)?;
    for step in script {
        watched.take(step)?;
        watched.driver.view();
    }
    let mut unwatched = Sitting::after(subject, script)?;
    let is_same = watched.sent == unwatched.sent && watched.driver.view() == unwatched.driver.view();
    Ok(require(is_same, Check::Repeatable, || "two runs of this script end differently".into())?)
}

/// What was typed, and the rows of a list: these are in the game's language, whatever the player's is.
fn played<'a>(script: &'a [Step], play: &'a Play) -> impl Iterator<Item = &'a str> {
    let typed = script.iter().filter_map(|step| if let Step::Type(text) = step { Some(&**text) } else { None });
    let lists = play.scene.widgets().filter_map(|(_, it)| if let Widget::List(list) = it { Some(list) } else { None });
    typed.chain(lists.flat_map(|list| &list.rows).map(|row| &*row.text))
}

pub fn both_languages(subject: Subject, script: &[Step]) -> Result<(), Stop> {
    let (mut vi, mut en) = (Sitting::new(subject, Lang::Vi)?, Sitting::new(subject, Lang::En)?);
    for step in script {
        vi.take(step)?;
        en.take(step)?;
        let (vi_view, en_view) = (vi.driver.view(), en.driver.view());
        en.hear()?;
        let Some((vi_play, en_play)) = vi_view.play.as_ref().zip(en_view.play.as_ref()) else { continue };
        is_inside(en_play, en.area)?;
        // Longer words can move a button from under a pointer, and from then on these are two games.
        if vi.sent != en.sent {
            let by_pointer = script.iter().any(|step| matches!(step, Step::Pointer(..)));
            return Ok(require(by_pointer, Check::Languages, || "the language changed the game".into())?);
        }
        for ((vi, _), (en, _)) in vi_play.scene.targets().zip(en_play.scene.targets()) {
            translated(&vi.label, &en.label, 1)?;
        }
        vi_play
            .hud
            .stats
            .iter()
            .zip(&en_play.hud.stats)
            .try_for_each(|(vi, en)| translated(&vi.label, &en.label, 1))?;
        // Other text may be a name, or a word that is being played.
        let played: Vec<_> = played(script, vi_play).collect();
        let (vi_texts, en_texts) = (vi_view.texts(), en_view.texts());
        let is_phrase = |text: &str| !played.contains(&text.trim_matches(|it: char| !it.is_alphabetic()));
        vi_texts
            .iter()
            .zip(&en_texts)
            .filter(|(vi, _)| is_phrase(vi))
            .try_for_each(|(vi, en)| translated(vi, en, 3))?;
    }
    Ok(())
}
