//! The one lowering of a [`Scene`] to shapes, for every frontend that has pixels.

use crate::geometry::Rect;
use crate::scene::{Kind, Node, Scene, TileFace};
use crate::theme::{Color, Palette, Token};
use crate::widget::{Ring, Widget};

/// One thing to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape<'a> {
    /// In the area's units.
    pub rect: Rect,
    /// Of its fill, line or letters.
    pub color: Color,
    /// From 0 to 1.
    pub opacity: f32,
    /// What to paint in the rect.
    pub form: Form<'a>,
}

/// The few things that a frontend with pixels must be able to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form<'a> {
    /// `radius` is never more than half the short side.
    Fill {
        /// Of its corners.
        radius: f32,
    },
    /// A line centred on the rect's edge.
    Outline {
        /// Of its corners.
        radius: f32,
        /// Of the line.
        width: f32,
    },
    /// Part of the circle that the rect holds, clockwise from its top, with round ends.
    Arc {
        /// Of the whole circle, from 0 to 1.
        fraction: f32,
        /// Of the line.
        width: f32,
    },
    /// One bold line centred on the rect, `size` high, with an optional outline around the letters.
    Text {
        /// Never empty.
        text: &'a str,
        /// The font's size, at which the text fits the rect.
        size: f32,
        /// The outline's colour.
        halo: Option<Color>,
    },
}

/// Calls `paint` with each shape of the scene, back to front.
pub fn lower<'a>(scene: &'a Scene, palette: &Palette, paint: &mut dyn FnMut(Shape<'a>)) {
    for node in scene.nodes.iter().filter(|node| node.opacity > 0.0 && node.rect.short_side() > 0.0) {
        Pen { opacity: node.opacity.min(1.0), paint }.node(node, palette);
    }
}

const TILE_ROUNDING: f32 = 0.2;
/// The width of a bold digit or an average letter, as a share of the font size.
const LETTER_WIDTH: f32 = 0.62;

struct Pen<'a, 'p> {
    opacity: f32,
    paint: &'p mut dyn FnMut(Shape<'a>),
}

impl<'a> Pen<'a, '_> {
    fn node(&mut self, node: &'a Node, palette: &Palette) {
        let (rect, side) = (node.rect, node.rect.short_side());
        match &node.kind {
            Kind::Panel(fill) => self.fill(rect, (side * 0.22).min(22.0), palette.color(*fill), 1.0),
            Kind::Slot => self.fill(rect, side * TILE_ROUNDING, palette.color(Token::Slot), 1.0),
            Kind::Tile(face) => self.solid(rect, side * TILE_ROUNDING, face),
            Kind::Disc(face) => self.solid(rect, side / 2.0, face),
            Kind::Ghost(color) => {
                let (radius, width) = (side * TILE_ROUNDING, side * 0.05);
                self.fill(rect, radius, *color, 0.22);
                self.shape(rect.inset(width / 2.0), *color, 1.0, Form::Outline { radius, width });
            }
            Kind::Bar { fraction, fill } => {
                self.fill(rect, side, palette.color(Token::Line), 1.0);
                let filled = Rect { width: rect.width * fraction.clamp(0.0, 1.0), ..rect };
                self.fill(filled, side, palette.color(*fill), 1.0);
            }
            Kind::Label { text, ink } => self.text(rect, text, palette.color(*ink), Some(palette.color(Token::Page))),
            Kind::Particle(color) => self.fill(rect, side * 0.35, *color, 1.0),
            Kind::Cue => self.text(rect, "👆", Color::BLACK, None),
            Kind::Card(face) => self.card(rect, face),
            Kind::Widget(_) => {
                if let Some(Widget::Ring(ring)) = node.widget() {
                    self.ring(Rect::around(rect.center(), side, side), ring, palette);
                }
            }
            Kind::Zone | Kind::Button(..) | Kind::Spoken(_) => {}
        }
    }

    fn ring(&mut self, rect: Rect, ring: &'a Ring, palette: &Palette) {
        let (width, ink) = (rect.width * 0.12, palette.color(ring.ink));
        self.fill(rect, rect.width, palette.color(Token::Line), 1.0);
        self.fill(rect.inset(width), rect.width, palette.color(Token::Surface), 1.0);
        if ring.fraction > 0.0 {
            self.shape(rect.inset(width / 2.0), ink, 1.0, Form::Arc { fraction: ring.fraction.min(1.0), width });
        }
        self.text(Rect::around(rect.center(), rect.width * 0.62, rect.width * 0.42), &ring.label, ink, None);
    }

    /// A piece with some thickness: a darker lower edge, a glint and its label.
    fn solid(&mut self, rect: Rect, radius: f32, face: &'a TileFace) {
        let side = rect.short_side();
        let top = Rect { height: rect.height - side * 0.07, ..rect };
        self.fill(rect, radius, face.fill.mix(Color::BLACK, 24), 1.0);
        self.fill(top, radius, face.fill, 1.0);
        let corner = radius * 0.3 + side * 0.06;
        let glint = Rect::new(rect.x + corner * 1.15, rect.y + corner * 0.8, side * 0.2, side * 0.075);
        self.fill(glint, side, Color::WHITE, 0.4);
        self.text(Rect::around(top.center(), rect.width * 0.8, side * 0.48), &face.label, face.ink, None);
    }

    /// Its corner alone tells it apart, since the next card may cover the rest.
    fn card(&mut self, rect: Rect, face: &'a TileFace) {
        let (width, (rank, suit)) = (rect.width, face.rank_and_suit());
        self.fill(rect.inset(-1.0).shifted(0.0, 0.5), width * 0.13, Color::BLACK, 0.3);
        self.fill(rect, width * 0.12, face.fill, 1.0);
        if suit.is_empty() {
            self.fill(rect.inset(width * 0.12), width * 0.06, face.ink, 0.3);
        }
        for (text, across, down, size) in [(rank, 0.27, 0.18, 0.42), (suit, 0.25, 0.43, 0.38), (suit, 0.66, 0.74, 0.66)]
        {
            self.text(Rect::around(rect.at(across, down), width * (size + 0.02), width * size), text, face.ink, None);
        }
    }

    fn fill(&mut self, rect: Rect, radius: f32, color: Color, opacity: f32) {
        self.shape(rect, color, opacity, Form::Fill { radius: radius.min(rect.short_side() / 2.0) });
    }

    fn text(&mut self, rect: Rect, text: &'a str, color: Color, halo: Option<Color>) {
        if !text.is_empty() {
            let size = rect.height.min(rect.width / (text.chars().count() as f32 * LETTER_WIDTH));
            self.shape(rect, color, 1.0, Form::Text { text, size, halo });
        }
    }

    fn shape(&mut self, rect: Rect, color: Color, opacity: f32, form: Form<'a>) {
        (self.paint)(Shape { rect, color, opacity: opacity * self.opacity, form });
    }
}
