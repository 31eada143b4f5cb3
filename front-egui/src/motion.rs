//! The frontend's own flourishes, which the web build has in its stylesheet.

use std::f32::consts::TAU;

use shell_core::flow::Screen;
use shell_core::view::View;

const POP_MS: f32 = 160.0;
/// A cover's decor drifts this long and comes to rest, so that an open window costs nothing.
const DRIFT_MS: f32 = 6_000.0;

#[derive(Default)]
pub struct Motion {
    showing: Option<(Screen, Option<u8>)>,
    since: u64,
    /// How far the decor had drifted when this screen came.
    drifted: f32,
}

#[derive(Clone, Copy)]
pub struct Moment {
    /// The scale of a card or number that is popping in.
    pub pop: f32,
    seconds: f32,
    pub is_moving: bool,
}

impl Motion {
    pub fn at(&mut self, view: &View, now: u64) -> Moment {
        let drift = |age: f32| DRIFT_MS / 2000.0 * (1.0 - (1.0 - (age / DRIFT_MS).min(1.0)).powi(2));
        let showing = Some((view.screen, view.countdown));
        if std::mem::replace(&mut self.showing, showing) != showing {
            self.drifted += drift((now - self.since) as f32);
            self.since = now;
        }
        if view.reduced_motion {
            return Moment { pop: 1.0, seconds: 0.0, is_moving: false };
        }
        let age = (now - self.since) as f32;
        let left = 1.0 - (age / POP_MS).min(1.0);
        let is_moving = age < if view.shows_cover() { DRIFT_MS } else { POP_MS };
        Moment { pop: 1.0 - 0.15 * left * left * left, seconds: self.drifted + drift(age), is_moving }
    }
}

impl Moment {
    /// Swings between -1 and 1.
    pub fn sway(self, period_seconds: f32, phase: f32) -> f32 {
        (TAU * (self.seconds / period_seconds + phase)).sin()
    }
}
