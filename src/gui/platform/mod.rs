//! What differs between a window on a desktop and a bare display on a board.

#[cfg(any(feature = "kms", test))]
mod board;
#[cfg(feature = "desktop")]
mod desktop;
mod error;
#[cfg(feature = "desktop")]
mod preferences;
mod start;
mod touch;
#[cfg(feature = "desktop")]
mod window_size;

use super::driver::Driver;
use crate::storage::WindowSize;
#[cfg(feature = "desktop")]
pub(super) use desktop::on_sudden_end;
#[cfg(all(test, feature = "desktop"))]
pub(super) use desktop::repaint_everything;
pub(super) use error::PlatformError;

#[cfg(not(any(feature = "desktop", feature = "kms")))]
compile_error!("the `window` feature needs `desktop` or `kms` beside it");

/// The toolkit's backend, started and ready for a window.
pub(super) enum Platform {
    /// A window on X11, Wayland, Windows or macOS.
    #[cfg(feature = "desktop")]
    Desktop(desktop::Desktop),
    /// The whole display, with no desktop.
    #[cfg(feature = "kms")]
    Board(board::BoardBackend),
}

/// Starts the backend that suits this machine, with the picture turned clockwise by `rotation_degrees`.
#[cfg_attr(not(feature = "desktop"), allow(unused_variables))]
pub(super) fn select(rotation_degrees: u16, kiosk: bool) -> Result<Platform, PlatformError> {
    #[cfg(all(feature = "desktop", feature = "kms"))]
    if desktop::is_running() {
        return desktop::Desktop::select(rotation_degrees, kiosk).map(Platform::Desktop);
    }
    #[cfg(feature = "kms")]
    return board::BoardBackend::select(rotation_degrees).map(Platform::Board);
    #[cfg(not(feature = "kms"))]
    desktop::Desktop::select(rotation_degrees, kiosk).map(Platform::Desktop)
}

impl Platform {
    /// Whether the program draws straight to the display.
    pub(super) fn is_board(&self) -> bool {
        match self {
            #[cfg(feature = "desktop")]
            Self::Desktop(_) => false,
            #[cfg(feature = "kms")]
            Self::Board(_) => true,
        }
    }

    /// Takes over the window's touch input and its size, and sends what happens to it. Call it before showing it.
    #[cfg_attr(not(feature = "desktop"), allow(unused_variables))]
    pub(super) fn attach(&self, driver: &Driver, size: Option<WindowSize>) {
        match self {
            #[cfg(feature = "desktop")]
            Self::Desktop(desktop) => desktop.attach(driver, size),
            #[cfg(feature = "kms")]
            // Nothing covers or resizes a board's only window.
            Self::Board(board) => board.attach(driver.window()),
        }
    }
}
