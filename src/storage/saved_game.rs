//! The files of unfinished games.
//!
//! Each game has a file of its own, locked for as long as a window plays it. So a window only ever replaces or
//! removes its own game.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::DataFolder;
use crate::file_io::{FileError, FileErrorKind, Locked, read_at_most, set_aside};
use crate::game::{Game, SavedGame};
use crate::text::decode;

/// Raised whenever an older release would misread the file.
const VERSION: u32 = 1;
/// Room for some 300,000 moves.
const MOST_MEBIBYTES: u64 = 16;
/// One more takes the place of the oldest.
const MOST_GAMES: usize = 9;

#[derive(Serialize)]
struct Versioned<'a> {
    version: u32,
    #[serde(flatten)]
    game: &'a SavedGame,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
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
    checksum: u64,
}

impl GameVersion {
    fn of(path: &Path, bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self { path: path.to_owned(), checksum: hasher.finish() }
    }
}

/// One window's dealings with the folder's unfinished games.
#[derive(Debug)]
pub(crate) struct SavedGames {
    paths: Vec<PathBuf>,
    /// The file of the game that this window is playing.
    own: Option<Locked>,
}

impl SavedGames {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self {
            paths: (1..=MOST_GAMES).map(|number| folder.saved_game(number)).collect(),
            own: None,
        }
    }

    /// The newest game that no window is playing, and what was wrong with any newer file.
    pub(crate) fn newest(&self) -> (Option<UnfinishedGame>, Vec<FileError>) {
        let mut errors = Vec::new();
        let mut saved = self.oldest_first().into_iter().rev().filter(|(saved, _)| saved.is_some());
        let game = saved.find_map(|(_, path)| match Locked::acquire_within(path, Duration::ZERO) {
            Err(error) if error.kind() == FileErrorKind::Busy => None,
            // A folder that cannot be written gives no lock, and can still be read.
            _lock => read(path).map_err(|error| errors.push(error)).ok()?,
        });
        (game, errors)
    }

    /// Takes over a game's file. If another window has been at it since, the game goes on in a new one.
    pub(crate) fn claim(&mut self, version: &GameVersion) {
        let path = &version.path;
        self.own = Locked::acquire_within(path, Duration::ZERO).ok().filter(|_| {
            let bytes = read_at_most(path, MOST_MEBIBYTES).ok().flatten();
            bytes.is_some_and(|bytes| GameVersion::of(path, &bytes) == *version)
        });
    }

    /// Writes this window's game.
    pub(crate) fn save(&mut self, game: &SavedGame) -> Result<(), FileError> {
        let path = &self.paths[0];
        let bytes = serde_json::to_vec(&Versioned { version: VERSION, game })
            .map_err(|error| FileError::saving(path, &error.into()))?;
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            let cause = format_args!("the game is past the limit of {MOST_MEBIBYTES} MiB");
            return Err(FileError::new(FileErrorKind::TooLarge, path, cause));
        }
        let own = self.own.take().map_or_else(|| self.vacancy(), Ok)?;
        self.own.insert(own).replace(&bytes)
    }

    /// Removes this window's game. Where it has none, the disk is not touched.
    pub(crate) fn forget(&mut self) -> Result<(), FileError> {
        self.own.take().map_or(Ok(()), |own| own.remove())
    }

    /// The first free name, or else the oldest game's.
    fn vacancy(&self) -> Result<Locked, FileError> {
        let cause = "cannot be saved, as too many other windows have games under way";
        let mut refusal = FileError::new(FileErrorKind::Busy, &self.paths[0], cause);
        for (saved, path) in self.oldest_first() {
            match Locked::acquire_within(path, Duration::ZERO) {
                Ok(locked) if saved == saved_at(path) => return Ok(locked),
                Err(error) if error.kind() != FileErrorKind::Busy => refusal = error,
                // Another window has it, or has just had it.
                Ok(_) | Err(_) => {}
            }
        }
        Err(refusal)
    }

    /// With the free names before them all.
    fn oldest_first(&self) -> Vec<(Option<SystemTime>, &PathBuf)> {
        let mut paths: Vec<_> = self.paths.iter().map(|path| (saved_at(path), path)).collect();
        paths.sort_by_key(|&(saved, _)| saved);
        paths
    }
}

fn saved_at(path: &Path) -> Option<SystemTime> {
    path.metadata().ok().map(|file| file.modified().unwrap_or(SystemTime::UNIX_EPOCH))
}

/// A file that is damaged or from a later release is an error once: it is renamed, so that no save replaces it.
fn read(path: &Path) -> Result<Option<UnfinishedGame>, FileError> {
    let cause = match read_at_most(path, MOST_MEBIBYTES) {
        Ok(None) => return Ok(None),
        Ok(Some(bytes)) => match restore(&bytes) {
            Ok(game) if game.is_won() => return Ok(None),
            Ok(game) => {
                return Ok(Some(UnfinishedGame { game, version: GameVersion::of(path, &bytes) }));
            }
            Err(cause) => cause,
        },
        Err(error) if error.kind() == FileErrorKind::TooLarge => {
            format!("it is past the limit of {MOST_MEBIBYTES} MiB")
        }
        Err(error) => return Err(error),
    };
    let fate = match set_aside(path) {
        Ok(aside) => format!("it is kept as {}", aside.display()),
        Err(_) => "it is left as it is".to_owned(),
    };
    let cause = format_args!("the game cannot be continued: {cause}; {fate}");
    Err(FileError::new(FileErrorKind::Damaged, path, cause))
}

fn restore(bytes: &[u8]) -> Result<Game, String> {
    let text = decode(bytes);
    let damaged = |error| format!("the file is damaged ({error})");
    let Version { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version > VERSION {
        return Err(format!("a later release saved it, in format {version}"));
    }
    serde_json::from_str::<SavedGame>(&text).map_err(damaged)?.restore()
}
