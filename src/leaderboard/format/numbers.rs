//! Numbers as spreadsheets format them.

use std::time::Duration;

/// Over a year. Anything longer is a slip, or a date in the wrong column.
const MOST_SECONDS: f64 = 40_000_000.0;

/// Why a cell is not a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum TimeError {
    #[error("is not a time in seconds")]
    NoTime,
    #[error("could be thousands or a fraction; write it like 1234 or 1.23")]
    Ambiguous,
}

/// Reads `11.42`, `11,42`, `1,234.5`, `1 234,5`, `1.142E+01`, `11.42 s` or `0:11.42`.
///
/// `1,234` takes the file's `decimal_mark` to decide.
pub(super) fn time(cell: &str, decimal_mark: Option<char>) -> Result<Duration, TimeError> {
    let mut fields = without_unit(cell).rsplit(':');
    let last = fields.next().unwrap_or_default();
    let on_a_clock = cell.contains(':');
    let is_grouped = match doubtful_mark(last).filter(|_| !on_a_clock) {
        Some(mark) => decimal_mark.ok_or(TimeError::Ambiguous)? != mark,
        None => false,
    };
    let mut seconds = number(last, is_grouped).ok_or(TimeError::NoTime)?;
    let mut units = [60.0, 3600.0].into_iter();
    for field in fields {
        let unit = units.next().filter(|&unit| seconds < unit).ok_or(TimeError::NoTime)?;
        seconds += unit * f64::from(field.trim().parse::<u32>().map_err(|_| TimeError::NoTime)?);
    }
    let is_time = seconds > 0.0 && seconds <= MOST_SECONDS;
    // Through whole microseconds, so that 1.005 is not taken for 1.00499…
    is_time.then(|| Duration::from_micros((seconds * 1e6).round() as u64)).ok_or(TimeError::NoTime)
}

/// Whether a time is in the form `01:23:00`, which a spreadsheet makes of `1:23`.
pub(super) fn is_hours_and_minutes(cell: &str) -> bool {
    cell.splitn(3, ':').nth(2).is_some_and(|seconds| number(seconds, false) == Some(0.0))
}

/// The decimal mark of a time, if it has one beyond doubt.
pub(super) fn decimal_mark(cell: &str) -> Option<char> {
    let digits = without_unit(cell);
    let mark = digits.chars().rfind(|sign| matches!(sign, '.' | ','))?;
    let is_clear = doubtful_mark(digits).is_none() && digits.matches(mark).count() == 1;
    (is_clear && time(cell, None).is_ok()).then_some(mark)
}

/// Reads `15`, `15.0`, `15,00`, `1,023`, `1.023` or `1.5E+01`.
pub(super) fn whole(cell: &str) -> Option<u64> {
    cell.parse().ok().or_else(|| {
        // Nothing that is counted here has a fraction, so of `1.023` and `15.000` only the first is thousands.
        let is_whole = |number: &f64| number.fract() == 0.0 && *number < 1e15;
        let grouped = || number(cell, true).filter(is_whole);
        number(cell, false).filter(is_whole).or_else(grouped).map(|number| number as u64)
    })
}

fn without_unit(cell: &str) -> &str {
    let digits = cell.trim_end_matches(char::is_alphabetic);
    let is_unit = |unit: &&str| unit.eq_ignore_ascii_case(&cell[digits.len()..]);
    if ["s", "sec", "secs", "second", "seconds"].iter().any(is_unit) {
        digits.trim_end()
    } else {
        cell
    }
}

/// The mark in the likes of `1,234`. No countdown reaches 10,000 seconds, so `11,420` is a fraction.
fn doubtful_mark(digits: &str) -> Option<char> {
    match digits.as_bytes() {
        [b'1'..=b'9', mark @ (b'.' | b','), b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] => {
            Some(char::from(*mark))
        }
        _ => None,
    }
}

/// A number that is not negative. A lone `.` or `,` is its decimal mark, unless it `is_grouped`.
fn number(cell: &str, is_grouped: bool) -> Option<f64> {
    // A spreadsheet marks a number that is stored as text with an apostrophe.
    let cell = cell.trim().trim_start_matches(['\'', '+']);
    let (digits, exponent) = cell.split_at(cell.find(['e', 'E']).unwrap_or(cell.len()));
    let mark = digits
        .rfind(['.', ','])
        .filter(|&at| !is_grouped && !digits[..at].contains(&digits[at..=at]));
    let (integer, fraction) = mark.map_or((digits, ""), |at| (&digits[..at], &digits[at + 1..]));

    let mut groups = integer.split(['.', ',', ' ', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}']);
    let mut plain = groups.next()?.to_owned();
    let starts_well = (1..=3).contains(&plain.len());
    for group in groups {
        plain += Some(group).filter(|group| starts_well && group.len() == 3)?;
    }
    let is_digits = plain.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    plain.extend([".", fraction, exponent]);
    plain.parse().ok().filter(|number: &f64| is_digits && number.is_finite())
}
