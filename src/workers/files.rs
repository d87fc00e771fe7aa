//! The worker that reads and writes the data folder.

use super::Post;
use crate::app::{Job, News, Notice, Tidy};
use crate::game::SavedGame;
use crate::leaderboard::{FileError, Problem, Score};
use crate::storage::{DataFolder, SaveReport, ScoreStore, Settings, export};

pub(super) struct Files {
    folder: DataFolder,
    post: Post,
    /// The settings as the file has them, so that only changes are written.
    stored: Settings,
    scores: ScoreStore,
    /// What has been said already, as these would otherwise come up at every move or visit.
    settings_failure: Option<FileError>,
    game_failure: Option<FileError>,
    reported_rows: Vec<Problem>,
}

impl Files {
    pub(super) fn new(folder: DataFolder, stored: Settings, post: Post) -> Self {
        Self {
            scores: ScoreStore::new(folder.clone()),
            folder,
            post,
            stored,
            settings_failure: None,
            game_failure: None,
            reported_rows: Vec::new(),
        }
    }

    pub(super) fn work(&mut self, job: Job) {
        match job {
            Job::Open { saved_game } => self.open(saved_game),
            Job::LoadScores => self.load_scores(),
            Job::KeepWin(score) => self.scores.keep_unsigned(&score.dated_today()),
            Job::Sign(score) => self.sign(score),
            Job::RetryUnsaved => self.save_waiting(),
            Job::Tidy(tidy) => self.tidy(&tidy),
            Job::SaveSettings(settings) => {
                let saved = Settings::save(&self.folder, &self.stored, &settings);
                let failure = saved.map(|()| self.stored = *settings).err();
                report_once(failure, &mut self.settings_failure, &self.post);
            }
            Job::SaveGame(game) => {
                report_once(game.write(&self.folder).err(), &mut self.game_failure, &self.post);
            }
            Job::ForgetGame => {
                report_once(
                    SavedGame::delete(&self.folder).err(),
                    &mut self.game_failure,
                    &self.post,
                );
            }
            Job::Export(game) => self.notify(match export(&self.folder, &game) {
                Ok(path) => Notice::Exported(path.display().to_string()),
                Err(error) => Notice::NotSaved(error.to_string()),
            }),
        }
    }

    fn open(&mut self, saved_game: bool) {
        if saved_game {
            match SavedGame::read(&self.folder) {
                Ok(Some(game)) => (self.post)(News::SavedGame(Box::new(game))),
                Ok(None) => {}
                Err(error) => self.notify(Notice::SavedGame(error.to_string())),
            }
        }
        // First, as recovering saves, and a save moves unreadable rows away before they could be reported.
        self.load_scores();
        self.save_waiting();
    }

    fn load_scores(&mut self) {
        match self.scores.load() {
            Ok(skipped) => {
                self.publish();
                self.report_rows(skipped);
            }
            Err(error) => self.notify(Notice::Scores(error.to_string())),
        }
    }

    fn sign(&mut self, score: Score) {
        let (recorded, saved) = self.scores.sign(score.clone().dated_today());
        self.publish();
        let failure = saved.map(|report| self.report_save(report)).err();
        (self.post)(News::Signed { score, recorded, failure });
    }

    fn save_waiting(&mut self) {
        match self.scores.save_waiting() {
            Ok(None) => {}
            Ok(Some(report)) => {
                self.publish();
                self.report_save(report);
            }
            Err(error) => self.notify(Notice::NotSaved(error.to_string())),
        }
    }

    fn tidy(&mut self, tidy: &Tidy) {
        let edited = self.scores.edit(|board| match tidy {
            Tidy::Name(name) => board.remove(name),
            Tidy::List(list) => board.clear(*list),
        });
        self.publish();
        if let Err(error) = edited {
            self.notify(Notice::NotSaved(error.to_string()));
        }
    }

    fn publish(&self) {
        (self.post)(News::Scores(self.scores.board()));
    }

    fn report_save(&mut self, report: SaveReport) {
        self.report_rows(report.skipped);
        if let Some(copy) = report.copy {
            self.notify(Notice::Scores(format!("the old file is kept as {}", copy.display())));
        }
    }

    fn report_rows(&mut self, skipped: Vec<Problem>) {
        if let Some(first) = skipped.first().filter(|_| skipped != self.reported_rows) {
            let detail = format!("{}, {first}", self.folder.scores().path().display());
            self.notify(Notice::Rows(skipped.len(), detail));
        }
        self.reported_rows = skipped;
    }

    fn notify(&self, notice: Notice) {
        (self.post)(News::Notice(notice));
    }
}

fn report_once(failure: Option<FileError>, last: &mut Option<FileError>, post: &Post) {
    if let Some(error) = failure.as_ref().filter(|_| failure != *last) {
        post(News::Notice(Notice::NotSaved(error.to_string())));
    }
    *last = failure;
}
