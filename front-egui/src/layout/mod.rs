//! Lays a view out as pieces. The measures are those of the web build's stylesheet.

mod control;
mod marks;
mod online;
mod play;
mod sheet;
mod widgets;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, Context, FontId, Mesh, Pos2, Shape, Vec2, pos2, vec2};
use eframe::epaint::TextShape;
use shell_core::icon::Icon;
use shell_core::theme::{Paint, Token};
use shell_core::view::View;

use crate::motion::Moment;
use crate::piece::{Piece, Spot};
use crate::{board, fonts};

/// Where each piece of decor rests, in fractions of the window.
const DECOR: [(f32, f32); 10] = [
    (0.09, 0.07),
    (0.70, 0.04),
    (0.94, 0.15),
    (0.03, 0.28),
    (0.98, 0.38),
    (0.01, 0.60),
    (0.05, 0.92),
    (0.99, 0.73),
    (0.93, 0.96),
    (0.32, 1.00),
];

pub struct Layout<'a> {
    context: &'a Context,
    view: &'a View,
    window: Vec2,
    pub moment: Moment,
}

/// Too short for anything but two columns.
fn is_sideways(window: Vec2) -> bool {
    window.y <= 500.0 && window.x >= 540.0
}

impl<'a> Layout<'a> {
    pub const MARGIN: f32 = 14.0;

    pub fn new(context: &'a Context, view: &'a View, window: Vec2, moment: Moment) -> Self {
        Self { context, view, window, moment }
    }

    fn color(&self, paint: impl Into<Paint>) -> Color32 {
        board::color(self.view.palette.color(paint))
    }

    /// A share of the window's height, within bounds.
    fn scaled(&self, least: f32, percent: f32, most: f32) -> f32 {
        (self.window.y * percent / 100.0).clamp(least, most).round()
    }

    fn paragraph(&self, text: &str, font: FontId, color: Color32, width: f32, align: Align) -> Piece {
        let job = LayoutJob { halign: align, ..LayoutJob::simple(text.into(), font, color, width.max(1.0)) };
        let galley = self.context.fonts_mut(|fonts| fonts.layout_job(job));
        let (size, at) = (galley.size(), pos2(-galley.rect.left(), 0.0));
        Piece::blank(size.x, size.y).over(TextShape::new(at, galley, color))
    }

    fn label(&self, text: &str, size: f32, color: Color32) -> Piece {
        self.paragraph(text, fonts::bold(size), color, f32::INFINITY, Align::Min)
    }

    /// An emoji or icon that fills a square, turned by `angle` radians.
    fn glyph(&self, text: &str, side: f32, color: Color32, angle: f32) -> Piece {
        let font = fonts::bold(side.round().max(1.0));
        let galley = self.context.fonts_mut(|fonts| fonts.layout_no_wrap(text.into(), font, color));
        let middle = if galley.mesh_bounds.is_positive() { galley.mesh_bounds.center().to_vec2() } else { Vec2::ZERO };
        let at = pos2(side, side) / 2.0 - eframe::emath::Rot2::from_angle(angle) * middle;
        Piece::blank(side, side).over(TextShape::new(at, galley, color).with_angle(angle))
    }

    fn icon(&self, icon: Icon, side: f32, color: Color32) -> Piece {
        self.glyph(&fonts::icon_text(icon), side, color, 0.0)
    }

    fn icon_and_label(&self, icon: Option<Icon>, text: &str, size: f32, color: Color32) -> Piece {
        let icon = icon.map(|icon| self.icon(icon, size * 1.3, color));
        let label = (!text.is_empty()).then(|| self.label(text, size, color));
        Piece::row(icon.into_iter().chain(label), size * 0.35)
    }

    pub fn notice(&self) -> Option<Piece> {
        let (notice, ink) = (self.view.notice?, self.color(Token::OnGold));
        let text = self.paragraph(notice, fonts::bold(14.0), ink, self.window.x - 60.0, Align::Min);
        let row = Piece::row([self.icon(Icon::Warning, 18.0, ink), text], 10.0).padded(0.0, 8.0);
        Some(row.at_least(self.window.x, 0.0).filled(0.0, self.color(Token::Gold)).marked(Spot::Label(notice.into())))
    }

    /// The game's gradient and its decor.
    pub fn backdrop(&self) -> Vec<Shape> {
        let mut gradient = Mesh::default();
        let (fade, end, decor) = match self.view.shows_cover() {
            true => (0.85, Token::CoverBottom, self.view.decor()),
            false => (0.45, Token::Page, &[][..]),
        };
        for (down, token) in [(0.0, Token::CoverTop), (fade, end), (1.0, end)] {
            gradient.colored_vertex(pos2(0.0, down * self.window.y), self.color(token));
            gradient.colored_vertex(pos2(self.window.x, down * self.window.y), self.color(token));
        }
        (0..4).for_each(|first| gradient.add_triangle(first, first + 1, first + 2));
        let mut backdrop = Piece::default().over(gradient);
        let side = (self.window.min_elem() * 0.07).clamp(26.0, 56.0) * 1.15;
        for (index, (emoji, (across, down))) in decor.iter().cycle().zip(DECOR).enumerate() {
            let sway = self.moment.sway(14.0, index as f32 * 0.37);
            let mut piece = self.glyph(emoji, side * [1.0, 0.7][index % 2], Color32::WHITE, sway * 0.26);
            for shape in &mut piece.shapes {
                if let Shape::Text(text) = shape {
                    text.opacity_factor = 0.35;
                }
            }
            let at = Pos2::ZERO + (self.window - piece.size) * vec2(across, down) + vec2(5.0, -16.0) * sway;
            backdrop = backdrop.with(piece, at);
        }
        backdrop.shapes
    }
}
