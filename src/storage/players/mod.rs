//! The file of the players. A spare copy stands beside it, so that damage to either costs nobody anything.

mod loose;
mod migration;

use std::path::PathBuf;

use super::DataFolder;
use crate::file_io::json::{self, Versioned, is_beyond_use};
use crate::file_io::{FileError, Locked, remove, replace};
use crate::leaderboard::PlayerName;
use crate::player::{Edit, Roster};
use loose::DatedEdit;

/// Room for thousands of players.
const MOST_MEBIBYTES: u64 = 32;

impl Versioned for Roster {
    const VERSION: u32 = 1;
}

/// One window's dealings with the file. It makes its edits to the file as that is now, so it neither loses another
/// window's nor brings back what was given up there.
#[derive(Debug)]
pub(crate) struct PlayerStore {
    folder: DataFolder,
    /// As the file was last seen.
    stored: Roster,
    /// What was last seen in files of its own.
    loose: Vec<DatedEdit>,
    /// What is not on the disk yet.
    waiting: Vec<DatedEdit>,
}

/// What reading has found, besides the players.
#[derive(Default)]
struct Findings {
    /// Files that are beyond use.
    damage: Vec<FileError>,
    /// Whether the players come from the files of an earlier release.
    migrates: bool,
    /// The files of the loose edits.
    edit_files: Vec<PathBuf>,
}

impl PlayerStore {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        let (stored, loose, waiting) = Default::default();
        Self { folder: folder.clone(), stored, loose, waiting }
    }

    pub(crate) fn roster(&self) -> Roster {
        self.with(&self.waiting)
    }

    /// What is on the disk, after these further edits.
    fn with(&self, edits: &[DatedEdit]) -> Roster {
        let mut roster = self.stored.clone();
        // That concerns only the file.
        roster.counted.clear();
        for DatedEdit { name, edit, day, .. } in self.loose.iter().chain(edits) {
            roster.edit(name, edit);
            if matches!(edit, Edit::Progress(_)) {
                roster.entry(name).last_played.clone_from(day);
            }
        }
        roster
    }

    /// Reads and writes nothing else, and gives what is damaged.
    pub(crate) fn load(&mut self) -> Result<Vec<FileError>, FileError> {
        Ok(self.read()?.damage)
    }

    /// Saves an edit, or has it wait for the next [`Self::sync`]. It gives the backup, if the edit called for one.
    pub(crate) fn edit(
        &mut self,
        name: PlayerName,
        edit: Edit,
    ) -> Result<Option<PathBuf>, FileError> {
        self.waiting.push(DatedEdit::now(name, edit));
        self.sync()
    }

    /// Reads the file, and makes the edits that wait. A damaged file is an error even though the rest is then done.
    pub(crate) fn sync(&mut self) -> Result<Option<PathBuf>, FileError> {
        // With nothing to write or mend, no lock is taken and no folder made.
        let Findings { damage, migrates, edit_files } = self.read()?;
        if self.roster() == self.with(&[]) {
            self.waiting.clear();
        }
        if damage.is_empty() && !migrates && edit_files.is_empty() && self.waiting.is_empty() {
            return Ok(None);
        }
        let [path, spare] = self.folder.players();
        let locked = Locked::acquire(&path)?;
        let Findings { damage, migrates, edit_files } = self.read()?;
        let loses = |it: &DatedEdit| matches!(it.edit, Edit::StartOver | Edit::Rename(_));
        let loses = self.waiting.iter().any(loses);
        // Only a new file mends damage or forgets a name.
        if locked.check_exclusive().is_err() && damage.is_empty() && !migrates && !loses {
            while let Some(edit) = self.waiting.first_mut() {
                loose::add(&self.folder, edit, self.loose.last())?;
                self.loose.push(self.waiting.remove(0));
            }
            return Ok(None);
        }
        let told: Vec<_> = damage.into_iter().map(json::give_up).collect::<Result<_, _>>()?;
        if migrates {
            migration::hand_over_games(&self.folder, &self.stored)?;
        }
        let keep = || locked.keep_copy("backup", json::to_line(&self.with(&[])).as_bytes());
        let backup = loses.then(keep).transpose()?;
        let mut roster = self.roster();
        roster.counted = edit_files.iter().map(|file| loose::name_of(file)).collect();
        let text = json::to_line(&roster);
        if text.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(FileError::would_be_too_large(&path, MOST_MEBIBYTES));
        }
        locked.replace(text.as_bytes())?;
        (self.stored, self.loose, self.waiting) = (roster, Vec::new(), Vec::new());
        let removed = edit_files.iter().try_for_each(|file| remove(file));
        replace(&spare, text.as_bytes()).and(removed)?;
        if migrates {
            migration::forget_name(&self.folder)?;
        }
        told.into_iter().next().map_or(Ok(backup), Err)
    }

    fn read(&mut self) -> Result<Findings, FileError> {
        // Edits first: one that is taken in meanwhile is then in the file.
        let mut edits = loose::read(&self.folder)?;
        let edit_files = edits.iter().map(|(_, file)| file.clone()).collect();
        let findings = Findings { edit_files, ..self.read_stored()? };
        edits.retain(|(_, file)| !self.stored.counted.contains(&loose::name_of(file)));
        self.loose = edits.into_iter().map(|(edit, _)| edit).collect();
        Ok(findings)
    }

    /// With neither file to be had, the players last seen stay.
    fn read_stored(&mut self) -> Result<Findings, FileError> {
        let mut findings = Findings::default();
        for path in self.folder.players() {
            if let Some(roster) = findings.take(json::read(&path, MOST_MEBIBYTES))? {
                self.stored = roster;
                return Ok(findings);
            }
        }
        if findings.damage.is_empty() {
            let stars = findings.take(migration::read_stars(&self.folder))?;
            let roster = migration::roster(&self.folder, stars.unwrap_or_default());
            findings.migrates = roster != Roster::default();
            self.stored = roster;
        }
        Ok(findings)
    }
}

impl Findings {
    /// A damaged file is noted, and counts as none.
    fn take<T>(&mut self, read: Result<Option<T>, FileError>) -> Result<Option<T>, FileError> {
        match read {
            Err(error) if is_beyond_use(&error) => {
                self.damage.push(error);
                Ok(None)
            }
            read => read,
        }
    }
}

#[cfg(test)]
mod tests;
