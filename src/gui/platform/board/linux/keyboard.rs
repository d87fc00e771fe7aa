//! Turns key codes into the window's keys, in the layout that `XKB_DEFAULT_LAYOUT` names.

use std::cell::LazyCell;

use slint::platform::{Key, WindowEvent};
use xkbcommon::xkb::{self, KeyDirection, Keycode, Keysym};

/// XKB numbers the keys from 8 where the kernel numbers them from 0.
const KEYCODE_OFFSET: u32 = 8;

/// The keys that type no character.
const NAMED: [(Keysym, Key); 25] = [
    (Keysym::Return, Key::Return),
    (Keysym::KP_Enter, Key::Return),
    (Keysym::Escape, Key::Escape),
    (Keysym::BackSpace, Key::Backspace),
    (Keysym::Delete, Key::Delete),
    (Keysym::Tab, Key::Tab),
    (Keysym::ISO_Left_Tab, Key::Backtab),
    (Keysym::Left, Key::LeftArrow),
    (Keysym::Right, Key::RightArrow),
    (Keysym::Up, Key::UpArrow),
    (Keysym::Down, Key::DownArrow),
    (Keysym::Page_Up, Key::PageUp),
    (Keysym::Page_Down, Key::PageDown),
    (Keysym::Home, Key::Home),
    (Keysym::End, Key::End),
    (Keysym::F1, Key::F1),
    (Keysym::F2, Key::F2),
    (Keysym::Shift_L, Key::Shift),
    (Keysym::Shift_R, Key::ShiftR),
    (Keysym::Control_L, Key::Control),
    (Keysym::Control_R, Key::ControlR),
    (Keysym::Alt_L, Key::Alt),
    (Keysym::Alt_R, Key::Alt),
    (Keysym::Super_L, Key::Meta),
    (Keysym::Super_R, Key::MetaR),
];

pub(super) struct Keyboard {
    /// Read at the first key, as most exhibits never see one.
    state: LazyCell<Option<xkb::State>>,
    /// The keys that are down. Each comes up as what it went down as, whatever Shift did meanwhile.
    held: Vec<(u32, char)>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { state: LazyCell::new(load_layout), held: Vec::new() }
    }
}

impl Keyboard {
    /// The event for the kernel's key `code` going down or coming up.
    pub(super) fn feed(&mut self, code: u32, is_pressed: bool) -> Option<WindowEvent> {
        // A copy shares the state.
        let mut state = self.state.as_ref()?.clone();
        let keycode = Keycode::new(code.saturating_add(KEYCODE_OFFSET));
        if is_pressed {
            let symbol = state.key_get_one_sym(keycode);
            state.update_key(keycode, KeyDirection::Down);
            let character = character(symbol)?;
            self.held.push((code, character));
            Some(WindowEvent::KeyPressed { text: character.into() })
        } else {
            state.update_key(keycode, KeyDirection::Up);
            let index = self.held.iter().position(|&(held, _)| held == code)?;
            Some(WindowEvent::KeyReleased { text: self.held.swap_remove(index).1.into() })
        }
    }
}

fn character(symbol: Keysym) -> Option<char> {
    match NAMED.iter().find(|(named, _)| *named == symbol) {
        Some(&(_, key)) => Some(key.into()),
        None => char::from_u32(xkb::keysym_to_utf32(symbol)).filter(|it| !it.is_control()),
    }
}

fn load_layout() -> Option<xkb::State> {
    let context = xkb::Context::new(xkb::CONTEXT_NO_FLAGS);
    // With no layouts installed there is no context, which the crate does not check.
    let keymap = (!context.get_raw_ptr().is_null())
        .then(|| xkb::Keymap::new_from_names(&context, "", "", "", "", None, xkb::COMPILE_NO_FLAGS))
        .flatten();
    if keymap.is_none() {
        super::log(format_args!(
            "keys are ignored: check XKB_DEFAULT_LAYOUT, and install xkb-data"
        ));
    }
    keymap.as_ref().map(xkb::State::new)
}
