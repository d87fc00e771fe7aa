//! Someone else's list of moves, such as a student's, stepped through up to its first illegal one.

use super::{Context, Key, Next};
use crate::game::MoveList;
use crate::puzzle::{Disk, Move, Position, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaybackAction {
    Back,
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
}

impl Playback {
    /// Opens at the illegal move, or else at the start.
    pub(super) fn new(list: MoveList) -> Self {
        let taken = if list.illegal.is_some() { list.moves.len() + 1 } else { 0 };
        Self { list, taken }
    }

    pub(crate) fn steps(&self) -> usize {
        self.list.moves.len() + usize::from(self.list.illegal.is_some())
    }

    pub(crate) fn position(&self) -> Position {
        let made = self.list.moves.iter().take(self.taken);
        made.fold(self.list.puzzle.start(), |position, &step| position.after(step))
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
            Key::Left | Key::PageUp => PlaybackAction::StepBack,
            Key::Right | Key::PageDown => PlaybackAction::StepForward,
            Key::Home => PlaybackAction::Seek(0),
            Key::End => PlaybackAction::Seek(usize::MAX),
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, action: PlaybackAction, cx: &mut Context) -> Next {
        let before = self.taken;
        self.taken = self.steps().min(match action {
            PlaybackAction::Back => return Next::Back,
            PlaybackAction::StepBack => before.saturating_sub(1),
            PlaybackAction::StepForward => before + 1,
            PlaybackAction::Seek(taken) => taken,
        });
        if let Some((disk, step)) = self.last_move().filter(|_| self.taken == before + 1) {
            cx.sound_drop(disk, step.to, self.list.puzzle.rules());
        }
        Next::Stay
    }
}
