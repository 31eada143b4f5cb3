//! When the bots move. Each decides from its own seat's view, a slice at a time during its pause.

use tohe_kit::{Rivals, Rng, Seat};

use crate::bots::{self, Progress, Thinker};
use crate::game::{Act, TienLen, View};
use crate::table::DEAL_MS;

const SHORTEST_PAUSE_MS: u32 = 600;
const LONGEST_PAUSE_MS: u32 = 1300;
/// So that the player can get a chop in.
const CHOP_WINDOW_MS: u32 = 1600;
const SLICE_EVERY_MS: u64 = 20;

#[derive(Default)]
pub struct Bots(Option<Turn>);

struct Turn {
    seat: Seat,
    thinker: Thinker,
    next_wake: u64,
    moves_at: u64,
}

impl Rivals<TienLen> for Bots {
    /// All chance comes from the seed and the position, so a continued game goes on as it would have.
    fn notice(&mut self, view_of: &dyn Fn(Seat) -> View, seed: u64, now: u64) {
        let View { hand: human, scores, level } = view_of(Seat::SOLO);
        let board = human.board();
        // A pass leaves this as it is, so a bot that let a chop go is not asked again.
        let seed = seed ^ u64::from(board.played()).rotate_left(scores.hand_number) ^ u64::from(scores.hand_number);
        let bots = || {
            (1..board.players() as u8).map(|seat| (Seat(seat), view_of(Seat(seat)).hand, seed ^ u64::from(seat) << 56))
        };
        let chopper =
            bots().find(|(_, view, seed)| view.can_chop_out_of_turn() && bots::choose(level, view, *seed).is_some());
        self.0 = chopper.or_else(|| bots().find(|(_, view, _)| view.is_my_turn())).map(|(seat, view, seed)| {
            let mut pause = SHORTEST_PAUSE_MS + Rng::new(!seed).below(LONGEST_PAUSE_MS - SHORTEST_PAUSE_MS + 1);
            pause += if human.can_chop_out_of_turn() { CHOP_WINDOW_MS } else { 0 };
            pause += if human.history().is_empty() { DEAL_MS } else { 0 };
            let (next_wake, moves_at) = (now.saturating_add(SLICE_EVERY_MS), now.saturating_add(pause.into()));
            Turn { seat, thinker: Thinker::new(level, &view, seed), next_wake, moves_at }
        });
    }

    fn wake_at(&self) -> Option<u64> {
        self.0.as_ref().map(|turn| turn.next_wake)
    }

    fn wake(&mut self, now: u64) -> Option<(Seat, Act)> {
        let turn = self.0.as_mut()?;
        match turn.thinker.think(Thinker::SLICE) {
            Progress::Thinking => turn.next_wake = now.saturating_add(SLICE_EVERY_MS),
            Progress::Done(_) if now < turn.moves_at => turn.next_wake = turn.moves_at,
            Progress::Done(chosen) => return self.0.take().map(|turn| turn.seat).zip(chosen.map(Act::Move)),
        }
        None
    }
}
