//! The ranking at the end of a hand, and who pays whom.

use serde::{Deserialize, Serialize};

use super::split::for_each_costly_part;
use super::{Board, Cards, Event, MAX_PLAYERS, Seat};

/// Why points are paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// For the order of going out.
    Place,
    /// To a hand that won on the deal.
    InstantWin,
    /// For a play that was chopped.
    Chop,
    /// For having played no card.
    Cong,
    /// For being left with these 2s and bombs.
    Thoi(Cards),
}

/// Points from one seat to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment {
    /// Who loses them.
    pub payer: Seat,
    /// Who gains them.
    pub payee: Seat,
    /// How many.
    pub amount: u8,
    /// What for.
    pub reason: Reason,
}

impl Payment {
    /// What it adds to a seat's points.
    pub fn gain(&self, seat: Seat) -> i32 {
        i32::from(self.amount) * (i32::from(seat == self.payee) - i32::from(seat == self.payer))
    }
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The seats, winner first.
    pub ranking: Vec<Seat>,
    /// By seat. They sum to zero.
    pub points: [i32; MAX_PLAYERS],
    /// Chops as they were paid, then places, cóng and thối.
    pub payments: Vec<Payment>,
    /// The cards each seat was left with.
    pub leftovers: [Cards; MAX_PLAYERS],
}

impl Board {
    /// The seats of a finished hand, winner first.
    pub fn ranking(&self) -> Vec<Seat> {
        let standing = |seat| match self.place(seat) {
            Some(place) => (0, place),
            None if self.instant_win().is_some() || self.cong().contains(seat) => (2, 0),
            None => (1, self.count(seat)),
        };
        let mut ranking = Vec::with_capacity(MAX_PLAYERS);
        for seat in self.seats_from(self.winner().unwrap_or(0)) {
            ranking.insert(ranking.partition_point(|&ahead| standing(ahead) <= standing(seat)), seat);
        }
        ranking
    }

    /// Tells the payments due at the end of a hand, and that it has ended.
    pub(super) fn settle(&self, leftovers: &[Cards; MAX_PLAYERS], tell: &mut dyn FnMut(Event)) {
        let (rules, ranking) = (self.rules(), self.ranking());
        let Some((&winner, losers)) = ranking.split_first() else { return };
        let mut pay = |payer, payee, amount, reason| tell(Event::Paid(Payment { payer, payee, amount, reason }));
        let instant = self.instant_win().is_some();
        for (place, &loser) in (1..).zip(losers) {
            match (ranking.len(), place) {
                _ if instant => pay(loser, winner, 2, Reason::InstantWin),
                _ if rules.stop_at_first_out => pay(loser, winner, 2, Reason::Place),
                (4, 1) => {}
                (4, 2) => pay(loser, ranking[1], 1, Reason::Place),
                (3, 1) => pay(loser, winner, 1, Reason::Place),
                _ => pay(loser, winner, 2, Reason::Place),
            }
        }
        if !instant && !rules.places_only {
            for &loser in losers.iter().filter(|&&loser| self.cong().contains(loser)) {
                pay(loser, winner, 2, Reason::Cong);
            }
            for &loser in losers {
                let (mut cards, mut amount) = (Cards::NONE, 0);
                for_each_costly_part(leftovers[loser], |part| {
                    cards = cards | part.cards;
                    amount += part.value();
                });
                if rules.thoi && amount > 0 {
                    pay(loser, winner, amount, Reason::Thoi(cards));
                }
            }
        }
        tell(Event::Ended);
    }
}
