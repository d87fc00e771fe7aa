//! Asking the file system for a flush or a lock, which a network folder may not have.

use std::fs::{File, TryLockError};
use std::io;

/// Waits until what was written is on the disk, as far as the file system can be asked to.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    sync_by(|| file.sync_all(), || plain_sync(file))
}

/// On macOS the thorough way is `F_FULLFSYNC`, which SMB refuses. The plain one still reports a write that failed.
fn sync_by(
    thorough: impl FnOnce() -> io::Result<()>,
    plain: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    thorough()
        .or_else(|error| if is_unsupported(&error) { plain() } else { Err(error) })
        .or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::io::retry_on_intr(|| rustix::fs::fsync(file))?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// Whether the lock was free. Where the file system has no locks, going on without beats never saving.
pub(crate) fn try_lock(file: &File) -> io::Result<bool> {
    lock_by(|| file.try_lock(), || file.try_lock_shared())
}

/// NFS gives a read-only handle only a shared lock, which still keeps out whoever can write the file.
fn lock_by(
    exclusive: impl FnOnce() -> Result<(), TryLockError>,
    shared: impl FnOnce() -> Result<(), TryLockError>,
) -> io::Result<bool> {
    let locked = match exclusive() {
        Err(TryLockError::Error(error)) if has_code(&error, codes::NOT_FOR_WRITING) => shared(),
        other => other,
    };
    match locked {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) if is_unsupported(&error) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported || has_code(error, codes::UNSUPPORTED)
}

fn has_code(error: &io::Error, codes: &[i32]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(unix)]
mod codes {
    use rustix::io::Errno;

    pub(super) const NOT_FOR_WRITING: &[i32] = &[Errno::BADF.raw_os_error()];
    /// The ways in which file systems say that they have no such call. The first two differ on macOS.
    pub(super) const UNSUPPORTED: &[i32] = &[
        Errno::NOTSUP.raw_os_error(),
        Errno::OPNOTSUPP.raw_os_error(),
        Errno::NOLCK.raw_os_error(),
        Errno::NOTTY.raw_os_error(),
        Errno::INVAL.raw_os_error(),
    ];
}

#[cfg(not(unix))]
mod codes {
    pub(super) const NOT_FOR_WRITING: &[i32] = &[];
    /// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    pub(super) const UNSUPPORTED: &[i32] = &[1, 50];
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_flush_that_is_not_offered_gives_way_but_one_that_fails_is_reported() {
        for (thorough, plain, expected) in [
            (Ok(()), Err(Errno::IO), Ok(())),
            (Err(Errno::NOTSUP), Ok(()), Ok(())),
            (Err(Errno::NOTTY), Err(Errno::INVAL), Ok(())),
            (Err(Errno::NOTSUP), Err(Errno::DQUOT), Err(Some(Errno::DQUOT))),
            (Err(Errno::IO), Ok(()), Err(Some(Errno::IO))),
        ] {
            let synced = sync_by(|| Ok(thorough?), || Ok(plain?));
            assert_eq!(synced.map_err(|error| Errno::from_io_error(&error)), expected);
        }
    }

    #[test]
    fn a_lock_that_is_not_offered_gives_way_but_one_that_is_held_does_not() {
        let refused = |errno: Errno| Err(TryLockError::Error(errno.into()));
        let held = || Err(TryLockError::WouldBlock);
        for (exclusive, shared, expected) in [
            (held(), Ok(()), Some(false)),
            (refused(Errno::NOLCK), held(), Some(true)),
            (refused(Errno::NOTSUP), held(), Some(true)),
            (refused(Errno::BADF), Ok(()), Some(true)),
            (refused(Errno::BADF), held(), Some(false)),
            (refused(Errno::IO), Ok(()), None),
        ] {
            assert_eq!(lock_by(|| exclusive, || shared).ok(), expected);
        }
    }
}
