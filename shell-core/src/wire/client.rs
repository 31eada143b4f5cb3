//! From a client to the server.

use prost::{Enumeration, Message, Oneof};

use super::{Pick, RoomOptions};

/// One binary frame from a client.
#[derive(Clone, PartialEq, Message)]
pub struct ClientMessage {
    /// Unless it is 0, the message earns exactly one [`Answer`](super::Answer), after whatever else it causes.
    /// A refusal is always answered.
    #[prost(uint32, tag = "1")]
    pub id: u32,
    /// `None` when it is of a kind that this release does not know.
    #[prost(oneof = "Ask", tags = "2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23")]
    pub ask: Option<Ask>,
}

/// A socket is *in* at most one room. Entering another steps away from the first, whose seat is kept.
#[derive(Clone, PartialEq, Oneof)]
pub enum Ask {
    /// First, and only once. Brings `Welcome`.
    #[prost(message, tag = "2")]
    Hello(Hello),
    /// With the client's own time. Brings `Pong`.
    #[prost(uint64, tag = "3")]
    Ping(u64),
    /// A move in the hand on the table.
    #[prost(message, tag = "4")]
    Act(Act),
    /// Ready for the hand after the one with this number.
    #[prost(uint32, tag = "5")]
    Next(u32),
    /// Shows the room an [`Emote`].
    #[prost(enumeration = "Emote", tag = "6")]
    React(i32),
    /// A new nickname; an empty one makes a guest. Brings `Welcome` again.
    #[prost(string, tag = "7")]
    Rename(String),
    /// The id of the game whose `Lobby` to send now and whenever it changes; an empty one stops that.
    #[prost(string, tag = "8")]
    Browse(String),
    /// With a game's id. Enters one's own waiting public room, else the fullest whose host is there, else a new one.
    #[prost(string, tag = "9")]
    QuickPlay(String),
    /// Makes a room and enters it as its host.
    #[prost(message, tag = "10")]
    Create(Create),
    /// With a code. Brings `Preview`. A guest may ask.
    #[prost(string, tag = "11")]
    Preview(String),
    /// Enters a room by its code.
    #[prost(message, tag = "12")]
    Join(Join),
    /// Out of the room. A player's seat is kept, as after a dropped socket.
    #[prost(message, tag = "13")]
    StepAway(Nothing),
    /// Gives up one's seat in the room with this code, whether or not the socket is in it.
    #[prost(string, tag = "14")]
    Leave(String),
    /// The host, outside a hand.
    #[prost(message, tag = "15")]
    Configure(RoomOptions),
    /// The host, outside a hand.
    #[prost(message, tag = "16")]
    SetSeat(SetSeat),
    /// The host.
    #[prost(bool, tag = "17")]
    Lock(bool),
    /// The host, outside a hand.
    #[prost(message, tag = "18")]
    Start(Nothing),
    /// Has the server referee a game against bots.
    #[prost(message, tag = "19")]
    Solo(Solo),
    /// Stops or starts the clock and the bots of a solo room.
    #[prost(bool, tag = "20")]
    Pause(bool),
    /// Offers a score for the leaderboard.
    #[prost(message, tag = "21")]
    Score(Score),
    /// Brings `Board`. A guest may ask.
    #[prost(message, tag = "22")]
    Board(BoardQuery),
    /// Asks for one's own finished hands.
    #[prost(message, tag = "23")]
    Replays(ReplayQuery),
}

/// For an ask that needs no more words.
#[derive(Clone, Copy, PartialEq, Message)]
pub struct Nothing {}

/// Says who the client is.
#[derive(Clone, PartialEq, Message)]
#[prost(skip_debug)]
pub struct Hello {
    /// Of the protocol that it speaks.
    #[prost(uint32, tag = "1")]
    pub version: u32,
    /// From an earlier `Welcome`. An empty or unknown one makes a new profile.
    #[prost(string, tag = "2")]
    pub token: String,
    /// Empty for a guest.
    #[prost(string, tag = "3")]
    pub nickname: String,
}

/// Without the token, so that no log can hold one.
impl std::fmt::Debug for Hello {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Hello").field("version", &self.version).field("nickname", &self.nickname).finish()
    }
}

