//! The leaderboard on disk.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::format::{self, Parsed, ReadError};
use super::{FileError, FileErrorKind, Leaderboard, LineError, PlayerName, rejected};
use crate::file_io::{Locked, decode, read_bytes, read_given, read_text};
use crate::puzzle::DiskCount;
use crate::text::{cells::is_blank, with_bom};

const MOST_ROWS: usize = 1_000_000;
const MOST_MEBIBYTES: u64 = 128;

/// A leaderboard's CSV file, of at most 1,000,000 rows and 128 MiB.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScoreFile {
    path: PathBuf,
}

/// A file as it was read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Loaded {
    /// The rows that could be read.
    pub(crate) board: Leaderboard,
    /// The rows that could not, and those beaten by another row of the same name and list.
    pub(crate) skipped: Vec<LineError>,
}

/// A file after a change.
#[derive(Clone, Debug)]
pub(crate) struct Updated<T> {
    /// The leaderboard as it is now, with whatever others have saved.
    pub(crate) board: Leaderboard,
    /// What the change gave back.
    pub(crate) outcome: T,
    /// The rows that could not be read. If anything changed, they are now in the `.rejected` file.
    pub(crate) skipped: Vec<LineError>,
    /// A copy of the old file: the backup that was asked for, or a file that could not be read at all.
    pub(crate) copy: Option<PathBuf>,
}

impl ScoreFile {
    /// The file at `path`, which need not exist.
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// Where it is.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the file, and changes nothing on disk. A missing file is an empty leaderboard.
    pub(crate) fn load(&self) -> Result<Loaded, FileError> {
        self.parse(&read_text(&self.path, MOST_MEBIBYTES)?.unwrap_or_default(), None)
            .map(Loaded::from)
    }

    /// Reads a file or a pipe that has to exist. `disks` stands in for a disk count that it lacks.
    pub(crate) fn load_for_import(&self, disks: Option<DiskCount>) -> Result<Loaded, FileError> {
        self.parse(&read_given(&self.path, MOST_MEBIBYTES)?, disks).map(Loaded::from)
    }

    /// Locks the file, reads it again, makes a change and replaces it atomically. No change, no write.
    ///
    /// A file that is no leaderboard is kept as `leaderboard.unreadable-N.csv`, and a new one is begun. One that
    /// is not UTF-8, or is in a folder with no locks, is an error and stays as it is.
    pub(crate) fn update<T>(
        &self,
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<Updated<T>, FileError> {
        let locked = Locked::acquire(&self.path)?;
        // Even if nothing would change, as the caller takes success for leave to remove a win's own file.
        locked.check_exclusive()?;
        let bytes = self.bytes()?;
        let parsed = self.parse(&decode(&self.path, &bytes)?, None);
        match parsed {
            Ok(parsed) => {
                drop(bytes);
                self.save(&locked, parsed, None, change)
            }
            Err(error) if error.kind() == FileErrorKind::TooLarge => Err(error),
            Err(_) => self.save(&locked, Parsed::default(), Some(("unreadable", &bytes)), change),
        }
    }

    /// [`update`](Self::update) for a change that removes scores: the old file is first copied to
    /// `leaderboard.backup-N.csv`. A file that is no leaderboard is an error.
    pub(crate) fn update_with_backup<T>(
        &self,
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<Updated<T>, FileError> {
        let locked = Locked::acquire(&self.path)?;
        let bytes = self.bytes()?;
        self.save(
            &locked,
            self.parse(&decode(&self.path, &bytes)?, None)?,
            Some(("backup", &bytes)),
            change,
        )
    }

    /// Fails if the name has scores here that must stay as they are, as the folder has no locks.
    pub(crate) fn check_renamable(&self, name: &PlayerName) -> Result<(), FileError> {
        let lock = self.path.exists().then(|| Locked::acquire_within(&self.path, Duration::ZERO));
        match lock.and_then(|lock| lock.ok()?.check_exclusive().err()) {
            Some(refusal) if !self.load()?.board.scores_of(name).is_empty() => Err(refusal),
            _ => Ok(()),
        }
    }

    fn save<T>(
        &self,
        locked: &Locked,
        Parsed { mut board, skipped, leftovers }: Parsed,
        to_copy: Option<(&str, &[u8])>,
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<Updated<T>, FileError> {
        static SAVES: AtomicU64 = AtomicU64::new(0);
        let this_save = Some(SAVES.fetch_add(1, Ordering::Relaxed));
        board.unchanged_since = this_save;
        let outcome = change(&mut board);
        let mut copy = None;
        if board.unchanged_since != this_save {
            locked.check_exclusive()?;
            let bytes = self.render(&board)?;
            copy = to_copy.map(|(label, old)| locked.keep_copy(label, old)).transpose()?;
            rejected::add(&self.rejected_path(), &leftovers)?;
            locked.replace(&bytes)?;
        }
        Ok(Updated { board, outcome, skipped, copy })
    }

    pub(crate) fn rejected_path(&self) -> PathBuf {
        self.path.with_extension("rejected")
    }

    /// The bytes to save, unless they would be too many to read again.
    fn render(&self, board: &Leaderboard) -> Result<Vec<u8>, FileError> {
        let past = |limit: &str| {
            let cause = format_args!("cannot be saved, as it would be past the limit of {limit}");
            FileError::new(FileErrorKind::TooLarge, &self.path, cause)
        };
        let mut bytes = Vec::new();
        format::write_board(board, &mut bytes)
            .map_err(|error| FileError::saving(&self.path, &error))?;
        let bytes = with_bom(&bytes);
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(past("128 MiB"));
        }
        if bytes.iter().filter(|&&byte| byte == b'\n').count() > MOST_ROWS + 1 {
            return Err(past("1,000,000 rows"));
        }
        Ok(bytes)
    }

    fn parse(&self, text: &str, disks: Option<DiskCount>) -> Result<Parsed, FileError> {
        self.check_rows(text)?;
        format::read(text, disks).map_err(|error| {
            let kind = match error {
                ReadError::NoLeaderboard(_) => FileErrorKind::Damaged,
                ReadError::TooManyColumns => FileErrorKind::TooLarge,
            };
            FileError::new(kind, &self.path, error)
        })
    }

    fn bytes(&self) -> Result<Vec<u8>, FileError> {
        Ok(read_bytes(&self.path, MOST_MEBIBYTES)?.unwrap_or_default())
    }

    /// Every score has a digit in it. Other lines, such as titles and headers, get a small allowance.
    fn check_rows(&self, text: &str) -> Result<(), FileError> {
        const ALLOWANCE: usize = 1000;
        let (mut rows, mut filled) = (0, 0);
        for line in text.lines() {
            rows += usize::from(filled > 0 && line.bytes().any(|byte| byte.is_ascii_digit()));
            filled += usize::from(!is_blank(line));
            if rows > MOST_ROWS || filled > MOST_ROWS + ALLOWANCE {
                let cause = "it is past the limit of 1,000,000 rows";
                return Err(FileError::new(FileErrorKind::TooLarge, &self.path, cause));
            }
        }
        Ok(())
    }
}

impl From<Parsed> for Loaded {
    fn from(parsed: Parsed) -> Self {
        Self { board: parsed.board, skipped: parsed.skipped }
    }
}
