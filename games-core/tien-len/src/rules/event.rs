//! What a player may ask for, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Combo, InstantWin, Payment, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Play(Cards),
    Pass,
}

/// No combination is a pass.
impl From<Option<Combo>> for Move {
    fn from(combo: Option<Combo>) -> Self {
        combo.map_or(Self::Pass, |combo| Self::Play(combo.cards()))
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub seat: Seat,
    /// `None` is a pass.
    pub combo: Option<Combo>,
}

impl Action {
    pub fn cards(self) -> Cards {
        self.combo.map_or(Cards::NONE, Combo::cards)
    }
}

/// Why a move is not allowed. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    HandOver,
    NotYourCards,
    NoCombination,
    AlreadyPassed,
    NotYourTurn,
    /// The first play must contain this card.
    LowestCardMissing(Card),
    /// It does not beat the play on the table, by its height or by its kind.
    TooLow,
    LeaderMustPlay,
}

/// Something that happened, in the order to show it. Every event is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    InstantWin {
        seat: Seat,
        kind: InstantWin,
    },
    Played {
        seat: Seat,
        combo: Combo,
    },
    /// The play just made was a chop.
    Chopped {
        seat: Seat,
        victim: Seat,
        beaten: Combo,
        /// What the victim stands to pay: with the round's earlier chops if they stack, and 0 if only places pay.
        stake: u8,
        /// 1 for the round's first chop.
        depth: u8,
        out_of_turn: bool,
    },
    Passed {
        seat: Seat,
    },
    /// Played the last card. The winner's place is 0.
    Out {
        seat: Seat,
        place: usize,
    },
    Cong {
        seat: Seat,
    },
    Paid(Payment),
    RoundCleared {
        leader: Seat,
    },
    Ended,
}
