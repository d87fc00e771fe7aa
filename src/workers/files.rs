//! The worker that reads and writes the data folder.

use std::path::{self, PathBuf};
use std::sync::Arc;

use super::Post;
use crate::app::{Job, Notification, Removal, Reply};
use crate::file_io::make_folder;
use crate::history::{History, HistoryKey, LoggedGame};
use crate::leaderboard::{FileError, Leaderboard, LineError, PlayerName, Score, today};
use crate::player::Edit;
use crate::storage::{
    DataFolder, Opened, Results, SaveReport, Settings, Stores, Usage, UsageLog, export,
    export_class, open,
};

pub(super) struct Files {
    folder: DataFolder,
    post: Post,
    stores: Stores,
    /// The settings from before a change that could not be written. The next save writes that change too.
    unwritten_since: Option<Box<Settings>>,
    results: Results,
    usage: UsageLog,
    /// What has been said already, as these would otherwise come up at every move or visit.
    settings_failure: Option<FileError>,
    game_failure: Option<FileError>,
    players_failure: Option<FileError>,
    log_failure: Option<FileError>,
    usage_failure: Option<FileError>,
    log_complaint: Option<String>,
    reported_rows: Vec<LineError>,
}

impl Files {
    pub(super) fn new(folder: DataFolder, post: Post) -> Self {
        Self {
            stores: Stores::new(&folder),
            results: Results::new(&folder),
            usage: UsageLog::new(&folder),
            folder,
            post,
            unwritten_since: None,
            settings_failure: None,
            game_failure: None,
            players_failure: None,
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
            Job::KeepWin(score) => self.stores.scores.keep_unsigned(&score.dated_today()),
            Job::FollowScores if self.stores.scores.is_outdated() => self.load_scores(),
            Job::FollowScores => {}
            Job::MergeScores(theirs) => self.merge(&theirs),
            Job::KeepGame(game) => {
                self.stores.log.keep_unsigned(&LoggedGame { date: today().into(), ..*game });
            }
            Job::Sign(score) => self.sign(score),
            Job::RetryUnsaved => {
                self.save_waiting();
                report_once(
                    self.stores.log.write_waiting().err(),
                    &mut self.log_failure,
                    &self.post,
                );
                let saved = self.stores.players.sync();
                self.report_players(saved);
                self.work(Job::RetryResults);
            }
            Job::RetryResults => (self.post)(Reply::Results(self.results.save().err())),
            Job::BeginSitting { sheet, folder, participant } => {
                (self.post)(Reply::Earlier(self.results.begin(&sheet, folder, &participant)));
            }
            Job::KeepTrial(trial) => (self.post)(Reply::Results(self.results.keep(&trial).err())),
            Job::OpenFiles(paths) => (self.post)(Reply::Opened(open(&paths).and_then(|opened| {
                if let Opened::Sheet(sheet) = &opened {
                    self.results.check_folder(sheet)?;
                }
                Ok(opened)
            }))),
            Job::SaveTable(class, path) => self
                .report_export(export_class(&self.folder, &class, path), Notification::TableSaved),
            Job::FindFolder => {
                let folder = self.folder.path();
                // Its place is worth telling even if it cannot be made.
                let _ = make_folder(folder);
                (self.post)(Reply::Folder(path::absolute(folder).unwrap_or(folder.to_owned())));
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
                let added = self.stores.log.add(&LoggedGame { date: today().into(), ..*game });
                report_once(added.err(), &mut self.log_failure, &self.post);
            }
            Job::LoadHistory(key) => self.load_history(key),
            Job::LoadPlayers => {
                let saved = self.stores.players.sync();
                self.publish_players(saved);
            }
            Job::EditPlayer(name, Edit::Rename(new)) => {
                self.rename(&name, new.as_ref());
                self.publish_players(Ok(None));
            }
            Job::EditPlayer(name, edit) => {
                let saved = self.stores.players.edit(name, edit);
                self.publish_players(saved);
            }
            Job::Remove(Removal::Name(name)) => self.rename(&name, None),
            Job::Remove(Removal::List(list)) => {
                let failure = self.stores.scores.edit(|board| board.clear(list)).err();
                self.publish();
                report_once(failure, &mut None, &self.post);
            }
            Job::SaveSettings { before, after } => {
                let before = self.unwritten_since.take().unwrap_or(before);
                let failure = Settings::save(&self.folder, &before, &after).err();
                self.unwritten_since = failure.is_some().then_some(before);
                report_once(failure, &mut self.settings_failure, &self.post);
            }
            Job::FindUnfinishedGame(player) => {
                let (game, errors) = self.stores.games.newest(&player);
                errors.iter().for_each(|it| self.notify(Notification::SavedGame(it.to_string())));
                (self.post)(Reply::Unfinished(game.map(Box::new)));
            }
            Job::ClaimGame(version) => self.stores.games.claim(&version),
            Job::SaveGame(player, game) => {
                report_once(
                    self.stores.games.save(player, game).err(),
                    &mut self.game_failure,
                    &self.post,
                );
            }
            Job::ForgetGame => {
                report_once(self.stores.games.forget().err(), &mut self.game_failure, &self.post);
            }
            Job::Export(game) => {
                self.report_export(export(&self.folder, &game), Notification::Exported)
            }
        }
    }

