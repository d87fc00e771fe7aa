//! The files of unfinished games.
//!
//! Each game has a file of its own, locked for as long as a window plays it. So a window only ever replaces or
//! removes its own game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::DataFolder;
use crate::file_io::json::{self, Versioned};
use crate::file_io::{FileError, FileErrorKind, Locked, remove};
use crate::game::{Game, SavedGame};
use crate::leaderboard::PlayerName;

/// Room for some 300,000 moves.
const MOST_MEBIBYTES: u64 = 16;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct OwnedGame {
    #[serde(with = "crate::text::as_string", default = "PlayerName::anonymous")]
    player: PlayerName,
    #[serde(flatten)]
    game: SavedGame,
}

impl Versioned for OwnedGame {
    const VERSION: u32 = 1;
}

/// A game to continue, with its clock stopped.
#[derive(Debug)]
pub(crate) struct UnfinishedGame {
    pub(crate) game: Game,
    pub(crate) version: GameVersion,
}

/// One game's file as it was when it was read.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct GameVersion {
    path: PathBuf,
    saved: OwnedGame,
}

impl UnfinishedGame {
    pub(crate) fn belongs_to(&self, player: &PlayerName) -> bool {
        self.version.saved.player.matches(player)
    }
}

/// One window's dealings with the folder's unfinished games. Each new one has a higher number than all that are there,
/// so their order does not hang on the clock.
#[derive(Debug)]
pub(crate) struct SavedGames {
    folder: DataFolder,
    /// The file of the game that this window is playing.
    own: Option<Locked>,
}

impl SavedGames {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone(), own: None }
    }

    /// A player's newest game that no window is playing, and what was wrong with any newer file.
    pub(crate) fn newest(&self, player: &PlayerName) -> (Option<UnfinishedGame>, Vec<FileError>) {
        let mut errors = Vec::new();
        let mut paths = self.numbers().into_iter().rev().map(|it| self.folder.saved_game(it));
        let game = paths.find_map(|path| match Locked::acquire_within(&path, Duration::ZERO) {
            Err(error) if error.kind() == FileErrorKind::Busy => None,
            // A folder that cannot be written gives no lock, and can still be read.
            _lock => read(&path)
                .map_err(|error| errors.push(told(error)))
                .ok()?
                .filter(|it| it.belongs_to(player)),
        });
        (game, errors)
    }

    /// Takes over a game's file. If another window has been at it since, the game goes on in a new one.
    pub(crate) fn claim(&mut self, GameVersion { path, saved }: &GameVersion) {
        self.own = Locked::acquire_within(path, Duration::ZERO)
            .ok()
            .filter(|_| json::read(path, MOST_MEBIBYTES).ok().flatten().as_ref() == Some(saved));
    }

    /// Writes this window's game.
    pub(crate) fn save(&mut self, player: PlayerName, game: SavedGame) -> Result<(), FileError> {
        let own = self.own.take().map_or_else(|| self.vacancy(), Ok)?;
        let (own, text) = (self.own.insert(own), json::to_line(&OwnedGame { player, game }));
        if text.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(FileError::would_be_too_large(own.path(), MOST_MEBIBYTES));
        }
        own.replace(text.as_bytes())
    }

    /// Removes this window's game. Where it has none, the disk is not touched.
    pub(crate) fn forget(&mut self) -> Result<(), FileError> {
        self.own.take().map_or(Ok(()), |own| remove(own.path()))
    }

    /// Gives a player's games to another, and gives their number. With no other they go, and it gives their backups.
    ///
    /// A game that a window is playing is left to that window.
    pub(super) fn rename(
        &self,
        old: &PlayerName,
        new: Option<&PlayerName>,
    ) -> Result<(usize, Vec<PathBuf>), FileError> {
        let (mut count, mut backups) = (0, Vec::new());
        for path in self.numbers().into_iter().map(|number| self.folder.saved_game(number)) {
            let locked = match Locked::acquire_within(&path, Duration::ZERO) {
                Err(error) if error.kind() == FileErrorKind::Busy => continue,
                locked => locked?,
            };
            let saved = json::read::<OwnedGame>(&path, MOST_MEBIBYTES).ok().flatten();
            let Some(saved) = saved.filter(|it| it.player.matches(old)) else { continue };
            count += 1;
            if let Some(player) = new.cloned() {
                locked.replace(json::to_line(&OwnedGame { player, ..saved }).as_bytes())?;
            } else {
                backups.push(locked.keep_copy("backup", json::to_line(&saved).as_bytes())?);
                remove(&path)?;
            }
        }
        Ok((count, backups))
    }

    fn vacancy(&self) -> Result<Locked, FileError> {
        let mut number = self.numbers().last().copied().unwrap_or(0);
        loop {
            number += 1;
            let path = self.folder.saved_game(number);
            match Locked::acquire_within(&path, Duration::ZERO) {
                Ok(locked) if !path.exists() => return Ok(locked),
                Err(error) if error.kind() != FileErrorKind::Busy => return Err(error),
                // Another window has it, or has just had it.
                Ok(_) | Err(_) => {}
            }
        }
    }

    /// Those of the games that there are, in order.
    fn numbers(&self) -> Vec<u64> {
        let entries = fs::read_dir(self.folder.path()).into_iter().flatten().flatten();
        let number = |entry: fs::DirEntry| {
            let digits = entry.file_name().to_str()?.replace(|it: char| !it.is_ascii_digit(), "");
            let number = digits.parse::<u32>().unwrap_or(1).into();
            (entry.path() == self.folder.saved_game(number)).then_some(number)
        };
        let mut numbers: Vec<_> = entries.filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }
}

fn read(path: &Path) -> Result<Option<UnfinishedGame>, FileError> {
    let Some(saved) = json::read::<OwnedGame>(path, MOST_MEBIBYTES)? else { return Ok(None) };
    let game = saved.game.restore().map_err(|cause| {
        let cause = format_args!("the game cannot be continued: {cause}");
        FileError::new(FileErrorKind::Damaged, path, cause)
    })?;
    let version = GameVersion { path: path.to_owned(), saved };
    Ok((!game.is_won()).then_some(UnfinishedGame { game, version }))
}

/// A damaged file is set aside, so that it is told of only once.
fn told(error: FileError) -> FileError {
    if json::is_beyond_use(&error) { json::give_up(error).unwrap_or_else(|it| it) } else { error }
}
