//! The reason behind the next moves, for a hint that teaches.

use std::ops::ControlFlow;

use super::Solver;
use crate::puzzle::{Disk, Move, Needle, Position};

/// What a shortest solution works towards next: its first move of any disk but the smallest, which only makes way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub(crate) disk: Disk,
    pub(crate) to: Needle,
    /// Where the disk belongs in the end, which may be further on.
    pub(crate) home: Needle,
    /// Whether that is the very next move.
    pub(crate) free: bool,
    /// Where all the smaller disks have to wait, if they wait together.
    pub(crate) waiting_on: Option<Needle>,
    /// Whether all the smaller disks lie on it now.
    pub(crate) under_the_rest: bool,
}

impl Solver {
    /// The nearest aim, which changes as soon as it is reached.
    pub(crate) fn aim(&self, position: Position) -> Option<Aim> {
        let mut nearest: Option<(Disk, Move, Position)> = None;
        let mut walked = position;
        let _ = self.solve_from(position, |disk, step| {
            if nearest.is_none() || disk.size() > 1 {
                nearest = Some((disk, step, walked));
            }
            walked = walked.after(step);
            if disk.size() > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (disk, step, before) = nearest?;
        let together = |position: Position| {
            let mut needles = (1..disk.size()).map(|size| position.needle_of(Disk::sized(size)));
            needles.next().filter(|&first| needles.all(|needle| needle == first))
        };
        Some(Aim {
            disk,
            to: step.to,
            home: self.puzzle.goal().needle_of(disk),
            free: before == position,
            waiting_on: together(before),
            under_the_rest: together(position) == Some(step.from),
        })
    }
}
