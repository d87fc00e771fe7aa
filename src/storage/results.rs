//! The tables of results of one sitting at a sheet.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::DataFolder;
use crate::file_io::{FileError, create_new, make_folder, remove, replace};
use crate::leaderboard::{PlayerName, today};
use crate::sheet::Trial;
use crate::text::{to_csv, with_bom};

/// Each sitting has two files of its own. They are written whole, so a save that fails is made good by the next.
#[derive(Debug)]
pub(crate) struct Results {
    folder: PathBuf,
    /// The start of the two files' names, once they have been made.
    stem: Option<String>,
    trials: Vec<Trial>,
    saved: usize,
}

impl Results {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.path().join("results"), stem: None, trials: Vec::new(), saved: 0 }
    }

    /// Tries the folder, so that a participant's time is not spent on results that cannot be kept.
    pub(crate) fn check_folder(folder: &DataFolder) -> Result<(), FileError> {
        let folder = Self::new(folder).folder;
        let probe = folder.join(format!(".probe-{:08x}", fastrand::u32(..)));
        make_folder(&folder).map_err(|error| FileError::saving(&folder, &error))?;
        replace(&probe, b"?")?;
        remove(&probe)
    }

    pub(crate) fn add(&mut self, trial: Trial) -> Result<(), FileError> {
        self.trials.push(trial);
        self.save()
    }

    /// Writes the tables, unless they are as they were last written.
    pub(crate) fn save(&mut self) -> Result<(), FileError> {
        let Some(trial) = self.trials.get(self.saved) else { return Ok(()) };
        let failed = |error| FileError::saving(&self.folder, &error);
        make_folder(&self.folder).map_err(failed)?;
        let stem = match &self.stem {
            Some(stem) => stem,
            None => self.stem.insert(claim(&self.folder, &trial.participant).map_err(failed)?),
        };
        let moves = to_csv(&Trial::move_columns(), self.trials.iter().flat_map(Trial::move_rows));
        let trials = to_csv(&Trial::COLUMNS, self.trials.iter().map(Trial::row));
        // The moves go first, so that a trial in its table always has them.
        for (path, table) in paths(&self.folder, stem).iter().zip([moves, trials]) {
            replace(path, &with_bom(&table.map_err(failed)?))?;
        }
        self.saved = self.trials.len();
        Ok(())
    }
}

fn paths(folder: &Path, stem: &str) -> [PathBuf; 2] {
    ["moves", "trials"].map(|table| folder.join(format!("{stem}-{table}.csv")))
}

/// Makes the moves' file under the first free name, such as `2026-12-11-P07-1`. Only an ID's plain letters and digits
/// go into it.
fn claim(folder: &Path, participant: &PlayerName) -> io::Result<String> {
    let id = participant.as_str().chars().filter(char::is_ascii_alphanumeric).collect::<String>();
    let mut number = 0_u64;
    loop {
        number += 1;
        let parts = [today(), id.clone(), number.to_string()];
        let stem = parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("-");
        let [moves, trials] = paths(folder, &stem);
        if trials.symlink_metadata().is_err() {
            match create_new(&moves) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => return made.map(|_| stem),
            }
        }
    }
}
