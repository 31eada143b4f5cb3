//! A socket's life: its greeting, its rate, and the order of its requests.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use prost::Message;
use shell_core::wire::{self, Answer, Ask, ClientMessage, Code, Hello, Pong, Tell, Welcome};

use super::allowance::Allowance;
use super::{Due, Hall};
use crate::batch::{Frame, Note, SocketId, Write};
use crate::errand::{Errand, Found, Query};
use crate::limits::{BACKLOG_BYTES, Bucket, DAY_MS, FLOOD_FRAMES, FRAMES, HELLO_MS, SOCKETS_PER_NETWORK};
use crate::names;
use crate::network::Network;
use crate::record::{Person, ProfileId, RoomId};
use crate::room::Refusal;
use crate::store::Profile;

pub(super) struct Client {
    /// None until it is welcomed. A guest has an empty name.
    pub person: Option<Person>,
    pub room: Option<RoomId>,
    pub browsing: Option<&'static str>,
    pub network: Option<Network>,
    greeting_by_ms: u64,
    frames: Bucket,
    flood: u32,
    waiting: Option<Box<Waiting>>,
}

/// A request that is out on an errand, and those that came after it.
#[derive(Default)]
struct Waiting {
    id: u32,
    /// From the `Hello` whose token is being looked up.
    nickname: String,
    backlog: VecDeque<ClientMessage>,
}

/// A request that was not refused.
pub(super) enum Handled {
    Now,
    /// [`Hall::finish`] answers it.
    Later,
}

impl Hall {
    pub(super) fn open_socket(&mut self, socket: SocketId, network: Option<Network>) {
        let greeting_by_ms = self.out.now + HELLO_MS;
        let frames = Bucket::default();
        let client = Client {
            person: None,
            room: None,
            browsing: None,
            network,
            greeting_by_ms,
            frames,
            flood: 0,
            waiting: None,
        };
        self.clients.insert(socket, client);
        self.deadlines.insert((greeting_by_ms, Due::Hello(socket)));
        let crowd = network.map_or(0, |network| *self.crowds.entry(network).and_modify(|it| *it += 1).or_insert(1));
        if self.clients.len() > self.settings.limits.sockets || crowd > SOCKETS_PER_NETWORK {
            self.hang_up(socket, 0, Code::ServerFull);
        }
    }

    pub(super) fn forget_socket(&mut self, socket: SocketId) {
        self.step_away(socket);
        self.stop_browsing(socket);
        let Some(client) = self.clients.remove(&socket) else { return };
        self.deadlines.remove(&(client.greeting_by_ms, Due::Hello(socket)));
        if let Some(Entry::Occupied(mut crowd)) = client.network.map(|network| self.crowds.entry(network)) {
            *crowd.get_mut() -= 1;
            if *crowd.get() == 0 {
                crowd.remove();
            }
        }
    }

    pub(super) fn hang_up(&mut self, socket: SocketId, id: u32, why: Code) {
        if self.clients.contains_key(&socket) {
            self.answer(socket, id, Err(why.into()));
            self.out.batch.frames.push((socket, Frame::Close));
            self.forget_socket(socket);
        }
    }

    pub(super) fn read(&mut self, socket: SocketId, frame: &[u8]) {
        let message = ClientMessage::decode(frame).unwrap_or_default();
        let is_score = matches!(message.ask, Some(Ask::Score(_)));
        if frame.len() > if is_score { wire::MAX_SCORE_FRAME_BYTES } else { wire::MAX_FRAME_BYTES } {
            return self.hang_up(socket, message.id, Code::TooLarge);
        }
        if self.admit_frame(socket, message.id) {
            self.serve(socket, message);
        }
    }

    /// False, and the socket is told, if it sends too fast.
    pub(super) fn admit_frame(&mut self, socket: SocketId, id: u32) -> bool {
        let Some(client) = self.clients.get_mut(&socket) else { return false };
        let backlog = client.waiting.iter().flat_map(|waiting| &waiting.backlog);
        let has_space = backlog.map(|it| it.encoded_len() + size_of_val(it)).sum::<usize>() < BACKLOG_BYTES;
        if has_space && client.frames.take(FRAMES, self.out.now) {
            client.flood = client.flood.saturating_sub(1);
            return true;
        }
        if client.flood < FLOOD_FRAMES {
            client.flood += 1;
            self.answer(socket, id, Err(Code::TooFast.into()));
        } else {
            self.hang_up(socket, id, Code::TooFast);
        }
        false
    }

    fn serve(&mut self, socket: SocketId, message: ClientMessage) {
        let Some(client) = self.clients.get_mut(&socket) else { return };
        let profile = client.person.as_ref().map(|person| person.profile);
        // A clock probe that waited would be a wrong one.
        let is_urgent = profile.is_some() && matches!(message.ask, Some(Ask::Ping(_)));
        if let Some(waiting) = client.waiting.as_mut().filter(|_| !is_urgent) {
            return waiting.backlog.push_back(message);
        }
        let id = message.id;
        let handled = match (message.ask, profile) {
            (None, _) => Err(Code::Malformed.into()),
            (Some(Ask::Hello(greeting)), None) => return self.greet(socket, id, &greeting),
            (Some(_), None) => Err(Code::HelloFirst.into()),
            (Some(ask), Some(profile)) => self.ask(socket, profile, ask),
        };
        match handled {
            Ok(Handled::Now) => self.answer(socket, id, Ok(())),
            Ok(Handled::Later) => self.wait(socket, Waiting { id, ..Waiting::default() }),
            Err(Refusal { code: code @ (Code::Malformed | Code::HelloFirst), .. }) => self.hang_up(socket, id, code),
            Err(refusal) => self.answer(socket, id, Err(refusal)),
        }
    }

