//! A scene as half-block pixels. One unit of the area is one pixel.

use shell_core::geometry::Rect;
use shell_core::scene::{Kind, Node, Scene, TileFace};
use shell_core::theme::{Color, Token};
use shell_core::view::{Control, Role};

use super::Painter;
use crate::paint::big::Lettering;
use crate::paint::{Patch, Pen, text};

/// Beyond any screen, and far from overflowing.
const FAR: f32 = 100_000.0;

/// The size is rounded apart from the place, so a moving piece keeps its shape.
pub(super) fn snapped(rect: Rect, origin: Patch) -> Patch {
    let whole = |units: f32| (units.clamp(-FAR, FAR) + 0.5).floor() as i32;
    let (width, height, center) = (whole(rect.width), whole(rect.height), rect.center());
    let (x, y) = (whole(center.x - width as f32 / 2.0), whole(center.y - height as f32 / 2.0));
    Patch::new(origin.x + x, origin.y * 2 + y, width, height)
}

impl Painter<'_> {
    /// `shift` moves it sideways, to make room for a card.
    pub(super) fn board(&mut self, scene: &Scene, area: Patch, shift: i32) {
        self.canvas.clip = area;
        for node in scene.nodes.iter().filter(|node| node.opacity > 0.0) {
            self.node(node, snapped(node.rect, area.columns(shift, area.width)));
        }
        self.canvas.clip = self.canvas.area;
    }

    fn node(&mut self, node: &Node, pixels: Patch) {
        let opacity = (node.opacity.min(1.0) * 100.0) as u8;
        let middle = pixels.centered(0, 0);
        match &node.kind {
            Kind::Panel(fill) => self.slab(pixels, self.raised(*fill, pixels), opacity),
            Kind::Slot => self.slab(pixels, self.raised(Token::Slot, pixels), opacity),
            Kind::Tile(face) => self.tile(pixels, &self.faded(face, pixels, opacity)),
            Kind::Disc(face) => self.ball(pixels, &self.faded(face, pixels, opacity)),
            Kind::Ghost(color) => {
                let inner = pixels.inset(1, 1);
                self.slab(pixels, *color, opacity / 5);
                let outline = color.mix(self.color(Token::Ink), 22).mix(self.color(Token::Slot), 22);
                self.canvas.shape(pixels, outline, opacity, |x, y| !inner.contains(x, y));
            }
            Kind::Bar { fraction, fill } => {
                let track = Patch { height: pixels.height.max(1), ..pixels };
                let filled = track.columns(0, (track.width as f32 * fraction.clamp(0.0, 1.0)).ceil() as i32);
                self.canvas.shape(track, self.raised(Token::Line, track), opacity, |_, _| true);
                self.canvas.shape(filled, self.color(*fill), opacity, |_, _| true);
            }
            // Letters cannot fade over pixels, so they go when half faded.
            Kind::Label { .. } | Kind::Cue if opacity < 35 => {}
            Kind::Label { text, ink } => {
                let width = text::width(text) + 2;
                let plate = Patch::new(middle.x - width / 2, middle.y.div_euclid(2), width, 1);
                self.canvas.fill(plate.pixels(), self.color(Token::Page));
                self.canvas.center(plate, text, Pen::bold(self.color(*ink)));
            }
            Kind::Particle(color) => {
                let speck = middle.centered(pixels.width.max(1), pixels.height.max(1));
                // It would turn a 64 into a 6.
                if !self.canvas.has_text(speck) {
                    self.canvas.shape(speck, *color, opacity, |_, _| true);
                }
            }
            Kind::Cue => {
                self.canvas.write(middle.x - 1, pixels.y.div_euclid(2), "👆", Pen::plain(self.color(Token::Ink)));
            }
            Kind::Card(face) => self.playing_card(pixels, &self.faded(face, pixels, opacity)),
            Kind::Widget(widget) => self.widget(widget, pixels),
            Kind::Zone | Kind::Button(..) | Kind::Spoken(_) => {}
        }
    }

    /// Its left edge is darker, to part it from the card that it covers.
    fn playing_card(&mut self, pixels: Patch, face: &TileFace) {
        let cells = Patch::new(pixels.x, pixels.y.div_euclid(2), pixels.width, pixels.height / 2);
        let (rank, suit) = face.rank_and_suit();
        self.canvas.fill(cells.pixels(), face.fill);
        let edge = Pen::plain(face.fill.mix(Color::BLACK, 45));
        (cells.y..cells.bottom()).for_each(|y| _ = self.canvas.write(cells.x, y, "▏", edge));
        self.canvas.write(cells.x + 1, cells.y, rank, Pen::bold(face.ink));
        self.canvas.write(cells.x + 1, cells.y + 1, suit, Pen::bold(face.ink));
        self.canvas.write(cells.right() - 2, cells.bottom() - 1, suit, Pen::plain(face.ink));
    }

    pub(super) fn board_buttons(&mut self, buttons: &[(Rect, Control)], area: Patch) {
        for (rect, button) in buttons {
            let pixels = snapped(*rect, area);
            let cells = Patch::new(pixels.x, pixels.y.div_euclid(2), pixels.width, (pixels.height / 2).max(1));
            if let Role::Field { submit, .. } = button.role {
                self.board_field(button, submit, cells);
                continue;
            }
            self.button(button, cells, self.plain_fill());
            if self.view.control(&button.id).is_none() {
                self.drawn.spots.pop();
            }
        }
    }

    pub(super) fn countdown(&mut self, number: u8, scene: &Scene, area: Patch) {
        let scale = (area.height / 10).max(1);
        let disc = snapped(scene.board, area).centered(12 * scale, 12 * scale);
        self.canvas.clip = area;
        self.canvas.ellipse(disc.inset(-1, -1), self.color(Token::Page), 100);
        self.canvas.ellipse(disc, self.color(Token::Accent), 100);
        if let Some(digit) = Lettering::new(&number.to_string()) {
            let ink = self.color(Token::OnAccent);
            digit.draw(&mut self.canvas, disc, scale, ink);
        }
        self.canvas.clip = self.canvas.area;
    }
}
