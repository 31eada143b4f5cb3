//! Tiles, sketches and numbers with captions.

use eframe::egui::{Color32, pos2};
use shell_core::manifest::{Mark, Sketch};
use shell_core::scene::TileFace;
use shell_core::theme::{Color, Token};
use shell_core::view::Figure;

use super::Layout;
use crate::piece::{Piece, Spot};

impl Layout<'_> {
    fn solid(&self, side: f32, radius: f32, fill: Color) -> Piece {
        let top = Piece::blank(side, side * 0.93).filled(radius, self.color(fill));
        Piece::blank(side, side).filled(radius, self.color(fill.mix(Color::BLACK, 26))).with(top, pos2(0.0, 0.0))
    }

    pub(super) fn tile(&self, face: &TileFace, side: f32) -> Piece {
        let size = (side * 1.15 / face.label.chars().count().max(2) as f32).round();
        self.solid(side, side * 0.22, face.fill).centred(self.label(&face.label, size, self.color(face.ink)))
    }

    pub(super) fn sketch(&self, sketch: &Sketch, side: f32) -> Piece {
        let mark = |mark: &Mark| {
            Piece::blank(side, side).centred(match mark {
                Mark::Blank => Piece::default(),
                Mark::Slot => Piece::blank(side, side).filled(side * 0.22, self.color(Token::Slot)),
                Mark::Tile(face) => self.tile(face, side),
                Mark::Dot { color, size } => self.solid(side * f32::from(*size) / 100.0, side, *color),
                Mark::Icon(icon) => self.icon(*icon, side * 0.76, self.color(Token::Ink)),
                Mark::Text(text) => self.label(text, (side * 0.7).round(), self.color(Token::Ink)),
            })
        };
        let rows = sketch.marks.chunks(usize::from(sketch.columns).max(1));
        Piece::column(rows.map(|row| Piece::row(row.iter().map(mark), side * 0.1)), side * 0.1, 0.0)
    }

    /// A figure's caption and number, and the fill that belongs behind them.
    pub(super) fn figure(&self, figure: &Figure, sizes: (f32, f32), plain: Token) -> ([Piece; 2], Color32) {
        let tokens =
            if figure.lit { [Token::OnGold, Token::OnGold, Token::Gold] } else { [Token::Muted, Token::Ink, plain] };
        let [muted, ink, fill] = tokens.map(|token| self.color(token));
        let caption = self.icon_and_label(figure.icon, figure.label, sizes.0, muted);
        let spoken = Spot::Label(format!("{} {}", figure.label, figure.shown));
        ([caption, self.label(&figure.shown, sizes.1, ink).marked(spoken)], fill)
    }
}
