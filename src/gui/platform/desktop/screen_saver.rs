//! Keeps the desktop from blanking or locking an exhibit, for as long as the program runs.
//!
//! Where the system refuses, its own settings are still there to do it, so nothing is reported.

use slint::winit_030::winit::event_loop::ActiveEventLoop;

/// GNOME, KDE and their like are asked over the session's bus. An X server also has a saver of its own.
#[cfg(target_os = "linux")]
pub(super) fn inhibit(event_loop: &ActiveEventLoop) {
    const SAVER: &str = "org.freedesktop.ScreenSaver";

    let ask = async {
        let bus = zbus::Connection::session().await?;
        let (path, reason) = ("/org/freedesktop/ScreenSaver", (super::APP_ID, "Exhibit"));
        bus.call_method(Some(SAVER), path, Some(SAVER), "Inhibit", &reason).await?;
        // The request lasts as long as the connection.
        std::mem::forget(bus);
        zbus::Result::Ok(())
    };
    let _ = std::thread::Builder::new().name("screen saver".into()).spawn(|| zbus::block_on(ask));

    if let Some((xlib, display)) = super::xlib::connection(event_loop) {
        keep_resetting(xlib, display);
    }
}

#[cfg(target_os = "linux")]
fn keep_resetting(xlib: x11_dl::xlib::Xlib, display: *mut x11_dl::xlib::Display) {
    // SAFETY: winit keeps its connection open until the program ends, and uses it on this thread.
    unsafe {
        (xlib.XResetScreenSaver)(display);
        (xlib.XFlush)(display);
    }
    let period = std::time::Duration::from_secs(10);
    slint::Timer::single_shot(period, move || keep_resetting(xlib, display));
}

#[cfg(windows)]
pub(super) fn inhibit(_: &ActiveEventLoop) {
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };

    // SAFETY: it takes only flags, which hold until this thread ends.
    unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
}

/// macOS's `caffeinate` ends with the process that it is given.
#[cfg(not(any(target_os = "linux", windows)))]
pub(super) fn inhibit(_: &ActiveEventLoop) {
    let process = std::process::id().to_string();
    let _ = std::process::Command::new("caffeinate").args(["-d", "-i", "-w", &process]).spawn();
}
