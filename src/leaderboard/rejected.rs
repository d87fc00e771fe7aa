//! The file that keeps the lines which a save takes out of the leaderboard.

use std::collections::HashSet;
use std::path::Path;

use crate::file_io::{FileError, FileErrorKind, Locked, lines, read_at_most, set_aside};
use crate::text::{with_bom_if_needed, without_bom};

const MOST_MEBIBYTES: u64 = 128;

/// Adds the rows that the file lacks: a save that failed later on may have put them there already.
///
/// It is replaced, not appended to, as that works even where another user made it.
pub(super) fn add(path: &Path, rows: &[Vec<u8>]) -> Result<(), FileError> {
    if rows.is_empty() {
        return Ok(());
    }
    let locked = Locked::acquire(path)?;
    let old = read_or_set_aside(path)?;
    let old = without_bom(&old);
    let known: HashSet<&[u8]> = lines(old).collect();
    let rows = rows.iter().map(|row| without_bom(row));
    let mut missing = rows.filter(|row| !lines(row).all(|line| known.contains(line))).peekable();
    if missing.peek().is_none() {
        return Ok(());
    }
    let mut bytes = old.to_vec();
    if bytes.last().is_some_and(|&last| last != b'\n') {
        bytes.push(b'\n');
    }
    for row in missing {
        bytes.extend_from_slice(row);
        bytes.push(b'\n');
    }
    locked.replace(&with_bom_if_needed(bytes))
}

/// A file that is full, or private to someone else, makes way for a new one.
fn read_or_set_aside(path: &Path) -> Result<Vec<u8>, FileError> {
    match read_at_most(path, MOST_MEBIBYTES) {
        Err(error) if matches!(error.kind(), FileErrorKind::TooLarge | FileErrorKind::ReadOnly) => {
            set_aside(path).map(|_| Vec::new()).map_err(|_| error)
        }
        read => read.map(Option::unwrap_or_default),
    }
}
