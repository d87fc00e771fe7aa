//! What comes out of the model.

use std::path::PathBuf;
use std::sync::Arc;

use super::Reply;
use crate::audio::Command;
use crate::game::{self, Game, SavedGame};
use crate::history::{HistoryKey, LoggedGame};
use crate::leaderboard::{Leaderboard, List, PlayerName, Score};
use crate::player::Edit;
use crate::puzzle::Puzzle;
use crate::riddle::{Riddle, RiddleName};
use crate::sheet::{Class, Trial};
use crate::storage::{GameVersion, Settings, Usage};

#[derive(Debug)]
pub(crate) enum Effect {
    Sound(Command),
    File(Job),
    Search(Search),
    /// A line for the terminal or the system's log.
    Log(String),
    System(SystemRequest),
    ToggleFullScreen,
    Quit,
}

/// What takes too long for the window to wait.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Search {
    Solver(Puzzle),
    Riddle(RiddleName),
}

impl Search {
    /// For a worker to call.
    pub(crate) fn run(self) -> Reply {
        match self {
            Self::Solver(puzzle) => Reply::Solver(puzzle, game::playable(puzzle)),
            Self::Riddle(name) => Reply::Riddle(Riddle::named(name)),
        }
    }
}

/// What only a desktop can do.
#[derive(Debug)]
#[cfg_attr(not(feature = "desktop"), allow(dead_code))]
pub(crate) enum SystemRequest {
    /// Ask for files to open.
    Open,
    /// Ask where a table is to be saved.
    Save(Arc<Class>),
    /// Show a folder in the file manager.
    Show(PathBuf),
}

/// Work in the data folder.
#[derive(Debug)]
pub(crate) enum Job {
    /// Recover unsigned wins, and read the scores.
    Open,
    LoadScores,
    /// Read them again if their file has changed.
    FollowScores,
    MergeScores(Box<Leaderboard>),
    /// Keep a win safe until it is signed.
    KeepWin(Score),
    /// Keep its game safe too.
    KeepGame(Box<LoggedGame>),
    Sign(Score),
    /// Try once more to write the scores, games, stars and results that could not be.
    RetryUnsaved,
    Remove(Removal),
    /// Write the settings that differ.
    SaveSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    FindUnfinishedGame(PlayerName),
    /// Make a game that was on offer the one that this window saves.
    ClaimGame(GameVersion),
    SaveGame(PlayerName, SavedGame),
    ForgetGame,
    Export(Box<Game>),
    /// The worker dates it.
    LogGame(Box<LoggedGame>),
    LoadHistory(HistoryKey),
    LoadPlayers,
    /// A rename reaches every file that holds the name.
    EditPlayer(PlayerName, Edit),
    /// Reply with the participant's earlier trials. The folder is the sheet's own, if it has one.
    BeginSitting {
        sheet: String,
        folder: Option<PathBuf>,
        participant: PlayerName,
    },
    /// The worker dates it.
    KeepTrial(Box<Trial>),
    RetryResults,
    OpenFiles(Vec<PathBuf>),
    /// With no path, it goes among the exports.
    SaveTable(Arc<Class>, Option<PathBuf>),
    /// Make the data folder if need be, and reply with its path.
    FindFolder,
    /// The worker dates it.
    AddUsage(Usage),
    LoadUsage,
}

impl Job {
    /// Whether it reads or writes what belongs to one person, and not to the leaderboard or the exhibit.
    pub(super) fn is_personal(&self) -> bool {
        !matches!(
            self,
            Self::Open
                | Self::LoadScores
                | Self::FollowScores
                | Self::KeepWin(_)
                | Self::Sign(_)
                | Self::RetryUnsaved
                | Self::Remove(_)
                | Self::AddUsage(_)
                | Self::LoadUsage
        )
    }
}

/// What an operator can take off the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Removal {
    Name(PlayerName),
    List(List),
}
