//! The log of won games, as the model deals with it.

use std::sync::Arc;

use super::{Context, Job};
use crate::game::Game;
use crate::history::{History, HistoryKey, LoggedGame};
use crate::leaderboard::PlayerName;

/// The one history that is needed now. None is read until a game or Progress asks for it.
#[derive(Debug, Default)]
pub(super) struct Histories {
    asked: Option<HistoryKey>,
    /// Typing a name must not queue a reading of the log for each letter.
    is_reading: bool,
    read: Option<Arc<History>>,
}

impl Context {
    pub(crate) fn history(&self, key: &HistoryKey) -> Option<&History> {
        self.histories.read.as_deref().filter(|history| history.key == *key)
    }

    pub(super) fn want_history(&mut self, key: HistoryKey) {
        let Histories { asked, is_reading, .. } = &self.histories;
        if !is_reading && asked.as_ref() != Some(&key) {
            (self.histories.asked, self.histories.is_reading) = (Some(key.clone()), true);
            self.file(Job::LoadHistory(key));
        }
    }

    /// Has the next history that is wanted read afresh.
    pub(super) fn outdate_history(&mut self) {
        self.histories.asked = None;
    }

    pub(super) fn take_history(&mut self, history: Arc<History>) {
        (self.histories.read, self.histories.is_reading) = (Some(history), false);
    }

    /// Keeps a game safe until it is signed.
    pub(super) fn keep_game(&mut self, game: &Game) {
        self.file(Job::KeepGame(logged(PlayerName::anonymous(), game)));
    }

    pub(super) fn log_game(&mut self, name: PlayerName, game: &Game) {
        self.file(Job::LogGame(logged(name, game)));
        self.outdate_history();
    }
}

fn logged(name: PlayerName, game: &Game) -> Box<LoggedGame> {
    Box::new(LoggedGame {
        name,
        date: Box::default(),
        level: game.choices().level,
        ranked: game.unranked().is_none(),
        record: game.record().clone(),
    })
}
