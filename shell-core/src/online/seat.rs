//! Carries a hand between the server and the stage.

use super::Online;
use crate::app::outbox::Outbox;
use crate::catalog::GameIndex;
use crate::contract::ToGame;
use crate::flow::lobby::{Event, Place, State};
use crate::table::{Fellow, Moment, News, Request, Seating, TurnTimer};
use crate::wire::{Act, Ask, Code, Join, Pick, Player, Position, Purpose, Room, RoomState, Solo};

/// A smaller correction of the clock is not worth moving a countdown for.
const CLOCK_TOLERANCE_MS: u64 = 40;

/// A game alone against the server's bots.
#[derive(Clone)]
pub(super) struct SoloSeat {
    hand: Solo,
    paused: bool,
}

fn seating(players: &[Player], you: Option<u32>, hand_number: u32, picks: &[Pick]) -> Seating {
    let fellow =
        |it: &Player| Fellow { name: it.name.clone(), presence: it.presence(), total: it.total, ready: it.ready };
    let (players, you) = (players.iter().map(fellow).collect(), you.map(|you| you as u8));
    Seating { players, you, hand_number, next_deal_ms: None, rules: picks.into() }
}

fn moment(position: &Position, timer: Option<TurnTimer>) -> Moment {
    let Position { seq, view, report, turn, .. } = position.clone();
    Moment { seq, view, report, turn: turn.map(|turn| turn as u8), timer }
}

impl Online {
    /// `game` is the one that is open.
    pub(crate) fn hear_stage(&mut self, request: Request, game: GameIndex, out: &mut Outbox) {
        match request {
            Request::Sync => self.sync(out),
            Request::Act { .. } if self.room.is_none() => self.tell_stage(News::Refused(None), out),
            Request::Act { seq, action } => self.ask(Ask::Act(Act { seq, action })),
            Request::Next => self.room.as_ref().map(|room| room.hand_number).map_or((), |it| self.ask(Ask::Next(it))),
            Request::React(emote) => self.link.send(0, Ask::React(emote.into())),
            Request::Solo { seed, picks, resume } => {
                self.forget_room();
                let hand = Solo { game: self.game_id(game), seed, picks: picks.into(), resume };
                self.solo = Some(SoloSeat { hand, paused: true });
                self.rejoin();
            }
            Request::Pause(paused) => {
                self.solo.iter_mut().for_each(|solo| solo.paused = paused);
                self.link.send(0, Ask::Pause(paused));
            }
            Request::Leave => self.leave_solo(),
        }
    }

    pub(crate) fn leave_solo(&mut self) {
        if self.solo.is_some() {
            self.step_away();
        }
    }

    pub(super) fn rejoin(&mut self) {
        let ask = match (&self.solo, &self.room) {
            _ if !self.link.is_up() => return,
            (Some(solo), _) => Ask::Solo(solo.hand.clone()),
            (None, Some(room)) => {
                let purpose = if room.your_seat.is_some() { Purpose::Resume } else { Purpose::Watch };
                Ask::Join(Join {
                    code: room.code.clone(),
                    purpose: purpose.into(),
                    invitation: self.invitation.clone(),
                })
            }
            (None, None) => return,
        };
        self.ask(ask);
        self.asks.last_mut().into_iter().for_each(|pending| pending.rejoins = true);
        if self.solo.as_ref().is_some_and(|solo| !solo.paused) {
            self.link.send(0, Ask::Pause(false));
        }
    }

