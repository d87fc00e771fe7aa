//! Making, naming and removing files and folders.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::replace::patiently;
use super::{FileError, sync_folder_of};

/// Refuses a folder, a device or a pipe, which opening could wait on for ever. A missing file will do.
pub(super) fn check_is_file(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is a folder, a pipe or a device, not a file"));
    }
    Ok(())
}

/// Makes a file that does not exist yet, for the owner of its folder.
pub(crate) fn create_new(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    copy_owner(folder_of(path), &file);
    Ok(file)
}

/// Gives `file` the owner of `model`, so that a run as root leaves nothing that the user cannot change.
#[cfg(unix)]
pub(super) fn copy_owner(model: &Path, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    if let Ok(model) = fs::metadata(model) {
        // Only root may give a file away. Others may still pass it to a group that they are in.
        let _ = fchown(file, Some(model.uid()), Some(model.gid())).or_else(|_| {
            if model.is_file() { fchown(file, None, Some(model.gid())) } else { Ok(()) }
        });
    }
}

/// Elsewhere a new file inherits its folder's rights.
#[cfg(not(unix))]
pub(super) fn copy_owner(_model: &Path, _file: &File) {}

/// Lets whoever may write in a file's folder write the file too, which NFS asks of anyone who would lock it.
#[cfg(unix)]
pub(super) fn open_like_folder(path: &Path, file: &File) {
    use std::os::unix::fs::PermissionsExt;
    if let Ok(folder) = fs::metadata(folder_of(path)) {
        let mode = (folder.permissions().mode() & 0o666) | 0o600;
        // Not every file system has permissions.
        let _ = file.set_permissions(fs::Permissions::from_mode(mode));
    }
}

#[cfg(not(unix))]
pub(super) fn open_like_folder(_path: &Path, _file: &File) {}

/// Renames a file that cannot be understood, and gives its new path.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused_name(path, "unreadable");
    fs::rename(path, &aside).map(|()| aside)
}

/// Removes a file for good, if it is there.
pub(crate) fn remove(path: &Path) -> Result<(), FileError> {
    patiently(path, || match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.inspect(|()| sync_folder_of(path)),
    })
}

/// Makes a folder and those above it, each for the owner of the one that holds it.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    // The system's own words for this are "File exists".
    if missing.is_empty() && !folder.is_dir() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    fs::create_dir_all(folder)?;
    for made in missing.into_iter().rev() {
        if let Ok(handle) = File::open(made) {
            copy_owner(folder_of(made), &handle);
        }
        sync_folder_of(made);
    }
    Ok(())
}

/// Unlike `canonicalize`, this follows a link to a file that is yet to be made.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn hidden_beside(path: &Path, ending: &str) -> PathBuf {
    let parts = [".".as_ref(), path.file_name().unwrap_or_default(), ".".as_ref(), ending.as_ref()];
    path.with_file_name(OsString::from_iter(parts))
}

pub(super) fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("{label}-{number}.{extension}")));
    names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}
