//! What the two kinds of display have in common, and the choice between them.

use std::io;
use std::os::fd::BorrowedFd;
use std::path::Path;
use std::time::Duration;

use super::connector::Connector;
use super::framebuffer::Framebuffer;
use super::kms::Kms;
use crate::gui::platform::board::{access, damage::Damage, error::BoardError, frame::Frame};

/// A panel that frames are written to.
pub(super) trait Display {
    /// What an operator knows it as.
    fn name(&self) -> &str;

    /// The width and the height, unrotated.
    fn size(&self) -> (usize, usize);

    /// The time from one refresh to the next.
    fn refresh_period(&self) -> Duration;

    /// Shows the frame, which differs from the last one shown only where it is damaged.
    fn show(&mut self, frame: &Frame, damage: &Damage) -> io::Result<()>;

    /// Switches the panel off or on.
    fn set_power(&mut self, on: bool) -> io::Result<()>;

    /// While the last frame is on its way to the panel: what becomes readable when it arrives.
    fn pending(&self) -> Option<BorrowedFd<'_>> {
        None
    }

    /// Notes whether the last frame has arrived. It never waits.
    fn settle(&mut self) {}

    /// Whether it is to be left as soon as a display is connected under KMS.
    fn is_stand_in(&self) -> bool {
        false
    }
}

/// Opens the display called `wanted`, or else the first that is connected.
pub(super) fn open(wanted: Option<&str>) -> Result<Box<dyn Display>, BoardError> {
    let connectors = connectors();
    let usable = |it: &&Connector| it.is_connected() && wanted.is_none_or(|name| name == it.name());
    if let Some(connector) = connectors.iter().find(usable) {
        return boxed(connector.name(), Kms::open(connector));
    }

    let mut known = connectors.iter().map(Connector::to_string).collect::<Vec<_>>().join(", ");
    if known.is_empty() {
        known.push_str("no display with a name");
    }
    match (wanted, access::named(Path::new("/dev"), "fb").first()) {
        (Some(name), _) => Err(BoardError::WrongDisplay { name: name.into(), known }),
        (None, Some(device)) => boxed(device.display().to_string(), Framebuffer::open(device)),
        (None, None) => Err(BoardError::NotConnected { known }),
    }
}

/// Opens the first display that is connected under KMS, if there is one by now and it is ready.
pub(super) fn open_late() -> Option<Box<dyn Display>> {
    let connector = connectors().into_iter().find(Connector::is_connected)?;
    boxed(connector.name(), Kms::open(&connector)).ok()
}

fn connectors() -> Vec<Connector> {
    Connector::all(&access::named(Path::new("/dev/dri"), "card"))
}

fn boxed(
    name: String,
    opened: io::Result<impl Display + 'static>,
) -> Result<Box<dyn Display>, BoardError> {
    Ok(Box::new(opened.map_err(|cause| BoardError::Display { name, cause })?))
}
