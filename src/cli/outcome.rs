//! How a command ends, and how it speaks on stderr.

use std::io::{self, ErrorKind, Write};
use std::{fmt::Display, path::Path, process::ExitCode};

use crate::file_io::log::Skipped;
use crate::puzzle::{PuzzleError, RecipeError};
use crate::storage::NoHomeFolder;
use crate::text::printable;

/// What every command gives back.
pub(super) type Outcome = Result<Answer, Failure>;

/// The end of a command that could do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// Exit status 0.
    Yes,
    /// Exit status 1: not solved, or not found.
    No,
}

/// The end of a command that could not: exit status 2.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// What `?` makes of any I/O error, so an error of reading must be put in words first.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error("{0}; name a folder with --data-dir or HANOI_DATA_DIR")]
    NoFolder(#[from] NoHomeFolder),
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub(super) fn new(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }
}

/// Prints one line on stderr, made safe for a terminal.
pub(super) fn note(message: impl Display) {
    let line = format!("hanoi: {}\n", printable(&message.to_string()));
    // With stderr gone there is nobody to tell, and the results still matter.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Tells of the lines of a file that could not be read.
pub(super) fn report_skipped(path: &Path, Skipped { count, first }: &Skipped) {
    for line in first {
        note(format_args!("{}: skipped {line}", path.display()));
    }
    if *count > first.len() {
        let more = counted(count - first.len(), "more row");
        note(format_args!("{}: skipped {more}", path.display()));
    }
}

/// Such as "1 game" or "2 games".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says what is wrong with the arguments, which it quotes, and gives the exit status.
pub(super) fn report_usage(error: &clap::Error) -> ExitCode {
    let message: String = error.to_string().lines().map(|line| printable(line) + "\n").collect();
    let _ = io::stderr().write_all(message.as_bytes());
    ExitCode::from(2)
}

/// Says why a command failed, if it did, and gives the exit status.
pub(super) fn report(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            note(failure);
            ExitCode::from(2)
        }
    }
}
