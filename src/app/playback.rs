//! A list of moves on show: a student's, up to its first illegal one, or a game from the log at its true speed.

use std::time::Duration;

use super::{Context, Key, Next};
use crate::game::MoveList;
use crate::puzzle::{Disk, Move, Position, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaybackAction {
    Back,
    PlayPause,
    StepBack,
    StepForward,
    /// Go to where so many steps are taken.
    Seek(usize),
}

#[derive(Debug)]
pub(crate) struct Playback {
    pub(crate) list: MoveList,
    /// How many steps are taken. An illegal move is the last step, and moves nothing.
    pub(crate) taken: usize,
    /// After those steps.
    position: Position,
    /// While it plays: when it went on, and the game's playing time then.
    playing_since: Option<(Duration, Duration)>,
}

fn position_after(list: &MoveList, taken: usize) -> Position {
    list.moves.iter().take(taken).fold(list.puzzle.start(), |position, &step| position.after(step))
}

impl Playback {
    /// Opens at the illegal move, or else at the start. A game that has times plays at once.
    pub(super) fn new(list: MoveList, now: Duration) -> Self {
        let taken = if list.illegal.is_some() { list.moves.len() + 1 } else { 0 };
        let playing_since = (!list.times.is_empty()).then_some((now, Duration::ZERO));
        Self { position: position_after(&list, taken), list, taken, playing_since }
    }

    pub(crate) fn playing(&self) -> bool {
        self.playing_since.is_some()
    }

    /// The game's playing time at the last move made.
    pub(crate) fn time(&self) -> Duration {
        self.list.times.iter().take(self.taken).next_back().copied().unwrap_or_default()
    }

    pub(crate) fn steps(&self) -> usize {
        self.list.moves.len() + usize::from(self.list.illegal.is_some())
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// The legal move that has just been made.
    pub(crate) fn last_move(&self) -> Option<(Disk, Move)> {
        let step = *self.list.moves.get(self.taken.checked_sub(1)?)?;
        Some((self.position().top(step.to)?, step))
    }

    pub(crate) fn is_at_illegal_move(&self) -> bool {
        self.taken > self.list.moves.len()
    }

    /// The illegal move that is on show, if it is between needles that the puzzle has.
    pub(crate) fn attempt(&self) -> Option<Move> {
        let step = self.list.illegal.as_ref().filter(|_| self.is_at_illegal_move())?.step?;
        (step.from.max(step.to) <= self.list.puzzle.rules().last_needle()).then_some(step)
    }

    /// The rule that it breaks. A move that only names the wrong disk breaks none.
    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.list.puzzle.apply(self.position(), self.attempt()?).err()
    }

    pub(super) fn key(key: Key) -> Option<PlaybackAction> {
        Some(match key {
            Key::Escape => PlaybackAction::Back,
            Key::Char(' ' | 'p') => PlaybackAction::PlayPause,
            Key::Left | Key::PageUp => PlaybackAction::StepBack,
            Key::Right | Key::PageDown => PlaybackAction::StepForward,
            Key::Home => PlaybackAction::Seek(0),
            Key::End => PlaybackAction::Seek(usize::MAX),
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, action: PlaybackAction, cx: &mut Context) -> Next {
        let taken = match action {
            PlaybackAction::Back => return Next::Back,
            PlaybackAction::PlayPause if !self.playing() && !self.list.times.is_empty() => {
                self.go_to(self.taken % self.steps(), cx);
                self.playing_since = Some((cx.now, self.time()));
                self.tick(cx);
                return Next::Stay;
            }
            PlaybackAction::PlayPause => self.taken,
            PlaybackAction::StepBack => self.taken.saturating_sub(1),
            PlaybackAction::StepForward => self.taken + 1,
            PlaybackAction::Seek(taken) => taken,
        };
        self.halt();
        self.go_to(taken, cx);
        Next::Stay
    }

    pub(super) fn halt(&mut self) {
        self.playing_since = None;
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        let Some((since, played)) = self.playing_since else { return };
        let played = played + cx.now.saturating_sub(since);
        self.go_to(self.list.times.partition_point(|&time| time <= played), cx);
        self.playing_since.take_if(|_| self.taken == self.list.times.len());
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        let (since, played) = self.playing_since?;
        Some(since + self.list.times.get(self.taken)?.saturating_sub(played))
    }

    fn go_to(&mut self, taken: usize, cx: &mut Context) {
        let (taken, before) = (taken.min(self.steps()), self.taken);
        (self.taken, self.position) = (taken, position_after(&self.list, taken));
        if let Some((disk, step)) = (taken == before + 1).then(|| self.last_move()).flatten() {
            cx.sound_drop(disk, step.to, self.list.puzzle.rules());
        }
    }
}
