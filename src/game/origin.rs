//! What a game is, and where it came from.

use super::{Level, Unranked};
use crate::puzzle::{Deal, DiskCount, Puzzle, Recipe};

/// What is chosen on set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) recipe: Recipe,
    pub(crate) level: Level,
}

/// Whatever differs between kinds of game is read from this: how to deal it again, its countdown and its ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Setup(Choices),
}

impl Origin {
    /// An untimed game of just this puzzle.
    pub(crate) fn practice(puzzle: &Puzzle) -> Self {
        Self::Setup(Choices { recipe: Recipe::exactly(puzzle), level: Level::Practice })
    }

    pub(crate) fn recipe(self) -> Recipe {
        match self {
            Self::Setup(choices) => choices.recipe,
        }
    }

    pub(crate) fn level(self) -> Level {
        match self {
            Self::Setup(choices) => choices.level,
        }
    }

    /// Why no game of this origin is ranked, if none is.
    pub(crate) fn unranked(self) -> Option<Unranked> {
        match self {
            Self::Setup(Choices { level: Level::Practice, .. }) => Some(Unranked::Practice),
            Self::Setup(Choices { recipe, .. }) => recipe.is_custom().then_some(Unranked::Custom),
        }
    }

    /// Whether its start is a surprise, which the player must not study off the clock.
    pub(crate) fn is_random(self) -> bool {
        self.recipe().deal == Deal::Random
    }

    /// The same with a disk more, which the caller holds to its limits.
    pub(crate) fn with_one_more_disk(self) -> Self {
        match self {
            Self::Setup(Choices { recipe, level }) => {
                let disks = DiskCount::nearest(recipe.disks.get() + 1);
                Self::Setup(Choices { recipe: recipe.with_disks(disks), level })
            }
        }
    }
}
