//! The file of the players. A spare copy stands beside it, so that damage to either costs nobody anything.

mod migration;

use std::path::PathBuf;

use super::DataFolder;
use crate::file_io::json::{self, Versioned, is_beyond_use};
use crate::file_io::{FileError, Locked, replace};
use crate::leaderboard::{PlayerName, today};
use crate::player::{Edit, Roster};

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
    /// What the file has not taken yet.
    waiting: Vec<(PlayerName, Edit)>,
}

/// What reading has found, besides the players.
#[derive(Default)]
struct Findings {
    /// Files that are beyond use.
    damage: Vec<FileError>,
    /// Whether the players come from the files of an earlier release.
    migrates: bool,
}

impl PlayerStore {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { folder: folder.clone(), stored: Roster::default(), waiting: Vec::new() }
    }

    pub(crate) fn roster(&self) -> Roster {
        let mut roster = self.stored.clone();
        for (name, edit) in &self.waiting {
            roster.edit(name, edit);
            if matches!(edit, Edit::Progress(_)) {
                roster.entry(name).last_played = today();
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
        self.waiting.push((name, edit));
        self.sync()
    }

    /// Reads the file, and makes the edits that wait. A damaged file is an error even though the rest is then done.
    pub(crate) fn sync(&mut self) -> Result<Option<PathBuf>, FileError> {
        // With nothing to write or mend, no lock is taken and no folder made.
        let Findings { damage, migrates } = self.read()?;
        if damage.is_empty() && !migrates && self.roster() == self.stored {
            self.waiting.clear();
            return Ok(None);
        }
        let [path, spare] = self.folder.players();
        let locked = Locked::acquire(&path)?;
        let Findings { damage, migrates } = self.read()?;
        let told: Vec<_> = damage.into_iter().map(json::give_up).collect::<Result<_, _>>()?;
        if migrates {
            migration::hand_over_games(&self.folder, &self.stored)?;
        }
        let loses = |(_, edit): &(_, Edit)| matches!(edit, Edit::StartOver | Edit::Rename(_));
        let keep = || locked.keep_copy("backup", json::to_line(&self.stored).as_bytes());
        let backup = self.waiting.iter().any(loses).then(keep).transpose()?;
        let (roster, text) = (self.roster(), json::to_line(&self.roster()));
        if text.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(FileError::would_be_too_large(&path, MOST_MEBIBYTES));
        }
        locked.replace(text.as_bytes())?;
        (self.stored, self.waiting) = (roster, Vec::new());
        replace(&spare, text.as_bytes())?;
        if migrates {
            migration::forget_name(&self.folder)?;
        }
        told.into_iter().next().map_or(Ok(backup), Err)
    }

    /// With neither file to be had, the players last seen stay.
    fn read(&mut self) -> Result<Findings, FileError> {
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
