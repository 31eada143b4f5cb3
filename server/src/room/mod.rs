//! One room: its seats, its hand and its clocks.

mod alarms;
mod hand;
mod seats;
mod telling;

use std::sync::Arc;

use prost::Message;
use shell_core::wire::{Code, RoomOptions, RoomState};

use self::hand::Live;
pub(crate) use self::hand::Refusal;
use self::telling::{News, Timer};
use crate::batch::{Outside, SocketId, Write};
use crate::errand::Ticket;
use crate::record::{Move, Occupant, Person, ProfileId, RoomId, RoomRecord, Seat};
use crate::rules::Rulebook;

pub(crate) struct Room {
    pub record: RoomRecord,
    pub rules: Arc<Rulebook>,
    /// There is one exactly while the record has a deal.
    live: Option<Live>,
    /// One for each seated person.
    members: Vec<Member>,
    watchers: Vec<(ProfileId, SocketId)>,
    /// When a solo room's clock stopped.
    paused_ms: Option<u64>,
    /// A room has one thought out at a time, which bounds the queue of them.
    thinking: Option<Ticket>,
    next_deal_ms: Option<u64>,
    active_ms: u64,
    /// The minute of the invitation that the host has.
    invited_minute: u64,
    told_timer: Timer,
    news: News,
    stored: Stored,
    /// Why it has to close.
    pub closing: Option<Code>,
}

struct Member {
    profile: ProfileId,
    attendance: Attendance,
    next_emote_ms: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Attendance {
    Here(SocketId),
    Away {
        since_ms: u64,
    },
    /// For longer than the grace.
    Gone,
}

#[derive(Clone, Copy, PartialEq)]
enum Stored {
    Whole,
    /// Its last moves are only in the journal.
    WithJournal,
    Outdated,
}

impl Room {
    /// An empty `code` makes a solo room.
    pub fn new(id: RoomId, code: String, rules: Arc<Rulebook>, options: RoomOptions, host: Person, now: u64) -> Self {
        let mut seats = vec![Seat::default(); (*options.players(&rules.manifest).end()).max(1)];
        let (game, profile) = (rules.manifest.id.into(), host.profile);
        seats[0] = Seat::taken_by(Occupant::Person(host));
        let record = RoomRecord { id, code, game, options, seats, host: profile, ..RoomRecord::default() };
        Self { stored: Stored::Outdated, ..Self::around(record, rules, now) }
    }

    /// Plays its hand again up to the last move in `journal`, where each comes with the `seq` that it led to.
    pub fn restore(mut record: RoomRecord, journal: Vec<(u64, Move)>, rules: Arc<Rulebook>, out: &mut Outside) -> Self {
        let mut stored = Stored::Whole;
        for (seq, made) in journal {
            if let Some(deal) = record.deal.as_mut().filter(|_| seq == record.seq + 1) {
                deal.moves.push(made);
                (record.seq, record.spent_ms, stored) = (seq, 0, Stored::Outdated);
            }
        }
        let mut room = Self { stored, ..Self::around(record, rules, out.now) };
        room.closing = room.rebuild(out).err();
        room
    }

    fn around(record: RoomRecord, rules: Arc<Rulebook>, now: u64) -> Self {
        let members = record.seats.iter().filter_map(Seat::person).map(|it| Member::away(it.profile, now)).collect();
        Self {
            paused_ms: record.code.is_empty().then_some(now),
            record,
            rules,
            live: None,
            members,
            watchers: Vec::new(),
            thinking: None,
            next_deal_ms: None,
            active_ms: now,
            invited_minute: 0,
            told_timer: Timer::default(),
            news: News { room: true, ..News::default() },
            stored: Stored::Whole,
            closing: None,
        }
    }

    pub fn is_solo(&self) -> bool {
        self.record.code.is_empty()
    }

    pub fn state(&self) -> RoomState {
        match &self.live {
            None => RoomState::Waiting,
            Some(live) if live.turn().is_some() => RoomState::Playing,
            Some(_) => RoomState::Between,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = ProfileId> {
        self.members.iter().map(|member| member.profile)
    }

    pub fn is_here(&self, profile: ProfileId) -> bool {
        matches!(self.attendance(profile), Some(Attendance::Here(_)))
    }

    pub fn socket_of(&self, profile: ProfileId) -> Option<SocketId> {
        self.sockets().find(|&(owner, _)| owner == profile).map(|(_, socket)| socket)
    }

    pub fn has_player_here(&self) -> bool {
        self.members.iter().any(|member| member.socket().is_some())
    }

    fn attendance(&self, profile: ProfileId) -> Option<Attendance> {
        self.members.iter().find(|member| member.profile == profile).map(|member| member.attendance)
    }

    fn sockets(&self) -> impl Iterator<Item = (ProfileId, SocketId)> {
        let seated = self.members.iter().filter_map(|member| Some((member.profile, member.socket()?)));
        seated.chain(self.watchers.iter().copied())
    }

    /// Something changed that is both stored and shown.
    fn edited(&mut self) {
        (self.stored, self.news.room) = (Stored::Outdated, true);
    }

    /// Ends an event: deals if it is time, stores and tells. Says whether the room may look different from outside.
    pub fn settle(&mut self, out: &mut Outside) -> bool {
        if self.members.is_empty() {
            self.closing = Some(Code::RoomClosed);
        }
        if self.closing.is_none() {
            self.closing = self.deal_if_due(out).err();
            self.plan_bot(out);
        }
        let is_different = self.news.room;
        if self.closing.is_none() {
            self.closing = self.tell_news(out).err();
        }
        if let Some(why) = self.closing {
            self.sockets().for_each(|(_, socket)| out.eject(socket, why));
            out.write(Write::CloseRoom(self.record.id));
        } else if self.stored == Stored::Outdated {
            self.save(out);
        }
        is_different
    }

    /// Makes its record whole, so that the journal can go.
    pub fn save(&mut self, out: &mut Outside) {
        if std::mem::replace(&mut self.stored, Stored::Whole) != Stored::Whole {
            out.write(Write::Room {
                id: self.record.id,
                game: self.rules.manifest.id,
                solo_owner: self.is_solo().then_some(self.record.host),
                record: self.record.encode_to_vec(),
                now: out.now,
            });
        }
    }
}

impl Member {
    fn away(profile: ProfileId, since_ms: u64) -> Self {
        Self { profile, attendance: Attendance::Away { since_ms }, next_emote_ms: 0 }
    }

    fn socket(&self) -> Option<SocketId> {
        match self.attendance {
            Attendance::Here(socket) => Some(socket),
            Attendance::Away { .. } | Attendance::Gone => None,
        }
    }
}
