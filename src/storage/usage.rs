//! How much an exhibit is used: a log to which a line of counts is added now and then.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::DataFolder;
use crate::file_io::log::{self, Skipped};
use crate::file_io::{FileError, Locked};

/// Some thirty years of 300 visits a day.
const MOST_MEBIBYTES: u64 = 256;

/// Counts for a day or a part of one. It is also a line of the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Usage {
    /// Empty on a board with no clock.
    pub(crate) date: String,
    pub(crate) visits: u32,
    pub(crate) games: u32,
    pub(crate) wins: u32,
    pub(crate) seconds: u32,
}

impl Usage {
    pub(crate) fn minutes(&self) -> u32 {
        self.seconds.saturating_add(30) / 60
    }
}

type Days = BTreeMap<String, Usage>;

fn add_to(days: &mut Days, more: &Usage) {
    let empty = || Usage { date: more.date.clone(), ..Usage::default() };
    let day = days.entry(more.date.clone()).or_insert_with(empty);
    day.visits = day.visits.saturating_add(more.visits);
    day.games = day.games.saturating_add(more.games);
    day.wins = day.wins.saturating_add(more.wins);
    day.seconds = day.seconds.saturating_add(more.seconds);
}

#[derive(Debug)]
pub(crate) struct UsageLog {
    path: PathBuf,
    /// What the file has not taken. It goes with the next line.
    unwritten: Days,
}

impl UsageLog {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { path: folder.path().join("usage.jsonl"), unwritten: Days::new() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Lines are only added, so a power cut can cost none that was there.
    pub(crate) fn add(&mut self, usage: &Usage) -> Result<(), FileError> {
        add_to(&mut self.unwritten, usage);
        let lines = self.unwritten.values().map(|day| Ok(serde_json::to_string(day)? + "\n"));
        let lines: std::io::Result<String> = lines.collect();
        let lines = lines.map_err(|error| FileError::saving(&self.path, &error))?;
        log::append(&Locked::acquire(&self.path)?, MOST_MEBIBYTES, &lines)?;
        self.unwritten.clear();
        Ok(())
    }

    /// The sums for each day, oldest first, and the lines that could not be read.
    pub(crate) fn days(&self) -> Result<(Vec<Usage>, Skipped), FileError> {
        let mut days = self.unwritten.clone();
        let skipped = log::read(&self.path, MOST_MEBIBYTES, |line| {
            let usage = serde_json::from_str(line).map_err(|_| "it is not a line of counts")?;
            add_to(&mut days, &usage);
            Ok(())
        })?;
        Ok((days.into_values().collect(), skipped))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::storage::tests::scratch;

    const FIXTURE: &str = include_str!("../../tests/fixtures/v2/usage.jsonl");

    fn day(date: &str, [visits, games, wins, seconds]: [u32; 4]) -> Usage {
        Usage { date: date.into(), visits, games, wins, seconds }
    }

    #[test]
    fn the_first_format_is_summed_by_day_and_a_torn_line_costs_only_itself() {
        let (_guard, folder) = scratch();
        let mut log = UsageLog::new(&folder);
        fs::write(log.path(), format!("{FIXTURE}{{\"date\":\"2026-12-12\",\"vis")).unwrap();
        log.add(&day("2026-12-12", [1, 0, 0, 70])).unwrap();
        let (days, skipped) = log.days().unwrap();
        let expected =
            [("", [1, 0, 0, 75]), ("2026-12-11", [2, 4, 3, 1190]), ("2026-12-12", [1, 1, 0, 310])];
        assert_eq!(days, expected.map(|(date, counts)| day(date, counts)));
        assert_eq!(Vec::from_iter(skipped.first.iter().map(|it| it.line)), [5]);
    }

    #[test]
    fn counts_that_cannot_be_written_go_with_the_next() {
        let (_guard, folder) = scratch();
        let mut log = UsageLog::new(&folder);
        fs::create_dir(log.path()).unwrap();
        assert!(log.add(&day("2026-12-11", [1, 2, 1, 100])).is_err());
        fs::remove_dir(log.path()).unwrap();
        log.add(&day("2026-12-11", [1, 1, 1, 80])).unwrap();
        assert_eq!(UsageLog::new(&folder).days().unwrap().0, [day("2026-12-11", [2, 3, 2, 180])]);
    }
}
