//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::paths::{copy_owner, create_new, folder_of, hidden_beside, sync_folder_of};

/// In the name of every temporary file, so that no file of anyone else's is taken for one.
const MARK: &str = "hanoi-tmp-";

/// Writes `path` by way of a temporary file. Done means on the disk.
///
/// The caller has the sole right to change `model`: `path` itself, or the file of which it is a copy. That gives the
/// owner and permissions, and names the temporary file, so the next write clears away what a killed one left.
pub(crate) fn write_atomically(path: &Path, model: &Path, bytes: &[u8]) -> io::Result<()> {
    remove_temporaries(model);
    let temporary = hidden_beside(model, &format!("{MARK}{:08x}", fastrand::u32(..)));
    let written = fill(create_new(&temporary)?, model, bytes);
    written
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    sync_folder_of(path);
    Ok(())
}

fn fill(mut file: File, model: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(original) = fs::metadata(model) {
        copy_owner(model, &file);
        // Not every file system has permissions.
        let _ = file.set_permissions(original.permissions());
    }
    file.write_all(bytes)?;
    super::sync(&file)
}

fn remove_temporaries(model: &Path) {
    let prefix = hidden_beside(model, MARK);
    let prefix = prefix.file_name().unwrap_or_default().as_encoded_bytes();
    for entry in fs::read_dir(folder_of(model)).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix) {
            // What cannot be removed only takes up room.
            let _ = fs::remove_file(entry.path());
        }
    }
}
