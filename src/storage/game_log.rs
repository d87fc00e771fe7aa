//! The log of won games: a line each, added at the end.

use std::path::{Path, PathBuf};

use super::DataFolder;
use crate::file_io::{FileError, FileErrorKind, Locked, Problem, read_at_most, read_log};
use crate::history::{Line, LoggedGame};
use crate::leaderboard::PlayerName;
use crate::text::decode;

/// Room for about 300,000 games of five disks.
const MOST_MEBIBYTES: u64 = 128;
/// Room for a game of some 400,000 moves.
const LONGEST_LINE: usize = 4 << 20;

#[derive(Debug)]
pub(crate) struct GameLog {
    path: PathBuf,
    /// Games that the file has not taken yet. Each later save tries them again.
    unwritten: Vec<LoggedGame>,
}

impl GameLog {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { path: folder.game_log(), unwritten: Vec::new() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn add(&mut self, game: LoggedGame) -> Result<(), FileError> {
        self.unwritten.push(game);
        self.write_waiting()
    }

    /// With none waiting, the disk is not touched.
    pub(crate) fn write_waiting(&mut self) -> Result<(), FileError> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let lines: Vec<u8> = self.unwritten.iter().flat_map(Line::write).collect();
        let locked = Locked::acquire(&self.path)?;
        let size = self.path.metadata().map_or(0, |file| file.len());
        if size + lines.len() as u64 >= MOST_MEBIBYTES << 20 {
            let cause =
                format_args!("cannot be added to, as it is at its limit of {MOST_MEBIBYTES} MiB");
            return Err(FileError::new(FileErrorKind::TooLarge, &self.path, cause));
        }
        locked.append_lines(&lines)?;
        self.unwritten.clear();
        Ok(())
    }

    /// Hands over each game, oldest first, and gives the lines that were not believed.
    pub(crate) fn read(&self, mut take: impl FnMut(LoggedGame)) -> Result<Vec<Problem>, FileError> {
        let skipped = read_log(&self.path, MOST_MEBIBYTES, LONGEST_LINE, |line| {
            Line::read(line).map(&mut take)
        })?;
        self.unwritten.iter().cloned().for_each(take);
        Ok(skipped)
    }

    /// Gives a player's games another name, or with none removes them, and says how many there were.
    ///
    /// The old file is kept as a backup, and every other line stays as it is.
    pub(crate) fn rename(
        &mut self,
        old: &PlayerName,
        new: Option<&PlayerName>,
    ) -> Result<usize, FileError> {
        self.unwritten.retain(|game| new.is_some() || !game.name.matches(old));
        for game in self.unwritten.iter_mut().filter(|game| game.name.matches(old)) {
            game.name = new.unwrap_or(old).clone();
        }
        if !self.path.exists() {
            return Ok(0);
        }
        let locked = Locked::acquire(&self.path)?;
        let before = read_at_most(&self.path, MOST_MEBIBYTES)?.unwrap_or_default();
        let (mut after, mut count) = (String::new(), 0);
        for line in decode(&before).split_inclusive('\n') {
            let renamed = renamed(line, old, new);
            count += usize::from(renamed.is_some());
            after.push_str(renamed.as_deref().unwrap_or(line));
        }
        if count > 0 {
            locked.keep_copy("backup", &before)?;
            locked.replace(after.as_bytes())?;
        }
        Ok(count)
    }
}

/// What becomes of a line, if it is this player's. Fields that a later release added are kept.
fn renamed(line: &str, old: &PlayerName, new: Option<&PlayerName>) -> Option<String> {
    let mut entry: serde_json::Value = serde_json::from_str(line).ok()?;
    let name = entry.get_mut("name")?;
    name.as_str()?.parse::<PlayerName>().ok().filter(|name| name.matches(old))?;
    let Some(new) = new else { return Some(String::new()) };
    *name = new.as_str().into();
    Some(format!("{entry}\n"))
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::history::tests::line;
    use crate::storage::tests::scratch;

    fn game(player: &str) -> LoggedGame {
        Line::read(&line(player, 1, "AC900")).unwrap()
    }

    fn contents(log: &GameLog) -> (Vec<String>, Vec<usize>) {
        let mut names = Vec::new();
        let skipped = log.read(|game| names.push(game.name.to_string())).unwrap();
        (names, skipped.iter().map(|problem| problem.line).collect())
    }

    #[test]
    fn a_last_entry_torn_anywhere_costs_only_itself() {
        let (_guard, folder) = scratch();
        let (mut log, torn) = (GameLog::new(&folder), line("Zoë", 1, "AC900"));
        for length in 1..torn.len() - 1 {
            let before = [line("Al", 1, "AC5").as_bytes(), &torn.as_bytes()[..length]].concat();
            fs::write(log.path(), &before).unwrap();
            log.add(game("Bô")).unwrap();
            assert!(fs::read(log.path()).unwrap().starts_with(&before));
            assert_eq!(contents(&log), (vec!["Al".into(), "Bô".into()], vec![2]), "at {length}");
        }
    }

    #[test]
    fn windows_that_add_at_once_lose_nothing() {
        let (_guard, folder) = scratch();
        thread::scope(|scope| {
            for _ in 0..4 {
                let mut log = GameLog::new(&folder);
                scope.spawn(move || (0..10).for_each(|_| log.add(game("Al")).unwrap()));
            }
        });
        assert_eq!(contents(&GameLog::new(&folder)), (vec!["Al".to_owned(); 40], vec![]));
    }

    #[test]
    fn a_game_that_the_file_will_not_take_is_written_with_the_next() {
        let (_guard, folder) = scratch();
        let mut log = GameLog::new(&folder);
        fs::File::create(log.path()).unwrap().set_len(MOST_MEBIBYTES << 20).unwrap();
        assert!(log.add(game("Al")).unwrap_err().to_string().contains("limit of 128 MiB"));
        fs::remove_file(log.path()).unwrap();
        log.add(game("Bo")).unwrap();
        assert_eq!(contents(&GameLog::new(&folder)).0, ["Al", "Bo"]);
    }
}
