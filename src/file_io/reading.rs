//! Reading a file that may be missing, or far too large.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use super::paths::check_is_file;
use super::{FileError, FileErrorKind, Problem};
use crate::text::Lines;

/// The bytes of a file of at most `mebibytes`; nothing if there is no such file.
pub(crate) fn read_at_most(path: &Path, mebibytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    check_is_file(path).map_err(|error| FileError::reading(path, &error))?;
    read_stream(path, mebibytes)
}

/// Hands each line of a log to `take`, and gives those that it refused. A missing log has no lines.
pub(crate) fn read_log(
    path: &Path,
    mebibytes: u64,
    longest_line: usize,
    mut take: impl FnMut(&str) -> Result<(), String>,
) -> Result<Vec<Problem>, FileError> {
    let failed = |error| FileError::reading(path, &error);
    let file = match check_is_file(path).and_then(|()| File::open(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened.map_err(failed)?,
    };
    if file.metadata().is_ok_and(|found| found.len() > mebibytes << 20) {
        return Err(too_large(path, mebibytes));
    }
    let mut refused = Vec::new();
    for (line, number) in Lines::new(BufReader::new(file), longest_line).zip(1..) {
        let text = line.map_err(failed)?.text;
        if !text.trim().is_empty()
            && let Err(cause) = take(&text)
        {
            refused.push(Problem::new(number, &cause));
        }
    }
    Ok(refused)
}

/// As [`read_at_most`], for a path that the user gave, which may be a pipe on purpose.
pub(crate) fn read_stream(path: &Path, mebibytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    let failed = |error| FileError::reading(path, &error);
    let limit = mebibytes << 20;
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(failed)?,
    };
    let size = file.metadata().map_err(failed)?.len();
    if size <= limit {
        // A pipe has no size, and a file can grow.
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
        if bytes.len() as u64 <= limit {
            return Ok(Some(bytes));
        }
    }
    Err(too_large(path, mebibytes))
}

fn too_large(path: &Path, mebibytes: u64) -> FileError {
    let cause = format_args!("it is past the limit of {mebibytes} MiB");
    FileError::new(FileErrorKind::TooLarge, path, cause)
}

/// The lines of a file without their ends, which may be LF, CRLF or CR.
pub(crate) fn lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
        Some(line)
    })
}
