//! A solution as an iterator.

use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::Solver;
use crate::puzzle::{Disk, Move, Position};

/// The recursion cannot be paused, so it is begun again for each batch of this many moves.
const BATCH: usize = 256;

/// The moves of a shortest solution, each with its disk. [`Solver::moves`] makes one.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Moves<'a> {
    solver: &'a Solver,
    batch: VecDeque<(Disk, Move)>,
    /// Where the disks are at the end of the batch.
    position: Position,
}

impl<'a> Moves<'a> {
    pub(super) fn new(solver: &'a Solver) -> Self {
        Self { solver, batch: VecDeque::new(), position: solver.puzzle().start() }
    }
}

impl Iterator for Moves<'_> {
    type Item = (Disk, Move);

    fn next(&mut self) -> Option<Self::Item> {
        if self.batch.is_empty() {
            let _ = self.solver.solve_from(self.position, |disk, step| {
                self.batch.push_back((disk, step));
                self.position = self.position.after(step);
                if self.batch.len() < BATCH {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
        self.batch.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.solver.moves_left(self.position) + self.batch.len() as u64;
        let left = usize::try_from(left).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Moves<'_> {}
