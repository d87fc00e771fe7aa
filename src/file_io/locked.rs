//! Changing a file so that neither another copy of the game nor a power cut can spoil it.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

use super::{FileError, FileErrorKind};

/// How long to wait for a lock whose holder shows no sign of life.
const PATIENCE: Duration = Duration::from_secs(10);

/// The sole right to change one file, until this is dropped or the process ends.
///
/// The lock is on a hidden file beside it, since a save replaces the file itself.
#[derive(Debug)]
pub(crate) struct Locked {
    path: PathBuf,
    _lock: File,
}

impl Locked {
    /// Waits for the lock, and makes the folder if need be. A symbolic link is followed, and so kept.
    pub(crate) fn acquire(path: &Path) -> Result<Self, FileError> {
        Self::acquire_within(path, PATIENCE)
    }

    pub(crate) fn acquire_within(path: &Path, patience: Duration) -> Result<Self, FileError> {
        let failed = |error| FileError::saving(path, &error);
        let target = follow_links(path);
        if fs::metadata(&target).is_ok_and(|found| !found.is_file()) {
            let cause = "cannot be saved, as it is a folder or a device, not a file";
            return Err(FileError::new(FileErrorKind::Other, path, cause));
        }
        make_folder(folder_of(&target)).map_err(failed)?;
        let lock_path = hidden_beside(&target, "lock");
        // A lock file that another user made can still be locked through a read-only handle.
        let lock = (File::options().write(true).create(true).truncate(false).open(&lock_path))
            .or_else(|error| File::open(&lock_path).map_err(|_| error))
            .map_err(failed)?;

        let last_saved = || fs::metadata(&target).and_then(|file| file.modified()).ok();
        let (mut seen, mut since) = (last_saved(), Instant::now());
        while !try_lock(&lock).map_err(failed)? {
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
        Ok(Self { path: target, _lock: lock })
    }

    /// Replaces the file whole or not at all, keeping its owner and permissions. Done means on the disk.
    pub(crate) fn replace(&self, bytes: &[u8]) -> Result<(), FileError> {
        self.sweep();
        // Virus scanners and indexers on Windows hold a new file open for a moment.
        let mut retries = if cfg!(windows) { 8 } else { 0 };
        loop {
            let Err(error) = self.check_writable().and_then(|()| write_whole(&self.path, bytes))
            else {
                return Ok(());
            };
            let error = FileError::saving(&self.path, &error);
            let may_pass = matches!(error.kind(), FileErrorKind::Busy | FileErrorKind::ReadOnly);
            if retries == 0 || !may_pass {
                return Err(error);
            }
            retries -= 1;
            sleep(Duration::from_millis(100));
        }
    }

    /// A rename would take no notice of a read-only mark, and on Windows calls a file that is held open "denied".
    fn check_writable(&self) -> io::Result<()> {
        match fs::metadata(&self.path) {
            Ok(file) if file.permissions().readonly() => {
                Err(io::ErrorKind::PermissionDenied.into())
            }
            Ok(_) if cfg!(windows) => File::options().write(true).open(&self.path).map(drop),
            _ => Ok(()),
        }
    }

    /// Removes the half-written copies of writers that were killed: `.NAME.` and six random letters or digits.
    fn sweep(&self) {
        let prefix = hidden_beside(&self.path, "");
        let Some(prefix) = prefix.file_name().and_then(|name| name.to_str()) else { return };
        // Without a capital it may be someone's `.NAME.backup`.
        let is_random = |tail: &str| {
            tail.len() == 6
                && tail.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && tail.bytes().any(|byte| byte.is_ascii_uppercase())
        };
        for entry in fs::read_dir(folder_of(&self.path)).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if name.to_str().and_then(|name| name.strip_prefix(prefix)).is_some_and(is_random) {
                // What cannot be removed only takes up room.
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Writes `bytes` to a new file beside this one, such as `leaderboard.backup-1.csv`.
    pub(crate) fn keep_copy(&self, label: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let copy = unused_name(&self.path, label);
        write_whole(&copy, bytes).map_err(|error| FileError::saving(&copy, &error))?;
        if let Ok(original) = fs::metadata(&self.path) {
            // Not every file system has permissions.
            let _ = fs::set_permissions(&copy, original.permissions());
        }
        Ok(copy)
    }

    /// Removes the file, if it is there.
    pub(crate) fn remove(&self) -> Result<(), FileError> {
        remove(&self.path)
    }
}

/// Whether the lock was free. Where the file system has no locks, going on without beats never saving.
pub(crate) fn try_lock(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Renames a file that cannot be understood, and gives its new path.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused_name(path, "unreadable");
    fs::rename(path, &aside).map(|()| aside)
}

/// Removes a file for good, if it is there.
pub(crate) fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(FileError::saving(path, &error))
        }
        _ => {
            sync_folder_of(path);
            Ok(())
        }
    }
}

/// Puts a new or removed name on the disk, on the systems that can be asked to.
pub(crate) fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    // The system's own words for this are "File exists".
    if folder.is_file() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(sync_folder_of);
    Ok(())
}

/// Unlike `canonicalize`, this follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn hidden_beside(path: &Path, ending: &str) -> PathBuf {
    let parts = [".".as_ref(), path.file_name().unwrap_or_default(), ".".as_ref(), ending.as_ref()];
    path.with_file_name(OsString::from_iter(parts))
}

fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("{label}-{number}.{extension}")));
    names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}
