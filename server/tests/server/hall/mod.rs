//! The hall and its store, on made-up time.

mod codes;
mod hands;
mod limits;
mod lobby;
mod profiles;
mod records;
mod restarts;
mod seats;
mod secrets;
mod solo;
mod stored;

use std::ops::Index;

use shell_core::wire::{Act, Ask, ClientMessage, Code, Message, Presence, Purpose, RoomOptions, RoomState, Tell};
use tohe_server::batch::{Frame, SocketId, Write};
use tohe_server::errand::Errand;
use tohe_server::hall::{Hall, Input, Settings};
use tohe_server::limits::FRAMES;
use tohe_server::network::Network;
use tohe_server::store::Store;

use crate::asks::{START, create, hello, join};
use crate::heard::Heard;
use crate::race::{RACE, rulebooks};

/// Monday 4 January 2027, noon in Hà Nội.
pub const MONDAY_NOON: u64 = 1_799_038_800_000;

pub struct Floor {
    hall: Hall,
    store: Store,
    settings: Settings,
    now: u64,
    /// By socket.
    clients: Vec<Heard>,
    /// While there is a list, errands wait in it.
    held: Option<Vec<Errand>>,
    written: Vec<Write>,
}

impl Index<SocketId> for Floor {
    type Output = Heard;

    fn index(&self, socket: SocketId) -> &Heard {
        &self.clients[socket.0 as usize]
    }
}

fn open_hall(store: &Store, settings: &Settings, now: u64) -> Hall {
    let mut chance = fastrand::Rng::with_seed(now);
    Hall::new(rulebooks(), settings.clone(), store.saved().unwrap(), Box::new(move || chance.u64(..)), now)
}

fn far_away(last_byte: u8) -> Option<Network> {
    Network::of([203, 0, 113, last_byte].into(), std::iter::empty())
}

impl Floor {
    fn new() -> Self {
        Self::with(Store::in_memory().unwrap(), Settings::default(), MONDAY_NOON)
    }

    fn with(store: Store, settings: Settings, now: u64) -> Self {
        let hall = open_hall(&store, &settings, now);
        let mut floor = Self { hall, store, settings, now, clients: Vec::new(), held: None, written: Vec::new() };
        floor.feed(Input::Tick);
        floor
    }

    /// Whatever was not committed is lost.
    fn restart(&mut self) {
        self.hall = open_hall(&self.store, &self.settings, self.now);
        self.feed(Input::Tick);
    }

    fn feed(&mut self, input: Input) {
        self.hall.handle(self.now, input);
        let batch = self.hall.take_batch();
        self.store.commit(&batch.writes).unwrap();
        self.written.extend(batch.writes);
        for (socket, frame) in batch.frames {
            let client = &mut self.clients[socket.0 as usize];
            assert!(!client.is_closed, "a frame came after the last");
            match frame {
                Frame::Binary(bytes) => drop(client.take(&bytes)),
                Frame::Close => client.is_closed = true,
            }
        }
        match &mut self.held {
            Some(held) => held.extend(batch.errands),
            None => self.run(batch.errands),
        }
    }

    fn run(&mut self, errands: Vec<Errand>) {
        errands.into_iter().for_each(|errand| self.feed(Input::Done(errand.run(&self.store, self.now))));
    }

    fn release_errands(&mut self) {
        let held = self.held.take().unwrap();
        self.run(held);
    }

    fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while let Some(due) = self.hall.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            self.feed(Input::Tick);
        }
        self.now = until;
    }

    fn open_from(&mut self, network: Option<Network>) -> SocketId {
        let socket = SocketId(self.clients.len() as u64);
        self.clients.push(Heard::default());
        self.feed(Input::Opened(socket, network));
        socket
    }

    fn open(&mut self) -> SocketId {
        self.open_from(None)
    }

    fn close(&mut self, socket: SocketId) {
        self.feed(Input::Closed(socket));
    }

    fn greet(&mut self, token: &str, nickname: &str) -> SocketId {
        let socket = self.open();
        self.clients[socket.0 as usize].token = token.into();
        self.ask(socket, hello(token, nickname)).unwrap();
        socket
    }

    fn person(&mut self, nickname: &str) -> SocketId {
        self.greet("", nickname)
    }

    /// A new socket of the same profile.
    fn again(&mut self, old: SocketId) -> SocketId {
        self.greet(&self[old].token.clone(), &self[old].nickname.clone())
    }

    /// A new socket of the same profile, back in its seat.
    fn resume(&mut self, old: SocketId) -> SocketId {
        let socket = self.again(old);
        self.ask(socket, join(&self[old].room.code, Purpose::Resume)).unwrap();
        socket
    }

    fn send(&mut self, socket: SocketId, ask: Ask) -> u32 {
        let id = self.clients[socket.0 as usize].next_id();
        self.feed(Input::Frame(socket, ClientMessage { id, ask: Some(ask) }.encode_to_vec()));
        id
    }

    fn ask(&mut self, socket: SocketId, ask: Ask) -> Result<(), Code> {
        let id = self.send(socket, ask);
        self[socket].answer(id).expect("every request is answered")
    }

    /// Makes a request that brings one message before its answer.
    fn fetch(&mut self, socket: SocketId, ask: Ask) -> Result<Tell, Code> {
        self.ask(socket, ask).map(|()| self[socket].all.iter().nth_back(1).unwrap().clone())
    }

    /// A room of the race, whose host is the first.
    fn room<const N: usize>(&mut self, options: RoomOptions) -> [SocketId; N] {
        self.room_of(RACE, options)
    }

    fn room_of<const N: usize>(&mut self, game: &str, options: RoomOptions) -> [SocketId; N] {
        let people: [_; N] = std::array::from_fn(|seat| self.person(["An", "Bình", "Chi", "Dũng"][seat]));
        self.ask(people[0], create(game, options)).unwrap();
        for &guest in &people[1..] {
            self.join(guest, people[0], Purpose::Sit).unwrap();
        }
        people
    }

    fn started<const N: usize>(&mut self, options: RoomOptions) -> [SocketId; N] {
        let people = self.room(options);
        self.ask(people[0], START).unwrap();
        people
    }

    fn join(&mut self, socket: SocketId, host: SocketId, purpose: Purpose) -> Result<(), Code> {
        self.ask(socket, join(&self[host].room.code, purpose))
    }

    /// Someone new, and what they are told on trying to join.
    fn visitor(&mut self, host: SocketId, purpose: Purpose) -> (SocketId, Result<(), Code>) {
        let visitor = self.person("Khách");
        (visitor, self.join(visitor, host, purpose))
    }

    fn leave(&mut self, socket: SocketId) {
        self.ask(socket, Ask::Leave(self[socket].room.code.clone())).unwrap();
    }

    fn add(&mut self, socket: SocketId, amount: u8) -> Result<(), Code> {
        self.ask(socket, Ask::Act(Act { seq: self[socket].position.seq, action: vec![amount] }))
    }

    /// Everyone adds 3, so the fourth move wins. Bots take their time.
    fn play_out(&mut self, people: &[SocketId]) {
        while self[people[0]].room.state() == RoomState::Playing {
            if let Some(&mover) = people.iter().find(|&&it| self[it].position.turn == self[it].room.you) {
                self.add(mover, 3).unwrap();
            }
            self.wait(FRAMES.every_ms);
        }
    }

    fn ready(&mut self, socket: SocketId) {
        self.ask(socket, Ask::Next(self[socket].room.hand_number)).unwrap();
    }

    fn total(&self, socket: SocketId) -> u8 {
        self[socket].position.view[1]
    }

    fn presences(&self, socket: SocketId) -> Vec<Presence> {
        self[socket].room.seats.iter().map(|seat| seat.presence()).collect()
    }

    fn names(&self, socket: SocketId) -> Vec<&str> {
        self[socket].room.seats.iter().map(|seat| seat.name.as_str()).collect()
    }
}
