//! Dealing, moves and points.

use shell_core::umpire::{Hand, Refused, Standing};
use shell_core::wire::{Act, Code, RoomOptions, RoomState};

use super::{Room, Stored};
use crate::batch::{Outside, Write};
use crate::limits::{MOVES_PER_HAND, NEXT_DEAL_MS};
use crate::record::{Bot, Deal, Dealt, Move, Occupant, ProfileId, Seat};
use crate::rules::guard;

pub(super) struct Live {
    pub hand: Box<dyn Hand>,
    pub progress: Progress,
}

pub(super) enum Progress {
    Turn(Turn),
    Over { carry: Option<u8> },
}

pub(super) struct Turn {
    pub player: u8,
    /// Those who could cut in, and whose bot has not been asked yet.
    pub cutters: Vec<u8>,
    /// 0 is no timer.
    pub length_ms: u32,
    /// A pause moves it on.
    pub since_ms: u64,
    /// How far into the turn its bot moves, while a bot has it.
    pub bot_after_ms: Option<u64>,
}

pub(crate) struct Refusal {
    pub code: Code,
    /// The rules' own.
    pub reason: Vec<u8>,
}

impl From<Code> for Refusal {
    fn from(code: Code) -> Self {
        Self { code, reason: Vec::new() }
    }
}

impl Live {
    pub fn turn(&self) -> Option<&Turn> {
        match &self.progress {
            Progress::Turn(turn) => Some(turn),
            Progress::Over { .. } => None,
        }
    }
}

impl Room {
    pub(super) fn turn(&self) -> Option<&Turn> {
        self.live.as_ref()?.turn()
    }

    pub(super) fn turn_mut(&mut self) -> Option<&mut Turn> {
        match &mut self.live.as_mut()?.progress {
            Progress::Turn(turn) => Some(turn),
            Progress::Over { .. } => None,
        }
    }

    pub(super) fn players(&self) -> &[Dealt] {
        self.record.deal.as_ref().map_or(&[], |deal| &deal.players)
    }

    pub(super) fn player_of(&self, profile: ProfileId) -> Option<u8> {
        let is_theirs = |player: &Dealt| player.seat.is_some() && player.profile() == Some(profile);
        self.players().iter().position(is_theirs).map(|player| player as u8)
    }

    pub fn start(&mut self, profile: ProfileId, out: &mut Outside) -> Result<(), Code> {
        self.check_host_outside_hand(profile)?;
        if !self.has_enough_players() {
            return Err(Code::NotEnoughPlayers);
        }
        self.deal((out.entropy)(), out)
    }

    /// In place of whatever hand a solo room had.
    pub fn deal_solo(&mut self, seed: u64, options: RoomOptions, out: &mut Outside) -> Result<(), Code> {
        (self.live, self.record.deal, self.paused_ms) = (None, None, Some(out.now));
        self.record.seats.iter_mut().for_each(|seat| (seat.total, seat.last_act) = (0, None));
        self.adopt(options)?;
        self.deal(seed, out)
    }

    fn has_enough_players(&self) -> bool {
        let RoomOptions { bots, .. } = self.record.options;
        let players = self.record.seats.iter().filter(|seat| bots || seat.occupant.is_some()).count();
        players >= *self.record.options.players(&self.rules.manifest).start()
    }

    pub fn ready(&mut self, profile: ProfileId, after_hand: u32) -> Result<(), Code> {
        let seat = self.seat_of(profile).ok_or(Code::NotSeated)?;
        match self.state() {
            _ if after_hand != self.record.hands_dealt => {}
            RoomState::Playing => return Err(Code::HandInProgress),
            RoomState::Between if !self.record.seats[seat].ready => {
                self.record.seats[seat].ready = true;
                self.edited();
            }
            RoomState::Between | RoomState::Waiting => {}
        }
        Ok(())
    }

    pub(super) fn deal_if_due(&mut self, out: &mut Outside) -> Result<(), Code> {
        let is_counting = self.state() == RoomState::Between && !self.is_solo() && self.has_player_here();
        let due = is_counting.then(|| self.next_deal_ms.unwrap_or(out.now + NEXT_DEAL_MS));
        self.news.room |= std::mem::replace(&mut self.next_deal_ms, due) != due;
        let is_awaited = |seat: &Seat| !seat.ready && seat.person().is_some_and(|it| self.is_here(it.profile));
        if due.is_none_or(|due| out.now < due && self.record.seats.iter().any(is_awaited)) {
            return Ok(());
        }
        if self.has_enough_players() {
            self.deal((out.entropy)(), out)?;
        } else {
            (self.live, self.record.deal) = (None, None);
            self.record.seats.iter_mut().for_each(|seat| seat.ready = false);
            self.edited();
        }
        // A hand may be over as soon as it is dealt, and then the count begins again.
        self.deal_if_due(out)
    }

    fn deal(&mut self, seed: u64, out: &mut Outside) -> Result<(), Code> {
        let favoured_seat = match self.live.take().map(|live| live.progress) {
            Some(Progress::Over { carry: Some(player) }) => self.players().get(player as usize).and_then(|it| it.seat),
            _ => None,
        };
        let record = &mut self.record;
        let mut players = Vec::new();
        for (index, seat) in (0..).zip(&mut record.seats) {
            seat.ready = false;
            if record.options.bots {
                seat.occupant.get_or_insert(Occupant::Bot(Bot { is_filler: true }));
            }
            if seat.occupant.is_some() {
                players.push(Dealt { seat: Some(index), person: seat.person().cloned(), total: seat.total });
            }
        }
        let carry = players.iter().position(|player| player.seat == favoured_seat).map(|player| player as u32);
        (record.seq, record.hands_dealt, record.spent_ms) = (record.seq + 1, record.hands_dealt + 1, 0);
        let (picks, number) = (record.options.picks.clone(), record.hands_dealt);
        record.deal = Some(Deal { seed, picks, carry, players, number, ..Deal::default() });
        (self.next_deal_ms, self.news.position) = (None, true);
        self.edited();
        self.rebuild(out).inspect_err(|&why| self.closing = Some(why))
    }

