//! What can go wrong with a file, or with one line of it.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::text::printable;

/// Why a file could not be read or saved. A save that fails leaves the old file whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub(crate) struct FileError {
    kind: FileErrorKind,
    path: PathBuf,
    cause: String,
}

/// The kinds of [`FileError`] that call for different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileErrorKind {
    /// There is no room on the disk.
    DiskFull,
    /// The file or its folder is read-only, or belongs to someone else.
    ReadOnly,
    /// Another program holds the file open, or has kept it locked for too long.
    Busy,
    /// The file is, or would be, past its limit.
    TooLarge,
    /// What the file holds cannot be understood.
    Damaged,
    /// It is neither UTF-8 nor marked as UTF-16.
    Encoding,
    /// A later release wrote it.
    LaterRelease,
    /// Its folder has no locks, so two games that changed it could undo each other's work.
    NoLocks,
    /// Anything else; the message has the system's words.
    Other,
}

impl FileError {
    pub(crate) fn new(kind: FileErrorKind, path: &Path, cause: impl fmt::Display) -> Self {
        Self { kind, path: path.to_owned(), cause: printable(&cause.to_string()) }
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Self {
        Self::new(kind_of(error), path, format_args!("cannot be read: {error}"))
    }

    pub(crate) fn saving(path: &Path, error: &io::Error) -> Self {
        let kind = kind_of(error);
        let cause = match kind {
            FileErrorKind::DiskFull => "the disk is full",
            FileErrorKind::ReadOnly => "the file or its folder is read-only",
            FileErrorKind::Busy => "another program, such as a spreadsheet, has it open",
            _ => return Self::new(kind, path, format_args!("cannot be saved: {error}")),
        };
        Self::new(kind, path, format_args!("cannot be saved, as {cause}: {error}"))
    }

    pub(super) fn too_large(path: &Path, mebibytes: u64) -> Self {
        let cause = format_args!("it is past the limit of {mebibytes} MiB");
        Self::new(FileErrorKind::TooLarge, path, cause)
    }

    pub(crate) fn would_be_too_large(path: &Path, mebibytes: u64) -> Self {
        let cause =
            format_args!("cannot be saved, as it would be past the limit of {mebibytes} MiB");
        Self::new(FileErrorKind::TooLarge, path, cause)
    }

    /// With more to say after the cause.
    pub(crate) fn and(self, more: impl fmt::Display) -> Self {
        Self::new(self.kind, &self.path, format_args!("{}; {more}", self.cause))
    }

    /// What kind of trouble it is.
    pub(crate) fn kind(&self) -> FileErrorKind {
        self.kind
    }

    /// The file that it concerns.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

fn kind_of(error: &io::Error) -> FileErrorKind {
    use io::ErrorKind as Io;
    /// Windows' sharing and lock violations, which have no `ErrorKind`.
    const HELD_OPEN: [i32; 2] = [32, 33];

    if cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_OPEN.contains(&code)) {
        return FileErrorKind::Busy;
    }
    match error.kind() {
        Io::StorageFull | Io::QuotaExceeded | Io::FileTooLarge => FileErrorKind::DiskFull,
        Io::PermissionDenied | Io::ReadOnlyFilesystem => FileErrorKind::ReadOnly,
        Io::ResourceBusy => FileErrorKind::Busy,
        _ => FileErrorKind::Other,
    }
}

/// A line of a file that was skipped, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineError {
    /// The line's number, from 1.
    pub(crate) line: usize,
    /// The cause, in English and safe to print.
    pub(crate) cause: String,
}

impl LineError {
    pub(crate) fn new(line: usize, cause: &str) -> Self {
        Self { line, cause: printable(cause) }
    }

    /// Orders them by line, keeping the last found on each: a bad value says more than the bad syntax found before it.
    pub(crate) fn one_a_line(problems: &mut Vec<Self>) {
        problems.reverse();
        problems.sort_by_key(|problem| problem.line);
        problems.dedup_by_key(|problem| problem.line);
    }

    /// Enough of someone's text to find it by, in quotes.
    pub(crate) fn excerpt(text: &str) -> String {
        match text.char_indices().nth(32) {
            Some((end, _)) => format!("\"{}…\"", &text[..end]),
            None => format!("\"{text}\""),
        }
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}
