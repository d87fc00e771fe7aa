//! The worker that reads and writes the data folder.

use std::{collections::VecDeque, sync::Arc};

use super::Post;
use crate::app::{Job, Notification, Removal, Reply};
use crate::leaderboard::{FileError, Leaderboard, Problem, Recorded, Score};
use crate::storage::{DataFolder, SavedGames, Settings, UnsignedWin, export};

/// Each holds a file open. One that is let go is still recovered at the next start.
const MOST_HELD_WINS: usize = 32;

pub(super) struct Files {
    folder: DataFolder,
    post: Post,
    games: SavedGames,
    /// The settings from before a change that could not be written. The next save writes that change too.
    unwritten_since: Option<Box<Settings>>,
    /// The file's scores as last read, with `unsaved` among them.
    known: Arc<Leaderboard>,
    /// Scores that could not be written. Every later save tries them again.
    unsaved: Leaderboard,
    /// The win at the name dialog, and those among `unsaved`, each safe in a file of its own.
    unsigned: Option<UnsignedWin>,
    held_wins: VecDeque<UnsignedWin>,
    /// What has been said already, as these would otherwise come up at every move or visit.
    settings_failure: Option<FileError>,
    game_failure: Option<FileError>,
    reported_rows: Vec<Problem>,
}

impl Files {
    pub(super) fn new(folder: DataFolder, post: Post) -> Self {
        Self {
            games: SavedGames::new(&folder),
            folder,
            post,
            unwritten_since: None,
            known: Arc::default(),
            unsaved: Leaderboard::default(),
            unsigned: None,
            held_wins: VecDeque::new(),
            settings_failure: None,
            game_failure: None,
            reported_rows: Vec::new(),
        }
    }

    pub(super) fn work(&mut self, job: Job) {
        match job {
            Job::Open => self.open(),
            Job::LoadScores => self.load_scores(),
            // If this fails, so will the save, and the player is told then.
            Job::KeepWin(score) => {
                self.unsigned = UnsignedWin::keep(&self.folder, &score.dated_today()).ok();
            }
            Job::Sign(score) => self.sign(score),
            Job::RetryUnsaved if self.unsaved.scores().len() == 0 => {}
            Job::RetryUnsaved => {
                if let Err(error) = self.save_scores(|_| ()) {
                    self.notify(Notification::NotSaved(error.to_string()));
                }
            }
            Job::Remove(removal) => self.remove(&removal),
            Job::SaveSettings { before, after } => {
                let before = self.unwritten_since.take().unwrap_or(before);
                let failure = Settings::save(&self.folder, &before, &after).err();
                self.unwritten_since = failure.is_some().then_some(before);
                report_once(failure, &mut self.settings_failure, &self.post);
            }
            Job::FindUnfinishedGame => {
                let (game, errors) = self.games.newest();
                errors.iter().for_each(|it| self.notify(Notification::SavedGame(it.to_string())));
                (self.post)(Reply::Unfinished(game.map(Box::new)));
            }
            Job::ClaimGame(version) => self.games.claim(&version),
            Job::SaveGame(game) => {
                report_once(self.games.save(&game).err(), &mut self.game_failure, &self.post);
            }
            Job::ForgetGame => {
                report_once(self.games.forget().err(), &mut self.game_failure, &self.post);
            }
            Job::Export(game) => self.notify(match export(&self.folder, &game) {
                Ok(path) => Notification::Exported(path.display().to_string()),
                Err(error) => Notification::NotSaved(error.to_string()),
            }),
        }
    }

    fn open(&mut self) {
        // First, as recovering saves, and a save moves unreadable rows away before they could be reported.
        self.load_scores();
        match UnsignedWin::recover(&self.folder) {
            Ok(0) => {}
            Ok(_) => self.load_scores(),
            Err(error) => self.notify(Notification::NotSaved(error.to_string())),
        }
    }

