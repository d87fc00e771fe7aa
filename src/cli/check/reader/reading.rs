//! Telling whether a record is a move, a heading or a stack, once the wording is known.

use super::Written;
use super::learn::learn;
use super::pair::{Counts, Pair};
use super::tokens::{Record, number};
use super::wording::Wording;
use crate::puzzle::{DiskCount, Needle, Puzzle};

/// A wording, and what the opening stretch shows about the records that depart from it.
pub(super) struct Reading {
    pub(super) wording: Wording,
    /// Another wording that is repeated, as where the smallest disk has its own.
    second: Option<Wording>,
    /// Whether the moves are worded at whim, as by a person, so that none is a heading.
    is_by_hand: bool,
    /// Whether the opening `Label: A -> C` is a heading, and no prompt with the first move.
    has_label: bool,
    /// Whether lines of bare numbers show what the needles hold.
    prints_stacks: bool,
}

impl Reading {
    pub(super) fn new(wording: Wording, records: &[Record]) -> Self {
        let source = |it: &Written| it.step.as_ref().ok().map(|step| step.from);
        // One word before the task is a heading if the moves after it begin as a solution does.
        let mut fits = records.iter().filter_map(|it| Some((it, wording.fit(it)?)));
        let is_labelled = fits.next().is_some_and(|(record, fit)| {
            fit.start == 2 && record.shape.starts_with("w:") && wording.states_task(&fit.written)
        });
        let begins = fits.take(2).map(|(_, fit)| source(&fit.written) == Some(Needle::A));
        let has_label = is_labelled && begins.min() == Some(true);
        let count = |shape| records.iter().filter(|it| it.shape == shape).count();
        let prints_stacks = count("0$") > 2 || count("000$") > 0;
        let reading = Self { wording, second: None, is_by_hand: false, has_label, prints_stacks };
        // No heading has a move leave another needle than the first.
        let Wording { ref names, ref words, size, puzzle, .. } = reading.wording;
        let is_inner =
            |it: &&Record| reading.odd(it).is_some_and(|it| source(&it.0) > Some(Needle::A));
        let odd = Vec::from_iter(
            records.iter().filter(|it| reading.wording.fit(it).is_none()).filter(is_inner).cloned(),
        );
        let second = learn(&odd, &puzzle).filter(|_| odd.len() > 1 && !reading.wording.is_list());
        let second = second.map(|it| Wording { names: names.clone(), size, ..it });
        Self { second, is_by_hand: words.is_empty() && !odd.is_empty(), ..reading }
    }

    /// The move in the record that comes after so many `moves`, and where it would count.
    pub(super) fn read(
        &self,
        text: &str,
        moves: u64,
        follows_move: bool,
    ) -> Option<(Written, Counts)> {
        // An exported game lists the moves that were refused too.
        let record = Record::new(Some(text).filter(|it| !it.contains(",refused,"))?);
        let second = || self.second.as_ref()?.fit(&record).filter(|it| it.is_exact);
        let Some(fit) = self.wording.fit(&record).or_else(second) else { return self.odd(&record) };
        // The total, `31`, and the whole tower, `[3, 2, 1]`, can be worded like a move.
        let puzzle = self.wording.puzzle;
        let is_announced = moves == 0 && puzzle == Puzzle::classic(DiskCount::nearest(5));
        let is_total = text.len() == 2 && text.parse() == Ok(if is_announced { 31 } else { moves });
        let disks = (1..=puzzle.disk_count().get().into()).rev();
        let is_tower = !follows_move
            && text.starts_with('[')
            && !record.shape.contains('w')
            && record.texts.iter().copied().filter_map(number).eq(disks);
        // Only the first move follows a prompt.
        let is_placed = fit.start == 0 || moves == 0 && !self.has_label;
        let is_sure = fit.is_exact && is_placed && !is_total && !is_tower;
        Some((fit.written, if is_sure { Counts::Anywhere } else { Counts::BetweenMoves }))
    }

    /// The move in a record that is worded unlike the rest.
    fn odd(&self, record: &Record) -> Option<(Written, Counts)> {
        let Self { wording, .. } = self;
        let (pair, counts) = Pair::plain(record, &wording.names)?;
        let counts = match counts {
            // Sentences around a list are remarks on it.
            _ if wording.is_list() && pair.i > 0 && pair.is_marked() => Counts::BetweenMoves,
            _ if pair.is_unmarked_numbers() && self.prints_stacks => Counts::Alone,
            _ if self.is_by_hand => Counts::Anywhere,
            _ => counts,
        };
        let written = wording.written(pair.texts, pair.source_and_target(), pair.shape.find('D'));
        let is_move = wording.names.know(&[pair.texts[pair.i]]) && counts > Counts::Alone;
        is_move.then_some((written, counts))
    }
}
