//! The disk in the player's hand. Dragging, tapping and keys all come down to lifting and dropping here.

use super::Key;
use crate::puzzle::{Move, Needle, Position, Rules};

/// What a control or a key asks of a board that is played by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    Undo,
    Hint,
    Solve,
    Pause,
    Restart,
    PutBack,
    CursorLeft,
    CursorRight,
    TapCursor,
    /// Lift from a needle, or drop on it.
    Tap(Needle),
    Pointer(Pointer),
}

impl PlayAction {
    pub(super) fn of_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Escape => Self::PutBack,
            Key::Command('z') => Self::Undo,
            Key::Char('h') => Self::Hint,
            Key::Char('p') => Self::Pause,
            Key::Left => Self::CursorLeft,
            Key::Right => Self::CursorRight,
            Key::Char(' ') | Key::Enter => Self::TapCursor,
            _ => Self::Tap(key.needle()?),
        })
    }

    /// Whether it is the hand's, and no control's.
    pub(super) fn is_gesture(self) -> bool {
        !matches!(self, Self::Undo | Self::Hint | Self::Solve | Self::Pause | Self::Restart)
    }
}

/// A mouse or finger over the needles' columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Press(Needle),
    Hover(Needle),
    /// Without a needle, the touch was cancelled or left the board.
    Release(Option<Needle>),
}

/// A disk that is lifted. It has not moved yet, as far as the game knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) from: Needle,
    pub(crate) over: Needle,
    /// Whether a button or finger is down on it.
    pub(crate) gripped: bool,
    /// Whether letting go here leaves it lifted, as the end of the tap that lifted it.
    just_lifted: bool,
}

/// What a gesture comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Lift(Needle),
    NothingToLift(Needle),
    PutBack(Needle),
    Drop(Move),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hand {
    pub(crate) held: Option<Held>,
    /// The needle that the arrow keys have reached.
    pub(crate) cursor: Needle,
}

impl Hand {
    pub(super) const EMPTY: Self = Self { held: None, cursor: Needle::A };

    /// A hand in the middle of a move.
    pub(crate) fn carrying(step: Move) -> Self {
        let held = Held { from: step.from, over: step.to, gripped: false, just_lifted: false };
        Self { held: Some(held), cursor: step.to }
    }

    /// Follows an action, if it is one for the hand.
    pub(super) fn steer(
        &mut self,
        action: PlayAction,
        position: Position,
        rules: Rules,
    ) -> Option<Gesture> {
        let (needles, cursor) = (rules.needles(), self.cursor);
        let onwards = |steps: usize| needles[(cursor.index() + steps) % needles.len()];
        match action {
            PlayAction::CursorLeft => self.carry_to(onwards(needles.len() - 1)),
            PlayAction::CursorRight => self.carry_to(onwards(1)),
            PlayAction::PutBack => return self.let_go(),
            PlayAction::TapCursor => return Some(self.tap(cursor, position)),
            PlayAction::Tap(needle) if needles.contains(&needle) => {
                return Some(self.tap(needle, position));
            }
            PlayAction::Pointer(pointer) => return self.point(pointer, position),
            _ => {}
        }
        None
    }

    pub(super) fn tap(&mut self, needle: Needle, position: Position) -> Gesture {
        self.cursor = needle;
        match self.held.take() {
            Some(held) if held.from == needle => Gesture::PutBack(needle),
            Some(held) => Gesture::Drop(Move::new(held.from, needle)),
            None if position.top(needle).is_none() => Gesture::NothingToLift(needle),
            None => {
                self.held =
                    Some(Held { from: needle, over: needle, gripped: false, just_lifted: false });
                Gesture::Lift(needle)
            }
        }
    }

    /// A disk drops only when the pointer lets go, so a touch that is cancelled never makes a move.
    pub(super) fn point(&mut self, pointer: Pointer, position: Position) -> Option<Gesture> {
        match pointer {
            Pointer::Press(needle) => {
                let gesture = self.held.is_none().then(|| self.tap(needle, position));
                self.carry_to(needle);
                if let Some(held) = &mut self.held {
                    (held.gripped, held.just_lifted) = (true, gesture.is_some());
                }
                gesture
            }
            Pointer::Hover(needle) => {
                if self.held.is_some() {
                    self.carry_to(needle);
                }
                None
            }
            Pointer::Release(needle) => {
                let held = self.held.as_mut().filter(|held| held.gripped)?;
                held.gripped = false;
                match needle {
                    Some(needle) if held.just_lifted && needle == held.from => None,
                    Some(needle) => Some(self.tap(needle, position)),
                    None => self.let_go(),
                }
            }
        }
    }

    pub(super) fn carry_to(&mut self, needle: Needle) {
        self.cursor = needle;
        if let Some(held) = &mut self.held {
            held.just_lifted &= needle == held.from;
            held.over = needle;
        }
    }

    pub(super) fn let_go(&mut self) -> Option<Gesture> {
        self.held.take().map(|held| Gesture::PutBack(held.from))
    }
}
