//! The computer's seats in a game for several.

use crate::{Rules, Seat};

/// Plays every seat but the first, from those seats' views. Times are the stage's, so it stops while paused.
///
/// ```
/// use tohe_kit::{Rivals, Rules, Seat};
///
/// /// For rules whose view is the list of a seat's moves: plays the first, after half a second.
/// #[derive(Default)]
/// struct Hasty {
///     plan: Option<(u64, u8)>,
/// }
///
/// impl<R: Rules<Move = u8, View = Vec<u8>>> Rivals<R> for Hasty {
///     fn notice(&mut self, view_of: &dyn Fn(Seat) -> Vec<u8>, _seed: u64, now: u64) {
///         self.plan = view_of(Seat(1)).first().map(|&first| (now + 500, first));
///     }
///     fn wake_at(&self) -> Option<u64> {
///         self.plan.map(|(at, _)| at)
///     }
///     fn wake(&mut self, _now: u64) -> Option<(Seat, u8)> {
///         self.plan.take().map(|(_, chosen)| (Seat(1), chosen))
///     }
/// }
/// ```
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
