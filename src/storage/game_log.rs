//! The log of won games: a line each, added at the end.

use std::io;
use std::path::{Path, PathBuf};

use super::DataFolder;
use super::waiting::{HeldFile, Waitable, WaitingFiles};
use crate::file_io::log::{self, Skipped};
use crate::file_io::{FileError, Locked, read_bytes};
use crate::history::LoggedGame;
use crate::leaderboard::PlayerName;

/// Room for about 300,000 games of five disks.
const MOST_MEBIBYTES: u64 = 128;

/// A line of the log, with its end.
#[derive(Debug, PartialEq)]
struct LogLine(String);

impl Waitable for LogLine {
    const STEM: &str = "unlogged";
    const EXTENSION: &str = "jsonl";

    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        Ok(self.0.clone().into())
    }

    fn from_text(text: &str) -> Option<Self> {
        text.ends_with("}\n").then(|| Self(text.to_owned()))
    }
}

/// The log, and the games that are on their way there.
#[derive(Debug)]
pub(crate) struct GameLog {
    folder: DataFolder,
    path: PathBuf,
    /// The game at the name dialog.
    unsigned: Option<HeldFile>,
    /// Games for which not even a file of their own could be written.
    in_memory: Vec<LogLine>,
}

impl GameLog {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self {
            folder: folder.clone(),
            path: folder.game_log(),
            unsigned: None,
            in_memory: Vec::new(),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps a game safe while it is at the name dialog. If this fails, so will [`Self::add`], which says why.
    pub(crate) fn keep_unsigned(&mut self, game: &LoggedGame) {
        self.unsigned = WaitingFiles::lock(&self.folder).add(&LogLine(game.to_line())).ok();
    }

    /// Adds a game, in place of the one at the name dialog. If the log will not take it, it waits.
    pub(crate) fn add(&mut self, game: &LoggedGame) -> Result<(), FileError> {
        let (files, entry) = (WaitingFiles::lock(&self.folder), LogLine(game.to_line()));
        if let Err(unsigned) = files.release(self.unsigned.take(), &entry) {
            unsigned.into_iter().for_each(HeldFile::discard);
            self.in_memory.push(LogLine(entry.0.clone()));
        }
        self.write(Some(&files), Some(&entry))
    }

    /// Adds the games that wait, also those of windows that are gone. With none, the disk is not touched.
    pub(crate) fn write_waiting(&mut self) -> Result<(), FileError> {
        self.write(WaitingFiles::lock_if_any(&self.folder).as_ref(), None)
    }

    fn write(
        &mut self,
        files: Option<&WaitingFiles<LogLine>>,
        fresh: Option<&LogLine>,
    ) -> Result<(), FileError> {
        let waiting = files.map(WaitingFiles::waiting).unwrap_or_default();
        if waiting.is_empty() && self.in_memory.is_empty() {
            return Ok(());
        }
        let locked = Locked::acquire(&self.path)?;
        // In a folder with no locks, a game's own file is its place for good.
        if let Err(error) = locked.check_exclusive() {
            return if self.in_memory.is_empty() { Ok(()) } else { Err(error) };
        }
        // A kill may have come after a game was added and before its file was removed.
        let tail = log::tail(&self.path, waiting.iter().map(|it| it.value.0.len() as u64).sum());
        let tail = String::from_utf8_lossy(&tail);
        let entries = waiting.iter().map(|file| &file.value);
        let entries = entries.filter(|&entry| Some(entry) == fresh || !tail.contains(&entry.0));
        let lines: String = entries.chain(&self.in_memory).map(|entry| &*entry.0).collect();
        log::append(&locked, MOST_MEBIBYTES, &lines)?;
        self.in_memory.clear();
        files.map_or(Ok(()), |files| waiting.iter().try_for_each(|it| files.replace(it, None)))
    }

    /// Hands over each game, oldest first, and gives the lines that were not believed.
    pub(crate) fn read(&self, mut take: impl FnMut(LoggedGame)) -> Result<Skipped, FileError> {
        // Held to the end, so that no game is seen in both places.
        let files = WaitingFiles::<LogLine>::lock_if_any(&self.folder);
        let skipped =
            log::read(&self.path, MOST_MEBIBYTES, |it| LoggedGame::from_line(it).map(&mut take))?;
        let waiting = files.as_ref().map(WaitingFiles::waiting).unwrap_or_default();
        let entries = waiting.iter().map(|file| &file.value).chain(&self.in_memory);
        entries.filter_map(|entry| LoggedGame::from_line(&entry.0).ok()).for_each(take);
        Ok(skipped)
    }

    /// Gives a player's games another name, or with none removes them. Every other line stays as it is.
    ///
    /// It says how many there were, and where the old log is kept if that was changed.
    pub(super) fn rename(
        &mut self,
        old: &PlayerName,
        new: Option<&PlayerName>,
    ) -> Result<(usize, Option<PathBuf>), FileError> {
        let files = WaitingFiles::<LogLine>::lock_if_any(&self.folder);
        let (mut count, backup) = self.rename_in_log(old, new)?;
        for entry in &mut self.in_memory {
            renamed(&entry.0, old, new).into_iter().for_each(|line| entry.0 = line);
        }
        if let Some(files) = files {
            for file in files.waiting() {
                if let Some(line) = renamed(&file.value.0, old, new) {
                    files.replace(&file, new.and(Some(&LogLine(line))))?;
                    count += 1;
                }
            }
        }
        Ok((count, backup))
    }

