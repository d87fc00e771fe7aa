//! The choice of a display.

use std::io;
use std::path::Path;

use super::connector::Connector;
use super::display::Display;
use super::framebuffer::Framebuffer;
use super::kms::Kms;
use crate::gui::platform::board::{access, error::BoardError};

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
