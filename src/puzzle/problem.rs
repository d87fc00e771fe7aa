//! A puzzle: a start and a goal under some rules.

use super::scramble::scramble;
use super::{DiskCount, Move, Needle, Position, Refusal, Rules, Variant};

/// A problem to solve: rules, a start and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    variant: Variant,
    start: Position,
    goal: Position,
}

/// Why a puzzle cannot be set or solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A position with another number of disks than the rest of the puzzle.
    #[error("position {0} has {n} disks, but the puzzle has {1}", n = .0.disk_count())]
    DiskCountsDiffer(Position, DiskCount),
    /// A position that uses a needle which the variant lacks.
    #[error("position {0} uses needle D, which only the four-needles variant has")]
    MissingNeedle(Position),
    /// More disks than this variant can be taken with.
    #[error("the {0} puzzle takes at most {1} disks here")]
    TooManyDisks(Variant, DiskCount),
}

impl Puzzle {
    /// The classic puzzle: a tower from A to C.
    pub fn classic(disks: DiskCount) -> Self {
        Self {
            variant: Variant::Classic,
            start: Position::tower(disks, Needle::A),
            goal: Position::tower(disks, Needle::C),
        }
    }

    /// The classic rules from a random start, exactly 2ⁿ − 1 moves from the tower on C.
    ///
    /// A seed gives the same start in every release, and the same as it gives in the program.
    pub fn scrambled(disks: DiskCount, seed: u64) -> Self {
        Self {
            variant: Variant::Scrambled,
            start: scramble(disks, Needle::C, seed),
            goal: Position::tower(disks, Needle::C),
        }
    }

    /// Any start and goal under a variant's rules.
    pub fn new(variant: Variant, start: Position, goal: Position) -> Result<Self, PuzzleError> {
        let puzzle = Self { variant, start, goal };
        puzzle.admit(start)?;
        puzzle.admit(goal)?;
        Ok(puzzle)
    }

    /// Checks that a position has this puzzle's disks and needles.
    pub(crate) fn admit(&self, position: Position) -> Result<(), PuzzleError> {
        if position.disk_count() != self.disk_count() {
            return Err(PuzzleError::DiskCountsDiffer(position, self.disk_count()));
        }
        if position.top(Needle::D).is_some() && self.rules().last_needle() < Needle::D {
            return Err(PuzzleError::MissingNeedle(position));
        }
        Ok(())
    }

    /// The kind of puzzle.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn rules(&self) -> Rules {
        self.variant.rules()
    }

    /// Where the disks begin.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where they have to end.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// Whether the goal is one tower on the last needle.
    pub(crate) fn has_usual_goal(&self) -> bool {
        self.goal.tower_needle() == Some(self.rules().last_needle())
    }

    /// How many disks there are.
    pub fn disk_count(&self) -> DiskCount {
        self.start.disk_count()
    }

    /// The position after a move, or the rule that it breaks.
    pub fn apply(&self, position: Position, step: Move) -> Result<Position, Refusal> {
        self.rules().apply(position, step)
    }
}
