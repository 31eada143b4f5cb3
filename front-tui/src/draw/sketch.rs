//! The small pictures of the how-to and of a choice.

use shell_core::manifest::{Hint, Mark, Sketch};
use shell_core::scene::TileFace;
use shell_core::theme::Token;

use super::Painter;
use super::blocks::side_by_side;
use super::column::{Column, Density};
use super::icons::glyph;
use crate::paint::{Patch, Pen, text};

const NARROWEST_HINT: i32 = 22;
const WIDEST_HINT: i32 = 44;
const GAP: i32 = 2;

/// The cells that a sketch gives each of its columns and rows.
struct Grid<'a> {
    sketch: &'a Sketch,
    widths: Vec<i32>,
    pitch: i32,
}

impl<'a> Grid<'a> {
    /// `pitch` is the height of a mark, in rows.
    fn new(sketch: &'a Sketch, pitch: i32) -> Self {
        let mut widths = vec![1; sketch.columns.max(1).into()];
        for (index, mark) in (0..widths.len()).cycle().zip(&sketch.marks) {
            widths[index] = widths[index].max(match mark {
                Mark::Tile(face) => (text::width(&face.label) + 2).max(2 + pitch.min(3)),
                Mark::Slot => 2 + pitch.min(3),
                Mark::Dot { .. } if pitch > 1 => 2 * pitch,
                Mark::Text(words) => text::width(words),
                Mark::Icon(icon) => text::width(glyph(*icon)),
                Mark::Dot { .. } | Mark::Blank => 1,
            });
        }
        Self { sketch, widths, pitch }
    }

    /// The largest that fits, up to `height` rows.
    fn largest(sketch: &'a Sketch, width: i32, height: i32) -> Self {
        let fits = |grid: &Self| grid.width() <= width && grid.height() <= height;
        [3, 2].into_iter().map(|pitch| Self::new(sketch, pitch)).find(fits).unwrap_or_else(|| Self::new(sketch, 1))
    }

    fn width(&self) -> i32 {
        super::blocks::span(&self.widths, 1)
    }

    fn height(&self) -> i32 {
        self.sketch.marks.len().div_ceil(self.widths.len()) as i32 * self.pitch
    }
}

impl Painter<'_> {
    /// Side by side with their words below where the column is wide, else one below the other.
    pub(super) fn hints(&mut self, hints: &[Hint], column: &mut Column) {
        let (room, count) = (column.used.width, hints.len().max(1) as i32);
        let width = ((room + GAP) / count - GAP).min(WIDEST_HINT);
        if width >= NARROWEST_HINT {
            self.hints_abreast(hints, width, column);
        } else {
            let widest = hints.iter().map(|hint| Grid::new(&hint.sketch, 1).width()).max().unwrap_or(0);
            hints.iter().for_each(|hint| self.hint_line(hint, widest + 2 + GAP, column));
        }
    }

    fn hints_abreast(&mut self, hints: &[Hint], width: i32, column: &mut Column) {
        let tallest = match column.density {
            Density::Airy => 9,
            Density::Snug => 8,
            Density::Flat | Density::Tight => 0,
        };
        let fitted = hints.iter().map(|hint| Grid::largest(&hint.sketch, width - 2, tallest).pitch);
        let pitch = fitted.min().unwrap_or(1);
        let grids: Vec<_> = hints.iter().map(|hint| Grid::new(&hint.sketch, pitch)).collect();
        let words: Vec<_> = hints.iter().map(|hint| text::wrap(hint.text.get(self.view.lang), width)).collect();
        let picture_rows = grids.iter().map(Grid::height).max().unwrap_or(0) + 2;
        let rows = column.take(picture_rows + words.iter().map(Vec::len).max().unwrap_or(0) as i32);
        for ((grid, lines), cells) in grids.iter().zip(&words).zip(side_by_side(&vec![width; hints.len()], GAP, rows)) {
            let picture = cells.rows(0, picture_rows);
            let ground = picture.pixels().inset(0, 1);
            self.slab(ground, self.raised(Token::Board, ground), 100);
            self.sketch(grid, picture);
            for (index, line) in (picture_rows..).zip(lines) {
                self.canvas.center(cells.row(index), line, Pen::plain(self.color(Token::Ink)));
            }
        }
    }

    fn hint_line(&mut self, hint: &Hint, indent: i32, column: &mut Column) {
        let grid = Grid::new(&hint.sketch, 1);
        let lines = text::wrap(hint.text.get(self.view.lang), column.used.width - indent);
        let rows = column.take(grid.height().max(lines.len() as i32));
        let picture = rows.columns(0, indent - GAP);
        self.canvas.fill(picture.pixels(), self.raised(Token::Board, picture.pixels()));
        self.sketch(&grid, picture);
        for (y, line) in (rows.centered(0, lines.len() as i32).y..).zip(&lines) {
            self.canvas.write(rows.x + indent, y, line, Pen::plain(self.color(Token::Ink)));
        }
    }

    /// As many marks as fit, at the right of one row. Gives their width.
    pub(super) fn preview(&mut self, preview: &Sketch, room: Patch) -> i32 {
        let widths = Grid::new(preview, 1).widths;
        let count = (0..=widths.len()).rfind(|&count| widths[..count].iter().sum::<i32>() <= room.width).unwrap_or(0);
        let shown = &widths[..count.min(preview.marks.len())];
        let width = shown.iter().sum();
        for (mark, cells) in preview.marks.iter().zip(side_by_side(shown, 0, room.columns(room.width - width, width))) {
            self.mark(mark, cells);
        }
        width
    }

    fn sketch(&mut self, grid: &Grid, room: Patch) {
        let place = room.centered(grid.width(), grid.height());
        for (index, marks) in (0..).zip(grid.sketch.marks.chunks(grid.widths.len())) {
            for (mark, cells) in
                marks.iter().zip(side_by_side(&grid.widths, 1, place.rows(index * grid.pitch, grid.pitch)))
            {
                self.mark(mark, cells);
            }
        }
    }

    fn mark(&mut self, mark: &Mark, cells: Patch) {
        // The piece leaves a pixel to part it from the next, and keeps its label on a whole row.
        let piece = match cells.height {
            1 => cells.pixels(),
            2 => cells.pixels().rows(0, 3),
            _ => cells.pixels().rows(1, 2 * cells.height - 1),
        };
        let ink = Pen::bold(self.color(Token::Ink));
        match mark {
            Mark::Blank => {}
            Mark::Slot => self.slab(piece, self.raised(Token::Slot, piece), 100),
            Mark::Tile(face) => self.tile(piece, face),
            Mark::Dot { color, size } if cells.height == 1 => {
                self.canvas.center(cells, if *size >= 60 { "●" } else { "•" }, Pen::bold(*color));
            }
            Mark::Dot { color, size } => {
                let diameter = ((2 * cells.height * i32::from(*size) + 50) / 100).max(1);
                let face = TileFace { label: String::new(), fill: *color, ink: *color };
                self.ball(cells.pixels().centered(diameter, diameter), &face);
            }
            Mark::Icon(icon) => self.canvas.center(cells, glyph(*icon), ink),
            Mark::Text(words) => self.canvas.center(cells, words, ink),
        }
    }
}
