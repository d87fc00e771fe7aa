//! The monotonic clock that the model is told, and the noticing of sleep.

use std::time::{Duration, Instant, SystemTime};

/// A gap this long between the two clocks is sleep rather than a correction of the date.
const SHORTEST_SLEEP: Duration = Duration::from_secs(3);
/// A timer this late was not just held up by a window being dragged.
const LATEST_TIMER: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ClockReading {
    /// Time awake since the start.
    pub(super) now: Duration,
    /// Whether the machine has slept since the last reading.
    pub(super) slept: bool,
}

pub(super) struct Clock {
    started: Instant,
    /// Sleep that `Instant` has counted, as it does on Windows only.
    counted_sleep: Duration,
    last: (Duration, SystemTime),
}

impl Clock {
    pub(super) fn start() -> Self {
        let last = (Duration::ZERO, SystemTime::now());
        Self { started: Instant::now(), counted_sleep: Duration::ZERO, last }
    }

    /// `due` is the moment for which the timer is armed.
    pub(super) fn read(&mut self, due: Option<Duration>) -> ClockReading {
        self.interpret(self.started.elapsed(), SystemTime::now(), due.filter(|_| cfg!(windows)))
    }

    fn interpret(
        &mut self,
        elapsed: Duration,
        date: SystemTime,
        due: Option<Duration>,
    ) -> ClockReading {
        let mut now = elapsed.saturating_sub(self.counted_sleep);
        if let Some(due) = due.filter(|&due| now > due + LATEST_TIMER) {
            self.counted_sleep += now - due;
            now = due;
        }
        let (last_now, last_date) = std::mem::replace(&mut self.last, (now, date));
        let by_date = date.duration_since(last_date).unwrap_or_default();
        ClockReading { now, slept: by_date > now.saturating_sub(last_now) + SHORTEST_SLEEP }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_is_noticed_and_not_counted_whether_or_not_the_system_counts_it() {
        let seconds = Duration::from_secs;
        let awake = |now| ClockReading { now: seconds(now), slept: false };
        for (counted, due) in [(0, None), (3600, Some(seconds(2)))] {
            let mut clock = Clock::start();
            let date = clock.last.1;
            assert_eq!(clock.interpret(seconds(1), date + seconds(1), None), awake(1));
            let woken = clock.interpret(seconds(2 + counted), date + seconds(3602), due);
            assert_eq!(woken, ClockReading { now: seconds(2), slept: true });
            assert_eq!(clock.interpret(seconds(3 + counted), date + seconds(3603), None), awake(3));
            // The date being set back is no sleep.
            assert_eq!(clock.interpret(seconds(4 + counted), date, None), awake(4));
        }
    }
}