    fn wait(&mut self, socket: SocketId, waiting: Waiting) {
        self.clients.entry(socket).and_modify(|client| client.waiting = Some(Box::new(waiting)));
    }

    fn answer(&mut self, socket: SocketId, id: u32, result: Result<(), Refusal>) {
        match result {
            Ok(()) if id == 0 => {}
            Ok(()) => self.out.tell(socket, Tell::Answer(Answer { id, error: None, refusal: Vec::new() })),
            Err(Refusal { code, reason }) => {
                self.out.batch.notes.push(Note::Refused(code));
                self.out.tell(socket, Tell::Answer(Answer { id, error: Some(code.into()), refusal: reason }));
            }
        }
    }

    /// Answers the request that the socket was waiting for, and goes on with those behind it.
    pub(super) fn finish(&mut self, socket: SocketId, result: Result<(), Code>) {
        let Some(waiting) = self.clients.get_mut(&socket).and_then(|client| client.waiting.take()) else { return };
        self.answer(socket, waiting.id, result.map_err(Refusal::from));
        waiting.backlog.into_iter().for_each(|message| self.serve(socket, message));
    }

    pub(super) fn served(&mut self, socket: SocketId, found: Result<Found, Code>) {
        let Some(client) = self.clients.get(&socket) else { return };
        let Some(waiting) = &client.waiting else { return };
        match (found, client.person.as_ref().map(|person| person.profile)) {
            (Ok(Found::Profile(known)), _) => {
                let id = waiting.id;
                if let Err(why) = self.welcome(socket, known, waiting.nickname.clone()) {
                    return self.hang_up(socket, id, why);
                }
            }
            (Ok(Found::Frame(frame)), _) => self.out.batch.frames.push((socket, frame)),
            (Ok(Found::TrueScore { game, seed, value }), Some(profile)) => {
                self.out.write(Write::Score { game, profile, seed, value, day: self.today(), now: self.out.now });
            }
            (Err(code), Some(_)) => return self.finish(socket, Err(code)),
            (_, None) => return self.hang_up(socket, waiting.id, Code::ServerError),
        }
        self.finish(socket, Ok(()));
    }

    fn greet(&mut self, socket: SocketId, id: u32, greeting: &Hello) {
        if greeting.version != wire::VERSION {
            return self.hang_up(socket, id, Code::VersionMismatch);
        }
        if let Some(client) = self.clients.get(&socket) {
            self.deadlines.remove(&(client.greeting_by_ms, Due::Hello(socket)));
        }
        let nickname = names::accepted(&greeting.nickname);
        if greeting.token.is_empty() {
            match self.welcome(socket, None, nickname) {
                Ok(()) => self.answer(socket, id, Ok(())),
                Err(why) => self.hang_up(socket, id, why),
            }
        } else {
            self.out.batch.errands.push(Errand::Serve(socket, Query::Profile(names::hashed(&greeting.token))));
            self.wait(socket, Waiting { id, nickname, backlog: VecDeque::new() });
        }
    }

    fn welcome(&mut self, socket: SocketId, known: Option<Profile>, name: String) -> Result<(), Code> {
        let now = self.out.now;
        let (profile, token) = if let Some(known) = known {
            // A wave of reconnections should not be a wave of writes.
            if (known.name != name && !name.is_empty()) || known.seen_ms as u64 + DAY_MS < now {
                self.out.write(Write::Seen { id: known.id, name: name.clone(), now });
            }
            (known.id, String::new())
        } else {
            if let Some(network) = self.network_of(socket) {
                self.spend(Allowance::NewProfiles(network))?;
            }
            self.last_profile += 1;
            let (id, token) = (self.last_profile, names::token((self.out.entropy)(), (self.out.entropy)()));
            self.out.write(Write::NewProfile { id, token: names::hashed(&token), name: name.clone(), now });
            (id, token)
        };
        self.introduce(socket, Person { profile, name }, token);
        Ok(())
    }

    pub(super) fn rename(&mut self, socket: SocketId, profile: ProfileId, typed: &str) {
        let name = names::accepted(typed);
        if name.is_empty() {
            self.stop_browsing(socket);
            if self.room_of(socket).is_some_and(|room| !room.is_solo()) {
                self.step_away(socket);
                self.out.tell(socket, Tell::Ejected(Code::NicknameNeeded.into()));
            }
        }
        self.out.write(Write::Seen { id: profile, name: name.clone(), now: self.out.now });
        self.introduce(socket, Person { profile, name }, String::new());
    }

    fn introduce(&mut self, socket: SocketId, person: Person, token: String) {
        let (nickname, public_url) = (person.name.clone(), self.settings.public_url.clone());
        self.out.tell(socket, Tell::Welcome(Welcome { token, nickname, server_ms: self.out.now, public_url }));
        self.clients.entry(socket).and_modify(|client| client.person = Some(person));
    }

    pub(super) fn pong(&mut self, socket: SocketId, client_ms: u64) {
        self.out.tell(socket, Tell::Pong(Pong { client_ms, server_ms: self.out.now }));
    }

    /// Whoever is behind a socket, guest or not.
    pub(super) fn person(&self, socket: SocketId) -> Result<Person, Code> {
        self.clients.get(&socket).and_then(|client| client.person.clone()).ok_or(Code::HelloFirst)
    }

    pub(super) fn named(&self, socket: SocketId) -> Result<Person, Code> {
        Some(self.person(socket)?).filter(|person| !person.name.is_empty()).ok_or(Code::NicknameNeeded)
    }
}
