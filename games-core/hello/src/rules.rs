//! One dot on a square field, and 20 seconds.

use serde::{Deserialize, Serialize};
use tohe_kit::{Outcome, Picks, Point, Rng, Rules, Seat};

pub const ROUND_MS: u64 = 20_000;

/// Lengths are fractions of the field's side, from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    /// The whole dot is inside the field.
    pub center: Point,
    /// It shrinks as the score grows.
    pub radius: f32,
    /// The key that hits it, from 1 to 9.
    pub digit: u8,
}

impl Dot {
    /// `across` and `down` are draws from 0 up to 1.
    fn placed(score: u32, across: f32, down: f32, last_digit: u8) -> Self {
        let radius = (0.12 - 0.003 * score as f32).max(0.05);
        let place = |draw: f32| radius + draw * (1.0 - 2.0 * radius);
        // The low bits of a draw are as random as a draw of their own, and say nothing about the place.
        let skipped = ((across * (1 << 24) as f32) as u32 % 8) as u8;
        Self { center: Point { x: place(across), y: place(down) }, radius, digit: (last_digit + skipped) % 9 + 1 }
    }

    fn drawn(score: u32, rng: &mut Rng, last_digit: u8) -> Self {
        Self::placed(score, rng.fraction(), rng.fraction(), last_digit)
    }
}

/// The whole position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    score: u32,
    /// `None` once the time is up.
    dot: Option<Dot>,
    rng: Rng,
}

/// Hits the dot that appeared at this score, so that a doubled move counts once. A miss is no move at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit(pub u32);

/// Why a hit does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is for one.
    NoSuchSeat,
    /// The round is over.
    TimeUp,
    /// That dot has already been hit.
    NotThisDot,
}

/// All but the dots still to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The hits so far.
    pub score: u32,
    /// `None` once the time is up.
    pub dot: Option<Dot>,
}

impl Rules for Hello {
    type Move = Hit;
    type View = View;
    /// The dot that was hit.
    type Report = Dot;
    type Refusal = Refusal;

    const CONTINUABLE: bool = false;

    fn start(_: &Picks, mut rng: Rng) -> Self {
        Self { score: 0, dot: Some(Dot::drawn(0, &mut rng, 0)), rng }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Hit> {
        self.dot.iter().filter(|_| seat == Seat::SOLO).map(|_| Hit(self.score)).collect()
    }

    fn apply(&mut self, seat: Seat, hit: &Hit, _: u64) -> Result<Dot, Refusal> {
        let dot = self.dot.ok_or(Refusal::TimeUp)?;
        if seat != Seat::SOLO {
            return Err(Refusal::NoSuchSeat);
        }
        if *hit != Hit(self.score) {
            return Err(Refusal::NotThisDot);
        }
        self.score = self.score.saturating_add(1);
        self.dot = Some(Dot::drawn(self.score, &mut self.rng, dot.digit));
        Ok(dot)
    }

    fn view(&self, _: Seat) -> View {
        View { score: self.score, dot: self.dot }
    }

    fn score(&self, _: Seat) -> i64 {
        self.score.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.dot.is_none().then_some(Outcome::TimeUp)
    }

    fn is_sound(&self) -> bool {
        let in_field = |dot: Dot| [dot.center.x, dot.center.y, dot.radius].iter().all(|it| (0.0..=1.0).contains(it));
        self.dot.is_none_or(|dot| in_field(dot) && (1..=9).contains(&dot.digit))
    }

    fn deadline(&self) -> Option<u64> {
        self.dot.map(|_| ROUND_MS)
    }

    fn reach_deadline(&mut self) {
        self.dot = None;
    }
}

#[cfg(test)]
mod tests {
    use tohe_kit::testing::start;
    use tohe_kit::{Board, Sight};

    use super::*;
    use crate::board::Field;

    fn assert_close(found: f32, expected: f32) {
        assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
    }

    #[test]
    fn the_radius_shrinks_with_the_score_down_to_a_floor() {
        for (score, radius) in [(0, 0.12), (10, 0.09), (23, 0.051), (24, 0.05), (500, 0.05)] {
            assert_close(Dot::placed(score, 0.0, 0.0, 0).radius, radius);
        }
    }

    #[test]
    fn two_draws_place_the_dot_across_and_then_down() {
        let Point { x, y } = Dot::placed(10, 0.25, 0.5, 0).center;
        assert_close(x, 0.295);
        assert_close(y, 0.5);
        let mut rng = Rng::new(3);
        let (across, down) = (rng.fraction(), rng.fraction());
        let game = Hello::start(&Picks::default(), Rng::new(3));
        assert_eq!(game, Hello { score: 0, dot: Some(Dot::placed(0, across, down, 0)), rng });
    }

    #[test]
    fn a_press_within_the_radius_hits_and_the_next_dot_is_smaller() {
        let mut game = Hello { score: 10, dot: Some(Dot::placed(10, 0.25, 0.5, 0)), rng: Rng::new(0) };
        let (view, style) = (game.view(Seat::SOLO), &start(0).style);
        let sight = Sight {
            view,
            style,
            now: 0,
            clock: 0,
            time_left: None,
            company: None,
            ended_at: None,
            needs_cue: false,
            keys_used: false,
        };
        let scene = Field::default().draw(&sight).scene;
        assert!(scene.hit(scene.board.at(0.355, 0.56)).is_some());
        assert!(scene.hit(scene.board.at(0.365, 0.57)).is_none());
        game.apply(Seat::SOLO, &Hit(10), 0).unwrap();
        assert_eq!(game.score, 11);
        assert_close(game.dot.unwrap().radius, 0.087);
    }

    #[test]
    fn no_dot_crosses_the_edge_or_repeats_the_last_digit() {
        let (mut game, mut seen) = (Hello::start(&Picks::default(), Rng::new(5)), [false; 9]);
        for score in 0..5000 {
            let Dot { center, radius, digit } = game.apply(Seat::SOLO, &Hit(score), 0).unwrap();
            assert!([center.x, center.y].iter().all(|&at| radius <= at && at <= 1.0 - radius + 1e-6));
            assert!(game.is_sound() && game.dot.unwrap().digit != digit);
            seen[usize::from(digit) - 1] = true;
        }
        assert_eq!(seen, [true; 9]);
    }
}
