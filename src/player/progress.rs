//! How far one player has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::journey::{JourneyLevel, Stars};
use crate::riddle::{RiddleChange, RiddleRecord};

/// Everything that a player has earned, but for scores and games. The names of the fields are those of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The best of each level, by its number.
    stars: BTreeMap<usize, Stars>,
    pub(crate) riddles: RiddleRecord,
    /// What was last written in each of the machine's levels. Only that level reads the text.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    programs: BTreeMap<usize, String>,
}

/// One step on. A window stores its steps and not their sum, so that it never undoes another window's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// For the level of this number.
    Stars(usize, Stars),
    Riddle(RiddleChange),
    Program(usize, String),
}

impl Progress {
    pub(crate) fn apply(&mut self, change: &Change) {
        match *change {
            Change::Stars(level, stars) => {
                self.stars.entry(level).and_modify(|it| *it = stars.max(*it)).or_insert(stars);
            }
            Change::Riddle(change) => self.riddles.apply(change),
            Change::Program(level, ref text) => _ = self.programs.insert(level, text.clone()),
        }
    }

    /// Takes the better of each thing, when two players become one. The better program is the one with more stars.
    pub(super) fn merge(&mut self, Self { stars, riddles, programs }: Self) {
        self.riddles.merge(riddles);
        for (level, text) in programs {
            if self.program(level).is_none() || stars.get(&level) > self.stars.get(&level) {
                self.programs.insert(level, text);
            }
        }
        stars.into_iter().for_each(|(level, stars)| self.apply(&Change::Stars(level, stars)));
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// None is 0.
    pub(crate) fn stars(&self, level: usize) -> u8 {
        self.stars.get(&level).map_or(0, |stars| stars.get())
    }

    pub(crate) fn program(&self, level: usize) -> Option<&str> {
        self.programs.get(&level).map(String::as_str)
    }

    pub(crate) fn total_stars(&self) -> usize {
        self.stars.values().map(|stars| usize::from(stars.get())).sum()
    }

    /// How many levels have a star.
    pub(crate) fn levels(&self) -> usize {
        self.stars.len()
    }

    /// How many riddles are solved.
    pub(crate) fn riddles(&self) -> usize {
        self.riddles.solved_count()
    }

    /// The first level without a star.
    pub(crate) fn next(&self) -> Option<JourneyLevel> {
        JourneyLevel::all().find(|level| self.stars(level.number) == 0)
    }
}
