//! Slint's key events, as the model's keys, and keys that the program presses itself.

use slint::SharedString;
use slint::platform::{Key as Named, WindowEvent};

use crate::app::Key;

/// Presses a key in the window and lets it go.
pub(super) fn strike(window: &slint::Window, text: SharedString) {
    window.dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
    window.dispatch_event(WindowEvent::KeyReleased { text });
}

const NAMED: [(Named, Key); 14] = [
    (Named::Return, Key::Enter),
    (Named::Escape, Key::Escape),
    (Named::Backspace, Key::Backspace),
    (Named::LeftArrow, Key::Left),
    (Named::RightArrow, Key::Right),
    (Named::UpArrow, Key::Up),
    (Named::DownArrow, Key::Down),
    (Named::PageUp, Key::PageUp),
    (Named::PageDown, Key::PageDown),
    (Named::Home, Key::Home),
    (Named::End, Key::End),
    (Named::F1, Key::F1),
    (Named::F2, Key::Command('r')),
    (Named::F11, Key::F11),
];

/// Tab is not among them, so that it goes on to move the focus.
pub(super) fn key(text: &str, command: bool, meta: bool) -> Option<Key> {
    let character = text.chars().next()?;
    // macOS keeps F11 for itself, and has Ctrl+Cmd+F.
    if command && meta && character.eq_ignore_ascii_case(&'f') {
        return Some(Key::F11);
    }
    if let Some(&(_, key)) = NAMED.iter().find(|(named, _)| char::from(*named) == character) {
        return Some(key);
    }
    let letter = character.to_lowercase().next().filter(|letter| !letter.is_control())?;
    Some(if command { Key::Command(letter) } else { Key::Char(letter) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_has_its_own_keys_for_full_screen() {
        assert_eq!(key("f", true, true), Some(Key::F11));
        assert_eq!(key("f", true, false), Some(Key::Command('f')));
    }
}
