//! Turning a player's choices into a puzzle.

use super::scramble::scramble;
use super::{DiskCount, Needle, Position, Puzzle, PuzzleError, Variant};

/// A puzzle as it is asked for, with whatever was not said left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) variant: Variant,
    pub(crate) disks: Option<DiskCount>,
    pub(crate) from: Option<Position>,
    pub(crate) to: Option<Position>,
    pub(crate) seed: Option<u64>,
}

/// Why what was asked for makes no puzzle, or no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecipeError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A scramble towards a goal that is no tower, from which no start need be far enough.
    #[error("a scrambled start needs a goal that is one tower; give a start with --from instead")]
    ScrambleNeedsTower,
    /// A seed for a start that is not random.
    #[error("--seed picks a scrambled start, so it needs --variant scrambled and no --from")]
    SeedUnused,
    /// A game with nothing to do.
    #[error("the start is already the goal, so there is nothing to play")]
    AlreadySolved,
    /// A game too long to play.
    #[error("this puzzle takes {0} moves, and a game has at most 1,023")]
    TooLong(u64),
}

impl Recipe {
    /// Whether the start or goal was picked, so that times cannot be compared.
    pub(crate) fn is_custom(&self) -> bool {
        self.from.is_some() || self.to.is_some() || self.seed.is_some()
    }

    pub(crate) fn disk_count(&self) -> DiskCount {
        let implied = self.from.or(self.to).map(|position| position.disk_count());
        self.disks.or(implied).unwrap_or(DiskCount::DEFAULT)
    }

    /// The puzzle. `chance` stands in for a seed where none was given.
    pub(crate) fn puzzle(&self, chance: u64) -> Result<Puzzle, RecipeError> {
        let disks = self.disk_count();
        let mut given = self.from.into_iter().chain(self.to);
        if let Some(odd) = given.find(|position| position.disk_count() != disks) {
            return Err(PuzzleError::DiskCountsDiffer(odd, disks).into());
        }
        let goal = self.to.unwrap_or(Position::tower(disks, self.variant.last_needle()));
        let start = if self.variant == Variant::Scrambled && self.from.is_none() {
            let needle = goal.tower_needle().ok_or(RecipeError::ScrambleNeedsTower)?;
            scramble(disks, needle, self.seed.unwrap_or(chance))
        } else if self.seed.is_some() {
            return Err(RecipeError::SeedUnused);
        } else {
            self.from.unwrap_or(Position::tower(disks, Needle::A))
        };
        Ok(Puzzle::new(self.variant, start, goal)?)
    }
}
