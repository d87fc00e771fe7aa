//! What the two kinds of display have in common.

use std::io;
use std::os::fd::BorrowedFd;
use std::time::Duration;

use crate::gui::platform::board::{damage::Damage, frame::Frame};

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
