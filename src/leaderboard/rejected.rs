//! The file that keeps the lines which a save takes out of the leaderboard.

use std::collections::HashSet;
use std::path::Path;

use crate::file_io::{FileError, FileErrorKind, Locked, read_text, set_aside};
use crate::text::with_bom;

const MOST_MEBIBYTES: u64 = 128;

/// Adds the rows that the file lacks: a save that failed later on may have put them there already.
///
/// It is replaced, not appended to, as that works even where another user made it.
pub(super) fn add(path: &Path, rows: &[String]) -> Result<(), FileError> {
    if rows.is_empty() {
        return Ok(());
    }
    let locked = Locked::acquire(path)?;
    let old = read_or_set_aside(path)?;
    let known: HashSet<&str> = old.lines().collect();
    let mut missing =
        rows.iter().filter(|row| !row.lines().all(|it| known.contains(it))).peekable();
    if missing.peek().is_none() {
        return Ok(());
    }
    let lines = old.lines().chain(missing.map(String::as_str));
    locked.replace(&with_bom(lines.flat_map(|line| [line, "\n"]).collect::<String>().as_bytes()))
}

/// A file that is full, not UTF-8 or private to someone else makes way for a new one.
fn read_or_set_aside(path: &Path) -> Result<String, FileError> {
    use FileErrorKind::{Encoding, ReadOnly, TooLarge};
    match read_text(path, MOST_MEBIBYTES) {
        Err(error) if matches!(error.kind(), TooLarge | Encoding | ReadOnly) => {
            set_aside(path).map(|_| String::new()).map_err(|_| error)
        }
        read => read.map(Option::unwrap_or_default),
    }
}
