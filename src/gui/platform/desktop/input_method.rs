//! Keeps the word that an input method is still composing when the player saves by Enter or by a click.

use std::mem;

use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent as SlintEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{Ime, Touch, TouchPhase, WindowEvent};

use crate::gui::{keys::strike, markup::AppWindow};

#[derive(Default)]
pub(super) struct InputMethod {
    composing: String,
    /// What was being composed before that. winit empties the word just ahead of any text.
    previous: String,
}

impl InputMethod {
    pub(super) fn follow(&mut self, event: &WindowEvent, component: &AppWindow) -> EventResult {
        match event {
            WindowEvent::Ime(Ime::Preedit(text, _)) => {
                self.previous = mem::replace(&mut self.composing, text.clone())
            }
            WindowEvent::Ime(Ime::Disabled) | WindowEvent::Focused(false) => {
                *self = Self::default()
            }
            // On X11 a key that ends a word, such as Enter, comes as text, and any time ahead of that word.
            WindowEvent::Ime(Ime::Commit(text)) if text.chars().all(char::is_control) => {
                type_for_good(mem::take(&mut self.previous), component);
                let key = if text == "\r" { Key::Return.into() } else { text.into() };
                strike(component.window(), key);
                return EventResult::PreventDefault;
            }
            WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Started, .. }) => {
                type_for_good(mem::take(&mut self.composing), component)
            }
            _ => {}
        }
        EventResult::Propagate
    }
}

fn type_for_good(word: String, component: &AppWindow) {
    if !word.is_empty() && component.get_writing() {
        // This makes both the field and the input method forget the word, so that it is not typed twice.
        for active in [false, true] {
            component.window().dispatch_event(SlintEvent::WindowActiveChanged(active));
        }
        strike(component.window(), word.into());
    }
}
