//! Why a board cannot show the game, and what to do about it.

use std::io;
use std::path::PathBuf;

/// A reason why the display or the input devices cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BoardError {
    #[error("cannot rotate by {0} degrees; choose 90, 180 or 270")]
    BadRotation(u16),

    #[error(
        "there is no display device (/dev/dri/card* or /dev/fb*); \
         connect the panel and enable its driver"
    )]
    NoDisplayDevice,

    #[error("no permission to use {}; add this user to the group `{group}`", device.display())]
    NoPermission { device: PathBuf, group: &'static str },

    #[error("no display is connected; the board has {known}")]
    NotConnected { known: String },

    #[error("SLINT_DRM_OUTPUT is `{name}`, which is no connected display; the board has {known}")]
    WrongDisplay { name: String, known: String },

    #[error("cannot draw on {name}: {cause}; if a desktop or another program has it, stop that")]
    Display { name: String, cause: io::Error },

    #[error("cannot read the input devices: {0}")]
    Input(io::Error),
}
