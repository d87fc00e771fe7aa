//! Counting an exhibit's visits, games and wins. A visit ends at the idle reset, and its time at its last touch.

use std::time::Duration;

use super::{Context, Job};
use crate::storage::Usage;

/// Counts are written when a visit ends, and this often in one that goes on, so that a busy day is not lost.
const BETWEEN_WRITES: Duration = Duration::from_secs(300);
/// After a longer gap between touches, nobody is taken to have been there meanwhile.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(super) struct Visit {
    /// What has not been written.
    counts: Usage,
    time_used: Duration,
    last_use: Duration,
    last_write: Duration,
    has_played: bool,
}

impl Visit {
    pub(super) fn begin(now: Duration) -> Self {
        let counts = Usage { visits: 1, ..Usage::default() };
        Self {
            counts,
            time_used: Duration::ZERO,
            last_use: now,
            last_write: now,
            has_played: false,
        }
    }

    pub(super) fn has_played(&self) -> bool {
        self.has_played
    }

    /// Notes that the visitor is there at this moment.
    pub(super) fn note_use(&mut self, moment: Duration) {
        let gap = moment.saturating_sub(self.last_use);
        self.last_use += gap;
        if gap <= LONGEST_THOUGHT {
            self.time_used += gap;
        }
    }

    /// None if there is nothing to write.
    fn take_counts(&mut self, now: Duration) -> Option<Usage> {
        let seconds = self.time_used.as_secs();
        (self.time_used, self.last_write) = (self.time_used - Duration::from_secs(seconds), now);
        let seconds = seconds.try_into().unwrap_or(u32::MAX);
        Some(Usage { seconds, ..std::mem::take(&mut self.counts) })
            .filter(|it| *it != Usage::default())
    }
}

impl Context {
    fn visit(&mut self) -> Option<&mut Visit> {
        self.kiosk.as_mut()?.visit.as_mut()
    }

    /// Adds to the counts, if this is a visit to an exhibit.
    pub(super) fn count(&mut self, add: impl FnOnce(&mut Usage)) {
        if let Some(visit) = self.visit() {
            add(&mut visit.counts);
            visit.has_played = true;
        }
    }

    pub(super) fn tick_visit(&mut self) {
        let now = self.now;
        let due = self.visit().filter(|visit| visit.last_write + BETWEEN_WRITES <= now);
        if let Some(counts) = due.and_then(|visit| visit.take_counts(now)) {
            self.file(Job::AddUsage(counts));
        }
    }

    pub(super) fn end_visit(&mut self) {
        let visit = self.kiosk.as_mut().and_then(|kiosk| kiosk.visit.take());
        if let Some(counts) = visit.and_then(|mut visit| visit.take_counts(self.now)) {
            self.file(Job::AddUsage(counts));
        }
    }
}
