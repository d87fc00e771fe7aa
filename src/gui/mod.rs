//! The window: the only code that knows Slint. Callbacks become inputs, and the model becomes properties.

mod callbacks;
mod clock;
mod driver;
mod enums;
mod gallery;
mod keys;
mod pixels;
mod platform;
mod present;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod screen_reader;
mod tone;

use slint::ComponentHandle;

use crate::app::{App, Input, Launch};
use crate::storage::DataFolder;
use clock::Clock;
use driver::Driver;

/// What the markup compiles to.
#[allow(missing_docs, clippy::all)]
mod markup {
    slint::include_modules!();
}

/// How the window is to be opened.
pub(crate) struct Options {
    pub(crate) launch: Launch,
    pub(crate) folder: DataFolder,
    /// What the model is told at the start, such as what was wrong in the settings.
    pub(crate) first_inputs: Vec<Input>,
    pub(crate) full_screen: bool,
    pub(crate) rotation: u16,
    /// Writes a line to the terminal.
    pub(crate) log: fn(&str),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Platform(String),
    #[error("the window failed: {0}")]
    Toolkit(#[from] slint::PlatformError),
    #[error("the connection to the display was lost")]
    LostDisplay,
    #[error("the results were not saved: {0}")]
    UnsavedResults(crate::file_io::FileError),
    #[error("cannot listen for signals: {0}")]
    Signals(#[from] ctrlc::Error),
    #[error("cannot start a thread: {0}")]
    Thread(#[from] std::io::Error),
}

/// Shows the game until its window is closed.
pub(crate) fn run(mut options: Options) -> Result<(), Error> {
    let (kiosk, full_screen) = (options.launch.kiosk, options.full_screen);
    let platform = platform::select(options.rotation, kiosk)
        .map_err(|error| Error::Platform(error.to_string()))?;
    options.launch.touch_only |= platform.is_board();
    #[cfg(feature = "desktop")]
    let log = options.log;
    let size = options.launch.settings.window;
    let mut clock = Clock::start();
    let driver = open(options, move |due| clock.read(due))?;
    let window = driver.window().window();
    platform.attach(&driver, size);
    #[cfg(feature = "desktop")]
    {
        let driver = std::rc::Rc::downgrade(&driver);
        platform::on_sudden_end(move |cause| {
            cause.into_iter().for_each(log);
            driver.upgrade().inspect(|driver| driver.close());
        });
    }
    #[cfg(all(target_os = "linux", feature = "desktop"))]
    screen_reader::follow(driver.window());
    if kiosk {
        window.on_close_requested(|| slint::CloseRequestResponse::KeepWindowShown);
    }
    if kiosk || full_screen {
        window.set_fullscreen(true);
    }
    // A signal to stop closes the game as its window does. Posted, it also waits for a loop that has yet to start.
    ctrlc::set_handler(|| drop(slint::invoke_from_event_loop(|| drop(slint::quit_event_loop()))))?;
    // An exhibit outlives its window, which may be replaced.
    let ran = match kiosk {
        true => window.show().and_then(|()| slint::run_event_loop_until_quit()),
        false => driver.window().run(),
    };
    driver.close();
    if let Some(error) = driver.unsaved_results() {
        return Err(Error::UnsavedResults(error));
    }
    match ran {
        // This is all that winit says of a Wayland compositor that has gone.
        Err(error) if error.to_string().contains("Exit Failure") => Err(Error::LostDisplay),
        ran => Ok(ran?),
    }
}

/// Makes the window and joins it to a new model.
fn open(
    options: Options,
    clock: impl FnMut(Option<std::time::Duration>) -> clock::ClockReading + 'static,
) -> Result<std::rc::Rc<Driver>, Error> {
    let Options { launch, folder, first_inputs, log, .. } = options;
    let driver = Driver::new(App::new(launch), folder, Box::new(clock), log)?;
    callbacks::connect(&driver);
    driver.send(Input::Tick);
    first_inputs.into_iter().for_each(|input| driver.send(input));
    Ok(driver)
}

#[cfg(all(test, feature = "desktop"))]
mod tests;
