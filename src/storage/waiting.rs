//! Wins and games that are not in the leaderboard or the log yet, each in a file of its own.
//!
//! While a win is at the name dialog, its game keeps the file locked. Any other such file is waiting: whichever copy
//! of the program holds [`WaitingFiles`] may record, rename or remove it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::DataFolder;
use crate::file_io::{
    FileError, Locked, create_new, open_to_lock, remove, replace, set_aside, sync, sync_folder_of,
};
use crate::text::decode;

const MOST_BYTES: u64 = 4 << 20;

/// What can wait in a file such as `unsigned-0123456789abcdef.csv`.
pub(super) trait Waitable: Sized {
    const STEM: &str;
    const EXTENSION: &str;

    fn to_bytes(&self) -> io::Result<Vec<u8>>;
    fn from_text(text: &str) -> Option<Self>;
}

/// A file that others leave alone. Dropping it leaves it waiting.
#[derive(Debug)]
pub(super) struct HeldFile {
    path: PathBuf,
    file: File,
}

impl HeldFile {
    /// Takes hold of a file, unless a game has it.
    fn take(path: PathBuf) -> Option<Self> {
        let file = open_to_lock(&path).ok()?;
        (!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then(|| Self { path, file })
    }

    /// Removes the file. One that stays is recorded later: at worst a spare row, and no loss.
    pub(super) fn discard(self) {
        let _ = remove(&self.path);
    }
}

impl Drop for HeldFile {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is being started shares the handle.
        let _ = self.file.unlock();
    }
}

/// What one file holds.
#[derive(Debug)]
pub(super) struct Waiting<T> {
    pub(super) path: PathBuf,
    pub(super) value: T,
}

/// The sole right to change a folder's files of one kind, until this is dropped. Without it, they can still be read.
#[derive(Debug)]
pub(super) struct WaitingFiles<T> {
    folder: PathBuf,
    lock: Result<Locked, FileError>,
    kind: PhantomData<T>,
}

impl<T: Waitable> WaitingFiles<T> {
    /// Waits for the lock, and makes the folder if need be.
    pub(super) fn lock(folder: &DataFolder) -> Self {
        let folder = folder.path().to_owned();
        Self { lock: Locked::acquire(&folder.join(T::STEM)), folder, kind: PhantomData }
    }

    /// As [`Self::lock`], but where nothing waits, the disk is not touched.
    pub(super) fn lock_if_any(folder: &DataFolder) -> Option<Self> {
        Self::paths_in(folder.path()).next().map(|_| Self::lock(folder))
    }

    fn check_locked(&self) -> Result<(), FileError> {
        self.lock.as_ref().map(drop).map_err(Clone::clone)
    }

    /// Puts a value on the disk, and holds its file.
    pub(super) fn add(&self, value: &T) -> Result<HeldFile, FileError> {
        self.check_locked()?;
        let name = format!("{}-{:016x}.{}", T::STEM, fastrand::u64(..), T::EXTENSION);
        let path = self.folder.join(name);
        let file = create_new(&path).map_err(|error| FileError::saving(&path, &error))?;
        // In a folder with no locks, nobody records it either.
        let _ = file.try_lock();
        let held = HeldFile { path, file };
        let write = |mut file: &File| file.write_all(&value.to_bytes()?).and_then(|()| sync(file));
        if let Err(error) = write(&held.file) {
            let error = FileError::saving(&held.path, &error);
            held.discard();
            return Err(error);
        }
        sync_folder_of(&held.path);
        Ok(held)
    }

    /// Leaves a value waiting. It takes the place of a held file in one step, so that no kill leaves both.
    ///
    /// On failure that file is given back as it was, if it can be held again.
    pub(super) fn release(
        &self,
        held: Option<HeldFile>,
        value: &T,
    ) -> Result<(), Option<HeldFile>> {
        let Some(path) = held.as_ref().map(|held| held.path.clone()) else {
            return self.add(value).map(drop).map_err(|_| None);
        };
        if self.lock.is_err() {
            return Err(held);
        }
        // Windows does not replace a file that is open.
        drop(held);
        write(&path, value).map_err(|_| HeldFile::take(path))
    }

    /// What waits, oldest first. A file that holds nothing of the kind is set aside.
    pub(super) fn waiting(&self) -> Vec<Waiting<T>> {
        let mut paths: Vec<_> = Self::paths_in(&self.folder).collect();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        paths.into_iter().filter_map(|path| self.read(path)).collect()
    }

    fn read(&self, path: PathBuf) -> Option<Waiting<T>> {
        let mut bytes = Vec::new();
        (&HeldFile::take(path.clone())?.file).take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        let value = decode(&bytes).ok().and_then(|text| T::from_text(&text));
        // Without a lock, it may be one that another game is just writing.
        if value.is_none() && self.lock.as_ref().is_ok_and(|lock| lock.check_exclusive().is_ok()) {
            // If it cannot be moved, it is passed over next time too.
            let _ = set_aside(&path);
        }
        Some(Waiting { path, value: value? })
    }

    /// Gives a file another value, or with none, removes it.
    pub(super) fn replace(&self, file: &Waiting<T>, value: Option<&T>) -> Result<(), FileError> {
        self.check_locked()?;
        value.map_or_else(|| remove(&file.path), |value| write(&file.path, value))
    }

    fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
        let is_ours = |name: &str| {
            let id = name.strip_prefix(T::STEM).and_then(|it| it.strip_suffix(T::EXTENSION));
            id.and_then(|id| id.strip_prefix('-')?.strip_suffix('.'))
                .is_some_and(|id| id.len() == 16 && id.bytes().all(|it| it.is_ascii_hexdigit()))
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter(move |it| it.file_name().to_str().is_some_and(is_ours)).map(|it| it.path())
    }
}

fn write(path: &Path, value: &impl Waitable) -> Result<(), FileError> {
    replace(path, &value.to_bytes().map_err(|error| FileError::saving(path, &error))?)
}