    fn rename_in_log(
        &self,
        old: &PlayerName,
        new: Option<&PlayerName>,
    ) -> Result<(usize, Option<PathBuf>), FileError> {
        if !self.path.exists() {
            return Ok((0, None));
        }
        let locked = Locked::acquire(&self.path)?;
        let before = read_bytes(&self.path, MOST_MEBIBYTES)?.unwrap_or_default();
        let (mut after, mut count) = (Vec::new(), 0);
        for line in log::as_utf8(&before).split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            let renamed = str::from_utf8(line).ok().and_then(|line| renamed(line, old, new));
            count += usize::from(renamed.is_some());
            after.extend_from_slice(renamed.as_ref().map_or(line, String::as_bytes));
        }
        let backup = (count > 0).then(|| log::rewrite(&locked, MOST_MEBIBYTES, &before, &after));
        Ok((count, backup.transpose()?))
    }
}

/// What becomes of a line, if it is this player's. Fields that a later release added are kept.
fn renamed(line: &str, old: &PlayerName, new: Option<&PlayerName>) -> Option<String> {
    let mut entry: serde_json::Value =
        serde_json::from_str(line.trim_start_matches('\u{feff}')).ok()?;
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
        LoggedGame::from_line(&line(player, 1, "AC900")).unwrap()
    }

    fn contents(log: &GameLog) -> (Vec<String>, Vec<usize>) {
        let mut names = Vec::new();
        let skipped = log.read(|game| names.push(game.name.to_string())).unwrap();
        (names, skipped.first.iter().map(|problem| problem.line).collect())
    }

    #[test]
    fn a_last_entry_torn_anywhere_costs_only_itself() {
        let (_guard, folder) = scratch();
        let (mut log, torn) = (GameLog::new(&folder), line("Zoë", 1, "AC900"));
        for length in 1..torn.len() - 1 {
            let before = [line("Al", 1, "AC5").as_bytes(), &torn.as_bytes()[..length]].concat();
            fs::write(log.path(), &before).unwrap();
            log.add(&game("Bô")).unwrap();
            assert!(fs::read(log.path()).unwrap().starts_with(&before));
            assert_eq!(contents(&log), (vec!["Al".into(), "Bô".into()], vec![2]), "at {length}");
        }
    }

    #[test]
    fn a_log_saved_as_utf16_takes_later_games() {
        let (_guard, folder) = scratch();
        let mut log = GameLog::new(&folder);
        let text = format!("\u{feff}{}", line("Zoë", 1, "AC5"));
        fs::write(log.path(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)))
            .unwrap();
        assert_eq!(contents(&log).0, ["Zoë"]);
        log.add(&game("Al")).unwrap();
        assert_eq!(contents(&log), (vec!["Zoë".into(), "Al".into()], vec![]));
    }

    #[test]
    fn a_game_at_the_name_dialog_outlives_a_kill_and_is_logged_once() {
        let (_guard, folder) = scratch();
        let mut killed = GameLog::new(&folder);
        killed.keep_unsigned(&game("anonymous"));
        let mut next = GameLog::new(&folder);
        next.write_waiting().unwrap();
        assert_eq!(contents(&next).0, [""; 0]);
        drop(killed);
        next.write_waiting().unwrap();
        assert_eq!(contents(&next).0, ["anonymous"]);

        // As after a kill between adding it and removing its file.
        GameLog::new(&folder).keep_unsigned(&game("anonymous"));
        next.write_waiting().unwrap();
        next.keep_unsigned(&game("anonymous"));
        next.add(&game("Al")).unwrap();
        assert_eq!(contents(&next).0, ["anonymous", "Al"]);
    }

    #[test]
    fn a_rename_does_not_take_the_log_past_its_limit() {
        let (_guard, folder) = scratch();
        let mut log = GameLog::new(&folder);
        fs::write(log.path(), line("Al", 1, "AC5")).unwrap();
        let file = fs::File::options().write(true).open(log.path()).unwrap();
        file.set_len(MOST_MEBIBYTES << 20).unwrap();
        let error = log.rename(&"Al".parse().unwrap(), Some(&"Alexandra".parse().unwrap()));
        assert!(error.unwrap_err().to_string().contains("limit of 128 MiB"));
        assert_eq!(log.path().metadata().unwrap().len(), MOST_MEBIBYTES << 20);
    }

    #[test]
    fn junk_lines_are_counted_and_not_kept() {
        let (_guard, folder) = scratch();
        let log = GameLog::new(&folder);
        fs::write(log.path(), "x\n".repeat(5000)).unwrap();
        let skipped = log.read(drop).unwrap();
        assert_eq!((skipped.count, skipped.first.len()), (5000, 100));
    }

    #[test]
    fn windows_that_add_at_once_lose_nothing() {
        let (_guard, folder) = scratch();
        thread::scope(|scope| {
            for _ in 0..4 {
                let mut log = GameLog::new(&folder);
                scope.spawn(move || (0..10).for_each(|_| log.add(&game("Al")).unwrap()));
            }
        });
        assert_eq!(contents(&GameLog::new(&folder)), (vec!["Al".to_owned(); 40], vec![]));
    }

    #[test]
    fn a_game_that_the_file_will_not_take_is_written_with_the_next() {
        let (_guard, folder) = scratch();
        let mut log = GameLog::new(&folder);
        fs::File::create(log.path()).unwrap().set_len(MOST_MEBIBYTES << 20).unwrap();
        assert!(log.add(&game("Al")).unwrap_err().to_string().contains("limit of 128 MiB"));
        fs::remove_file(log.path()).unwrap();
        log.add(&game("Bo")).unwrap();
        assert_eq!(contents(&GameLog::new(&folder)).0, ["Al", "Bo"]);
    }
}