    fn open(&mut self) {
        // First, as recovering saves, and a save moves unreadable rows away before they could be reported.
        self.load_scores();
        self.save_waiting();
        report_once(self.stores.log.write_waiting().err(), &mut self.log_failure, &self.post);
    }

    fn load_scores(&mut self) {
        match self.stores.scores.load() {
            Ok(skipped) => {
                self.publish();
                self.report_rows(skipped);
            }
            Err(error) => self.notify(Notification::Scores(error.to_string())),
        }
    }

    fn merge(&mut self, theirs: &Leaderboard) {
        let file = self.folder.scores();
        match file.update(|board| board.merge(theirs)) {
            Ok(updated) => {
                let taken = updated.outcome.added + updated.outcome.improved;
                self.notify(Notification::Merged(taken, file.path().display().to_string()));
                self.report_save(SaveReport { skipped: updated.skipped, copy: updated.copy });
                self.load_scores();
            }
            Err(error) => self.notify(Notification::NotSaved(error.to_string())),
        }
    }

    fn report_export(
        &self,
        exported: Result<PathBuf, FileError>,
        news: fn(String) -> Notification,
    ) {
        self.notify(match exported {
            Ok(path) => news(path.display().to_string()),
            Err(error) => Notification::NotSaved(error.to_string()),
        });
    }

    fn sign(&mut self, score: Score) {
        let (recorded, saved) = self.stores.scores.sign(score.clone().dated_today());
        self.publish();
        let failure = saved.map(|report| self.report_save(report)).err();
        (self.post)(Reply::Signed { score, recorded, failure });
    }

    fn save_waiting(&mut self) {
        match self.stores.scores.save_waiting() {
            Ok(None) => {}
            Ok(Some(report)) => {
                self.publish();
                self.report_save(report);
            }
            Err(error) => self.notify(Notification::NotSaved(error.to_string())),
        }
    }

    fn rename(&mut self, old: &PlayerName, new: Option<&PlayerName>) {
        let renamed = self.stores.rename(old, new);
        self.publish();
        match renamed {
            Ok(it) => self.report_backups(it.leaderboard.copy.into_iter().chain(it.backups)),
            Err(error) => self.notify(Notification::NotSaved(error.to_string())),
        }
    }

    fn report_backups(&self, backups: impl IntoIterator<Item = PathBuf>) {
        let paths = Vec::from_iter(backups.into_iter().map(|path| path.display().to_string()));
        if !paths.is_empty() {
            self.notify(Notification::Backups(paths.join(", ")));
        }
    }

    fn load_history(&mut self, key: HistoryKey) {
        let mut games = Vec::new();
        let complaint =
            match self.stores.log.read(|game| games.extend(key.admits(&game).then_some(game))) {
                Ok(skipped) => skipped
                    .first
                    .first()
                    .map(|first| format!("{}, {first}", self.stores.log.path().display())),
                Err(error) => Some(error.to_string()),
            };
        (self.post)(Reply::History(Arc::new(History::new(key, games))));
        if let Some(detail) = complaint.clone().filter(|_| complaint != self.log_complaint) {
            self.notify(Notification::Games(detail));
        }
        self.log_complaint = complaint;
    }

    /// The model counts on one answer to each job about players.
    fn publish_players(&mut self, saved: Result<Option<PathBuf>, FileError>) {
        (self.post)(Reply::Players(Box::new(self.stores.players.roster())));
        self.report_players(saved);
    }

    fn report_players(&mut self, saved: Result<Option<PathBuf>, FileError>) {
        match &saved {
            Ok(backup) => self.report_backups(backup.clone()),
            Err(error) if Some(error) == self.players_failure.as_ref() => {}
            Err(error) => self.notify(Notification::Progress(error.to_string())),
        }
        self.players_failure = saved.err();
    }

    fn publish(&self) {
        (self.post)(Reply::Scores(self.stores.scores.board()));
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
