//! One dot on a square field, and 20 seconds.

use serde::{Deserialize, Serialize};
use tohe_kit::{Outcome, Picks, Point, Rng, Rules, Seat};

pub const ROUND_MS: u64 = 20_000;

/// Lengths are fractions of the field's side, from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    pub center: Point,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSeat,
    TimeUp,
    NotThisDot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub score: u32,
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
