//! The leaderboard on disk.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use super::format::{self, Parsed};
use super::{FileError, FileErrorKind, Leaderboard, Problem};
use crate::file_io::{Locked, read_at_most};
use crate::puzzle::DiskCount;
use crate::text::Lines;

const MOST_ROWS: usize = 1_000_000;
const MOST_MEBIBYTES: u64 = 128;

/// A leaderboard's CSV file, of at most 1,000,000 rows and 128 MiB.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreFile {
    path: PathBuf,
}

/// A file as it was read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Loaded {
    /// The rows that could be read.
    pub board: Leaderboard,
    /// The rows that could not.
    pub skipped: Vec<Problem>,
}

/// A file after a change.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Updated<T> {
    /// The leaderboard as it is now, with whatever others have saved.
    pub board: Leaderboard,
    /// What the change gave back.
    pub outcome: T,
    /// The rows that could not be read. If anything changed, they are now in the `.rejected` file.
    pub skipped: Vec<Problem>,
    /// A copy of the old file: the backup that was asked for, or a file that could not be read at all.
    pub copy: Option<PathBuf>,
}

impl ScoreFile {
    /// The file at `path`, which need not exist.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the file, and changes nothing on disk. A missing file is an empty leaderboard.
    pub fn load(&self) -> Result<Loaded, FileError> {
        self.parse(&self.read()?.unwrap_or_default(), None).map(Loaded::from)
    }

    /// Reads a file that has to exist. `disks` stands in for a disk count that it lacks.
    pub(crate) fn load_for_import(&self, disks: Option<DiskCount>) -> Result<Loaded, FileError> {
        let missing = || FileError::new(FileErrorKind::Other, &self.path, "there is no such file");
        self.parse(&self.read()?.ok_or_else(missing)?, disks).map(Loaded::from)
    }

    /// Locks the file, reads it again, makes a change and replaces it atomically. No change, no write.
    ///
    /// A file that is no leaderboard is kept as `leaderboard.unreadable-N.csv`, and a new one is begun.
    pub fn update<T>(
        &self,
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<Updated<T>, FileError> {
        let locked = Locked::acquire(&self.path)?;
        let bytes = self.read()?.unwrap_or_default();
        match self.parse(&bytes, None) {
            Ok(parsed) => {
                drop(bytes);
                self.save(&locked, parsed, None, change)
            }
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
        let bytes = self.read()?.unwrap_or_default();
        self.save(&locked, self.parse(&bytes, None)?, Some(("backup", &bytes)), change)
    }

    fn save<T>(
        &self,
        locked: &Locked,
        Parsed { mut board, skipped, leftovers }: Parsed,
        to_copy: Option<(&str, &[u8])>,
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<Updated<T>, FileError> {
        board.untouched = true;
        let outcome = change(&mut board);
        let mut copy = None;
        if !std::mem::take(&mut board.untouched) {
            let bytes = self.render(&board)?;
            copy = to_copy.map(|(label, old)| locked.keep_copy(label, old)).transpose()?;
            let rejected = self.rejected_path();
            append_new_lines(&rejected, &leftovers)
                .map_err(|error| FileError::saving(&rejected, &error))?;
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
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(past("128 MiB"));
        }
        if bytes.iter().filter(|&&byte| byte == b'\n').count() > MOST_ROWS + 1 {
            return Err(past("1,000,000 rows"));
        }
        Ok(bytes)
    }

    fn parse(&self, bytes: &[u8], disks: Option<DiskCount>) -> Result<Parsed, FileError> {
        format::read(bytes, disks)
            .map_err(|cause| FileError::new(FileErrorKind::Damaged, &self.path, cause))
    }

    /// The file's bytes, if it exists. Rows are counted before it is held in memory, unless it is a pipe.
    fn read(&self) -> Result<Option<Vec<u8>>, FileError> {
        let size = self.path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        if size.is_some_and(|size| size <= MOST_MEBIBYTES << 20) {
            let file =
                File::open(&self.path).map_err(|error| FileError::reading(&self.path, &error))?;
            self.check_rows(BufReader::new(file))?;
        }
        let bytes = read_at_most(&self.path, MOST_MEBIBYTES)?;
        if let (None, Some(bytes)) = (size, &bytes) {
            self.check_rows(bytes.as_slice())?;
        }
        Ok(bytes)
    }

    /// Every score has a digit in it. Other lines, such as titles and headers, get a small allowance.
    fn check_rows(&self, source: impl BufRead) -> Result<(), FileError> {
        const ALLOWANCE: usize = 1000;
        let (mut rows, mut filled) = (0, 0);
        for line in Lines::new(source, format::LONGEST_LINE) {
            let line = line.map_err(|error| FileError::reading(&self.path, &error))?;
            rows += usize::from(filled > 0 && line.text.bytes().any(|byte| byte.is_ascii_digit()));
            filled += usize::from(!format::is_blank(&line.text));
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

/// Adds the lines that the file lacks: a save that failed later on may have put them there already.
fn append_new_lines(path: &Path, lines: &[Vec<u8>]) -> io::Result<()> {
    if lines.is_empty() {
        return Ok(());
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut missing: HashSet<&[u8]> = lines.iter().map(Vec::as_slice).collect();
    let mut reader = BufReader::new(&file).take(file.metadata()?.len());
    let (mut line, mut is_torn) = (Vec::new(), false);
    while reader.read_until(b'\n', &mut line)? > 0 {
        is_torn = line.pop_if(|last| *last == b'\n').is_none();
        missing.remove(line.as_slice());
        line.clear();
    }
    let mut bytes = Vec::from_iter(is_torn.then_some(b'\n'));
    for line in lines.iter().filter(|line| missing.contains(line.as_slice())) {
        bytes.extend_from_slice(line);
        bytes.push(b'\n');
    }
    file.write_all(&bytes)?;
    file.sync_all()
}
