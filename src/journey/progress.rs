//! Stars, and the best that each level has earned.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::JourneyLevel;

/// What a solved level is worth: one, two or three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Stars(u8);

impl Stars {
    pub(crate) fn for_moves(moves: u64, minimum: u64, hinted: bool) -> Self {
        match moves {
            _ if moves <= minimum && !hinted => Self(3),
            _ if 2 * moves <= 3 * minimum => Self(2),
            _ => Self(1),
        }
    }

    /// For a question or a procedure: three at the first try, and two at the second.
    pub(crate) fn for_mistakes(mistakes: usize) -> Self {
        Self(3 - mistakes.min(2) as u8)
    }

    pub(crate) fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Stars {
    type Error = String;

    fn try_from(count: u8) -> Result<Self, String> {
        (1..=3).contains(&count).then_some(Self(count)).ok_or(format!("{count} stars"))
    }
}

/// Stars by level number. Those of levels that only a later release has are carried along.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress(BTreeMap<usize, Stars>);

impl Progress {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// None is 0.
    pub(crate) fn stars(&self, number: usize) -> u8 {
        self.0.get(&number).map_or(0, |stars| stars.get())
    }

    /// The best result stays.
    pub(crate) fn record(&mut self, number: usize, stars: Stars) {
        self.0.entry(number).and_modify(|best| *best = stars.max(*best)).or_insert(stars);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&number, &stars)| self.record(number, stars));
    }

    /// The first level without a star.
    pub(crate) fn next(&self) -> Option<JourneyLevel> {
        JourneyLevel::all().find(|level| self.stars(level.number) == 0)
    }
}
