//! Riddles: a start, a goal and exactly the fewest moves, in five grades.
//!
//! A name means the same riddle in every release, so nothing in `search` or `series` may change what they give.

mod name;
mod record;
mod search;
mod series;

pub(crate) use name::{Grade, RiddleName, RiddleNameError};
pub(crate) use record::{RiddleChange, RiddleRecord};

use crate::puzzle::Puzzle;

/// A puzzle that is to be solved in exactly its fewest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Riddle {
    pub(crate) name: RiddleName,
    pub(crate) puzzle: Puzzle,
    pub(crate) minimum: u64,
}

impl Riddle {
    /// The first of a grade takes a search, which is too long for the interface's thread.
    pub(crate) fn named(name: RiddleName) -> Self {
        let (puzzle, minimum) = series::look_up(name);
        Self { name, puzzle, minimum }
    }
}

#[cfg(test)]
mod tests;
