//! Opening, finding, entering and closing rooms.

use shell_core::wire::{self, CODE_DIGITS, Code, Create, Join, Purpose, RoomCard, Tell};

use super::allowance::Allowance;
use super::lobby::Listing;
use super::{Due, Hall};
use crate::batch::{Note, Outside, SocketId};
use crate::limits::{ROOMS_PER_HOST, SEATS_PER_PROFILE};
use crate::record::{Person, ProfileId, RoomId};
use crate::room::Room;

/// A room, and what the hall's indexes hold of it.
pub(super) struct Open {
    pub room: Room,
    deadline: Option<u64>,
    pub listing: Option<Listing>,
}

impl Hall {
    /// The caller settles it.
    pub(super) fn install(&mut self, room: Room) {
        if !room.is_solo() {
            self.codes.insert(room.record.code.clone(), room.record.id);
        }
        self.rooms.insert(room.record.id, Box::new(Open { room, deadline: None, listing: None }));
    }

    /// One event in one room. None if there is no such room.
    pub(super) fn visit<T>(&mut self, id: RoomId, event: impl FnOnce(&mut Room, &mut Outside) -> T) -> Option<T> {
        let result = event(&mut self.rooms.get_mut(&id)?.room, &mut self.out);
        self.settle(id);
        Some(result)
    }

    pub(super) fn ring_room(&mut self, id: RoomId) {
        self.rooms.entry(id).and_modify(|open| open.deadline = None);
        self.visit(id, Room::ring);
    }

    pub(super) fn settle(&mut self, id: RoomId) {
        let Some(open) = self.rooms.get_mut(&id) else { return };
        let is_different = open.room.settle(&mut self.out);
        for socket in self.out.departed.drain(..) {
            self.clients.entry(socket).and_modify(|client| client.room = None);
        }
        let is_solo = open.room.is_solo();
        let stays = open.room.closing.is_none() && (!is_solo || open.room.has_player_here());
        let deadline = open.room.deadline().filter(|_| stays);
        if open.deadline != deadline {
            if let Some(old) = std::mem::replace(&mut open.deadline, deadline) {
                self.deadlines.remove(&(old, Due::Room(id)));
            }
            self.deadlines.extend(deadline.map(|at| (at, Due::Room(id))));
        }
        if !is_solo && (is_different || !stays) {
            self.relist(id);
        }
        if !stays && let Some(mut open) = self.rooms.remove(&id) {
            match open.room.closing {
                Some(why) => self.out.batch.notes.push(Note::Closed { room: id, why }),
                None => open.room.save(&mut self.out),
            }
            match is_solo {
                true => drop(self.solos.remove(&(open.room.record.host, open.room.rules.manifest.id))),
                false => drop(self.codes.remove(&open.room.record.code)),
            }
        }
    }

    pub(super) fn room_of(&self, socket: SocketId) -> Option<&Room> {
        Some(&self.rooms.get(&self.clients.get(&socket)?.room?)?.room)
    }

    pub(super) fn has_newer_socket(&self, id: RoomId, profile: ProfileId, than: SocketId) -> bool {
        self.rooms.get(&id).is_some_and(|open| open.room.socket_of(profile) > Some(than))
    }

    /// Those where it has a seat, newest first.
    pub(super) fn rooms_of(&self, profile: ProfileId) -> impl Iterator<Item = &Room> {
        self.seats.get(&profile).into_iter().flatten().rev().filter_map(|id| Some(&self.rooms.get(id)?.room))
    }

    pub(super) fn step_away(&mut self, socket: SocketId) {
        if let Some(id) = self.clients.get_mut(&socket).and_then(|client| client.room.take()) {
            self.visit(id, |room, out| room.step_away(socket, out.now));
        }
    }

    /// Moves the socket into the room, unless `admit` refuses it.
    pub(super) fn enter(
        &mut self,
        socket: SocketId,
        id: RoomId,
        admit: impl FnOnce(&mut Room, &mut Outside) -> Result<(), Code>,
    ) -> Result<(), Code> {
        let profile = self.person(socket)?.profile;
        let admitted = admit(&mut self.rooms.get_mut(&id).ok_or(Code::RoomNotFound)?.room, &mut self.out);
        if admitted.is_ok() {
            if self.room_of(socket).is_some_and(|room| room.record.id != id) {
                self.step_away(socket);
            }
            self.clients.entry(socket).and_modify(|client| client.room = Some(id));
            self.rooms.entry(id).and_modify(|open| open.room.enter(profile, socket, &mut self.out));
        }
        self.settle(id);
        admitted
    }

