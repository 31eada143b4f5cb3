//! Paints a scene's shapes.

use std::f64::consts::TAU;

use shell_core::geometry::Rect;
use shell_core::scene::Scene;
use shell_core::shapes::{Form, Shape, lower};
use shell_core::theme::Palette;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

use crate::markup::hex;

/// Text is set once at this size and scaled, because changing a canvas's font is slow.
const FONT: &str = "800 32px pics,ui-rounded,system-ui,sans-serif";
const FONT_SIZE: f64 = 32.0;
/// From the middle of a capital down to the baseline, which is where every browser agrees text sits.
const BASELINE: f64 = FONT_SIZE * 0.36;
/// A miter limit, which round joins ignore. A context forgets it along with its font, when it is resized or lost.
const SET_UP: f64 = 1.0;

pub struct Board {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// In CSS pixels.
    pub width: u16,
    pub height: u16,
}

impl Board {
    pub fn new(canvas: Element) -> Option<Self> {
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { width: canvas.client_width() as u16, height: canvas.client_height() as u16, canvas, context })
    }

    pub fn paint(&self, scene: &Scene, palette: &Palette, ratio: f64) {
        let [width, height] = [self.width, self.height].map(|length| (f64::from(length) * ratio + 0.5) as u32);
        let context = &self.context;
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        if context.miter_limit() != SET_UP {
            context.set_miter_limit(SET_UP);
            context.set_font(FONT);
            context.set_text_align("center");
            context.set_line_join("round");
        }
        let _ = context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
        context.clear_rect(0.0, 0.0, f64::from(self.width) + 1.0, f64::from(self.height) + 1.0);
        // Most shapes have the colour of the one before them.
        let mut ink = None;
        lower(scene, palette, &mut |shape| {
            if ink.replace((shape.color, shape.opacity)) != ink {
                context.set_global_alpha(shape.opacity.into());
                context.set_fill_style_str(&hex(shape.color));
            }
            self.draw(shape, ratio);
        });
    }

    fn draw(&self, Shape { rect, color, form, .. }: Shape, ratio: f64) {
        let context = &self.context;
        match form {
            Form::Fill { radius } => {
                self.trace(rect, radius);
                context.fill();
            }
            Form::Outline { radius, width } => {
                self.trace(rect, radius);
                context.set_stroke_style_str(&hex(color));
                context.set_line_width(width.into());
                context.stroke();
            }
            Form::Arc { fraction, width } if shell_core::widget::SHOWN => {
                let (center, top) = (rect.center(), -TAU / 4.0);
                let [x, y, radius, fraction] = [center.x, center.y, rect.width / 2.0, fraction].map(f64::from);
                context.begin_path();
                let _ = context.arc(x, y, radius, top, top + fraction * TAU);
                context.set_stroke_style_str(&hex(color));
                context.set_line_width(width.into());
                context.set_line_cap("round");
                context.stroke();
            }
            Form::Arc { .. } => {}
            Form::Text { text, size, halo } => {
                // Phones would draw a card's suit as an emoji, in a colour of their own.
                let text = &[text, if matches!(text, "♠" | "♣" | "♦" | "♥") { "\u{fe0e}" } else { "" }].concat();
                let (scale, center) = (ratio * f64::from(size) / FONT_SIZE, rect.center());
                let _ = context.set_transform(
                    scale,
                    0.0,
                    0.0,
                    scale,
                    ratio * f64::from(center.x),
                    ratio * f64::from(center.y),
                );
                if let Some(halo) = halo {
                    context.set_stroke_style_str(&hex(halo));
                    context.set_line_width(FONT_SIZE / 4.0);
                    let _ = context.stroke_text(text, 0.0, BASELINE);
                }
                let _ = context.fill_text(text, 0.0, BASELINE);
                let _ = context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
            }
        }
    }

    fn trace(&self, rect: Rect, radius: f32) {
        let [x, y, width, height, radius] = [rect.x, rect.y, rect.width, rect.height, radius].map(f64::from);
        self.context.begin_path();
        let _ = self.context.round_rect_with_f64(x, y, width, height, radius);
    }
}