    fn load_scores(&mut self) {
        match self.folder.scores().load() {
            Ok(mut loaded) => {
                self.add_unsaved(&mut loaded.board);
                self.publish(loaded.board);
                self.report_rows(loaded.skipped);
            }
            Err(error) => self.notify(Notification::Scores(error.to_string())),
        }
    }

    fn sign(&mut self, score: Score) {
        let dated = score.clone().dated_today();
        let (recorded, failure) = match self.save_scores(|board| board.record(dated.clone())) {
            Ok(recorded) => {
                discard(self.unsigned.take());
                (recorded, None)
            }
            Err(error) => (self.hold(dated), Some(error)),
        };
        (self.post)(Reply::Signed { score, recorded, failure });
    }

    /// Changes the file, and adds the scores that earlier saves could not.
    fn save_scores<T>(
        &mut self,
        change: impl FnOnce(&mut Leaderboard) -> T,
    ) -> Result<T, FileError> {
        let updated = self.folder.scores().update(|board| {
            let outcome = change(board);
            self.add_unsaved(board);
            outcome
        })?;
        self.unsaved = Leaderboard::default();
        discard(self.held_wins.drain(..));
        self.publish(updated.board);
        self.report_rows(updated.skipped);
        if let Some(copy) = updated.copy {
            self.notify(Notification::Scores(format!(
                "the old file is kept as {}",
                copy.display()
            )));
        }
        Ok(updated.outcome)
    }

    fn add_unsaved(&self, board: &mut Leaderboard) {
        // Merging sorts a long leaderboard again.
        if self.unsaved.scores().len() > 0 {
            board.merge(&self.unsaved);
        }
    }

    /// Keeps a score that the leaderboard file would not take: in memory, and under its name on disk if possible.
    fn hold(&mut self, score: Score) -> Recorded {
        if let Ok(signed) = UnsignedWin::keep(&self.folder, &score) {
            discard(self.unsigned.replace(signed));
        }
        self.held_wins.extend(self.unsigned.take());
        if self.held_wins.len() > MOST_HELD_WINS {
            self.held_wins.pop_front();
        }
        self.unsaved.record(score.clone());
        self.change_in_memory(|board| board.record(score))
    }

    fn remove(&mut self, removal: &Removal) {
        let remove = |board: &mut Leaderboard| match removal {
            Removal::Name(name) => board.remove(name),
            Removal::List(list) => board.clear(*list),
        };
        remove(&mut self.unsaved);
        self.change_in_memory(remove);
        if let Err(error) = self.folder.scores().update_with_backup(remove) {
            self.notify(Notification::NotSaved(error.to_string()));
        }
    }

    fn change_in_memory<T>(&mut self, change: impl FnOnce(&mut Leaderboard) -> T) -> T {
        let mut board = Leaderboard::clone(&self.known);
        let outcome = change(&mut board);
        self.publish(board);
        outcome
    }

    fn publish(&mut self, board: Leaderboard) {
        self.known = Arc::new(board);
        (self.post)(Reply::Scores(self.known.clone()));
    }

    fn report_rows(&mut self, skipped: Vec<Problem>) {
        if let Some(first) = skipped.first().filter(|_| skipped != self.reported_rows) {
            let detail = format!("{}, {first}", self.folder.scores().path().display());
            self.notify(Notification::Rows(skipped.len(), detail));
        }
        self.reported_rows = skipped;
    }

    fn notify(&self, notification: Notification) {
        (self.post)(Reply::Notification(notification));
    }
}

/// A file that stays is recovered at the next start: at worst a spare row, and no loss.
fn discard(wins: impl IntoIterator<Item = UnsignedWin>) {
    wins.into_iter().for_each(|win| drop(win.discard()));
}

fn report_once(failure: Option<FileError>, last: &mut Option<FileError>, post: &Post) {
    if let Some(error) = failure.as_ref().filter(|_| failure != *last) {
        post(Reply::Notification(Notification::NotSaved(error.to_string())));
    }
    *last = failure;
}
