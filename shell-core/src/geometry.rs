//! Places on the board. The origin is the area's top left, and units are square.

use serde::{Deserialize, Serialize};

/// How finely a frontend can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Grain {
    /// A unit is a logical pixel.
    Pixels,
    /// A terminal cell is 1 unit wide and 2 high. Text sits only on whole cells.
    Cells,
}

/// The space a frontend has for the board, below the HUD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Area {
    /// In units of the grain.
    pub width: u16,
    /// In units of the grain: two for each row of a terminal.
    pub height: u16,
    /// What a unit is.
    pub grain: Grain,
}

impl Area {
    /// An upright phone: the area until a frontend reports its own.
    pub const PHONE: Self = Self { width: 390, height: 760, grain: Grain::Pixels };

    /// All of it, from the origin.
    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }
}

/// A place, in the area's units unless a function says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// An upright rectangle, in the area's units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// To the right of `x`.
    pub width: f32,
    /// Down from `y`.
    pub height: f32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// From its middle and its size.
    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The point at fractions (0 to 1) of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point { x: self.x + self.width * across, y: self.y + self.height * down }
    }

    /// Halfway across and halfway down.
    pub fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The lesser of its width and height.
    pub fn short_side(self) -> f32 {
        self.width.min(self.height)
    }

    /// Its edges count as inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.x + self.width).contains(&point.x) && (self.y..=self.y + self.height).contains(&point.y)
    }

    /// Smaller by `by` on every side, but never below nothing.
    pub fn inset(self, by: f32) -> Self {
        Self::around(self.center(), (self.width - 2.0 * by).max(0.0), (self.height - 2.0 * by).max(0.0))
    }

    /// The same size in another place.
    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }
}
