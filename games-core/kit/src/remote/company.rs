//! What a board knows of a hand that a server referees, besides its seat's view.

use shell_core::contract::Mode;
use shell_core::table::{Fellow, Seating};

use crate::Seat;

/// The others at a table, and how the line to it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Company {
    /// Whether the player plays, watches or replays.
    pub mode: Mode,
    /// Who plays the hand.
    pub seating: Seating,
    /// Who is waited for. `None` once the hand is over.
    pub turn: Option<Seat>,
    /// The whole length of this turn, if it is timed.
    pub turn_ms: Option<u64>,
    /// The link to the server is up.
    pub connected: bool,
    /// A move has gone out, and no other is taken until it is answered.
    pub sending: bool,
}

impl Company {
    /// The player has a hand to play: they are not watching one, live or past.
    pub fn plays(&self) -> bool {
        matches!(self.mode, Mode::Solo | Mode::Table)
    }

    /// Whoever plays this seat.
    pub fn player(&self, seat: Seat) -> Option<&Fellow> {
        self.seating.players.get(usize::from(seat.0))
    }

    /// `None` for a watcher.
    pub fn you(&self) -> Option<&Fellow> {
        self.player(Seat(self.seating.you?))
    }
}