    /// Makes the hand from the record.
    pub(super) fn rebuild(&mut self, out: &mut Outside) -> Result<(), Code> {
        let Some(deal) = &self.record.deal else { return Ok(()) };
        let mut hand = self.rules.deal(&deal.terms())?;
        for made in &deal.moves {
            guard(|| hand.act(made.player as u8, &made.action))?.map_err(|_| Code::RulesUnavailable)?;
        }
        self.live = Some(Live { hand, progress: Progress::Over { carry: None } });
        self.take_stock(out)
    }

    pub fn act(&mut self, profile: ProfileId, act: Act, out: &mut Outside) -> Result<(), Refusal> {
        let seat = self.seat_of(profile).ok_or(Code::NotSeated)?;
        let player = self.player_of(profile);
        if act.seq != self.record.seq {
            let is_same = |made: &Move| Some(made.player as u8) == player && made.action == act.action;
            let was_made = self.answer_to(act.seq).is_some_and(is_same);
            let was_made = was_made || self.record.seats[seat].last_act.as_ref() == Some(&act);
            return if was_made { Ok(()) } else { Err(Code::StaleMove.into()) };
        }
        let player = player.ok_or(Code::NotSeated)?;
        match self.turn() {
            None => Err(Code::StaleMove.into()),
            Some(_) if self.paused_ms.is_some() => Err(Code::Paused.into()),
            Some(_) => self.play(Move { player: player.into(), action: act.action, by_person: true }, out),
        }
    }

    /// The move of this hand that was made in the position with this `seq`.
    fn answer_to(&self, seq: u64) -> Option<&Move> {
        let moves_since = usize::try_from(self.record.seq.checked_sub(seq)?).ok()?;
        self.record.deal.as_ref()?.moves.iter().nth_back(moves_since.checked_sub(1)?)
    }

    pub(super) fn play(&mut self, made: Move, out: &mut Outside) -> Result<(), Refusal> {
        let played = self.try_play(made, out);
        if matches!(played, Err(Refusal { code: Code::RulesUnavailable, .. })) {
            self.closing = Some(Code::RulesUnavailable);
        }
        played
    }

    fn try_play(&mut self, made: Move, out: &mut Outside) -> Result<(), Refusal> {
        let (live, deal) = self.live.as_mut().zip(self.record.deal.as_mut()).ok_or(Code::StaleMove)?;
        if deal.moves.len() >= MOVES_PER_HAND {
            return Err(Code::RulesUnavailable.into());
        }
        let report = guard(|| live.hand.act(made.player as u8, &made.action))?.map_err(|refused| match refused {
            Refused::Unreadable => Code::ActionInvalid.into(),
            Refused::ByRules(reason) => Refusal { code: Code::MoveRefused, reason },
        })?;
        deal.moves.push(made.clone());
        (self.record.seq, self.record.spent_ms, self.active_ms) = (self.record.seq + 1, 0, out.now);
        out.write(Write::Move { room: self.record.id, seq: self.record.seq, made });
        out.journal_moves += 1;
        if self.stored == Stored::Whole {
            self.stored = Stored::WithJournal;
        }
        (self.news.position, self.news.report) = (true, Some(report));
        Ok(self.take_stock(out)?)
    }

    /// Starts the next turn, or settles the hand.
    fn take_stock(&mut self, out: &mut Outside) -> Result<(), Code> {
        let Some((live, deal)) = self.live.as_mut().zip(self.record.deal.as_ref()) else { return Ok(()) };
        let (players, is_settled) = (deal.players.len(), !deal.points.is_empty());
        match guard(|| live.hand.standing())? {
            Standing::Turn { player, may_cut_in, limit_ms } if usize::from(player) < players && !is_settled => {
                live.progress = Progress::Turn(Turn {
                    player,
                    cutters: may_cut_in,
                    length_ms: limit_ms.unwrap_or(self.record.options.turn_seconds * 1000),
                    since_ms: out.now.saturating_sub(self.record.spent_ms),
                    bot_after_ms: None,
                });
            }
            Standing::Over { points, carry } if points.len() == players => {
                live.progress = Progress::Over { carry };
                if !is_settled {
                    self.settle_points(points, out);
                }
            }
            _ => return Err(Code::RulesUnavailable),
        }
        Ok(())
    }

    fn settle_points(&mut self, points: Vec<i64>, out: &mut Outside) {
        let (is_solo, record) = (self.is_solo(), &mut self.record);
        let Some(deal) = &mut record.deal else { return };
        for ((index, player), &won) in (0..).zip(&mut deal.players).zip(&points) {
            player.total = player.total.saturating_add(won);
            let Some(seat) = player.seat.and_then(|seat| record.seats.get_mut(seat as usize)) else { continue };
            seat.total = player.total;
            let mut latest_first = (0..record.seq).rev().zip(deal.moves.iter().rev());
            if let Some((seq, made)) = latest_first.find(|(_, made)| made.player == index && made.by_person) {
                seat.last_act = Some(Act { seq, action: made.action.clone() });
            }
        }
        deal.points = points;
        if !is_solo {
            out.write(Write::Hand { game: self.rules.manifest.id, deal: deal.clone(), now: out.now });
        }
        self.edited();
    }
}
