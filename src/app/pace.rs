//! A game against the player's best. It goes by moves made, so it tells nothing of whether they were good ones.

use std::time::Duration;

use super::Context;
use crate::game::{Game, Record};
use crate::history::HistoryKey;
use crate::leaderboard::Hundredths;
use crate::puzzle::Disk;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    pub(crate) best_time: Duration,
    /// The moves of the whole best game, and those that it had made by now.
    pub(crate) best_moves: usize,
    pub(crate) best_moves_by_now: usize,
    /// The last disk to come home, with when it did so in this game and in the best.
    pub(crate) split: Option<(Disk, Duration, Duration)>,
}

impl Pace {
    pub(crate) fn of(game: &Game, cx: &Context) -> Option<Self> {
        let (best, now) = (best_for(game, cx)?, game.elapsed(cx.now));
        let split = game.record().splits().into_iter().zip(best.splits()).next_back();
        Some(Self {
            best_time: best.time(),
            best_moves: best.steps().count(),
            best_moves_by_now: best.steps().take_while(|turn| turn.at <= now).count(),
            split: split.map(|((disk, time), (_, best))| (disk, time, best)),
        })
    }

    /// When the best game makes its next move.
    pub(super) fn next_wake(game: &Game, cx: &Context) -> Option<Duration> {
        // Playing time stands still until the first lift.
        let played = game.timed_for(cx.now)?;
        let next = best_for(game, cx)?.steps().find(|turn| turn.at > played)?;
        Some(cx.now + (next.at - played))
    }
}

/// Whose best game this one races, if the player asked for that.
pub(super) fn raced(game: &Game, cx: &Context) -> Option<HistoryKey> {
    let recipe = game.choices().recipe;
    (cx.settings().show_pace && !recipe.is_custom()).then(|| HistoryKey {
        name: cx.player(),
        variant: recipe.variant(),
        disks: recipe.disks,
    })
}

fn best_for<'a>(game: &Game, cx: &'a Context) -> Option<&'a Record> {
    let key = raced(game, cx)?;
    let best = cx.history(&key)?.best()?;
    // A best from before there was a log has no moves to race.
    let is_beaten = cx.leaderboard.scores_of(&key.name).iter().any(|row| {
        let list = row.score.list();
        (list.variant, list.disks) == (key.variant, key.disks)
            && row.score.time() < Hundredths::nearest(best.time()).duration()
    });
    (!is_beaten).then_some(best)
}
