//! A countdown as it is shown and heard.

use std::time::Duration;

use super::{Context, Message};
use crate::audio::Cue;

/// From here down the countdown ticks aloud.
pub(super) const URGENT_SECONDS: u64 = 10;
/// When a screen reader is told the time.
const WARNINGS: [u64; 4] = [60, 30, 10, 5];

/// Rounded up, so that 0:00 is the end.
pub(super) fn whole_seconds(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

/// How long a countdown goes on showing what it shows.
pub(super) fn until_next_second(left: Duration) -> Duration {
    match left.subsec_nanos() {
        0 => left.min(Duration::from_secs(1)),
        fraction => Duration::from_nanos(fraction.into()),
    }
}

/// Ticks and speaks for a countdown that has gone from `before` to `seconds`.
pub(super) fn hurry(before: u64, seconds: u64, cx: &mut Context) {
    if seconds < before && seconds <= URGENT_SECONDS {
        cx.sound(Cue::Tick { seconds_left: seconds as u8 });
    }
    if WARNINGS.iter().any(|warning| (seconds..before).contains(warning)) {
        cx.announce(Message::SecondsLeft(seconds));
    }
}
