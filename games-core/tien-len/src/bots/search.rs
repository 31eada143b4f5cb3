//! Khó: plays each option out on the same guessed deals, and drops the worst options as the budget runs down.

use super::guess::Guess;
use super::normal::Decision;
use crate::rules::chance::Chance;
use crate::rules::{Action, Board, Combo, Event, Move, Position, Seat, SeatView};

pub(super) fn tune(i: usize) -> u32 {
    static T: std::sync::LazyLock<Vec<u32>> = std::sync::LazyLock::new(|| {
        std::env::var("T").unwrap_or("30,40,10,10,100,240000,1".into()).split(',').map(|x| x.parse().unwrap()).collect()
    });
    T[i]
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Contender {
    option: Option<Combo>,
    /// Summed over the same deals as every other contender.
    score: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Search {
    board: Board,
    seat: Seat,
    chance: Chance,
    guess: Guess,
    /// In Vừa's order, which settles ties.
    contenders: Vec<Contender>,
    /// The work left to the contenders now in, before the worst is dropped.
    next_cut: u32,
    stirs_due: u32,
    /// How many contenders have been played out on the current guess.
    tried: usize,
    work: u32,
}

impl Search {
    /// `options` come from the cheapest up.
    pub(super) fn new(view: &SeatView, options: &[Option<Combo>], mut chance: Chance) -> Self {
        let mut work = 0;
        let guess = Guess::new(view, &mut chance, &mut work);
        let contenders = options
            .iter()
            .enumerate()
            .filter(|&(rank, option)| rank < tune(2) as usize || option.is_none())
            .map(|(_, &option)| Contender { option, score: 0 })
            .collect();
        let (board, seat) = (*view.board(), view.acting_seat());
        let mut search =
            Self { board, seat, chance, guess, contenders, next_cut: 0, stirs_due: tune(4), tried: 0, work };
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
            (self.tried, self.stirs_due) = (0, tune(3));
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
        self.next_cut = self.work + tune(5).saturating_sub(self.work) / cuts;
    }
}

/// Makes `first`, lets Vừa finish for everyone, and scores the mover: ten for a point, less one for each place down.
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
        next = normal_action(&position, work);
    }
    10 * points - position.board.ranking().iter().take_while(|&&seat| seat != first.seat).count() as i32
}

fn normal_action(position: &Position, work: &mut u32) -> Option<Action> {
    let board = &position.board;
    let turn = board.turn()?;
    let chop = board
        .seats_from(turn)
        .find_map(|seat| Some(Action { seat, combo: Some(board.lowest_out_of_turn_chop(seat, position.held(seat))?) }));
    chop.or_else(|| Some(Action { seat: turn, combo: Decision::new(board, turn, position.held(turn)).cheapest(work) }))
}
