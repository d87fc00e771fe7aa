//! A display whose driver is too old for KMS, or not yet loaded. It has one buffer, and no way to wait for the panel.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::Duration;

use super::display::Display;
use crate::gui::platform::board::{damage::Damage, frame::Frame};

pub(super) struct Framebuffer {
    name: String,
    file: File,
    size: (usize, usize),
    bytes_per_row: usize,
    bytes_per_pixel: usize,
    /// A copy of the display's memory, from which whole rows are written.
    bytes: Vec<u8>,
}

impl Framebuffer {
    pub(super) fn open(device: &Path) -> io::Result<Self> {
        let facts = Path::new("/sys/class/graphics").join(device.file_name().unwrap_or_default());
        // The mode reads like `U:800x480p-0`. The virtual size may include room to scroll into.
        let [width, height] =
            numbers(&facts.join("modes")).or_else(|_| numbers(&facts.join("virtual_size")))?;
        let [bytes_per_row] = numbers(&facts.join("stride"))?;
        let [bits] = numbers(&facts.join("bits_per_pixel"))?;
        if bits != 16 && bits != 32 {
            return Err(io::Error::other(format!("it has {bits} bits a pixel, not 16 or 32")));
        }
        Ok(Self {
            name: device.display().to_string(),
            file: OpenOptions::new().write(true).open(device)?,
            size: (width, height),
            bytes_per_row,
            bytes_per_pixel: bits / 8,
            bytes: vec![0; bytes_per_row * height],
        })
    }
}

/// The first numbers in a file.
fn numbers<const COUNT: usize>(path: &Path) -> io::Result<[usize; COUNT]> {
    let text = fs::read_to_string(path)?;
    let found = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let unreadable = |_| io::Error::other(format!("{} makes no sense", path.display()));
    found.take(COUNT).collect::<Vec<_>>().try_into().map_err(unreadable)
}

impl Display for Framebuffer {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> (usize, usize) {
        self.size
    }

    fn refresh_period(&self) -> Duration {
        Duration::from_secs(1) / 60
    }

    fn show(&mut self, frame: &Frame, damage: &Damage) -> io::Result<()> {
        let (mut top, mut bottom) = (self.size.1, 0);
        frame.copy(damage, |x, y, pixels| {
            (top, bottom) = (top.min(y), bottom.max(y + 1));
            let start = y * self.bytes_per_row + x * self.bytes_per_pixel;
            let end = start + pixels.len() * self.bytes_per_pixel;
            let Some(bytes) = self.bytes.get_mut(start..end) else { return };
            if self.bytes_per_pixel == 2 {
                for (pair, pixel) in bytes.as_chunks_mut::<2>().0.iter_mut().zip(pixels) {
                    *pair = pixel.rgb565().to_ne_bytes();
                }
            } else {
                bytes.copy_from_slice(bytemuck::cast_slice(pixels));
            }
        });
        // Two rows at least: Linux 6.1 does not show a write that lies in one row and reaches its end.
        let start = top.saturating_sub(1) * self.bytes_per_row;
        let end = (bottom + 1).min(self.size.1) * self.bytes_per_row;
        self.file.write_all_at(self.bytes.get(start..end).unwrap_or_default(), start as u64)
    }

    fn set_power(&mut self, _: bool) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn is_stand_in(&self) -> bool {
        true
    }
}
