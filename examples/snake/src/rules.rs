//! A snake on a square field. It moves by itself, grows when it eats, and must not hit a wall or itself.

use serde::{Deserialize, Serialize};
use tohe_kit::{Direction, Outcome, Picks, Rng, Rules, Seat};

pub const SIDE: i8 = 13;
const FIRST_LENGTH: usize = 3;

/// A column, and a row from the floor.
pub type Cell = (i8, i8);

/// The whole position.
#[derive(Serialize, Deserialize)]
pub struct Game {
    view: View,
    rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Head first.
    pub body: Vec<Cell>,
    pub heading: Direction,
    /// Taken one a step, so that two quick presses make a U-turn.
    pub turns: Vec<Direction>,
    /// `None` once the snake fills the field.
    pub food: Option<Cell>,
    /// When it next moves, on the game's clock. It waits for the player's first turn.
    pub next_step: Option<u64>,
    pub crashed: bool,
}

impl View {
    pub fn eaten(&self) -> usize {
        self.body.len() - FIRST_LENGTH
    }

    pub fn step_ms(&self) -> u64 {
        260 - 4 * self.eaten().min(35) as u64
    }
}

fn is_inside(&(column, row): &Cell) -> bool {
    (0..SIDE).contains(&column) && (0..SIDE).contains(&row)
}

fn free_cell(body: &[Cell], rng: &mut Rng) -> Option<Cell> {
    let cells = (0..SIDE).flat_map(|column| (0..SIDE).map(move |row| (column, row)));
    let free: Vec<_> = cells.filter(|cell| !body.contains(cell)).collect();
    free.get(rng.below(free.len() as u32) as usize).copied()
}

impl Rules for Game {
    type Move = Direction;
    type View = View;
    type Report = ();
    type Refusal = ();

    fn start(_: &Picks, rng: Rng) -> Self {
        let (body, food) = (vec![(4, 6), (3, 6), (2, 6)], Some((9, 6)));
        let view = View { body, heading: Direction::Right, turns: Vec::new(), food, next_step: None, crashed: false };
        Self { view, rng }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Direction> {
        let View { heading, turns, next_step, .. } = &self.view;
        let last = *turns.last().unwrap_or(heading);
        let can_turn = seat == Seat::SOLO && self.outcome().is_none() && turns.len() < 2;
        let is_a_turn = |way: &Direction| *way != last.opposite() && (*way != last || next_step.is_none());
        Direction::ALL.into_iter().filter(|way| can_turn && is_a_turn(way)).collect()
    }

    fn apply(&mut self, seat: Seat, way: &Direction, clock: u64) -> Result<(), ()> {
        if !self.legal_moves(seat).contains(way) {
            return Err(());
        }
        self.view.turns.push(*way);
        self.view.next_step = self.view.next_step.or(Some(clock.saturating_add(self.view.step_ms())));
        Ok(())
    }

    fn deadline(&self) -> Option<u64> {
        self.view.next_step
    }

    fn reach_deadline(&mut self) {
        let view = &mut self.view;
        if !view.turns.is_empty() {
            view.heading = view.turns.remove(0);
        }
        let head = view.heading.step(view.body[0]);
        // The tail moves out of the way in the same step.
        view.crashed = !is_inside(&head) || view.body[..view.body.len() - 1].contains(&head);
        if !view.crashed {
            view.body.insert(0, head);
            if view.food == Some(head) {
                view.food = free_cell(&view.body, &mut self.rng);
            } else {
                view.body.pop();
            }
        }
        view.next_step = view.next_step.and_then(|now| now.checked_add(view.step_ms()));
    }

    fn view(&self, _: Seat) -> View {
        self.view.clone()
    }

    fn score(&self, _: Seat) -> i64 {
        self.view.eaten() as i64
    }

    fn outcome(&self) -> Option<Outcome> {
        self.view.crashed.then_some(Outcome::Lost).or(self.view.food.is_none().then_some(Outcome::Won))
    }

    fn is_sound(&self) -> bool {
        self.view.body.len() >= FIRST_LENGTH && self.view.body.iter().chain(&self.view.food).all(is_inside)
    }
}
