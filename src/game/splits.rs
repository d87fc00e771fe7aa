//! Where a game's time went.

use std::time::Duration;

use super::Record;
use crate::puzzle::{Disk, Position};

/// The wait before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pause {
    pub(crate) length: Duration,
    /// The move's number, from 1.
    pub(crate) before: usize,
}

impl Record {
    /// When each disk first came home, largest first. A disk is home once it and every larger one lie as in the goal.
    pub(crate) fn splits(&self) -> Vec<(Disk, Duration)> {
        let goal = self.puzzle().goal();
        let mut splits = Vec::new();
        let mut note = |position: Position, time| {
            let disks = goal.disk_count().disks().rev();
            let home = disks.take_while(|&disk| position.needle_of(disk) == goal.needle_of(disk));
            splits.extend(home.skip(splits.len()).map(|disk| (disk, time)));
        };
        note(self.puzzle().start(), Duration::ZERO);
        self.steps().for_each(|turn| note(turn.after, turn.at));
        splits
    }

    /// The three longest waits, longest first.
    pub(crate) fn longest_pauses(&self) -> Vec<Pause> {
        let mut last = Duration::ZERO;
        let waits = self.steps().map(|turn| turn.at - std::mem::replace(&mut last, turn.at));
        let mut pauses: Vec<_> =
            waits.zip(1..).map(|(length, before)| Pause { length, before }).collect();
        pauses.retain(|pause| !pause.length.is_zero());
        pauses.sort_by_key(|pause| std::cmp::Reverse(pause.length));
        pauses.truncate(3);
        pauses
    }
}
