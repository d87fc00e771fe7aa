//! Exported games and tables, each in a file of its own.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::DataFolder;
use crate::file_io::{FileError, create_new, make_folder, replace};
use crate::game::Game;
use crate::sheet::Class;
use crate::text::with_bom;

/// Writes a game as CSV to the first free name of `exports/game-N.csv`, and gives that path.
pub(crate) fn export(folder: &DataFolder, game: &Game) -> Result<PathBuf, FileError> {
    export_table(folder, "game", game.to_csv())
}

/// Writes a class's table where it was asked for, or else among the exports, and gives the path.
pub(crate) fn export_class(
    folder: &DataFolder,
    class: &Class,
    path: Option<PathBuf>,
) -> Result<PathBuf, FileError> {
    let Some(path) = path else { return export_table(folder, "class", class.to_csv()) };
    let table = class.to_csv().map_err(|error| FileError::saving(&path, &error))?;
    replace(&path, &with_bom(&table)).map(|()| path)
}

fn export_table(
    folder: &DataFolder,
    stem: &str,
    table: io::Result<Vec<u8>>,
) -> Result<PathBuf, FileError> {
    let exports = folder.path().join("exports");
    let write = || -> io::Result<PathBuf> {
        let table = with_bom(&table?);
        make_folder(&exports)?;
        let mut number = 1_u64;
        loop {
            let path = exports.join(format!("{stem}-{number:03}.csv"));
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
