//! How the snake looks, sounds and is steered.

use tohe_kit::motion::lerp;
use tohe_kit::*;

use crate::rules::{Cell, Game, SIDE};

pub const GREEN: Color = rgb(0x37b24d);
pub const RED: Color = rgb(0xf03e3e);

#[derive(Default)]
pub struct Field {
    /// The body now, and before its last step, from which it glides.
    body: Vec<Cell>,
    before: Vec<Cell>,
    glide: Tween,
}

impl Board for Field {
    type Rules = Game;

    const SWIPES: bool = true;

    fn begin(&mut self, sight: &Sight<Game>, _: &mut Acts<Game>) {
        self.body = sight.view.body.clone();
    }

    fn input(&mut self, input: Input, _: &Sight<Game>, acts: &mut Acts<Game>) {
        if let Some(way) = input.direction() {
            acts.submit(way);
        }
    }

    fn deadline_reached(&mut self, sight: &Sight<Game>, acts: &mut Acts<Game>) {
        let view = &sight.view;
        self.before = std::mem::replace(&mut self.body, view.body.clone());
        self.glide = sight.tween(view.step_ms() as u32);
        let share = |line: i8| (f32::from(line) + 0.5) / f32::from(SIDE);
        let head = Point { x: share(view.body[0].0), y: 1.0 - share(view.body[0].1) };
        if view.crashed {
            acts.effect(sight.now, head, Effect::Shake);
        } else if self.body.len() > self.before.len() {
            acts.sound(&sounds::pop(view.eaten() as u32));
            acts.effect(sight.now, head, Effect::Burst(RED));
        }
    }

    fn moving_until(&self, _: &Sight<Game>) -> u64 {
        self.glide.end()
    }

    fn draw(&self, sight: &Sight<Game>) -> Frame {
        let (view, grid) = (&sight.view, Grid::squares(sight.style.area, SIDE as usize, SIDE as usize));
        let disc = |rect, fill| Node::new(rect, Kind::Disc(TileFace::new("", fill)));
        let mut nodes = vec![Node::new(grid.frame, Kind::Panel(Token::Board.into()))];
        nodes.extend(view.food.map(|(column, row)| disc(grid.cell(column.into(), row.into()), RED)));
        for (index, &to) in view.body.iter().enumerate().rev() {
            let from = *self.before.get(index).unwrap_or(&to);
            let between = |from: i8, to: i8| lerp(from.into(), to.into(), sight.progress(self.glide));
            let fill = if index == 0 { GREEN.mix(Color::BLACK, 25) } else { GREEN };
            nodes.push(disc(grid.cell(between(from.0, to.0), between(from.1, to.1)), fill));
        }
        if view.next_step.is_none() {
            let text = sight.say(text("Vuốt hoặc bấm mũi tên", "Swipe or press an arrow")).into();
            let line = Rect::around(grid.board.at(0.5, 0.25), grid.board.width, grid.pitch.y * 0.8);
            nodes.push(Node::new(line, Kind::Label { text, ink: Token::Ink.into() }));
        }
        Frame { scene: Scene { board: grid.board, nodes }, ..Frame::default() }
    }

    fn end_card(&self, sight: &Sight<Game>) -> Card {
        let title = if sight.view.crashed { text("Ối, đụng rồi!", "Ouch!") } else { text("No căng!", "Full!") };
        Card::new("🐍", sight.say(title))
    }
}
