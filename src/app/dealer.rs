//! Deals puzzles, and gets their solvers.

use std::sync::Arc;

use crate::game;
use crate::puzzle::{Puzzle, Recipe, Rules};
use crate::solver::Solver;

/// Keeps the solver of the last puzzle asked for. Outside the classic rules a worker has to search for it.
#[derive(Debug)]
pub(crate) struct Dealer {
    random: fastrand::Rng,
    wanted: Option<Puzzle>,
    solver: Option<Arc<Solver>>,
    search: Option<Puzzle>,
}

impl Dealer {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), wanted: None, solver: None, search: None }
    }

    /// A puzzle by the recipe, whose solver follows.
    pub(super) fn deal(&mut self, recipe: Recipe) -> Puzzle {
        // Flags and saved games are checked before they come here.
        let puzzle = recipe.puzzle(self.random.u64(..)).unwrap_or(Puzzle::classic(recipe.disks));
        if self.wanted.replace(puzzle) != Some(puzzle) {
            (self.solver, self.search) = match puzzle.rules() {
                Rules::Classic => (game::playable(puzzle).ok(), None),
                Rules::FourNeedles | Rules::Cyclic | Rules::Adjacent => (None, Some(puzzle)),
            };
        }
        puzzle
    }

    /// The solver, if this is the last puzzle dealt and its search has ended.
    pub(crate) fn solver(&self, puzzle: &Puzzle) -> Option<&Arc<Solver>> {
        self.solver.as_ref().filter(|solver| solver.puzzle() == puzzle)
    }

    pub(super) fn take_search(&mut self) -> Option<Puzzle> {
        self.search.take()
    }

    pub(super) fn searched(&mut self, puzzle: Puzzle, solver: Option<Arc<Solver>>) {
        if self.wanted == Some(puzzle) {
            self.solver = solver;
        }
    }
}
