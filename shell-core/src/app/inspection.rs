//! What the app tells of itself to a recorder or a debugger.

use std::fmt::Debug;

use statig::blocking::{IntoStateMachine, State, Superstate};

use super::{App, Options};
use crate::contract::ToGame;
use crate::manifest::Manifest;
use crate::script::{Keeper, Showing, Tape};
use crate::stage::Stage;

impl<S: Stage> App<S> {
    /// Like [`App::new`], for an app that keeps a [tape](Self::tape).
    pub fn recorded(games: &'static [Manifest], options: Options, now: u64) -> Self {
        Self::with_tape(games, options, now, Tape::start(now, options, Keeper::default()))
    }

    /// Gives `keep` each piece of the tape instead, before the event is handled, so that it outlives a crash of the app.
    pub fn recorded_outside(games: &'static [Manifest], options: Options, now: u64, keep: fn(&[u8])) -> Self {
        Self::with_tape(games, options, now, Tape::start(now, options, Keeper::Outside(keep)))
    }

    /// All that has happened to a [recorded](Self::recorded) app, for a [`Scribe`](crate::script::Scribe). It can hold
    /// the device's secrets, which the script leaves out.
    pub fn tape(&self) -> &[u8] {
        self.out.tape.bytes()
    }

    /// The open game's true score, while it has a stage.
    pub fn score(&self) -> Option<i64> {
        self.live().map(|live| live.score())
    }

    /// The seed that the next new game will be dealt from.
    pub fn next_seed(&self) -> u64 {
        self.session.as_ref().map_or(self.options.seed, |session| session.next_seed)
    }

    /// What the hub has said to the game since the last call. The first call starts the listening.
    pub fn overhear(&mut self) -> Vec<ToGame> {
        std::mem::take(self.out.overheard.get_or_insert_default())
    }

    pub(super) fn note_showing(&mut self) {
        if self.out.tape.is_running() {
            let showing = Showing { screen: self.screen(), game: self.open_game(), score: self.score() };
            self.out.tape.shows(self.out.now, showing);
        }
    }
}

/// The names of a machine's superstates from the outermost down, and last of the state itself.
pub fn state_path<M: IntoStateMachine>(state: &M::State) -> Vec<String>
where
    M::State: State<M> + Clone + Debug,
    for<'a> M::Superstate<'a>: Superstate<M> + Debug,
{
    fn name(value: impl Debug) -> String {
        format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
    }
    fn above<M: IntoStateMachine>(superstate: Option<M::Superstate<'_>>) -> Vec<String>
    where
        for<'a> M::Superstate<'a>: Superstate<M> + Debug,
    {
        superstate.map_or_else(Vec::new, |mut it| [above::<M>(it.superstate()), vec![name(&it)]].concat())
    }
    [above::<M>(state.clone().superstate()), vec![name(state)]].concat()
}
