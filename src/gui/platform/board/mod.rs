//! The whole display of a board with no desktop, through KMS and libinput.

mod devices;
mod panel;
#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use input::event::touch::{TouchEvent, TouchEventPosition, TouchEventSlot, TouchEventTrait};
use slint::platform::WindowEvent;

use super::touch::{Contact, TouchFilter};
use super::{PlatformError, start};
use panel::Rotation;

/// The toolkit takes its rotation from this variable and nowhere else.
const ROTATION_VARIABLE: &str = "SLINT_KMS_ROTATION";

type TouchHandler = Box<dyn Fn(&TouchEvent)>;

/// The KMS backend.
pub(crate) struct Board {
    rotation: Rotation,
    /// The backend wants its input hook before there is a window to send touches to.
    on_touch: Rc<OnceCell<TouchHandler>>,
}

impl Board {
    /// Starts the backend.
    pub(super) fn select(rotation_degrees: u16) -> Result<Self, PlatformError> {
        let rotation = Rotation::from_degrees(rotation_degrees)
            .ok_or(PlatformError::BadRotation(rotation_degrees))?;
        devices::check("/dev".as_ref())?;
        rotate_picture(rotation_degrees)?;

        let on_touch = Rc::new(OnceCell::<TouchHandler>::new());
        let handler = on_touch.clone();
        let selector = slint::BackendSelector::new().with_libinput_event_hook(move |event| {
            let input::Event::Touch(touch) = event else { return false };
            if let Some(handler) = handler.get() {
                handler(touch);
            }
            true
        });
        let selector = selector.backend_name("linuxkms".into()).renderer_name("software".into());
        start::backend(|| selector.select())?;
        Ok(Self { rotation, on_touch })
    }

    /// Fits the window to the panel and sends it the panel's touches.
    pub(super) fn attach<C: slint::ComponentHandle + 'static>(&self, component: &C) {
        let scale_factor = panel::scale_factor(component.window().size());
        component.window().dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });

        let (weak, rotation) = (component.as_weak(), self.rotation);
        let filter = RefCell::new(TouchFilter::default());
        let handler = move |touch: &TouchEvent| {
            let Some(component) = weak.upgrade() else { return };
            let window = component.window();
            let size = window.size().to_logical(window.scale_factor());
            let Some((id, contact)) = contact(touch, rotation, size) else { return };
            let time = Duration::from_micros(touch.time_usec());
            let events = filter.borrow_mut().feed(id.into(), contact, time);
            for event in events {
                window.dispatch_event(event);
            }
        };
        self.on_touch.get_or_init(|| Box::new(handler));
    }
}

/// Starts the program again with the variable set, as a running one cannot safely set its own.
fn rotate_picture(degrees: u16) -> Result<(), PlatformError> {
    let wanted = degrees.to_string();
    if std::env::var_os(ROTATION_VARIABLE).unwrap_or_else(|| "0".into()) == *wanted {
        return Ok(());
    }
    let program = std::env::current_exe().map_err(PlatformError::Restart)?;
    let arguments = std::env::args_os().skip(1);
    Err(PlatformError::Restart(
        Command::new(program).args(arguments).env(ROTATION_VARIABLE, wanted).exec(),
    ))
}

/// Which contact an event is about, and what it did.
fn contact(
    touch: &TouchEvent,
    rotation: Rotation,
    window: slint::LogicalSize,
) -> Option<(u32, Contact)> {
    let place = |x: f64, y: f64| rotation.locate(x as f32, y as f32, window);
    Some(match touch {
        TouchEvent::Down(down) => {
            (down.seat_slot(), Contact::Landed(place(down.x_transformed(1), down.y_transformed(1))))
        }
        TouchEvent::Motion(step) => {
            (step.seat_slot(), Contact::Moved(place(step.x_transformed(1), step.y_transformed(1))))
        }
        TouchEvent::Up(up) => (up.seat_slot(), Contact::Lifted),
        TouchEvent::Cancel(cancel) => (cancel.seat_slot(), Contact::Cancelled),
        _ => return None,
    })
}
