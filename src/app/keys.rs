//! Keys, and those that mean the same on every screen. Keys that a focused control takes never come here.

use super::{App, Ending, Input, Screen, Setup, ShellAction};
use crate::puzzle::Needle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// In lower case.
    Char(char),
    /// With Ctrl, or Cmd on macOS.
    Command(char),
    Enter,
    Escape,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    F11,
}

impl Key {
    /// Whether holding it down should go on acting.
    pub(crate) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Left | Self::Right | Self::Up | Self::Down | Self::PageUp | Self::PageDown
        ) || matches!(self, Self::Command('z') | Self::Backspace)
    }

    /// The needle of a letter or number, or of what a French keyboard types on that number's key.
    pub(super) fn needle(self) -> Option<Needle> {
        let Self::Char(character) = self else { return None };
        let place = |row: &str| row.chars().position(|key| key == character);
        Needle::from_letter(character)
            .or_else(|| Needle::from_index(place("1234").or_else(|| place("&é\"'"))?))
    }
}

impl App {
    pub(super) fn meaning_of(&self, key: Key) -> Option<Input> {
        let ending = match self.screen() {
            Some(Screen::Play(play)) => play.ending.as_ref(),
            _ => None,
        };
        let signing = ending.is_some_and(Ending::is_signing);
        let action = match key {
            Key::Command('q') => ShellAction::Quit,
            Key::F11 => ShellAction::FullScreen,
            Key::Command('n') => ShellAction::NewGame,
            Key::Command('o') => ShellAction::Open,
            Key::F1 => ShellAction::Help,
            Key::Char('m') if !signing => ShellAction::Mute,
            Key::Char('r') if !signing => ShellAction::ReadBoard,
            _ => {
                return match (self.dialog(), self.screen()) {
                    (Some(dialog), _) => dialog.key(key).map(Input::from),
                    (None, Some(screen)) => screen.key(key),
                    (None, None) => Setup::key(key),
                };
            }
        };
        Some(action.into())
    }
}
