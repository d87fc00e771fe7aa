//! The interface's loop. It sleeps until there is input, a timer, a frame to draw or word from a thread.

use std::cell::{OnceCell, RefCell};
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec};
use slint::platform::{self, EventLoopProxy, Platform, WindowAdapter};
use slint::{EventLoopError, PlatformError};

use super::{inputs::Inputs, screen::Panel, watchdog};
use crate::gui::platform::board::error::BoardError;

/// Says whether the display should be off. It is filled in once there is a window to ask.
pub(super) type SleepSwitch = Rc<OnceCell<Box<dyn Fn() -> bool>>>;

pub(super) struct EventLoop {
    screen: RefCell<Panel>,
    inputs: RefCell<Inputs>,
    sleep_switch: SleepSwitch,
    proxy: Proxy,
    messages: mpsc::Receiver<LoopMessage>,
}

impl EventLoop {
    pub(super) fn new(
        screen: Panel,
        inputs: Inputs,
        sleep_switch: SleepSwitch,
    ) -> io::Result<Self> {
        let bell = rustix::event::eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?;
        let (sender, messages) = mpsc::channel();
        let proxy = Proxy { sender, bell: Arc::new(bell) };
        Ok(Self { screen: screen.into(), inputs: inputs.into(), sleep_switch, proxy, messages })
    }

    fn run(&self) -> Result<(), BoardError> {
        let (mut screen, mut inputs) = (self.screen.borrow_mut(), self.inputs.borrow_mut());
        let window = screen.fitted_window();
        let _watchdog = watchdog::feed();
        loop {
            // First, so that an animation which an event starts is timed from now.
            platform::update_timers_and_animations();
            rustix::io::read(&self.proxy.bell, &mut [0; 8]).ok();
            for message in self.messages.try_iter() {
                match message {
                    LoopMessage::Call(call) => call(),
                    LoopMessage::Quit => return Ok(()),
                }
            }
            if screen.take_up_late_display() {
                inputs.fit(screen.logical_size());
            }
            for event in inputs.read().map_err(BoardError::Input)? {
                window.dispatch_event(event);
            }
            // Runs the markup's `changed` handlers for what has just happened.
            platform::update_timers_and_animations();

            let is_asleep = self.sleep_switch.get().is_some_and(|is_asleep| is_asleep());
            let next_frame = screen.update(inputs.cursor(), is_asleep)?;
            let timeouts = [
                next_frame,
                screen.until_next_look(),
                platform::duration_until_next_timer_update(),
            ];
            let sources = [inputs.as_fd(), self.proxy.bell.as_fd()];
            wait(sources.into_iter().chain(screen.pending()), timeouts.into_iter().flatten().min())
                .map_err(BoardError::Input)?;
        }
    }
}

/// Returns when one of the sources can be read, or the time is up.
fn wait<'a>(
    sources: impl Iterator<Item = BorrowedFd<'a>>,
    timeout: Option<Duration>,
) -> io::Result<()> {
    let mut sources: Vec<_> =
        sources.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect();
    let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
    match rustix::event::poll(&mut sources, timeout.as_ref()) {
        Ok(_) | Err(rustix::io::Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

impl Platform for EventLoop {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let screen = self.screen.try_borrow().map_err(|_| "a board has only one window")?;
        Ok(screen.fitted_window())
    }

    fn run_event_loop(&self) -> Result<(), PlatformError> {
        self.run().map_err(|error| error.to_string().into())
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        Some(Box::new(self.proxy.clone()))
    }
}

enum LoopMessage {
    Call(Box<dyn FnOnce() + Send>),
    Quit,
}

/// How other threads reach the loop.
#[derive(Clone)]
struct Proxy {
    sender: mpsc::Sender<LoopMessage>,
    bell: Arc<OwnedFd>,
}

impl Proxy {
    fn send(&self, message: LoopMessage) -> Result<(), EventLoopError> {
        self.sender.send(message).map_err(|_| EventLoopError::EventLoopTerminated)?;
        // It can fail only by being full, and is then ringing already.
        rustix::io::write(&self.bell, &1_u64.to_ne_bytes()).ok();
        Ok(())
    }
}

impl EventLoopProxy for Proxy {
    fn quit_event_loop(&self) -> Result<(), EventLoopError> {
        self.send(LoopMessage::Quit)
    }

    fn invoke_from_event_loop(&self, call: Box<dyn FnOnce() + Send>) -> Result<(), EventLoopError> {
        self.send(LoopMessage::Call(call))
    }
}
