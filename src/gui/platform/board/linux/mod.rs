//! The toolkit's backend on a board: KMS or the framebuffer, libinput, and systemd's watchdog.

mod connector;
mod display;
mod event_loop;
mod find;
mod framebuffer;
mod grab;
mod inputs;
mod keyboard;
mod kms;
mod screen;
mod watchdog;

use std::io::Write;

use slint::ComponentHandle;

use super::error::BoardError;
use super::{access, panel};
use crate::gui::markup::{AppWindow, Shell};
use crate::gui::platform::{PlatformError, start};
use event_loop::{EventLoop, SleepSwitch};
use inputs::Inputs;
use screen::Panel;

/// The backend, once the toolkit has it.
pub(crate) struct BoardBackend {
    sleep_switch: SleepSwitch,
}

impl BoardBackend {
    /// Takes the display and the input devices, and starts the toolkit on them.
    pub(in crate::gui::platform) fn select(rotation_degrees: u16) -> Result<Self, PlatformError> {
        let rotation = panel::Rotation::from_degrees(rotation_degrees)
            .ok_or(BoardError::BadRotation(rotation_degrees))?;
        access::check("/dev".as_ref())?;
        let display = find::open(variable("SLINT_DRM_OUTPUT").as_deref())?;
        let screen = Panel::new(display, rotation, chosen_scale_factor());
        let inputs = Inputs::open(rotation, screen.logical_size()).map_err(BoardError::Input)?;

        let sleep_switch = SleepSwitch::default();
        let event_loop =
            EventLoop::new(screen, inputs, sleep_switch.clone()).map_err(BoardError::Input)?;
        start::backend(|| {
            slint::platform::set_platform(Box::new(event_loop))
                .map_err(slint::PlatformError::SetPlatformError)
        })?;
        Ok(Self { sleep_switch })
    }

    /// Lets the window switch the display off and on.
    pub(in crate::gui::platform) fn attach(&self, window: &AppWindow) {
        let window = window.as_weak();
        let is_asleep =
            move || window.upgrade().is_some_and(|it| it.global::<Shell>().get_asleep());
        self.sleep_switch.get_or_init(|| Box::new(is_asleep));
    }
}

fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().into_owned();
    (!value.is_empty()).then_some(value)
}

fn chosen_scale_factor() -> Option<f32> {
    let text = variable("SLINT_SCALE_FACTOR")?;
    let factor = panel::parse_scale_factor(&text);
    if factor.is_none() {
        log(format_args!("SLINT_SCALE_FACTOR is ignored: `{text}` is no number from 0.25 to 8"));
    }
    factor
}

/// Writes a line for the journal. Unlike `eprintln!`, it survives there being none.
fn log(line: std::fmt::Arguments) {
    writeln!(std::io::stderr(), "hanoi: {line}").ok();
}
