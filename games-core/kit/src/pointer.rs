//! From a frontend's pointer events to touches on nodes.

use shell_core::geometry::{Grain, Point};
use shell_core::scene::Scene;
use shell_core::stage::Phase;

use crate::floor_to;

/// What a pointer did. `Drag`, `Up` and `Cancel` come only after a `Down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// A mouse moved with no button down.
    Hover,
    /// A press began.
    Down,
    /// It moved.
    Drag,
    /// It let go.
    Up,
    /// It was taken away, as by the quick panel.
    Cancel,
}

#[derive(Default)]
pub(crate) struct Pointer {
    held: bool,
}

impl Pointer {
    /// `None` for the end of a press that began elsewhere, such as on a button that has just closed.
    pub fn touch(&mut self, phase: Phase) -> Option<Touch> {
        let touch = match (phase, self.held) {
            (Phase::Down, _) => Touch::Down,
            (Phase::Move, false) => Touch::Hover,
            (Phase::Move, true) => Touch::Drag,
            (Phase::Up, true) => Touch::Up,
            (Phase::Cancel, true) => Touch::Cancel,
            (Phase::Up | Phase::Cancel, false) => return None,
        };
        self.held = matches!(touch, Touch::Down | Touch::Drag);
        Some(touch)
    }
}

/// A terminal reports only the cell, so a node drawn in either half of it is under the pointer.
pub(crate) fn target_at(scene: &Scene, point: Point, grain: Grain) -> Option<&str> {
    let half = |down: f32| scene.hit(Point { x: point.x.floor() + 0.5, y: floor_to(point.y, 2.0) + down });
    let target = match grain {
        Grain::Pixels => scene.hit(point),
        Grain::Cells => half(0.5).or_else(|| half(1.5)),
    };
    target.map(|target| target.id.as_str())
}
