//! What each member, and the lobby, is shown of a room.

use shell_core::wire::{self, Code, Emote, Player, Position, Presence, Reaction, RoomCard, RoomState, Tell};

use super::Room;
use crate::batch::{Outside, SocketId};
use crate::limits::EMOTE_MS;
use crate::names;
use crate::record::{Dealt, Occupant, ProfileId, Seat};
use crate::rules::guard;

/// What the event at hand has changed.
#[derive(Default)]
pub(super) struct News {
    pub room: bool,
    pub position: bool,
    pub report: Option<Vec<u8>>,
    pub newcomer: Option<SocketId>,
}

/// The fields of a [`Position`] that can change without a move.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Timer {
    turn_ms: u32,
    deadline_ms: u64,
    held_ms: u32,
}

impl Room {
    pub(super) fn tell_news(&mut self, out: &mut Outside) -> Result<(), Code> {
        let (mut news, timer, minute) = (std::mem::take(&mut self.news), self.timer(), out.now / 60_000);
        news.position |= std::mem::replace(&mut self.told_timer, timer) != timer;
        let is_invitation_new = std::mem::replace(&mut self.invited_minute, minute) != minute;
        let invited = self.record.lock.filter(|_| is_invitation_new).map(|_| self.record.host);
        for (profile, socket) in self.sockets() {
            if news.room || invited == Some(profile) {
                out.tell(socket, Tell::Room(self.shown_to(profile)));
            }
            if (news.position || news.newcomer == Some(socket))
                && let Some(position) = self.position_for(profile)?
            {
                out.tell(socket, Tell::Position(Position { report: news.report.clone(), ..position }));
            }
        }
        Ok(())
    }

    fn timer(&self) -> Timer {
        let Some(turn) = self.turn().filter(|turn| turn.length_ms > 0 && turn.bot_after_ms.is_none()) else {
            return Timer::default();
        };
        let (turn_ms, deadline_ms) = (turn.length_ms, turn.since_ms + u64::from(turn.length_ms));
        match self.paused_ms {
            Some(paused) => Timer { turn_ms, deadline_ms: 0, held_ms: deadline_ms.saturating_sub(paused) as u32 },
            None => Timer { turn_ms, deadline_ms, held_ms: 0 },
        }
    }

    pub fn position_for(&self, profile: ProfileId) -> Result<Option<Position>, Code> {
        let player = self.player_of(profile);
        let Some(live) = self.live.as_ref().filter(|_| player.is_some() || self.seat_of(profile).is_none()) else {
            return Ok(None);
        };
        let Timer { turn_ms, deadline_ms, held_ms } = self.timer();
        let (view, turn) = (guard(|| live.hand.view(player))?, live.turn().map(|turn| turn.player.into()));
        Ok(Some(Position { seq: self.record.seq, view, report: None, turn, turn_ms, deadline_ms, held_ms }))
    }

    pub fn shown_to(&self, profile: ProfileId) -> wire::Room {
        let record = &self.record;
        let lock = record.lock.filter(|_| profile == record.host);
        wire::Room {
            code: record.code.clone(),
            game: record.game.clone(),
            state: self.state().into(),
            options: record.options.clone(),
            locked: record.lock.is_some(),
            invitation: lock.map_or_default(|lock| names::invitation(lock, self.invited_minute)),
            seats: record.seats.iter().map(|seat| self.shown_seat(seat)).collect(),
            host: self.seat_of(record.host).unwrap_or_default() as u32,
            your_seat: self.seat_of(profile).map(|seat| seat as u32),
            players: self.players().iter().map(|player| self.shown_player(player)).collect(),
            you: self.player_of(profile).map(u32::from),
            hand_number: record.deal.as_ref().map_or(0, |deal| deal.number),
            next_deal_ms: self.next_deal_ms.unwrap_or_default(),
            watchers: self.watchers.len() as u32,
        }
    }

    fn shown_seat(&self, seat: &Seat) -> Player {
        let (presence, name) = match &seat.occupant {
            None => (Presence::Empty, String::new()),
            Some(Occupant::Bot(_)) => (Presence::Bot, String::new()),
            Some(Occupant::Person(person)) => (self.presence(person.profile), person.name.clone()),
        };
        Player { presence: presence.into(), name, total: seat.total, ready: seat.ready }
    }

    fn shown_player(&self, player: &Dealt) -> Player {
        match player.seat.and_then(|seat| self.record.seats.get(seat as usize)) {
            Some(seat) => self.shown_seat(seat),
            None => Player { presence: Presence::Bot.into(), name: player.name(), total: player.total, ready: false },
        }
    }

    fn presence(&self, profile: ProfileId) -> Presence {
        match self.player_of(profile) {
            _ if self.is_here(profile) => Presence::Here,
            Some(player) if self.state() == RoomState::Playing && self.is_bot(player) => Presence::Bot,
            _ => Presence::Away,
        }
    }

    /// As a stranger sees it.
    pub fn card(&self) -> RoomCard {
        let record = &self.record;
        let host = record.seats.iter().filter_map(Seat::person).find(|person| person.profile == record.host);
        RoomCard {
            code: record.code.clone(),
            game: record.game.clone(),
            state: self.state().into(),
            host_name: host.map_or_default(|host| host.name.clone()),
            seated: self.members.len() as u32,
            seats: record.seats.len() as u32,
            is_yours: false,
            has_space: self.free_seat().is_some(),
            locked: record.lock.is_some(),
            watchable: record.options.watchers,
        }
    }

    /// One that comes too soon, or from someone who waits for the next deal, vanishes.
    pub fn react(&mut self, profile: ProfileId, emote: Emote, out: &mut Outside) -> Result<(), Code> {
        let player = self.player_of(profile);
        let member = self.members.iter_mut().find(|member| member.profile == profile).ok_or(Code::NotSeated)?;
        if let Some(player) = player.filter(|_| out.now >= member.next_emote_ms) {
            member.next_emote_ms = out.now + EMOTE_MS;
            let reaction = Reaction { player: player.into(), emote: emote.into() };
            self.sockets().for_each(|(_, socket)| out.tell(socket, Tell::Reaction(reaction)));
        }
        Ok(())
    }
}
