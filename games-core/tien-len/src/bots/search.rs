//! Khó: plays its likeliest options out on the same guessed deals, and drops the worst as the budget runs down.

use super::Thinker;
use super::guess::Guess;
use super::instinct::Glance;
use crate::rules::chance::Chance;
use crate::rules::{Action, Board, Combo, Event, Move, Position, Seat, SeatView};

const CONTENDERS: usize = 5;
/// Swaps tried before the first playout, to get away from the deal drawn at random.
const FIRST_STIRS: u32 = 60;
const STIRS_BETWEEN_DEALS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Contender {
    option: Option<Combo>,
    /// A head start by instinct, plus its playouts on the same deals as every other contender.
    score: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Search {
    board: Board,
    seat: Seat,
    chance: Chance,
    guess: Guess,
    /// In the order of instinct, which settles ties.
    contenders: Vec<Contender>,
    stirs_due: u32,
    /// How many contenders have been played out on the current guess.
    tried: usize,
    work: u32,
    /// The amount of work at which the worst contender is dropped.
    next_cut: u32,
}

impl Search {
    pub(super) fn new(view: &SeatView, options: &[Option<Combo>], mut chance: Chance) -> Self {
        let (board, seat, mut work) = (*view.board(), view.acting_seat(), 0);
        let guess = Guess::new(view, &mut chance, &mut work);
        let glance = Glance::new(&board, seat, view.held());
        let mut contenders: Vec<Contender> = Vec::new();
        for &option in options {
            let score = -glance.cost(option);
            contenders.insert(contenders.partition_point(|other| other.score >= score), Contender { option, score });
        }
        contenders.truncate(CONTENDERS);
        let mut search =
            Self { board, seat, chance, guess, contenders, stirs_due: FIRST_STIRS, tried: 0, work, next_cut: 0 };
        search.plan_next_cut();
        search
    }

    /// The move, once the search is over.
    pub(super) fn run(&mut self, work: u32) -> Option<Move> {
        let until = self.work.saturating_add(work);
        while self.work < until && self.contenders.len() > 1 {
            self.step();
        }
        if let [last] = self.contenders[..] { Some(last.option.into()) } else { None }
    }

    fn step(&mut self) {
        if self.stirs_due > 0 {
            self.stirs_due -= 1;
            self.guess.stir(&mut self.chance, &mut self.work);
        } else if let Some(contender) = self.contenders.get_mut(self.tried) {
            let position = Position { board: self.board, hands: self.guess.hands() };
            contender.score += play_out(position, Action { seat: self.seat, combo: contender.option }, &mut self.work);
            self.tried += 1;
        } else {
            (self.tried, self.stirs_due) = (0, STIRS_BETWEEN_DEALS);
            if self.work >= self.next_cut {
                self.drop_worst();
                self.plan_next_cut();
            }
        }
    }

    fn drop_worst(&mut self) {
        if let Some(worst) = (0..self.contenders.len()).rev().min_by_key(|&index| self.contenders[index].score) {
            self.contenders.remove(worst);
        }
    }

    /// Shares the work that is left evenly among the cuts still to come.
    fn plan_next_cut(&mut self) {
        let cuts = self.contenders.len().max(2) as u32 - 1;
        self.next_cut = self.work + Thinker::BUDGET.saturating_sub(self.work) / cuts;
    }
}

/// Makes `first`, finishes by instinct for everyone, and scores the mover: ten a point, less one for each place down.
fn play_out(mut position: Position, first: Action, work: &mut u32) -> i32 {
    let mut points = 0;
    let mut next = Some(first);
    while let Some(action) = next {
        *work += 1;
        position.advance(action, &mut |event| {
            if let Event::Paid(payment) = event {
                points += payment.gain(first.seat);
            }
        });
        next = next_action(&position, work);
    }
    10 * points - position.board.ranking().iter().take_while(|&&seat| seat != first.seat).count() as i32
}

fn next_action(position: &Position, work: &mut u32) -> Option<Action> {
    let board = &position.board;
    let turn = board.turn()?;
    for seat in board.seats_from(turn) {
        if let combo @ Some(_) = board.lowest_out_of_turn_chop(seat, position.held(seat)) {
            return Some(Action { seat, combo });
        }
    }
    let (mut combo, mut lowest) = (None, i32::MAX);
    Glance::new(board, turn, position.held(turn)).weigh(&mut |option, cost| {
        *work += 1;
        if cost < lowest {
            (combo, lowest) = (option, cost);
        }
    });
    Some(Action { seat: turn, combo })
}
