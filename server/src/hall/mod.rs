//! All the rooms and their clients, with no I/O, clock or entropy of its own.

mod allowance;
mod asks;
mod clients;
mod lobby;
mod rooms;
mod solo;

use std::collections::{BTreeSet, HashMap};

use shell_core::wire::{self, Code, Position};

use self::allowance::Allowance;
use self::clients::Client;
use self::lobby::Lobby;
use self::rooms::Open;
use self::solo::SoloRoom;
use crate::batch::{Batch, Entropy, Note, Outside, SocketId, Write};
use crate::errand::Done;
use crate::limits::{Bucket, DAY_MS, JOURNAL_MOVES, Limits, SWEEP_EVERY_MS};
use crate::network::Network;
use crate::record::{ProfileId, RoomId};
use crate::room::Room;
use crate::rules::Rulebooks;
use crate::store::Saved;

/// What an operator decides.
#[derive(Clone, Debug)]
pub struct Settings {
    /// For [`Welcome`](wire::Welcome).
    pub public_url: String,
    /// Where the leaderboards' days begin, in minutes east of Greenwich.
    pub utc_offset_minutes: i32,
    /// How much this machine takes on.
    pub limits: Limits,
}

impl Default for Settings {
    fn default() -> Self {
        Self { public_url: String::new(), utc_offset_minutes: 7 * 60, limits: Limits::default() }
    }
}

/// All that can happen to a hall.
pub enum Input {
    /// With no network it is from this machine or a private one.
    Opened(SocketId, Option<Network>),
    /// One binary frame.
    Frame(SocketId, Vec<u8>),
    /// A WebSocket ping or pong, which only counts against the socket's rate.
    Control(SocketId),
    /// The socket sent something that was not even a frame to read.
    Unreadable(SocketId, Code),
    /// The socket is gone, from either end.
    Closed(SocketId),
    /// An errand has come back.
    Done(Done),
    /// The time has come to [`Hall::deadline`].
    Tick,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Room(RoomId),
    Hello(SocketId),
    Lobby(&'static str),
    /// Its bucket may be full again, and then need not be kept.
    Allowance(Allowance),
    Sweep,
}

/// The server's whole mind: [`handle`](Self::handle) each input, then carry out [`take_batch`](Self::take_batch).
pub struct Hall {
    rules: Rulebooks,
    settings: Settings,
    out: Outside,
    deadlines: BTreeSet<(u64, Due)>,
    clients: HashMap<SocketId, Client>,
    /// How many sockets each network has.
    crowds: HashMap<Network, usize>,
    allowances: HashMap<Allowance, Bucket>,
    rooms: HashMap<RoomId, Box<Open>>,
    codes: HashMap<String, RoomId>,
    /// Where each profile has a seat, solo rooms aside.
    seats: HashMap<ProfileId, Vec<RoomId>>,
    solos: HashMap<(ProfileId, &'static str), SoloRoom>,
    lobbies: HashMap<&'static str, Lobby>,
    last_profile: ProfileId,
    last_room: RoomId,
}

impl Hall {
    /// Goes on from what a store had committed. Times are Unix milliseconds.
    pub fn new(rules: Rulebooks, settings: Settings, saved: Saved, entropy: Entropy, now: u64) -> Self {
        let mut hall = Self {
            rules,
            settings,
            out: Outside { now, entropy, batch: Batch::default(), departed: Vec::new(), journal_moves: 0 },
            deadlines: [(now, Due::Sweep)].into(),
            clients: HashMap::new(),
            crowds: HashMap::new(),
            allowances: HashMap::new(),
            rooms: HashMap::new(),
            codes: HashMap::new(),
            seats: HashMap::new(),
            solos: HashMap::new(),
            lobbies: HashMap::new(),
            last_profile: saved.last_profile,
            last_room: saved.last_room,
        };
        for (id, record, journal) in saved.rooms {
            match record.and_then(|record| Some((hall.rules.with_rooms(&record.game).ok()?, record))) {
                Some((rules, record)) => {
                    let room = Room::restore(record, journal, rules, &mut hall.out);
                    hall.install(room);
                    hall.settle(id);
                }
                None => {
                    hall.out.write(Write::CloseRoom(id));
                    hall.out.batch.notes.push(Note::Closed { room: id, why: Code::RulesUnavailable });
                }
            }
        }
        hall.out.write(Write::ClearJournal);
        hall
    }

    /// Whatever was due by `now` happens first.
    pub fn handle(&mut self, now: u64, input: Input) {
        self.out.now = self.out.now.max(now);
        while self.deadline().is_some_and(|at| at <= self.out.now)
            && let Some((_, due)) = self.deadlines.pop_first()
        {
            self.ring(due);
        }
        match input {
            Input::Opened(socket, network) => self.open_socket(socket, network),
            Input::Frame(socket, frame) => self.read(socket, &frame),
            Input::Control(socket) => drop(self.admit_frame(socket, 0)),
            Input::Unreadable(socket, why) => self.hang_up(socket, 0, why),
            Input::Closed(socket) => self.forget_socket(socket),
            Input::Done(Done::Thought(ticket, action)) => {
                self.visit(ticket.room, |room, out| room.take_thought(ticket, action, out));
            }
            Input::Done(Done::Served(socket, found)) => self.served(socket, found),
            Input::Done(Done::SoloLoaded(owner, game, record)) => self.solo_loaded(owner, game, record),
            Input::Tick => {}
        }
        if self.out.journal_moves >= JOURNAL_MOVES {
            self.rooms.values_mut().for_each(|open| open.room.save(&mut self.out));
            self.out.write(Write::ClearJournal);
            self.out.journal_moves = 0;
        }
    }

    fn ring(&mut self, due: Due) {
        match due {
            Due::Room(id) => self.ring_room(id),
            Due::Hello(socket) => self.hang_up(socket, 0, Code::HelloFirst),
            Due::Lobby(game) => self.refresh_lobby(game),
            Due::Allowance(allowance) => self.expire_allowance(allowance),
            Due::Sweep => {
                self.out.write(Write::Sweep { day: self.today(), now: self.out.now });
                self.deadlines.insert((self.out.now + SWEEP_EVERY_MS, Due::Sweep));
            }
        }
    }

    /// When it next wants an [`Input::Tick`].
    pub fn deadline(&self) -> Option<u64> {
        self.deadlines.first().map(|&(at, _)| at)
    }

    /// What has piled up since the last [`take_batch`](Self::take_batch).
    pub fn batch(&self) -> &Batch {
        &self.out.batch
    }

    /// Hands over what has piled up, and starts an empty batch.
    pub fn take_batch(&mut self) -> Batch {
        std::mem::take(&mut self.out.batch)
    }

    /// Open ones, whether or not they have said hello.
    pub fn socket_count(&self) -> usize {
        self.clients.len()
    }

    /// Those in memory: every open table, and the solo rooms that have a socket in them.
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    /// What a socket that is in a room should be showing once it has every frame so far.
    pub fn seen_by(&self, socket: SocketId) -> Option<(wire::Room, Option<Position>)> {
        let client = self.clients.get(&socket)?;
        let (room, profile) = (&self.rooms.get(&client.room?)?.room, client.person.as_ref()?.profile);
        Some((room.shown_to(profile), room.position_for(profile).ok()?))
    }

    /// Days since 1970, by the leaderboards' clock.
    fn today(&self) -> i64 {
        (self.out.now as i64 + i64::from(self.settings.utc_offset_minutes) * 60_000).div_euclid(DAY_MS as i64)
    }
}
