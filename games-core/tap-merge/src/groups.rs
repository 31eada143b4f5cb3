//! Which blocks touch, on a side or at a corner.

use tohe_kit::cells::{COLUMNS, Cell, Cells, ROWS};

/// In the order of [`Cells::all`].
pub fn neighbours(of: Cell) -> impl Iterator<Item = Cell> {
    let around = (0..9).map(move |index| ((of.0 + index % 3).wrapping_sub(1), (of.1 + index / 3).wrapping_sub(1)));
    around.filter(move |&cell| cell != of && cell.0 < COLUMNS && cell.1 < ROWS)
}

/// The equal blocks linked to this one: itself first, and then by the number of steps to it.
pub fn group(cells: &Cells, of: Cell) -> Vec<Cell> {
    let (mut group, mut searched) = (vec![of], 0);
    while let Some(&from) = group.get(searched) {
        for cell in neighbours(from) {
            if cells.get(cell) == cells.get(of) && !group.contains(&cell) {
                group.push(cell);
            }
        }
        searched += 1;
    }
    group
}

pub fn is_playable(cells: &Cells, cell: Cell) -> bool {
    neighbours(cell).any(|other| cells.get(other) == cells.get(cell))
}

/// `None` when the board is stuck.
pub fn first_playable(cells: &Cells) -> Option<Cell> {
    Cells::all().find(|&cell| is_playable(cells, cell))
}

/// Two cells whose swap makes a move on a stuck board: the first block that repeats an earlier one, and that
/// earlier one's first neighbour.
pub fn rescue(cells: &Cells) -> Option<(Cell, Cell)> {
    Cells::all().find_map(|cell| {
        let earlier = Cells::all().find(|&other| cells.get(other) == cells.get(cell)).filter(|&other| other != cell)?;
        Some((cell, neighbours(earlier).next()?))
    })
}
