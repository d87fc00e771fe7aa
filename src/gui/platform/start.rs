//! Starts the toolkit, turning its start-up panics into errors.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use super::PlatformError;

/// Runs `start`, which gives the toolkit its backend.
///
/// The toolkit's font library panics when the system has no font, though the game brings its own.
/// Asking first would mean reading the system's fonts twice at every start, so the panic is caught.
pub(super) fn backend(
    start: impl FnOnce() -> Result<(), slint::PlatformError>,
) -> Result<(), PlatformError> {
    let (report, reports) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let in_fonts = panic.location().is_some_and(|place| place.file().contains("fontique"));
        let error = if in_fonts {
            PlatformError::NoFont
        } else {
            PlatformError::Toolkit(panic.payload_as_str().unwrap_or("unknown cause").into())
        };
        report.send(error).ok();
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual_hook);
    if let Ok(error) = reports.try_recv() {
        return Err(error);
    }
    match outcome {
        Ok(Err(error)) => Err(PlatformError::Toolkit(error.to_string())),
        _ => Ok(()),
    }
}
