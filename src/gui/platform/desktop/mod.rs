//! A window on a desktop, through winit.

mod files;
mod input_method;
mod key_places;
#[cfg(windows)]
mod log_off;
#[cfg(target_os = "linux")]
mod lost_display;
mod renderer;
#[cfg(target_os = "linux")]
mod renewal;
mod repaint;
mod screen_saver;
mod sudden_end;
#[cfg(target_os = "linux")]
mod xlib;

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::ComponentHandle;
use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};

use super::touch::{Contact, TouchFilter};
use super::{PlatformError, preferences, start, window_size};
use crate::app::Input;
use crate::gui::driver::Driver;
use crate::storage::WindowSize;
use input_method::InputMethod;
use key_places::KeyPlaces;
#[cfg(test)]
pub(in crate::gui) use repaint::everything as repaint_everything;
pub(in crate::gui) use sudden_end::on_sudden_end;

/// Ties the window to `hanoi.desktop`, and so to its name and icon.
const APP_ID: &str = "hanoi";

/// How long after taking the focus away a window manager may mark the window as minimised, or give the focus back:
/// on X11 a volume key or a change of layout takes it for a moment.
const FOCUS_DELAY: Duration = Duration::from_millis(300);

/// How long a window must stay covered to count as out of sight. macOS calls it covered for a moment on its way into or
/// out of full screen.
const COVER_DELAY: Duration =
    Duration::from_millis(if cfg!(target_os = "macos") { 1500 } else { 0 });

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn on_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// Whether there is a desktop to open a window on.
pub(super) fn is_running() -> bool {
    cfg!(any(windows, target_os = "macos")) || on_wayland() || is_set("DISPLAY")
}

/// The backend, once the toolkit has it.
#[derive(Clone)]
pub(in crate::gui) struct Desktop {
    kiosk: bool,
    /// What to do once the screen's size is known, which is just before the window is made.
    on_screen: Rc<Cell<Option<OnScreen>>>,
}

type OnScreen = Box<dyn FnOnce(Option<WindowSize>)>;

impl CustomApplicationHandler for Desktop {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        if let Some(act) = self.on_screen.take() {
            #[cfg(target_os = "linux")]
            lost_display::watch(event_loop);
            if self.kiosk {
                screen_saver::inhibit(event_loop);
            }
            let screen = event_loop.primary_monitor().or(event_loop.available_monitors().next());
            act(screen.map(|screen| window_size::logical(screen.size(), screen.scale_factor())));
        }
        EventResult::Propagate
    }

    /// After Quit in macOS's menu or Dock, the event loop never returns.
    #[cfg(target_os = "macos")]
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        sudden_end::save(None);
        EventResult::Propagate
    }
}

impl Desktop {
    /// Starts winit.
    pub(super) fn select(rotation_degrees: u16, kiosk: bool) -> Result<Self, PlatformError> {
        let desktop = Self { kiosk, on_screen: Rc::default() };
        start_winit(rotation_degrees, kiosk, desktop.clone()).map(|()| desktop)
    }

    pub(super) fn attach(&self, driver: &Driver, remembered: Option<WindowSize>) {
        let window = driver.window();
        let (weak, size) = (window.as_weak(), Rc::new(Cell::new(None)));
        let opened = size.clone();
        self.on_screen.set(Some(Box::new(move |screen| {
            // Wayland rounds a screen's scale up, so the screen would seem too small for a window that fitted it.
            let screen = screen.filter(|_| remembered.is_none() || !on_wayland());
            let size = window_size::opening(remembered, screen);
            opened.set(Some(size));
            if let Some(window) = weak.upgrade() {
                window
                    .window()
                    .set_size(slint::LogicalSize::new(size.width.into(), size.height.into()));
            }
        })));
        preferences::follow(window);
        // Slint draws once before it opens the window, and only macOS shows that frame.
        if !cfg!(target_os = "macos") {
            driver.gallery.paint_ahead();
        }
        files::serve(driver);
        watch(driver, size, self.kiosk);
    }
}

fn start_winit(rotation_degrees: u16, kiosk: bool, handler: Desktop) -> Result<(), PlatformError> {
    if rotation_degrees != 0 {
        return Err(PlatformError::RotationOnDesktop);
    }
    if !is_running() {
        return Err(PlatformError::NoDisplay);
    }
    #[cfg(target_os = "linux")]
    load_keyboard_libraries()?;
    #[cfg(target_os = "linux")]
    if kiosk {
        renewal::Renewal::prepare();
    }

    start::backend(|| set_backend(handler, kiosk)).map_err(explain)?;
    slint::set_xdg_app_id(APP_ID).map_err(|error| PlatformError::Toolkit(error.to_string()))
}

#[cfg(not(target_os = "macos"))]
fn set_backend(handler: Desktop, _kiosk: bool) -> Result<(), slint::PlatformError> {
    let selector = slint::BackendSelector::new().with_winit_custom_application_handler(handler);
    selector.backend_name("winit".into()).renderer_name(renderer::name().into()).select()
}

/// A kiosk gets no menu bar, whose Cmd+Q and Cmd+H would end or hide it without asking the game.
#[cfg(target_os = "macos")]
fn set_backend(handler: Desktop, kiosk: bool) -> Result<(), slint::PlatformError> {
    let backend = i_slint_backend_winit::Backend::builder()
        .with_renderer_name(renderer::name())
        .with_custom_application_handler(Box::new(handler))
        .with_default_menu_bar(!kiosk)
        .build()?;
    slint::platform::set_platform(Box::new(backend)).map_err(slint::PlatformError::SetPlatformError)
}

