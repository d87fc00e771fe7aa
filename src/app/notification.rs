//! What the player is told about files, in a bar that goes away by itself.

use std::{collections::VecDeque, time::Duration};

const SHOWN_FOR: Duration = Duration::from_secs(12);
/// More would keep the bar on screen for minutes; the log has them all.
const MOST_WAITING: usize = 4;

/// The text is the detail, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notification {
    Settings(String),
    Rows(usize, String),
    Scores(String),
    SavedGame(String),
    Progress(String),
    Games(String),
    Usage(String),
    NotSaved(String),
    Music(String),
    Exported(String),
    Backups(String),
    /// So many files or rows of those that were opened.
    LeftOut(usize, String),
    /// So many scores were new or better.
    Merged(usize, String),
    TableSaved(String),
    Folder(String),
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    NoFileDialog(String),
}

impl Notification {
    /// Whether something went wrong, and so belongs in the log.
    pub(super) fn is_trouble(&self) -> bool {
        !matches!(
            self,
            Self::Exported(_) | Self::Merged(..) | Self::TableSaved(_) | Self::Folder(_)
        )
    }

    pub(crate) fn detail(&self) -> &str {
        let (Self::Settings(detail)
        | Self::Rows(_, detail)
        | Self::Scores(detail)
        | Self::SavedGame(detail)
        | Self::Progress(detail)
        | Self::Games(detail)
        | Self::Usage(detail)
        | Self::NotSaved(detail)
        | Self::Music(detail)
        | Self::Backups(detail)
        | Self::LeftOut(_, detail)
        | Self::Merged(_, detail)
        | Self::TableSaved(detail)
        | Self::Folder(detail)
        | Self::NoFileDialog(detail)
        | Self::Exported(detail)) = self;
        detail
    }
}

/// The one on show, and those that wait their turn.
#[derive(Debug, Default)]
pub(crate) struct Notifications {
    queue: VecDeque<Notification>,
    shown_since: Duration,
}

impl Notifications {
    pub(crate) fn current(&self) -> Option<&Notification> {
        self.queue.front()
    }

    pub(super) fn push(&mut self, notification: Notification, now: Duration) {
        if self.queue.is_empty() {
            self.shown_since = now;
        }
        if self.queue.len() < MOST_WAITING && !self.queue.contains(&notification) {
            self.queue.push_back(notification);
        }
    }

    pub(super) fn dismiss(&mut self, now: Duration) {
        self.queue.pop_front();
        self.shown_since = now;
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.current().map(|_| self.shown_since + SHOWN_FOR)
    }

    pub(super) fn tick(&mut self, now: Duration) {
        if self.next_wake().is_some_and(|moment| moment <= now) {
            self.dismiss(now);
        }
    }
}
