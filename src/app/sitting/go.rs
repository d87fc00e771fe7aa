//! What a sitting notes of the problem in play, besides its game.

use std::time::Duration;

use crate::app::Session;
use crate::app::autosave::BETWEEN_SAVES;

/// One go at a problem.
#[derive(Debug, Default)]
pub(super) struct Go {
    away: Duration,
    away_since: Option<Duration>,
    /// How much had happened when the trial was last saved, and when that was.
    saved: Option<(usize, Duration)>,
}

impl Go {
    /// How long the window has been minimised or behind another.
    pub(super) fn away(&self, now: Duration) -> Duration {
        self.away + self.away_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub(super) fn set_in_front(&mut self, is_in_front: bool, now: Duration) {
        (self.away, self.away_since) = (self.away(now), (!is_in_front).then_some(now));
    }

    /// When what has happened is to be saved, so that a crash does not lose it.
    pub(super) fn save_due(&self, session: &Session) -> Option<Duration> {
        match self.saved {
            Some((count, at)) => (count < happenings(session)).then_some(at + BETWEEN_SAVES),
            None => Some(Duration::ZERO),
        }
    }

    pub(super) fn note_save(&mut self, session: &Session, now: Duration) {
        self.saved = Some((happenings(session), now));
    }
}

/// A number that grows with each lift, put-back, move and hint.
fn happenings(session: &Session) -> usize {
    let game = &session.game;
    let put_backs = game.lifts().iter().filter(|lift| lift.put_back.is_some()).count();
    game.record().events().len() + game.lifts().len() + put_backs + session.hints as usize
}
