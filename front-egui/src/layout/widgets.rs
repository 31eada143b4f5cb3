//! A scene's list rows, text field and notes, and the title's level picker and credits.

use eframe::egui::{Align, Color32, Vec2, pos2, vec2};
use shell_core::manifest::Credit;
use shell_core::theme::Token;
use shell_core::view::{Control, Role};
use shell_core::widget::{Note, Row, Side};

use super::Layout;
use crate::fonts;
use crate::piece::{Piece, Spot};

fn align(side: Side) -> Align {
    match side {
        Side::Left => Align::Min,
        Side::Middle => Align::Center,
        Side::Right => Align::Max,
    }
}

/// On its side of `room`, and halfway down it.
fn aligned(piece: Piece, room: Vec2, side: Side) -> Piece {
    let at = (room - piece.size) * vec2(align(side).to_factor(), 0.5);
    Piece::blank(room.x, room.y).with(piece, at.to_pos2())
}

impl Layout<'_> {
    pub fn list_row(&self, row: &Row, width: f32, is_lit: bool) -> Piece {
        let (fill, ink, size) =
            if is_lit { (Token::Accent, Token::OnAccent, 21.0) } else { (Token::Surface, Token::Ink, 17.0) };
        let plate = |text: &str, size, ink, fill, padding: Vec2| {
            self.label(text, size, self.color(ink)).padded(padding.x, padding.y).filled(16.0, self.color(fill))
        };
        let mut parts = vec![plate(&row.text, size, ink, fill, vec2(14.0, 5.0))];
        parts.extend(
            (!row.badge.is_empty()).then(|| plate(&row.badge, 12.0, Token::OnGold, Token::Gold, vec2(8.0, 2.0))),
        );
        parts.extend((!row.note.is_empty()).then(|| self.label(&row.note, 13.0, self.color(Token::Muted))));
        if row.side == Side::Right {
            parts.reverse();
        }
        let spoken = [&*row.owner, &row.text, &row.badge, &row.note].join(" ");
        let line = Piece::row(parts, 6.0).marked(Spot::Label(spoken.trim().into()));
        let height = line.size.y + 6.0;
        aligned(line, vec2(width, height), row.side)
    }

    pub fn note(&self, note: &Note, room: Vec2) -> Piece {
        let words = self.paragraph(&note.text, fonts::bold(14.0), self.color(note.ink), room.x, align(note.side));
        aligned(words.marked(Spot::Label(note.text.clone())), room, note.side)
    }

    pub(super) fn board_field(&self, control: &Control, submit: &'static str, size: Vec2) -> Piece {
        let is_open = self.view.play.iter().any(|play| play.scene.field().is_some_and(|field| field.is_open));
        let (role, edge, ink) = match is_open {
            true => (Role::Primary, Token::Accent, Token::OnAccent),
            false => (Role::Unavailable, Token::Line, Token::Muted),
        };
        let button = Control { id: submit.into(), role, ..control.clone() };
        let content = self.icon_and_label(control.icon, submit, 17.0, self.color(ink));
        let width = content.size.x + 24.0;
        let mut button = self.push_button(&button, content, vec2(width, size.y - 4.0), 16.0);
        let line = Piece::blank((size.x - width - 8.0).max(0.0), size.y).filled(16.0, self.color(Token::Surface));
        let mut line = line.bordered(16.0, 2.0, self.color(edge));
        if self.view.board_field().is_some() {
            line = line.marked(Spot::Control { control: control.clone(), radius: 16.0 });
            button = button.marked(Spot::Submit(submit));
        }
        line.with(button, pos2(size.x - width, 0.0))
    }

    /// Choices side by side, on one plate.
    pub(super) fn picker(&self, choices: &[Control], width: f32) -> Piece {
        let each = (width - 8.0) / choices.len().max(1) as f32;
        let segment = |choice: &Control| {
            let (fill, ink) = match choice.role {
                Role::Choice { chosen: true, .. } => (self.color(Token::Accent), Token::OnAccent),
                _ => (Color32::TRANSPARENT, Token::Ink),
            };
            let plate = Piece::blank(each, 44.0).centred(self.label(&choice.label, 15.0, self.color(ink)));
            plate.filled(14.0, fill).marked(Spot::Control { control: choice.clone(), radius: 14.0 })
        };
        Piece::row(choices.iter().map(segment), 0.0).padded(4.0, 4.0).filled(18.0, self.color(Token::Surface))
    }

    pub(super) fn credits(&self, credits: &'static [Credit], width: f32) -> Piece {
        let link = |credit: &'static Credit| {
            let (text, ink) = (credit.text.get(self.view.lang), self.color(Token::Muted));
            let words = self.paragraph(text, fonts::regular(13.0), ink, width, Align::Center);
            let rule = Piece::blank(words.size.x, 1.0).filled(0.0, ink);
            Piece::column([words, rule], -2.0, 0.5).padded(0.0, 3.0).marked(Spot::Link { text, to: credit.link })
        };
        Piece::wrapped(credits.iter().map(link), width, vec2(14.0, 0.0))
    }
}
