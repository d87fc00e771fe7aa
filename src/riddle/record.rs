//! How one player has done at riddles, and so which comes next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Grade, RiddleName};

/// So many first tries in a row that are solved, or missed, change the grade.
const RUN: i8 = 3;
/// So many riddles come between a miss and its return.
const WAIT: u32 = 4;

/// One step of a player's way through the riddles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RiddleChange {
    /// The first try since the riddle was opened has ended.
    FirstTry {
        name: RiddleName,
        solved: bool,
        helped: bool,
    },
    SolvedLater(RiddleName),
    ChooseGrade(Grade),
}

/// The names of the fields are those of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RiddleRecord {
    grade: Grade,
    /// First tries in a row: solved above zero, and missed below.
    run: i8,
    /// How many first tries have ended.
    tries: u32,
    /// At any try.
    solved: BTreeSet<RiddleName>,
    /// Each with what `tries` is when it comes back.
    missed: BTreeMap<RiddleName, u32>,
    /// Whether no missed riddle may come next. No two in a row do, so that they never crowd out new ones.
    wants_new: bool,
}

impl RiddleRecord {
    pub(crate) fn grade(&self) -> Grade {
        self.grade
    }

    pub(crate) fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub(crate) fn has_missed(&self, name: RiddleName) -> bool {
        self.missed.contains_key(&name)
    }

    fn is_new(&self, name: RiddleName) -> bool {
        !self.solved.contains(&name) && !self.has_missed(name)
    }

    /// A missed riddle whose time has come, or else the grade's first new one. After the last, they go round again.
    pub(crate) fn next(&self) -> RiddleName {
        let waiting = self.missed.iter().filter(|(name, _)| name.grade() <= self.grade);
        let longest = waiting.min_by_key(|&(_, due)| due);
        let ready = longest.filter(|&(_, &due)| due <= self.tries && !self.wants_new);
        let first = RiddleName::first(self.grade);
        let new = || first.onwards().find(|&name| self.is_new(name));
        let again = || first.onwards().nth(self.tries as usize % first.onwards().len());
        ready.map(|(&name, _)| name).or_else(new).or_else(again).unwrap_or(first)
    }

    pub(crate) fn apply(&mut self, change: RiddleChange) {
        match change {
            RiddleChange::FirstTry { name, solved, helped } => {
                (self.wants_new, self.tries) = (!self.is_new(name), self.tries.saturating_add(1));
                // Solving an easier riddle says nothing about the grade, and nor does missing a harder one.
                let tells =
                    if solved { name.grade() >= self.grade } else { name.grade() <= self.grade };
                if tells && !helped && self.is_new(name) {
                    self.lean(if solved { 1 } else { -1 });
                }
                if solved {
                    self.missed.remove(&name);
                    self.solved.insert(name);
                } else {
                    self.missed.insert(name, self.tries.saturating_add(WAIT));
                }
            }
            RiddleChange::SolvedLater(name) => _ = self.solved.insert(name),
            RiddleChange::ChooseGrade(grade) => {
                (self.grade, self.run, self.wants_new) = (grade, 0, true);
            }
        }
    }

    /// All that either has solved or missed, going on from where the one who has come further stands.
    pub(crate) fn merge(&mut self, other: Self) {
        if (other.grade, other.tries) > (self.grade, self.tries) {
            (self.grade, self.run, self.wants_new) = (other.grade, other.run, other.wants_new);
        }
        self.tries = self.tries.max(other.tries);
        self.solved.extend(other.solved);
        self.missed.extend(other.missed);
    }

    fn lean(&mut self, way: i8) {
        self.run = if self.run.signum() == way { self.run.saturating_add(way) } else { way };
        if self.run.saturating_abs() >= RUN {
            (self.grade, self.run) = (self.grade.moved(way), 0);
        }
    }
}
