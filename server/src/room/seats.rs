//! Coming and going, and what the host may do.

use shell_core::wire::{Code, RoomOptions, RoomState, SetSeat};

use super::{Attendance, Member, Room};
use crate::batch::{Outside, SocketId};
use crate::limits::{INVITATION_MINUTES, WATCHERS_PER_ROOM};
use crate::names;
use crate::record::{Bot, Occupant, Person, ProfileId, Seat};

impl Room {
    pub fn seat_of(&self, profile: ProfileId) -> Option<usize> {
        self.record.seats.iter().position(|seat| seat.person().is_some_and(|person| person.profile == profile))
    }

    pub fn free_seat(&self) -> Option<usize> {
        let seats = &self.record.seats;
        let filler = || seats.iter().position(Seat::has_filler).filter(|_| self.state() != RoomState::Playing);
        seats.iter().position(|seat| seat.occupant.is_none()).or_else(filler)
    }

    pub fn sit(&mut self, person: Person, invitation: &str, now: u64) -> Result<(), Code> {
        let minute = now / 60_000;
        let mut recent = minute.saturating_sub(INVITATION_MINUTES)..=minute;
        if self.record.lock.is_some_and(|lock| !recent.any(|minute| names::invitation(lock, minute) == invitation)) {
            return Err(Code::RoomLocked);
        }
        let seat = self.free_seat().ok_or(Code::RoomFull)?;
        let seated = self.record.seats.iter().filter_map(Seat::person);
        let name = names::unlike(&person.name, &seated.map(|it| it.name.as_str()).collect::<Vec<_>>());
        self.members.push(Member::away(person.profile, now));
        self.reseat(seat, Seat::taken_by(Occupant::Person(Person { name, ..person })));
        Ok(())
    }

    pub fn admit_watcher(&self, profile: ProfileId) -> Result<(), Code> {
        let others = self.watchers.iter().filter(|&&(watcher, _)| watcher != profile).count();
        match self.record.options.watchers {
            false => Err(Code::SpectatorsOff),
            true if others >= WATCHERS_PER_ROOM => Err(Code::RoomFull),
            true => Ok(()),
        }
    }

    /// Into the profile's seat, or without one as a watcher.
    pub fn enter(&mut self, profile: ProfileId, socket: SocketId, out: &mut Outside) {
        self.eject_other(profile, socket, Code::OpenedElsewhere, out);
        self.watchers.retain(|&(watcher, _)| watcher != profile);
        match self.members.iter_mut().find(|member| member.profile == profile) {
            Some(member) => (member.attendance, self.active_ms) = (Attendance::Here(socket), out.now),
            None => self.watchers.push((profile, socket)),
        }
        (self.news.room, self.news.newcomer) = (true, Some(socket));
        if self.is_solo() {
            self.pause(true, out.now);
        }
    }

    pub fn step_away(&mut self, socket: SocketId, now: u64) {
        self.watchers.retain(|&(_, watcher)| watcher != socket);
        if let Some(member) = self.members.iter_mut().find(|member| member.socket() == Some(socket)) {
            (member.attendance, self.active_ms) = (Attendance::Away { since_ms: now }, now);
        }
        self.news.room = true;
        if self.is_solo() {
            self.pause(true, now);
        }
    }

    /// Gives up the profile's seat, or its place among the watchers.
    pub fn leave(&mut self, profile: ProfileId, asker: SocketId, out: &mut Outside) {
        self.eject_other(profile, asker, Code::NotSeated, out);
        if self.sockets().any(|(_, socket)| socket == asker) {
            self.step_away(asker, out.now);
            out.departed.push(asker);
        }
        if let Some(seat) = self.seat_of(profile) {
            self.reseat(seat, Seat::default());
        }
    }

    fn eject_other(&self, profile: ProfileId, asker: SocketId, why: Code, out: &mut Outside) {
        if let Some(other) = self.socket_of(profile).filter(|&socket| socket != asker) {
            out.eject(other, why);
        }
    }

