//! A grid in which each cell is either two square pixels or a character.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use shell_core::theme::Color;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Depth, Patch, text};

/// Paint of this opacity or more hides a character; thinner paint tints it.
const COVERS_TEXT: u8 = 85;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub ink: Color,
    pub bold: bool,
}

impl Pen {
    pub fn plain(ink: Color) -> Self {
        Self { ink, bold: false }
    }

    pub fn bold(ink: Color) -> Self {
        Self { ink, bold: true }
    }
}

#[derive(Clone, Debug)]
enum Content {
    Pixels,
    Text(String, Pen),
    /// The right half of a wide character.
    Tail,
}

#[derive(Clone, Debug)]
struct Cell {
    halves: [Color; 2],
    content: Content,
    painted: bool,
}

pub struct Canvas {
    pub area: Patch,
    /// Nothing is drawn outside these cells.
    pub clip: Patch,
    pub depth: Depth,
    cells: Vec<Cell>,
}

impl Canvas {
    /// `ground` gives the colour of each row.
    pub fn new(area: Patch, depth: Depth, ground: impl Fn(i32) -> Color) -> Self {
        let cell = |(_, y)| Cell { halves: [ground(y); 2], content: Content::Pixels, painted: false };
        Self { area, clip: area, depth, cells: area.points().map(cell).collect() }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.area.contains(x, y).then(|| (y * self.area.width + x) as usize)
    }

    /// Nothing has been drawn on these cells.
    pub fn is_bare(&self, cells: Patch) -> bool {
        cells.points().all(|(x, y)| self.index(x, y).is_some_and(|index| !self.cells[index].painted))
    }

    pub fn has_text(&self, pixels: Patch) -> bool {
        let cells = pixels.within(self.area.pixels()).points().filter_map(|(x, y)| self.index(x, y / 2));
        cells.map(|index| &self.cells[index].content).any(|content| !matches!(content, Content::Pixels))
    }

    pub fn color_at(&self, x: i32, pixel_y: i32) -> Option<Color> {
        self.index(x, pixel_y.div_euclid(2)).map(|index| self.cells[index].halves[pixel_y.rem_euclid(2) as usize])
    }

    /// Half of a wide character cannot be shown, so both halves go.
    fn erase(&mut self, index: usize) {
        match std::mem::replace(&mut self.cells[index].content, Content::Pixels) {
            Content::Tail => self.cells[index - 1].content = Content::Pixels,
            Content::Text(symbol, _) if symbol.width() > 1 => self.cells[index + 1].content = Content::Pixels,
            _ => {}
        }
    }

    /// Paints the pixels that `inside` picks. `opacity` is a percentage.
    pub fn shape(&mut self, pixels: Patch, color: Color, opacity: u8, inside: impl Fn(i32, i32) -> bool) {
        for (x, y) in pixels.within(self.clip.pixels()).points().filter(|&(x, y)| inside(x, y)) {
            let Some(index) = self.index(x, y / 2) else { continue };
            if opacity >= COVERS_TEXT {
                self.erase(index);
            }
            let cell = &mut self.cells[index];
            let half = &mut cell.halves[(y % 2) as usize];
            (*half, cell.painted) = (half.mix(color, opacity), true);
            if let (Content::Text(_, pen), 0) = (&mut cell.content, y % 2) {
                pen.ink = pen.ink.mix(color, opacity);
            }
        }
    }

    pub fn fill(&mut self, pixels: Patch, color: Color) {
        self.shape(pixels, color, 100, |_, _| true);
    }

    /// A rectangle without its corner pixels.
    pub fn rounded(&mut self, pixels: Patch, color: Color, opacity: u8) {
        let inner = pixels.inset(1, 1);
        let is_corner = |x, y| !(inner.x..inner.right()).contains(&x) && !(inner.y..inner.bottom()).contains(&y);
        self.shape(pixels, color, opacity, |x, y| inner.is_empty() || !is_corner(x, y));
    }

    pub fn ellipse(&mut self, pixels: Patch, color: Color, opacity: u8) {
        let offset = |at: i32, start: i32, length: i32| (2 * (at - start) + 1 - length) as f32 / length as f32;
        let inside = |x, y| offset(x, pixels.x, pixels.width).hypot(offset(y, pixels.y, pixels.height)) <= 1.0;
        self.shape(pixels, color, opacity, inside);
    }

    /// Writes over the colours that are there, and gives the column after the text.
    pub fn write(&mut self, mut x: i32, y: i32, text: &str, pen: Pen) -> i32 {
        if !(self.clip.y..self.clip.bottom()).contains(&y) {
            return x + text::width(text);
        }
        for symbol in text::printable(text).graphemes(true) {
            let width = symbol.width() as i32;
            let fits = (1..=2).contains(&width) && self.clip.contains(x, y) && self.clip.contains(x + width - 1, y);
            if let Some(first) = self.index(x, y).filter(|_| fits) {
                let [top, bottom] = self.cells[first].halves;
                let (halves, last) = ([top.mix(bottom, 50); 2], first + width as usize - 1);
                self.erase(first);
                self.erase(last);
                self.cells[last] = Cell { halves, content: Content::Tail, painted: true };
                self.cells[first] = Cell { halves, content: Content::Text(symbol.into(), pen), painted: true };
            }
            x += width;
        }
        x
    }

    /// One line in the middle of these cells, cut to fit.
    pub fn center(&mut self, cells: Patch, text: &str, pen: Pen) {
        let text = text::fit(text, cells.width);
        let place = cells.centered(text::width(&text), 1);
        self.write(place.x, place.y, &text, pen);
    }

    pub fn show(&self, buffer: &mut Buffer, at: Rect) {
        let mut known = HashMap::new();
        let mut shown = |color: Color| match self.depth {
            Depth::TrueColor => self.depth.color(color),
            Depth::Indexed => *known.entry(color).or_insert_with(|| self.depth.color(color)),
        };
        for (position, cell) in at.positions().zip(&self.cells) {
            let [top, bottom] = cell.halves.map(&mut shown);
            let (symbol, style) = match &cell.content {
                Content::Tail => continue,
                Content::Pixels if top == bottom => (" ", Style::new()),
                Content::Pixels => ("▄", Style::new().fg(bottom)),
                Content::Text(symbol, Pen { ink, bold }) => {
                    let weight = if *bold { Modifier::BOLD } else { Modifier::empty() };
                    (symbol.as_str(), Style::new().fg(shown(*ink)).add_modifier(weight))
                }
            };
            if let Some(target) = buffer.cell_mut(position) {
                target.set_symbol(symbol).set_style(style.bg(top));
            }
        }
    }
}
