//! The results of sheets: writing those of each sitting, and gathering many.

mod gather;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::DataFolder;
use crate::file_io::{FileError, make_folder, remove, replace};
use crate::leaderboard::{PlayerName, fold_case, time_stamp, today};
use crate::sheet::{Sheet, Trial, TrialRow};
use crate::text::{to_csv, with_bom};
pub(super) use gather::trials_beside;
pub(crate) use gather::{Gathered, gather};

/// How the names of a sitting's two files end.
const MOVES: &str = "moves.csv";
const TRIALS: &str = "trials.csv";

/// The results of this run's sittings.
#[derive(Debug)]
pub(crate) struct Results {
    /// The one in the data folder.
    own_folder: PathBuf,
    /// The present sitting is the last. Those before it are kept until they are saved.
    sittings: Vec<Tables>,
}

/// One sitting's two files. They are written whole, so a save that fails is made good by the next.
#[derive(Debug)]
struct Tables {
    folder: PathBuf,
    /// The start of the files' names.
    stem: String,
    /// Each trial's row, and those of its moves.
    trials: Vec<(TrialRow, Vec<Vec<String>>)>,
    is_saved: bool,
}

impl Results {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { own_folder: folder.path().join("results"), sittings: Vec::new() }
    }

    /// Tries a sheet's folder, so that a participant's time is not spent on results that cannot be kept.
    pub(crate) fn check_folder(&self, sheet: &Sheet) -> Result<(), FileError> {
        let folder = sheet.results.as_ref().unwrap_or(&self.own_folder);
        let probe = folder.join(format!(".probe-{}", unique()));
        make_folder(folder).map_err(|error| FileError::saving(folder, &error))?;
        replace(&probe, b"?")?;
        remove(&probe)
    }

    /// Begins a sitting, and gives what the participant has done before, on any sheet.
    pub(crate) fn begin(
        &mut self,
        sheet: &str,
        folder: Option<PathBuf>,
        participant: &PlayerName,
    ) -> Vec<TrialRow> {
        let (folder, id) =
            (folder.unwrap_or(self.own_folder.clone()), name_part(participant.as_str()));
        let entries = [&folder, &self.own_folder].map(fs::read_dir).into_iter().flatten().flatten();
        // Folding can make a name longer, and so cut it short in another place.
        let wanted: String = name_part(participant.key()).chars().take(8).collect();
        let theirs = entries.flatten().map(|entry| entry.path()).filter(|path| {
            let name = fold_case(&path.file_name().unwrap_or_default().to_string_lossy());
            name.ends_with(TRIALS) && name.contains(&wanted)
        });
        // A file that cannot be read is told of where the results are summed up, to someone who can mend it.
        let earlier = gather(&Vec::from_iter(theirs)).rows;

        let parts = [today(), name_part(sheet), id, unique()];
        let stem = parts.map(|it| if it.is_empty() { "0".to_owned() } else { it }).join("_");
        self.sittings.retain(|tables| !tables.is_saved);
        self.sittings.push(Tables { folder, stem, trials: Vec::new(), is_saved: true });
        earlier
    }

    /// Adds a trial to the present sitting, or brings it up to date, and saves.
    pub(crate) fn keep(&mut self, trial: &Trial) -> Result<(), FileError> {
        if let Some(tables) = self.sittings.last_mut() {
            let is_same =
                |row: &TrialRow| (row.problem, row.attempt) == (trial.problem, Some(trial.attempt));
            let before = tables.trials.pop_if(|(row, _)| is_same(row));
            let started = before.map_or_else(time_stamp, |(row, _)| row.started);
            tables.trials.push((trial.row(started), trial.move_rows()));
            tables.is_saved = false;
        }
        self.save()
    }

    /// Writes whatever is not on the disk yet.
    pub(crate) fn save(&mut self) -> Result<(), FileError> {
        let unsaved = self.sittings.iter_mut().filter(|tables| !tables.is_saved);
        unsaved.map(|tables| tables.save(&self.own_folder)).fold(Ok(()), Result::and)
    }
}

impl Tables {
    /// While a sheet's own folder fails, as a shared drive may, a copy waits in the data folder.
    fn save(&mut self, own_folder: &Path) -> Result<(), FileError> {
        let saved = self.write(&self.folder);
        self.is_saved = saved.is_ok();
        let is_own = || fs::canonicalize(&self.folder).ok() == fs::canonicalize(own_folder).ok();
        match saved {
            Ok(()) if !is_own() => {
                // A copy that stays does no harm, as a row counts once.
                self.paths(own_folder).iter().for_each(|path| drop(remove(path)));
                Ok(())
            }
            Err(error) if self.folder != own_folder && self.write(own_folder).is_ok() => {
                Err(error.and(format_args!("a copy is in {}", own_folder.display())))
            }
            saved => saved,
        }
    }

    fn write(&self, folder: &Path) -> Result<(), FileError> {
        let failed = |error: io::Error| FileError::saving(folder, &error);
        make_folder(folder).map_err(failed)?;
        let moves = to_csv(&Trial::move_columns(), self.trials.iter().flat_map(|it| it.1.clone()));
        let trials = to_csv(&TrialRow::COLUMNS, self.trials.iter().map(|it| it.0.cells()));
        // The moves go first, so that a trial in its table always has them.
        for (path, table) in self.paths(folder).iter().zip([moves, trials]) {
            replace(path, &with_bom(&table.map_err(failed)?))?;
        }
        Ok(())
    }

    fn paths(&self, folder: &Path) -> [PathBuf; 2] {
        [MOVES, TRIALS].map(|ending| folder.join(format!("{}-{ending}", self.stem)))
    }
}

/// Text in any script as part of a file's name, on any system.
pub(crate) fn name_part(text: &str) -> String {
    /// Two of these and the rest of a name are within the 255 bytes that a name may have.
    const MOST_BYTES: usize = 90;
    let is_unfit = |sign: char| sign.is_whitespace() || r#"/\:*?"<>|"#.contains(sign);
    let part = text.split(is_unfit).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    part[..part.floor_char_boundary(MOST_BYTES)].to_owned()
}

/// From the system's own randomness, as a classroom's machines are alike in all else.
fn unique() -> String {
    format!("{:010x}", RandomState::new().hash_one(()) >> 24)
}
