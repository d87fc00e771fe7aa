//! Today's date: the only use of a calendar.

use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Datelike, Local};

/// A board with no clock of its own starts in 1970, or on the day that its system was built.
const PLAUSIBLE_YEARS: std::ops::RangeInclusive<i32> = 2026..=9999;

pub(crate) fn today() -> String {
    date_of(SystemTime::now())
}

/// The local date of a moment, as `2026-12-11`; empty if the clock cannot be right.
pub(super) fn date_of(moment: SystemTime) -> String {
    // `Local::now()` would panic on a clock before 1970.
    let seconds =
        moment.duration_since(UNIX_EPOCH).ok().and_then(|age| age.as_secs().try_into().ok());
    let utc = seconds.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    utc.filter(|utc| PLAUSIBLE_YEARS.contains(&utc.year()))
        .map(|utc| utc.with_timezone(&Local).date_naive().to_string())
        .unwrap_or_default()
}
