//! Renaming or removing a player, in everything that holds the name.

use std::path::PathBuf;

use super::{DataFolder, GameLog, SaveReport, ScoreStore, Settings};
use crate::leaderboard::{FileError, PlayerName};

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

/// Gives a player another name, or with none removes them. After a failure, doing it again finishes it.
pub(crate) fn rename(
    folder: &DataFolder,
    (scores, log): (&mut ScoreStore, &mut GameLog),
    old: &PlayerName,
    new: Option<&PlayerName>,
) -> Result<Renamed, FileError> {
    // The log goes first, as only it can grow past its limit.
    let (games, backup) = log.rename(old, new)?;
    let (scores, leaderboard) = scores.edit(|board| match new {
        Some(new) => board.rename(old, new),
        None => board.remove(old),
    })?;
    let (before, _) = Settings::load(folder)?;
    let was_known = before.name.as_ref().is_some_and(|name| name.matches(old));
    if was_known {
        Settings::save(folder, &before, &Settings { name: new.cloned(), ..before.clone() })?;
    }
    Ok(Renamed { scores, games, was_known, leaderboard, backups: Vec::from_iter(backup) })
}
