//! Moves to be shown: a student's list, or a game from the log.

use std::time::Duration;

use crate::puzzle::{Move, Puzzle};

/// A list as far as its first illegal move.
#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    /// Where it came from, such as a file's name.
    pub(crate) name: String,
    pub(crate) puzzle: Puzzle,
    /// Each is legal after those before it, or takes one back.
    pub(crate) moves: Vec<Move>,
    /// The playing time of each, for a game that was played.
    pub(crate) times: Vec<Duration>,
    pub(crate) illegal: Option<IllegalMove>,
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
