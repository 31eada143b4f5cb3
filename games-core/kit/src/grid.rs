//! Where the cells of a board go, in any area and either grain.

use shell_core::geometry::{Area, Grain, Point, Rect};

/// The largest multiple of `step` that is not above `length`. Terminal rows are steps of 2.
pub fn floor_to(length: f32, step: f32) -> f32 {
    (length / step).floor() * step
}

/// Narrow columns are widened towards this many pixels, so that a finger can hit them.
const FINGER: f32 = 52.0;
/// The frame around the cells, and the lift of the row above it, as shares of a cell's height.
const PADDING: f32 = 0.09;
const LIFT: f32 = 0.2;
/// Up to this pitch a terminal has no room between rows, and a tile's darker edge parts it from the next.
const GAPLESS: f32 = 4.0;

/// Columns count from the left and rows from the floor. A fraction is a place between two cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// Exactly the cells.
    pub board: Rect,
    /// The backdrop around them.
    pub frame: Rect,
    /// The row in which a piece hovers over the frame.
    pub hover_row: f32,
    /// From one cell to the next.
    pub pitch: Point,
    grain: Grain,
}

impl Grid {
    /// The largest grid that fits, centred, with `rows_above` spare rows over its frame.
    pub fn fit(area: Area, columns: usize, rows: usize, rows_above: usize) -> Self {
        let (room, columns, rows, above) = (area.rect(), columns as f32, rows as f32, rows_above as f32);
        let (pitch, padding, lift) = match area.grain {
            Grain::Pixels => {
                let (across, down) =
                    (room.width / (columns + 0.55), room.height / (rows + above * (1.0 + LIFT) + 0.45));
                let height = down.min(across * 1.1);
                let width = across.min(height.max(FINGER.min(height * 1.4)));
                (Point { x: width, y: height }, height * PADDING, height * LIFT)
            }
            Grain::Cells => {
                // An even pitch puts every label on the same row of its tile.
                let across = ((room.width - 3.0).max(0.0) / columns).floor();
                let height = floor_to(((room.height - 2.0 - 2.0 * above).max(0.0) / (rows + above)).min(across), 2.0);
                (Point { x: across.min(height + 4.0), y: height }, 0.0, 2.0)
            }
        };
        let headroom = above * (pitch.y + lift);
        let mut board = Rect::around(room.center(), pitch.x * columns, pitch.y * rows).shifted(0.0, headroom / 2.0);
        let mut frame = board.inset(-padding);
        if area.grain == Grain::Cells {
            // Half a row down, where that is what puts the label's row in the middle of a tile's face.
            let half = if pitch.y <= GAPLESS || floor_to(pitch.y, 4.0) < pitch.y { 1.0 } else { 0.0 };
            (board.x, board.y) = (board.x.ceil(), floor_to(board.y - half, 2.0) + half);
            // A cell's gap is on its right and below it, so the frame adds as much on the other two sides.
            let floor = if pitch.y <= GAPLESS { 1.0 } else { 0.0 };
            frame = Rect::new(board.x - 2.0, board.y - 1.0, board.width + 3.0, board.height + 1.0 + floor);
        }
        if board.short_side() <= 0.0 {
            (board, frame) = (Rect::default(), Rect::default());
        }
        Self { board, frame, hover_row: rows + lift / pitch.y.max(0.001), pitch, grain: area.grain }
    }

    /// The largest grid of square cells that fits, for a field of many small ones with no labels.
    ///
    /// ```
    /// use tohe_kit::{Area, Grain, Grid, Rect};
    ///
    /// let grid = Grid::squares(Area { width: 80, height: 42, grain: Grain::Cells }, 13, 13);
    /// assert_eq!(grid.cell(0.0, 12.0), Rect::new(20.0, 1.0, 3.0, 3.0));
    /// ```
    pub fn squares(area: Area, columns: usize, rows: usize) -> Self {
        let (room, columns, rows) = (area.rect(), columns as f32, rows as f32);
        let (padding, margin) = if area.grain == Grain::Cells { (1.0, 1.0) } else { (6.0, 14.0) };
        let space = room.inset(margin);
        let side = (space.width / columns).min(space.height / rows).floor();
        let board = Rect::around(room.center(), side * columns, side * rows);
        let board = Rect { x: board.x.floor(), y: board.y.floor(), ..board };
        Self {
            board,
            frame: board.inset(-padding),
            hover_row: rows,
            pitch: Point { x: side, y: side },
            grain: area.grain,
        }
    }

    /// A whole cell, with no gap to its neighbours.
    pub fn cell(&self, column: f32, row: f32) -> Rect {
        let Point { x: width, y: height } = self.pitch;
        Rect::new(self.board.x + column * width, self.board.y + self.board.height - (row + 1.0) * height, width, height)
    }

    /// The place of a tile. In a terminal it moves by whole cells, so that its label stays on one.
    pub fn tile(&self, column: f32, row: f32) -> Rect {
        let Rect { x, y, width, height } = self.cell(column, row);
        match self.grain {
            Grain::Pixels => Rect::new(x, y, width, height).inset(height * 0.05),
            Grain::Cells => {
                let (width, height) = ((width - 1.0).max(0.0), if height <= GAPLESS { height } else { height - 1.0 });
                Rect::new((x + 0.5).floor(), self.board.y + floor_to(y - self.board.y + 1.0, 2.0), width, height)
            }
        }
    }

    /// The slot under a tile. Slots have no edge, so they always keep a gap.
    pub fn slot(&self, tile: Rect) -> Rect {
        match self.grain {
            Grain::Pixels => tile,
            Grain::Cells => Rect { height: self.pitch.y - 1.0, ..tile },
        }
    }

    /// A tile made wider and higher by these shares, about the point `anchor` of the way down it.
    /// A terminal is too coarse for that, and keeps the tile as it is.
    pub fn stretched(&self, tile: Rect, wider: f32, higher: f32, anchor: f32) -> Rect {
        let (across, down) = (tile.width * wider, tile.height * higher);
        match self.grain {
            Grain::Pixels => {
                Rect::new(tile.x - across / 2.0, tile.y - down * anchor, tile.width + across, tile.height + down)
            }
            Grain::Cells => tile,
        }
    }

    /// All the cells of one column.
    pub fn column(&self, column: usize) -> Rect {
        Rect { x: self.board.x + column as f32 * self.pitch.x, width: self.pitch.x, ..self.board }
    }
}
