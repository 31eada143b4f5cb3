//! The field, its dot and the clock.

use tohe_kit::motion::wobble;
use tohe_kit::{
    Acts, Area, Board, Card, Color, Effect, Frame, Grain, Icon, Input, Key, Kind, Node, Rect, Scene, Stat, StatLook,
    TileFace, Token, Touch, Tween, Verdict, floor_to, rgb, sounds, text,
};

use crate::rules::{Dot, Hello, Hit, ROUND_MS};

type Sight<'a> = tohe_kit::Sight<'a, Hello>;

pub const ORANGE: Color = rgb(0xff8a1f);
const BLOCKED_GREY: Color = rgb(0xa39ca8);
const DIGIT_INK: Color = rgb(0x2b1400);
const DOT: &str = "dot";
const WARNING_MS: u64 = 5_000;
const BLOCK_MS: u32 = 400;
/// In a terminal's units: three rows, with the digit in the middle one.
const SMALLEST_DISC: f32 = 5.0;

#[derive(Default)]
pub struct Field {
    /// Keys do nothing during it, so that trying them all does not pay.
    block: Tween,
}

impl Board for Field {
    type Rules = Hello;

    fn input(&mut self, input: Input, sight: &Sight, acts: &mut Acts<Hello>) {
        match input {
            Input::Pointer(Touch::Down, Some(DOT)) => acts.submit(Hit(sight.view.score)),
            Input::Key(Key::Char(typed @ '0'..='9')) if sight.keys_used && !self.block.contains(sight.now) => {
                if sight.view.dot.is_some_and(|dot| digit(dot) == typed) {
                    acts.submit(Hit(sight.view.score));
                } else {
                    self.block = sight.tween(BLOCK_MS);
                }
            }
            _ => {}
        }
    }

    fn verdict(&mut self, verdict: Verdict<Hello>, sight: &Sight, acts: &mut Acts<Hello>) {
        if let Ok(hit) = verdict {
            acts.sound(&sounds::pop(sight.view.score));
            acts.effect(sight.now, hit.center, Effect::Burst(ORANGE));
        }
    }

    fn wake_at(&self, sight: &Sight) -> Option<u64> {
        let next_second = sight.now.saturating_add(1000 - sight.clock % 1000);
        Some(if self.block.contains(sight.now) { next_second.min(self.block.end()) } else { next_second })
    }

    fn moving_until(&self, sight: &Sight) -> u64 {
        sight.now.saturating_add(ms_left(sight))
    }

    fn draw(&self, sight: &Sight) -> Frame {
        let (field, bar) = layout(sight.style.area);
        let (seconds, warning) = (ms_left(sight).div_ceil(1000), ms_left(sight) <= WARNING_MS);
        let shown_ms = if sight.style.reduced_motion { seconds * 1000 } else { ms_left(sight) };
        let fill = if warning { Token::Danger.into() } else { ORANGE.into() };
        let mut nodes = vec![
            Node::new(field, Kind::Panel(Token::Surface.into())),
            Node::new(bar, Kind::Bar { fraction: shown_ms as f32 / ROUND_MS as f32, fill }),
        ];
        if let Some(dot) = sight.view.dot {
            self.draw_dot(dot, field, sight, &mut nodes);
        }
        let (label, look) =
            (sight.say(text("Giây", "Seconds")).into(), StatLook::Number { icon: Icon::Timer, warning });
        let stats = vec![Stat { id: "seconds".into(), label, value: seconds as i64, look }];
        Frame { stats, scene: Scene { board: field, nodes }, card: None }
    }

    fn end_card(&self, sight: &Sight) -> Card {
        Card {
            picture: crate::PICTURE.into(),
            title: sight.say(text("Hết giờ!", "Time's up!")).into(),
            ..Card::default()
        }
    }
}

impl Field {
    fn draw_dot(&self, dot: Dot, field: Rect, sight: &Sight, nodes: &mut Vec<Node>) {
        let blocked = self.block.contains(sight.now);
        let rect = disc(dot, field, sight.in_cells());
        let (mut label, mut spoken) = (String::new(), String::from(sight.say(text("Chấm", "Dot"))));
        if sight.keys_used {
            label.push(digit(dot));
            spoken = spoken + " " + &label;
        }
        if blocked {
            // In the half of the field that the dot is not in.
            let at = field.at(0.5, if dot.center.y < 0.5 { 0.8 } else { 0.2 });
            let place = match sight.in_cells() {
                true => Rect { y: floor_to(at.y, 2.0), height: 2.0, ..field },
                false => Rect::around(at, field.width * 0.8, field.height * 0.06),
            };
            let text = sight.say(text("Nhầm số rồi, chờ chút!", "Wrong digit, wait!")).into();
            let sway = wobble(sight.progress(self.block), 6.0) * field.width * 0.03;
            let place = place.shifted(if sight.in_cells() { (sway + 0.5).floor() } else { sway }, 0.0);
            nodes.push(Node::new(place, Kind::Label { text, ink: Token::Danger.into() }));
        }
        let face = TileFace { label, fill: if blocked { BLOCKED_GREY } else { ORANGE }, ink: DIGIT_INK };
        nodes.push(Node::spoken(spoken.clone()));
        nodes.push(Node::new(rect, Kind::Disc(face)).pressable(DOT, spoken));
    }
}

fn digit(dot: Dot) -> char {
    char::from(b'0' + dot.digit)
}

fn ms_left(sight: &Sight) -> u64 {
    ROUND_MS.saturating_sub(sight.clock)
}

/// The field, and the bar above it.
fn layout(area: Area) -> (Rect, Rect) {
    let room = area.rect();
    match area.grain {
        Grain::Pixels => {
            let side = (room.width * 0.94).min(room.height * 0.86);
            let field = Rect::around(room.center(), side, side);
            let height = (side * 0.028).min(field.y * 0.55);
            (field, Rect::new(field.x + side * 0.03, field.y - (height * 2.0).min(field.y * 0.85), side * 0.94, height))
        }
        Grain::Cells => {
            let side = floor_to((room.width - 2.0).min(room.height - 4.0).max(0.0), 2.0);
            let (x, y) = (((room.width - side) / 2.0).floor(), floor_to((room.height - side) / 2.0, 2.0));
            (Rect::new(x, y, side, side), Rect::new(x, y - 2.0, side, 1.0))
        }
    }
}

fn disc(dot: Dot, field: Rect, in_cells: bool) -> Rect {
    let (center, size) = (field.at(dot.center.x, dot.center.y), field.width * dot.radius * 2.0);
    if !in_cells {
        return Rect::around(center, size, size);
    }
    // An odd size has a middle column for the digit.
    let size = (floor_to(size, 2.0) + 1.0).max(SMALLEST_DISC).min(field.width);
    let place = |middle: f32, edge: f32| (middle - size / 2.0 + 0.5).floor().max(edge).min(edge + field.width - size);
    Rect::new(place(center.x, field.x), place(center.y, field.y), size, size)
}
