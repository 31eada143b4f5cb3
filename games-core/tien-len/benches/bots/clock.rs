//! Timing that other programs on the machine do not add to.

use std::time::Duration;

/// The result of `work` and the CPU time this thread spent on it.
#[cfg(unix)]
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    use rustix::time::{ClockId, clock_gettime};
    let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).expect("CPU time is not negative");
    let start = now();
    (work(), now() - start)
}

/// The result of `work` and the time that passed, for want of a thread clock.
#[cfg(not(unix))]
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = std::time::Instant::now();
    (work(), start.elapsed())
}
