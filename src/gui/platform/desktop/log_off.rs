//! Saves when Windows logs off or shuts down. winit does not pass that on, and the program is then simply ended.

use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use slint::winit_030::winit::window::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_ENDSESSION;

use super::sudden_end;

pub(super) fn watch(window: &Window) {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|it| it.as_raw()) {
        // SAFETY: the window is alive and belongs to this thread, and the procedure needs no data.
        unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(procedure), 0, 0) };
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // With zero, the session goes on after all.
    if message == WM_ENDSESSION && wparam != 0 {
        sudden_end::save(None);
    }
    // SAFETY: the message is passed on as Windows gave it.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}
