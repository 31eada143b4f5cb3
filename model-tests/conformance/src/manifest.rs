//! Checks of what the menu stage shows, which need no play.

use shell_core::language::Text;
use shell_core::manifest::{Manifest, Sketch};
use shell_core::theme::{Palette, Theme};

use crate::{Check, Flaw, require};

/// Scripts read ids in lower case and split them at spaces.
pub(crate) fn is_id(id: &str, punctuation: &str) -> bool {
    !id.is_empty() && id.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || punctuation.contains(it))
}

pub(crate) fn repeated<'a>(ids: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = std::collections::HashSet::new();
    ids.into_iter().find(|id| !seen.insert(*id))
}

/// A phrase may be the same in both languages only if it has fewer than `words` real words, as `4K` or a name has.
pub(crate) fn translated(vi: &str, en: &str, words: usize) -> Result<(), Flaw> {
    let word_count = vi.split(|it: char| !it.is_alphabetic()).filter(|word| word.chars().count() >= 3).count();
    let is_complete = vi.trim().is_empty() == en.trim().is_empty() && (vi != en || word_count < words);
    require(is_complete, Check::Languages, || format!("Vietnamese has {vi:?} and English has {en:?}"))
}

fn phrase(text: &Text, words: usize) -> Result<(), Flaw> {
    translated(text.vi, text.en, words)?;
    require(!text.vi.trim().is_empty(), Check::Languages, || "a phrase of the manifest is empty".into())
}

fn need(holds: bool, what: String) -> Result<(), Flaw> {
    require(holds, Check::Manifest, || what)
}

fn is_whole(sketch: &Sketch) -> bool {
    sketch.marks.len().is_multiple_of(sketch.columns.into())
}

pub(crate) fn check(game: &Manifest) -> Result<(), Flaw> {
    let id = game.id;
    let is_valid =
        is_id(id, "-") && (3..=40).contains(&id.len()) && id.starts_with(char::is_alphabetic) && !id.ends_with('-');
    need(
        is_valid,
        format!("the id {id:?} must be 3 to 40 of a-z, 0-9 and dashes, begin with a letter and not end in a dash"),
    )?;
    need(!game.picture.is_empty(), "there is no picture".into())?;
    need(!game.how_to.is_empty(), "there is no how-to".into())?;
    need(!game.keys.is_empty(), "no keys are explained".into())?;
    phrase(&game.name, usize::MAX)?;
    phrase(&game.blurb, 1)?;
    game.keys.iter().try_for_each(|key| phrase(&key.does, 1))?;
    for hint in &game.how_to {
        phrase(&hint.text, 1)?;
        need(
            !hint.sketch.marks.is_empty() && is_whole(&hint.sketch),
            format!("the hint {:?} needs a sketch of whole rows", hint.text.en),
        )?;
    }
    need(repeated(game.settings.iter().map(|it| it.id)).is_none(), "two settings share an id".into())?;
    for setting in &game.settings {
        let (id, choices) = (setting.id, || setting.choices.iter().map(|choice| choice.id));
        need(
            choices().chain([id]).all(|id| is_id(id, "-")),
            format!("the ids of {id:?} must be of a-z, 0-9 and dashes"),
        )?;
        need(repeated(choices()).is_none(), format!("two choices of {id:?} share an id"))?;
        need(
            choices().any(|choice| choice == setting.default),
            format!("the default of {id:?} is not one of its choices"),
        )?;
        phrase(&setting.label, 2)?;
        setting.choices.iter().try_for_each(|choice| phrase(&choice.label, 2))?;
    }
    [Theme::Light, Theme::Dark].into_iter().try_for_each(|theme| {
        let pairs = Palette { theme, hues: game.hues }.unreadable_pairs();
        need(pairs.is_empty(), format!("in the {theme:?} theme the hues leave too little contrast for {pairs:?}"))
    })
}
