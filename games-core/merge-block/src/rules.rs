//! Five columns of blocks. A block is named by its power of two, and 0 is an empty cell.

use serde::{Deserialize, Serialize};
use tohe_kit::cells::{COLUMNS, Cell, Cells, HIGHEST_POWER, WEIGHTS};
use tohe_kit::{Outcome, Picks, Rng, Rules, Seat};

/// The whole position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MergeBlock {
    pub(crate) view: View,
    pub(crate) score: i64,
    pub(crate) moves: u32,
    pub(crate) rng: Rng,
}

/// All but the blocks still to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The blocks that have landed.
    pub cells: Cells,
    /// The power of the block to drop.
    pub current: u8,
    /// The power of the one after it.
    pub next: u8,
}

/// Drops the current block in this column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DropIn(pub u8);

/// Why a block cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is for one.
    NoSuchSeat,
    /// It is off the board.
    NoSuchColumn,
    /// The column has no room for it.
    Full {
        /// From the left.
        column: usize,
    },
}

/// All that a drop set off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Where the block landed.
    pub at: Cell,
    /// With the block landed and nothing merged.
    pub cells: Cells,
    /// The merges that followed, in order.
    pub waves: Vec<Wave>,
}

/// The merges that happen at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// The board as they found it.
    pub before: Cells,
    /// In the order in which blocks act.
    pub merges: Vec<Merge>,
    /// With its gaps still open.
    pub after: Cells,
}

/// A block takes in its equal neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merge {
    /// The block that grows.
    pub at: Cell,
    /// The neighbours that it takes in.
    pub absorbed: Vec<Cell>,
    /// What the block became.
    pub power: u8,
    /// What it adds to the score.
    pub points: i64,
}

impl Wave {
    /// `active` holds the blocks that may absorb their neighbours.
    fn of(before: Cells, active: &Cells, number: i64) -> Self {
        let (mut after, mut merges) = (before, Vec::new());
        for at @ (column, row) in Cells::all() {
            let power = after.get(at);
            if power == 0 || active.get(at) == 0 {
                continue;
            }
            let mut absorbed = Vec::new();
            for side in
                [(column.wrapping_sub(1), row), (column + 1, row), (column, row.wrapping_sub(1)), (column, row + 1)]
            {
                if after.get(side) == power {
                    after.set(side, 0);
                    absorbed.push(side);
                }
            }
            if !absorbed.is_empty() {
                let power = (power + absorbed.len() as u8).min(HIGHEST_POWER);
                after.set(at, power);
                merges.push(Merge { at, absorbed, power, points: (1i64 << power).saturating_mul(number) });
            }
        }
        Self { before, merges, after }
    }

    /// Whether the block in this cell took others in.
    pub fn grew(&self, cell: Cell) -> bool {
        self.merges.iter().any(|merge| merge.at == cell)
    }

    /// The board with its gaps closed, and those of its blocks that grew or fell.
    fn settled(&self) -> (Cells, Cells) {
        let mut active = Cells::default();
        let cells = self.after.fallen(|cell, rest| {
            if rest != cell || self.grew(cell) {
                active.set(rest, self.after.get(cell));
            }
        });
        (cells, active)
    }
}

fn draw_block(cells: &Cells, rng: &mut Rng) -> u8 {
    let allowed = usize::from(cells.largest().saturating_sub(2)).clamp(1, WEIGHTS.len());
    rng.weighted(&WEIGHTS[..allowed]) as u8 + 1
}

impl Rules for MergeBlock {
    type Move = DropIn;
    type View = View;
    type Report = Landing;
    type Refusal = Refusal;

    fn start(_: &Picks, mut rng: Rng) -> Self {
        let cells = Cells::default();
        let view = View { cells, current: draw_block(&cells, &mut rng), next: draw_block(&cells, &mut rng) };
        Self { view, score: 0, moves: 0, rng }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<DropIn> {
        let open = |&column: &usize| seat == Seat::SOLO && self.view.cells.free_row(column).is_some();
        (0..COLUMNS).filter(open).map(|column| DropIn(column as u8)).collect()
    }

    fn apply(&mut self, seat: Seat, &DropIn(column): &DropIn, _: u64) -> Result<Landing, Refusal> {
        let (column, View { cells, current, next }) = (usize::from(column), &mut self.view);
        if seat != Seat::SOLO {
            return Err(Refusal::NoSuchSeat);
        }
        if column >= COLUMNS {
            return Err(Refusal::NoSuchColumn);
        }
        let at = (column, cells.free_row(column).ok_or(Refusal::Full { column })?);
        let mut active = Cells::default();
        cells.set(at, *current);
        active.set(at, *current);
        let mut landing = Landing { at, cells: *cells, waves: Vec::new() };
        loop {
            let wave = Wave::of(*cells, &active, landing.waves.len() as i64 + 1);
            if wave.merges.is_empty() {
                break;
            }
            self.score = wave.merges.iter().fold(self.score, |score, merge| score.saturating_add(merge.points));
            (*cells, active) = wave.settled();
            landing.waves.push(wave);
        }
        (*current, *next) = (*next, draw_block(cells, &mut self.rng));
        self.moves = self.moves.saturating_add(1);
        Ok(landing)
    }

    fn view(&self, _: Seat) -> View {
        self.view
    }

    fn score(&self, _: Seat) -> i64 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        Cells::all().all(|cell| self.view.cells.get(cell) > 0).then_some(Outcome::NoMoves)
    }

    fn is_sound(&self) -> bool {
        let View { cells, current, next } = &self.view;
        let can_be_drawn = |power: &u8| (1..=WEIGHTS.len()).contains(&usize::from(*power));
        let at_rest = Cells::all().all(|cell| cells.get(cell) == 0 || cells.resting_row(cell) == cell.1);
        at_rest && cells.largest() <= HIGHEST_POWER && can_be_drawn(current) && can_be_drawn(next) && self.score >= 0
    }
}
