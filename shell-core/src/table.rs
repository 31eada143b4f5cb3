//! What a stage and a referee on a server tell each other, through the shell and the hub: the contract's `room` messages.
//!
//! They cross the stage boundary as bytes, so that a game played alone carries no code for them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::manifest::Picks;
pub use crate::wire::{Emote, Presence};

/// From a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// It has started, and needs all there is to know.
    Sync,
    /// A move in the position `seq`. It is answered by a [`News::View`] or by [`News::Refused`], however long that takes.
    Act {
        /// Of the position that it answers.
        seq: u64,
        /// In the game's own encoding.
        action: Vec<u8>,
    },
    /// Ready for another hand.
    Next,
    /// Show the table an emote.
    React(Emote),
    /// Alone against the server's bots: deal the hand that this seed names, or go on with it.
    Solo {
        /// Names the hand, and deals it.
        seed: u64,
        /// Its rules.
        picks: Picks,
        /// Go on with it, and never deal.
        resume: bool,
    },
    /// Of a solo hand, which begins paused.
    Pause(bool),
    /// Of a solo hand, which waits on the server.
    Leave,
}

/// To a stage. `Seating` comes before the first `View` or `Replay`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    /// Who plays, whenever that changes.
    Seating(Seating),
    /// A new position.
    View(Moment),
    /// The deal, and then each move.
    Replay(Vec<Moment>),
    /// The move was taken. The `View` that shows it has come, or the hand has moved on.
    Accepted,
    /// With the rules' reason. Without one, the hub has told the player why.
    Refused(Option<Vec<u8>>),
    /// Someone sent an emote.
    Reaction {
        /// As the game numbers them.
        player: u8,
        /// What they sent.
        emote: Emote,
    },
    /// The link went up or down.
    Connected(bool),
    /// The solo hand that was to go on is no longer kept.
    Gone,
    /// The solo hand cannot go on here. The hub has told the player why.
    Ejected,
}

/// Who plays the hand on the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    /// As the game numbers them.
    pub players: Vec<Fellow>,
    /// `None` for a watcher.
    pub you: Option<u8>,
    /// Of the hand on the table, from 1.
    pub hand_number: u32,
    /// Between hands: how long until the next is dealt, whoever is ready.
    pub next_deal_ms: Option<u32>,
    /// The table's settings.
    pub rules: Picks,
}

/// One player of a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fellow {
    /// Empty for a bot, which the game names.
    pub name: String,
    /// Whether a person is there.
    pub presence: Presence,
    /// The points of all hands so far.
    pub total: i64,
    /// For the next hand.
    pub ready: bool,
}

/// One position of a hand, from this seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// Rises with each deal and each move.
    pub seq: u64,
    /// In the game's own encoding.
    pub view: Vec<u8>,
    /// What the move that led here did, unless it was missed.
    pub report: Option<Vec<u8>>,
    /// `None` once the hand is over.
    pub turn: Option<u8>,
    /// If this turn is timed.
    pub timer: Option<TurnTimer>,
}

/// The clock of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnTimer {
    /// As this is heard, by the server's clock.
    pub left_ms: u32,
    /// The whole turn.
    pub length_ms: u32,
    /// Otherwise it is paused.
    pub running: bool,
}

impl Emote {
    /// In the order that they are offered.
    pub const ALL: [Self; 8] =
        [Self::Wave, Self::Laugh, Self::Wow, Self::Clap, Self::Hurry, Self::Gg, Self::Sad, Self::Heart];
}

/// A [`Request`] or [`News`] for the stage boundary.
pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    // Writing to a Vec cannot fail; if it did, the other side could not read the empty message.
    postcard::to_vec(message).unwrap_or_default()
}

/// `None` if the bytes are no such message.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
