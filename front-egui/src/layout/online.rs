//! What only the online screens have: tabs, lists, a QR code and the link's sign.

use eframe::egui::{Align, Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};
use shell_core::theme::Token;
use shell_core::view::{Control, Entry, Form, Qr, Role};

use super::Layout;
use crate::fonts;
use crate::piece::{Piece, Spot};

impl Layout<'_> {
    pub(super) fn tabs(&self, tabs: &[Control], width: f32) -> Piece {
        let each = super::sheet::share(width, tabs.len(), 6.0);
        let tab = |control: &Control| {
            let is_chosen = matches!(control.role, Role::Choice { chosen: true, .. });
            let [fill, edge, ink] = match is_chosen {
                true => [Token::Accent, Token::Accent, Token::OnAccent],
                false => [Token::Surface, Token::Line, Token::Ink],
            }
            .map(|token| self.color(token));
            let label = self.paragraph(&control.label, fonts::bold(15.0), ink, each - 8.0, Align::Center);
            let plate = label.at_least(each, 46.0).filled(16.0, fill).bordered(16.0, 2.0, edge);
            plate.marked(Spot::Control { control: control.clone(), radius: 16.0 })
        };
        Piece::row(tabs.iter().map(tab), 6.0)
    }

    pub(super) fn entries(&self, entries: &[Entry], controls: &[Control], form: Form, width: f32) -> Piece {
        let is_roomy = form != Form::Dialog;
        let line = |entry: &Entry| self.entry(entry, entry.control.and_then(|it| controls.get(it)), is_roomy, width);
        Piece::column(entries.iter().map(line), if is_roomy { 6.0 } else { 0.0 }, 0.5)
    }

    fn entry(&self, entry: &Entry, control: Option<&Control>, is_roomy: bool, width: f32) -> Piece {
        let (ink, size) = (self.color(Token::Ink), if is_roomy { 17.0 } else { 15.0 });
        let picture = match &*entry.picture {
            "" => Piece::default(),
            rank if rank.is_ascii() => self.label(rank, size, ink).at_least(38.0, 0.0),
            emoji => self.glyph(emoji, 26.0, Color32::WHITE, 0.0).at_least(38.0, 0.0),
        };
        let button = control.map(|control| self.control(control, 0.0).padded(0.0, 4.0).nudged(4.0, -2.0));
        let end = Piece::row([self.label(&entry.value, size, ink)].into_iter().chain(button), 6.0);
        let room = width - 32.0 - picture.size.x - end.size.x;
        let detail = self.paragraph(&entry.detail, fonts::regular(13.0), self.color(Token::Muted), room, Align::Min);
        let title = self.paragraph(&entry.title, fonts::bold(size), ink, room, Align::Min);
        let words = Piece::column([title].into_iter().chain((!entry.detail.is_empty()).then_some(detail)), 0.0, 0.0);
        let spoken = [&*entry.picture, &entry.title, &entry.detail, &entry.value].join(" ");
        let words = Piece::blank(room, words.size.y).with(words, Pos2::ZERO).marked(Spot::Label(spoken.trim().into()));
        let line = Piece::row([picture, words, end], 4.0).padded(12.0, 4.0);
        let line = line.at_least(width, if is_roomy { 48.0 } else { 36.0 }).filled(16.0, self.color(Token::Surface));
        match (entry.lit, is_roomy) {
            (true, _) => line.bordered(16.0, 2.0, self.color(Token::Accent)),
            (false, true) => line.bordered(16.0, 2.0, self.color(Token::Line)),
            (false, false) => line,
        }
    }

    pub(super) fn qr(&self, qr: &Qr, width: f32) -> Piece {
        let module = ((width.min(self.window.y * 0.56).min(340.0) - 28.0) / qr.side as f32).floor().max(1.0);
        // A mesh has no soft edges, which would show as seams between modules.
        let mut modules = Mesh::default();
        for &(x, y) in &qr.dark {
            let corner = pos2(x as f32, y as f32) * module;
            modules.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(module)), Color32::BLACK);
        }
        let side = module * qr.side as f32;
        Piece::blank(side, side).over(modules).padded(14.0, 14.0).filled(22.0, Color32::WHITE)
    }

    /// The sign, and where in the window it floats.
    pub fn link_sign(&self) -> Option<(Piece, Pos2)> {
        let sign = self.view.link?;
        let (fill, ink, size) =
            if sign.trouble { (Token::Gold, Token::OnGold, 14.0) } else { (Token::Surface, Token::Ink, 12.0) };
        let dot = match sign.is_up {
            true => Piece::blank(10.0, 10.0).filled(5.0, Color32::from_rgb(0x1a, 0x9d, 0x55)),
            false => Piece::blank(10.0, 10.0).bordered(5.0, 2.0, self.color(ink)),
        };
        let label = (sign.trouble || self.window.x > 480.0).then(|| self.label(sign.label, size, self.color(ink)));
        let pill = Piece::row([dot].into_iter().chain(label), 6.0).padded(size - 3.0, size - 7.0);
        let pill = pill.filled(16.0, self.color(fill)).marked(Spot::Label(sign.label.into()));
        let spare = self.window.x - pill.size.x;
        let at = if sign.trouble { vec2(spare / 2.0, 70.0) } else { vec2(spare - Self::MARGIN, 26.0) };
        Some((pill, at.to_pos2().round()))
    }
}
