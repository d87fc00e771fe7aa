//! Renaming or removing a player, in everything that holds the name.

use std::path::PathBuf;

use super::{DataFolder, GameLog, PlayerStore, SaveReport, SavedGames, ScoreStore};
use crate::leaderboard::{FileError, PlayerName};
use crate::player::Edit;

/// Everything that holds a name.
#[derive(Debug)]
pub(crate) struct Stores {
    pub(crate) scores: ScoreStore,
    pub(crate) log: GameLog,
    pub(crate) players: PlayerStore,
    pub(crate) games: SavedGames,
    folder: DataFolder,
}

/// What was changed.
#[derive(Debug)]
pub(crate) struct Renamed {
    pub(crate) scores: usize,
    pub(crate) games: usize,
    /// Whether the name was anywhere else.
    pub(crate) was_known: bool,
    pub(crate) leaderboard: SaveReport,
    /// The other files' backups.
    pub(crate) backups: Vec<PathBuf>,
}

impl Stores {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self {
            scores: ScoreStore::new(folder.clone()),
            log: GameLog::new(folder),
            players: PlayerStore::new(folder),
            games: SavedGames::new(folder),
            folder: folder.clone(),
        }
    }

    /// Gives a player another name, or with none removes them. After a failure, doing it again finishes it.
    pub(crate) fn rename(
        &mut self,
        old: &PlayerName,
        new: Option<&PlayerName>,
    ) -> Result<Renamed, FileError> {
        // What an earlier release stored has to have its owner first.
        self.players.sync()?;
        // What can refuse comes first: a leaderboard with no lock, and the log, which can also grow past its limit.
        self.folder.scores().check_renamable(old)?;
        let (games, log_backup) = self.log.rename(old, new)?;
        let (scores, leaderboard) = self.scores.edit(|board| match new {
            Some(new) => board.rename(old, new),
            None => board.remove(old),
        })?;
        let (unfinished, mut backups) = self.games.rename(old, new)?;
        let roster_backup = self.players.edit(old.clone(), Edit::Rename(new.cloned()))?;
        let was_known = unfinished > 0 || roster_backup.is_some();
        backups.extend(log_backup.into_iter().chain(roster_backup));
        Ok(Renamed { scores, games, was_known, leaderboard, backups })
    }
}
