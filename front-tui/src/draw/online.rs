//! What only the online screens have: lists, a QR code and the link's sign.

use shell_core::theme::{Color, Token};
use shell_core::view::{Control, Entry, Qr};

use super::Painter;
use super::column::{Column, Density};
use crate::paint::{Patch, Pen, text};

const LIST_WIDTH: i32 = 68;
/// In a narrower list, a button shows its icon alone.
const WORDY_WIDTH: i32 = 56;

impl Painter<'_> {
    pub(super) fn entries(&mut self, entries: &[Entry], controls: &[Control], column: &mut Column) {
        let width = column.used.width.min(LIST_WIDTH);
        // A spoken label goes on to name its line, which is in plain sight here.
        let short = |control: &Control| {
            let label = control.label.split(':').next().filter(|_| width >= WORDY_WIDTH).unwrap_or_default();
            Control { label: label.into(), ..control.clone() }
        };
        let buttons: Vec<_> = controls.iter().map(short).collect();
        let button_width = buttons.iter().map(|button| self.natural_width(button)).max().unwrap_or(0);
        let picture_width = entries.iter().map(|entry| text::width(&entry.picture)).max().unwrap_or(0);
        let pitch = if column.density == Density::Airy { 2 } else { 1 };
        let rows = column.take(entries.len() as i32 * pitch + 1 - pitch);
        for (index, entry) in (0..).zip(entries) {
            let line = rows.row(index * pitch).centered(width, 1);
            self.entry(entry, picture_width, line.columns(0, width - button_width));
            if let Some(button) = entry.control.and_then(|index| buttons.get(index)) {
                self.button(button, line.columns(width - button_width, button_width), self.plain_fill());
            }
        }
    }

    fn entry(&mut self, entry: &Entry, picture_width: i32, line: Patch) {
        self.canvas.fill(line.pixels(), self.color(Token::Surface));
        let (ink, line) = (self.color(if entry.lit { Token::Accent } else { Token::Ink }), line.inset(1, 0));
        let value_x = line.right() - text::width(&entry.value);
        self.canvas.write(value_x, line.y, &entry.value, Pen::bold(ink));
        self.canvas.write(line.x, line.y, &entry.picture, Pen::plain(ink));
        let x = line.x + picture_width + i32::from(picture_width > 0);
        let x =
            self.canvas.write(x, line.y, &text::fit(&entry.title, value_x - x - 1), Pen { ink, bold: entry.lit }) + 2;
        self.canvas.write(x, line.y, &text::fit(&entry.detail, value_x - x - 1), Pen::plain(self.color(Token::Muted)));
    }

    pub(super) fn qr(&mut self, qr: &Qr, column: &mut Column) {
        let side = qr.side as i32;
        let plate = column.take((side + 1) / 2).pixels().centered(side, side + side % 2);
        self.canvas.fill(plate, Color::WHITE);
        for &(x, y) in &qr.dark {
            self.canvas.fill(Patch::new(plate.x + x as i32, plate.y + y as i32, 1, 1), Color::BLACK);
        }
    }

    /// In the middle of a row whose ends are taken.
    pub(super) fn link_sign(&mut self, row: Patch) {
        let Some(sign) = self.view.link else { return };
        let dot = if sign.is_up { "●" } else { "○" };
        if sign.trouble {
            let words = format!(" {dot} {} ", sign.label);
            let pill = row.centered(text::width(&words).min(row.width), 1);
            self.canvas.fill(pill.pixels(), self.color(Token::Gold));
            return self.canvas.center(pill, &words, Pen::bold(self.color(Token::OnGold)));
        }
        let words = format!("{dot} {}", sign.label);
        let place = row.centered(text::width(&words), 1);
        let words = if self.canvas.has_text(place.inset(-1, 0).pixels()) { dot } else { &words };
        self.canvas.center(row, words, Pen::plain(self.color(Token::Muted)));
    }
}
