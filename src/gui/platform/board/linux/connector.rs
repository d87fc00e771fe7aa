//! The sockets of the board's graphics cards, and how to drive the panel on each.

use std::fs::{File, OpenOptions};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::rc::Rc;
use std::{fmt, io};

use drm::control::{Device, Mode, ModeTypeFlags, connector, crtc};
use rustix::fs::OFlags;

/// An open graphics card.
#[derive(Clone)]
pub(super) struct Card(Rc<File>);

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl Device for Card {}

/// A socket, with or without a panel on it.
pub(super) struct Connector {
    pub(super) card: Card,
    pub(super) info: connector::Info,
}

impl Connector {
    /// Those of every card. A card that only computes, as a Raspberry Pi's first does, has none.
    pub(super) fn all(cards: &[PathBuf]) -> Vec<Self> {
        cards.iter().flat_map(|path| Self::of_card(path).unwrap_or_default()).collect()
    }

    fn of_card(path: &PathBuf) -> io::Result<Vec<Self>> {
        let flags = OFlags::NONBLOCK.bits().cast_signed();
        let file = OpenOptions::new().read(true).write(true).custom_flags(flags).open(path)?;
        let card = Card(Rc::new(file));
        let resources = card.resource_handles()?;
        let probe = |&handle: &connector::Handle| card.get_connector(handle, true).ok();
        let infos = resources.connectors().iter().filter_map(probe);
        Ok(infos.map(|info| Self { card: card.clone(), info }).collect())
    }

    /// The kernel's name for it, such as `HDMI-A-1`.
    pub(super) fn name(&self) -> String {
        format!("{}-{}", self.info.interface().as_str(), self.info.interface_id())
    }

    pub(super) fn is_connected(&self) -> bool {
        self.info.state() == connector::State::Connected
    }

    /// The mode that `video=` sets on the kernel's command line, or else the one that the panel prefers, or else the
    /// first, which the kernel makes the largest. The console chooses in the same way.
    pub(super) fn mode(&self) -> io::Result<Mode> {
        let modes = self.info.modes();
        let marked = |mark| modes.iter().find(|it| it.mode_type().contains(mark));
        let mode = marked(ModeTypeFlags::USERDEF).or_else(|| marked(ModeTypeFlags::PREFERRED));
        mode.or(modes.first()).copied().ok_or_else(|| io::Error::other("it offers no mode"))
    }

    /// Whether the panel keeps its own picture, to which each change is sent over a slow link.
    pub(super) fn is_remote(&self) -> bool {
        matches!(self.info.interface(), connector::Interface::SPI | connector::Interface::USB)
    }

    /// The controller that already drives it, or else one that can.
    pub(super) fn crtc(&self) -> io::Result<crtc::Handle> {
        let resources = self.card.resource_handles()?;
        let encoder = |handle| self.card.get_encoder(handle).ok();
        let current = self.info.current_encoder().and_then(encoder).and_then(|it| it.crtc());
        let mut possible = (self.info.encoders().iter().copied().filter_map(encoder))
            .flat_map(|it| resources.filter_crtcs(it.possible_crtcs()));
        current.or_else(|| possible.next()).ok_or_else(|| io::Error::other("nothing can drive it"))
    }
}

impl fmt::Display for Connector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = if self.is_connected() { "connected" } else { "not connected" };
        write!(f, "{} ({state})", self.name())
    }
}
