//! A measured drawing that can be padded, stacked and placed, since a sheet must know its size before it is centred.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use eframe::epaint::RectShape;
use shell_core::view::Control;

#[derive(Default)]
pub struct Piece {
    pub size: Vec2,
    pub shapes: Vec<Shape>,
    pub spots: Vec<(Rect, Spot)>,
}

/// A place that means something to the pointer or to a screen reader.
pub enum Spot {
    Control {
        control: Control,
        radius: f32,
    },
    /// The button of the text field.
    Submit(&'static str),
    Label(String),
    Link {
        text: &'static str,
        to: &'static str,
    },
}

impl Piece {
    pub fn blank(width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..Self::default() }
    }

    pub fn rect(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    /// Draws `other` over this one, which keeps its size.
    pub fn with(mut self, mut other: Self, at: Pos2) -> Self {
        other.shapes.iter_mut().for_each(|shape| shape.translate(at.to_vec2()));
        self.shapes.append(&mut other.shapes);
        self.spots.extend(other.spots.into_iter().map(|(rect, spot)| (rect.translate(at.to_vec2()), spot)));
        self
    }

    pub fn centred(self, other: Self) -> Self {
        let at = ((self.size - other.size) / 2.0).to_pos2();
        self.with(other, at)
    }

    /// In the middle of at least this much room.
    pub fn at_least(self, width: f32, height: f32) -> Self {
        Self::blank(self.size.x.max(width), self.size.y.max(height)).centred(self)
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        let size = self.size + 2.0 * vec2(across, down);
        self.at_least(size.x, size.y)
    }

    /// Left to right, centred on one line.
    pub fn row(pieces: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        Self::line(pieces.into_iter().collect(), gap, 0, 0.5)
    }

    /// Top to bottom; `align` runs from 0 at the left to 1 at the right.
    pub fn column(pieces: impl IntoIterator<Item = Self>, gap: f32, align: f32) -> Self {
        Self::line(pieces.into_iter().collect(), gap, 1, align)
    }

    /// Rows no wider than `width`, each centred.
    pub fn wrapped(pieces: impl IntoIterator<Item = Self>, width: f32, gap: Vec2) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for piece in pieces {
            let row = rows.pop_if(|row| row.size.x + gap.x + piece.size.x <= width + 0.5);
            rows.push(Self::row(row.into_iter().chain([piece]), gap.x));
        }
        Self::column(rows, gap.y, 0.5)
    }

    fn line(pieces: Vec<Self>, gap: f32, along: usize, align: f32) -> Self {
        let breadth = pieces.iter().map(|piece| piece.size[1 - along]).fold(0.0, f32::max);
        let (mut line, mut next) = (Self::default(), 0.0);
        for piece in pieces {
            let mut at = Pos2::ZERO;
            (at[along], at[1 - along]) = (next, (breadth - piece.size[1 - along]) * align);
            (line.size[along], line.size[1 - along]) = (next + piece.size[along], breadth);
            next = line.size[along] + gap;
            line = line.with(piece, at);
        }
        line
    }

    /// Puts a shape under everything so far.
    pub fn over(mut self, shape: impl Into<Shape>) -> Self {
        self.shapes.insert(0, shape.into());
        self
    }

    pub fn filled(self, radius: f32, color: Color32) -> Self {
        let rect = self.rect();
        self.over(RectShape::filled(rect, radius, color))
    }

    pub fn bordered(mut self, radius: f32, width: f32, color: Color32) -> Self {
        self.shapes.push(RectShape::stroke(self.rect(), radius, Stroke::new(width, color), StrokeKind::Inside).into());
        self
    }

    /// A lower edge `depth` thick, and a soft shadow.
    pub fn raised(self, radius: f32, depth: f32, edge: Color32) -> Self {
        let below = self.rect().translate(vec2(0.0, depth));
        let shadow = RectShape::filled(below.translate(vec2(0.0, depth / 2.0)), radius, Color32::from_black_alpha(26));
        self.over(RectShape::filled(below, radius, edge)).over(shadow.with_blur_width(depth * 4.0))
    }

    pub fn nudged(self, right: f32, down: f32) -> Self {
        Self::blank(self.size.x, self.size.y).with(self, pos2(right, down))
    }

    pub fn marked(mut self, spot: Spot) -> Self {
        self.spots.push((self.rect(), spot));
        self
    }
}
