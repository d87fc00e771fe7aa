//! An idle kiosk's loop: the solver on three to five disks, in silence, beside one list of scores after another.

use std::time::Duration;

use super::{Context, Watch};
use crate::game::{self, Game, Origin};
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
        let game = Game::start(game::playable(puzzle).ok()?, Origin::practice(&puzzle), cx.now);
        let watch = Watch::new(game, cx.now);
        let lists = cx.leaderboard.lists().count();
        let list = cx.leaderboard.lists().nth(round % lists.max(1));
        Some(Self { watch, list, round, last_move: cx.now })
    }

    pub(super) fn next_wake(&self) -> Duration {
        self.watch.next_move().unwrap_or(self.last_move + REST)
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if self.watch.catch_up(cx.now).is_some() {
            self.last_move = cx.now;
        } else if self.next_wake() <= cx.now
            && let Some(next) = Self::new(self.round.wrapping_add(1), cx)
        {
            *self = next;
        }
    }
}
