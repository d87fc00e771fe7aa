//! A score, and the list that it belongs to.

use std::fmt;
use std::time::Duration;

use super::{PlayerName, date::today};
use crate::game::Level;
use crate::puzzle::{DiskCount, Variant};

/// The games whose times can be compared: one level, disk count and variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct List {
    pub(crate) variant: Variant,
    pub(crate) level: Level,
    pub(crate) disks: DiskCount,
}

impl List {
    /// The list, if such games are ranked: practice is not, and no game has more than ten disks.
    pub fn new(level: Level, disks: DiskCount, variant: Variant) -> Option<Self> {
        (level != Level::Practice && disks <= DiskCount::MOST_PLAYED).then_some(Self {
            variant,
            level,
            disks,
        })
    }

    /// The level of its games.
    pub fn level(self) -> Level {
        self.level
    }

    /// How many disks they have.
    pub fn disks(self) -> DiskCount {
        self.disks
    }

    /// Their rules.
    pub fn variant(self) -> Variant {
        self.variant
    }
}

/// A time as the leaderboard keeps it, which is never zero. It prints as seconds: `11.40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hundredths(u32);

impl Hundredths {
    pub(crate) fn nearest(time: Duration) -> Self {
        Self(u32::try_from((time.as_millis() + 5) / 10).unwrap_or(u32::MAX).max(1))
    }

    pub(crate) fn duration(self) -> Duration {
        Duration::from_millis(u64::from(self.0) * 10)
    }

    pub(crate) fn seconds(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

/// One win: a row of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(super) name: PlayerName,
    pub(super) time: Hundredths,
    pub(super) list: List,
    pub(super) moves: Option<u64>,
    pub(super) points: Option<u64>,
    pub(super) date: Box<str>,
    /// Its cells in the columns that someone added to the file, in the order of its leaderboard's.
    pub(super) added: Vec<Box<str>>,
}

impl Score {
    /// A score with no date. The time is kept to the nearest hundredth of a second, and is at least one.
    pub fn new(name: PlayerName, time: Duration, list: List) -> Self {
        let time = Hundredths::nearest(time);
        Self {
            name,
            time,
            list,
            moves: None,
            points: None,
            date: Box::default(),
            added: Vec::new(),
        }
    }

    /// The same score with the moves that it took and the points that it won.
    #[must_use]
    pub fn with_moves(self, moves: u64, points: u64) -> Self {
        Self { moves: Some(moves), points: Some(points), ..self }
    }

    /// The same score with today's date, or with none if the system's clock cannot be right.
    #[must_use]
    pub(crate) fn dated_today(self) -> Self {
        Self { date: today().into(), ..self }
    }

    /// The same score under another name.
    #[must_use]
    pub(crate) fn signed(self, name: PlayerName) -> Self {
        Self { name, ..self }
    }

    /// Who won.
    pub fn name(&self) -> &PlayerName {
        &self.name
    }

    /// The playing time.
    pub fn time(&self) -> Duration {
        self.time.duration()
    }

    /// The list that it is ranked in.
    pub fn list(&self) -> List {
        self.list
    }

    /// The moves made, if the file says.
    pub fn moves(&self) -> Option<u64> {
        self.moves
    }

    /// The points won, if the file says.
    pub fn points(&self) -> Option<u64> {
        self.points
    }

    /// The date as the file has it, which may be any text or none.
    pub fn date(&self) -> &str {
        &self.date
    }
}
