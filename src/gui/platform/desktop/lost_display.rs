//! Ends the program in good order when its X server goes away.
//!
//! Left to themselves, Xlib exits without saving and winit panics, whichever notices first. Wayland needs none of
//! this, as its event loop returns an error.

use std::ffi::c_int;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{panic, process, thread};

use slint::winit_030::winit::event_loop::ActiveEventLoop;
use x11_dl::xlib::{Display, False};

use super::{sudden_end, xlib};
use crate::gui::Error;

/// As for a display that is not there at the start.
const EXIT_STATUS: i32 = 2;

pub(super) fn watch(event_loop: &ActiveEventLoop) {
    let Some((xlib, display)) = xlib::connection(event_loop) else { return };
    // SAFETY: the handler has the signature that Xlib asks for, and never returns.
    unsafe { (xlib.XSetIOErrorHandler)(Some(end)) };

    let (sync, display) = (xlib.XSync, AtomicPtr::new(display));
    let (owner, usual_hook) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == owner {
            // If the server has gone, this reaches `end`. Any other panic is reported as usual.
            // SAFETY: winit keeps Xlib loaded and its connection open until the program ends.
            unsafe { sync(display.load(Ordering::Relaxed), False) };
        }
        usual_hook(panic);
    }));
}

extern "C" fn end(_: *mut Display) -> c_int {
    sudden_end::save(Some(&Error::LostDisplay.to_string()));
    process::exit(EXIT_STATUS)
}
