//! A display under KMS. Two buffers take turns, so that a frame is never seen half written.

use std::io;
use std::ops::Range;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::dumbbuffer::DumbMapping;
use drm::control::{ClipRect, Device, Event, Mode, PageFlipFlags, connector, crtc, framebuffer};

use super::connector::{Card, Connector};
use super::display::Display;
use crate::gui::platform::board::damage::Damage;
use crate::gui::platform::board::frame::Frame;

/// A flip that has not been reported after this long never will be.
pub(super) const FLIP_PATIENCE: Duration = Duration::from_secs(1);

/// The values of a connector's `DPMS` property.
const POWER_ON: u64 = 0;
const POWER_OFF: u64 = 3;

pub(super) struct Kms {
    name: String,
    card: Card,
    connector: connector::Handle,
    crtc: crtc::Handle,
    mode: Mode,
    is_remote: bool,
    shown: Buffer,
    hidden: Buffer,
    flip_began: Option<Instant>,
}

impl Kms {
    /// Takes the display and makes it black.
    pub(super) fn open(connector: &Connector) -> io::Result<Self> {
        let (card, mode) = (connector.card.clone(), connector.mode()?);
        let kms = Self {
            name: connector.name(),
            connector: connector.info.handle(),
            crtc: connector.crtc()?,
            shown: Buffer::new(&card, mode)?,
            hidden: Buffer::new(&card, mode)?,
            is_remote: connector.is_remote(),
            flip_began: None,
            card,
            mode,
        };
        kms.set_mode()?;
        Ok(kms)
    }

    fn set_mode(&self) -> io::Result<()> {
        let buffer = Some(self.shown.handle);
        self.card.set_crtc(self.crtc, buffer, (0, 0), &[self.connector], Some(self.mode))
    }

    /// Has the driver send only the rows that changed, where a flip would have it send them all.
    fn send_changes(&mut self, frame: &Frame, damage: &Damage) -> io::Result<()> {
        self.shown.stale.extend(damage.areas().iter().cloned());
        let rows = self.shown.catch_up(frame);
        let changed = ClipRect::new(0, rows.start as u16, self.mode.size().0, rows.end as u16);
        self.card.dirty_framebuffer(self.shown.handle, &[changed]).or_else(|_| self.set_mode())
    }
}

impl Display for Kms {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> (usize, usize) {
        let (width, height) = self.mode.size();
        (width.into(), height.into())
    }

    fn refresh_period(&self) -> Duration {
        // Some drivers leave the rate at nought.
        Duration::from_secs(1)
            .checked_div(self.mode.vrefresh())
            .unwrap_or(Duration::from_millis(16))
    }

    fn show(&mut self, frame: &Frame, damage: &Damage) -> io::Result<()> {
        if self.is_remote {
            return self.send_changes(frame, damage);
        }
        for buffer in [&mut self.shown, &mut self.hidden] {
            buffer.stale.extend(damage.areas().iter().cloned());
        }
        self.hidden.catch_up(frame);
        std::mem::swap(&mut self.shown, &mut self.hidden);
        match self.card.page_flip(self.crtc, self.shown.handle, PageFlipFlags::EVENT, None) {
            Ok(()) => self.flip_began = Some(Instant::now()),
            // Not every driver can flip, nor any once it has let go of an unplugged panel.
            Err(_) => self.set_mode()?,
        }
        Ok(())
    }

    fn set_power(&mut self, on: bool) -> io::Result<()> {
        for (&property, _) in &self.card.get_properties(self.connector)? {
            if self.card.get_property(property)?.name() == c"DPMS" {
                let value = if on { POWER_ON } else { POWER_OFF };
                return self.card.set_property(self.connector, property, value);
            }
        }
        Err(io::ErrorKind::Unsupported.into())
    }

    fn pending(&self) -> Option<BorrowedFd<'_>> {
        self.flip_began.map(|_| self.card.as_fd())
    }

    fn settle(&mut self) {
        self.flip_began.take_if(|began| {
            let mut events = self.card.receive_events().into_iter().flatten();
            events.any(|it| matches!(it, Event::PageFlip(_))) || began.elapsed() >= FLIP_PATIENCE
        });
    }
}

/// Memory that the panel can be fed from.
struct Buffer {
    handle: framebuffer::Handle,
    bytes: DumbMapping<'static>,
    bytes_per_row: usize,
    /// Where it differs from the frame.
    stale: Damage,
}

impl Buffer {
    fn new(card: &Card, mode: Mode) -> io::Result<Self> {
        let (width, height) = mode.size();
        let size = (width.into(), height.into());
        // Mapping it anew for each frame would fault every page in again, so it lives as long as the program.
        let memory = Box::leak(Box::new(card.create_dumb_buffer(size, DrmFourcc::Xrgb8888, 32)?));
        let handle = card.add_framebuffer(memory, 24, 32)?;
        let bytes_per_row = memory.pitch() as usize;
        let bytes = card.map_dumb_buffer(memory)?;
        Ok(Self { handle, bytes, bytes_per_row, stale: Damage::default() })
    }

    /// Makes it the same as the frame, and gives the rows that changed.
    fn catch_up(&mut self, frame: &Frame) -> Range<usize> {
        let (mut top, mut bottom) = (usize::MAX, 0);
        frame.copy(&std::mem::take(&mut self.stale), |x, y, pixels| {
            (top, bottom) = (top.min(y), bottom.max(y + 1));
            let start = y * self.bytes_per_row + x * 4;
            if let Some(bytes) = self.bytes.get_mut(start..start + size_of_val(pixels)) {
                bytes.copy_from_slice(bytemuck::cast_slice(pixels));
            }
        });
        top.min(bottom)..bottom
    }
}
