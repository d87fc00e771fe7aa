//! A disk, and a number of disks.

use std::{fmt, str::FromStr};

/// A disk, known by its size: 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(u8);

impl Disk {
    /// `size` is from 1 to 64; only positions and solvers make disks.
    pub(crate) const fn sized(size: u8) -> Self {
        Self(size)
    }

    /// The disk's size, from 1.
    pub const fn size(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many disks a puzzle has: 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DiskCount(u8);

impl DiskCount {
    /// The most disks in any puzzle: the 64 of the legend.
    pub const MAX: Self = Self(64);
    pub(crate) const MIN: Self = Self(1);
    pub(crate) const DEFAULT: Self = Self(3);
    /// The most disks in a game that is played, and so on a leaderboard.
    pub(crate) const MOST_PLAYED: Self = Self(10);

    /// The count, if it is from 1 to 64.
    pub const fn new(count: u8) -> Option<Self> {
        if count >= 1 && count <= Self::MAX.0 { Some(Self(count)) } else { None }
    }

    /// The nearest count to `count`.
    pub(crate) fn nearest(count: u8) -> Self {
        Self(count.clamp(1, Self::MAX.0))
    }

    /// The count as a number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The fewest moves for a tower of so many, under the classic rules: 2ⁿ − 1.
    pub(crate) const fn tower_moves(self) -> u64 {
        u64::MAX >> (Self::MAX.0 - self.0)
    }

    /// Every disk, smallest first.
    pub fn disks(self) -> impl DoubleEndedIterator<Item = Disk> {
        (1..=self.0).map(Disk)
    }
}

impl fmt::Display for DiskCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is not a number of disks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the number of disks is a whole number from 1 to 10 (to 64 for solve and check)")]
#[non_exhaustive]
pub struct DiskCountError;

impl FromStr for DiskCount {
    type Err = DiskCountError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().ok().and_then(Self::new).ok_or(DiskCountError)
    }
}
