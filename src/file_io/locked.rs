//! Changing a file so that neither another copy of the game nor a power cut can spoil it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::paths::{
    check_is_file, folder_of, follow_links, hidden_beside, open_like_folder, unused_name,
};
use super::replace::replace_like;
use super::{FileError, FileErrorKind, create_new, make_folder, replace};

/// How long to wait for a lock whose holder shows no sign of life.
const PATIENCE: Duration = Duration::from_secs(10);

/// The sole right to change one file, until this is dropped or the process ends.
///
/// The lock is on a hidden file beside it, since a save replaces the file itself.
#[derive(Debug)]
pub(crate) struct Locked {
    path: PathBuf,
    lock: File,
    /// False in a folder that has no locks, as some network shares do not.
    is_exclusive: bool,
}

impl Locked {
    /// Waits for the lock, and makes the folder if need be. A symbolic link is followed, and so kept.
    pub(crate) fn acquire(path: &Path) -> Result<Self, FileError> {
        Self::acquire_within(path, PATIENCE)
    }

    pub(crate) fn acquire_within(path: &Path, patience: Duration) -> Result<Self, FileError> {
        let failed = |error| FileError::saving(path, &error);
        let target = follow_links(path);
        check_is_file(&target).map_err(failed)?;
        make_folder(folder_of(&target)).map_err(failed)?;
        let lock_path = hidden_beside(&target, "lock");
        check_is_file(&lock_path).map_err(|error| FileError::saving(&lock_path, &error))?;
        let lock = create_new(&lock_path)
            .inspect(|lock| open_like_folder(&lock_path, lock))
            .or_else(|error| {
                open_to_lock(&lock_path).map_err(|later| match error.kind() {
                    io::ErrorKind::AlreadyExists => later,
                    _ => error,
                })
            })
            .map_err(failed)?;

        let last_saved = || fs::metadata(&target).and_then(|file| file.modified()).ok();
        let (mut seen, mut since) = (last_saved(), Instant::now());
        loop {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => {}
                locked => return Ok(Self { path: target, lock, is_exclusive: locked.is_ok() }),
            }
            // Look at the file rarely: on Windows even a look can make the holder's rename fail.
            if since.elapsed() >= patience {
                if seen == last_saved() {
                    let cause = "cannot be saved, as another copy of the game keeps it locked";
                    return Err(FileError::new(FileErrorKind::Busy, path, cause));
                }
                // A queue that moves is worth waiting in.
                (seen, since) = (last_saved(), Instant::now());
            }
            sleep(Duration::from_millis(fastrand::u64(1..20)));
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// To be asked before a change that could undo someone else's.
    pub(crate) fn check_exclusive(&self) -> Result<(), FileError> {
        let cause = "cannot be changed safely, as its folder has no locks";
        let refusal = || FileError::new(FileErrorKind::NoLocks, &self.path, cause);
        self.is_exclusive.then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn replace(&self, bytes: &[u8]) -> Result<(), FileError> {
        replace(&self.path, bytes)
    }

    /// Writes `bytes` to a new file beside this one, such as `leaderboard.backup-1.csv`.
    pub(crate) fn keep_copy(&self, label: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let copy = unused_name(&self.path, label);
        replace_like(&copy, &self.path, bytes).map(|()| copy)
    }
}

impl Drop for Locked {
    /// Closing is not enough while a child process that is being started shares the handle.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

/// Opens a file in order to lock it. One that another user made can still be locked through a read-only handle.
pub(crate) fn open_to_lock(path: &Path) -> io::Result<File> {
    check_is_file(path)?;
    File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn whoever_may_write_in_the_folder_may_write_the_lock() {
        for (folder_mode, lock_mode) in [(0o700, 0o600), (0o755, 0o644), (0o775, 0o664)] {
            let folder = tempfile::tempdir().unwrap();
            fs::set_permissions(&folder, fs::Permissions::from_mode(folder_mode)).unwrap();
            let locked = Locked::acquire(&folder.path().join("scores")).unwrap();
            assert_eq!(locked.lock.metadata().unwrap().permissions().mode() & 0o777, lock_mode);
        }
    }
}
