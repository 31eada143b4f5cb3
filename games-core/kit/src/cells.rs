//! Five columns of seven blocks that fall. A block is named by its power of two, and 0 is an empty cell.

use serde::{Deserialize, Serialize};

/// The board's width in cells.
pub const COLUMNS: usize = 5;
/// Its height in cells.
pub const ROWS: usize = 7;
/// The odds of new blocks, from the smallest up.
pub const WEIGHTS: [u32; 6] = [6, 5, 4, 3, 2, 1];
/// Far beyond any game, and small enough for a block's value to fit a score.
pub const HIGHEST_POWER: u8 = 60;

/// Row by row from the floor, each from the left: the order in which blocks act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells(pub [[u8; COLUMNS]; ROWS]);

/// A column and a row.
pub type Cell = (usize, usize);

impl Cells {
    /// Every cell, in the order in which blocks act.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..COLUMNS * ROWS).map(|index| (index % COLUMNS, index / COLUMNS))
    }

    /// 0 outside the board too.
    pub fn get(&self, (column, row): Cell) -> u8 {
        self.0.get(row).and_then(|row| row.get(column)).copied().unwrap_or(0)
    }

    /// The cell must be on the board.
    pub fn set(&mut self, (column, row): Cell, power: u8) {
        self.0[row][column] = power;
    }

    /// The row in which the block at this cell comes to rest.
    pub fn resting_row(&self, (column, row): Cell) -> usize {
        (0..row).filter(|&below| self.get((column, below)) > 0).count()
    }

    /// `None` for a full column.
    pub fn free_row(&self, column: usize) -> Option<usize> {
        Some(self.resting_row((column, ROWS))).filter(|&row| row < ROWS)
    }

    /// The highest power on the board.
    pub fn largest(&self) -> u8 {
        Self::all().fold(0, |largest, cell| largest.max(self.get(cell)))
    }

    /// The board with its gaps closed. `landed` is told each block's cell before and after.
    pub fn fallen(&self, mut landed: impl FnMut(Cell, Cell)) -> Self {
        let mut fallen = Self::default();
        for cell in Self::all().filter(|&cell| self.get(cell) > 0) {
            let rest = (cell.0, self.resting_row(cell));
            fallen.set(rest, self.get(cell));
            landed(cell, rest);
        }
        fallen
    }
}
