//! One socket at a time to the server: the handshake, the clock, noticing silence, and trying again.
//!
//! Unlike the app's other timers, its own are never caught up with. After an hour's sleep it tries once, not 450 times.

use std::collections::VecDeque;

use crate::flow::RequestId;
use crate::wire::{Ask, ClientMessage, Code, Hello, Message, PING_EVERY_MS, ServerMessage, Tell, Welcome};

/// The wait after each failure in a row. The last repeats, and each is cut by up to half at random.
const BACKOFF_MS: [u64; 5] = [500, 1_000, 2_000, 4_000, 8_000];
const HANDSHAKE_PATIENCE_MS: u64 = 10_000;
const PONG_PATIENCE_MS: u64 = 5_000;

/// What a frontend does with the socket that an id names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// To [`wire::PATH`](crate::wire::PATH) below the server's address. It brings `Opened` or `Closed`.
    Open,
    /// One binary frame.
    Send(Vec<u8>),
    /// Nothing more is wanted of it.
    Close,
}

/// What a frontend tells of a socket.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum SocketNews {
    /// It can now send.
    Opened,
    /// One binary frame.
    Frame(Vec<u8>),
    /// For any reason, a failure to open included.
    Closed,
}

impl SocketNews {
    /// The same news for a recording: a `Welcome` without its token.
    pub(crate) fn without_secrets(&self) -> Self {
        let Self::Frame(bytes) = self else { return self.clone() };
        match ServerMessage::decode(&**bytes).map(|message| message.tell) {
            Ok(Some(Tell::Welcome(welcome))) => {
                let tell = Some(Tell::Welcome(Welcome { token: String::new(), ..welcome }));
                Self::Frame(ServerMessage { tell }.encode_to_vec())
            }
            _ => self.clone(),
        }
    }
}

/// How the link is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LinkStatus {
    /// Nothing needs the server.
    Idle,
    /// The first try is under way.
    Connecting,
    /// The server has welcomed it.
    Up,
    /// It has failed since it was last welcomed.
    Retrying,
    /// The server speaks another version, and trying again would not help.
    Outdated,
}

/// What a socket's news means.
#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    /// The handshake is done, with this `Welcome`.
    Up(Tell),
    /// Any other message from the server.
    Tell(Tell),
    /// With the server's reason, if it gave one.
    Down(Option<Code>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Idle,
    Dialing { give_up_at: u64 },
    Greeting { since: u64 },
    Quiet { ping_at: u64 },
    Pinged { give_up_at: u64 },
    Resting { until: u64 },
    Outdated,
}

/// One conversation with a server across sockets: the handshake, pings, backoff and the clock's offset.
#[derive(Clone, Debug)]
pub struct Link {
    phase: Phase,
    socket: RequestId,
    failures: usize,
    chance: u64,
    /// What to add to our time to get the server's, and the round trip that measured it.
    clock: (i64, u64),
    orders: VecDeque<(RequestId, SocketOrder)>,
}

impl Link {
    /// `seed` spreads out the retries of clients that all lost the same server.
    pub fn new(seed: u64) -> Self {
        Self {
            phase: Phase::Idle,
            socket: RequestId(0),
            failures: 0,
            chance: seed,
            clock: (0, 0),
            orders: VecDeque::new(),
        }
    }

    /// How it is now.
    pub fn status(&self) -> LinkStatus {
        match self.phase {
            Phase::Idle => LinkStatus::Idle,
            Phase::Outdated => LinkStatus::Outdated,
            Phase::Quiet { .. } | Phase::Pinged { .. } => LinkStatus::Up,
            _ if self.failures == 0 => LinkStatus::Connecting,
            _ => LinkStatus::Retrying,
        }
    }

    /// Whether the server has welcomed it.
    pub fn is_up(&self) -> bool {
        self.status() == LinkStatus::Up
    }

    /// The oldest order that the frontend has yet to carry out.
    pub fn next_order(&mut self) -> Option<(RequestId, SocketOrder)> {
        self.orders.pop_front()
    }

    /// When it next has something to do.
    pub fn deadline(&self) -> Option<u64> {
        match self.phase {
            Phase::Idle | Phase::Outdated => None,
            Phase::Greeting { since } => Some(since.saturating_add(HANDSHAKE_PATIENCE_MS)),
            Phase::Dialing { give_up_at: at } | Phase::Pinged { give_up_at: at } => Some(at),
            Phase::Quiet { ping_at: at } | Phase::Resting { until: at } => Some(at),
        }
    }

    /// The server's Unix milliseconds at our time `now`.
    pub fn server_time(&self, now: u64) -> u64 {
        now.saturating_add_signed(self.clock.0)
    }

    /// It dials while something needs the server, and hangs up when nothing does.
    pub fn set_wanted(&mut self, wanted: bool, now: u64) {
        match (self.phase, wanted) {
            (Phase::Idle, true) => self.dial(now),
            (Phase::Idle | Phase::Outdated, false) | (_, true) => {}
            (_, false) => self.hang_up(Phase::Idle),
        }
    }

