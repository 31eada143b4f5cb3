//! The computer players. Each sees one [`SeatView`] and a seed, and counts in integers, so it plays the same everywhere.

mod guess;
pub mod instinct;
mod normal;
mod search;
mod weights;

use serde::{Deserialize, Serialize};

use crate::rules::chance::Chance;
use crate::rules::{Combo, Move, SeatView};
use search::Search;

/// How strong a bot is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Dễ plays at random.
    Easy,
    /// Vừa takes the option that leaves the lightest hand.
    #[default]
    Normal,
    /// Khó guesses the hidden cards and plays its options out.
    Hard,
}

/// Vừa's options, best first, for Gợi ý. Out of turn they are the chops, lowest first.
pub fn hints(view: &SeatView) -> Vec<Move> {
    normal::ranked(view).into_iter().map(Move::from).collect()
}

/// A bot's move, thought through at once. `None` as for [`Progress::Done`].
pub fn choose(level: Level, view: &SeatView, seed: u64) -> Option<Move> {
    let mut thinker = Thinker::new(level, view, seed);
    loop {
        if let Progress::Done(chosen) = thinker.think(Thinker::BUDGET) {
            return chosen;
        }
    }
}

/// How far a decision has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It needs another slice of time.
    Thinking,
    /// `None` only when it is not the bot's turn and it does not chop.
    Done(Option<Move>),
}

/// One decision, made a slice at a time. The move does not depend on how the work is sliced.
#[derive(Clone, Debug, PartialEq)]
pub struct Thinker(State);

#[derive(Clone, Debug, PartialEq)]
enum State {
    Searching(Box<Search>),
    Decided(Option<Move>),
}

impl Thinker {
    /// The work that Khó spends on a move. A unit is about one option weighed or one move played out.
    pub const BUDGET: u32 = 120_000;
    /// Work that fits in a frame with time to spare.
    pub const SLICE: u32 = 8_000;

    /// Does no searching yet. Ask a bot about an out-of-turn chop once for each play: Dễ tosses a coin each time.
    pub fn new(level: Level, view: &SeatView, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let options = normal::ranked(view);
        let Some(&first) = options.first() else { return Self(State::Decided(None)) };
        let goes_out = first.is_some_and(|combo| combo.cards() == view.held());
        let chosen = match level {
            _ if goes_out => Some(first),
            Level::Easy if !view.is_my_turn() => (chance.below(2) == 0).then_some(first),
            Level::Easy => Some(at_random(&options, &mut chance)),
            Level::Hard if view.is_my_turn() && options.len() > 1 => {
                return Self(State::Searching(Box::new(Search::new(view, &options, chance))));
            }
            Level::Normal | Level::Hard => Some(first),
        };
        Self(State::Decided(chosen.map(Move::from)))
    }

    /// Does `work` units, plus the rest of the playout or guess it is in. Once done, it keeps giving the same move.
    pub fn think(&mut self, work: u32) -> Progress {
        let chosen = match &mut self.0 {
            State::Decided(chosen) => *chosen,
            State::Searching(search) => match search.run(work) {
                Some(chosen) => Some(chosen),
                None => return Progress::Thinking,
            },
        };
        self.0 = State::Decided(chosen);
        Progress::Done(chosen)
    }
}

/// A pass one time in five if it is allowed, or else any play.
fn at_random(options: &[Option<Combo>], chance: &mut Chance) -> Option<Combo> {
    let plays = options.iter().flatten();
    if options.contains(&None) && chance.below(5) == 0 {
        return None;
    }
    plays.clone().nth(chance.below(plays.count())).copied()
}
