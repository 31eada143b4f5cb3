//! Buttons, lines and the text field. Only the focused control is filled with the accent, and it has a pointer too.

use shell_core::icon::Icon;
use shell_core::language::{Text, text};
use shell_core::theme::{Color, Theme, Token};
use shell_core::view::{Control, Form, Role};

use super::blocks::{flow, side_by_side, span};
use super::column::{Column, Density};
use super::icons::{glyph, labelled};
use super::{Painter, Spot};
use crate::paint::{Patch, Pen, text as measure};

pub(super) const LINE_WIDTH: i32 = 52;
const BUTTON_WIDTH: i32 = 34;
pub(super) const POINTER: &str = "»";
/// On each side of a label; the left one holds the pointer.
const PADDING: i32 = 2;

const ON: Text = text("bật", "on");
const OFF: Text = text("tắt", "off");

fn caption(control: &Control) -> String {
    match control.role {
        Role::Choice { chosen, .. } => [if chosen { "● " } else { "○ " }, &control.label].concat(),
        _ => labelled(control.icon, &control.label),
    }
}

/// A line has its label at the left and something else at the right.
fn is_line(control: &Control) -> bool {
    matches!(control.role, Role::Switch { .. } | Role::Opens { .. } | Role::Choice { .. } | Role::Field { .. })
}