    /// The player is back. A socket may have died unnoticed, and the network may be better.
    pub fn check(&mut self, now: u64) {
        match self.phase {
            Phase::Quiet { .. } => self.ping(now),
            Phase::Resting { .. } => self.dial(now),
            _ => {}
        }
    }

    /// Call it at or after [`Self::deadline`].
    pub fn wake(&mut self, now: u64) -> Option<Heard> {
        match self.phase {
            _ if self.deadline().is_none_or(|due| now < due) => {}
            Phase::Quiet { .. } => self.ping(now),
            Phase::Resting { .. } => self.dial(now),
            _ => return Some(self.fail(now, None)),
        }
        None
    }

    /// Nothing goes out ahead of the handshake.
    pub fn send(&mut self, id: u32, ask: Ask) {
        if self.is_up() {
            self.write(id, ask);
        }
    }

    /// Takes a socket's news. `greet` is called when that socket has opened.
    pub fn hear(
        &mut self,
        now: u64,
        socket: RequestId,
        news: SocketNews,
        greet: impl FnOnce() -> Hello,
    ) -> Option<Heard> {
        match (news, self.phase) {
            _ if socket != self.socket || !self.has_socket() => None,
            (SocketNews::Opened, Phase::Dialing { .. }) => {
                self.write(0, Ask::Hello(greet()));
                self.write(0, Ask::Ping(now));
                self.phase = Phase::Greeting { since: now };
                None
            }
            (SocketNews::Opened, _) | (SocketNews::Frame(_), Phase::Dialing { .. }) => None,
            (SocketNews::Closed, _) => Some(self.fail(now, None)),
            (SocketNews::Frame(bytes), _) => match ServerMessage::decode(&*bytes) {
                Ok(message) => self.take(now, message.tell?),
                Err(_) => Some(self.fail(now, None)),
            },
        }
    }

    fn take(&mut self, now: u64, tell: Tell) -> Option<Heard> {
        let quiet = Phase::Quiet { ping_at: now.saturating_add(PING_EVERY_MS) };
        match (&tell, self.phase) {
            (Tell::Answer(answer), _) if answer.error == Some(Code::VersionMismatch as i32) => {
                self.hang_up(Phase::Outdated);
                Some(Heard::Down(Some(Code::VersionMismatch)))
            }
            (Tell::Welcome(welcome), Phase::Greeting { since }) => {
                (self.phase, self.failures) = (quiet, 0);
                self.clock = measure(since, welcome.server_ms, now);
                Some(Heard::Up(tell))
            }
            (Tell::Answer(answer), Phase::Greeting { .. }) => Some(self.fail(now, Some(answer.error()))),
            (_, Phase::Greeting { .. }) => None,
            (Tell::Pong(pong), _) => {
                let (offset, round_trip) = measure(pong.client_ms, pong.server_ms, now);
                // The quickest trip is the surest, until a clock jumps: ours stands still while a phone sleeps.
                if round_trip <= self.clock.1 || offset.abs_diff(self.clock.0) > round_trip {
                    self.clock = (offset, round_trip);
                }
                self.phase = quiet;
                Some(Heard::Tell(tell))
            }
            _ => Some(Heard::Tell(tell)),
        }
    }

    fn has_socket(&self) -> bool {
        !matches!(self.phase, Phase::Idle | Phase::Resting { .. } | Phase::Outdated)
    }

    fn write(&mut self, id: u32, ask: Ask) {
        self.orders.push_back((self.socket, SocketOrder::Send(ClientMessage { id, ask: Some(ask) }.encode_to_vec())));
    }

    fn ping(&mut self, now: u64) {
        self.write(0, Ask::Ping(now));
        self.phase = Phase::Pinged { give_up_at: now.saturating_add(PONG_PATIENCE_MS) };
    }

    fn dial(&mut self, now: u64) {
        self.socket = RequestId(self.socket.0.wrapping_add(1));
        self.orders.push_back((self.socket, SocketOrder::Open));
        self.phase = Phase::Dialing { give_up_at: now.saturating_add(HANDSHAKE_PATIENCE_MS) };
    }

    fn hang_up(&mut self, next: Phase) {
        if self.has_socket() {
            self.orders.push_back((self.socket, SocketOrder::Close));
        }
        self.phase = next;
    }

    fn fail(&mut self, now: u64, reason: Option<Code>) -> Heard {
        let longest = BACKOFF_MS[self.failures.min(BACKOFF_MS.len() - 1)];
        // Knuth's 64-bit linear congruential generator, whose high bits are the good ones.
        self.chance = self.chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.failures += 1;
        self.hang_up(Phase::Resting { until: now.saturating_add(longest - (self.chance >> 33) % (longest / 2 + 1)) });
        Heard::Down(reason)
    }
}

/// The server read its clock about halfway through the round trip.
fn measure(sent: u64, server_ms: u64, arrived: u64) -> (i64, u64) {
    let round_trip = arrived.saturating_sub(sent);
    (server_ms.wrapping_add(round_trip / 2).wrapping_sub(arrived) as i64, round_trip)
}
