//! What everyone knows about a hand in progress, and how a move changes it.

use serde::{Deserialize, Serialize};

use super::{Action, Cards, Combo, Event, HouseRules, InstantWin, MAX_PLAYERS, Move, Payment, Reason, Refusal, Seat};

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(u8);

impl Seats {
    /// Whether the seat is in it.
    pub fn contains(self, seat: Seat) -> bool {
        seat < MAX_PLAYERS && self.0 & (1 << seat) != 0
    }

    /// Whether no seat is.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its seats, from the lowest.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..MAX_PLAYERS).filter(move |&seat| self.contains(seat))
    }

    pub(super) fn with(self, seat: Seat) -> Self {
        Self(self.0 | (1 << seat))
    }

    fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat))
    }
}

/// Cards on the table, and whose they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// Who played them.
    pub seat: Seat,
    /// What they make.
    pub combo: Combo,
}

/// What is public at the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Start {
    pub(super) rules: HouseRules,
    pub(super) players: usize,
    pub(super) counts: [u8; MAX_PLAYERS],
    pub(super) leader: Seat,
    pub(super) led_by_lowest_card: bool,
    pub(super) instant_win: Option<(Seat, InstantWin)>,
}

/// All of a hand that every seat knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub(super) start: Start,
    counts: [u8; MAX_PLAYERS],
    played: Cards,
    turn: Option<Seat>,
    top: Option<Play>,
    still_in: Seats,
    passed: Seats,
    cong: Seats,
    places: [Option<u8>; MAX_PLAYERS],
    chops_this_round: u8,
    /// The stacked chops, to be paid when the round ends.
    owed: Option<Payment>,
}

impl Board {
    pub(super) fn new(start: Start) -> Self {
        let mut board = Self {
            start,
            counts: start.counts,
            played: Cards::NONE,
            turn: Some(start.leader),
            top: None,
            still_in: Seats((1 << start.players) - 1),
            passed: Seats::default(),
            cong: Seats::default(),
            places: [None; MAX_PLAYERS],
            chops_this_round: 0,
            owed: None,
        };
        if let Some((winner, _)) = start.instant_win {
            board.take_next_place(winner);
            board.turn = None;
        }
        board
    }

    /// The board as it was at the deal.
    pub(crate) fn rewound(&self) -> Self {
        Self::new(self.start)
    }

    /// Those that it was dealt under.
    pub fn rules(&self) -> &HouseRules {
        &self.start.rules
    }

    /// How many were dealt in.
    pub fn players(&self) -> usize {
        self.start.players
    }

    /// How many cards a seat holds.
    pub fn count(&self, seat: Seat) -> usize {
        self.counts.get(seat).map_or(0, |&count| count.into())
    }

    /// The fewest cards held by an opponent of `seat` who is still in.
    pub(crate) fn closest_rival(&self, seat: Seat) -> usize {
        self.still_in.iter().filter(|&other| other != seat).map(|rival| self.count(rival)).min().unwrap_or(0)
    }

    pub(crate) fn has_played(&self, seat: Seat) -> bool {
        self.counts.get(seat) != self.start.counts.get(seat)
    }

    /// Every card played in this hand.
    pub fn played(&self) -> Cards {
        self.played
    }

    /// `None` once the hand is over.
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// Whether the hand has ended.
    pub fn is_over(&self) -> bool {
        self.turn.is_none()
    }

    /// The play to beat; `None` at a lead.
    pub fn top(&self) -> Option<Play> {
        self.top
    }

    /// Those neither out nor cóng.
    pub fn still_in(&self) -> Seats {
        self.still_in
    }

    /// Those who passed in this round.
    pub fn passed(&self) -> Seats {
        self.passed
    }

    /// The seats that were caught cóng.
    pub fn cong(&self) -> Seats {
        self.cong
    }

