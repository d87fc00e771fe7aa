//! A list of moves on show: a student's, up to its first illegal one, or a game from the log at its true speed.

use std::time::Duration;

use super::timeline::{STEPPED_MOVE, Tempo};
use super::{Context, Input, Key, Next, ScreenModel, Timeline, Transport};
use crate::game::MoveList;
use crate::puzzle::{Move, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaybackAction {
    Back,
    Transport(Transport),
}

#[derive(Debug)]
pub(crate) struct Playback {
    pub(crate) list: MoveList,
    /// An illegal move is its last moment, and moves nothing.
    pub(crate) timeline: Timeline,
}

impl Playback {
    /// Opens at the illegal move, or else at the start. A game that has times plays at once.
    pub(super) fn new(list: MoveList, now: Duration) -> Self {
        let (record, puzzle) = (&list.record, list.record.puzzle());
        let moves = record.steps().map(|it| Some(it.step)).chain(list.illegal.iter().map(|_| None));
        let tempo = match record.time() {
            Duration::ZERO => Tempo::Even(STEPPED_MOVE),
            _ => Tempo::Timed(record.steps().map(|turn| turn.at).collect()),
        };
        let timeline = Timeline::new(puzzle.rules(), puzzle.start(), moves, tempo);
        let mut playback = Self { list, timeline };
        if playback.list.illegal.is_some() {
            playback.timeline.seek(usize::MAX);
        } else if playback.is_timed() {
            playback.timeline.play(now);
        }
        playback
    }

    pub(crate) fn is_timed(&self) -> bool {
        !self.list.record.time().is_zero()
    }

    pub(crate) fn is_at_illegal_move(&self) -> bool {
        self.list.illegal.is_some() && self.timeline.is_at_end()
    }

    /// The illegal move that is on show, if it is between needles that the puzzle has.
    pub(crate) fn attempt(&self) -> Option<Move> {
        let step = self.list.illegal.as_ref().filter(|_| self.is_at_illegal_move())?.step?;
        (step.from.max(step.to) <= self.list.record.puzzle().rules().last_needle()).then_some(step)
    }

    /// The rule that it breaks. A move that only names the wrong disk breaks none.
    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.list.record.puzzle().apply(self.timeline.position(), self.attempt()?).err()
    }

    pub(super) fn update(&mut self, action: PlaybackAction, cx: &mut Context) -> Next {
        let PlaybackAction::Transport(action) = action else { return Next::Back };
        self.timeline.update(action, cx);
        Next::Stay
    }
}

impl ScreenModel for Playback {
    fn key(&self, key: Key) -> Option<Input> {
        let back = (key == Key::Escape).then_some(PlaybackAction::Back);
        back.or(Transport::of_key(key).map(PlaybackAction::Transport)).map(Input::from)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.timeline.tick(cx);
    }

    fn next_wake(&self, _: &Context, _: bool) -> Option<Duration> {
        self.timeline.next_wake()
    }

    fn sync(&mut self, hidden: bool, _: &mut Context) {
        if hidden {
            self.timeline.halt();
        }
    }
}
