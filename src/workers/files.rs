//! The worker that reads and writes the data folder.

use std::sync::Arc;

use super::Post;
use crate::app::{Job, Notification, Removal, Reply};
use crate::history::{History, HistoryKey, LoggedGame};
use crate::leaderboard::{FileError, LineError, Score, today};
use crate::storage::{
    DataFolder, GameLog, ProgressStore, Results, SaveReport, SavedGames, ScoreStore, Settings,
    Usage, UsageLog, export, rename,
};

pub(super) struct Files {
    folder: DataFolder,
    post: Post,
    games: SavedGames,
    /// The settings from before a change that could not be written. The next save writes that change too.
    unwritten_since: Option<Box<Settings>>,
    scores: ScoreStore,
    log: GameLog,
    progress: ProgressStore,
    results: Results,
    usage: UsageLog,
    /// What has been said already, as these would otherwise come up at every move or visit.
    settings_failure: Option<FileError>,
    game_failure: Option<FileError>,
    progress_failure: Option<FileError>,
    log_failure: Option<FileError>,
    usage_failure: Option<FileError>,
    log_complaint: Option<String>,
    reported_rows: Vec<LineError>,
}

impl Files {
    pub(super) fn new(folder: DataFolder, post: Post) -> Self {
        Self {
            scores: ScoreStore::new(folder.clone()),
            games: SavedGames::new(&folder),
            log: GameLog::new(&folder),
            progress: ProgressStore::new(&folder),
            results: Results::new(&folder),
            usage: UsageLog::new(&folder),
            folder,
            post,
            unwritten_since: None,
            settings_failure: None,
            game_failure: None,
            progress_failure: None,
            log_failure: None,
            usage_failure: None,
            log_complaint: None,
            reported_rows: Vec::new(),
        }
    }

    pub(super) fn work(&mut self, job: Job) {
        match job {
            Job::Open => self.open(),
            Job::LoadScores => self.load_scores(),
            Job::KeepWin(score) => self.scores.keep_unsigned(&score.dated_today()),
            Job::KeepGame(game) => {
                self.log.keep_unsigned(&LoggedGame { date: today().into(), ..*game });
            }
            Job::Sign(score) => self.sign(score),
            Job::RetryUnsaved => {
                self.save_waiting();
                report_once(self.log.write_waiting().err(), &mut self.log_failure, &self.post);
                self.change_progress(ProgressStore::sync);
                (self.post)(Reply::Results(self.results.save().err()));
            }
            Job::KeepTrial(trial) => {
                (self.post)(Reply::Results(self.results.add(*trial).err()));
            }
            Job::AddUsage(usage) => {
                let added = self.usage.add(&Usage { date: today(), ..usage });
                report_once(added.err(), &mut self.usage_failure, &self.post);
            }
            Job::LoadUsage => match self.usage.days() {
                Ok((days, _)) => (self.post)(Reply::Usage(days)),
                Err(error) => self.notify(Notification::Usage(error.to_string())),
            },
            Job::LogGame(game) => {
                let added = self.log.add(&LoggedGame { date: today().into(), ..*game });
                report_once(added.err(), &mut self.log_failure, &self.post);
            }
            Job::LoadHistory(key) => self.load_history(key),
            Job::LoadProgress => self.change_progress(ProgressStore::sync),
            Job::KeepStars(level, stars) => {
                self.progress.record(level, stars);
                self.change_progress(ProgressStore::sync);
            }
            Job::StartJourneyOver => self.change_progress(ProgressStore::start_over),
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
        self.save_waiting();
        report_once(self.log.write_waiting().err(), &mut self.log_failure, &self.post);
    }

    fn load_scores(&mut self) {
        match self.scores.load() {
            Ok(skipped) => {
                self.publish();
                self.report_rows(skipped);
            }
            Err(error) => self.notify(Notification::Scores(error.to_string())),
        }
    }

    fn sign(&mut self, score: Score) {
        let (recorded, saved) = self.scores.sign(score.clone().dated_today());
        self.publish();
        let failure = saved.map(|report| self.report_save(report)).err();
        (self.post)(Reply::Signed { score, recorded, failure });
    }

    fn save_waiting(&mut self) {
        match self.scores.save_waiting() {
            Ok(None) => {}
            Ok(Some(report)) => {
                self.publish();
                self.report_save(report);
            }
            Err(error) => self.notify(Notification::NotSaved(error.to_string())),
        }
    }

    fn remove(&mut self, removal: &Removal) {
        let failure = match removal {
            Removal::Name(name) => {
                rename(&self.folder, (&mut self.scores, &mut self.log), name, None).err()
            }
            Removal::List(list) => self.scores.edit(|board| board.clear(*list)).err(),
        };
        self.publish();
        if let Some(error) = failure {
            self.notify(Notification::NotSaved(error.to_string()));
        }
    }

    fn load_history(&mut self, key: HistoryKey) {
        let mut games = Vec::new();
        let complaint = match self.log.read(|game| games.extend(key.admits(&game).then_some(game)))
        {
            Ok(skipped) => {
                skipped.first.first().map(|first| format!("{}, {first}", self.log.path().display()))
            }
            Err(error) => Some(error.to_string()),
        };
        (self.post)(Reply::History(Arc::new(History::new(key, games))));
        if let Some(detail) = complaint.clone().filter(|_| complaint != self.log_complaint) {
            self.notify(Notification::Games(detail));
        }
        self.log_complaint = complaint;
    }

    fn change_progress(&mut self, change: fn(&mut ProgressStore) -> Result<(), FileError>) {
        let failure = change(&mut self.progress).err();
        (self.post)(Reply::Progress(self.progress.progress()));
        if let Some(error) = failure.as_ref().filter(|_| failure != self.progress_failure) {
            self.notify(Notification::Progress(error.to_string()));
        }
        self.progress_failure = failure;
    }

    fn publish(&self) {
        (self.post)(Reply::Scores(self.scores.board()));
    }

    fn report_save(&mut self, report: SaveReport) {
        self.report_rows(report.skipped);
        if let Some(copy) = report.copy {
            self.notify(Notification::Scores(format!(
                "the old file is kept as {}",
                copy.display()
            )));
        }
    }

    fn report_rows(&mut self, skipped: Vec<LineError>) {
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

fn report_once(failure: Option<FileError>, last: &mut Option<FileError>, post: &Post) {
    if let Some(error) = failure.as_ref().filter(|_| failure != *last) {
        post(Reply::Notification(Notification::NotSaved(error.to_string())));
    }
    *last = failure;
}
