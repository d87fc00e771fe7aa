//! Why there can be no window, and what to do about it.

/// A reason why the window cannot open.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PlatformError {
    #[error("no font is installed; install one, such as the package fonts-dejavu-core")]
    NoFont,

    #[error("cannot open the display: {0}")]
    Toolkit(String),

    #[cfg(feature = "desktop")]
    #[error(
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set); \
         start Hanoi from a desktop, or play in this terminal with `hanoi console`"
    )]
    NoDisplay,

    #[cfg(feature = "desktop")]
    #[error(
        "cannot connect to the display ({0}); check DISPLAY or WAYLAND_DISPLAY, \
         or play in this terminal with `hanoi console`"
    )]
    DisplayUnreachable(String),

    #[cfg(feature = "desktop")]
    #[error(
        "a system library is missing ({0}); on Debian or Ubuntu, install libx11-6, libx11-xcb1, \
         libxcursor1, libxi6, libxkbcommon-x11-0 and libwayland-client0"
    )]
    MissingLibrary(String),

    #[cfg(feature = "desktop")]
    #[error(
        "--rotate is for a board with no desktop; \
         here, turn the screen in the system's display settings"
    )]
    RotationOnDesktop,

    #[cfg(feature = "kms")]
    #[error(transparent)]
    Board(#[from] super::board::BoardError),
}
