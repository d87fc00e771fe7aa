//! An idle kiosk's loop: the solver on three to five disks, in silence, beside one list of scores after another.

use std::time::Duration;

use super::{Context, Input, Key, ScreenModel, ShellAction, Watch};
use crate::game::{self, Game};
use crate::leaderboard::List;
use crate::puzzle::{DiskCount, Puzzle};

const DISKS: [u8; 3] = [3, 4, 5];
/// How long a finished tower stands.
const REST: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(crate) struct Attract {
    pub(crate) watch: Watch,
    pub(crate) list: Option<List>,
    round: usize,
    last_move: Duration,
}

impl Attract {
    pub(super) fn new(round: usize, cx: &Context) -> Option<Self> {
        let puzzle = Puzzle::classic(DiskCount::nearest(DISKS[round % DISKS.len()]));
        let watch = Watch::new(Game::practice(game::playable(puzzle).ok()?), false, cx.now);
        let lists = cx.leaderboard.lists().count();
        let list = cx.leaderboard.lists().nth(round % lists.max(1));
        Some(Self { watch, list, round, last_move: cx.now })
    }
}

impl ScreenModel for Attract {
    fn key(&self, _: Key) -> Option<Input> {
        Some(ShellAction::Activity.into())
    }

    fn next_wake(&self, _: &Context, _: bool) -> Option<Duration> {
        self.watch.timeline.next_wake().or(Some(self.last_move + REST))
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.watch.timeline.catch_up(cx.now) {
            self.last_move = cx.now;
        } else if self.watch.timeline.is_at_end()
            && self.last_move + REST <= cx.now
            && let Some(next) = Self::new(self.round.wrapping_add(1), cx)
        {
            *self = next;
        }
    }
}
