//! Checks any game under random play with interruptions: its manifest, its stage inside the real app, and its rules.
//!
//! One line in the game's `tests/conformance.rs` does it all; see [`conforms!`]. To choose the seed, or to read a failure:
//!
//! ```
//! use tohe_conformance::{Subject, game};
//!
//! if let Err(failure) = Subject::new(game!(game_hello)).check(7) {
//!     panic!("{:?} does not hold:\n{failure}", failure.check);
//! }
//! ```
#![warn(missing_docs)]

mod manifest;
mod rules;
mod shrink;
mod stage;

use std::fmt;

pub use rules::{Disguise, check_rules, nothing_hidden};
pub use shell_core::game;
use shell_core::script::Step;
pub use shrink::shrink;
pub use stage::{Subject, exposed, typing};

/// The tests of a crate that exports `manifest()` and `stage()`: `conforms!(my_game, my_game::MyRules);`
///
/// A game for several seats adds a [`Disguise`] as a third argument. One with a resource is named as `my_game + my_game::WORDS`.
#[macro_export]
macro_rules! conforms {
    ($game:ident $(+ $resource:expr)?, $rules:ty $(, $disguise:expr)?) => {
        #[test]
        fn stage_conforms() {
            $crate::assert_passes($crate::Subject::new($crate::game!($game $(, $resource)?)).check(1));
        }

        #[test]
        fn rules_conform() {
            let disguise = None$(.or(Some($disguise as $crate::Disguise<$rules>)))?;
            $crate::assert_passes($crate::check_rules::<$rules>(&$game::manifest(), disguise, 1));
        }
    };
}

/// Panics with the failure and its script.
#[track_caller]
pub fn assert_passes(outcome: Result<(), Failure>) {
    if let Err(failure) = outcome {
        panic!("\n{failure}");
    }
}

/// What is asked of every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// The manifest is complete and readable.
    Manifest,
    /// The game never panics or fails.
    NoPanic,
    /// The same seed and moves give the same game.
    Repeatable,
    /// Saving and restoring at any move changes nothing.
    SaveAndRestore,
    /// Legal moves are accepted, and others are refused with no change.
    LegalMoves,
    /// A seat's view leaks nothing hidden.
    Secrets,
    /// A paused game does not change.
    FrozenWhilePaused,
    /// Every control has a name and an id of its own.
    Named,
    /// A pointer alone can play.
    ByPointer,
    /// Keys alone can play.
    ByKeys,
    /// The scene stays inside any area.
    InsideTheArea,
    /// Both languages are complete.
    Languages,
}

impl Check {
    /// What it asks, as a failure prints it.
    pub fn promise(self) -> &'static str {
        match self {
            Self::Manifest => "the manifest is complete and readable",
            Self::NoPanic => "the game never panics or fails",
            Self::Repeatable => "the same seed and moves give the same game",
            Self::SaveAndRestore => "saving and restoring at any move changes nothing",
            Self::LegalMoves => "legal moves are accepted, and others are refused with no change",
            Self::Secrets => "a seat's view leaks nothing hidden",
            Self::FrozenWhilePaused => "a paused game is frozen",
            Self::Named => "every control has a name and an id of its own",
            Self::ByPointer => "every control can be reached by pointer alone",
            Self::ByKeys => "every control can be reached by keys alone",
            Self::InsideTheArea => "the scene stays inside any area",
            Self::Languages => "both languages are complete",
        }
    }
}

/// A check that failed, and what was seen.
pub(crate) type Flaw = (Check, String);

pub(crate) fn require(holds: bool, check: Check, seen: impl FnOnce() -> String) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err((check, seen())) }
}

/// It prints as a script, with the explanation in comments.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The check that failed.
    pub check: Check,
    /// What happened instead.
    pub seen: String,
    /// Empty for the manifest and the bare rules, which no script drives; `seen` then lists the moves.
    pub script: Vec<Step>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Broken: {}", self.check.promise())?;
        self.seen.lines().try_for_each(|line| writeln!(f, "# {line}"))?;
        if !self.script.is_empty() {
            writeln!(f, "# Run it with: tohe run FILE")?;
        }
        self.script.iter().try_for_each(|step| writeln!(f, "{step}"))
    }
}

impl std::error::Error for Failure {}
