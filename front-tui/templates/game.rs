//! Starter Name: guess whether the next number is higher or lower. Three wrong guesses end the game.

use serde::{Deserialize, Serialize};
use tohe_kit::*;

const YELLOW: Color = rgb(0xffc233);
const BLUE: Color = rgb(0x4052d6);

/// All that the catalog, the title and the how-to show.
pub fn manifest() -> Manifest {
    let blurb = text("Số tiếp theo lớn hơn hay nhỏ hơn?", "Is the next number higher or lower?");
    let marks = [("3", YELLOW), ("▲", BLUE), ("8", YELLOW)].map(|(label, fill)| Mark::Tile(TileFace::new(label, fill)));
    Manifest {
        how_to: vec![Hint::new(3, marks, text("Đoán số sau, từ 1 đến 9.", "Guess the next one, from 1 to 9."))],
        keys: vec![KeyHint { keys: "↑ ↓", does: text("Lớn hơn, nhỏ hơn", "Higher, lower") }],
        ..score_manifest("starter-id", text("Starter Name", "Starter Name"), blurb, "🎲")
    }
}

/// What runs when the player presses Play.
pub fn stage() -> Box<dyn Stage> {
    tohe_kit::stage::<Table>()
}

/// Lets a server check a score.
pub fn umpire() -> Umpire {
    score_umpire::<Game>()
}

/// The whole position. The kit saves it after every move.
#[derive(Serialize, Deserialize)]
pub struct Game {
    view: View,
    rng: Rng,
}

/// What the player may know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    number: u32,
    score: u32,
    lives: u8,
}

impl Rules for Game {
    type Move = Direction;
    type View = View;
    /// Whether the guess was right.
    type Report = bool;
    type Refusal = ();

    fn start(_: &Picks, mut rng: Rng) -> Self {
        Self { view: View { number: 1 + rng.below(9), score: 0, lives: 3 }, rng }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Direction> {
        if seat == Seat::SOLO && self.view.lives > 0 { vec![Direction::Up, Direction::Down] } else { Vec::new() }
    }

    fn apply(&mut self, seat: Seat, guess: &Direction, _clock: u64) -> Result<bool, ()> {
        if !self.legal_moves(seat).contains(guess) {
            return Err(());
        }
        let View { number, score, lives } = self.view;
        let next = 1 + (number + self.rng.below(8)) % 9;
        let right = (next > number) == (*guess == Direction::Up);
        self.view = View { number: next, score: score.saturating_add(right.into()), lives: lives - u8::from(!right) };
        Ok(right)
    }

    fn view(&self, _: Seat) -> View {
        self.view
    }

    fn score(&self, _: Seat) -> i64 {
        self.view.score.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.view.lives == 0).then_some(Outcome::Lost)
    }

    fn is_sound(&self) -> bool {
        (1..=9).contains(&self.view.number)
    }
}

/// How the game looks, sounds and takes input.
#[derive(Default)]
struct Table;

impl Board for Table {
    type Rules = Game;

    fn input(&mut self, input: Input, _: &Sight<Game>, acts: &mut Acts<Game>) {
        match input {
            Input::Key(Key::Up) | Input::Pointer(Touch::Down, Some("higher")) => acts.submit(Direction::Up),
            Input::Key(Key::Down) | Input::Pointer(Touch::Down, Some("lower")) => acts.submit(Direction::Down),
            _ => {}
        }
    }

    fn verdict(&mut self, right: Verdict<Game>, sight: &Sight<Game>, acts: &mut Acts<Game>) {
        let right = right == Ok(true);
        acts.sound(&if right { sounds::pop(sight.view.score) } else { sounds::ERROR });
        acts.effect(sight.now, Point { x: 0.5, y: 0.5 }, if right { Effect::Burst(YELLOW) } else { Effect::Shake });
    }

    fn draw(&self, sight: &Sight<Game>) -> Frame {
        let grid = Grid::fit(sight.style.area, 1, 3, 0);
        let tile = |row, label: &str, fill| Node::new(grid.tile(0.0, row), Kind::Tile(TileFace::new(label, fill)));
        let nodes = vec![
            tile(2.0, "▲", BLUE).pressable("higher", sight.say(text("Lớn hơn", "Higher"))),
            tile(1.0, &digits(sight.view.number.into()), YELLOW),
            tile(0.0, "▼", BLUE).pressable("lower", sight.say(text("Nhỏ hơn", "Lower"))),
        ];
        let lives = Stat::number("lives", sight.say(text("Mạng", "Lives")), Icon::Heart, sight.view.lives);
        Frame { stats: vec![lives], scene: Scene { board: grid.board, nodes }, card: None }
    }

    fn end_card(&self, sight: &Sight<Game>) -> Card {
        Card::new("🎲", sight.say(text("Hết lượt rồi!", "Out of lives!")))
    }
}
