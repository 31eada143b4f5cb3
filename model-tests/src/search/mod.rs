//! Breadth-first searches that try every event in every state.

mod app;
mod hub;
mod key;
mod lobby;

use std::fmt;
use std::hash::Hash;
use std::time::{Duration, Instant};

use stateright::{Checker, Expectation, Model};

pub use self::app::{flow, storage};
pub use self::hub::{events as hub_events, wayward_game};
pub use self::lobby::lobby;
use crate::failure::Failure;

/// One property for each listed index. Stateright takes plain functions, so each index needs a function of its own.
macro_rules! by_index {
    ($condition:ident: $($index:literal)*) => {
        [$($condition::<$index> as fn(&_, &_) -> bool),*]
    };
}
use by_index;

pub struct Outcome {
    pub title: &'static str,
    pub states: usize,
    pub transitions: usize,
    pub depth: usize,
    pub time: Duration,
    pub always: Vec<(&'static str, Option<Failure>)>,
    /// Each screen that was looked for, and whether it was seen.
    pub screens: Vec<(&'static str, bool)>,
}

/// Each state on the way to a failure, with the action taken from it.
type Trail<M> = Vec<(<M as Model>::State, Option<<M as Model>::Action>)>;

fn run<M>(title: &'static str, model: M, explain: fn(&M, &'static str, Trail<M>) -> Failure) -> Outcome
where
    M: Model + Send + Sync + 'static,
    M::State: Hash + Clone + PartialEq + Send + Sync,
    M::Action: Clone + PartialEq,
{
    let started = Instant::now();
    // One thread, so that the counts and the failures are the same on every run.
    let checker = model.checker().spawn_bfs().join();
    let (time, mut found) = (started.elapsed(), checker.discoveries());
    let (mut always, mut screens) = (Vec::new(), Vec::new());
    for property in checker.model().properties() {
        let (name, path) = (property.name, found.remove(property.name));
        match property.expectation {
            Expectation::Always => {
                always.push((name, path.map(|path| explain(checker.model(), name, path.into_vec()))))
            }
            _ => screens.push((name, path.is_some())),
        }
    }
    let (states, transitions, depth) = (checker.unique_state_count(), checker.state_count(), checker.max_depth());
    Outcome { title, states, transitions, depth, time, always, screens }
}

impl Outcome {
    pub fn holds(&self) -> bool {
        self.always.iter().all(|(_, failure)| failure.is_none()) && self.screens.iter().all(|(_, seen)| *seen)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, states, transitions, depth, time, .. } = self;
        let verdict = |holds| if holds { "ok    " } else { "BROKEN" };
        writeln!(
            f,
            "{title}\n  {states} states, {transitions} transitions, depth {depth}, {:.2} s",
            time.as_secs_f64()
        )?;
        for (name, failure) in &self.always {
            writeln!(f, "  {} {name}", verdict(failure.is_none()))?;
        }
        let unseen: Vec<_> = self.screens.iter().filter(|(_, seen)| !seen).map(|(name, _)| *name).collect();
        match unseen.as_slice() {
            [] => writeln!(f, "  {} each of {} screens is sometimes seen", verdict(true), self.screens.len())?,
            _ => writeln!(f, "  {} never seen: {}", verdict(false), unseen.join(", "))?,
        }
        self.always.iter().filter_map(|(_, failure)| failure.as_ref()).try_for_each(|failure| write!(f, "\n{failure}"))
    }
}
