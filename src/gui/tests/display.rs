//! A backend with the real software renderer, a screen in memory, and a clock that the test moves.
//!
//! Slint's own testing backend draws nothing, and keeps a record of all text input that would pass for a leak.

use std::{cell::Cell, cell::RefCell, rc::Rc, rc::Weak, time::Duration};

use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{self, Clipboard, Platform, PlatformError, WindowAdapter};

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static NEWEST: RefCell<Weak<MinimalSoftwareWindow>> = const { RefCell::new(Weak::new()) };
    static CLIPBOARD: RefCell<String> = const { RefCell::new(String::new()) };
    static STARTED: () = platform::set_platform(Box::new(InMemory)).unwrap();
}

struct InMemory;

impl Platform for InMemory {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::NewBuffer);
        NEWEST.set(Rc::downgrade(&window));
        Ok(window)
    }

    fn duration_since_start(&self) -> Duration {
        NOW.get()
    }

    fn set_clipboard_text(&self, text: &str, clipboard: Clipboard) {
        if clipboard == Clipboard::DefaultClipboard {
            set_clipboard(text);
        }
    }

    fn clipboard_text(&self, _: Clipboard) -> Option<String> {
        Some(CLIPBOARD.with_borrow(String::clone))
    }
}

/// Makes this the thread's backend, if it is not yet.
pub(super) fn start() {
    STARTED.with(|()| {});
}

/// Moves Slint's clock on, and runs what falls due.
pub(super) fn pass(time: Duration) {
    NOW.set(NOW.get() + time);
    platform::update_timers_and_animations();
}

pub(super) fn set_clipboard(text: &str) {
    CLIPBOARD.set(text.to_owned());
}

pub(super) type Screenshot = slint::SharedPixelBuffer<slint::Rgb8Pixel>;

/// Where one window is drawn.
pub(super) struct Surface(Rc<MinimalSoftwareWindow>);

impl Surface {
    pub(super) fn newest() -> Self {
        Self(NEWEST.with_borrow(Weak::upgrade).unwrap())
    }

    /// How many pixels are drawn for a screen that is taken to show the last frame still.
    pub(super) fn draw_changes(&self) -> u32 {
        let size = self.0.size();
        let (mut picture, mut count) = (Screenshot::new(size.width, size.height), 0);
        self.0.request_redraw();
        self.0.draw_if_needed(|renderer| {
            renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
            let drawn = renderer.render(picture.make_mut_slice(), size.width as usize);
            count = drawn.iter().map(|(_, size)| size.width * size.height).sum();
        });
        count
    }

    pub(super) fn draw(&self) -> Screenshot {
        let size = self.0.size();
        let mut picture = Screenshot::new(size.width, size.height);
        self.0.request_redraw();
        self.0.draw_if_needed(|renderer| {
            renderer.render(picture.make_mut_slice(), size.width as usize);
        });
        picture
    }
}
