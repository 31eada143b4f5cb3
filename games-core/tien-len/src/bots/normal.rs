//! Vừa: the cost of each option, in 120ths of a turn. An option is a combination, or `None` for a pass.

use crate::rules::split::for_each_part;
use crate::rules::{Board, Card, Cards, Combo, Kind, Seat, SeatView};

const TURN: i32 = 120;

/// Below any other cost, so that a play that empties the hand is always taken.
const GOING_OUT: i32 = -100 * TURN;

fn ranks_below_ace(combo: Combo) -> i32 {
    i32::from(Card::ACE) - i32::from(combo.top_rank())
}

/// How hard it is to get rid of these cards.
fn load(held: Cards) -> i32 {
    let mut load = 0;
    for_each_part(held, |part| {
        load += if part.is_bomb() {
            TURN / 5
        } else if part.top_rank() == Card::TWO {
            TURN / 4
        } else {
            TURN + ranks_below_ace(part) * (TURN / 24)
        };
    });
    load
}

/// One seat about to move.
struct Decision<'a> {
    board: &'a Board,
    seat: Seat,
    held: Cards,
    /// The fewest cards held by an opponent who is still in.
    closest_rival: usize,
}

impl<'a> Decision<'a> {
    fn new(board: &'a Board, seat: Seat, held: Cards) -> Self {
        Self { board, seat, held, closest_rival: board.closest_rival(seat) }
    }

    fn cost(&self, option: Option<Combo>) -> i32 {
        let danger = self.closest_rival <= 2;
        let Some(combo) = option else {
            return load(self.held) + if danger { TURN * 3 / 2 } else { TURN * 7 / 20 };
        };
        let left = self.held - combo.cards();
        if left.is_empty() {
            return GOING_OUT;
        }
        let rank = i32::from(combo.top_rank());
        let mut cost = load(left) + rank * (TURN / 40);
        if !danger && self.board.count(self.seat) > 3 && combo.top_rank() == Card::TWO {
            cost += combo.cards().len() as i32 * (TURN * 4 / 5);
        }
        if let Some(top) = self.board.top() {
            cost += (rank - i32::from(top.combo.top_rank())).max(0) * (TURN / 20);
            if combo.is_bomb() {
                cost -= TURN / 2 + i32::from(top.combo.value()) * (TURN * 3 / 5);
            }
        } else if combo.is_bomb() {
            cost += 2 * TURN;
        } else if combo.kind() == Kind::Single && self.closest_rival == 1 {
            cost += ranks_below_ace(combo) * (TURN / 5);
        }
        cost
    }
}

/// The options from the cheapest up. Out of turn: a chop that goes out, then the others from the lowest up.
pub(super) fn ranked(view: &SeatView) -> Vec<Option<Combo>> {
    let mut options: Vec<(Option<Combo>, i32)> = Vec::new();
    let decision = Decision::new(view.board(), view.acting_seat(), view.held());
    view.board().for_each_option(view.acting_seat(), view.held(), |option| {
        let cost = decision.cost(option);
        let cost = if view.is_my_turn() || cost == GOING_OUT { cost } else { 0 };
        options.insert(options.partition_point(|&(_, other)| other <= cost), (option, cost));
    });
    if options.is_empty() && view.is_my_turn() {
        return vec![None];
    }
    options.into_iter().map(|(option, _)| option).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Hand, HouseRules, Move, Suit};

    /// One character a card; a rank's suits are taken from spades up.
    fn cards(ranks: &str, taken: Cards) -> Cards {
        ranks.chars().fold(Cards::NONE, |held, name| {
            let rank = "3456789TJQKA2".find(name).unwrap() as u8;
            let mut suits = Suit::ALL.into_iter().filter_map(|suit| Card::new(rank, suit));
            held | suits.find(|&card| !(held | taken).contains(card)).unwrap().into()
        })
    }

    /// What an option costs beyond the load it leaves, against a rival who has played `table` and holds `rival` cards.
    fn extra(table: &str, rival: usize, option: &str, rest: &str) -> i32 {
        let table = cards(table, Cards::NONE);
        let option = cards(option, table);
        let rest = cards(rest, table | option);
        let rivals: Cards = (Cards::DECK - table - option - rest).iter().take(rival).collect();
        let leader = usize::from(table.is_empty());
        let mut hand = Hand::from_cards(&[table | rivals, option | rest], HouseRules::default(), Some(leader)).unwrap();
        if leader == 0 {
            hand.apply(0, Move::Play(table)).unwrap();
        }
        Decision::new(hand.board(), 1, option | rest).cost(Combo::new(option)) - load(rest)
    }

    #[test]
    fn a_load_sums_the_parts() {
        let loads = ["2", "22", "5555", "334455", "A", "3", "99", "789", "3789992"];
        assert_eq!(loads.map(|held| load(cards(held, Cards::NONE))), [30, 60, 24, 24, 120, 175, 145, 145, 495]);
    }

    #[test]
    fn each_term_of_a_cost() {
        for (term, cost, due) in [
            ("a pass", extra("9", 3, "", "5K"), 42),
            ("a pass in danger", extra("9", 2, "", "5K"), 180),
            ("the rank", extra("", 3, "9", "K"), 18),
            ("a chop of a black 2", extra("2", 3, "5555", "K"), 6 - 60 - 72),
            ("a chop of a quad", extra("5555", 3, "7777", "K"), 12 + 12 - 60 - 3 * 72),
            ("a led bomb", extra("", 3, "5555", "K"), 6 + 240),
            ("two 2s", extra("", 3, "22", "5K"), 36 + 2 * 96),
            ("two 2s in danger", extra("", 2, "22", "5K"), 36),
            ("two 2s of three cards", extra("", 3, "22", "K"), 36),
            ("an answer four ranks up", extra("5", 3, "9", "K"), 18 + 24),
            ("a single led at a last card", extra("", 1, "9", "K"), 18 + 120),
            ("a pair led at a last card", extra("", 1, "99", "K"), 18),
            ("an answer at a last card", extra("9", 1, "9", "K"), 18),
        ] {
            assert_eq!(cost, due, "{term}");
        }
    }
}
