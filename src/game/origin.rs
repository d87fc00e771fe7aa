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
    /// A level of the Journey or a sheet's problem, which has no rank, keeps any limits itself, and is not saved.
    Journey(Recipe),
}

impl Origin {
    /// An untimed game of just this puzzle.
    pub(crate) fn practice(puzzle: &Puzzle) -> Self {
        Self::Setup(Choices { recipe: Recipe::exactly(puzzle), level: Level::Practice })
    }

    /// What on set-up would give the same puzzle and countdown.
    pub(crate) fn choices(self) -> Choices {
        match self {
            Self::Setup(choices) => choices,
            Self::Journey(recipe) => Choices { recipe, level: Level::Practice },
        }
    }

    pub(crate) fn recipe(self) -> Recipe {
        self.choices().recipe
    }

    pub(crate) fn level(self) -> Level {
        self.choices().level
    }

    pub(crate) fn is_journey(self) -> bool {
        matches!(self, Self::Journey(_))
    }

    /// Why no game of this origin is ranked, if none is.
    pub(crate) fn unranked(self) -> Option<Unranked> {
        match self.choices() {
            Choices { level: Level::Practice, .. } => Some(Unranked::Practice),
            Choices { recipe, .. } => recipe.is_custom().then_some(Unranked::Custom),
        }
    }

    /// Whether its start is a surprise, which the player must not study off the clock.
    pub(crate) fn is_random(self) -> bool {
        self.recipe().deal == Deal::Random
    }

    /// The same with a disk more, which the caller holds to its limits.
    pub(crate) fn with_one_more_disk(self) -> Self {
        let Choices { recipe, level } = self.choices();
        let disks = DiskCount::nearest(recipe.disks.get() + 1);
        Self::Setup(Choices { recipe: recipe.with_disks(disks), level })
    }
}
