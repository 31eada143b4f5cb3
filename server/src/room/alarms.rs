//! What a room does by itself as time passes: timers, bots and closing.

use shell_core::wire::{Code, RoomState};

use super::{Attendance, Room, Stored};
use crate::batch::Outside;
use crate::errand::{Errand, Ticket};
use crate::limits::{BOT_PAUSE_MS, CUT_IN_MS, GRACE_MS, IDLE_MS, THOUGHT_MS};
use crate::record::{Move, ProfileId};
use crate::rules::guard;

#[derive(Clone, Copy)]
enum Alarm {
    TimeOut,
    Think(u8),
    GiveUpThought(Ticket),
    TakeOver(ProfileId),
    /// Every event ends with a look at the next deal and the invitation.
    Settle,
    Idle,
}

impl Room {
    pub(super) fn is_bot(&self, player: u8) -> bool {
        self.players().get(usize::from(player)).is_some_and(|player| match player.seat.and(player.profile()) {
            Some(profile) => self.record.options.bots && self.attendance(profile) == Some(Attendance::Gone),
            None => true,
        })
    }

    pub(super) fn plan_bot(&mut self, out: &mut Outside) {
        let is_bots_turn = self.turn().is_some_and(|turn| self.is_bot(turn.player));
        let now = self.paused_ms.unwrap_or(out.now);
        let Some(turn) = self.turn_mut() else { return };
        let (least, most) = BOT_PAUSE_MS.into_inner();
        let draw = || now.saturating_sub(turn.since_ms) + least + (out.entropy)() % (most - least + 1);
        turn.bot_after_ms = is_bots_turn.then(|| turn.bot_after_ms.unwrap_or_else(draw));
    }

    pub fn pause(&mut self, paused: bool, now: u64) {
        match (self.paused_ms, paused) {
            (None, true) => {
                self.record.spent_ms = self.turn().map_or(0, |turn| now.saturating_sub(turn.since_ms));
                (self.paused_ms, self.stored) = (Some(now), Stored::Outdated);
            }
            (Some(since), false) => {
                self.paused_ms = None;
                if let Some(turn) = self.turn_mut() {
                    turn.since_ms += now - since;
                }
            }
            _ => {}
        }
    }

    pub fn deadline(&self) -> Option<u64> {
        self.next_alarm().map(|(at, _)| at)
    }

    fn next_alarm(&self) -> Option<(u64, Alarm)> {
        let mut first: Option<(u64, Alarm)> = None;
        let mut offer = |at: u64, alarm| first = first.filter(|&(soonest, _)| soonest <= at).or(Some((at, alarm)));
        if let Some(ticket) = self.thinking {
            offer(ticket.until_ms, Alarm::GiveUpThought(ticket));
        }
        if let Some(turn) = self.turn().filter(|_| self.paused_ms.is_none()) {
            if self.thinking.is_none() {
                if let Some(&cutter) = turn.cutters.iter().find(|&&cutter| self.is_bot(cutter)) {
                    offer(turn.since_ms + CUT_IN_MS, Alarm::Think(cutter));
                }
                if let Some(after) = turn.bot_after_ms {
                    offer(turn.since_ms + after, Alarm::Think(turn.player));
                }
            }
            if turn.bot_after_ms.is_none() && turn.length_ms > 0 {
                // The deadline's own millisecond is still in time.
                offer(turn.since_ms + u64::from(turn.length_ms) + 1, Alarm::TimeOut);
            }
        }
        for member in &self.members {
            if let Attendance::Away { since_ms } = member.attendance {
                offer(since_ms + GRACE_MS, Alarm::TakeOver(member.profile));
            }
        }
        if let Some(due) = self.next_deal_ms {
            offer(due, Alarm::Settle);
        }
        if self.record.lock.is_some() && self.is_here(self.record.host) {
            offer((self.invited_minute + 1) * 60_000, Alarm::Settle);
        }
        if !self.has_player_here() {
            offer(self.active_ms + IDLE_MS, Alarm::Idle);
        }
        first
    }

    /// Does the first thing that is due.
    pub fn ring(&mut self, out: &mut Outside) {
        match self.next_alarm().filter(|&(at, _)| at <= out.now).map(|(_, alarm)| alarm) {
            Some(Alarm::TimeOut) => self.time_out(out),
            Some(Alarm::Think(player)) => self.think(player, out),
            Some(Alarm::GiveUpThought(ticket)) => self.take_thought(ticket, None, out),
            Some(Alarm::TakeOver(profile)) => {
                let members = self.members.iter_mut().filter(|member| member.profile == profile);
                members.for_each(|member| member.attendance = Attendance::Gone);
                self.news.room |= self.record.options.bots && self.state() == RoomState::Playing;
            }
            Some(Alarm::Idle) => self.closing = Some(Code::RoomIdle),
            Some(Alarm::Settle) | None => {}
        }
    }

    fn time_out(&mut self, out: &mut Outside) {
        let Some((live, turn)) = self.live.as_ref().zip(self.turn()) else { return };
        let player = turn.player.into();
        let forced = guard(|| live.hand.timeout_move());
        if !forced.is_ok_and(|action| self.play(Move { player, action, by_person: false }, out).is_ok()) {
            self.closing = Some(Code::RulesUnavailable);
        }
    }

    fn think(&mut self, player: u8, out: &mut Outside) {
        let Some(live) = &self.live else { return };
        let ticket = Ticket { room: self.record.id, seq: self.record.seq, player, until_ms: out.now + THOUGHT_MS };
        let thought = guard(|| live.hand.think(player));
        self.thinking = Some(ticket);
        match thought {
            Ok(thought) => out.batch.errands.push(Errand::Think(ticket, thought)),
            Err(_) => self.take_thought(ticket, None, out),
        }
    }

    /// A thought counts only if its bot still has the seat, in the same position.
    pub fn take_thought(&mut self, ticket: Ticket, action: Option<Vec<u8>>, out: &mut Outside) {
        let is_awaited = self.thinking.take_if(|awaited| *awaited == ticket).is_some();
        if !is_awaited || ticket.seq != self.record.seq || self.paused_ms.is_some() || !self.is_bot(ticket.player) {
            return;
        }
        let Some(turn) = self.turn_mut() else { return };
        turn.cutters.retain(|&cutter| cutter != ticket.player);
        let must_move = turn.player == ticket.player;
        let chosen = action.map(|action| Move { player: ticket.player.into(), action, by_person: false });
        let has_moved = chosen.is_some_and(|chosen| self.play(chosen, out).is_ok());
        if must_move && !has_moved && self.closing.is_none() {
            self.time_out(out);
        }
    }
}
