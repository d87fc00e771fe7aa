//! The file of an unfinished game.

use serde::{Deserialize, Serialize};

use super::DataFolder;
use crate::file_io::{FileError, FileErrorKind, Locked, read_at_most, set_aside};
use crate::game::{Game, SavedGame};
use crate::text::decode;

/// Raised whenever an older release would misread the file.
const VERSION: u32 = 1;
/// Room for some 300,000 moves.
const MOST_MEBIBYTES: u64 = 16;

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

impl SavedGame {
    /// Replaces the folder's saved game.
    pub(crate) fn write(&self, folder: &DataFolder) -> Result<(), FileError> {
        let path = folder.saved_game();
        let bytes = serde_json::to_vec(&Versioned { version: VERSION, game: self })
            .map_err(|error| FileError::saving(&path, &error.into()))?;
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            let cause = format_args!("the game is past the limit of {MOST_MEBIBYTES} MiB");
            return Err(FileError::new(FileErrorKind::TooLarge, &path, cause));
        }
        Locked::acquire(&path)?.replace(&bytes)
    }

    /// The game to continue, if there is one, with its clock stopped.
    ///
    /// A file that is damaged or from a later release is an error once: it is renamed, so that no save replaces it.
    pub(crate) fn read(folder: &DataFolder) -> Result<Option<Game>, FileError> {
        let path = folder.saved_game();
        let cause = match read_at_most(&path, MOST_MEBIBYTES) {
            Ok(None) => return Ok(None),
            Ok(Some(bytes)) => match restore(&bytes) {
                Ok(game) => return Ok(Some(game).filter(|game| !game.is_won())),
                Err(cause) => cause,
            },
            Err(error) if error.kind() == FileErrorKind::TooLarge => {
                format!("it is past the limit of {MOST_MEBIBYTES} MiB")
            }
            Err(error) => return Err(error),
        };
        let fate = match set_aside(&path) {
            Ok(aside) => format!("it is kept as {}", aside.display()),
            Err(_) => "it is left as it is".to_owned(),
        };
        let cause = format_args!("the game cannot be continued: {cause}; {fate}");
        Err(FileError::new(FileErrorKind::Damaged, &path, cause))
    }

    /// Forgets the saved game. Where there is none, the disk is not touched.
    pub(crate) fn delete(folder: &DataFolder) -> Result<(), FileError> {
        let path = folder.saved_game();
        if path.exists() { Locked::acquire(&path)?.remove() } else { Ok(()) }
    }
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
