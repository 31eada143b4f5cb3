//! From a dragged pointer to arrows.

use shell_core::geometry::{Grain, Point};
use shell_core::stage::{Key, Phase};

/// How far a pointer goes before it has swiped: less than a fingertip, or two rows of a terminal.
const REACH_PIXELS: f32 = 20.0;
const REACH_CELLS: f32 = 4.0;

/// A finger that stays down swipes again each time it turns.
#[derive(Default)]
pub(crate) struct Swipe {
    /// Where the pointer went down or last swiped. `None` while it is up.
    from: Option<Point>,
    last: Option<Key>,
}

impl Swipe {
    pub fn follow(&mut self, phase: Phase, to: Point, grain: Grain) -> Option<Key> {
        if matches!(phase, Phase::Down | Phase::Cancel) {
            *self = Self { from: (phase == Phase::Down).then_some(to), last: None };
            return None;
        }
        let from = self.from?;
        let (right, down) = (to.x - from.x, to.y - from.y);
        let has_swiped = right.abs().max(down.abs()) >= if grain == Grain::Cells { REACH_CELLS } else { REACH_PIXELS };
        self.from = (phase == Phase::Move).then_some(if has_swiped { to } else { from });
        let key = match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
            (true, true, _) => Key::Right,
            (true, false, _) => Key::Left,
            (false, _, true) => Key::Down,
            (false, _, false) => Key::Up,
        };
        (has_swiped && self.last.replace(key) != Some(key)).then_some(key)
    }
}

#[cfg(test)]
mod tests {
    use Phase::{Cancel, Down, Move, Up};

    use super::*;

    fn arrows(path: &[(Phase, f32, f32)]) -> Vec<Key> {
        let mut swipe = Swipe::default();
        path.iter().filter_map(|&(phase, x, y)| swipe.follow(phase, Point { x, y }, Grain::Pixels)).collect()
    }

    #[test]
    fn one_drag_gives_an_arrow_for_each_turn() {
        let path = [(Down, 0.0, 0.0), (Move, 15.0, 2.0), (Move, 30.0, 4.0), (Move, 90.0, 0.0), (Up, 92.0, -40.0)];
        assert_eq!(arrows(&path), [Key::Right, Key::Up]);
    }

    #[test]
    fn a_tap_a_hover_and_a_cancelled_press_give_none() {
        assert_eq!(arrows(&[(Down, 0.0, 0.0), (Up, 9.0, 9.0), (Move, 200.0, 0.0)]), []);
        assert_eq!(arrows(&[(Down, 0.0, 0.0), (Cancel, 90.0, 0.0), (Up, 200.0, 0.0)]), []);
    }
}
