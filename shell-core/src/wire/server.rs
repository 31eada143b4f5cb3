//! From the server to a client.

use prost::{Message, Oneof};

use super::{Code, Emote, Period, Player, Room, RoomCard};

/// One binary frame from the server.
#[derive(Clone, PartialEq, Message)]
pub struct ServerMessage {
    /// `None` when it is of a kind that this release does not know.
    #[prost(oneof = "Tell", tags = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12")]
    pub tell: Option<Tell>,
}

/// Nothing is told of a change until that change would survive a crash.
#[derive(Clone, PartialEq, Oneof)]
pub enum Tell {
    /// After `Hello` and `Rename`.
    #[prost(message, tag = "1")]
    Welcome(Welcome),
    /// After `Ping`.
    #[prost(message, tag = "2")]
    Pong(Pong),
    /// How an ask ended.
    #[prost(message, tag = "3")]
    Answer(Answer),
    /// On entering, and whenever anything in it changes. It comes before the `Position` of the same event.
    #[prost(message, tag = "4")]
    Room(Room),
    /// Whenever the hand changes.
    #[prost(message, tag = "5")]
    Position(Position),
    /// Someone in the room sent an emote.
    #[prost(message, tag = "6")]
    Reaction(Reaction),
    /// The socket is out of its room without having asked, for this reason.
    #[prost(enumeration = "Code", tag = "7")]
    Ejected(i32),
    /// While the client browses a game.
    #[prost(message, tag = "8")]
    Lobby(Lobby),
    /// After `Preview`.
    #[prost(message, tag = "9")]
    Preview(RoomCard),
    /// After `Board`.
    #[prost(message, tag = "10")]
    Board(Board),
    /// After `Replays` with no hand.
    #[prost(message, tag = "11")]
    Replays(Replays),
    /// After `Replays` with a hand.
    #[prost(message, tag = "12")]
    Replay(Replay),
}

/// Who the server takes the client for.
#[derive(Clone, PartialEq, Message)]
#[prost(skip_debug)]
pub struct Welcome {
    /// The secret of a new profile. Empty when the one in `Hello` still holds.
    #[prost(string, tag = "1")]
    pub token: String,
    /// As the server accepted it. Empty for a guest.
    #[prost(string, tag = "2")]
    pub nickname: String,
    /// The server's clock, on which all deadlines are given.
    #[prost(uint64, tag = "3")]
    pub server_ms: u64,
    /// The site's root as others reach it, ending in `/`. Empty if the client's own address for it will do.
    #[prost(string, tag = "4")]
    pub public_url: String,
}

/// Without the token, so that no log can hold one.
impl std::fmt::Debug for Welcome {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Welcome").field("nickname", &self.nickname).finish_non_exhaustive()
    }
}

/// Lets a client work out how far its clock is from the server's.
#[derive(Clone, Copy, PartialEq, Message)]
pub struct Pong {
    /// As the `Ping` had it.
    #[prost(uint64, tag = "1")]
    pub client_ms: u64,
    /// The server's clock as it answered.
    #[prost(uint64, tag = "2")]
    pub server_ms: u64,
}

/// The end of one ask.
#[derive(Clone, PartialEq, Message)]
pub struct Answer {
    /// 0 for a message that had none, or could not be read.
    #[prost(uint32, tag = "1")]
    pub id: u32,
    /// None when it was done.
    #[prost(enumeration = "Code", optional, tag = "2")]
    pub error: Option<i32>,
    /// With `MoveRefused`: the rules' own reason.
    #[prost(bytes = "vec", tag = "3")]
    pub refusal: Vec<u8>,
}

