//! Where the grid, the goal and the banners go.

use tohe_kit::cells::{COLUMNS, ROWS};
use tohe_kit::{Area, Grain, Grid, Rect, floor_to};

pub struct Layout {
    pub grid: Grid,
    pub goal: Rect,
    /// Never over the blocks, so that play can go on.
    pub banner: Rect,
    /// The goal and the banners flank the grid, with their parts one under another. Otherwise they share a row above it.
    pub beside: bool,
}

impl Layout {
    pub fn of(area: Area) -> Self {
        let (room, in_cells) = (area.rect(), area.grain == Grain::Cells);
        let (height, gap) =
            if in_cells { (4.0, 2.0) } else { ((room.height * 0.085).min(room.width * 0.15).min(72.0), 6.0) };
        let lower = Area { height: area.height.saturating_sub((height + gap + gap) as u16), ..area };
        let (full, mut grid) = (Grid::fit(area, COLUMNS, ROWS, 0), Grid::fit(lower, COLUMNS, ROWS, 0));
        let flank = (full.frame.x - gap * 2.5).min(if in_cells { 24.0 } else { (full.pitch.y * 2.4).max(170.0) });
        if flank >= if in_cells { 18.0 } else { 84.0 } && full.pitch.y > grid.pitch.y {
            let (frame, height) = (full.frame, if in_cells { 20.0 } else { (flank * 1.15).max(150.0) });
            let goal = Rect::new(frame.x - gap * 1.5 - flank, frame.y, flank, height);
            let goal = if in_cells { Rect { y: floor_to(goal.y.max(0.0), 2.0) + 2.0, ..goal } } else { goal };
            let banner = Rect { x: frame.x + frame.width + gap * 1.5, height: height * 0.6, ..goal };
            return Self { grid: full, goal, banner, beside: true };
        }
        if grid.board.height > 0.0 {
            let down = floor_to(height + gap * 1.75, 2.0);
            (grid.board, grid.frame) = (grid.board.shifted(0.0, down), grid.frame.shifted(0.0, down));
        }
        let y = if in_cells { floor_to(grid.frame.y - height - gap, 2.0) + 1.0 } else { grid.frame.y - height - gap };
        // Its rim lies outside it.
        let goal = Rect { y, height, x: grid.frame.x + 1.0, width: grid.frame.width - 2.0 };
        Self { grid, goal, banner: goal, beside: false }
    }
}
