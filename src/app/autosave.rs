//! Keeps the saved game in step with the one in play.

use std::time::Duration;

use super::{Context, Job};
use crate::game::{Game, SavedGame};

/// A quick player's moves share a write, and a crash loses no more than this.
pub(super) const BETWEEN_SAVES: Duration = Duration::from_millis(250);

/// How much of the history is in the saved game, and when that was written.
#[derive(Debug, Default)]
pub(super) struct Autosave(Option<(usize, Duration)>);

impl Autosave {
    /// When the moves that wait are to be written.
    pub(super) fn due(&self, game: &Game) -> Option<Duration> {
        let (_, at) = self.0.filter(|&(events, _)| events < game.record().events().len())?;
        Some(at + BETWEEN_SAVES)
    }

    pub(super) fn follow(&mut self, game: &Game, cx: &mut Context) {
        if game.is_won() {
            self.forget(cx);
        } else if self.0.is_none() || self.due(game).is_some_and(|due| due <= cx.now) {
            self.save(game, cx);
        }
    }

    pub(super) fn save(&mut self, game: &Game, cx: &mut Context) {
        if game.has_moves_to_lose() {
            self.0 = Some((game.record().events().len(), cx.now));
            cx.file(Job::SaveGame(cx.player(), SavedGame::new(game, cx.now)));
        }
    }

    pub(super) fn forget(&mut self, cx: &mut Context) {
        if self.0.take().is_some() {
            cx.file(Job::ForgetGame);
            cx.file(Job::FindUnfinishedGame(cx.player()));
        }
    }
}
