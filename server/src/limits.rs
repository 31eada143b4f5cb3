//! Every cap and timing of the rooms.

/// The caps that depend on the machine.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Open at once.
    pub sockets: usize,
    /// Solo rooms aside.
    pub rooms: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { sockets: 16_000, rooms: 10_000 }
    }
}

/// A socket that has not said hello by then is closed.
pub const HELLO_MS: u64 = 10_000;
/// How long a seat waits for its player before a bot plays it.
pub const GRACE_MS: u64 = 30_000;
/// The longest that the next hand waits for everyone to be ready.
pub const NEXT_DEAL_MS: u64 = 30_000;
/// A room in which nobody does anything for this long is closed.
pub const IDLE_MS: u64 = 30 * 60_000;
/// How long a bot seems to think, so that people can follow.
pub const BOT_PAUSE_MS: std::ops::RangeInclusive<u64> = 600..=1300;
/// How far into another's turn a bot is asked whether it cuts in.
pub const CUT_IN_MS: u64 = 450;
/// How long a room waits for a bot's move.
pub const THOUGHT_MS: u64 = 10_000;
/// The least time between one person's emotes.
pub const EMOTE_MS: u64 = 1500;
/// How long an invitation to a locked room is good for.
pub const INVITATION_MINUTES: u64 = 10;
/// The least time between two lists of a game's rooms.
pub const LOBBY_EVERY_MS: u64 = 500;
/// A list has only this many, the newest.
pub const LOBBY_ROOMS: usize = 30;
/// The open rooms that one profile may host.
pub const ROOMS_PER_HOST: usize = 2;
/// The rooms in which one profile may have a seat.
pub const SEATS_PER_PROFILE: usize = 8;
/// A school, or a street behind one carrier's address, has to fit.
pub const SOCKETS_PER_NETWORK: usize = 500;
/// Those with no seat. One more is told that the room is full.
pub const WATCHERS_PER_ROOM: usize = 50;
/// Stops rules that never end a hand from growing its record for ever.
pub const MOVES_PER_HAND: usize = 5000;
/// The latest hands of each game that a profile can watch again.
pub const REPLAYS_KEPT: usize = 20;
/// A hand whose positions take more than this cannot be watched again.
pub const REPLAY_BYTES: usize = 384 * 1024;
/// A socket with more than this waiting to be sent is dropped. The longest replay has to fit.
pub const OUTBOX_BYTES: usize = REPLAY_BYTES + 128 * 1024;
/// The top of a leaderboard. The asker's own row is added below.
pub const BOARD_ROWS: usize = 10;
/// What one socket may send while an earlier request of its own is being looked up.
pub const BACKLOG_BYTES: usize = 256 * 1024;
/// A socket that is told `TooFast` this many times more than it is served is closed.
pub const FLOOD_FRAMES: u32 = 200;
/// The journal is folded into the rooms' records when it has this many moves.
pub const JOURNAL_MOVES: usize = 100_000;
/// How often past leaderboards, and what is long unused, are deleted.
pub const SWEEP_EVERY_MS: u64 = 3_600_000;
/// A solo room, or a profile that owns nothing, is forgotten after this long unused.
pub const UNUSED_DAYS: u64 = 180;
/// Unix time has no leap seconds.
pub const DAY_MS: u64 = 86_400_000;

/// Of one socket.
pub const FRAMES: Rate = Rate { burst: 60, every_ms: 50 };
/// Of one profile: `Preview`, and `Join` where it has no seat.
pub const LOOK_UPS: Rate = Rate { burst: 20, every_ms: 3000 };
/// Of one profile: the rooms that it makes.
pub const NEW_ROOMS: Rate = Rate { burst: 5, every_ms: 5000 };
/// Of one profile: scores to check and hands to deal again.
pub const REPLAYED: Rate = Rate { burst: 30, every_ms: 1000 };
/// Of one network.
pub const NEW_PROFILES: Rate = Rate { burst: 200, every_ms: 10_000 };
/// Of one network: look-ups that found no room.
pub const WRONG_CODES: Rate = Rate { burst: 100, every_ms: 3000 };

/// How often something may be done.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// This many at once, after a rest.
    pub burst: u64,
    /// Then one for each such time.
    pub every_ms: u64,
}

/// A token bucket, kept as the time at which it is full again.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bucket {
    pub full_ms: u64,
}

impl Bucket {
    pub fn take(&mut self, rate: Rate, now: u64) -> bool {
        let full_ms = self.full_ms.max(now) + rate.every_ms;
        let is_allowed = full_ms - now <= rate.burst * rate.every_ms;
        if is_allowed {
            self.full_ms = full_ms;
        }
        is_allowed
    }
}
