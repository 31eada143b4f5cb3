//! The computer's seats in a game for several.

use crate::{Rules, Seat};

/// Plays every seat but the first, from those seats' views. Times are the stage's, so it stops while paused.
pub trait Rivals<R: Rules>: Default + 'static {
    /// A game has begun or been continued, or a move has been made. `seed` is the run's.
    fn notice(&mut self, view_of: &dyn Fn(Seat) -> R::View, seed: u64, now: u64);

    /// When it next wants [`wake`](Self::wake): to move, or to think a little further.
    fn wake_at(&self) -> Option<u64>;

    /// The time named by [`wake_at`](Self::wake_at) has come. Gives a seat's move, if one is ready.
    fn wake(&mut self, now: u64) -> Option<(Seat, R::Move)>;
}

/// A game for one.
#[derive(Default)]
pub(crate) struct Alone;

impl<R: Rules> Rivals<R> for Alone {
    fn notice(&mut self, _: &dyn Fn(Seat) -> R::View, _: u64, _: u64) {}

    fn wake_at(&self) -> Option<u64> {
        None
    }

    fn wake(&mut self, _: u64) -> Option<(Seat, R::Move)> {
        None
    }
}
