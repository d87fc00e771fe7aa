//! JSON with a format version. What a later release wrote is reported, and left as it is.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{FileError, FileErrorKind, read_text, set_aside};

/// Something that is stored as a JSON object with a `version`.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    /// Raised whenever an older release would misread it.
    const VERSION: u32;
}

/// Why JSON is not taken.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JsonError {
    #[error("a later release wrote it, in format {0}, so it is left as it is")]
    Later(u32),
    #[error("it is damaged near column {}", .0.column())]
    Damaged(#[from] serde_json::Error),
}

#[derive(Serialize, Deserialize)]
struct Stamped<T> {
    version: u32,
    #[serde(flatten)]
    value: T,
}

/// One line, with its end.
pub(crate) fn to_line<T: Versioned>(value: &T) -> String {
    // Only a map whose keys are not text can fail, and no format has one.
    serde_json::to_string(&Stamped { version: T::VERSION, value }).unwrap_or_default() + "\n"
}

pub(crate) fn parse<T: Versioned>(text: &str) -> Result<T, JsonError> {
    #[derive(Deserialize)]
    struct Stamp {
        version: u32,
    }
    match serde_json::from_str(text)? {
        Stamp { version } if version > T::VERSION => Err(JsonError::Later(version)),
        Stamp { .. } => Ok(serde_json::from_str(text)?),
    }
}

/// What a file holds, if there is one.
pub(crate) fn read<T: Versioned>(path: &Path, mebibytes: u64) -> Result<Option<T>, FileError> {
    let value = read_text(path, mebibytes)?.map(|text| parse(&text)).transpose();
    value.map_err(|error| match error {
        JsonError::Later(_) => FileError::new(FileErrorKind::LaterRelease, path, error),
        JsonError::Damaged(_) => FileError::new(FileErrorKind::Damaged, path, error),
    })
}

/// Whether no release will ever read the file that gave this error.
pub(crate) fn is_beyond_use(error: &FileError) -> bool {
    use FileErrorKind::{Damaged, Encoding, TooLarge};
    matches!(error.kind(), Damaged | Encoding | TooLarge)
}

/// Moves such a file out of the way of the next save, and gives what to tell. If it stays, the error is given back.
pub(crate) fn give_up(error: FileError) -> Result<FileError, FileError> {
    match set_aside(error.path()) {
        Ok(aside) => Ok(error.and(format_args!("it is kept as {}", aside.display()))),
        Err(_) => Err(error),
    }
}
