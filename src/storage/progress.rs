//! The file of the Journey's stars.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::DataFolder;
use crate::file_io::json::{self, Versioned, is_beyond_use};
use crate::file_io::{FileError, Locked, read_bytes};
use crate::journey::{Progress, Stars};

const MOST_MEBIBYTES: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    #[serde(default)]
    stars: Progress,
}

impl Versioned for Stored {
    const VERSION: u32 = 1;
}

/// One window's dealings with the file. It adds only the stars that it has earned itself, so it neither loses another
/// window's nor brings back those that were given up there.
#[derive(Debug)]
pub(crate) struct ProgressStore {
    path: PathBuf,
    /// As the file was last seen.
    stored: Progress,
    /// What the file has not taken yet.
    waiting: Progress,
}

impl ProgressStore {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { path: folder.progress(), stored: Progress::default(), waiting: Progress::default() }
    }

    pub(crate) fn progress(&self) -> Progress {
        let mut progress = self.stored.clone();
        progress.merge(&self.waiting);
        progress
    }

    /// The next [`Self::sync`] writes it.
    pub(crate) fn record(&mut self, level: usize, stars: Stars) {
        self.waiting.record(level, stars);
    }

    /// Reads the file, and adds the stars that wait. A damaged file is an error even though the rest is then done.
    pub(crate) fn sync(&mut self) -> Result<(), FileError> {
        // With nothing to write or mend, no lock is taken and no folder made.
        if self.waiting.is_empty() {
            match self.read() {
                Err(error) if is_beyond_use(&error) => {}
                outcome => return outcome,
            }
        }
        let locked = Locked::acquire(&self.path)?;
        let damage = match self.read() {
            Err(error) if is_beyond_use(&error) => {
                let told = json::give_up(error)?;
                // The stars last seen in it are written again.
                self.waiting.merge(&self.stored);
                Err(told)
            }
            outcome => Ok(outcome?),
        };
        if !self.waiting.is_empty() {
            let stars = self.progress();
            locked.replace(json::to_line(&Stored { stars: stars.clone() }).as_bytes())?;
            (self.stored, self.waiting) = (stars, Progress::default());
        }
        damage
    }

    /// Gives up every star, and keeps the file as a backup.
    pub(crate) fn start_over(&mut self) -> Result<(), FileError> {
        self.waiting = Progress::default();
        let locked = Locked::acquire(&self.path)?;
        self.read().or_else(|error| if is_beyond_use(&error) { Ok(()) } else { Err(error) })?;
        if let Some(bytes) = read_bytes(&self.path, MOST_MEBIBYTES)? {
            locked.keep_copy("backup", &bytes)?;
            locked.replace(json::to_line(&Stored::default()).as_bytes())?;
        }
        self.stored = Progress::default();
        Ok(())
    }

    fn read(&mut self) -> Result<(), FileError> {
        self.stored = json::read::<Stored>(&self.path, MOST_MEBIBYTES)?.unwrap_or_default().stars;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::storage::tests::scratch;

    const FIXTURE: &str = include_str!("../../tests/fixtures/v2/journey.json");

    fn earn(store: &mut ProgressStore, level: usize, stars: u8) -> Result<(), FileError> {
        store.record(level, stars.try_into().unwrap());
        store.sync()
    }

    /// The first levels' stars, as a new window finds them.
    fn found(folder: &DataFolder) -> [u8; 4] {
        let mut store = ProgressStore::new(folder);
        store.sync().unwrap();
        [1, 2, 3, 4].map(|level| store.progress().stars(level))
    }

    #[test]
    fn the_first_format_is_read_and_written_alike() {
        let (_guard, folder) = scratch();
        fs::write(folder.progress(), FIXTURE).unwrap();
        assert_eq!(found(&folder), [3, 2, 0, 1]);
        earn(&mut ProgressStore::new(&folder), 1, 1).unwrap();
        assert_eq!(fs::read_to_string(folder.progress()).unwrap().trim_end(), FIXTURE);
    }

    #[test]
    fn windows_that_save_at_once_lose_no_star() {
        let (_guard, folder) = scratch();
        thread::scope(|scope| {
            for first in 1..=4 {
                let mut store = ProgressStore::new(&folder);
                scope.spawn(move || {
                    (first..=36).step_by(4).for_each(|level| earn(&mut store, level, 2).unwrap());
                });
            }
        });
        let mut store = ProgressStore::new(&folder);
        store.sync().unwrap();
        assert!(store.progress().next().is_none());
    }

    #[test]
    fn starting_over_keeps_a_backup_and_no_window_undoes_it() {
        let (_guard, folder) = scratch();
        fs::write(folder.progress(), FIXTURE).unwrap();
        let [mut one, mut other] = [(); 2].map(|()| ProgressStore::new(&folder));
        other.sync().unwrap();
        one.start_over().unwrap();
        earn(&mut other, 3, 2).unwrap();
        assert_eq!(found(&folder), [0, 0, 2, 0]);
        let backup = folder.path().join("journey.backup-1.json");
        assert_eq!(fs::read_to_string(backup).unwrap(), FIXTURE);
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_stars_in_memory_are_written_again() {
        let huge = " ".repeat(2 << 20);
        for damaged in ["", &FIXTURE[..20], "\0\0\0", r#"{"version":1,"stars":{"1":4}}"#, &huge] {
            let (_guard, folder) = scratch();
            let mut store = ProgressStore::new(&folder);
            earn(&mut store, 2, 3).unwrap();
            fs::write(folder.progress(), damaged).unwrap();
            assert!(store.sync().unwrap_err().to_string().contains("it is kept as"));
            let aside = folder.path().join("journey.unreadable-1.json");
            assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
            assert_eq!(found(&folder), [0, 3, 0, 0]);
        }
    }

    #[test]
    fn a_later_releases_file_is_left_alone_and_the_stars_wait() {
        let (_guard, folder) = scratch();
        let later = r#"{"version":2,"stars":[]}"#;
        fs::write(folder.progress(), later).unwrap();
        let mut store = ProgressStore::new(&folder);
        assert!(earn(&mut store, 1, 3).unwrap_err().to_string().contains("a later release"));
        assert_eq!(fs::read_to_string(folder.progress()).unwrap(), later);
        fs::remove_file(folder.progress()).unwrap();
        store.sync().unwrap();
        assert_eq!(found(&folder), [3, 0, 0, 0]);
    }
}
