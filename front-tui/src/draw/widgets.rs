//! A scene's list, text field, notes and ring, and the title's level picker and credits.

use std::f32::consts::TAU;

use shell_core::flow::Screen;
use shell_core::manifest::Credit;
use shell_core::theme::Token;
use shell_core::view::Control;
use shell_core::widget::{List, Note, Ring, Row, Side, Widget};

use super::blocks::{flow, side_by_side};
use super::column::Column;
use super::icons::labelled;
use super::{Painter, Spot};
use crate::paint::{Patch, Pen, text};

fn aligned(line: Patch, width: i32, side: Side) -> Patch {
    let spare = (line.width - width).max(0);
    let first = match side {
        Side::Left => 0,
        Side::Middle => spare / 2,
        Side::Right => spare,
    };
    line.columns(first, line.width - spare)
}

impl Painter<'_> {
    pub(super) fn widget(&mut self, widget: &Widget, pixels: Patch) {
        let cells = Patch::new(pixels.x, pixels.y.div_euclid(2), pixels.width, pixels.height / 2);
        match widget {
            Widget::List(list) => self.list(list, cells),
            Widget::Note(note) => self.note(note, cells),
            Widget::Ring(ring) => self.ring(ring, pixels),
            // It is a control, drawn with the buttons.
            Widget::Field(_) => {}
        }
    }

    /// The scroll counts rows back from the end, as a number below 0.
    fn list(&mut self, list: &List, cells: Patch) {
        let Some((last, earlier)) = list.rows.split_last().filter(|_| !cells.is_empty()) else { return };
        let (window, inner) = (cells.height - 1, cells.inset(2, 0));
        let hidden = (earlier.len() as i32 - window).max(0);
        let back = if self.view.sheet.is_none() { (-self.local.scroll.rows).clamp(0, hidden) } else { 0 };
        for (up, row) in (0..window).zip(earlier.iter().rev().skip(back as usize)) {
            self.list_row(row, inner.row(window - 1 - up), false);
        }
        self.list_row(last, inner.row(window), true);
        if hidden > 0 && self.view.sheet.is_none() {
            self.drawn.scrolled = Some(-back);
            let pen = Pen::plain(self.color(Token::Muted));
            for (is_more, y, arrow) in [(back < hidden, cells.y, "↑"), (back > 0, cells.bottom() - 2, "↓")] {
                self.canvas.write(cells.right() - 1, y, if is_more { arrow } else { "" }, pen);
            }
        }
    }

    fn list_row(&mut self, row: &Row, line: Patch, is_lit: bool) {
        let padded = |words: &str| if words.is_empty() { String::new() } else { format!(" {words} ") };
        let (fill, ink) = if is_lit { (Token::Accent, Token::OnAccent) } else { (Token::Surface, Token::Ink) };
        let parts = [
            (padded(&text::fit(&row.text, line.width - 2)), Some(fill), Pen::bold(self.color(ink))),
            (padded(&row.badge), Some(Token::Gold), Pen::plain(self.color(Token::OnGold))),
            (padded(&row.note), None, Pen::plain(self.color(Token::Muted))),
        ];
        let mut rest = aligned(line, parts.iter().map(|(words, ..)| text::width(words)).sum(), row.side);
        for index in if row.side == Side::Right { [2, 1, 0] } else { [0, 1, 2] } {
            let (words, fill, pen) = &parts[index];
            let place = rest.columns(0, text::width(words));
            if let Some(fill) = fill {
                self.canvas.fill(place.pixels(), self.color(*fill));
            }
            self.canvas.write(place.x, place.y, words, *pen);
            rest = rest.columns(place.width, rest.width - place.width);
        }
    }

    fn note(&mut self, note: &Note, cells: Patch) {
        let pen = Pen { ink: self.color(note.ink), bold: note.ink != Token::Muted };
        let lines = match cells.height {
            ..=1 => vec![text::fit(&note.text, cells.width)],
            _ => text::wrap(&note.text, cells.width),
        };
        let block = cells.centered(cells.width, (lines.len() as i32).min(cells.height));
        for (index, line) in (0..block.height).zip(&lines) {
            let place = aligned(block.row(index), text::width(line), note.side);
            self.canvas.write(place.x, place.y, line, pen);
        }
    }

    fn ring(&mut self, ring: &Ring, pixels: Patch) {
        let (ink, hole) = (self.color(ring.ink), pixels.inset(1, 1));
        let from_middle = |x: i32, y: i32| {
            let offset = |at: i32, start: i32, length: i32| (2 * (at - start) + 1 - length) as f32 / length as f32;
            (offset(x, pixels.x, pixels.width), offset(y, pixels.y, pixels.height))
        };
        let is_lit = |x, y| {
            let (across, down) = from_middle(x, y);
            across.hypot(down) <= 1.0 && across.atan2(-down).rem_euclid(TAU) < ring.fraction * TAU
        };
        self.canvas.ellipse(pixels, self.raised(Token::Line, pixels), 100);
        self.canvas.shape(pixels, ink, 100, is_lit);
        self.canvas.ellipse(hole, self.color(Token::Surface), 100);
        let line = Patch::new(hole.x, (pixels.y + pixels.height / 2).div_euclid(2), hole.width, 1);
        self.canvas.center(line, &ring.label, Pen::bold(ink));
    }

    /// `cells` are three rows high.
    pub(super) fn board_field(&mut self, control: &Control, submit: &str, cells: Patch) {
        let is_offered = self.view.board_field().is_some();
        let is_open = is_offered && self.view.play.iter().any(|play| play.scene.field().is_some_and(|it| it.is_open));
        let submit = labelled(control.icon, submit);
        let input = cells.columns(0, cells.width - text::width(&submit) - 5);
        let button = cells.columns(input.width + 1, cells.width - input.width - 1);
        let edge = self.raised(if is_open { Token::Accent } else { Token::Line }, input.pixels());
        self.canvas.fill(input.pixels().inset(0, 1), edge);
        self.canvas.fill(input.inset(1, 1).pixels(), self.color(Token::Surface));
        let hovered = is_offered && {
            self.spot(input, Spot::Focus(control.action.clone()));
            self.spot(button, Spot::Submit)
        };
        self.button_ground(button, self.color(self.plain_fill()), hovered);
        self.canvas.center(button, &submit, Pen::bold(self.color(if is_open { Token::Accent } else { Token::Muted })));
        let line = input.inset(2, 1);
        if self.local.field.as_ref().is_none_or(|field| field.text().is_empty()) {
            let hint = text::fit(&control.label, line.width);
            self.canvas.write(line.x, line.y, &hint, Pen::plain(self.color(Token::Muted)));
        }
        self.typed_text(line, self.view.has_focus(control));
    }

    /// Choices side by side.
    pub(super) fn picker(&mut self, choices: &[Control], column: &mut Column) {
        let widths: Vec<_> = choices.iter().map(|choice| self.natural_width(choice) + 1).collect();
        for line in flow(&widths, 0, column.used.width) {
            for (choice, cells) in choices[line.clone()].iter().zip(side_by_side(&widths[line], 0, column.take(1))) {
                self.button(choice, cells, self.plain_fill());
            }
        }
    }

    /// A terminal makes a link of an address by itself. A title has room only for the words.
    pub(super) fn credits(&mut self, credits: &[Credit], column: &mut Column) {
        let (lang, pen) = (self.view.lang, Pen::plain(self.color(Token::Muted)));
        if self.view.screen == Screen::Title {
            let words: Vec<_> = credits.iter().map(|credit| credit.text.get(lang)).collect();
            return self.lines(&words.join(" · "), pen, column);
        }
        for credit in credits {
            self.lines(&[credit.text.get(lang), "\n", credit.link].concat(), pen, column);
        }
    }
}
