//! Paints a scene's shapes.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use shell_core::scene::Scene;
use shell_core::shapes::{Form, Shape, lower};
use shell_core::theme::{Color, Palette};

use crate::fonts;

/// From the top of a line of Noto Sans to the middle of its digits, in font sizes.
const DIGIT_MIDDLE: f32 = 0.71;

pub fn color(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn place(rect: shell_core::geometry::Rect, area: Rect) -> Rect {
    Rect::from_min_size(pos2(rect.x, rect.y), vec2(rect.width, rect.height)).translate(area.min.to_vec2())
}

pub fn paint(painter: &Painter, area: Rect, scene: &Scene, palette: &Palette) {
    lower(scene, palette, &mut |Shape { rect, color: ink, opacity, form }| {
        let mut painter = painter.with_clip_rect(area);
        painter.set_opacity(opacity);
        let (rect, ink) = (place(rect, area), color(ink));
        match form {
            Form::Fill { radius } => drop(painter.rect_filled(rect, radius, ink)),
            Form::Outline { radius, width } => {
                painter.rect_stroke(rect, radius, Stroke::new(width, ink), StrokeKind::Middle);
            }
            Form::Arc { fraction, width } => {
                let steps = (fraction * 64.0).ceil();
                let along = |step: u8| Vec2::angled((f32::from(step) / steps * fraction - 0.25) * TAU);
                let points: Vec<_> =
                    (0..=steps as u8).map(|it| rect.center() + along(it) * rect.width() / 2.0).collect();
                for end in points.first().into_iter().chain(points.last()) {
                    painter.circle_filled(*end, width / 2.0, ink);
                }
                painter.line(points, Stroke::new(width, ink));
            }
            Form::Text { text, size, halo } => {
                // Whole sizes only, or every frame of a pop would add glyphs to the atlas.
                let size = size.round().max(1.0);
                let galley = painter.layout_no_wrap(text.into(), fonts::bold(size), Color32::PLACEHOLDER);
                let at = rect.center() - vec2(galley.size().x / 2.0, size * DIGIT_MIDDLE);
                if let Some(halo) = halo {
                    for step in 0..12 {
                        let offset = Vec2::angled(step as f32 * TAU / 12.0) * size / 8.0;
                        painter.galley(at + offset, galley.clone(), color(halo));
                    }
                }
                painter.galley(at, galley, ink);
            }
        }
    });
}
