//! What the hall wants done.

use prost::Message;
use prost::bytes::Bytes;
use shell_core::wire::{Code, ServerMessage, Tell};

use crate::errand::Errand;
use crate::record::{Deal, Move, ProfileId, RoomId};

/// A later socket has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SocketId(pub u64);

pub type TokenHash = [u8; 32];

/// Commit `writes` first, all or none. Only then send `frames` and start `errands`, and keep batches in order.
#[derive(Default)]
pub struct Batch {
    pub writes: Vec<Write>,
    pub frames: Vec<(SocketId, Frame)>,
    pub errands: Vec<Errand>,
    /// For the log and the metrics.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    /// An encoded [`ServerMessage`].
    Binary(Bytes),
    Close,
}

impl From<Tell> for Frame {
    fn from(tell: Tell) -> Self {
        Self::Binary(ServerMessage { tell: Some(tell) }.encode_to_vec().into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    NewProfile {
        id: ProfileId,
        token: TokenHash,
        name: String,
        now: u64,
    },
    /// An empty name leaves the last one on the leaderboards.
    Seen {
        id: ProfileId,
        name: String,
        now: u64,
    },
    /// An encoded [`RoomRecord`](crate::record::RoomRecord).
    Room {
        id: RoomId,
        game: &'static str,
        solo_owner: Option<ProfileId>,
        record: Vec<u8>,
        now: u64,
    },
    CloseRoom(RoomId),
    /// Appended to the journal, which is far cheaper than writing its room again. `seq` is the position that it led to.
    Move {
        room: RoomId,
        seq: u64,
        made: Move,
    },
    /// Every move in the journal is in its room's record by now.
    ClearJournal,
    Hand {
        game: &'static str,
        deal: Deal,
        now: u64,
    },
    Score {
        game: &'static str,
        profile: ProfileId,
        seed: u64,
        value: i64,
        day: i64,
        now: u64,
    },
    /// Forgets what nobody will ask for again.
    Sweep {
        day: i64,
        now: u64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Refused(Code),
    Opened { room: RoomId, game: &'static str },
    Closed { room: RoomId, why: Code },
}

/// Unpredictable bits, for tokens, codes and deals.
pub type Entropy = Box<dyn FnMut() -> u64 + Send>;

/// All that a room has of the world outside.
pub(crate) struct Outside {
    pub now: u64,
    pub entropy: Entropy,
    pub batch: Batch,
    /// Sockets that a room has just let go.
    pub departed: Vec<SocketId>,
    pub journal_moves: usize,
}

impl Outside {
    pub fn tell(&mut self, socket: SocketId, tell: Tell) {
        self.batch.frames.push((socket, tell.into()));
    }

    pub fn write(&mut self, write: Write) {
        self.batch.writes.push(write);
    }

    pub fn eject(&mut self, socket: SocketId, why: Code) {
        self.tell(socket, Tell::Ejected(why.into()));
        self.departed.push(socket);
    }
}
