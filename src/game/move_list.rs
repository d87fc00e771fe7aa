//! Moves that were written down rather than played.

use crate::puzzle::{Move, Puzzle};

/// A list as far as its first illegal move.
#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    /// Where it came from, such as a file's name.
    pub(crate) name: String,
    pub(crate) puzzle: Puzzle,
    /// Each is legal after those before it.
    pub(crate) moves: Vec<Move>,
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
