//! Flourishes over a board. Each is a pure function of time, with chance of its own that no rule ever sees.

use shell_core::geometry::{Area, Grain, Point, Rect};
use shell_core::scene::{Kind, Node, Scene};
use shell_core::theme::{Color, Token, rgb};

use crate::motion::{ease_in, ease_out, pulse, wobble};
use crate::{Acts, Rng, Rules, Tween, floor_to};

const SPECKS: u8 = 12;
const CONFETTI_PIECES: usize = 72;
const CONFETTI: [Color; 6] = [rgb(0xff5d73), rgb(0xffc233), rgb(0x3ecf8e), rgb(0x4dabf7), rgb(0xb07cff), rgb(0xff8a3d)];

/// A flourish that the kit draws over the scene, unless motion is reduced; see [`Acts::effect`].
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Specks fly out from the spot.
    Burst(Color),
    /// A few characters rise from the spot and fade.
    Float(String),
    /// Large words at the spot. A later banner replaces them.
    Banner(String),
    /// The whole scene shakes.
    Shake,
    /// Paper falls through the whole area.
    Confetti,
}

struct Playing {
    span: Tween,
    spot: Point,
    effect: Effect,
}

#[derive(Default)]
pub(crate) struct Effects {
    playing: Vec<Playing>,
    pub passed_best: bool,
}

impl<R: Rules> Acts<R> {
    /// Whether the move being answered took the score past a best above 0, for a board that cheers it.
    pub fn passed_best(&self) -> bool {
        self.effects.passed_best
    }
}

impl Effects {
    pub fn add(&mut self, start: u64, spot: Point, effect: Effect) {
        let length_ms = match effect {
            Effect::Burst(_) => 420,
            Effect::Float(_) => 640,
            Effect::Banner(_) => 800,
            Effect::Shake => 280,
            Effect::Confetti => 2600,
        };
        self.playing.push(Playing { span: Tween { start, length_ms }, spot, effect });
    }

    pub fn drop_finished(&mut self, now: u64) {
        self.playing.retain(|playing| playing.span.end() > now);
    }

    pub fn end(&self) -> u64 {
        self.playing.iter().fold(0, |end, playing| end.max(playing.span.end()))
    }

    pub fn draw(&self, now: u64, area: Area, scene: &mut Scene) {
        let mut painter = Painter { unit: scene.board.short_side() / 5.0, area, scene };
        let (mut banner, mut jolt) = (None, 0.0);
        for Playing { span, spot, effect } in self.playing.iter().filter(|playing| playing.span.contains(now)) {
            let (time, at) = (span.progress(now), painter.scene.board.at(spot.x, spot.y));
            let chance = Rng::new(span.start ^ u64::from(spot.x.to_bits()));
            match effect {
                Effect::Burst(color) => painter.burst(at, *color, time, chance),
                Effect::Float(text) => {
                    let at = Point { y: at.y - painter.unit * (0.55 + 0.8 * ease_out(time)), ..at };
                    painter.words(at, text, 0.4, Token::Ink, time);
                }
                Effect::Banner(text) => banner = Some((at, text, time)),
                Effect::Shake => jolt = wobble(time, 6.0) * painter.unit * 0.13,
                Effect::Confetti => painter.confetti(time, chance),
            }
        }
        if let Some((at, text, time)) = banner {
            painter.words(at, text, 0.35 + 0.3 * ease_out((time * 6.0).min(1.0)), Token::Accent, time);
        }
        painter.shake(jolt);
    }
}

struct Painter<'a> {
    scene: &'a mut Scene,
    area: Area,
    /// About the size of a tile.
    unit: f32,
}

/// Opaque at first, then fading to nothing.
fn fading(time: f32) -> f32 {
    ((1.0 - time) * 3.0).min(1.0)
}

impl Painter<'_> {
    fn burst(&mut self, from: Point, color: Color, time: f32, mut chance: Rng) {
        let mut heading = Point { x: 0.96, y: 0.28 };
        for index in 0..SPECKS {
            // A twelfth of a turn.
            heading = Point { x: heading.x * 0.866 - heading.y * 0.5, y: heading.x * 0.5 + heading.y * 0.866 };
            let reach = self.unit * (0.4 + (0.3 + 0.7 * chance.fraction()) * ease_out(time));
            let at = Point {
                x: from.x + heading.x * reach,
                y: from.y + heading.y * reach + self.unit * 0.4 * ease_in(time),
            };
            let size = self.unit * (0.1 + 0.1 * chance.fraction()) * (1.0 - 0.6 * time);
            self.speck(Rect::around(at, size, size), color.mix(Color::WHITE, index % 3 * 18), fading(time));
        }
    }

    fn confetti(&mut self, time: f32, mut chance: Rng) {
        let room = self.area.rect();
        let size = room.short_side() * 0.028;
        for index in 0..CONFETTI_PIECES {
            let (across, delay, flutter) = (chance.fraction(), chance.fraction() * 0.4, chance.fraction());
            let fallen = (time - delay) / (0.6 - 0.2 * flutter);
            let turn = pulse(time + flutter, 7.0);
            let at = room.at(across + (flutter - 0.5) * 0.2 * fallen, fallen);
            self.speck(Rect::around(at, size * (0.4 + 0.8 * turn), size), CONFETTI[index % CONFETTI.len()], 1.0);
        }
    }

    /// One that has left the area is not drawn, or it would slide along the edge.
    fn speck(&mut self, rect: Rect, color: Color, opacity: f32) {
        let center = rect.center();
        if self.area.rect().contains(center) {
            let rect = match self.area.grain {
                Grain::Pixels => rect,
                Grain::Cells => Rect::new(center.x.floor(), center.y.floor(), 1.0, 1.0),
            };
            self.scene.nodes.push(Node::new(rect, Kind::Particle(color)).faded(opacity));
        }
    }

    fn words(&mut self, at: Point, text: &str, size: f32, ink: Token, time: f32) {
        // `chars().count()` brings half a kilobyte of fast path into the download.
        let letters = text.bytes().filter(|byte| byte & 0xc0 != 0x80).count() as f32;
        let rect = match self.area.grain {
            Grain::Pixels => Rect::around(at, self.unit * size * letters * 0.66, self.unit * size),
            Grain::Cells => Rect::new((at.x - letters / 2.0).floor(), floor_to(at.y, 2.0), letters, 2.0),
        };
        self.scene.nodes.push(Node::new(rect, Kind::Label { text: text.into(), ink: ink.into() }).faded(fading(time)));
    }

    /// Zones stay put, so that a shake never changes what a press hits.
    fn shake(&mut self, jolt: f32) {
        let (right, down) = match self.area.grain {
            Grain::Pixels => (jolt, jolt * 0.4),
            Grain::Cells => ((jolt + 0.5).floor(), 0.0),
        };
        for node in self.scene.nodes.iter_mut().filter(|node| !matches!(node.kind, Kind::Zone)) {
            node.rect = node.rect.shifted(right, down);
        }
    }
}

/// Moved, and if need be made smaller, until all of it is in the area.
pub(crate) fn keep_inside(rect: Rect, area: Area) -> Rect {
    let room = area.rect();
    let (width, height) = (rect.width.max(0.0).min(room.width), rect.height.max(0.0).min(room.height));
    Rect::new(rect.x.max(0.0).min(room.width - width), rect.y.max(0.0).min(room.height - height), width, height)
}
