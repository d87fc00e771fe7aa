//! Turns what libinput reports of panels, mice and keyboards into the window's events.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use input::event::keyboard::{KeyState, KeyboardEvent, KeyboardEventTrait};
use input::event::pointer::{Axis, ButtonState, PointerEvent, PointerScrollEvent};
use input::event::touch::{TouchEvent, TouchEventPosition, TouchEventSlot, TouchEventTrait};
use input::event::{DeviceEvent, EventTrait};
use input::{DeviceCapability, Event, Libinput};
use slint::platform::WindowEvent;
use slint::{LogicalPosition, LogicalSize};

use super::{grab::Grabber, keyboard::Keyboard};
use crate::gui::platform::board::{mouse::Mouse, panel::Rotation};
use crate::gui::platform::touch::{Contact, TouchFilter};

const MAIN_BUTTON: u32 = evdev::KeyCode::BTN_LEFT.0 as u32;

/// libinput measures a wheel in degrees, usually 15 to a notch.
const PIXELS_PER_DEGREE: f32 = 4.0;

pub(super) struct Inputs {
    libinput: Libinput,
    rotation: Rotation,
    window: LogicalSize,
    touches: TouchFilter,
    mouse: Mouse,
    keyboard: Keyboard,
}

impl Inputs {
    /// Opens every device, and each one that is plugged in later.
    pub(super) fn open(rotation: Rotation, window: LogicalSize) -> io::Result<Self> {
        let mut libinput = Libinput::new_with_udev(Grabber);
        libinput.udev_assign_seat("seat0").map_err(|()| io::Error::other("udev is not there"))?;
        let (touches, keyboard) = Default::default();
        Ok(Self { libinput, rotation, window, touches, mouse: Mouse::new(window), keyboard })
    }

    /// Takes the places that the devices report as lying in a window of this size.
    pub(super) fn fit(&mut self, window: LogicalSize) {
        (self.window, self.mouse) = (window, Mouse::new(window));
    }

    /// Where to draw the mouse's arrow, if anywhere.
    pub(super) fn cursor(&self) -> Option<LogicalPosition> {
        self.mouse.cursor()
    }

    /// What has happened since the last call. It never waits.
    pub(super) fn read(&mut self) -> io::Result<Vec<WindowEvent>> {
        self.libinput.dispatch()?;
        let mut events = Vec::new();
        while let Some(event) = self.libinput.next() {
            match event {
                Event::Touch(touch) => events.extend(self.touch(&touch)),
                Event::Pointer(pointer) => events.extend(self.pointer(&pointer)),
                Event::Keyboard(KeyboardEvent::Key(key)) => {
                    let is_pressed = key.key_state() == KeyState::Pressed;
                    events.extend(self.keyboard.feed(key.key(), is_pressed));
                }
                Event::Device(DeviceEvent::Removed(gone))
                    if gone.device().has_capability(DeviceCapability::Pointer) =>
                {
                    self.mouse.hide();
                }
                _ => {}
            }
        }
        Ok(events)
    }

    fn touch(&mut self, touch: &TouchEvent) -> Vec<WindowEvent> {
        let (id, contact) = match touch {
            TouchEvent::Down(down) => (down.seat_slot(), Contact::Landed(self.touched(down))),
            TouchEvent::Motion(step) => (step.seat_slot(), Contact::Moved(self.touched(step))),
            TouchEvent::Up(up) => (up.seat_slot(), Contact::Lifted),
            TouchEvent::Cancel(cancel) => (cancel.seat_slot(), Contact::Cancelled),
            _ => return Vec::new(),
        };
        self.mouse.hide();
        self.touches.feed(id.into(), contact, Duration::from_micros(touch.time_usec()))
    }

    fn touched(&self, touch: &impl TouchEventPosition) -> LogicalPosition {
        self.locate(touch.x_transformed(1), touch.y_transformed(1))
    }

    fn locate(&self, x: f64, y: f64) -> LogicalPosition {
        self.rotation.locate(x as f32, y as f32, self.window)
    }

    fn pointer(&mut self, pointer: &PointerEvent) -> Vec<WindowEvent> {
        match pointer {
            PointerEvent::Motion(step) => {
                vec![self.mouse.move_by(step.dx() as f32, step.dy() as f32)]
            }
            PointerEvent::MotionAbsolute(to) => {
                let place = self.locate(to.absolute_x_transformed(1), to.absolute_y_transformed(1));
                vec![self.mouse.move_to(place)]
            }
            PointerEvent::Button(button) if button.button() == MAIN_BUTTON => {
                self.mouse.click(button.button_state() == ButtonState::Pressed)
            }
            PointerEvent::ScrollWheel(wheel) => vec![self.scroll(wheel, PIXELS_PER_DEGREE)],
            PointerEvent::ScrollFinger(fingers) => vec![self.scroll(fingers, 1.0)],
            _ => Vec::new(),
        }
    }

    fn scroll(&self, event: &impl PointerScrollEvent, speed: f32) -> WindowEvent {
        let along = |axis| if event.has_axis(axis) { event.scroll_value(axis) as f32 } else { 0.0 };
        self.mouse.scroll(-speed * along(Axis::Horizontal), -speed * along(Axis::Vertical))
    }
}

impl AsFd for Inputs {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.libinput.as_fd()
    }
}
