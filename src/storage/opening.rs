//! What a file that the player has chosen is for. Opening changes nothing.

use std::path::{Path, PathBuf};

use super::results::{gather, trials_beside};
use crate::file_io::{FileError, FileErrorKind, LineError, decode, read_bytes};
use crate::game::MoveList;
use crate::leaderboard::{Leaderboard, NO_DISKS_COLUMN, ScoreFile};
use crate::marking::{Assignment, Latitude, Marked, mark};
use crate::puzzle::{DiskCount, Puzzle};
use crate::sheet::{Class, Sheet, SheetError, TrialReader, is_sheet};
use crate::solver::Solver;
use crate::text::printable;

/// That of a leaderboard, which is the largest.
const MOST_MEBIBYTES: u64 = 128;

/// What the files hold.
#[derive(Debug)]
pub(crate) enum Opened {
    Sheet(Box<Sheet>),
    Results {
        /// At least one.
        classes: Vec<Class>,
        /// What was left out.
        faults: Vec<FileError>,
        /// The one that they are in, unless that was opened whole.
        folder: Option<PathBuf>,
    },
    /// The scores of other leaderboards, and the rows of theirs that were left out.
    Scores(Box<Leaderboard>, Vec<FileError>),
    Moves(MoveList),
}

/// Why nothing is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unopened {
    /// The file of this name is none of the game's. If it is text, there is the reason why it is no list of moves.
    Foreign(String, Option<String>),
    /// A folder, or several files, with no results.
    NoResults,
    /// The sheet of this name has mistakes.
    Mistakes(String, Vec<LineError>),
    Faults(Vec<FileError>),
}

impl From<FileError> for Unopened {
    fn from(fault: FileError) -> Self {
        Self::Faults(vec![fault])
    }
}

/// Reads one file of any kind, or else results or leaderboards from several files and folders.
pub(crate) fn open(paths: &[PathBuf]) -> Result<Opened, Unopened> {
    match paths {
        [path] if !path.is_dir() => open_file(&trials_beside(path)),
        _ => results(paths).or_else(|refusal| match scores(paths) {
            Ok(scores) => Ok(scores),
            Err(_) => Err(refusal),
        }),
    }
}

fn open_file(path: &Path) -> Result<Opened, Unopened> {
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let missing = || FileError::new(FileErrorKind::Other, path, "there is no such file");
    let bytes = read_bytes(path, MOST_MEBIBYTES)?.ok_or_else(missing)?;
    // What it is meant to be shows even in an old code page. Its own reader then says what is wrong.
    let decoded = decode(path, &bytes);
    let text =
        decoded.clone().unwrap_or_else(|_| String::from_utf8_lossy(&bytes).replace('\0', ""));
    let paths = [path.to_owned()];
    if is_sheet(&text) {
        return Sheet::load(path).map(|sheet| Opened::Sheet(Box::new(sheet))).map_err(|error| {
            match error {
                SheetError::File(fault) => fault.into(),
                SheetError::Mistakes(mistakes) => Unopened::Mistakes(name, mistakes),
            }
        });
    }
    if TrialReader::new().recognises(&text) {
        return results(&paths);
    }
    let is_table = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    match scores(&paths) {
        Ok(scores) => Ok(scores),
        Err(Some(fault))
            if is_table && (decoded.is_err() || fault.to_string().ends_with(NO_DISKS_COLUMN)) =>
        {
            Err(fault.into())
        }
        // No program prints a zero byte.
        Err(_) if decoded.is_err() && bytes.contains(&0) => Err(Unopened::Foreign(name, None)),
        Err(_) => moves(path, name, &bytes),
    }
}

fn results(paths: &[PathBuf]) -> Result<Opened, Unopened> {
    let found = gather(paths);
    if found.rows.is_empty() {
        let has_cause = paths.len() == 1 && !found.faults.is_empty();
        return Err(if has_cause { Unopened::Faults(found.faults) } else { Unopened::NoResults });
    }
    let file =
        paths.first().filter(|path| !path.is_dir()).and_then(|it| std::path::absolute(it).ok());
    let folder = file.and_then(|file| file.parent().map(Path::to_owned));
    Ok(Opened::Results { classes: Class::all(&found.rows), faults: found.faults, folder })
}

/// With no error, the files can be read, and have no scores.
fn scores(paths: &[PathBuf]) -> Result<Opened, Option<FileError>> {
    let (mut board, mut faults) = (Leaderboard::default(), Vec::new());
    for path in paths {
        let theirs = ScoreFile::new(path).load_for_import(None)?;
        board.merge(&theirs.board);
        faults.extend(
            theirs.skipped.iter().map(|line| FileError::new(FileErrorKind::Damaged, path, line)),
        );
    }
    if board.scores().len() == 0 { Err(None) } else { Ok(Opened::Scores(Box::new(board), faults)) }
}

/// Nobody has said what the task was, so the moves tell which tower they are for.
fn moves(path: &Path, name: String, bytes: &[u8]) -> Result<Opened, Unopened> {
    let puzzle = Puzzle::classic(DiskCount::DEFAULT);
    let task = Assignment {
        puzzle,
        leeway: Latitude::Everything,
        any_tower: true,
        shortest: false,
        pattern: None,
    };
    let grade = Solver::new(puzzle).ok().and_then(|solver| mark(&task, &solver, bytes).ok());
    let Some(Marked { played, statements, .. }) = grade else {
        return Err(Unopened::Foreign(name, None));
    };
    match played {
        None => Err(Unopened::Foreign(name, statements.into_iter().next())),
        Some((replay, _)) if replay.count == 0 && replay.illegal.is_none() => {
            Err(Unopened::Foreign(name, None))
        }
        Some((replay, _)) => replay.to_show(path).map(Opened::Moves).map_err(|most| {
            let cause = format_args!("{}, but the window shows {most}", statements.join("; "));
            FileError::new(FileErrorKind::TooLarge, path, cause).into()
        }),
    }
}
