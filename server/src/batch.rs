//! What the hall wants done.

use prost::Message;
use prost::bytes::Bytes;
use shell_core::wire::{Code, ServerMessage, Tell};

use crate::errand::Errand;
use crate::record::{Deal, Move, ProfileId, RoomId};

/// A later socket has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SocketId(pub u64);

/// The SHA-256 of a device's token. The token itself is never stored.
pub type TokenHash = [u8; 32];

/// Commit `writes` first, all or none. Only then send `frames` and start `errands`, and keep batches in order.
#[derive(Default)]
pub struct Batch {
    /// For [`Store::commit`](crate::store::Store::commit).
    pub writes: Vec<Write>,
    /// In the order that they are to be sent.
    pub frames: Vec<(SocketId, Frame)>,
    /// Each comes back as an [`Input::Done`](crate::hall::Input::Done).
    pub errands: Vec<Errand>,
    /// For the log and the metrics.
    pub notes: Vec<Note>,
}

/// What goes out on a socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    /// An encoded [`ServerMessage`].
    Binary(Bytes),
    /// Hang up, once what came before it has gone.
    Close,
}

impl From<Tell> for Frame {
    fn from(tell: Tell) -> Self {
        Self::Binary(ServerMessage { tell: Some(tell) }.encode_to_vec().into())
    }
}

/// One change to the store. Every `now` is in Unix milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// A device has said hello for the first time.
    NewProfile {
        /// Higher than any before it.
        id: ProfileId,
        /// What the device will be known by.
        token: TokenHash,
        /// Empty for a guest.
        name: String,
        /// When it came.
        now: u64,
    },
    /// An empty name leaves the last one on the leaderboards.
    Seen {
        /// Who came back.
        id: ProfileId,
        /// What they are called now.
        name: String,
        /// When, which keeps the profile from being swept.
        now: u64,
    },
    /// An encoded [`RoomRecord`](crate::record::RoomRecord).
    Room {
        /// Takes the place of the record that has it.
        id: RoomId,
        /// The game's id.
        game: &'static str,
        /// Whose solo room it is. None for a table.
        solo_owner: Option<ProfileId>,
        /// The whole room, with its moves so far.
        record: Vec<u8>,
        /// When, which keeps a solo room from being swept.
        now: u64,
    },
    /// Deletes a room's record.
    CloseRoom(RoomId),
    /// Appended to the journal, which is far cheaper than writing its room again. `seq` is the position that it led to.
    Move {
        /// Where it was made.
        room: RoomId,
        /// Tells, on a restart, whether the room's record has it already.
        seq: u64,
        /// The move.
        made: Move,
    },
    /// Every move in the journal is in its room's record by now.
    ClearJournal,
    /// A finished hand, kept for its people to watch again.
    Hand {
        /// The game's id.
        game: &'static str,
        /// With all its moves and points.
        deal: Deal,
        /// When it ended.
        now: u64,
    },
    /// A checked score. It counts only if it beats what that profile made of the same seed.
    Score {
        /// The game's id.
        game: &'static str,
        /// Who made it.
        profile: ProfileId,
        /// Names the run.
        seed: u64,
        /// The points.
        value: i64,
        /// Days since 1970, by the leaderboards' clock.
        day: i64,
        /// Of equal scores, the earlier is listed first.
        now: u64,
    },
    /// Forgets what nobody will ask for again.
    Sweep {
        /// Today, by the leaderboards' clock: earlier periods' boards go.
        day: i64,
        /// What has been unused for [`UNUSED_DAYS`](crate::limits::UNUSED_DAYS) by then goes.
        now: u64,
    },
}

/// Something that an operator may want to know.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// A client was told no, for this reason.
    Refused(Code),
    /// A room was made.
    Opened {
        /// The new room.
        room: RoomId,
        /// The game's id.
        game: &'static str,
    },
    /// A room is gone for good.
    Closed {
        /// Which.
        room: RoomId,
        /// What those inside were told.
        why: Code,
    },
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
