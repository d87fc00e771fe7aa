//! The leaderboard in memory.

use std::{mem, time::Duration};

use super::added_columns::{AddedColumns, fill};
use super::{
    Hundredths, List, PlayerName, Score, binary_search::binary_search, merge_sort::merge_sort,
};

/// Every player's best time in each list. It touches no file; a look-up takes about log₂ n steps.
#[derive(Clone, Debug, Default)]
pub struct Leaderboard {
    /// In the order of their entry, which decides between equal times.
    scores: Vec<Score>,
    /// Indexes into `scores`, shortest time first: the order of the file.
    by_time: Vec<usize>,
    /// The same by name and then list, to look players up.
    by_name: Vec<usize>,
    /// The same by list and then time, to give places.
    by_list: Vec<usize>,
    pub(super) added_columns: AddedColumns,
    /// Set by the save that read the file and cleared by any change, so that nothing is written in vain.
    /// Each save has its own number, as a clone of another save's board carries this along.
    pub(super) unchanged_since: Option<u64>,
}

/// A score and its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed<'a> {
    /// From 1. Of equal times, the earlier entry has the better place.
    pub place: usize,
    /// The score.
    pub score: &'a Score,
}

/// What became of a new score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recorded {
    /// It is the player's first in its list.
    First,
    /// It replaced this longer time.
    Improved(Duration),
    /// The player's saved time, which is this, is as good or better, and stays.
    Kept(Duration),
}

/// What became of another leaderboard's scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// How many were their player's first in their list.
    pub(crate) added: usize,
    /// How many replaced a longer time.
    pub(crate) improved: usize,
    /// How many were no better than the saved time.
    pub(crate) kept: usize,
}

/// A score that gave way to another of its name and list. Both are known by their order of entry.
pub(super) struct Beaten {
    pub(super) index: usize,
    pub(super) by: usize,
    pub(super) name: PlayerName,
}

impl Leaderboard {
    /// Of the scores of one name in one list, only the best is kept.
    pub(crate) fn of(scores: Vec<Score>) -> Self {
        Self::of_rows(scores, AddedColumns::default()).0
    }

    /// Also gives the rows that were dropped, each with the row that beat it. Exact copies are not among them.
    pub(super) fn of_rows(scores: Vec<Score>, added_columns: AddedColumns) -> (Self, Vec<Beaten>) {
        let mut board = Self { added_columns, ..Self::default() };
        let beaten = board.enter(scores);
        (board, beaten)
    }

