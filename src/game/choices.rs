//! What a game is asked to be.

use super::{Level, Unranked};
use crate::puzzle::{Deal, DiskCount, Puzzle, Recipe};

/// What is chosen on set-up. It is all that it takes to deal a game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) recipe: Recipe,
    pub(crate) level: Level,
}

impl Choices {
    /// Just this puzzle, with no countdown.
    pub(super) fn practice(puzzle: &Puzzle) -> Self {
        Self { recipe: Recipe::exactly(puzzle), level: Level::Practice }
    }

    /// Why no such game is ranked, if none is.
    pub(super) fn unranked(self) -> Option<Unranked> {
        match self.level {
            Level::Practice => Some(Unranked::Practice),
            _ => self.recipe.is_custom().then_some(Unranked::Custom),
        }
    }

    /// Whether its start is a surprise, which the player must not study off the clock.
    pub(crate) fn is_random(self) -> bool {
        self.recipe.deal == Deal::Random
    }

    /// The same with a disk more, which the caller holds to its limits.
    pub(crate) fn with_one_more_disk(self) -> Self {
        let disks = DiskCount::nearest(self.recipe.disks.get() + 1);
        Self { recipe: self.recipe.with_disks(disks), ..self }
    }
}
