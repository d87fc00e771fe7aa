//! Edits in files of their own. In a folder with no locks, two windows that rewrote the players at once would undo
//! each other's, so there the edits stay beside the file.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::file_io::json::{self, JsonError, Versioned};
use crate::file_io::{FileError, FileErrorKind};
use crate::leaderboard::{PlayerName, today};
use crate::player::Edit;
use crate::storage::DataFolder;
use crate::storage::waiting::{Waitable, Waiting, WaitingFiles};

/// The names of the fields are those of the file.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DatedEdit {
    /// Since 1970. It gives the order, for which the times of files are too coarse.
    nanoseconds: u64,
    pub(super) day: String,
    #[serde(with = "crate::text::as_string")]
    pub(super) name: PlayerName,
    pub(super) edit: Edit,
}

impl DatedEdit {
    pub(super) fn now(name: PlayerName, edit: Edit) -> Self {
        let nanoseconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        Self { nanoseconds, day: today(), name, edit }
    }
}

impl Versioned for DatedEdit {
    const VERSION: u32 = 1;
}

/// It is kept as text, so that what a later release wrote is left as it is.
struct EditLine(String);

impl Waitable for EditLine {
    const STEM: &str = "player-edit";
    const EXTENSION: &str = "json";

    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        Ok(self.0.clone().into())
    }

    fn from_text(text: &str) -> Option<Self> {
        let is_damaged = matches!(json::parse::<DatedEdit>(text), Err(JsonError::Damaged(_)));
        (!is_damaged).then(|| Self(text.to_owned()))
    }
}

/// It goes after the `last`, whatever this machine's clock says.
pub(super) fn add(
    folder: &DataFolder,
    edit: &mut DatedEdit,
    last: Option<&DatedEdit>,
) -> Result<(), FileError> {
    let earliest = last.map_or(0, |last| last.nanoseconds.saturating_add(1));
    edit.nanoseconds = edit.nanoseconds.max(earliest);
    WaitingFiles::lock(folder).add(&EditLine(json::to_line(edit))).map(drop)
}

/// The edits, oldest first, each with the file that it is in.
pub(super) fn read(folder: &DataFolder) -> Result<Vec<(DatedEdit, PathBuf)>, FileError> {
    let files = WaitingFiles::lock_if_any(folder).map(|files| files.waiting()).unwrap_or_default();
    let parse = |file: Waiting<EditLine>| match json::parse::<DatedEdit>(&file.value.0) {
        Ok(edit) => Ok((edit, file.path)),
        Err(error) => Err(FileError::new(FileErrorKind::LaterRelease, &file.path, error)),
    };
    let mut edits: Vec<_> = files.into_iter().map(parse).collect::<Result<_, _>>()?;
    edits.sort_by_key(|(edit, _)| edit.nanoseconds);
    Ok(edits)
}

/// What an edit's file is known by on every machine that shares the folder.
pub(super) fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
