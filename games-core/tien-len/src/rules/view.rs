//! What one seat knows: its own cards and the public facts.

use serde::{Deserialize, Serialize};

use super::{
    Action, Board, Card, Cards, Combo, Event, HAND_SIZE, Hand, MAX_PLAYERS, MIN_PLAYERS, Move, Outcome, Refusal, Seat,
};

/// A hand as one seat may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub(super) seat: Option<Seat>,
    pub(super) held: Cards,
    pub(super) board: Board,
    pub(super) history: Vec<Action>,
    pub(super) outcome: Option<Outcome>,
}

impl SeatView {
    /// `None` for a watcher.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The seat's own cards.
    pub fn held(&self) -> Cards {
        self.held
    }

    /// What every seat knows.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every play and pass of this hand.
    pub fn history(&self) -> &[Action] {
        &self.history
    }

    /// The plays and passes since the table last cleared.
    pub fn round(&self) -> &[Action] {
        let (mut board, mut first) = (self.board.rewound(), 0);
        for (next, &action) in (1..).zip(&self.history) {
            board.advance(action, &mut |event| {
                if matches!(event, Event::RoundCleared { .. }) {
                    first = next;
                }
            });
        }
        &self.history[first..]
    }

    /// The result and everyone's leftover cards, once the hand is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The cards in other hands or not dealt.
    pub fn unseen(&self) -> Cards {
        Cards::DECK - self.held - self.board.played()
    }

    /// Whether the hand waits for this seat.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.board.turn()
    }

    /// Whether it holds a chop that needs no turn.
    pub fn can_chop_out_of_turn(&self) -> bool {
        self.board.lowest_out_of_turn_chop(self.acting_seat(), self.held).is_some()
    }

    /// The card that this seat's opening play has to contain.
    pub fn required_card(&self) -> Option<Card> {
        self.held.lowest().filter(|_| self.is_my_turn() && self.board.needs_lowest_card())
    }

    /// Every move this seat may make now, chops out of turn included.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.board.legal_moves(self.acting_seat(), self.held)
    }

    /// Judges a move as the hand would. A legal play gives its combination, and a legal pass `None`.
    pub fn check(&self, wanted: Move) -> Result<Option<Combo>, Refusal> {
        self.board.check(self.acting_seat(), self.held, wanted).map(|action| action.combo)
    }

    /// The weakest legal play that contains `card`.
    pub fn smallest_answer_with(&self, card: Card) -> Option<Combo> {
        let plays = self.board.legal_plays(self.acting_seat(), self.held);
        plays.into_iter().filter(|combo| combo.cards.contains(card)).min_by_key(|combo| combo.strength())
    }

    /// A watcher acts as a seat that never has the turn.
    pub(crate) fn acting_seat(&self) -> Seat {
        self.seat.unwrap_or(MAX_PLAYERS)
    }

    /// Whether the facts agree with each other. Ask before using a view that was deserialized.
    pub fn is_sound(&self) -> bool {
        let start = &self.board.start;
        if let Some(outcome) = &self.outcome {
            return Hand::replay(start, outcome.leftovers, &self.history)
                .is_some_and(|hand| hand.view(self.seat) == *self);
        }
        let dealt = |seat| if seat < start.players { 1..=HAND_SIZE } else { 0..=0 };
        (MIN_PLAYERS..=MAX_PLAYERS).contains(&start.players)
            && (0..MAX_PLAYERS).all(|seat| dealt(seat).contains(&start.counts[seat].into()))
            && start.leader < start.players
            && start.instant_win.is_none()
            && self.replayed_board() == Some(self.board)
            && !self.board.is_over()
            && self.seat.is_none_or(|seat| seat < start.players)
            && self.held.len() == self.board.count(self.acting_seat())
            && (self.held & self.board.played()).is_empty()
    }

    fn replayed_board(&self) -> Option<Board> {
        let mut board = self.board.rewound();
        for action in &self.history {
            let fresh = action.cards() - board.played();
            if fresh.len() > board.count(action.seat) {
                return None;
            }
            board.advance(board.check(action.seat, fresh, action.combo.into()).ok()?, &mut |_| {});
        }
        Some(board)
    }
}
