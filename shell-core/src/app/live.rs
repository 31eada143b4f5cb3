//! A started stage, with its clock and its score.

use crate::stage::{Command, Fault, Frame, Signal, Stage};

const COUNT_UP_MS: u64 = 450;

#[derive(Clone, Debug)]
pub(super) struct Live<S> {
    pub stage: S,
    /// The stage's time when it was last paused or resumed.
    banked: u64,
    /// The app's time when it was resumed, while it runs.
    running_since: Option<u64>,
    wake_at: Option<u64>,
    moving_until: u64,
    pub to_beat: i64,
    score: i64,
    /// The number that the HUD counts up from, and when it arrives.
    count_up: (i64, u64),
}

impl<S: Stage> Live<S> {
    pub fn new(stage: S, to_beat: i64) -> Self {
        let count_up = (0, 0);
        Self { stage, banked: 0, running_since: None, wake_at: None, moving_until: 0, to_beat, score: 0, count_up }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    fn clock(&self, now: u64) -> u64 {
        self.banked + self.running_since.map_or(0, |since| now - since)
    }

    pub fn call(&mut self, now: u64, command: Command) -> Result<Vec<Signal>, Fault> {
        let clock = self.clock(now);
        if matches!(command, Command::Resume | Command::Pause) {
            (self.banked, self.running_since) = (clock, matches!(command, Command::Resume).then_some(now));
        }
        let reply = self.stage.call(clock, command)?;
        // A stage that asks for the past would otherwise be woken for ever.
        self.wake_at = reply.wake_at.map(|at| at.max(clock.saturating_add(1)));
        self.moving_until = reply.moving_until;
        Ok(reply.signals)
    }

    pub fn draw(&self, now: u64) -> Result<Frame, Fault> {
        self.stage.draw(self.clock(now))
    }

    /// In the app's time.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.running_since?.saturating_add(self.wake_at?.saturating_sub(self.banked)))
    }

    pub fn is_animating(&self, now: u64) -> bool {
        now < self.count_up.1 || self.is_running() && self.clock(now) < self.moving_until
    }

    pub fn score(&self) -> i64 {
        self.score
    }

    pub fn is_record(&self) -> bool {
        self.score > self.to_beat
    }

    pub fn set_score(&mut self, score: i64, now: u64, animated: bool) {
        let counts = animated && self.is_running() && score > self.score;
        self.count_up = (self.counted_score(now), if counts { now.saturating_add(COUNT_UP_MS) } else { 0 });
        self.score = score;
    }

    /// Fast at first, so that a single point shows at once.
    pub fn counted_score(&self, now: u64) -> i64 {
        let (from, until) = self.count_up;
        let left = until.saturating_sub(now) as f64 / (COUNT_UP_MS + 1) as f64;
        self.score.saturating_sub((self.score.saturating_sub(from) as f64 * left * left) as i64)
    }
}
