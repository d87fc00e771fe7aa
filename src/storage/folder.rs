//! Where the files are.

use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::leaderboard::ScoreFile;

/// The folder that holds every file of the game. It is made by the first save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DataFolder(PathBuf);

/// The platform has no folder to offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no home folder to keep scores in")]
pub(crate) struct NoHomeFolder;

impl DataFolder {
    /// The folder that was asked for, or else the platform's own.
    pub(crate) fn locate(asked: Option<PathBuf>) -> Result<Self, NoHomeFolder> {
        if let Some(path) = asked {
            return Ok(Self::at(path));
        }
        let platform = choose_native_strategy().map_err(|_| NoHomeFolder)?;
        Ok(Self::at(platform.data_dir().join("hanoi")))
    }

    pub(crate) fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// The folder of the player's own music.
    pub(crate) fn music(&self) -> PathBuf {
        self.0.join("music")
    }

    pub(crate) fn scores(&self) -> ScoreFile {
        ScoreFile::new(self.0.join("leaderboard.csv"))
    }

    pub(super) fn game_log(&self) -> PathBuf {
        self.0.join("games.jsonl")
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    /// The file of the players, and its spare copy.
    pub(super) fn players(&self) -> [PathBuf; 2] {
        ["players.json", "players.spare.json"].map(|name| self.0.join(name))
    }

    /// Where release 1.1 kept everyone's stars.
    pub(super) fn shared_stars(&self) -> PathBuf {
        self.0.join("journey.json")
    }

    /// The file of one of the unfinished games, which count from 1.
    pub(super) fn saved_game(&self, number: u64) -> PathBuf {
        match number {
            1 => self.0.join("saved-game.json"),
            _ => self.0.join(format!("saved-game-{number}.json")),
        }
    }
}
