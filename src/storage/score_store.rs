//! Every score of a data folder: those on the leaderboard, and those that are still on their way there.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;
use std::{fs, io};

use super::DataFolder;
use super::waiting::{HeldFile, Waitable, Waiting, WaitingFiles};
use crate::leaderboard::{
    self, FileError, FileErrorKind, Leaderboard, LineError, Recorded, Score, Updated,
};
use crate::text::with_bom;

type WinFiles = WaitingFiles<Score>;

impl Waitable for Score {
    const STEM: &str = "unsigned";
    const EXTENSION: &str = "csv";

    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        leaderboard::write_csv([self], &mut bytes).map(|()| with_bom(&bytes))
    }

    fn from_text(text: &str) -> Option<Self> {
        leaderboard::only_score(text)
    }
}

/// The one owner of unsaved scores.
///
/// A win that the leaderboard will not take waits in a file, and is read from there each time. So whatever another
/// copy of the program does to it holds for this one too.
#[derive(Debug)]
pub(crate) struct ScoreStore {
    folder: DataFolder,
    /// The leaderboard as last read, with the unsaved scores among its own.
    board: Arc<Leaderboard>,
    /// The win at the name dialog.
    unsigned: Option<HeldFile>,
    /// Wins for which not even a file of their own could be written.
    in_memory: Vec<MemoryWin>,
    /// The file's size and time when it was last loaded.
    loaded: Option<(u64, SystemTime)>,
}

#[derive(Debug)]
struct MemoryWin {
    score: Score,
    /// Its file from before it was signed, which is better than nothing after a power cut.
    unsigned: Option<HeldFile>,
}

/// What a save has to tell.
#[derive(Debug, Default)]
pub(crate) struct SaveReport {
    /// The leaderboard's rows that were passed over.
    pub(crate) skipped: Vec<LineError>,
    /// Where the old file is kept, if it is.
    pub(crate) copy: Option<PathBuf>,
}

impl ScoreStore {
    /// It knows no scores until [`Self::load`].
    pub(crate) fn new(folder: DataFolder) -> Self {
        Self { folder, board: Arc::default(), unsigned: None, in_memory: Vec::new(), loaded: None }
    }

    /// The scores to show, saved or not.
    pub(crate) fn board(&self) -> Arc<Leaderboard> {
        self.board.clone()
    }

    /// Reads the scores again, and gives the rows that were skipped.
    pub(crate) fn load(&mut self) -> Result<Vec<LineError>, FileError> {
        self.loaded = self.file_state();
        // Wins first: one that is recorded meanwhile is then on the leaderboard.
        let waiting = WinFiles::lock_if_any(&self.folder).map(|files| files.waiting());
        let mut loaded = self.folder.scores().load()?;
        loaded.board.merge(&self.unsaved(&waiting.unwrap_or_default()));
        self.board = Arc::new(loaded.board);
        Ok(loaded.skipped)
    }

    /// Whether the file has changed since [`Self::load`].
    pub(crate) fn is_outdated(&self) -> bool {
        self.loaded != self.file_state()
    }

    fn file_state(&self) -> Option<(u64, SystemTime)> {
        let file = fs::metadata(self.folder.scores().path()).ok()?;
        Some((file.len(), file.modified().ok()?))
    }

    /// Keeps a win safe while it is at the name dialog. If this fails, so will the save, which says why.
    pub(crate) fn keep_unsigned(&mut self, score: &Score) {
        self.unsigned = WinFiles::lock(&self.folder).add(score).ok();
    }

    /// Records the win at the name dialog. If the leaderboard will not take it, it waits for a later save.
    pub(crate) fn sign(&mut self, score: Score) -> (Recorded, Result<SaveReport, FileError>) {
        let files = WinFiles::lock(&self.folder);
        if let Err(unsigned) = files.release(self.unsigned.take(), &score) {
            self.keep_in_memory(MemoryWin { score: score.clone(), unsigned });
        }
        let record = |board: &mut Leaderboard| board.record(score.clone());
        match self.save(Some(&files), &files.waiting(), record) {
            Ok((recorded, report)) => (recorded, Ok(report)),
            Err(error) => {
                let recorded = record(Arc::make_mut(&mut self.board));
                (recorded, self.unless_safe(error).map(|()| SaveReport::default()))
            }
        }
    }