    /// Whoever had the seat loses it, and with it their total and their part in the hand.
    pub(super) fn reseat(&mut self, seat: usize, new: Seat) {
        let old = std::mem::replace(&mut self.record.seats[seat], new);
        self.redirect_player(seat, None);
        if let Some(person) = old.person() {
            self.members.retain(|member| member.profile != person.profile);
            let heir = self.record.seats.iter().find_map(Seat::person).filter(|_| self.record.host == person.profile);
            self.record.host = heir.map_or(self.record.host, |heir| heir.profile);
        }
        self.edited();
    }

    fn redirect_player(&mut self, from: usize, to: Option<usize>) {
        let mut players = self.record.deal.iter_mut().flat_map(|deal| &mut deal.players);
        if let Some(player) = players.find(|player| player.seat == Some(from as u32)) {
            player.seat = to.map(|seat| seat as u32);
        }
    }

    fn check_host(&self, profile: ProfileId) -> Result<(), Code> {
        if profile == self.record.host && !self.is_solo() { Ok(()) } else { Err(Code::NotHost) }
    }

    pub(super) fn check_host_outside_hand(&self, profile: ProfileId) -> Result<(), Code> {
        self.check_host(profile)?;
        if self.state() == RoomState::Playing { Err(Code::HandInProgress) } else { Ok(()) }
    }

    pub fn lock(&mut self, profile: ProfileId, locked: bool, out: &mut Outside) -> Result<(), Code> {
        self.check_host(profile)?;
        self.record.lock = locked.then(|| self.record.lock.unwrap_or_else(&mut out.entropy));
        self.edited();
        Ok(())
    }

    pub fn set_seat(&mut self, profile: ProfileId, wanted: SetSeat, out: &mut Outside) -> Result<(), Code> {
        self.check_host_outside_hand(profile)?;
        let seat = self.record.seats.get_mut(wanted.seat as usize).ok_or(Code::OptionsInvalid)?;
        match (seat.person().map(|person| person.profile), wanted.bot) {
            (Some(sitter), bot) if bot || sitter == profile => return Err(Code::OptionsInvalid),
            (_, true) => {
                seat.occupant = Some(Occupant::Bot(Bot { is_filler: false }));
                self.edited();
            }
            (sitter, false) => {
                if let Some(socket) = sitter.and_then(|sitter| self.socket_of(sitter)) {
                    out.eject(socket, Code::Removed);
                }
                self.reseat(wanted.seat as usize, Seat::default());
            }
        }
        Ok(())
    }

    pub fn configure(&mut self, profile: ProfileId, options: RoomOptions, out: &mut Outside) -> Result<(), Code> {
        self.check_host_outside_hand(profile)?;
        self.adopt(self.rules.complete(options)?)?;
        if !self.record.options.watchers {
            self.watchers.drain(..).for_each(|(_, socket)| out.eject(socket, Code::SpectatorsOff));
        }
        Ok(())
    }

    /// People in seats that go move up, in place of bots if they have to.
    pub(super) fn adopt(&mut self, options: RoomOptions) -> Result<(), Code> {
        let count = *options.players(&self.rules.manifest).end();
        if self.members.len() > count {
            return Err(Code::OptionsInvalid);
        }
        for from in count..self.record.seats.len() {
            let (kept, is_person) = (&self.record.seats[..count], self.record.seats[from].person().is_some());
            let free = (0..count).filter(|&seat| is_person && kept[seat].person().is_none());
            let to = free.min_by_key(|&seat| (kept[seat].occupant.is_some(), !kept[seat].has_filler()));
            if let Some(to) = to {
                let moved = std::mem::take(&mut self.record.seats[from]);
                self.reseat(to, moved);
            }
            self.redirect_player(from, to);
        }
        self.record.seats.resize(count, Seat::default());
        for seat in 0..count {
            if !options.bots && self.record.seats[seat].has_filler() {
                self.reseat(seat, Seat::default());
            }
        }
        self.record.options = options;
        self.edited();
        Ok(())
    }
}
