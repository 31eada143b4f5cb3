//! A board that is always full. A block is named by its power of two.

use serde::{Deserialize, Serialize};
use tohe_kit::cells::{COLUMNS, Cell, Cells, HIGHEST_POWER, ROWS, WEIGHTS};
use tohe_kit::{Outcome, Picks, Rng, Rules, Seat};

use crate::groups::{first_playable, group, is_playable, rescue};

pub const MOST_SHUFFLES: u8 = 3;
/// The block 4K.
const FIRST_GOAL: u8 = 12;

/// The whole position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TapMerge {
    pub(crate) view: View,
    pub(crate) score: i64,
    pub(crate) moves: u32,
    pub(crate) rng: Rng,
}

/// All but the blocks still to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The board.
    pub cells: Cells,
    /// How many are left.
    pub shuffles: u8,
}

impl View {
    /// The game's largest block so far. It leaves the board only by growing.
    pub fn top(&self) -> u8 {
        self.cells.largest()
    }

    /// The smallest block that may stay.
    pub fn floor(&self) -> u8 {
        self.top().checked_sub(FIRST_GOAL).map_or(1, |beyond| 2 + beyond / 2)
    }

    /// The block that next raises the floor.
    pub fn goal(&self) -> u8 {
        FIRST_GOAL + 2 * (self.floor() - 1)
    }

    /// No block has an equal neighbour.
    pub fn is_stuck(&self) -> bool {
        first_playable(&self.cells).is_none()
    }
}

/// It is logged as one byte, as a game can run to thousands of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum Move {
    /// The cell's place in [`Cells::all`].
    Tap(u8),
    /// Spends a shuffle on a board that is stuck.
    Shuffle,
}

impl From<u8> for Move {
    fn from(byte: u8) -> Self {
        if byte == u8::MAX { Self::Shuffle } else { Self::Tap(byte) }
    }
}

impl From<Move> for u8 {
    fn from(chosen: Move) -> Self {
        if let Move::Tap(index) = chosen { index } else { Self::MAX }
    }
}

impl Move {
    /// The tap on this cell.
    pub fn tap(cell: Cell) -> Self {
        Self::Tap(index(cell) as u8)
    }
}

fn index((column, row): Cell) -> usize {
    row * COLUMNS + column
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is for one.
    NoSuchSeat,
    /// It is off the board.
    NoSuchCell,
    /// This block has no equal neighbour.
    Alone(Cell),
    /// There is still a group to tap.
    NotStuck,
    /// Every shuffle has been spent.
    NoShuffles,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// A group became one block.
    Merged(Box<Merge>),
    /// Where each block came from, in the order of [`Cells::all`].
    Shuffled(Vec<Cell>),
}

/// All that a tap set off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merge {
    /// The board before the tap.
    pub before: Cells,
    /// The block that was tapped.
    pub at: Cell,
    /// The nearest first.
    pub absorbed: Vec<Cell>,
    /// What the tapped block became.
    pub power: u8,
    /// What it adds to the score.
    pub points: i64,
    /// How the gaps were then filled.
    pub fall: Fall,
    /// If the floor rose.
    pub sweep: Option<Sweep>,
}

impl Merge {
    /// Whether it made the game's largest block so far.
    pub fn is_new_top(&self) -> bool {
        self.power > self.before.largest()
    }
}

/// Blocks fall into the gaps, and new ones follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// With its gaps still open.
    pub open: Cells,
    /// The board when it is full again.
    pub filled: Cells,
}

/// The blocks below a risen floor leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    /// The floor before and after. A large group can pass more than one goal.
    pub floors: (u8, u8),
    /// The cells that were cleared.
    pub gone: Vec<Cell>,
    /// What they add to the score.
    pub points: i64,
    /// How their gaps were filled.
    pub fall: Fall,
}

/// What a group of `count` blocks becomes: the least power of two that is not below their sum.
pub fn merged(power: u8, count: usize) -> u8 {
    (power + count.next_power_of_two().trailing_zeros() as u8).min(HIGHEST_POWER)
}

impl TapMerge {
    pub(crate) fn draw_block(&mut self) -> u8 {
        let floor = self.view.floor();
        let kinds = usize::from(self.view.top().saturating_sub(floor + 2)).clamp(3, WEIGHTS.len());
        floor + self.rng.weighted(&WEIGHTS[..kinds]) as u8
    }

