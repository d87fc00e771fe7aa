//! Frames that Slint would draw late, or only in part.

use slint::ComponentHandle;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};

use crate::gui::markup::{AppWindow, Theme};

/// Whether it is a key, a button or a finger going down or up.
pub(super) fn deserves_answer(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::KeyboardInput { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Started | TouchPhase::Ended, .. })
    )
}

/// Has a frame drawn as soon as the events in hand are dealt with. Slint would wait a sixtieth of a second first,
/// which a player feels, and which would start a study's clock before its disks are shown.
pub(super) fn at_once(window: &slint::Window) {
    window.with_winit_window(|window| window.request_redraw());
}

/// Whether the event may bring part of the window back into view. Windows forgets what is minimised or off the
/// screen, while Slint goes on drawing only what has changed.
pub(super) fn may_uncover(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::Resized(_)
            | WindowEvent::Moved(_)
            | WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Focused(true)
    )
}

/// Has the next frame drawn whole. Slint has no call for it, but does so when anything that the window's background
/// depends on has changed, even if it has changed back.
pub(in crate::gui) fn everything(window: &AppWindow) {
    let theme = window.global::<Theme>();
    for _ in 0..2 {
        theme.set_system_high_contrast(!theme.get_system_high_contrast());
    }
    window.window().request_redraw();
}
