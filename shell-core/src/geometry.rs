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
    pub width: u16,
    pub height: u16,
    pub grain: Grain,
}

impl Area {
    /// An upright phone: the area until a frontend reports its own.
    pub const PHONE: Self = Self { width: 390, height: 760, grain: Grain::Pixels };

    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The point at fractions (0 to 1) of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point { x: self.x + self.width * across, y: self.y + self.height * down }
    }

    pub fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn short_side(self) -> f32 {
        self.width.min(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.x + self.width).contains(&point.x) && (self.y..=self.y + self.height).contains(&point.y)
    }

    /// Smaller by `by` on every side, but never below nothing.
    pub fn inset(self, by: f32) -> Self {
        Self::around(self.center(), (self.width - 2.0 * by).max(0.0), (self.height - 2.0 * by).max(0.0))
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }
}
