//! Ignores a press on a control that has only just appeared.
//!
//! The markup reports each press of a pointer, Enter or Space just before the action that it causes. What a screen
//! reader does is not reported, and neither it nor a move on the board is ever held back.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use super::{App, Dialog, EndingAction, Input, Key, Screen, ScreenAction, ShellAction};

/// Longer than a double click, and shorter than anyone takes to read a new control.
pub(crate) const MOMENT: Duration = Duration::from_millis(400);
/// How far a hand strays between the two clicks of a double click, in logical pixels.
const NEAR: u32 = 24;

/// Where a press came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Pointer(i32, i32),
    Keyboard,
}

impl Spot {
    fn is_near(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pointer(x, y), Self::Pointer(u, v)) => x.abs_diff(u).max(y.abs_diff(v)) <= NEAR,
            _ => self == other,
        }
    }
}

/// What brought the controls up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Cause {
    /// Nobody asked for them, so any press was meant for what was there before.
    Unasked,
    /// Only the same press again is a slip.
    Press(Spot),
    #[default]
    Other,
}

/// Enough about the controls on show to tell when they change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Controls {
    screen: Option<(Discriminant<Screen>, [usize; 2])>,
    dialog: Option<Discriminant<Dialog>>,
    keyboard_up: bool,
}

#[derive(Debug, Default)]
pub(super) struct PressGuard {
    controls: Controls,
    appeared: Duration,
    cause: Cause,
    /// The press that the next actions come from, and whether it is ignored.
    press: Option<(Spot, bool)>,
}

impl PressGuard {
    fn is_fresh(&self, now: Duration) -> bool {
        now < self.appeared + MOMENT
    }

    pub(super) fn ignores(&self, spot: Spot, now: Duration) -> bool {
        self.is_fresh(now)
            && match self.cause {
                Cause::Unasked => true,
                Cause::Press(last) => last.is_near(spot),
                Cause::Other => false,
            }
    }

    pub(super) fn press(&mut self, spot: Spot, now: Duration) {
        self.press = Some((spot, self.ignores(spot, now)));
    }

    /// Whether an input is to be dropped. `key` is the one that it comes from, if it does.
    pub(super) fn holds_back(&mut self, input: &Input, key: Option<Key>, now: Duration) -> bool {
        let surprises = self.is_fresh(now) && self.cause == Cause::Unasked;
        match (input, key) {
            (Input::Screen(ScreenAction::Play(action)), _) if action.is_gesture() => {
                self.press = None;
                false
            }
            (_, Some(Key::Enter | Key::Char(' '))) => {
                self.press(Spot::Keyboard, now);
                self.ignores(Spot::Keyboard, now)
            }
            (_, Some(key)) => {
                self.press = None;
                surprises && key == Key::Escape
            }
            // The last hurried letters of a game are no name.
            (Input::Screen(ScreenAction::Ending(EndingAction::EditName(_))), _) => surprises,
            (Input::Shell(ShellAction::Activity), _) => false,
            (Input::Screen(_) | Input::Dialog(_) | Input::Shell(_), _) => {
                self.is_fresh(now) && self.press.is_some_and(|(_, ignored)| ignored)
            }
            _ => false,
        }
    }

    /// Notes the controls that are up after an input, or with `unasked`, after time has passed.
    pub(super) fn follow(&mut self, controls: Controls, unasked: bool, now: Duration) {
        if std::mem::replace(&mut self.controls, controls) != controls {
            let pressed = self.press.take().map_or(Cause::Other, |(spot, _)| Cause::Press(spot));
            (self.appeared, self.cause) = (now, if unasked { Cause::Unasked } else { pressed });
        }
    }
}

impl App {
    pub(super) fn controls(&self) -> Controls {
        Controls {
            screen: self.screen().map(|it| (discriminant(it), it.controls(self.cx.now))),
            dialog: self.dialog().map(discriminant),
            keyboard_up: self.cx.keyboard_up,
        }
    }

    /// Whether a press here would be ignored at that time, so that a test can wait as a person would.
    #[cfg(all(test, feature = "desktop"))]
    pub(crate) fn would_ignore(&self, spot: Spot, now: Duration) -> bool {
        self.guard.ignores(spot, now)
    }
}
