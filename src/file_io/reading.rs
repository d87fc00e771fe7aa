//! Reading a file that may be missing, or far too large.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::paths::check_is_file;
use super::{FileError, FileErrorKind};

/// The text of one of the game's files, of at most `mebibytes`. A missing file has none.
pub(crate) fn read_text(path: &Path, mebibytes: u64) -> Result<Option<String>, FileError> {
    read_bytes(path, mebibytes)?.map(|bytes| decode(path, &bytes)).transpose()
}

/// As [`read_text`], before decoding.
pub(crate) fn read_bytes(path: &Path, mebibytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    check_is_file(path).map_err(|error| FileError::reading(path, &error))?;
    open(path, mebibytes)?.map(|file| read_all(file, path, mebibytes)).transpose()
}

/// The text at a path that the user gave, which has to exist and may be a pipe.
pub(crate) fn read_given(path: &Path, mebibytes: u64) -> Result<String, FileError> {
    let missing = || FileError::new(FileErrorKind::Other, path, "there is no such file");
    decode(path, &read_all(open(path, mebibytes)?.ok_or_else(missing)?, path, mebibytes)?)
}

/// The text of the file at `path`, with `\n` for every line end.
pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    crate::text::decode(bytes).map_err(|error| FileError::new(FileErrorKind::Encoding, path, error))
}

pub(super) fn open(path: &Path, mebibytes: u64) -> Result<Option<File>, FileError> {
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(FileError::reading(path, &error)),
        Ok(file) if file.metadata().is_ok_and(|found| found.len() > mebibytes << 20) => {
            Err(FileError::too_large(path, mebibytes))
        }
        Ok(file) => Ok(Some(file)),
    }
}

/// A pipe has no size, and a file can grow.
fn read_all(file: File, path: &Path, mebibytes: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(file.metadata().map_or(0, |found| found.len() as usize));
    match file.take((mebibytes << 20) + 1).read_to_end(&mut bytes) {
        Ok(size) if size as u64 > mebibytes << 20 => Err(FileError::too_large(path, mebibytes)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(FileError::reading(path, &error)),
    }
}
