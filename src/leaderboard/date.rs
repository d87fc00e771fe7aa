//! The date and time of day: the only use of a calendar.

use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Datelike, Local, SecondsFormat};

/// A board with no clock of its own starts in 1970, or on the day that its system was built.
const PLAUSIBLE_YEARS: std::ops::RangeInclusive<i32> = 2026..=9999;

pub(crate) fn today() -> String {
    date_of(SystemTime::now())
}

/// The present moment, as `2026-12-11T09:30:05+01:00`; empty if the clock cannot be right.
pub(crate) fn time_stamp() -> String {
    local(SystemTime::now())
        .map(|it| it.to_rfc3339_opts(SecondsFormat::Secs, false))
        .unwrap_or_default()
}

/// A number that puts such stamps in order, whatever their time zones.
pub(crate) fn instant_of(stamp: &str) -> Option<i64> {
    DateTime::parse_from_rfc3339(stamp).ok().map(|it| it.timestamp())
}

/// The local date of a moment, as `2026-12-11`; empty if the clock cannot be right.
pub(super) fn date_of(moment: SystemTime) -> String {
    local(moment).map(|it| it.date_naive().to_string()).unwrap_or_default()
}

fn local(moment: SystemTime) -> Option<DateTime<Local>> {
    // `Local::now()` would panic on a clock before 1970.
    let seconds = moment.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()?;
    let utc = DateTime::from_timestamp(seconds, 0)?;
    PLAUSIBLE_YEARS.contains(&utc.year()).then(|| utc.with_timezone(&Local))
}