/// The hand as one seat, or a watcher, may see it. A player who waits for the next deal gets none.
#[derive(Clone, PartialEq, Message)]
pub struct Position {
    /// Rises by one with each deal and each move in a room. It repeats when only the clock has changed.
    #[prost(uint64, tag = "1")]
    pub seq: u64,
    /// In the game's own encoding.
    #[prost(bytes = "vec", tag = "2")]
    pub view: Vec<u8>,
    /// What the move that led here did. None at a deal, on entering, and when only the clock has changed.
    #[prost(bytes = "vec", optional, tag = "3")]
    pub report: Option<Vec<u8>>,
    /// Who is waited for, by their index in the room's `players`. None once the hand is over.
    #[prost(uint32, optional, tag = "4")]
    pub turn: Option<u32>,
    /// The whole length of this turn; 0 if it has no timer.
    #[prost(uint32, tag = "5")]
    pub turn_ms: u32,
    /// When it runs out; 0 if it has no timer or is paused.
    #[prost(uint64, tag = "6")]
    pub deadline_ms: u64,
    /// While paused: what is left of it.
    #[prost(uint32, tag = "7")]
    pub held_ms: u32,
}

/// An emote, and who sent it.
#[derive(Clone, Copy, PartialEq, Message)]
pub struct Reaction {
    /// An index in the room's `players`.
    #[prost(uint32, tag = "1")]
    pub player: u32,
    /// An [`Emote`](super::Emote).
    #[prost(enumeration = "Emote", tag = "2")]
    pub emote: i32,
}

/// One's own rooms, then the newest public ones.
#[derive(Clone, PartialEq, Message)]
pub struct Lobby {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// In the order to show them.
    #[prost(message, repeated, tag = "2")]
    pub rooms: Vec<RoomCard>,
}

/// The ten best players, each once, then the asker if they are further down.
#[derive(Clone, PartialEq, Message)]
pub struct Board {
    /// The game's id.
    #[prost(string, tag = "1")]
    pub game: String,
    /// A [`Period`](super::Period).
    #[prost(enumeration = "Period", tag = "2")]
    pub period: i32,
    /// Best first.
    #[prost(message, repeated, tag = "3")]
    pub rows: Vec<Standing>,
}

/// One line of a leaderboard.
#[derive(Clone, PartialEq, Message)]
pub struct Standing {
    /// From 1.
    #[prost(uint32, tag = "1")]
    pub rank: u32,
    /// The player's nickname.
    #[prost(string, tag = "2")]
    pub name: String,
    /// Their best in the period.
    #[prost(sint64, tag = "3")]
    pub score: i64,
    /// It is the asker's own.
    #[prost(bool, tag = "4")]
    pub is_you: bool,
}

/// The asker's last finished hands of a game, newest first.
#[derive(Clone, PartialEq, Message)]
pub struct Replays {
    /// Each can be asked for as a [`Replay`].
    #[prost(message, repeated, tag = "1")]
    pub hands: Vec<PastHand>,
}

/// A finished hand, as one of its players knows it.
#[derive(Clone, PartialEq, Message)]
pub struct PastHand {
    /// Names it in a `ReplayQuery`.
    #[prost(uint64, tag = "1")]
    pub id: u64,
    /// On the server's clock.
    #[prost(uint64, tag = "2")]
    pub ended_ms: u64,
    /// What the asker won or lost.
    #[prost(sint64, tag = "3")]
    pub points: i64,
    /// With their totals after it.
    #[prost(message, repeated, tag = "4")]
    pub players: Vec<Player>,
    /// The asker's index in `players`.
    #[prost(uint32, tag = "5")]
    pub you: u32,
    /// Its number in its room.
    #[prost(uint32, tag = "6")]
    pub number: u32,
    /// The rules that it was played under.
    #[prost(message, repeated, tag = "7")]
    pub picks: Vec<super::Pick>,
}

/// The server deals the hand again and plays it through, so a client needs neither its seed nor its rules.
#[derive(Clone, PartialEq, Message)]
pub struct Replay {
    /// Which hand this is.
    #[prost(message, required, tag = "1")]
    pub hand: PastHand,
    /// The deal, then each move, from the asker's seat.
    #[prost(message, repeated, tag = "2")]
    pub positions: Vec<Position>,
}
