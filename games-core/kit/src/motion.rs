//! Spans of time, and curves that map 0…1 to how far a thing has moved.

/// A span of the stage's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tween {
    /// On the stage's clock, as [`Sight::now`](crate::Sight::now) is.
    pub start: u64,
    /// With 0 it is over as it starts.
    pub length_ms: u32,
}

impl Tween {
    /// The first millisecond after it.
    pub fn end(self) -> u64 {
        self.start.saturating_add(self.length_ms.into())
    }

    /// The span that follows this one.
    pub fn then(self, length_ms: u32) -> Self {
        Self { start: self.end(), length_ms }
    }

    /// Whether it has started and not yet ended.
    pub fn contains(self, now: u64) -> bool {
        (self.start..self.end()).contains(&now)
    }

    /// 0 until it starts, and 1 from its end on.
    pub fn progress(self, now: u64) -> f32 {
        if now >= self.end() { 1.0 } else { now.saturating_sub(self.start) as f32 / self.length_ms.max(1) as f32 }
    }
}

/// The value that is `share` of the way from one to the other.
pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from * (1.0 - share) + to * share
}

/// Speeds up, like a fall.
pub fn ease_in(time: f32) -> f32 {
    time * time
}

/// Slows down.
pub fn ease_out(time: f32) -> f32 {
    1.0 - ease_in(1.0 - time)
}

/// From 0 up to 1 and back.
pub fn arch(time: f32) -> f32 {
    4.0 * time * (1.0 - time)
}

/// An [`arch`] that repeats `count` times.
pub fn pulse(time: f32, count: f32) -> f32 {
    arch((time * count).fract())
}

/// Swings between 1 and -1, `swings` times in all, and dies away.
pub fn wobble(time: f32, swings: f32) -> f32 {
    let side = if ((time * swings) as u32).is_multiple_of(2) { 1.0 } else { -1.0 };
    side * pulse(time, swings) * (1.0 - time)
}
