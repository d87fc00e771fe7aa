//! The loop that joins the window to the model: input, update, effects, properties, timer.

use std::rc::{Rc, Weak};
use std::{cell::Cell, cell::OnceCell, cell::RefCell, time::Duration};

use slint::{ComponentHandle, Timer, TimerMode};

use super::Error;
use super::clock::ClockReading;
use super::gallery::Gallery;
use super::markup::{AppWindow, Shell};
use super::present::{Memory, View};
use crate::app::{App, Effect, Input, Job, SystemRequest};
use crate::storage::DataFolder;
use crate::workers::Workers;

type ReadClock = Box<dyn FnMut(Option<Duration>) -> ClockReading>;
type AskSystem = Box<dyn Fn(SystemRequest)>;

pub(super) struct Driver {
    window: AppWindow,
    /// Never borrowed across a call into Slint, which may call back.
    state: RefCell<DriverState>,
    workers: Workers,
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    pub(super) gallery: Rc<Gallery>,
    /// The only timer, armed for the next moment that the model needs.
    timer: Timer,
    /// A board has none.
    system: OnceCell<AskSystem>,
    log: fn(&str),
    closed: Cell<bool>,
    this: Weak<Self>,
}

struct DriverState {
    app: App,
    clock: ReadClock,
    memory: Memory,
}

impl Driver {
    pub(super) fn new(
        app: App,
        folder: DataFolder,
        clock: ReadClock,
        log: fn(&str),
    ) -> Result<Rc<Self>, Error> {
        let window = AppWindow::new()?;
        let gallery = Gallery::attach(&window);
        let handle = window.as_weak();
        let workers = Workers::start(folder, move || {
            // This fails only when the event loop has ended, and `close` then takes the replies.
            let _ = handle
                .upgrade_in_event_loop(|window| window.global::<Shell>().invoke_replies_ready());
        })?;
        let state = RefCell::new(DriverState { app, clock, memory: Memory::default() });
        let timer = Timer::default();
        Ok(Rc::new_cyclic(|this| Self {
            window,
            state,
            workers,
            gallery,
            timer,
            system: OnceCell::new(),
            log,
            closed: Cell::new(false),
            this: this.clone(),
        }))
    }

    pub(super) fn window(&self) -> &AppWindow {
        &self.window
    }

    /// A callback that sends inputs, and does not keep the window alive.
    pub(super) fn sender(&self) -> impl Fn(Input) + use<> {
        let this = self.this.clone();
        move |input| this.upgrade().map_or((), |driver| driver.send(input))
    }

    /// Hands what only a desktop can do to one.
    #[cfg(feature = "desktop")]
    pub(super) fn on_system_request(&self, ask: impl Fn(SystemRequest) + 'static) {
        self.system.get_or_init(|| Box::new(ask));
        self.window.global::<super::markup::Files>().set_can_open(true);
    }

    pub(super) fn send(&self, input: Input) {
        let (effects, view, wait) = self.state.borrow_mut().update(input);
        for effect in effects {
            self.carry_out(effect);
        }
        view.show(&self.window);
        match wait {
            // Slint's timers count whole milliseconds, and must not fire early.
            Some(wait) => {
                let (wait, send) = (wait + Duration::from_millis(1), self.sender());
                self.timer.start(TimerMode::SingleShot, wait, move || send(Input::Tick));
            }
            None => self.timer.stop(),
        }
    }

    pub(super) fn take_replies(&self) {
        while let Some(reply) = self.workers.reply() {
            self.send(Input::Reply(reply));
        }
    }

    /// Waits for the workers, and takes what they say.
    #[cfg(all(test, feature = "desktop"))]
    pub(super) fn catch_up(&self) {
        self.workers.finish();
        self.gallery.advance(true);
        self.take_replies();
    }

    #[cfg(all(test, feature = "desktop"))]
    pub(super) fn would_ignore(&self, spot: crate::app::Spot, now: Duration) -> bool {
        self.state.borrow().app.would_ignore(spot, now)
    }

    /// Saves whatever is to outlive the program, once.
    ///
    /// The window is left alone, since the program may be ending in the middle of a call into the toolkit.
    pub(super) fn close(&self) {
        if self.closed.replace(true) {
            return;
        }
        for input in std::iter::once(Input::Closing).chain(std::iter::from_fn(|| {
            self.workers.finish();
            self.workers.reply().map(Input::Reply)
        })) {
            let Ok(mut state) = self.state.try_borrow_mut() else { continue };
            let (effects, ..) = state.update(input);
            drop(state);
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        }
    }

    /// Why a sheet's results are not on the disk, if they are not.
    pub(super) fn unsaved_results(&self) -> Option<crate::file_io::FileError> {
        self.state.borrow().app.cx.unsaved_results.clone()
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Sound(command) => self.workers.sound(command),
            Effect::File(job) => self.workers.file(job),
            Effect::Search(search) => self.workers.search(search),
            Effect::Log(line) => (self.log)(&line),
            Effect::System(request) => match (self.system.get(), request) {
                (Some(ask), request) => ask(request),
                (None, SystemRequest::Save(class)) => {
                    self.workers.file(Job::SaveTable(class, None))
                }
                (None, SystemRequest::Open | SystemRequest::Show(_)) => {}
            },
            Effect::ToggleFullScreen => {
                let window = self.window.window();
                window.set_fullscreen(!window.is_fullscreen());
            }
            Effect::Quit => {
                if let Err(error) = slint::quit_event_loop() {
                    (self.log)(&format!("cannot quit: {error}"));
                }
            }
        }
    }
}

impl DriverState {
    /// Gives the effects, what to show, and how long the model can wait.
    fn update(&mut self, input: Input) -> (Vec<Effect>, View, Option<Duration>) {
        let ClockReading { now, slept } = (self.clock)(self.app.next_wake());
        let mut effects = if slept { self.app.update(Input::Away, now) } else { Vec::new() };
        effects.extend(self.app.update(input, now));
        let wait = self.app.next_wake().map(|moment| moment.saturating_sub(now));
        (effects, View::of(&self.app, &mut self.memory), wait)
    }
}
