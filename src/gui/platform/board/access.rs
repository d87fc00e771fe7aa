//! Checks that this user may draw and read touches. libinput would say nothing of the second.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::BoardError;

/// Checks the devices under `dev`. Having no input device is fine: one may be plugged in later.
pub(super) fn check(dev: &Path) -> Result<(), BoardError> {
    let mut displays = named(&dev.join("dri"), "card");
    displays.extend(named(dev, "fb"));
    if displays.is_empty() {
        return Err(BoardError::NoDisplayDevice);
    }
    may_use_one(&displays, "video")?;
    may_use_one(&named(&dev.join("input"), "event"), "input")
}

/// The devices in `folder` whose names start with `prefix`, in order.
pub(super) fn named(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut devices: Vec<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .map(|entry| entry.path())
        .collect();
    devices.sort();
    devices
}

fn may_use_one(devices: &[PathBuf], group: &'static str) -> Result<(), BoardError> {
    let is_forbidden = |device: &PathBuf| {
        let opened = OpenOptions::new().read(true).write(true).open(device);
        opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    };
    match devices.first() {
        Some(device) if devices.iter().all(is_forbidden) => {
            Err(BoardError::NoPermission { device: device.clone(), group })
        }
        _ => Ok(()),
    }
}
