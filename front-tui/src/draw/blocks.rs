//! Each kind of block, down a column.

use std::time::Duration;

use shell_core::flow::Screen;
use shell_core::manifest::KeyHint;
use shell_core::theme::{Color, Token};
use shell_core::view::{Block, Figure};

use super::Painter;
use super::column::{Column, Density};
use super::icons::labelled;
use crate::paint::big::Lettering;
use crate::paint::{Patch, Pen, text};

const TEXT_WIDTH: i32 = 64;
const BUSY_STEP_MS: u64 = 300;

/// Splits items of these widths into lines that fit `room`, as ranges.
pub(super) fn flow(widths: &[i32], gap: i32, room: i32) -> Vec<std::ops::Range<usize>> {
    let mut lines: Vec<std::ops::Range<usize>> = Vec::new();
    for index in 0..widths.len() {
        match lines.last_mut() {
            Some(line) if span(&widths[line.start..=index], gap) <= room => line.end += 1,
            _ => lines.push(index..index + 1),
        }
    }
    lines
}

pub(super) fn span(widths: &[i32], gap: i32) -> i32 {
    widths.iter().map(|width| width + gap).sum::<i32>() - gap
}

/// The cells of each item, with the group in the middle of `rows`.
pub(super) fn side_by_side(widths: &[i32], gap: i32, rows: Patch) -> Vec<Patch> {
    let group = rows.centered(span(widths, gap), rows.height);
    Vec::from_fn(widths.len(), |index| group.columns(span(&widths[..index], gap) + gap, widths[index]))
}

