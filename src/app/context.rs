//! What all screens share: the time, the settings, the scores, and the ways to speak.

use std::{sync::Arc, time::Duration};

use super::{
    Dealer, Effect, Histories, Household, Job, Kiosk, Language, Launch, Message, Notification,
    Notifications, Search,
};
use crate::leaderboard::{FileError, Leaderboard};
use crate::puzzle::{DiskCount, Rules};
use crate::storage::{Settings, Usage};

/// Dragging a slider is one write, not fifty.
const SETTINGS_DELAY: Duration = Duration::from_millis(400);
/// How soon results that could not be saved are tried again.
const RETRY_DELAY: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) now: Duration,
    pub(crate) language: Language,
    pub(crate) touch_only: bool,
    pub(crate) keyboard_up: bool,
    pub(crate) leaderboard: Arc<Leaderboard>,
    pub(crate) household: Household,
    /// An exhibit's days, as last read for its operator.
    pub(crate) usage: Vec<Usage>,
    pub(crate) track: String,
    /// Why a sheet's results are not on the disk, for as long as they are not.
    pub(crate) unsaved_results: Option<FileError>,
    /// The last thing said to a screen reader, for as long as it holds.
    pub(crate) announcement: Option<Message>,
    /// Flips with each announcement, so that the same words twice count as two.
    pub(crate) announcement_parity: bool,
    pub(crate) notifications: Notifications,
    pub(crate) dealer: Dealer,
    /// There is one only in an exhibit.
    pub(super) kiosk: Option<Kiosk>,
    /// Whether a timed game has been won since the launch, or in this visit.
    pub(super) has_raced: bool,
    pub(super) histories: Histories,
    settings: Settings,
    /// While changes wait to be written: the settings before them, and when to write.
    unsaved_settings: Option<(Box<Settings>, Duration)>,
    results_retry: Option<Duration>,
    effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(launch: Launch) -> Self {
        Self {
            now: Duration::ZERO,
            language: launch.language,
            touch_only: launch.touch_only,
            keyboard_up: false,
            leaderboard: Arc::default(),
            household: Household::default(),
            usage: Vec::new(),
            track: String::new(),
            unsaved_results: None,
            announcement: None,
            announcement_parity: false,
            notifications: Notifications::default(),
            dealer: Dealer::new(launch.seed),
            kiosk: launch.kiosk.then(|| Kiosk::new(&launch)),
            has_raced: false,
            histories: Histories::default(),
            settings: launch.settings,
            unsaved_settings: None,
            results_retry: None,
            effects: Vec::new(),
        }
    }

    pub(crate) fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    /// Whether the operator is at a kiosk, who unlike a visitor may remove scores and is told about files.
    pub(crate) fn operator_present(&self) -> bool {
        self.kiosk.as_ref().is_some_and(|kiosk| kiosk.operator_present)
    }

    /// The most disks that may be chosen here.
    pub(crate) fn most_disks(&self, rules: Rules) -> DiskCount {
        let most = rules.most_disks_played();
        if self.is_kiosk() { most.min(self.settings.kiosk.most_disks) } else { most }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes are written once they rest.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if before != self.settings {
            let before = self.unsaved_settings.take().map_or(Box::new(before), |(first, _)| first);
            self.unsaved_settings = Some((before, self.now + SETTINGS_DELAY));
        }
    }

    pub(super) fn save_settings(&mut self) {
        if let Some((before, _)) = self.unsaved_settings.take() {
            self.file(Job::SaveSettings { before, after: Box::new(self.settings.clone()) });
        }
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        let settings = self.unsaved_settings.as_ref().map(|&(_, due)| due);
        settings.into_iter().chain(self.notifications.next_wake()).chain(self.results_retry).min()
    }

    pub(super) fn tick(&mut self) {
        self.notifications.tick(self.now);
        if self.results_retry.take_if(|due| *due <= self.now).is_some() {
            self.file(Job::RetryResults);
        }
        if self.unsaved_settings.as_ref().is_some_and(|&(_, due)| due <= self.now) {
            self.save_settings();
        }
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// This is the one place where an exhibit keeps nothing of its visitors.
    pub(super) fn file(&mut self, job: Job) {
        if !(self.is_kiosk() && job.is_personal()) {
            self.emit(Effect::File(job));
        }
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.dealer.take_search().map(Search::Solver).map(Effect::Search));
        std::mem::take(&mut self.effects)
    }

    pub(super) fn announce(&mut self, message: Message) {
        self.announcement = Some(message);
        self.announcement_parity ^= true;
    }

    pub(super) fn notify(&mut self, notification: Notification) {
        if notification.is_trouble() {
            self.emit(Effect::Log(notification.detail().to_owned()));
        }
        if !self.is_kiosk() || self.operator_present() {
            self.notifications.push(notification, self.now);
        }
    }

    pub(super) fn take_results(&mut self, failure: Option<FileError>) {
        if let Some(error) = failure.as_ref().filter(|_| failure != self.unsaved_results) {
            self.emit(Effect::Log(error.to_string()));
        }
        self.results_retry = failure.is_some().then_some(self.now + RETRY_DELAY);
        self.unsaved_results = failure;
    }

    /// Drops what belonged to the screen that is going.
    pub(super) fn leave_screen(&mut self) {
        (self.keyboard_up, self.announcement) = (false, None);
        self.notifications.dismiss(self.now);
    }
}
