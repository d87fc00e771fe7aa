//! Tells systemd that the interface is alive, so that a frozen one is restarted.

use sd_notify::NotifyState;
use slint::{Timer, TimerMode};

/// Feeds the watchdog until the timer is dropped. Where none is set there is no timer, and nothing wakes.
///
/// The timer fires in the interface's own loop: a thread would go on feeding while that was stuck.
pub(super) fn feed() -> Option<Timer> {
    let limit = sd_notify::watchdog_enabled()?;
    let notify = || {
        if let Err(error) = sd_notify::notify(&[NotifyState::Watchdog]) {
            super::log(format_args!("cannot feed systemd's watchdog: {error}"));
        }
    };
    notify();
    let timer = Timer::default();
    timer.start(TimerMode::Repeated, limit / 3, notify);
    Some(timer)
}
