//! Finding and reading the trials in files and folders.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{MOVES, TRIALS};
use crate::file_io::{FileError, FileErrorKind, read_given};
use crate::sheet::{TrialReader, TrialRow};

const MOST_MEBIBYTES: u64 = 64;
/// Past this, a folder is hardly one of results, and may be a whole disk.
const MOST_ENTRIES: usize = 200_000;

/// What was found.
#[derive(Debug, Default)]
pub(crate) struct Gathered {
    /// In the order of [`TrialRow::sort`].
    pub(crate) rows: Vec<TrialRow>,
    /// The files and lines that were left out though they might have counted.
    pub(crate) faults: Vec<FileError>,
}

/// The trials in these files, and in these folders and those under them. A file that is there twice counts once.
pub(crate) fn gather(paths: &[PathBuf]) -> Gathered {
    let mut gathered = Gathered::default();
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push((trials_beside(path), true));
        } else if let Err(fault) = find_tables(path, &mut files, &mut gathered.faults) {
            return Gathered { rows: Vec::new(), faults: vec![fault] };
        }
    }
    // Rows of release 1.1 have no time of day, but the names of its files begin with the date.
    files.sort_by(|(a, _), (b, _)| (a.file_name(), a).cmp(&(b.file_name(), b)));
    files.dedup_by(|(a, _), (b, _)| a == b);

    let (mut reader, mut seen) = (TrialReader::new(), HashSet::new());
    for (path, was_named) in files {
        let damaged =
            |cause: &dyn std::fmt::Display| FileError::new(FileErrorKind::Damaged, &path, cause);
        let text = read_given(&path, MOST_MEBIBYTES).and_then(|text| match reader.recognises(&text) {
            true => Ok(text),
            false => Err(damaged(&"it is no table of trials: no line names the columns participant, problem and outcome")),
        });
        match text.map(|text| reader.read(&text)) {
            Ok((rows, skipped)) => {
                // Within one file, rows that are alike are still two trials.
                let mut repeats = HashMap::new();
                gathered.rows.extend(rows.into_iter().filter(|row| {
                    let repeat =
                        *repeats.entry(row.clone()).and_modify(|it| *it += 1).or_insert(0_usize);
                    seen.insert((row.clone(), repeat))
                }));
                gathered.faults.extend(skipped.iter().map(|line| damaged(line)));
            }
            // A folder may well hold other tables.
            Err(fault)
                if fault.kind() == FileErrorKind::Damaged
                    && !was_named
                    && !name_of(&path).contains("trials") => {}
            Err(fault) => gathered.faults.push(fault),
        }
    }
    TrialRow::sort(&mut gathered.rows);
    gathered
}

/// A table of moves stands for the trials that go with it.
pub(in crate::storage) fn trials_beside(path: &Path) -> PathBuf {
    let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(MOVES));
    let trials = stem.map(|stem| path.with_file_name(format!("{stem}{TRIALS}")));
    trials.filter(|trials| trials.is_file()).unwrap_or_else(|| path.to_owned())
}

/// Adds the CSV files under a folder. It passes over what is hidden, and follows no link to a folder.
fn find_tables(
    top: &Path,
    files: &mut Vec<(PathBuf, bool)>,
    faults: &mut Vec<FileError>,
) -> Result<(), FileError> {
    let walk = WalkDir::new(top).min_depth(1).into_iter();
    for (count, entry) in walk.filter_entry(|it| !name_of(it.path()).starts_with('.')).enumerate() {
        if count >= MOST_ENTRIES {
            let cause = "it is past the limit of 200,000 files in a folder of results";
            return Err(FileError::new(FileErrorKind::TooLarge, top, cause));
        }
        match entry.map(|entry| (name_of(entry.path()), entry.into_path())) {
            Ok((name, path))
                if name.ends_with(".csv") && !name.ends_with(MOVES) && path.is_file() =>
            {
                files.push((path, false))
            }
            Ok(_) => {}
            Err(error) => {
                let place = error.path().unwrap_or(top);
                faults.extend(error.io_error().map(|cause| FileError::reading(place, cause)));
            }
        }
    }
    Ok(())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
