//! What must hold of the app. The search and the soak both check every line of these two tables.

mod saves;
mod screens;
mod stage;

pub use self::screens::controls_are_named;
use crate::world::{Change, World};

type OfStep = fn(&Change) -> bool;
type OfState = fn(&World) -> bool;

/// Checked on every step.
const OF_STEPS: &[(&str, OfStep)] = &[
    ("Back is always answered", screens::back_is_answered),
    ("`menu` reports each change of screen truly", screens::menu_is_reported),
    ("a control that is not on screen does nothing", screens::stray_presses_do_nothing),
    ("no way out to the hub over solo play", screens::no_exit_over_solo_play),
    ("a timed game never goes on without 3-2-1", screens::counts_before_going_on),
    ("an end card is never lost", screens::end_card_is_kept),
    ("the end card ignores presses for 400 ms, and no longer", screens::last_taps_are_ignored),
    ("a timer runs only while a screen waits for it", screens::timers_are_wanted),
    ("no stage exists in the menu stage", stage::exists_only_in_play),
    ("at most one stage, started once and left once", stage::is_started_and_left_once),
    ("pause and resume alternate", stage::pause_and_resume_alternate),
    ("a solo game gets no time or input unless it is playing and visible", stage::runs_only_in_view),
    ("a table is never paused", stage::table_is_never_paused),
    ("a late or doubled answer changes nothing", stage::late_answers_do_nothing),
    ("a stage that fails shows `failed`", stage::failure_is_shown),
    ("rules never change during a game", stage::rules_are_fixed),
    ("a score is sent once", stage::score_is_sent_once),
    ("a stage is saved after each move and before it is dropped", saves::progress_is_stored),
    ("the game in progress changes only when its stage says so", saves::progress_is_the_stages),
    ("the stored best never falls", saves::best_never_falls),
    ("another copy's newer progress is never overwritten", saves::newer_progress_is_kept),
    ("a damaged save is set aside, and a later release's is untouched", saves::unreadable_saves_are_kept),
];

/// Checked once in every state, because they cost more.
const OF_STATES: &[(&str, OfState)] = &[
    ("the catalog, or a table's lobby, is at most 3 presses away", screens::catalog_is_near),
    ("every control has a name, and every sheet a focus", controls_are_named),
    ("a notice shows for as long as progress is not stored", saves::unsaved_progress_is_told),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    OF_STEPS.iter().map(|(name, _)| *name).chain(OF_STATES.iter().map(|(name, _)| *name))
}

/// A set of properties, by their place in [`names`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Broken(u64);

impl Broken {
    fn among(first: usize, holds: impl Iterator<Item = bool>) -> Self {
        Self(holds.enumerate().map(|(index, holds)| u64::from(!holds) << (first + index)).sum())
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        names().enumerate().filter(move |(index, _)| self.has(*index)).map(|(_, name)| name)
    }
}

pub fn broken_by(change: &Change) -> Broken {
    Broken::among(0, OF_STEPS.iter().map(|(_, holds)| holds(change)))
}

pub fn broken_in(world: &World) -> Broken {
    Broken::among(OF_STEPS.len(), OF_STATES.iter().map(|(_, holds)| holds(world)))
}
