//! Files that grow by whole lines.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::paths::check_is_file;
use super::reading::open;
use super::replace::{check_writable, patiently};
use super::{FileError, LineError, Locked, create_new, read_bytes, sync, sync_folder_of};
use crate::text::lines;

/// Room for a game of some 400,000 moves.
const LONGEST_LINE: usize = 4 << 20;

/// The lines that were passed over: how many, and the first of them.
#[derive(Debug, Default)]
pub(crate) struct Skipped {
    pub(crate) count: usize,
    pub(crate) first: Vec<LineError>,
}

impl Skipped {
    /// More would bury the results of a command.
    pub(crate) const MOST_TOLD: usize = 100;
}

/// Hands each line to `take`, which says why if it refuses one. A missing log has no lines.
pub(crate) fn read(
    path: &Path,
    mebibytes: u64,
    mut take: impl FnMut(&str) -> Result<(), String>,
) -> Result<Skipped, FileError> {
    let failed = |error| FileError::reading(path, &error);
    check_is_file(path).map_err(failed)?;
    let (mut skipped, mut last_number) = (Skipped::default(), 0);
    let Some(file) = open(path, mebibytes)? else { return Ok(skipped) };
    for line in lines(BufReader::new(file), LONGEST_LINE) {
        let line = line.map_err(failed)?;
        let is_new = std::mem::replace(&mut last_number, line.number) != line.number;
        if !is_new || line.text.trim().is_empty() {
            continue;
        }
        let taken = if line.is_utf8 { take(&line.text) } else { Err("it is not UTF-8".into()) };
        if let Err(cause) = taken {
            skipped.count += 1;
            if skipped.count <= Skipped::MOST_TOLD {
                skipped.first.push(LineError::new(line.number as usize, &cause));
            }
        }
    }
    Ok(skipped)
}

/// Adds lines at the end, all or none, after ending a last line that a power cut has torn.
pub(crate) fn append(log: &Locked, mebibytes: u64, lines: &str) -> Result<(), FileError> {
    let path = log.path();
    if is_utf16(&part(path, SeekFrom::Start(0), 2)) {
        let before = read_bytes(path, mebibytes)?.unwrap_or_default();
        rewrite(log, mebibytes, &before, &as_utf8(&before))?;
    }
    let size = path.metadata().map_or(0, |file| file.len());
    let line_end = if size == 0 || tail(path, 1) == b"\n" { "" } else { "\n" };
    if size + (line_end.len() + lines.len()) as u64 > mebibytes << 20 {
        return Err(FileError::would_be_too_large(path, mebibytes));
    }
    patiently(path, || {
        check_writable(path)?;
        if create_new(path).is_ok() {
            sync_folder_of(path);
        }
        let mut file = File::options().append(true).open(path)?;
        let written = file.write_all([line_end, lines].concat().as_bytes());
        // Windows does not shorten a file through a handle for appending.
        let undo = || File::options().write(true).open(path)?.set_len(size);
        written.and_then(|()| sync(&file)).inspect_err(|_| drop(undo()))
    })
}

/// Puts `after` in place of `before`, which is kept as a backup whose path it gives.
pub(crate) fn rewrite(
    log: &Locked,
    mebibytes: u64,
    before: &[u8],
    after: &[u8],
) -> Result<std::path::PathBuf, FileError> {
    log.check_exclusive()?;
    if after.len() as u64 > mebibytes << 20 {
        return Err(FileError::would_be_too_large(log.path(), mebibytes));
    }
    let backup = log.keep_copy("backup", before)?;
    log.replace(after).map(|()| backup)
}

/// A log that an editor saved as UTF-16 is converted. Any other is as it was, damaged lines and all.
pub(crate) fn as_utf8(bytes: &[u8]) -> Vec<u8> {
    if is_utf16(bytes) { UTF_8.decode(bytes).0.into_owned().into() } else { bytes.into() }
}

/// At most so many of a file's last bytes.
pub(crate) fn tail(path: &Path, most: u64) -> Vec<u8> {
    let size = path.metadata().map_or(0, |file| file.len());
    part(path, SeekFrom::Start(size.saturating_sub(most)), most)
}

fn part(path: &Path, from: SeekFrom, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A file that cannot be read fails the write that follows, which says why.
    let _ = File::open(path).and_then(|mut file| {
        file.seek(from)?;
        file.take(most).read_to_end(&mut bytes)
    });
    bytes
}

fn is_utf16(head: &[u8]) -> bool {
    Encoding::for_bom(head).is_some_and(|(encoding, _)| encoding != UTF_8)
}