    /// The place of a seat that is out; the winner's is 0.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        self.places.get(seat)?.map(usize::from)
    }

    /// The first seat to go out.
    pub fn winner(&self) -> Option<Seat> {
        self.places.iter().position(|&place| place == Some(0))
    }

    /// Who won on the deal, and with what.
    pub fn instant_win(&self) -> Option<(Seat, InstantWin)> {
        self.start.instant_win
    }

    /// Whether the next play is the first and has to contain the lowest card dealt.
    pub fn needs_lowest_card(&self) -> bool {
        self.played.is_empty() && self.start.led_by_lowest_card && self.rules().lowest_card_opens && !self.is_over()
    }

    /// Every seat once, in turn order.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + use<> {
        let first = first.min(self.players());
        (first..self.players()).chain(0..first)
    }

    /// Judges a move by the seat that holds `held`.
    pub(super) fn check(&self, seat: Seat, held: Cards, wanted: Move) -> Result<Action, Refusal> {
        if self.is_over() {
            return Err(Refusal::HandOver);
        }
        let combo = match wanted {
            Move::Play(cards) if !held.contains_all(cards) => return Err(Refusal::NotYourCards),
            Move::Play(cards) => Some(Combo::new(cards).ok_or(Refusal::NoCombination)?),
            Move::Pass => None,
        };
        self.refusal(seat, held, combo).map_or(Ok(Action { seat, combo }), Err)
    }

    #[inline]
    pub(super) fn refusal(&self, seat: Seat, held: Cards, combo: Option<Combo>) -> Option<Refusal> {
        let beats = |combo: Combo| self.top.is_none_or(|top| combo.beats(top.combo, self.rules()));
        let cuts_in = |combo: Combo| self.is_open_to_chop_by(seat) && combo.may_chop_out_of_turn() && beats(combo);
        if self.turn != Some(seat) && !combo.is_some_and(cuts_in) {
            return Some(if self.passed.contains(seat) { Refusal::AlreadyPassed } else { Refusal::NotYourTurn });
        }
        let Some(combo) = combo else { return self.top.is_none().then_some(Refusal::LeaderMustPlay) };
        match held.lowest() {
            Some(card) if self.needs_lowest_card() && !combo.cards.contains(card) => {
                Some(Refusal::LowestCardMissing(card))
            }
            _ => (!beats(combo)).then_some(Refusal::TooLow),
        }
    }

    /// Whether `seat` could chop out of turn if it had the cards.
    #[inline]
    pub(crate) fn is_open_to_chop_by(&self, seat: Seat) -> bool {
        self.top.is_some_and(|top| top.seat != seat && top.combo.is_choppable())
            && self.rules().out_of_turn_chop
            && self.turn.is_some_and(|turn| turn != seat)
            && self.still_in.contains(seat)
    }

    /// Makes a legal move.
    pub(crate) fn advance(&mut self, Action { seat, combo }: Action, tell: &mut dyn FnMut(Event)) {
        if let Some(combo) = combo {
            self.lay(Play { seat, combo }, tell);
        } else {
            self.passed = self.passed.with(seat);
            tell(Event::Passed { seat });
        }
        let stops_early = self.rules().stop_at_first_out && self.winner().is_some();
        if stops_early || self.still_in.0 & self.still_in.0.wrapping_sub(1) == 0 {
            self.pay_chops(tell);
            self.turn = None;
            return;
        }
        let last_to_play = self.top.map_or(seat, |top| top.seat);
        let answering = Seats(self.still_in.without(last_to_play).0 & !self.passed.0);
        self.turn = self.seats_from(seat).find(|&next| answering.contains(next));
        if self.turn.is_none() {
            let leader = self.seats_from(last_to_play).find(|&next| self.still_in.contains(next)).unwrap_or(seat);
            self.pay_chops(tell);
            (self.turn, self.top, self.passed, self.chops_this_round) = (Some(leader), None, Seats::default(), 0);
            tell(Event::RoundCleared { leader });
        }
    }

    fn lay(&mut self, play: Play, tell: &mut dyn FnMut(Event)) {
        let Play { seat, combo } = play;
        tell(Event::Played { seat, combo });
        if let Some(beaten) = self.top.replace(play).filter(|_| combo.is_bomb()) {
            self.chop(seat, beaten, tell);
        }
        self.played = self.played | combo.cards;
        self.passed = self.passed.without(seat);
        self.counts[seat] -= combo.cards.len() as u8;
        if self.counts[seat] > 0 {
            return;
        }
        let place = self.take_next_place(seat);
        tell(Event::Out { seat, place });
        if place == 0 && self.rules().cong {
            for other in self.seats_from(seat) {
                if !self.has_played(other) {
                    (self.cong, self.still_in) = (self.cong.with(other), self.still_in.without(other));
                    tell(Event::Cong { seat: other });
                }
            }
        }
    }

    fn take_next_place(&mut self, seat: Seat) -> usize {
        let place = self.places.iter().flatten().count();
        self.places[seat] = Some(place as u8);
        self.still_in = self.still_in.without(seat);
        place
    }

    fn chop(&mut self, seat: Seat, Play { seat: victim, combo: beaten }: Play, tell: &mut dyn FnMut(Event)) {
        let earlier = self.owed.map_or(0, |owed| owed.amount);
        let stake = if self.rules().places_only { 0 } else { earlier + beaten.value() };
        self.chops_this_round += 1;
        let (depth, out_of_turn) = (self.chops_this_round, self.turn != Some(seat));
        tell(Event::Chopped { seat, victim, beaten, stake, depth, out_of_turn });
        self.owed = (stake > 0).then_some(Payment { payer: victim, payee: seat, amount: stake, reason: Reason::Chop });
        if !self.rules().stacked_chops {
            self.pay_chops(tell);
        }
    }

    fn pay_chops(&mut self, tell: &mut dyn FnMut(Event)) {
        if let Some(payment) = self.owed.take() {
            tell(Event::Paid(payment));
        }
    }
}
