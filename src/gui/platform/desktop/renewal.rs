//! Keeps an exhibit on X11 from gaining memory.
//!
//! For every frame, softbuffer 0.4.8 leaves 8 bytes in a list that is freed only with the window. So after many frames
//! the window is replaced by a new one, at a moment when it has no visitor.

use std::time::Duration;

use slint::ComponentHandle;

use crate::gui::markup::{AppWindow, PageKind, Shell};

/// They leave 4 MB, and take over two hours of constant motion.
const FRAMES: u32 = 500_000;

pub(super) struct Renewal {
    period: u32,
    frames: u32,
}

impl Renewal {
    /// Has Slint destroy a window that is hidden. Call it before any other thread is started.
    pub(super) fn prepare() {
        // SAFETY: there is no other thread to read the environment meanwhile.
        unsafe { std::env::set_var("SLINT_DESTROY_WINDOW_ON_HIDE", "1") };
    }

    pub(super) fn new() -> Self {
        let chosen = std::env::var("HANOI_FRAMES_PER_WINDOW").ok().and_then(|it| it.parse().ok());
        Self { period: chosen.unwrap_or(FRAMES), frames: 0 }
    }

    pub(super) fn count_frame(&mut self, window: &AppWindow) {
        self.frames = self.frames.saturating_add(1);
        if self.frames > self.period && window.global::<Shell>().get_page() == PageKind::Attract {
            self.frames = 0;
            let weak = window.as_weak();
            // Not now, as the window is about to be drawn.
            slint::Timer::single_shot(Duration::ZERO, move || {
                if weak.upgrade().is_some_and(|window| renew(window.window()).is_err()) {
                    // Whatever restarts the exhibit can do so only once this has ended.
                    let _ = slint::quit_event_loop();
                }
            });
        }
    }
}

fn renew(window: &slint::Window) -> Result<(), slint::PlatformError> {
    window.hide()?;
    // Slint tells a window only of changes.
    window.set_fullscreen(false);
    window.set_fullscreen(true);
    window.show()
}
