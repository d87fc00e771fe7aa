//! Which of Slint's renderers draws the window.
//!
//! macOS gives the software renderer a new buffer for every frame, so it would repaint a whole Retina window each time.
//! There the GPU draws. The feature `opengl` does the same on Linux, so that it can be tested.

/// Slint's name for it.
pub(super) fn name() -> &'static str {
    #[cfg(any(target_os = "macos", all(target_os = "linux", feature = "opengl")))]
    if try_opengl().is_some() {
        return "femtovg";
    }
    "software"
}

/// Slint finds that OpenGL cannot start only as it opens the window, when it is too late to choose again.
#[cfg(any(target_os = "macos", all(target_os = "linux", feature = "opengl")))]
fn try_opengl() -> Option<()> {
    use glutin::config::ConfigTemplateBuilder;
    use glutin::context::ContextAttributesBuilder;
    use glutin::display::{Display, DisplayApiPreference, GlDisplay};
    use slint::winit_030::winit::raw_window_handle as handle;

    #[cfg(target_os = "macos")]
    let (system, api) = (handle::AppKitDisplayHandle::new(), DisplayApiPreference::Cgl);
    #[cfg(target_os = "linux")]
    let (system, api) = (handle::XlibDisplayHandle::new(None, 0), DisplayApiPreference::Egl);
    // SAFETY: no handle of a display or a window is passed, so none can be invalid.
    unsafe {
        let display = Display::new(system.into(), api).ok()?;
        let config = display.find_configs(ConfigTemplateBuilder::new().build()).ok()?.next()?;
        display.create_context(&config, &ContextAttributesBuilder::new().build(None)).ok().map(drop)
    }
}