impl Painter<'_> {
    pub(super) fn natural_width(&self, control: &Control) -> i32 {
        measure::width(&caption(control)) + 2 * PADDING
    }

    fn fill_in(&self, column: &Column) -> Token {
        let on_cover = self.view.sheet.as_ref().is_some_and(|sheet| sheet.form == Form::Cover);
        if on_cover && !column.on_card && self.view.palette.theme == Theme::Light {
            Token::Surface
        } else {
            self.plain_fill()
        }
    }

    pub(super) fn stack(&mut self, controls: &[Control], column: &mut Column) {
        let widest = if column.on_card || controls.iter().any(is_line) { LINE_WIDTH } else { BUTTON_WIDTH };
        let width =
            controls.iter().map(|control| self.natural_width(control)).fold(widest, i32::max).min(column.used.width);
        for control in controls {
            let (rows, width) = match control.role {
                Role::Field { submit, .. } => {
                    self.field(control, submit, width, column);
                    continue;
                }
                Role::Quiet => (column.take(1), self.natural_width(control).min(width)),
                Role::Primary => (column.take_line(Density::Flat), width),
                _ => (column.take_line(Density::Snug), width),
            };
            self.button(control, rows.centered(width, rows.height), self.fill_in(column));
        }
    }

    /// On a card the buttons stretch to its sides, like the ones above them.
    pub(super) fn row(&mut self, controls: &[Control], column: &mut Column) {
        let room = column.used.width;
        let mut widths: Vec<_> = controls.iter().map(|control| self.natural_width(control).min(room)).collect();
        for line in flow(&widths, 1, room) {
            let widths = &mut widths[line.clone()];
            let spare = if column.on_card { room.min(LINE_WIDTH) - span(widths, 1) } else { 0 };
            (0..spare.max(0) as usize).for_each(|turn| widths[turn % widths.len()] += 1);
            for (control, cells) in controls[line].iter().zip(side_by_side(widths, 1, column.take_line(Density::Snug)))
            {
                self.button(control, cells, self.fill_in(column));
            }
        }
    }

    /// `cells` are one row high, or three for padding.
    pub(super) fn button(&mut self, control: &Control, cells: Patch, resting: Token) {
        let (focused, hovered) = (self.view.has_focus(control), self.spot(cells, Spot::Press(control.action.clone())));
        let (fill, ink) = match (&control.role, focused) {
            (Role::Danger, true) => (Token::Danger, Token::OnAccent),
            (_, true) => (Token::Accent, Token::OnAccent),
            (Role::Danger, false) => (resting, Token::Danger),
            (Role::Primary, false) => (resting, Token::Accent),
            (Role::Quiet | Role::Unavailable | Role::Toggle { on: false }, false) => (resting, Token::Muted),
            (_, false) => (resting, Token::Ink),
        };
        if focused || hovered || control.role != Role::Quiet {
            self.button_ground(cells, self.color(fill), hovered);
        }
        let is_bold = focused || matches!(control.role, Role::Primary | Role::Choice { chosen: true, .. });
        let (pen, line) = (Pen { ink: self.color(ink), bold: is_bold }, cells.centered(cells.width, 1));
        let inner = line.inset(PADDING, 0);
        if focused {
            self.canvas.write(
                line.x + i32::from(inner.width > self.natural_width(control) && !is_line(control)),
                line.y,
                POINTER,
                pen,
            );
        }
        if is_line(control) {
            let taken = self.line_end(control, inner, pen);
            self.canvas.write(inner.x, inner.y, &measure::fit(&caption(control), inner.width - taken - 1), pen);
        } else {
            self.canvas.center(inner, &caption(control), pen);
        }
    }

    pub(super) fn button_ground(&mut self, cells: Patch, fill: Color, hovered: bool) {
        let pixels = cells.pixels().inset(0, i32::from(cells.height > 1));
        let fill = self.raised(fill, pixels);
        let fill = if hovered { self.canvas.depth.apart(fill.mix(self.color(Token::Ink), 14), fill) } else { fill };
        self.canvas.fill(pixels, fill);
    }

    /// Draws what a line has at its right, and gives its width.
    fn line_end(&mut self, control: &Control, line: Patch, pen: Pen) -> i32 {
        let spare = line.width - measure::width(&caption(control)) - 1;
        let end = match control.role {
            Role::Switch { on: true } => [ON.get(self.view.lang), " ━━●"].concat(),
            Role::Switch { on: false } => [OFF.get(self.view.lang), " ○──"].concat(),
            Role::Opens { value } => [&measure::fit(value, spare - 2), " ", glyph(Icon::More)].concat(),
            Role::Choice { preview, .. } => {
                // Every choice shows as many marks as the one with the longest name.
                let choices = self.view.controls().into_iter().filter(|it| matches!(it.role, Role::Choice { .. }));
                let room = line.width - 1 - choices.map(|it| measure::width(&caption(it))).max().unwrap_or(0);
                return self.preview(preview, line.columns(line.width - room, room));
            }
            _ => String::new(),
        };
        let width = measure::width(&end);
        self.canvas.write(line.right() - width, line.y, &end, pen);
        width
    }

    fn field(&mut self, control: &Control, submit: &str, width: i32, column: &mut Column) {
        let rows = column.take(4).centered(width, 4);
        let focused = self.view.has_focus(control);
        let ring = self.color(if focused { Token::Accent } else { Token::Line });
        self.canvas.write(rows.x, rows.y, &control.label, Pen::bold(self.color(Token::Ink)));

        let submit = labelled(control.icon, submit);
        let button_width = measure::width(&submit) + 2 * PADDING;
        let (input, button) = (
            rows.rows(1, 3).columns(0, width - button_width - 1),
            rows.rows(1, 3).columns(width - button_width, button_width),
        );
        self.spot(input, Spot::Focus(control.action.clone()));
        self.canvas.fill(input.pixels().inset(0, 1), ring);
        self.canvas.fill(input.inset(1, 1).pixels(), self.color(Token::Surface));
        let hovered = self.spot(button, Spot::Submit);
        self.button_ground(button, self.color(self.plain_fill()), hovered);
        self.canvas.center(button, &submit, Pen::bold(self.color(Token::Accent)));

        self.typed_text(input.inset(2, 1), focused);
    }

    pub(super) fn typed_text(&mut self, line: Patch, focused: bool) {
        let Some(field) = &self.local.field else { return };
        let clip = self.canvas.clip;
        // Long text slides left, so that the cursor stays in view.
        let before = measure::width(&field.before);
        let start = line.x - (before + 1 - line.width).max(0);
        self.canvas.clip = line.within(clip);
        self.canvas.write(start, line.y, &field.text(), Pen::plain(self.color(Token::Ink)));
        self.canvas.clip = clip;
        self.drawn.cursor = focused.then(|| Patch::new(start + before, line.y, 1, 1));
    }
}
