//! What a player may ask for, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Combo, InstantWin, Payment, Seat};

/// What a seat does in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Puts these cards on the table.
    Play(Cards),
    /// Leaves the round.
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
    /// Who made it.
    pub seat: Seat,
    /// `None` is a pass.
    pub combo: Option<Combo>,
}

impl Action {
    /// None for a pass.
    pub fn cards(self) -> Cards {
        self.combo.map_or(Cards::NONE, Combo::cards)
    }
}

/// Why a move is not allowed. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The hand has ended.
    HandOver,
    /// The seat does not hold them all.
    NotYourCards,
    /// The cards make no combination.
    NoCombination,
    /// The seat has left this round.
    AlreadyPassed,
    /// It is another's turn, and this is no chop out of turn.
    NotYourTurn,
    /// The first play must contain this card.
    LowestCardMissing(Card),
    /// It does not beat the play on the table, by its height or by its kind.
    TooLow,
    /// Whoever leads cannot pass.
    LeaderMustPlay,
}

/// Something that happened, in the order to show it. Every event is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A hand won as it was dealt.
    InstantWin {
        /// The winner.
        seat: Seat,
        /// What they held.
        kind: InstantWin,
    },
    /// Cards were put on the table.
    Played {
        /// Who played them.
        seat: Seat,
        /// What they make.
        combo: Combo,
    },
    /// The play just made was a chop.
    Chopped {
        /// Who chopped.
        seat: Seat,
        /// Whose play was chopped.
        victim: Seat,
        /// That play.
        beaten: Combo,
        /// What the victim stands to pay: with the round's earlier chops if they stack, and 0 if only places pay.
        stake: u8,
        /// 1 for the round's first chop.
        depth: u8,
        /// It was not the chopper's turn.
        out_of_turn: bool,
    },
    /// A seat left the round.
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// Played the last card. The winner's place is 0.
    Out {
        /// Who played their last card.
        seat: Seat,
        /// The winner's is 0.
        place: usize,
    },
    /// A seat had played no card when the winner went out.
    Cong {
        /// Who was caught.
        seat: Seat,
    },
    /// Points changed hands.
    Paid(Payment),
    /// Everyone else passed, and the table is cleared.
    RoundCleared {
        /// Who leads next.
        leader: Seat,
    },
    /// The hand is over.
    Ended,
}