impl Painter<'_> {
    pub(super) fn blocks(&mut self, blocks: &[Block], column: &mut Column) {
        for block in blocks {
            column.start_block();
            match block {
                Block::Picture(emoji) => self.picture(emoji, column),
                Block::Name(name) => self.name(name, column),
                Block::Heading(icon, words) => {
                    self.lines(&labelled(*icon, words), Pen::bold(self.color(Token::Ink)), column)
                }
                Block::Section(icon, words) => self.section(&labelled(Some(*icon), words), column),
                Block::Text(words) => self.lines(words, Pen::plain(self.color(Token::Muted)), column),
                Block::Chips(figures) => self.plates(figures, None, column),
                Block::Figures(figures) => self.figures(figures, column),
                Block::Busy(words) => self.busy(words, column),
                Block::Hints(hints) => self.hints(hints, column),
                Block::Keys(keys) => self.keys(keys, column),
                Block::Credits(credits) => self.credits(credits, column),
                Block::Choices(_, controls) if self.view.screen == Screen::Title => self.picker(controls, column),
                Block::Stack(controls) | Block::Choices(_, controls) => self.stack(controls, column),
                Block::Tabs(_, controls) => self.picker(controls, column),
                Block::List(entries, controls) => self.entries(entries, controls, column),
                Block::Qr(qr) => self.qr(qr, column),
                Block::Row(controls) => self.row(controls, column),
                Block::Games(controls) => self.games(controls, column),
                // It stays in its corner while the column scrolls.
                Block::Corner(_) => {}
            }
        }
    }

    pub(super) fn lines(&mut self, words: &str, pen: Pen, column: &mut Column) {
        let lines: Vec<_> =
            words.lines().flat_map(|line| text::wrap(line, column.used.width.min(TEXT_WIDTH))).collect();
        let rows = column.take(lines.len() as i32);
        (0..).zip(&lines).for_each(|(index, line)| self.canvas.center(rows.row(index), line, pen));
    }

    /// An emoji has only one size, so a medallion gives it weight.
    fn picture(&mut self, emoji: &str, column: &mut Column) {
        let rows = match column.density {
            Density::Airy => column.take(5),
            Density::Snug if column.on_card => column.take(3),
            Density::Snug => column.take_padded(3),
            Density::Flat | Density::Tight => column.take(1),
        };
        // For terminals that draw emoji in one colour.
        let ink = if rows.height > 1 { self.view.palette.hues.deep } else { self.color(Token::Accent) };
        if rows.height > 1 {
            let medallion = rows.pixels().centered(rows.height * 2, rows.height * 2);
            let bright = self.view.palette.hues.bright;
            self.canvas.ellipse(medallion, self.raised(bright, medallion), 100);
            self.canvas.ellipse(medallion.centered(6, 6), bright.mix(Color::WHITE, 75), 100);
        }
        self.canvas.center(rows, emoji, Pen::plain(ink));
    }

    fn name(&mut self, name: &str, column: &mut Column) {
        let ink = self.color(Token::Accent);
        match Lettering::new(name).filter(|big| big.width <= column.used.width && column.density != Density::Tight) {
            Some(big) => big.draw(&mut self.canvas, column.take(big.rows()).pixels(), 1, ink),
            None => self.lines(name, Pen::bold(ink), column),
        }
    }

    fn section(&mut self, words: &str, column: &mut Column) {
        let row = column.take(1).centered(column.used.width.min(super::controls::LINE_WIDTH), 1);
        let end = self.canvas.write(row.x, row.y, &text::fit(words, row.width), Pen::bold(self.color(Token::Accent)));
        let rule = "─".repeat((row.right() - end - 1).max(0) as usize);
        self.canvas.write(end + 1, row.y, &rule, Pen::plain(self.raised(Token::Line, row.pixels())));
    }

    fn plates(&mut self, figures: &[Figure], padded_until: Option<Density>, column: &mut Column) {
        let plates: Vec<_> = figures.iter().map(|figure| self.figure_plate(figure, figure.label)).collect();
        let mut widths: Vec<_> = plates.iter().map(|plate| plate.width()).collect();
        if span(&widths, 1) > column.used.width {
            // Less padding may keep them on one line.
            widths.iter_mut().for_each(|width| *width -= 2);
        }
        for line in flow(&widths, 1, column.used.width) {
            let rows = match padded_until {
                Some(density) => column.take_line(density),
                None => column.take(1),
            };
            for (plate, cells) in plates[line.clone()].iter().zip(side_by_side(&widths[line], 1, rows)) {
                self.draw_plate(plate, cells);
            }
        }
    }

    /// The first is the result, so it is also shown large where there is room.
    fn figures(&mut self, figures: &[Figure], column: &mut Column) {
        let big = figures.first().and_then(|figure| Lettering::new(&figure.shown));
        if let Some(big) = big.filter(|big| big.width <= column.used.width && column.density <= Density::Snug) {
            let ink = self.color(Token::Accent);
            big.draw(&mut self.canvas, column.take_padded(big.rows()).pixels(), 1, ink);
            self.plates(figures, None, column);
        } else {
            self.plates(figures, Some(Density::Snug), column);
        }
    }

    fn busy(&mut self, words: &str, column: &mut Column) {
        let dots = ["● · ·", "· ● ·", "· · ●"][(self.local.now / BUSY_STEP_MS % 3) as usize];
        self.drawn.changes_in = Some(Duration::from_millis(BUSY_STEP_MS - self.local.now % BUSY_STEP_MS));
        self.lines(dots, Pen::bold(self.color(Token::Accent)), column);
        self.lines(words, Pen::plain(self.color(Token::Muted)), column);
    }

    fn keys(&mut self, keys: &[KeyHint], column: &mut Column) {
        let lang = self.view.lang;
        let widths: Vec<_> =
            keys.iter().map(|key| text::width(key.keys) + 3 + text::width(key.does.get(lang))).collect();
        for line in flow(&widths, 2, column.used.width) {
            for (key, cells) in keys[line.clone()].iter().zip(side_by_side(&widths[line], 2, column.take(1))) {
                let cap = cells.columns(0, text::width(key.keys) + 2);
                self.canvas.fill(cap.pixels(), self.raised(Token::Line, cap.pixels()));
                self.canvas.center(cap, key.keys, Pen::bold(self.color(Token::Ink)));
                self.canvas.write(cap.right() + 1, cap.y, key.does.get(lang), Pen::plain(self.color(Token::Muted)));
            }
        }
    }
}
