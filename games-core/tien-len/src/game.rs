//! A table of hands as the kit's [`Rules`]. It never ends: after each hand comes the next.

use serde::{Deserialize, Serialize};
use tohe_kit::{Outcome, Picks, Rng, Rules, Seat, TableRules};

use crate::bots::{self, Level};
use crate::rules::{Event, MAX_PLAYERS, MIN_PLAYERS, Move, Refusal, Scores, SeatView, Table};
use crate::settings::Terms;

/// A table against bots, as the kit's rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TienLen {
    /// The hand and the scores.
    pub table: Table,
    level: Level,
    /// What the next hand is dealt under.
    next: Terms,
}

/// What a seat can do at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// A move in the hand.
    Move(Move),
    /// The first seat is the host, who deals.
    NextHand,
}

/// All that one seat may know of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Its cards, and what has been played.
    pub hand: SeatView,
    /// Of all hands so far.
    pub scores: Scores,
    /// The bots' strength.
    pub level: Level,
}

/// What an act did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    /// A move was made, with all that followed from it.
    Moved(Vec<Event>),
    /// The next hand was dealt.
    Dealt,
}

impl Rules for TienLen {
    type Move = Act;
    type View = View;
    type Report = Happening;
    type Refusal = Refusal;

    fn start(picks: &Picks, rng: Rng) -> Self {
        let terms = Terms::picked(picks);
        Self { table: Table::dealt_by(rng, terms.players, terms.house, None), level: terms.level, next: terms }
    }

    fn adopt(&mut self, picks: &Picks) -> bool {
        std::mem::replace(&mut self.next, Terms::picked(picks)) != self.next
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Act> {
        let hand = self.table.hand();
        let deal = (hand.board().is_over() && seat == Seat::SOLO).then_some(Act::NextHand);
        hand.legal_moves(seat.0.into()).into_iter().map(Act::Move).chain(deal).collect()
    }

    fn apply(&mut self, seat: Seat, chosen: &Act, _: u64) -> Result<Happening, Refusal> {
        match *chosen {
            Act::Move(wanted) => self.table.apply(seat.0.into(), wanted).map(Happening::Moved),
            Act::NextHand if seat == Seat::SOLO => {
                self.table.deal_next(self.next.players, self.next.house).ok_or(Refusal::NotYourTurn)?;
                self.level = self.next.level;
                Ok(Happening::Dealt)
            }
            Act::NextHand => Err(Refusal::NotYourTurn),
        }
    }

    fn view(&self, seat: Seat) -> View {
        View { hand: self.table.hand().view(Some(seat.0.into())), scores: *self.table.scores(), level: self.level }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.table.scores().totals.get(usize::from(seat.0)).map_or(0, |&total| total.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn is_sound(&self) -> bool {
        self.table.is_sound() && (MIN_PLAYERS..=MAX_PLAYERS).contains(&self.next.players)
    }
}

impl TableRules for TienLen {
    fn deal(players: u8, picks: &Picks, carry: Option<Seat>, rng: Rng) -> Self {
        let next = Terms { players: players.into(), ..Terms::picked(picks) };
        let table = Table::dealt_by(rng, next.players, next.house, carry.map(|seat| seat.0.into()));
        Self { table, level: next.level, next }
    }

    fn public_view(&self) -> View {
        self.view(Seat(MAX_PLAYERS as u8))
    }

    fn is_sound_view(view: &View) -> bool {
        view.hand.is_sound()
    }

    fn turn(&self) -> Option<Seat> {
        self.table.hand().board().turn().map(|seat| Seat(seat as u8))
    }

    fn may_cut_in(&self) -> Vec<Seat> {
        self.table.hand().out_of_turn_choppers().iter().map(|seat| Seat(seat as u8)).collect()
    }

    fn timeout_move(&self) -> Act {
        Act::Move(self.table.hand().timeout_move().map_or(Move::Pass, |(_, forced)| forced))
    }

    fn carry(&self) -> Option<Seat> {
        self.table.hand().carry().map(|seat| Seat(seat as u8))
    }

    fn bot_move(view: &View, _: &str, seed: u64) -> Option<Act> {
        bots::choose(view.level, &view.hand, seed).map(Act::Move)
    }
}