    pub(super) fn take_room(&mut self, room: Room, out: &mut Outbox) {
        let known = self.room.as_ref().filter(|known| known.code == room.code).map(|known| known.hand_number);
        let is_expected = (known.is_some() || self.is_entering()) && room.code.is_empty() == self.solo.is_some();
        let Some(game) = self.find_game(&room.game).filter(|_| is_expected) else { return };
        let seated = room.your_seat.is_some();
        let dealt = room.state() != RoomState::Waiting && (room.you.is_some() || !seated);
        let is_new_hand = known.is_some_and(|number| number != room.hand_number);
        if known.is_none() || is_new_hand || !dealt {
            self.position = None;
        }
        self.room = Some(room);
        match &mut self.solo {
            Some(solo) => solo.hand.resume = true,
            None => {
                self.tell(Event::InRoom(Place { game, seated, dealt }), out);
                if is_new_hand && dealt {
                    self.tell(Event::NewHand, out);
                }
            }
        }
        if dealt {
            self.share_seating(out);
        }
    }

    pub(super) fn take_position(&mut self, position: Position, out: &mut Outbox) {
        if self.room.is_some() && self.position.as_ref().is_none_or(|known| known.seq <= position.seq) {
            self.position = Some(position);
            self.share_position(out);
        }
    }

    pub(super) fn eject(&mut self, reason: Code, out: &mut Outbox) {
        let was_solo = self.solo.is_some();
        if was_solo || self.room.is_some() {
            self.forget_room();
            out.notify(if was_solo && reason == Code::RoomNotFound {
                &super::words::SOLO_GONE
            } else {
                reason.words()
            });
            match reason {
                _ if !was_solo => self.tell(Event::Ejected, out),
                Code::RoomNotFound => out.tell_game(ToGame::Room { news: News::Gone }),
                _ => out.tell_game(ToGame::Room { news: News::Ejected }),
            }
        }
    }

    pub(super) fn correct_timer(&mut self, out: &mut Outbox) {
        let is_timed = self.position.as_ref().is_some_and(|position| position.deadline_ms > 0);
        if is_timed && self.offset(out.now).abs_diff(self.told_offset) > CLOCK_TOLERANCE_MS {
            self.share_position(out);
        }
    }

    pub(super) fn tell_stage(&self, news: News, out: &mut Outbox) {
        if self.room.is_some() || self.solo.is_some() {
            out.tell_game(ToGame::Room { news });
        }
    }

    fn sync(&mut self, out: &mut Outbox) {
        if let (State::Replay { .. }, Some(replay)) = (self.lobby(), &self.replay) {
            let hand = &replay.hand;
            let moments = replay.positions.iter().map(|position| moment(position, None)).collect();
            let news = [
                News::Seating(seating(&hand.players, Some(hand.you), hand.number, &hand.picks)),
                News::Replay(moments),
            ];
            return news.into_iter().for_each(|news| out.tell_game(ToGame::Room { news }));
        }
        self.tell_stage(News::Connected(self.link.is_up()), out);
        self.share_seating(out);
        self.share_position(out);
    }

    fn offset(&self, now: u64) -> u64 {
        self.link.server_time(now).wrapping_sub(now)
    }

    fn until(&self, deadline_ms: u64, now: u64) -> u64 {
        deadline_ms.saturating_sub(self.link.server_time(now))
    }

    fn share_seating(&self, out: &mut Outbox) {
        let Some(room) = &self.room else { return };
        let next_deal_ms = (room.next_deal_ms > 0).then(|| self.until(room.next_deal_ms, out.now) as u32);
        let seating = seating(&room.players, room.you, room.hand_number, &room.options.picks);
        self.tell_stage(News::Seating(Seating { next_deal_ms, ..seating }), out);
    }

    fn share_position(&mut self, out: &mut Outbox) {
        self.told_offset = self.offset(out.now);
        let Some(position) = &self.position else { return };
        let running = position.deadline_ms > 0;
        let left_ms = if running { self.until(position.deadline_ms, out.now) } else { position.held_ms.into() };
        let left_ms = left_ms.min(position.turn_ms.into()) as u32;
        let timer = (position.turn_ms > 0).then_some(TurnTimer { left_ms, length_ms: position.turn_ms, running });
        self.tell_stage(News::View(moment(position, timer)), out);
    }
}
