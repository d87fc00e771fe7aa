//! Counting an exhibit's visits, games and wins. A visit runs from a first touch to the idle reset.

use std::time::Duration;

use super::{Context, Job};
use crate::storage::Usage;

/// Counts are written when a visit ends, and this often in one that goes on, so that a busy day is not lost.
const BETWEEN_WRITES: Duration = Duration::from_secs(300);

#[derive(Debug)]
pub(super) struct Visit {
    /// What has not been written, and the moment from which its time runs.
    counts: Usage,
    since: Duration,
    has_played: bool,
}

impl Visit {
    pub(super) fn begin(now: Duration) -> Self {
        Self { counts: Usage { visits: 1, ..Usage::default() }, since: now, has_played: false }
    }

    pub(super) fn has_played(&self) -> bool {
        self.has_played
    }

    fn take_counts(&mut self, until: Duration) -> Usage {
        let seconds = until.saturating_sub(self.since).as_secs();
        self.since += Duration::from_secs(seconds);
        let seconds = seconds.try_into().unwrap_or(u32::MAX);
        Usage { seconds, ..std::mem::take(&mut self.counts) }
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
        let due = self.visit().filter(|visit| visit.since + BETWEEN_WRITES <= now);
        if let Some(counts) = due.map(|visit| visit.take_counts(now)) {
            self.file(Job::AddUsage(counts));
        }
    }

    pub(super) fn end_visit(&mut self, at: Duration) {
        if let Some(mut visit) = self.kiosk.as_mut().and_then(|kiosk| kiosk.visit.take()) {
            self.file(Job::AddUsage(visit.take_counts(at)));
        }
    }
}
