//! Exported games, each in a file of its own.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::DataFolder;
use crate::file_io::{FileError, create_new, make_folder};
use crate::game::Game;
use crate::text::with_bom;

/// Writes a game as CSV to the first free name of `exports/game-N.csv`, and gives that path.
pub(crate) fn export(folder: &DataFolder, game: &Game) -> Result<PathBuf, FileError> {
    let exports = folder.path().join("exports");
    let write = || -> io::Result<PathBuf> {
        let table = with_bom(&game.to_csv()?);
        make_folder(&exports)?;
        let mut number = 1_u64;
        loop {
            let path = exports.join(format!("game-{number:03}.csv"));
            match create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                file => {
                    let written = file?.write_all(&table);
                    // Half a table would pass for a shorter game.
                    return written.inspect_err(|_| drop(fs::remove_file(&path))).map(|()| path);
                }
            }
        }
    };
    write().map_err(|error| FileError::saving(&exports, &error))
}
