//! Guessing the hidden cards from what each opponent played and passed on.
//!
//! A guess changes by swapping two hidden cards (the Metropolis method), so over time each deal comes up as often as
//! it explains the moves seen. Opponents are taken to lean towards what instinct suggests, with no option ruled out.

use super::instinct::Glance;
use crate::rules::chance::Chance;
use crate::rules::{Action, Board, Cards, MAX_PLAYERS, SeatView};

/// The pile after the seats' own: cards that were not dealt.
const SPARES: usize = MAX_PLAYERS;

/// An option that costs this much more is taken half as often. It is generous, because people differ from instinct.
const HALVING_COST: i32 = 60;
const LEAST_APPEAL: u32 = 60;

/// An opponent's move, and what is known of the moment before it.
#[derive(Clone, Debug, PartialEq)]
struct Clue {
    board: Board,
    action: Action,
    /// What the opponent has played from that move on, and so held then.
    shown: Cards,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Guess {
    clues: Vec<Clue>,
    hidden: Cards,
    piles: [Cards; MAX_PLAYERS + 1],
    /// How unlikely each pile makes its seat's moves, in 256ths of a bit.
    surprises: [i32; MAX_PLAYERS + 1],
    /// Kept between calls so that weighing allocates nothing.
    costs: Vec<i32>,
}

impl Guess {
    pub(super) fn new(view: &SeatView, chance: &mut Chance, work: &mut u32) -> Self {
        let hidden = hidden_cards(view);
        let mut piles = [Cards::NONE; MAX_PLAYERS + 1];
        let mut spares = hidden;
        for (seat, pile) in piles.iter_mut().enumerate() {
            *pile = if view.seat() == Some(seat) { view.held() } else { spares.draw(view.board().count(seat), chance) };
        }
        piles[SPARES] = spares;
        let mut guess = Self { clues: clues(view), hidden, piles, surprises: Default::default(), costs: Vec::new() };
        for (pile, cards) in piles.into_iter().enumerate() {
            guess.surprises[pile] = guess.surprise(pile, cards, work);
        }
        guess
    }

    pub(super) fn hands(&self) -> [Cards; MAX_PLAYERS] {
        std::array::from_fn(|seat| self.piles[seat])
    }

    /// Tries to swap two hidden cards. The less likely the swap makes the moves seen, the less often it is kept.
    pub(super) fn stir(&mut self, chance: &mut Chance, work: &mut u32) {
        *work += 2;
        let mut rest = self.hidden;
        let swapped = rest.draw(2, chance);
        let mut holders = (0..=SPARES).filter(|&pile| !(self.piles[pile] & swapped).is_empty());
        let (Some(one), Some(other)) = (holders.next(), holders.next()) else { return };
        let mut slack = log2(u32::MAX) - log2(chance.next_u32());
        let changes = [one, other].map(|pile| {
            let cards = (self.piles[pile] | swapped) - (self.piles[pile] & swapped);
            let surprise = self.surprise(pile, cards, work);
            slack += self.surprises[pile] - surprise;
            (pile, cards, surprise)
        });
        if slack >= 0 {
            for (pile, cards, surprise) in changes {
                (self.piles[pile], self.surprises[pile]) = (cards, surprise);
            }
        }
    }

    fn surprise(&mut self, pile: usize, cards: Cards, work: &mut u32) -> i32 {
        let mut surprise = 0;
        for clue in self.clues.iter().filter(|clue| clue.action.seat == pile) {
            let glance = Glance::new(&clue.board, pile, cards | clue.shown);
            let mut taken = None;
            self.costs.clear();
            glance.weigh(&mut |option, cost| {
                self.costs.push(cost);
                if option == clue.action.combo {
                    taken = Some(cost);
                }
            });
            *work += 1 + self.costs.len() as u32;
            let Some(&cheapest) = self.costs.iter().min() else { continue };
            let taken = taken.unwrap_or_else(|| glance.cost(clue.action.combo));
            let all = self.costs.iter().map(|cost| appeal(cost - cheapest)).sum();
            surprise += log2(all) - log2(appeal(taken - cheapest));
        }
        surprise
    }
}

/// The weight of an option that costs this much more than the cheapest.
fn appeal(extra_cost: i32) -> u32 {
    (1024 >> (extra_cost / HALVING_COST).clamp(0, 11)) + LEAST_APPEAL
}

/// In 256ths, along straight lines between the powers of two.
fn log2(number: u32) -> i32 {
    let whole = number.max(1).ilog2();
    (u64::from(whole) * 256 + ((u64::from(number) << 8) >> whole) % 256) as i32
}

/// The unseen cards, less those below an opening that had to contain the lowest card dealt.
fn hidden_cards(view: &SeatView) -> Cards {
    let board = view.board();
    let opening = view.history().first().map_or(view.held(), |action| action.cards());
    let lowest = opening.lowest().filter(|_| board.rewound().needs_lowest_card());
    let above: Cards = view.unseen().iter().filter(|&card| Some(card) > lowest).collect();
    let needed = (0..MAX_PLAYERS).map(|seat| board.count(seat)).sum::<usize>() - view.held().len();
    // A sound view can still tell of an opening that no deal allows.
    if above.len() >= needed { above } else { view.unseen() }
}

fn clues(view: &SeatView) -> Vec<Clue> {
    let mut clues: Vec<Clue> = Vec::new();
    let mut board = view.board().rewound();
    for &action in view.history() {
        if view.seat() != Some(action.seat) && board.turn() == Some(action.seat) {
            clues.push(Clue { board, action, shown: Cards::NONE });
        }
        for clue in clues.iter_mut().filter(|clue| clue.action.seat == action.seat) {
            clue.shown = clue.shown | action.cards();
        }
        board.advance(action, &mut |_| {});
    }
    clues
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Card, Hand, HouseRules, Move, Seat};

    fn card(index: u8) -> Card {
        Card::try_from(index).unwrap()
    }

    /// In how many of 1,000 guesses the rival's only card is above `led`, which the rival has passed on or not yet seen.
    fn times_higher(led: Card, carry: Option<Seat>, has_passed: bool) -> usize {
        let dealt = [[led, card(50), card(51)].into_iter().collect(), card(30).into()];
        let mut hand = Hand::from_cards(&dealt, HouseRules::default(), carry).unwrap();
        hand.apply(0, Move::Play(led.into())).unwrap();
        if has_passed {
            hand.apply(1, Move::Pass).unwrap();
        }
        let is_higher = |&seed: &u64| {
            let mut chance = Chance::new(seed);
            let mut guess = Guess::new(&hand.view(Some(0)), &mut chance, &mut 0);
            (0..300).for_each(|_| guess.stir(&mut chance, &mut 0));
            guess.hands()[1].lowest() > Some(led)
        };
        (0..1000).filter(is_higher).count()
    }

    #[test]
    fn a_pass_makes_a_higher_card_unlikely_but_possible() {
        assert!((450..570).contains(&times_higher(card(24), Some(0), false)));
        assert!((10..100).contains(&times_higher(card(24), Some(0), true)));
    }

    #[test]
    fn nobody_holds_a_card_below_the_lowest_dealt() {
        assert_eq!(times_higher(card(24), None, true), 1000);
    }
}
