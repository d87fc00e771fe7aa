//! Turning a player's choices into a puzzle.

use super::scramble::scramble;
use super::{DiskCount, Needle, Position, Puzzle, PuzzleError, Rules, Variant};

/// How a puzzle's start is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    /// Every disk on A.
    Tower,
    /// Another scramble each time.
    Random,
    /// The scramble of this seed.
    Seeded(u64),
    Given(Position),
}

/// All that it takes to deal a puzzle, and to deal it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) rules: Rules,
    pub(crate) deal: Deal,
    pub(crate) disks: DiskCount,
    /// Without one, the goal is the tower on the last needle.
    pub(crate) goal: Option<Position>,
}

/// Why what was asked for makes no puzzle, or no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecipeError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A scramble towards a goal that is no tower, from which no start need be far enough.
    #[error("a scrambled start needs a goal that is one tower")]
    ScrambleNeedsTower,
    /// A game with nothing to do.
    #[error("the start is already the goal, so there is nothing to play")]
    AlreadySolved,
    /// A game too long to play.
    #[error("this puzzle takes {0} moves, and a game has at most 1,023")]
    TooLong(u64),
}

impl Recipe {
    /// A variant with its usual start and goal.
    pub(crate) fn usual(variant: Variant, disks: DiskCount) -> Self {
        let deal = if variant == Variant::Scrambled { Deal::Random } else { Deal::Tower };
        Self { rules: variant.rules(), deal, disks, goal: None }
    }

    /// A recipe that always deals this start and goal.
    pub(crate) fn exactly(puzzle: &Puzzle) -> Self {
        let (rules, disks) = (puzzle.rules(), puzzle.disk_count());
        Self { rules, deal: Deal::Given(puzzle.start()), disks, goal: Some(puzzle.goal()) }
    }

    pub(crate) fn variant(&self) -> Variant {
        match (self.rules, self.deal) {
            (Rules::Classic, Deal::Random | Deal::Seeded(_)) => Variant::Scrambled,
            (Rules::Classic, Deal::Tower | Deal::Given(_)) => Variant::Classic,
            (Rules::FourNeedles, _) => Variant::FourNeedles,
            (Rules::Cyclic, _) => Variant::Cyclic,
            (Rules::Adjacent, _) => Variant::Adjacent,
        }
    }

    /// Whether the start or goal was picked, so that times cannot be compared.
    pub(crate) fn is_custom(&self) -> bool {
        *self != Self::usual(self.variant(), self.disks)
    }

    /// The same for a number of disks. A given start or goal is for one number only, and is dropped for another.
    pub(crate) fn with_disks(self, disks: DiskCount) -> Self {
        match self.deal {
            _ if disks == self.disks => self,
            Deal::Given(_) => Self::usual(self.variant(), disks),
            Deal::Tower | Deal::Random | Deal::Seeded(_) => Self { disks, goal: None, ..self },
        }
    }

    /// The puzzle. Only a random deal uses `random_seed`.
    pub(crate) fn puzzle(&self, random_seed: u64) -> Result<Puzzle, RecipeError> {
        let fitting = |position: Position| match position.disk_count() == self.disks {
            true => Ok(position),
            false => Err(PuzzleError::DiskCountsDiffer(position, self.disks)),
        };
        let goal = self.goal.unwrap_or(Position::tower(self.disks, self.rules.last_needle()));
        let scrambled = |seed| -> Result<Position, RecipeError> {
            let needle = fitting(goal)?.tower_needle().ok_or(RecipeError::ScrambleNeedsTower)?;
            Ok(scramble(self.disks, needle, seed))
        };
        let start = match self.deal {
            Deal::Tower => Position::tower(self.disks, Needle::A),
            Deal::Random => scrambled(random_seed)?,
            Deal::Seeded(seed) => scrambled(seed)?,
            Deal::Given(start) => fitting(start)?,
        };
        Ok(Puzzle::new(self.variant(), start, goal)?)
    }
}
