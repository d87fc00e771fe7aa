//! Playing time.

use std::time::Duration;

/// It is told the time, and reads no clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub(super) fn elapsed(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }

    pub(super) fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    pub(super) fn run(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }
}
