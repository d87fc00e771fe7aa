//! Draws the window and the cursor, and shows what changed, no faster than the panel refreshes.

use std::os::fd::BorrowedFd;
use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::platform::WindowEvent;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::{LogicalPosition, LogicalSize, PhysicalSize};

use super::display::Display;
use super::find;
use super::{kms::FLIP_PATIENCE, log};
use crate::gui::platform::board::damage::{Area, Damage};
use crate::gui::platform::board::panel::{self, Rotation};
use crate::gui::platform::board::{cursor::Cursor, error::BoardError, frame::Frame};

/// How often to look for a display while drawing on a stand-in. Not every driver announces one.
const LOOK_PERIOD: Duration = Duration::from_secs(2);

pub(super) struct Panel {
    display: Box<dyn Display>,
    window: Rc<MinimalSoftwareWindow>,
    rotation: Rotation,
    chosen_scale_factor: Option<f32>,
    scale_factor: f32,
    frame: Frame,
    cursor: Cursor,
    cursor_position: Option<LogicalPosition>,
    next_frame: Instant,
    next_look: Option<Instant>,
    /// Whether the frame lacks what the window has drawn so far.
    is_blank: bool,
    power: Power,
}

/// Sleep begins with a black frame, so that a panel which cannot be switched off is at least dark.
#[derive(Clone, Copy)]
enum Power {
    On,
    Darkened,
    Off,
}

impl Panel {
    /// With no `chosen_scale_factor`, the interface is as large as fits.
    pub(super) fn new(
        display: Box<dyn Display>,
        rotation: Rotation,
        chosen_scale_factor: Option<f32>,
    ) -> Self {
        let frame = Frame::new(display.size(), rotation);
        let scale_factor =
            chosen_scale_factor.unwrap_or_else(|| panel::scale_factor(physical_size(&frame)));
        let (name, (width, height)) = (display.name(), frame.size());
        log(format_args!("drawing on {name} at {width}x{height}, scaled by {scale_factor}"));
        Self {
            next_look: display.is_stand_in().then(|| Instant::now() + LOOK_PERIOD),
            is_blank: true,
            display,
            rotation,
            chosen_scale_factor,
            window: MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer),
            scale_factor,
            frame,
            cursor: Cursor::new(scale_factor),
            cursor_position: None,
            next_frame: Instant::now(),
            power: Power::On,
        }
    }

    pub(super) fn logical_size(&self) -> LogicalSize {
        panel::logical_size(physical_size(&self.frame), self.scale_factor)
    }

    /// The only window, fitted to the panel.
    pub(super) fn fitted_window(&self) -> Rc<MinimalSoftwareWindow> {
        let scale_factor = self.scale_factor;
        self.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        self.window.set_size(physical_size(&self.frame));
        self.window.dispatch_event(WindowEvent::Resized { size: self.logical_size() });
        self.window.clone()
    }

    /// Moves the window to a display that has been connected since the start, and says whether it did.
    pub(super) fn take_up_late_display(&mut self) -> bool {
        if self.until_next_look() != Some(Duration::ZERO) {
            return false;
        }
        self.next_look = Some(Instant::now() + LOOK_PERIOD);
        let Some(display) = find::open_late() else { return false };
        let window = self.window.clone();
        *self = Self { window, ..Self::new(display, self.rotation, self.chosen_scale_factor) };
        self.fitted_window().request_redraw();
        true
    }

    /// The time until [`Self::take_up_late_display`] is next due, if it ever is.
    pub(super) fn until_next_look(&self) -> Option<Duration> {
        self.next_look.map(|look| look.saturating_duration_since(Instant::now()))
    }

    /// What becomes readable when the display is ready for another frame.
    pub(super) fn pending(&self) -> Option<BorrowedFd<'_>> {
        self.display.pending()
    }

    /// Brings the display up to date if it is ready, and gives the longest wait before the next call.
    pub(super) fn update(
        &mut self,
        cursor: Option<LogicalPosition>,
        is_asleep: bool,
    ) -> Result<Option<Duration>, BoardError> {
        self.display.settle();
        if self.display.pending().is_some() {
            return Ok(Some(FLIP_PATIENCE));
        }
        let now = Instant::now();
        if now < self.next_frame {
            return Ok(Some(self.next_frame - now));
        }
        let next = match (self.power, is_asleep) {
            (_, false) => Power::On,
            (Power::On, true) => Power::Darkened,
            (Power::Darkened | Power::Off, true) => Power::Off,
        };
        match (std::mem::replace(&mut self.power, next), next) {
            (Power::Off, Power::Off) => return Ok(None),
            (_, Power::Off) => {
                self.set_power(false);
                return Ok(None);
            }
            (Power::Off, _) => self.set_power(true),
            _ => {}
        }

        let damage = self.draw(cursor.filter(|_| !is_asleep));
        if damage.areas().is_empty() {
            let has_more = is_asleep || self.window.has_active_animations();
            return Ok(has_more.then(|| self.display.refresh_period()));
        }
        let shown = self.display.show(&self.frame, &damage);
        shown.map_err(|cause| BoardError::Display { name: self.display.name().into(), cause })?;
        // A little short, so as to keep step with a display that reports its refreshes.
        let pause = self.display.refresh_period() * 7 / 8;
        self.next_frame = now + pause;
        Ok(Some(pause.saturating_sub(now.elapsed())))
    }

    fn draw(&mut self, cursor: Option<LogicalPosition>) -> Damage {
        let mut damage = Damage::default();
        let has_drawn = self.window.draw_if_needed(|renderer| {
            self.cursor.lift(&mut self.frame, &mut damage);
            if std::mem::take(&mut self.is_blank) {
                // At a change of kind, the renderer forgets what it has drawn.
                renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
                renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
            }
            let width = self.frame.size().0;
            let region = renderer.render(self.frame.pixels_mut(), width);
            damage.extend(region.iter().map(|(corner, size)| {
                let (x, y) = (corner.x.max(0) as usize, corner.y.max(0) as usize);
                Area { columns: x..x + size.width as usize, rows: y..y + size.height as usize }
            }));
        });
        if has_drawn || cursor != self.cursor_position {
            self.cursor.lift(&mut self.frame, &mut damage);
            if let Some(tip) = cursor.map(|position| position.to_physical(self.scale_factor)) {
                let tip = (tip.x.max(0) as usize, tip.y.max(0) as usize);
                self.cursor.lay(tip, &mut self.frame, &mut damage);
            }
            self.cursor_position = cursor;
        }
        damage
    }

    fn set_power(&mut self, on: bool) {
        if let Err(error) = self.display.set_power(on) {
            let (name, state) = (self.display.name(), if on { "on" } else { "off" });
            log(format_args!("cannot switch {name} {state}: {error}"));
        }
    }
}

fn physical_size(frame: &Frame) -> PhysicalSize {
    let (width, height) = frame.size();
    PhysicalSize::new(width as u32, height as u32)
}
