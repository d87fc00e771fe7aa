//! winit's connection to the X server, for the calls that winit lacks.

use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{Display, Xlib};

/// None on Wayland. winit keeps the connection open until the program ends.
pub(super) fn connection(event_loop: &ActiveEventLoop) -> Option<(Xlib, *mut Display)> {
    let RawDisplayHandle::Xlib(handle) = event_loop.display_handle().ok()?.as_raw() else {
        return None;
    };
    Some((Xlib::open().ok()?, handle.display?.as_ptr().cast()))
}
