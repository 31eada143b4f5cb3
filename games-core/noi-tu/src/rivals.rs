//! When Máy moves, in a game on this device.

use tohe_kit::{Rivals, Rng, Seat};

use crate::bots;
use crate::rules::NoiTu;
use crate::view::{Move, View};

const BOT: Seat = Seat(1);
/// By level: the shortest and the longest.
const PAUSES_MS: [(u32, u32); 3] = [(400, 900), (500, 1200), (600, 1500)];

/// Its next move, and when it makes it.
#[derive(Default)]
pub struct Bot(Option<(u64, Move)>);

impl Rivals<NoiTu> for Bot {
    fn notice(&mut self, view_of: &dyn Fn(Seat) -> View, _: u64, now: u64) {
        let view = view_of(BOT);
        self.0 = view.is_my_turn().then(|| {
            let (chosen, (shortest, longest)) = (bots::choose(view.level, &view), PAUSES_MS[view.level as usize]);
            let thought = if chosen == Move::Stuck { 0 } else { Rng::new(!view.luck).below(longest - shortest + 1) };
            (now.saturating_add((shortest + thought).into()), chosen)
        });
    }

    fn wake_at(&self) -> Option<u64> {
        self.0.as_ref().map(|&(at, _)| at)
    }

    fn wake(&mut self, _: u64) -> Option<(Seat, Move)> {
        self.0.take().map(|(_, chosen)| (BOT, chosen))
    }
}
