//! The game's keys on a layout that has no Latin letters, or no digits without Shift: they go by their place.

use slint::platform::WindowEvent;
use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
/// The Latin alphabets end here, where the Greek one begins.
const FIRST_NON_LATIN: char = '\u{370}';

#[derive(Default)]
pub(super) struct KeyPlaces {
    pub(super) modifiers: ModifiersState,
}

impl KeyPlaces {
    /// What the window gets in place of this key, if anything. While `writing` a name, only shortcuts are changed.
    pub(super) fn stand_in(&self, event: &KeyEvent, writing: bool) -> Option<WindowEvent> {
        let PhysicalKey::Code(place) = event.physical_key else { return None };
        let text = self.character(place, &event.logical_key, writing)?.into();
        Some(match (event.state.is_pressed(), event.repeat) {
            (false, _) => WindowEvent::KeyReleased { text },
            (true, false) => WindowEvent::KeyPressed { text },
            (true, true) => WindowEvent::KeyPressRepeated { text },
        })
    }

    fn character(&self, place: KeyCode, key: &Key, writing: bool) -> Option<char> {
        let held = self.modifiers;
        let command = if cfg!(target_os = "macos") { held.super_key() } else { held.control_key() };
        if held.alt_key() || (writing && !command) {
            return None;
        }
        let typed = match key {
            Key::Character(text) => text.chars().next(),
            Key::Dead(_) => None,
            _ => return None,
        };
        let among = |places: &[KeyCode], first: char| {
            places.iter().zip(first..).find(|(code, _)| **code == place).map(|(_, it)| it)
        };
        // A Latin layout keeps its own letters and signs, wherever it has put them.
        let foreign = typed.is_some_and(|typed| typed >= FIRST_NON_LATIN);
        let no_digit = !held.shift_key() && !typed.is_some_and(|typed| typed.is_ascii_digit());
        among(&LETTERS, 'a').filter(|_| foreign).or(among(&DIGITS, '0').filter(|_| no_digit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_its_place_only_where_the_layout_has_nothing_for_the_game() {
        use KeyCode::*;
        let (plain, shift) = (ModifiersState::empty(), ModifiersState::SHIFT);
        let command =
            if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };
        for (layout, modifiers, place, typed, on_board, in_name) in [
            ("Russian", plain, KeyA, "ф", Some('a'), None),
            ("Russian", command, KeyZ, "я", Some('z'), Some('z')),
            ("Greek", plain, KeyC, "ψ", Some('c'), None),
            ("Thai", plain, Digit2, "/", Some('2'), None),
            ("French", plain, Digit6, "-", Some('6'), None),
            ("French", plain, Digit2, "é", Some('2'), None),
            ("French", plain, KeyQ, "a", None, None),
            ("French", plain, KeyM, ",", None, None),
            ("Dvorak", command, KeyQ, "'", None, None),
            ("Bépo", command, KeyZ, "à", None, None),
            ("Swiss", shift, Digit1, "+", None, None),
            ("American", plain, Digit1, "1", None, None),
            ("American", plain, Minus, "-", None, None),
        ] {
            let (places, key) = (KeyPlaces { modifiers }, Key::Character(typed.into()));
            let read = [false, true].map(|writing| places.character(place, &key, writing));
            assert_eq!(read, [on_board, in_name], "{layout} {typed}");
        }
    }
}
