//! Wins that are not on the leaderboard yet, each in a file of its own, where a power cut cannot reach it.
//!
//! While a win is at the name dialog, its game keeps the file locked. Any other such file is waiting: whichever copy
//! of the program holds [`WinFiles`] may record, rename or remove it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::DataFolder;
use crate::file_io::{
    FileError, Locked, create_new, open_to_lock, remove, set_aside, sync, sync_folder_of, try_lock,
    write_atomically,
};
use crate::leaderboard::{self, Score};
use crate::text::with_bom_if_needed;

const PREFIX: &str = "unsigned-";
const MOST_BYTES: u64 = 4096;

/// A win's file that others leave alone. Dropping it leaves the win waiting.
#[derive(Debug)]
pub(super) struct HeldWin {
    path: PathBuf,
    file: File,
}

impl HeldWin {
    /// Takes hold of a file, unless a game has it.
    fn take(path: PathBuf) -> Option<Self> {
        let file = open_to_lock(&path).ok()?;
        try_lock(&file).ok()?.then(|| Self { path, file })
    }

    /// Removes the file. One that stays is recorded later: at worst a spare row, and no loss.
    pub(super) fn discard(self) {
        let _ = remove(&self.path);
    }
}

impl Drop for HeldWin {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is being started shares the handle.
        let _ = self.file.unlock();
    }
}

/// A win that waits for the leaderboard.
#[derive(Debug)]
pub(super) struct WaitingWin {
    path: PathBuf,
    pub(super) score: Score,
}

/// The sole right to change a folder's wins, until this is dropped. Without the lock, they can still be read.
#[derive(Debug)]
pub(super) struct WinFiles {
    folder: PathBuf,
    lock: Result<Locked, FileError>,
}

impl WinFiles {
    /// Waits for the lock, and makes the folder if need be.
    pub(super) fn lock(folder: &DataFolder) -> Self {
        let folder = folder.path().to_owned();
        Self { lock: Locked::acquire(&folder.join("unsigned")), folder }
    }

    /// As [`Self::lock`], but where there are no wins, the disk is not touched.
    pub(super) fn lock_if_any(folder: &DataFolder) -> Option<Self> {
        paths_in(folder.path()).next().map(|_| Self::lock(folder))
    }

    fn check_locked(&self) -> Result<(), FileError> {
        self.lock.as_ref().map(drop).map_err(Clone::clone)
    }

    /// Puts a score on the disk, under the name that it is to be recorded with.
    pub(super) fn add(&self, score: &Score) -> Result<HeldWin, FileError> {
        self.check_locked()?;
        let path = self.folder.join(format!("{PREFIX}{:016x}.csv", fastrand::u64(..)));
        let file = create_new(&path).map_err(|error| FileError::saving(&path, &error))?;
        let win = HeldWin { path, file };
        let write = |mut file: &File| {
            try_lock(file)?;
            file.write_all(&to_csv(score)?)?;
            sync(file)
        };
        if let Err(error) = write(&win.file) {
            let error = FileError::saving(&win.path, &error);
            win.discard();
            return Err(error);
        }
        sync_folder_of(&win.path);
        Ok(win)
    }

    /// Makes a held win a waiting one with this score, in one step, so that no kill leaves both.
    ///
    /// On failure it is given back as it was, if it can be held again.
    pub(super) fn sign(&self, win: HeldWin, score: &Score) -> Result<(), Option<HeldWin>> {
        if self.lock.is_err() {
            return Err(Some(win));
        }
        let path = win.path.clone();
        // Windows does not replace a file that is open.
        drop(win);
        write(&path, score).map_err(|_| HeldWin::take(path))
    }

    /// The waiting wins, oldest first. A file that holds no win is set aside.
    pub(super) fn waiting(&self) -> Vec<WaitingWin> {
        let mut paths: Vec<_> = paths_in(&self.folder).collect();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        paths.into_iter().filter_map(|path| self.read(path)).collect()
    }

    fn read(&self, path: PathBuf) -> Option<WaitingWin> {
        let mut bytes = Vec::new();
        (&HeldWin::take(path.clone())?.file).take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        let score = leaderboard::only_score(&bytes);
        if score.is_none() && self.lock.is_ok() {
            // If it cannot be moved, it is passed over next time too.
            let _ = set_aside(&path);
        }
        Some(WaitingWin { path, score: score? })
    }

    /// Gives a waiting win another score, or with none, removes it.
    pub(super) fn replace(&self, win: &WaitingWin, score: Option<&Score>) -> Result<(), FileError> {
        self.check_locked()?;
        score.map_or_else(|| remove(&win.path), |score| write(&win.path, score))
    }
}

fn to_csv(score: &Score) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    leaderboard::write_csv([score], &mut bytes)?;
    Ok(with_bom_if_needed(bytes))
}

fn write(path: &Path, score: &Score) -> Result<(), FileError> {
    // Named after the lock and not the win, a dead temporary file is cleared away by the next win's.
    let model = path.with_file_name("unsigned");
    let written = to_csv(score).and_then(|bytes| write_atomically(path, &model, &bytes));
    written.map_err(|error| FileError::saving(path, &error))
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| is_win(path))
}

fn is_win(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    name.and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(".csv"))
        .is_some_and(|id| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
