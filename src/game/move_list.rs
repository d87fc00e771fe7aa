//! Moves to be shown: a student's list, or a game from the log.

use std::time::Duration;

use super::Record;
use crate::puzzle::{Move, Puzzle};

/// A list as far as its first illegal move.
#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    /// Where it came from, such as a file's name.
    pub(crate) name: String,
    pub(crate) record: Record,
    pub(crate) illegal: Option<IllegalMove>,
}

impl MoveList {
    /// Moves that were written down with no times. Each is legal after those before it.
    pub(crate) fn written(
        name: String,
        puzzle: Puzzle,
        moves: &[Move],
        illegal: Option<IllegalMove>,
    ) -> Self {
        let mut record = Record::new(puzzle);
        let _ = moves.iter().try_for_each(|&step| record.play(step, Duration::ZERO).map(drop));
        Self { name, record, illegal }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct IllegalMove {
    /// Counted from 1.
    pub(crate) number: u64,
    pub(crate) line: u64,
    /// The line, shortened and safe to show.
    pub(crate) text: String,
    /// In English.
    pub(crate) cause: String,
    /// There is none if it names something that is no needle.
    pub(crate) step: Option<Move>,
}
