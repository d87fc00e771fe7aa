//! Opens input devices for the game alone.
//!
//! Keys would otherwise also reach the kernel's console, which reboots on Ctrl+Alt+Delete and has a
//! login prompt behind Alt+F2.

use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;

use evdev::{BusType, KeyCode, raw_stream::RawDevice};
use rustix::fs::{Mode, OFlags};

pub(super) struct Grabber;

impl input::LibinputInterface for Grabber {
    fn open_restricted(&mut self, path: &Path, flags: i32) -> Result<OwnedFd, i32> {
        let flags = OFlags::from_bits_retain(flags.cast_unsigned());
        let device =
            rustix::fs::open(path, flags, Mode::empty()).map_err(|error| -error.raw_os_error())?;
        if let Err(error) = grab(&device) {
            super::log(format_args!("cannot keep {} from the console: {error}", path.display()));
        }
        Ok(device)
    }

    fn close_restricted(&mut self, _: OwnedFd) {}
}

/// The grab lasts until the last copy of the descriptor is closed.
fn grab(device: &OwnedFd) -> io::Result<()> {
    let mut device = RawDevice::from_fd(device.try_clone()?)?;
    // The board's own power button is left to the system.
    let is_built_in = device.input_id().bus_type() == BusType::BUS_HOST;
    let can_type = device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::KEY_ENTER));
    if is_built_in && !can_type { Ok(()) } else { device.grab() }
}
