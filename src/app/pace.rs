//! A game against the player's best. It goes by moves made, so it tells nothing of whether they were good ones.

use std::time::Duration;

use super::Context;
use crate::game::{Game, Record};
use crate::leaderboard::{Hundredths, List};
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
        let split = Record::of(game).splits().into_iter().zip(best.splits()).next_back();
        Some(Self {
            best_time: best.time(),
            best_moves: best.moves().count(),
            best_moves_by_now: best.moves().take_while(|event| event.time() <= now).count(),
            split: split.map(|((disk, time), (_, best))| (disk, time, best)),
        })
    }

    /// When the best game makes its next move.
    pub(super) fn next_wake(game: &Game, cx: &Context) -> Option<Duration> {
        let played = game.elapsed(cx.now);
        let next = best_for(game, cx)?.moves().find(|event| event.time() > played)?;
        Some(cx.now + (next.time() - played))
    }
}

/// The list whose best game this one races, if the player asked for that.
pub(super) fn raced_list(game: &Game, cx: &Context) -> Option<List> {
    super::ranked_list(game.origin().choices()).filter(|_| cx.settings().show_pace)
}

fn best_for<'a>(game: &Game, cx: &'a Context) -> Option<&'a Record> {
    let list = raced_list(game, cx)?;
    let best = cx.history(cx.player(), list)?.best()?;
    // A best from before there was a log has no moves to race.
    let standing = cx.leaderboard.find(&cx.player(), list);
    standing
        .is_none_or(|it| it.score.time() >= Hundredths::nearest(best.time()).duration())
        .then_some(best)
}