/// A move. Sent again after a reconnection, it is answered as accepted if it already was, and never applied twice.
#[derive(Clone, PartialEq, Message)]
pub struct Act {
    /// The `seq` of the position that it answers. Any other position refuses it as stale.
    #[prost(uint64, tag = "1")]
    pub seq: u64,
    /// In the game's own encoding.
    #[prost(bytes = "vec", tag = "2")]
    pub action: Vec<u8>,
}

/// A new room.
#[derive(Clone, PartialEq, Message)]
pub struct Create {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// The host can change them later.
    #[prost(message, required, tag = "2")]
    pub options: RoomOptions,
}

/// Brings `Room`, then `Position` if there is a hand to see. Someone who has a seat there gets it back.
#[derive(Clone, PartialEq, Message)]
pub struct Join {
    /// The room's digits.
    #[prost(string, tag = "1")]
    pub code: String,
    /// A [`Purpose`].
    #[prost(enumeration = "Purpose", tag = "2")]
    pub purpose: i32,
    /// A room's `invitation`, which passes its lock.
    #[prost(string, tag = "3")]
    pub invitation: String,
}

/// Why someone enters a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enumeration)]
pub enum Purpose {
    /// To play.
    Sit = 0,
    /// To look on.
    Watch = 1,
    /// Back to one's seat after a reconnection: never a new seat.
    Resume = 2,
}

/// Puts a bot in an empty seat, or empties a seat of its bot or its player.
#[derive(Clone, Copy, PartialEq, Message)]
pub struct SetSeat {
    /// An index in the room's `seats`.
    #[prost(uint32, tag = "1")]
    pub seat: u32,
    /// Otherwise the seat is emptied.
    #[prost(bool, tag = "2")]
    pub bot: bool,
}

/// Enters one's solo room for a game: a single hand in the first seat against bots, open to guests and seen by nobody else.
/// It is paused on entering and whenever its socket is out. Brings `Room`, with no code, and `Position`.
#[derive(Clone, PartialEq, Message)]
pub struct Solo {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// Names the hand, and deals it. Asking again with the same seed goes on with that hand; another seed replaces it.
    #[prost(fixed64, tag = "2")]
    pub seed: u64,
    /// Its rules, the bots' level among them.
    #[prost(message, repeated, tag = "3")]
    pub picks: Vec<Pick>,
    /// Refuse with `RoomNotFound` rather than deal.
    #[prost(bool, tag = "4")]
    pub resume: bool,
}

/// The server plays the moves again under the game's default rules. A run counts once, at its highest.
#[derive(Clone, PartialEq, Message)]
pub struct Score {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// What the run was dealt from.
    #[prost(fixed64, tag = "2")]
    pub seed: u64,
    /// The score that is claimed.
    #[prost(sint64, tag = "3")]
    pub value: i64,
    /// The run's log.
    #[prost(bytes = "vec", tag = "4")]
    pub moves: Vec<u8>,
}

/// Which leaderboard.
#[derive(Clone, PartialEq, Message)]
pub struct BoardQuery {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// A [`Period`].
    #[prost(enumeration = "Period", tag = "2")]
    pub period: i32,
}

/// The time that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enumeration, serde::Serialize, serde::Deserialize)]
pub enum Period {
    /// The present day.
    Today = 0,
    /// The present week.
    Week = 1,
    /// Every score that is kept.
    AllTime = 2,
}

/// Brings `Replays`, or with a `hand` that one `Replay`.
#[derive(Clone, PartialEq, Message)]
pub struct ReplayQuery {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// The id of a [`PastHand`](super::PastHand).
    #[prost(uint64, optional, tag = "2")]
    pub hand: Option<u64>,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enumeration, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Emote {
    /// A greeting.
    Wave = 0,
    /// Laughter.
    Laugh = 1,
    /// Surprise.
    Wow = 2,
    /// Applause.
    Clap = 3,
    /// "Hurry up".
    Hurry = 4,
    /// "Good game".
    Gg = 5,
    /// Sorrow.
    Sad = 6,
    /// Love.
    Heart = 7,
}
