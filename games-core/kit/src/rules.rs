//! What may happen in a game, apart from how it is shown.

use serde::Serialize;
use serde::de::DeserializeOwned;
use shell_core::manifest::Picks;

use crate::Rng;

/// A player's place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The player of a game for one.
    pub const SOLO: Self = Self(0);
}

/// Why a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The clock ran out.
    TimeUp,
    /// No legal move is left.
    NoMoves,
    /// The player crashed, or has no lives left.
    Lost,
    /// The player reached the goal.
    Won,
}

/// A position, and the ways it can change. It is saved as it is serialized, so it keeps its own [`Rng`].
///
/// The game's clock counts whole milliseconds from 0, and runs only while there is a [`deadline`](Self::deadline).
///
/// [The smallest game](crate#the-smallest-game) implements it.
pub trait Rules: Serialize + DeserializeOwned {
    /// What a seat can do. Its encoding is what logs and the wire hold.
    type Move: Serialize + DeserializeOwned;
    /// All that one seat may know.
    type View;
    /// What an accepted move did, for a board to act out.
    type Report;
    /// Why a move was refused.
    type Refusal;

    /// A game left early is saved and offered again. Otherwise it is dropped, with its score.
    const CONTINUABLE: bool = true;

    /// `picks` are the settings that apply from the next game.
    fn start(picks: &Picks, rng: Rng) -> Self;

    /// For a game of many rounds that is being continued: takes today's picks for its next round, and says if they differ.
    fn adopt(&mut self, _picks: &Picks) -> bool {
        false
    }

    /// Exactly the moves that [`apply`](Self::apply) would accept, each in one spelling.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// A refused move changes nothing.
    fn apply(&mut self, seat: Seat, chosen: &Self::Move, clock: u64) -> Result<Self::Report, Self::Refusal>;

    /// What one seat may know of the position. It must not tell what chance will bring.
    fn view(&self, seat: Seat) -> Self::View;

    /// A seat's points so far; higher is better.
    fn score(&self, seat: Seat) -> i64;

    /// `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether a position read from a save can be played and drawn. Its bytes could have been anything.
    fn is_sound(&self) -> bool;

    /// The time on the game's clock at which something happens without a move.
    fn deadline(&self) -> Option<u64> {
        None
    }

    /// The clock is at the deadline, which this must postpone or remove. It comes before a move of that millisecond.
    fn reach_deadline(&mut self) {}
}
