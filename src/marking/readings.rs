//! The less likely ways to read moves that have failed. They may withhold a verdict, and never grant one.

use std::collections::HashSet;
use std::ops::Range;

use super::entry::{Entry, Evidence, Likelihood, STRETCH, Written};
use super::judge::{Doubt, Run};
use super::replay::Latitude;
use crate::puzzle::Move;

/// This many doubtful lines and wordings are tried.
const MOST_CHOICES: usize = 8;

pub(super) const MOVE_OR_HEADING: &str =
    "this could be a move or a heading, and the verdict depends on which";

/// The opening's records that could be moves, each with its line.
pub(super) struct Readings<'a> {
    pub(super) entries: &'a [(u64, Entry)],
    pub(super) evidence: &'a Evidence,
    /// A run before its first move.
    pub(super) fresh: &'a Run,
    /// The run that failed.
    pub(super) failed: &'a Run,
}

impl Readings<'_> {
    pub(super) fn doubt(&self) -> Option<Doubt> {
        let first = self.entries.iter().find(|it| it.1.counts())?.0;
        let line = self.failed.asked.illegal.as_ref().map(|it| it.line);
        if self.is_part() && line > self.entries.last().map(|it| it.0) {
            return None;
        }
        let reversed =
            || self.moves().map(|it| Written { step: it.step.map(Move::reversed), ..it });
        let doubt = if let Some(doubt) = self.other_lines() {
            doubt
        } else if let Some(reason) = self.other_numbers() {
            Doubt::at(line.unwrap_or(first), reason)
        } else if !self.evidence.has_direction && self.succeeds(reversed()) {
            Doubt::at(first, "nothing says which needle is the source")
        } else {
            let line = line.filter(|_| self.are_runs())?;
            Doubt::at(line, "several runs follow each other with nothing between them")
        };
        Some(doubt)
    }

    fn is_part(&self) -> bool {
        self.entries.len() >= STRETCH
    }

    fn moves(&self) -> impl Iterator<Item = Written> {
        self.entries.iter().filter(|it| it.1.counts()).filter_map(|it| it.1.written.clone())
    }

    fn play(&self, moves: impl Iterator<Item = Written>) -> Run {
        let mut run = self.fresh.clone();
        moves.for_each(|it| run.play(0, "", &it));
        run
    }

    /// Whether these moves would get a better verdict.
    fn succeeds(&self, moves: impl Iterator<Item = Written>) -> bool {
        let Run { asked, free, length, .. } = self.play(
            moves.map(|it| Written { disk: it.disk.filter(|_| self.evidence.names_disks), ..it }),
        );
        if self.is_part() {
            return self.failed.has_failed()
                && (asked.illegal.is_none() || free.illegal.is_none())
                && 4 * length > STRETCH as u64;
        }
        asked.is_solved() && (length > 2 || asked.latitude < Latitude::Everything)
            || free.is_solved()
                && length > 2
                && !self.failed.free.is_solved()
                && 2 * length >= self.failed.length
    }

    /// A line, or all those of one wording, that could be taken the other way.
    fn other_lines(&self) -> Option<Doubt> {
        let group = |(line, entry): &(u64, Entry)| match entry.standing {
            Likelihood::Row(_) | Likelihood::Stray => (entry.standing, 0),
            _ => (entry.standing, *line),
        };
        let mut tried = HashSet::new();
        let doubtful = self
            .entries
            .iter()
            .filter(|it| it.1.standing != Likelihood::Aside && tried.insert(group(it)));
        let turned = doubtful.take(MOST_CHOICES).find(|&turned| {
            let moves =
                self.entries.iter().filter(|it| it.1.counts() != (group(it) == group(turned)));
            self.succeeds(moves.filter_map(|it| it.1.written.clone()))
        })?;
        Some(Doubt::at(turned.0, MOVE_OR_HEADING))
    }

    /// Where only the disks' numbers are wrong, they may count in another way, or count something else.
    fn other_numbers(&self) -> Option<&'static str> {
        let (mut run, mut pairs) = (self.fresh.clone(), Vec::new());
        for written in self.moves() {
            run.play(0, "", &Written { disk: None, ..written.clone() });
            let replay = if run.asked.illegal.is_none() { &run.asked } else { &run.free };
            pairs.extend(written.disk.map(|named| (named, u64::from(replay.lifted))));
        }
        let (all, right) = (pairs.len(), pairs.iter().filter(|it| it.0 == it.1).count());
        pairs.sort_unstable();
        pairs.dedup();
        let is_paired =
            pairs.iter().all(|one| pairs.iter().all(|it| (one.0 == it.0) == (one.1 == it.1)));
        match () {
            () if run.has_failed() || right == all => None,
            () if is_paired && pairs.len() > 1 => {
                Some("the disks are not numbered from the smallest")
            }
            () if !self.evidence.names_disks && (all < 7 || right + 1 < all) => {
                Some("a number here may be the disk's, and is not that of the disk that moves")
            }
            () => None,
        }
    }

    /// Whether a solution is followed by the beginning of another, from the same needle.
    fn are_runs(&self) -> bool {
        let moves = Vec::from_iter(self.moves());
        let tower = |range: Range<usize>| {
            let run = self.play(moves.get(range)?.iter().cloned());
            run.free.source.filter(|_| run.free.is_solved())
        };
        // The run for one disk may come first.
        let mut ends = [0, 1]
            .into_iter()
            .flat_map(|start| (2..10).map(move |disks| (start, start + (1 << disks) - 1)));
        ends.any(|(start, end)| tower(start..end).is_some_and(|it| tower(end..end + 3) == Some(it)))
    }
}
