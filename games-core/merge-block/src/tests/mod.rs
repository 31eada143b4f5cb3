mod board;
mod rules;

use tohe_kit::Rng;

use crate::{Cells, MergeBlock, View};

/// Columns from the left, each as values from the floor up.
fn cells(columns: &[&[u64]]) -> Cells {
    let mut cells = Cells::default();
    for (column, values) in columns.iter().enumerate() {
        for (row, value) in values.iter().enumerate() {
            cells.0[row][column] = value.ilog2() as u8;
        }
    }
    cells
}

fn position(columns: &[&[u64]], current: u64) -> MergeBlock {
    let view = View { cells: cells(columns), current: current.ilog2() as u8, next: 1 };
    MergeBlock { view, score: 0, moves: 1, rng: Rng::new(0) }
}

const FULL: &[u64] = &[2, 4, 2, 4, 2, 4, 2];
const FULL_TOO: &[u64] = &[8, 16, 8, 16, 8, 16, 8];
/// With one free cell, in the last column.
const NEARLY_OVER: [&[u64]; 5] = [FULL, FULL_TOO, FULL, FULL_TOO, &[2, 4, 2, 4, 2, 4]];
