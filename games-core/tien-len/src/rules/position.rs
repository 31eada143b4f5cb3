//! A hand with every card known and no record of its past: small enough to copy for each playout.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Cards, Event, MAX_PLAYERS, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) hands: [Cards; MAX_PLAYERS],
}

impl Position {
    pub(crate) fn held(&self, seat: Seat) -> Cards {
        self.hands.get(seat).copied().unwrap_or_default()
    }

    /// Makes a legal move.
    pub(crate) fn advance(&mut self, action: Action, tell: &mut dyn FnMut(Event)) {
        self.hands[action.seat] = self.hands[action.seat] - action.cards();
        self.board.advance(action, tell);
        if self.board.is_over() {
            self.board.settle(&self.hands, tell);
        }
    }
}