    /// Every score, shortest time first.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = &Score> {
        self.by_time.iter().map(|&index| &self.scores[index])
    }

    /// Every score with its place, list by list.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Placed<'_>> {
        self.lists()
            .flat_map(|list| self.list(list).zip(1..))
            .map(|(score, place)| Placed { place, score })
    }

    /// The lists that have a score, by variant, level and disk count.
    pub fn lists(&self) -> impl Iterator<Item = List> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let list = self.scores[*self.by_list.get(start)?].list;
            start += self.count(list);
            Some(list)
        })
    }

    /// The scores of a list, best first.
    pub fn list(&self, list: List) -> impl ExactSizeIterator<Item = &Score> {
        self.indexes_of(list).iter().map(|&index| &self.scores[index])
    }

    /// How many scores a list has.
    pub(crate) fn count(&self, list: List) -> usize {
        self.indexes_of(list).len()
    }

    /// A list's best score for 0, its second best for 1, and so on.
    pub(crate) fn nth(&self, list: List, row: usize) -> Option<&Score> {
        self.indexes_of(list).get(row).map(|&index| &self.scores[index])
    }

    /// A player's score in a list.
    pub fn find(&self, name: &PlayerName, list: List) -> Option<Placed<'_>> {
        self.index_of(name, list).map(|index| self.place(index))
    }

    /// The first player in a list, in the order of names, whose name begins so.
    pub(crate) fn find_by_start(&self, start: &PlayerName, list: List) -> Option<&Score> {
        let found = binary_search(&self.by_name, |&index| match self.scores[index].name.key() {
            key if key.starts_with(start.key()) => std::cmp::Ordering::Equal,
            key => key.cmp(start.key()),
        });
        self.by_name[found]
            .iter()
            .map(|&index| &self.scores[index])
            .find(|score| score.list == list)
    }

    /// A player's score in every list that has one, in the order of [`lists`](Self::lists).
    pub fn scores_of(&self, name: &PlayerName) -> Vec<Placed<'_>> {
        let found =
            binary_search(&self.by_name, |&index| self.scores[index].name.key().cmp(name.key()));
        self.by_name[found].iter().map(|&index| self.place(index)).collect()
    }

    /// The place, from 1, that a new player would take with this time.
    pub(crate) fn place_for(&self, list: List, time: Duration) -> usize {
        let time = Hundredths::nearest(time);
        1 + binary_search(self.indexes_of(list), |&index| self.scores[index].time.cmp(&time)).end
    }

    /// Enters a score, unless its player has as good a time in its list.
    pub fn record(&mut self, mut score: Score) -> Recorded {
        let outcome = self.judge(&score);
        if !matches!(outcome, Recorded::Kept(_)) {
            // A score taken from another leaderboard has that one's columns.
            score.added.clear();
            self.enter(vec![score]);
        }
        outcome
    }

    /// Records all the scores of another leaderboard, with any columns that were added to it.
    pub(crate) fn merge(&mut self, other: &Self) -> Merged {
        let move_cells = self.added_columns.adopt(&other.added_columns);
        let (mut merged, mut better) = (Merged::default(), Vec::new());
        for score in other.scores() {
            match self.judge(score) {
                Recorded::First => merged.added += 1,
                Recorded::Improved(_) => merged.improved += 1,
                Recorded::Kept(_) => {
                    merged.kept += 1;
                    continue;
                }
            }
            better.push(Score { added: move_cells(&score.added), ..score.clone() });
        }
        if !better.is_empty() {
            self.enter(better);
        }
        merged
    }

    /// Removes a player from every list, and gives the number of scores that went.
    pub(crate) fn remove(&mut self, name: &PlayerName) -> usize {
        self.remove_where(|_, score| score.name.matches(name))
    }

    /// Empties a list, and gives the number of scores that went.
    pub(crate) fn clear(&mut self, list: List) -> usize {
        self.remove_where(|_, score| score.list == list)
    }

    /// Gives a player's scores another name, and says how many there were. In a list that has both names, the
    /// shorter time stays.
    pub(crate) fn rename(&mut self, old: &PlayerName, new: &PlayerName) -> usize {
        let theirs = self.scores.iter_mut().filter(|score| score.name.matches(old));
        let renamed = theirs.map(|score| score.name = new.clone()).count();
        if renamed > 0 {
            self.enter(Vec::new());
        }
        renamed
    }

    fn judge(&self, score: &Score) -> Recorded {
        match self.index_of(&score.name, score.list).map(|index| &self.scores[index]) {
            None => Recorded::First,
            Some(saved) if score.time < saved.time => Recorded::Improved(saved.time()),
            Some(saved) => Recorded::Kept(saved.time()),
        }
    }

    fn index_of(&self, name: &PlayerName, list: List) -> Option<usize> {
        let found = binary_search(&self.by_name, |&index| {
            owner(&self.scores[index]).cmp(&(name.key(), list))
        });
        self.by_name[found].first().copied()
    }

    fn indexes_of(&self, list: List) -> &[usize] {
        &self.by_list[binary_search(&self.by_list, |&index| self.scores[index].list.cmp(&list))]
    }

    fn place(&self, index: usize) -> Placed<'_> {
        let score = &self.scores[index];
        let found = binary_search(self.indexes_of(score.list), |&other| {
            (self.scores[other].time, other).cmp(&(score.time, index))
        });
        Placed { place: found.start + 1, score }
    }

    /// Adds scores at the end, sorts the indexes again, and leaves each name once in each list.
    fn enter(&mut self, mut scores: Vec<Score>) -> Vec<Beaten> {
        self.unchanged_since = None;
        let new = self.scores.len()..self.scores.len() + scores.len();
        if self.scores.is_empty() {
            self.scores = scores;
        } else {
            self.scores.append(&mut scores);
        }
        for order in [&mut self.by_time, &mut self.by_name, &mut self.by_list] {
            order.extend(new.clone());
        }
        // The sort is stable, so of equal times the earlier entry stays first.
        let scores = &self.scores;
        merge_sort(&mut self.by_time, |&a, &b| scores[a].time.cmp(&scores[b].time));
        merge_sort(&mut self.by_list, |&a, &b| {
            (scores[a].list, scores[a].time).cmp(&(scores[b].list, scores[b].time))
        });
        merge_sort(&mut self.by_name, |&a, &b| {
            (owner(&scores[a]), scores[a].time, a).cmp(&(owner(&scores[b]), scores[b].time, b))
        });
        self.drop_beaten()
    }

    /// A player's best score in a list comes first by name. It inherits what people wrote beside the others.
    fn drop_beaten(&mut self) -> Vec<Beaten> {
        let mut lost = Vec::new();
        let mut beaten = vec![false; self.scores.len()];
        let mut leader = None;
        for &index in &self.by_name {
            let Some(best) =
                leader.filter(|&best| owner(&self.scores[best]) == owner(&self.scores[index]))
            else {
                leader = Some(index);
                continue;
            };
            beaten[index] = true;
            if self.scores[index] != self.scores[best] {
                lost.push(Beaten { index, by: best, name: self.scores[index].name.clone() });
            }
            for (column, cell) in mem::take(&mut self.scores[index].added).into_iter().enumerate() {
                fill(&mut self.scores[best].added, column, cell);
            }
        }
        if beaten.contains(&true) {
            self.remove_where(|index, _| beaten[index]);
        }
        lost
    }

    /// Removes scores and renumbers the indexes, which stay sorted.
    fn remove_where(&mut self, goes: impl Fn(usize, &Score) -> bool) -> usize {
        let mut new_index = Vec::with_capacity(self.scores.len());
        let mut kept = 0;
        self.scores.retain(|score| {
            let stays = !goes(new_index.len(), score);
            new_index.push(stays.then_some(kept));
            kept += usize::from(stays);
            stays
        });
        for order in [&mut self.by_time, &mut self.by_name, &mut self.by_list] {
            *order = order.iter().filter_map(|&index| new_index[index]).collect();
        }
        let removed = new_index.len() - kept;
        self.unchanged_since.take_if(|_| removed > 0);
        removed
    }
}

/// What no two scores of a leaderboard share.
fn owner(score: &Score) -> (&str, List) {
    (score.name.key(), score.list)
}
