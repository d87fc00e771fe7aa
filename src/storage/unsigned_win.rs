//! A win that waits for a name or for the leaderboard to be free, kept where a power cut cannot reach it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::DataFolder;
use crate::file_io::{FileError, Locked, remove, set_aside, sync_folder_of, try_lock};
use crate::leaderboard::{self, Score};

const PREFIX: &str = "unsigned-";
const MOST_BYTES: u64 = 4096;

/// A leaderboard of one row, in a file that stays locked for as long as its game is running.
///
/// Dropping it leaves the file for [`UnsignedWin::recover`].
#[derive(Debug)]
pub(crate) struct UnsignedWin {
    path: PathBuf,
    file: File,
}

impl UnsignedWin {
    /// Puts the score on the disk, under the name that it is to be recovered with.
    pub(crate) fn keep(folder: &DataFolder, score: &Score) -> Result<Self, FileError> {
        let _turn = take_turn(folder)?;
        let path = folder.path().join(format!("{PREFIX}{:016x}.csv", fastrand::u64(..)));
        let file = File::create_new(&path).map_err(|error| FileError::saving(&path, &error))?;
        let win = Self { path, file };
        if let Err(error) = win.write(score) {
            let error = FileError::saving(&win.path, &error);
            // The first failure is the one to report.
            let _ = win.discard();
            return Err(error);
        }
        Ok(win)
    }

    fn write(&self, score: &Score) -> io::Result<()> {
        try_lock(&self.file)?;
        let mut bytes = Vec::new();
        leaderboard::write_csv([score], &mut bytes)?;
        (&self.file).write_all(&bytes)?;
        self.file.sync_all()?;
        sync_folder_of(&self.path);
        Ok(())
    }

    /// Removes the file, once the win is on the leaderboard.
    pub(crate) fn discard(self) -> Result<(), FileError> {
        remove(&self.path)
    }

    /// Records every win whose game is gone, and gives their number. With none, the disk is not touched.
    pub(crate) fn recover(folder: &DataFolder) -> Result<usize, FileError> {
        let entries = fs::read_dir(folder.path()).into_iter().flatten().flatten();
        let paths: Vec<_> = entries.map(|entry| entry.path()).filter(|path| is_win(path)).collect();
        if paths.is_empty() {
            return Ok(0);
        }
        let _turn = take_turn(folder)?;
        let mut recovered = 0;
        for win in paths.into_iter().filter_map(Self::adopt) {
            let mut bytes = Vec::new();
            let read = (&win.file).take(MOST_BYTES).read_to_end(&mut bytes);
            read.map_err(|error| FileError::reading(&win.path, &error))?;
            if let Some(score) = leaderboard::only_score(&bytes) {
                folder.scores().update(|board| board.record(score))?;
                recovered += 1;
                win.discard()?;
            } else {
                set_aside(&win.path).map_err(|error| FileError::saving(&win.path, &error))?;
            }
        }
        Ok(recovered)
    }

    /// Takes over a file, unless its game still holds it or has just signed it.
    fn adopt(path: PathBuf) -> Option<Self> {
        let file = File::options().read(true).write(true).open(&path);
        let file = file.or_else(|_| File::open(&path)).ok()?;
        (try_lock(&file).ok()? && path.is_file()).then_some(Self { path, file })
    }
}

/// Keeps `recover` away from a file that is made but not yet locked.
fn take_turn(folder: &DataFolder) -> Result<Locked, FileError> {
    Locked::acquire(&folder.path().join("unsigned"))
}

fn is_win(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    name.and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(".csv"))
        .is_some_and(|id| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