    pub(super) fn create(&mut self, socket: SocketId, Create { game, options }: Create) -> Result<(), Code> {
        let host = self.named(socket)?;
        let rules = self.rules.with_rooms(&game)?;
        let options = rules.complete(options)?;
        if self.rooms_of(host.profile).filter(|room| room.record.host == host.profile).count() >= ROOMS_PER_HOST {
            return Err(Code::TooManyRooms);
        }
        self.check_seat_count(host.profile)?;
        // With at least half of the codes free, a free one is soon drawn.
        let all_codes = 10_u64.pow(CODE_DIGITS as u32);
        if self.codes.len() >= self.settings.limits.rooms.min(all_codes as usize / 2) {
            return Err(Code::ServerFull);
        }
        self.spend(Allowance::NewRooms(host.profile))?;
        let mut drawn = std::iter::repeat_with(|| format!("{:0CODE_DIGITS$}", (self.out.entropy)() % all_codes));
        let code = drawn.find(|code| !self.codes.contains_key(code)).ok_or(Code::ServerFull)?;
        self.last_room += 1;
        self.out.batch.notes.push(Note::Opened { room: self.last_room, game: rules.manifest.id });
        self.install(Room::new(self.last_room, code, rules, options, host, self.out.now));
        self.enter(socket, self.last_room, |_, _| Ok(()))
    }

    fn check_seat_count(&self, profile: ProfileId) -> Result<(), Code> {
        if self.rooms_of(profile).count() < SEATS_PER_PROFILE { Ok(()) } else { Err(Code::TooManyRooms) }
    }

    fn coded(&self, typed: &str) -> Option<&Room> {
        Some(&self.rooms.get(self.codes.get(&wire::room_code(typed)?)?)?.room)
    }

    /// The room, and whether the profile has a seat in it. Any other look-up is counted, against guessing.
    fn find(&mut self, socket: SocketId, profile: ProfileId, typed: &str) -> Result<Option<(RoomId, bool)>, Code> {
        let found = self.coded(typed).map(|room| (room.record.id, room.seat_of(profile).is_some()));
        if matches!(found, Some((_, true))) {
            return Ok(found);
        }
        self.spend(Allowance::LookUps(profile))?;
        match self.network_of(socket).map(Allowance::WrongCodes) {
            Some(guesses) if found.is_none() => self.spend(guesses)?,
            // Or a right guess would stand out from the wrong ones.
            Some(guesses) if self.is_spent(guesses) => return Err(Code::TooFast),
            _ => {}
        }
        Ok(found)
    }

    pub(super) fn preview(&mut self, socket: SocketId, profile: ProfileId, typed: &str) -> Result<(), Code> {
        let (id, is_yours) = self.find(socket, profile, typed)?.ok_or(Code::RoomNotFound)?;
        let card = self.rooms.get(&id).ok_or(Code::RoomNotFound)?.room.card();
        self.out.tell(socket, Tell::Preview(RoomCard { is_yours, ..card }));
        Ok(())
    }

    pub(super) fn join(&mut self, socket: SocketId, join: &Join) -> Result<(), Code> {
        let purpose = Purpose::try_from(join.purpose).map_err(|_| Code::Malformed)?;
        let person = self.named(socket)?;
        match (self.find(socket, person.profile, &join.code)?, purpose) {
            (None, Purpose::Resume) => Err(Code::RoomClosed),
            (None, _) => Err(Code::RoomNotFound),
            // It was held up on a socket that its client has given up, and must not put the next one out.
            (Some((id, true)), Purpose::Resume) if self.has_newer_socket(id, person.profile, socket) => {
                Err(Code::OpenedElsewhere)
            }
            (Some((id, true)), _) => self.enter(socket, id, |_, _| Ok(())),
            (Some(_), Purpose::Resume) => Err(Code::NotSeated),
            (Some((id, _)), Purpose::Watch) => self.enter(socket, id, |room, _| room.admit_watcher(person.profile)),
            (Some((id, _)), Purpose::Sit) => self.sit(socket, person, id, &join.invitation),
        }
    }

    pub(super) fn sit(&mut self, socket: SocketId, person: Person, id: RoomId, invitation: &str) -> Result<(), Code> {
        self.check_seat_count(person.profile)?;
        self.enter(socket, id, |room, out| room.sit(person, invitation, out.now))
    }

    /// Done even where there was no seat, so it can be sent again, and tells nothing of other people's codes.
    pub(super) fn leave(&mut self, socket: SocketId, typed: &str) -> Result<(), Code> {
        let profile = self.named(socket)?.profile;
        let watched = self.room_of(socket).map(|room| room.record.id);
        let room = self.coded(typed).filter(|room| room.seat_of(profile).is_some() || Some(room.record.id) == watched);
        if let Some(id) = room.map(|room| room.record.id) {
            self.visit(id, |room, out| room.leave(profile, socket, out));
        }
        Ok(())
    }
}
