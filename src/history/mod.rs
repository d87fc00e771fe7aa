//! Games that were won: one as a line of the log, and a player's run of them at one puzzle.

mod line;

use std::time::Duration;

use crate::game::{Level, Record};
use crate::leaderboard::PlayerName;
use crate::puzzle::{DiskCount, Variant};

/// A won game, under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LoggedGame {
    pub(crate) name: PlayerName,
    /// For display only, and perhaps empty.
    pub(crate) date: Box<str>,
    pub(crate) level: Level,
    pub(crate) ranked: bool,
    pub(crate) record: Record,
}

/// Whose games, at which puzzle. The level only sets the countdown, so times on all levels compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HistoryKey {
    pub(crate) name: PlayerName,
    pub(crate) variant: Variant,
    pub(crate) disks: DiskCount,
}

/// One player's ranked games at one puzzle.
#[derive(Debug)]
pub(crate) struct History {
    pub(crate) key: HistoryKey,
    /// Oldest first.
    games: Vec<LoggedGame>,
    /// The places in `games` of those that were a best when they were played.
    bests: Vec<usize>,
}

impl HistoryKey {
    pub(crate) fn admits(&self, game: &LoggedGame) -> bool {
        let puzzle = game.record.puzzle();
        game.ranked
            && game.name.matches(&self.name)
            && (puzzle.variant(), puzzle.disk_count()) == (self.variant, self.disks)
    }
}

impl History {
    pub(crate) fn new(key: HistoryKey, games: Vec<LoggedGame>) -> Self {
        let mut bests: Vec<usize> = Vec::new();
        for (index, game) in games.iter().enumerate() {
            if bests.last().is_none_or(|&best| game.record.time() < games[best].record.time()) {
                bests.push(index);
            }
        }
        Self { key, games, bests }
    }

    pub(crate) fn games(&self) -> &[LoggedGame] {
        &self.games
    }

    pub(crate) fn bests(&self) -> &[usize] {
        &self.bests
    }

    /// Of equal times, the earlier.
    pub(crate) fn best(&self) -> Option<&Record> {
        self.best_before(self.games.len())
    }

    /// The game that was there to be beaten when this one was played.
    pub(crate) fn best_before(&self, index: usize) -> Option<&Record> {
        let best = self.bests.iter().rfind(|&&best| best < index)?;
        Some(&self.games[*best].record)
    }

    /// The mean time of the last `count` of the first `played` games, if there are so many.
    /// It leaves out the best and the worst, as cubers' means do.
    pub(crate) fn mean(&self, count: u8, played: usize) -> Option<Duration> {
        let games = self.games.get(played.checked_sub(count.into())?..played)?;
        let times = || games.iter().map(|game| game.record.time());
        let middle = times().sum::<Duration>().checked_sub(times().min()? + times().max()?)?;
        middle.checked_div(count.checked_sub(2)?.into())
    }
}

#[cfg(test)]
pub(crate) mod tests;
