//! Shortest solutions, distances and hints, exact from any position.
//!
//! ```
//! use hanoi::puzzle::{DiskCount, Puzzle};
//! use hanoi::solver::Solver;
//!
//! let solver = Solver::new(Puzzle::classic(DiskCount::new(2).unwrap()))?;
//! let moves: Vec<_> = solver.moves().map(|(_disk, step)| step.to_string()).collect();
//! assert_eq!(moves, ["A B", "A C", "B C"]);
//! # Ok::<(), hanoi::puzzle::PuzzleError>(())
//! ```

mod distance;
mod hint;
mod lesson;
mod moves;
mod recursion;
mod table;

use std::ops::ControlFlow;

use crate::puzzle::{Disk, DiskCount, Move, Position, Puzzle, PuzzleError, Rules, Variant};
pub(crate) use hint::Aim;
pub(crate) use lesson::{CallFrame, CodeLine, Lesson, Step, Stop};
pub use moves::Moves;
use recursion::Listener;
use table::DistanceTable;
pub(crate) use table::visit_neighbours;

/// The fewest moves in a ranked game, by formula.
pub(crate) fn tower_minimum(variant: Variant, disks: DiskCount) -> u64 {
    let count = disks.get();
    match variant.rules() {
        Rules::Classic => 2_u64.pow(count.into()) - 1,
        Rules::Adjacent => 3_u64.pow(count.into()) - 1,
        // Frame and Stewart: each further disk adds 1, 2, 2, 4, 4, 4, 8 and so on.
        Rules::FourNeedles => {
            (0..).flat_map(|power| vec![1 << power; power + 1]).take(count.into()).sum()
        }
        // Atkinson: the moves that take a tower one needle round, and two.
        Rules::Cyclic => {
            (0..count).fold((0, 0), |(one, two), _| (2 * two + 1, 2 * two + one + 2)).1
        }
    }
}

/// As [`Solver::minimum`], for a puzzle that can be played, and much sooner where a solver has to search.
pub(crate) fn minimum(puzzle: &Puzzle) -> u64 {
    match puzzle.rules() {
        Rules::Classic => distance::between(puzzle.start(), puzzle.goal()),
        Rules::FourNeedles | Rules::Cyclic | Rules::Adjacent => table::meet_half_way(puzzle),
    }
}

/// Knows how far every position of one puzzle is from its goal.
#[derive(Debug)]
pub struct Solver {
    puzzle: Puzzle,
    /// Only for rules that the classic recursion does not cover.
    table: Option<DistanceTable>,
}

impl Solver {
    /// Prepares to solve a puzzle: at once under the classic rules, and otherwise by searching every position,
    /// which is refused above ten disks.
    pub fn new(puzzle: Puzzle) -> Result<Self, PuzzleError> {
        let variant = puzzle.variant();
        if puzzle.rules() == Rules::Classic {
            return Ok(Self { puzzle, table: None });
        }
        if puzzle.disk_count() > DiskCount::MOST_PLAYED {
            return Err(PuzzleError::TooManyDisks(variant, DiskCount::MOST_PLAYED));
        }
        Ok(Self { puzzle, table: Some(DistanceTable::search(&puzzle)) })
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest moves that solve the puzzle.
    pub fn minimum(&self) -> u64 {
        self.moves_left(self.puzzle.start())
    }

    /// The fewest moves from a position to the goal, unless it has other disks or needles than the puzzle.
    pub fn distance(&self, position: Position) -> Option<u64> {
        self.puzzle.admit(position).ok().map(|()| self.moves_left(position))
    }

    /// The first move of a shortest way on. There is none at the goal, or from a position of another puzzle.
    pub fn hint(&self, position: Position) -> Option<Move> {
        self.puzzle.admit(position).ok()?;
        self.solve_from(position, |_, step| ControlFlow::Break(step)).break_value()
    }

    /// The moves of a shortest solution, in constant memory. They are those of [`Self::solve`], which is faster.
    pub fn moves(&self) -> Moves<'_> {
        Moves::new(self)
    }

    /// Hands each move of a shortest solution to `visit`, in constant memory, until it breaks.
    pub fn solve<B>(&self, visit: impl FnMut(Disk, Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.solve_from(self.puzzle.start(), visit)
    }

    /// As [`Self::solve`], from any position of this puzzle.
    pub(crate) fn solve_from<B>(
        &self,
        position: Position,
        mut visit: impl FnMut(Disk, Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.narrate(position, &mut visit)
    }

    /// As [`Self::distance`], for a position that is known to be this puzzle's.
    pub(crate) fn moves_left(&self, position: Position) -> u64 {
        match &self.table {
            Some(table) => table.distance(position),
            None => distance::between(position, self.puzzle.goal()),
        }
    }

    fn narrate<L: Listener>(&self, position: Position, listener: &mut L) -> ControlFlow<L::Stop> {
        let Some(table) = &self.table else {
            return recursion::between(position, self.puzzle.goal(), listener);
        };
        let mut position = position;
        while let Some((disk, step)) = table.downhill(&self.puzzle, position) {
            listener.moved(disk, step)?;
            position = position.after(step);
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
pub(crate) mod tests;
