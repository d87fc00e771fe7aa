//! Keeps the word that an input method is still composing when the player saves by Enter or by a click.

use std::time::Duration;

use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent as SlintEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{Ime, Touch, TouchPhase, WindowEvent};

use crate::gui::{keys::strike, markup::AppWindow};

/// How long a key waits for a word that an input method may never send.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct InputMethod {
    composing: String,
    /// Strikes the key that waits.
    held_key: slint::Timer,
}

impl InputMethod {
    pub(super) fn follow(&mut self, event: &WindowEvent, component: &AppWindow) -> EventResult {
        match event {
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.composing.clone_from(text),
            WindowEvent::Ime(Ime::Disabled) | WindowEvent::Focused(false) => self.composing.clear(),
            // On X11 a key that ends a word, such as Enter, comes as text, and ahead of that word. So it waits.
            WindowEvent::Ime(Ime::Commit(text)) if text.chars().all(char::is_control) => {
                let key: slint::SharedString =
                    if text == "\r" { Key::Return.into() } else { text.into() };
                let (weak, was_writing) = (component.as_weak(), component.get_writing());
                self.held_key.start(slint::TimerMode::SingleShot, PATIENCE, move || {
                    // If the field has been left meanwhile, the key would press something else.
                    let component = weak.upgrade().filter(|it| it.get_writing() == was_writing);
                    component.inspect(|component| strike(component.window(), key.clone()));
                });
                return EventResult::PreventDefault;
            }
            WindowEvent::Ime(Ime::Commit(_)) if self.held_key.running() => {
                self.held_key.set_interval(Duration::ZERO)
            }
            WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Started, .. }) => {
                self.finish(component)
            }
            _ => {}
        }
        EventResult::Propagate
    }

    fn finish(&mut self, component: &AppWindow) {
        let word = std::mem::take(&mut self.composing);
        if !word.is_empty() && component.get_writing() {
            // This makes both the field and the input method forget the word, which is then typed for good.
            for active in [false, true] {
                component.window().dispatch_event(SlintEvent::WindowActiveChanged(active));
            }
            strike(component.window(), word.into());
        }
    }
}
