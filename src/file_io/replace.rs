//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::{path::Path, thread::sleep, time::Duration};

use super::paths::{copy_owner, create_new, folder_of, hidden_beside};
use super::{FileError, FileErrorKind};

/// In the name of every temporary file, so that no file of anyone else's is taken for one.
const MARK: &str = "hanoi-tmp-";

/// Writes `path`, keeping its owner and permissions. Done means on the disk.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace_like(path, path, bytes)
}

/// As [`replace`], with the owner and permissions of `model`.
pub(super) fn replace_like(path: &Path, model: &Path, bytes: &[u8]) -> Result<(), FileError> {
    remove_temporaries(model);
    patiently(path, || {
        check_writable(path)?;
        let temporary = hidden_beside(model, &format!("{MARK}{:08x}", fastrand::u32(..)));
        fill(create_new(&temporary)?, model, bytes)
            .and_then(|()| fs::rename(&temporary, path))
            .inspect_err(|_| drop(fs::remove_file(&temporary)))
    })?;
    sync_folder_of(path);
    Ok(())
}

/// Tries a change again on Windows, where virus scanners and indexers hold a new file open for a moment.
pub(super) fn patiently(path: &Path, change: impl Fn() -> io::Result<()>) -> Result<(), FileError> {
    let attempt = || change().map_err(|error| FileError::saving(path, &error));
    let retries = if cfg!(windows) { 8 } else { 0 };
    for _ in 0..retries {
        match attempt() {
            Err(error) if matches!(error.kind(), FileErrorKind::Busy | FileErrorKind::ReadOnly) => {
                sleep(Duration::from_millis(100));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

/// A rename would take no notice of a read-only mark, and on Windows calls a file that is held open "denied".
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(file) if file.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(_) if cfg!(windows) => File::options().write(true).open(path).map(drop),
        _ => Ok(()),
    }
}

fn fill(mut file: File, model: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(original) = fs::metadata(model) {
        copy_owner(model, &file);
        // Not every file system has permissions.
        let _ = file.set_permissions(original.permissions());
    }
    file.write_all(bytes)?;
    sync(&file)
}

/// Clears away what a killed save left. What cannot be removed only takes up room.
fn remove_temporaries(model: &Path) {
    let prefix = hidden_beside(model, MARK);
    let prefix = prefix.file_name().unwrap_or_default().as_encoded_bytes();
    for entry in fs::read_dir(folder_of(model)).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Waits until what was written is on the disk, where the file system can be asked to.
///
/// On macOS `sync_all`, and so every crate for atomic writes, asks for `F_FULLFSYNC`, which a network share refuses.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    let synced = rustix::fs::fsync(file).map_err(io::Error::from);
    #[cfg(not(unix))]
    let synced = file.sync_all();
    synced.or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })
}

/// Puts a new or removed name on the disk, on the systems that can be asked to.
pub(crate) fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| sync(&folder));
}
