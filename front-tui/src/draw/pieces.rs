//! Tiles and balls, as they look on the board and in a sketch.

use shell_core::scene::TileFace;
use shell_core::theme::Color;

use super::Painter;
use crate::paint::big::Lettering;
use crate::paint::{Patch, Pen, text};

/// Smaller pieces would lose their shape along with their corners.
const ROUNDED_FROM: i32 = 9;
const SHADED_FROM: i32 = 6;

impl Painter<'_> {
    pub(super) fn slab(&mut self, pixels: Patch, color: Color, opacity: u8) {
        if pixels.width.min(pixels.height) >= ROUNDED_FROM {
            self.canvas.rounded(pixels, color, opacity);
        } else {
            self.canvas.shape(pixels, color, opacity, |_, _| true);
        }
    }

    /// A piece is painted in layers, which would add up if each were translucent.
    pub(super) fn faded(&self, face: &TileFace, pixels: Patch, opacity: u8) -> TileFace {
        let middle = pixels.centered(1, 1);
        let ground = self.canvas.color_at(middle.x, middle.y).unwrap_or(face.fill);
        TileFace { label: face.label.clone(), fill: ground.mix(face.fill, opacity), ink: ground.mix(face.ink, opacity) }
    }

    /// A darker lower edge gives it thickness, and parts it from an equal tile below.
    pub(super) fn tile(&mut self, pixels: Patch, face: &TileFace) {
        let top = pixels.rows(0, pixels.height - i32::from(pixels.height >= 3));
        self.slab(pixels, self.edge(face.fill), 100);
        if pixels.width.min(pixels.height) >= ROUNDED_FROM {
            self.canvas.rounded(top, face.fill, 100);
        } else {
            self.slab(top, face.fill, 100);
        }
        self.face_label(top, face);
    }

    pub(super) fn ball(&mut self, pixels: Patch, face: &TileFace) {
        if pixels.height >= SHADED_FROM {
            self.canvas.ellipse(pixels, self.edge(face.fill), 100);
            self.canvas.ellipse(pixels.rows(0, pixels.height - 1), face.fill, 100);
        } else {
            self.canvas.ellipse(pixels, face.fill, 100);
        }
        self.face_label(pixels, face);
    }

    fn edge(&self, fill: Color) -> Color {
        self.canvas.depth.apart(fill.mix(Color::BLACK, 26), fill)
    }

    fn face_label(&mut self, pixels: Patch, face: &TileFace) {
        let (ink, room) = (face.ink, pixels.inset(2, 2));
        if room.height >= 7
            && let Some(big) =
                Lettering::new(&face.label).filter(|it| it.width <= room.width && it.height <= room.height)
        {
            return big.draw(&mut self.canvas, room, 1, ink);
        }
        // A piece that is too small for its label, as it shrinks away, goes without.
        let line = Patch::new(pixels.x, (pixels.y + (pixels.height - 1) / 2).div_euclid(2), pixels.width, 1);
        let line = if line.y * 2 < pixels.y { line.row(1) } else { line };
        let width = text::width(&face.label);
        if width <= pixels.width && line.bottom() * 2 <= pixels.bottom() {
            self.canvas.shape(line.centered(width, 1).pixels(), face.fill, 100, |_, _| true);
            self.canvas.center(line, &face.label, Pen::bold(ink));
        }
    }
}