/// winit panics without these. It shares what is loaded here, so the check costs nothing.
#[cfg(target_os = "linux")]
fn load_keyboard_libraries() -> Result<(), PlatformError> {
    let missing = |name: &str| PlatformError::MissingLibrary(name.into());
    xkbcommon_dl::xkbcommon_option().ok_or_else(|| missing("libxkbcommon"))?;
    if !on_wayland() {
        xkbcommon_dl::x11::xkbcommon_x11_option().ok_or_else(|| missing("libxkbcommon-x11"))?;
    }
    Ok(())
}

/// The toolkit reports winit's errors as text only, with the cause after the last colon.
fn explain(error: PlatformError) -> PlatformError {
    let PlatformError::Toolkit(text) = &error else { return error };
    let cause = text.rsplit(": ").next().unwrap_or(text).to_owned();
    if cfg!(any(windows, target_os = "macos")) {
        error
    } else if cause.contains("librar") {
        PlatformError::MissingLibrary(cause)
    } else {
        PlatformError::DisplayUnreachable(cause)
    }
}

/// Filters the window's touches and keys, and watches for it going out of sight or changing from its `known` size.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn watch(driver: &Driver, known: Rc<Cell<Option<WindowSize>>>, kiosk: bool) {
    let (component, send) = (driver.window(), Rc::new(driver.sender()));
    let mut first_pictures = Some(driver.gallery.clone());
    let weak = component.as_weak();
    let started = Instant::now();
    let mut filter = TouchFilter::default();
    let mut input_method = InputMethod::default();
    let covered = slint::Timer::default();
    let dropped = files::Dropped::default();
    let mut places = KeyPlaces::default();
    #[cfg(target_os = "linux")]
    let mut renewal = (kiosk && !on_wayland()).then(renewal::Renewal::new);
    #[cfg(windows)]
    let mut hears_log_off = false;

    component.window().on_winit_window_event(move |window, event| {
        #[cfg(windows)]
        if !hears_log_off {
            hears_log_off = window.with_winit_window(log_off::watch).is_some();
        }
        if repaint::deserves_answer(event) {
            repaint::at_once(window);
        }
        let Some(component) = weak.upgrade() else { return EventResult::Propagate };
        if cfg!(windows) && repaint::may_uncover(event) {
            repaint::everything(&component);
        }
        // Other systems end a composition in their own ways, which this could double.
        if cfg!(target_os = "linux")
            && matches!(input_method.follow(event, &component), EventResult::PreventDefault)
        {
            return EventResult::PreventDefault;
        }
        match event {
            WindowEvent::RedrawRequested => {
                first_pictures.take().inspect(|gallery| gallery.advance(true));
                #[cfg(target_os = "linux")]
                if let Some(renewal) = &mut renewal {
                    renewal.count_frame(&component);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => places.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if let Some(event) = places.stand_in(event, component.get_writing()) {
                    window.dispatch_event(event);
                    return EventResult::PreventDefault;
                }
            }
            WindowEvent::Touch(touch) => {
                let contact = contact(touch, window.scale_factor());
                for event in filter.feed(touch.id, contact, started.elapsed()) {
                    window.dispatch_event(event);
                }
                return EventResult::PreventDefault;
            }
            WindowEvent::Occluded(true) => {
                let send = send.clone();
                covered.start(slint::TimerMode::SingleShot, COVER_DELAY, move || send(Input::Away));
            }
            WindowEvent::Occluded(false) => covered.stop(),
            WindowEvent::DroppedFile(path) => dropped.add(path.clone(), send.clone()),
            WindowEvent::Focused(true) => send(Input::InFront(true)),
            // This is how Windows tells of minimising.
            WindowEvent::Resized(size) if size.width == 0 || size.height == 0 => send(Input::Away),
            WindowEvent::Resized(size) if !fills_screen(window) => {
                let size = window_size::logical(*size, window.scale_factor().into());
                if known.replace(Some(size)) != Some(size) {
                    send(Input::Resized(size));
                }
            }
            WindowEvent::Focused(false) => {
                send(Input::InFront(false));
                let (weak, send) = (weak.clone(), send.clone());
                slint::Timer::single_shot(FOCUS_DELAY, move || {
                    if let Some(input) = weak.upgrade().and_then(|it| absence(it.window())) {
                        send(input);
                    }
                });
            }
            _ => {}
        }
        EventResult::Propagate
    });
}

fn fills_screen(window: &slint::Window) -> bool {
    window.with_winit_window(|window| window.fullscreen().is_some() || window.is_maximized())
        != Some(false)
}

/// X11 tells of minimising only by taking the focus away, and Wayland does not tell it from any other loss of focus.
fn absence(window: &slint::Window) -> Option<Input> {
    window.with_winit_window(|window| match window.is_minimized() {
        Some(true) => Some(Input::Away),
        _ => (!window.has_focus()).then_some(Input::FocusLost),
    })?
}

fn contact(touch: &Touch, scale_factor: f32) -> Contact {
    let place = touch.location.to_logical(f64::from(scale_factor));
    let position = slint::LogicalPosition::new(place.x, place.y);
    match touch.phase {
        TouchPhase::Started => Contact::Landed(position),
        TouchPhase::Moved => Contact::Moved(position),
        TouchPhase::Ended => Contact::Lifted,
        TouchPhase::Cancelled => Contact::Cancelled,
    }
}
