use std::time::{Duration, Instant, SystemTime};

/// Unix milliseconds that never go back or stand still, even when the system's clock is set back.
#[derive(Clone, Copy)]
pub struct Clock {
    start: Instant,
    unix_at_start: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { start: Instant::now(), unix_at_start: unix() }
    }

    pub fn now(&self) -> u64 {
        (self.unix_at_start + self.start.elapsed()).as_millis() as u64
    }

    /// Follows the system's clock if that has leapt ahead, as it does when a laptop wakes.
    pub fn catch_up(&mut self) {
        self.unix_at_start = self.unix_at_start.max(unix().saturating_sub(self.start.elapsed()));
    }

    pub fn instant(&self, unix_ms: u64) -> Instant {
        self.start + Duration::from_millis(unix_ms).saturating_sub(self.unix_at_start)
    }
}

fn unix() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