    /// Records the unsaved scores, also those of games that are gone. With none, nothing is done or reported.
    pub(crate) fn save_waiting(&mut self) -> Result<Option<SaveReport>, FileError> {
        let files = WinFiles::lock_if_any(&self.folder);
        let waiting = files.as_ref().map(WinFiles::waiting).unwrap_or_default();
        if waiting.is_empty() && self.in_memory.is_empty() {
            return Ok(None);
        }
        match self.save(files.as_ref(), &waiting, |_| ()) {
            Ok(((), report)) => Ok(Some(report)),
            Err(error) => self.unless_safe(error).map(|()| None),
        }
    }

    /// In a folder with no locks, a win's own file is its place for good, and nothing is amiss.
    fn unless_safe(&self, error: FileError) -> Result<(), FileError> {
        let is_safe = error.kind() == FileErrorKind::NoLocks && self.in_memory.is_empty();
        if is_safe { Ok(()) } else { Err(error) }
    }

    /// Removes or renames scores wherever they are, backing up the leaderboard, and says how many there were.
    ///
    /// `change` gives the number of scores that it changed. Unsaved ones are changed even if the leaderboard cannot be.
    pub(crate) fn edit(
        &mut self,
        change: impl Fn(&mut Leaderboard) -> usize,
    ) -> Result<(usize, SaveReport), FileError> {
        change(Arc::make_mut(&mut self.board));
        let mut count = self.edit_in_memory(&change);
        // Held to the end, so that nobody records a win in between.
        let files = WinFiles::lock_if_any(&self.folder);
        if let Some(files) = &files {
            for win in files.waiting() {
                let after = edited(&win.value, &change);
                if after.as_ref() != Some(&win.value) {
                    files.replace(&win, after.as_ref())?;
                    count += 1;
                }
            }
        }
        let file = self.folder.scores();
        // Taking the lock would make the folder, even one that was mistyped.
        if file.path().try_exists().is_ok_and(|exists| !exists) {
            return Ok((count, SaveReport::default()));
        }
        let Updated { outcome, skipped, copy, .. } = file.update_with_backup(&change)?;
        Ok((count + outcome, SaveReport { skipped, copy }))
    }

    fn edit_in_memory(&mut self, change: impl Fn(&mut Leaderboard) -> usize) -> usize {
        let mut count = 0;
        for MemoryWin { score, unsigned } in std::mem::take(&mut self.in_memory) {
            let after = edited(&score, &change);
            count += usize::from(after.as_ref() != Some(&score));
            match after {
                Some(score) => self.in_memory.push(MemoryWin { score, unsigned }),
                None => unsigned.into_iter().for_each(HeldFile::discard),
            }
        }
        count
    }

    /// Only a player's best in a list is kept, so that an exhibit can run for months on a read-only disk.
    fn keep_in_memory(&mut self, mut win: MemoryWin) {
        let is_rival = |kept: &&mut MemoryWin| {
            kept.score.list() == win.score.list() && kept.score.name().matches(win.score.name())
        };
        let Some(kept) = self.in_memory.iter_mut().find(is_rival) else {
            return self.in_memory.push(win);
        };
        if win.score.time() < kept.score.time() {
            std::mem::swap(kept, &mut win);
        }
        win.unsigned.into_iter().for_each(HeldFile::discard);
    }

    fn unsaved(&self, waiting: &[Waiting<Score>]) -> Leaderboard {
        let on_disk = waiting.iter().map(|win| &win.value);
        Leaderboard::of(
            on_disk.chain(self.in_memory.iter().map(|win| &win.score)).cloned().collect(),
        )
    }

    /// Changes the leaderboard, and adds the scores that earlier saves could not.
    fn save<T>(
        &mut self,
        files: Option<&WinFiles>,
        waiting: &[Waiting<Score>],
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<(T, SaveReport), FileError> {
        let Updated { board, outcome, skipped, copy } = self.folder.scores().update(|board| {
            let outcome = change(board);
            board.merge(&self.unsaved(waiting));
            outcome
        })?;
        self.board = Arc::new(board);
        self.in_memory.drain(..).filter_map(|win| win.unsigned).for_each(HeldFile::discard);
        if let Some(files) = files {
            // A file that stays is recorded again, which changes nothing.
            waiting.iter().for_each(|win| drop(files.replace(win, None)));
        }
        Ok((outcome, SaveReport { skipped, copy }))
    }
}

/// What a change to a leaderboard makes of one score.
fn edited(score: &Score, change: impl Fn(&mut Leaderboard) -> usize) -> Option<Score> {
    let mut board = Leaderboard::of(vec![score.clone()]);
    change(&mut board);
    board.scores().next().cloned()
}