    /// Takes blocks off the board, each for the value of `power`, and fills it again. Gives the points too.
    fn clear(&mut self, gone: &[Cell], power: u8) -> (i64, Fall) {
        let (mut open, points) = (self.view.cells, (1i64 << power).saturating_mul(gone.len() as i64));
        self.score = self.score.saturating_add(points);
        gone.iter().for_each(|&cell| open.set(cell, 0));
        self.view.cells = open.fallen(|_, _| {});
        for column in 0..COLUMNS {
            while let Some(row) = self.view.cells.free_row(column) {
                let power = self.draw_block();
                self.view.cells.set((column, row), power);
            }
        }
        (points, Fall { open, filled: self.view.cells })
    }

    fn tap(&mut self, at: Cell) -> Result<Merge, Refusal> {
        let before = self.view;
        let mut absorbed = group(&before.cells, at);
        let power = merged(before.cells.get(at), absorbed.len());
        absorbed.remove(0);
        if absorbed.is_empty() {
            return Err(Refusal::Alone(at));
        }
        self.view.cells.set(at, power);
        if power > before.top() {
            self.view.shuffles = (before.shuffles + 1).min(MOST_SHUFFLES);
        }
        let (points, fall) = self.clear(&absorbed, power);
        let floor = self.view.floor();
        let sweep = (floor > before.floor()).then(|| {
            let gone: Vec<_> = Cells::all().filter(|&cell| fall.filled.get(cell) < floor).collect();
            let (points, fall) = self.clear(&gone, power);
            Sweep { floors: (before.floor(), floor), gone, points, fall }
        });
        Ok(Merge { before: before.cells, at, absorbed, power, points, fall, sweep })
    }

    fn shuffle(&mut self) -> Result<Vec<Cell>, Refusal> {
        if !self.view.is_stuck() {
            return Err(Refusal::NotStuck);
        }
        self.view.shuffles = self.view.shuffles.checked_sub(1).ok_or(Refusal::NoShuffles)?;
        let (before, mut origins) = (self.view.cells, Cells::all().collect::<Vec<_>>());
        for last in (1..COLUMNS * ROWS).rev() {
            origins.swap(last, self.rng.below(last as u32 + 1) as usize);
        }
        self.arrange(&before, &origins);
        if let Some((one, other)) = rescue(&self.view.cells).filter(|_| self.view.is_stuck()) {
            origins.swap(index(one), index(other));
            self.arrange(&before, &origins);
        }
        Ok(origins)
    }

    fn arrange(&mut self, blocks: &Cells, origins: &[Cell]) {
        for (cell, &origin) in Cells::all().zip(origins) {
            self.view.cells.set(cell, blocks.get(origin));
        }
    }
}

impl Rules for TapMerge {
    type Move = Move;
    type View = View;
    type Report = Report;
    type Refusal = Refusal;

    fn start(_: &Picks, rng: Rng) -> Self {
        let mut game = Self { view: View { cells: Cells::default(), shuffles: 1 }, score: 0, moves: 0, rng };
        loop {
            for cell in Cells::all() {
                let power = game.draw_block();
                game.view.cells.set(cell, power);
            }
            if !game.view.is_stuck() {
                return game;
            }
        }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let taps = Cells::all().filter(|&cell| is_playable(&self.view.cells, cell)).map(Move::tap);
        let shuffle = (self.view.is_stuck() && self.view.shuffles > 0).then_some(Move::Shuffle);
        taps.chain(shuffle).filter(|_| seat == Seat::SOLO).collect()
    }

    fn apply(&mut self, seat: Seat, chosen: &Move, _: u64) -> Result<Report, Refusal> {
        let report = match *chosen {
            _ if seat != Seat::SOLO => return Err(Refusal::NoSuchSeat),
            Move::Tap(index) => {
                Report::Merged(Box::new(self.tap(Cells::all().nth(index.into()).ok_or(Refusal::NoSuchCell)?)?))
            }
            Move::Shuffle => Report::Shuffled(self.shuffle()?),
        };
        self.moves = self.moves.saturating_add(1);
        Ok(report)
    }

    fn view(&self, _: Seat) -> View {
        self.view
    }

    fn score(&self, _: Seat) -> i64 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.view.shuffles == 0 && self.view.is_stuck()).then_some(Outcome::NoMoves)
    }

    fn is_sound(&self) -> bool {
        let allowed = self.view.floor()..=HIGHEST_POWER;
        Cells::all().all(|cell| allowed.contains(&self.view.cells.get(cell)))
            && self.view.shuffles <= MOST_SHUFFLES
            && self.score >= 0
    }
}
