//! The sound thread. It sleeps until it is asked for something, and holds the device only while
//! there is something to hear.

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::device::{Output, Signal, SoundCard};
use super::mixer::{BLOCK, Mixer};
use super::playlist::Playlist;
use super::synth::frames;
use super::{Command, Report};

/// How much silence is played before the device is closed.
const LINGER: usize = frames(1.0);
/// The same during a game without music, so that a run of moves does not wait for it to reopen.
const LINGER_IN_GAME: usize = frames(8.0);
/// An effect that has waited this long no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(500);
/// A device that asks for nothing for this long is taken for lost.
const STALL: Duration = Duration::from_secs(2);
/// The wait before another try at the device doubles from the first of these to the second.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);

/// The game's handle on the sound thread. Dropping it ends the thread, without waiting for it.
pub(crate) struct Audio {
    inbox: Sender<EngineMessage>,
}

enum EngineMessage {
    /// With the time at which it was sent.
    Command(Command, Instant),
    /// With the number of the opening that it comes from.
    Device(Signal, u64),
    Quit,
}

impl Audio {
    /// Returns at once, with both volumes at zero. `report` is called on the sound thread.
    pub(crate) fn start(
        music_folder: Option<PathBuf>,
        report: impl Fn(Report) + Send + 'static,
    ) -> Self {
        let playlist = || Playlist::new(music_folder, report, |count| fastrand::usize(..count));
        Self::start_on(SoundCard::default, playlist)
    }

    /// Never blocks.
    pub(crate) fn send(&self, command: Command) {
        // Without the thread the game is silent, which is no reason to stop it.
        let _ = self.inbox.send(EngineMessage::Command(command, Instant::now()));
    }

    fn start_on<O: Output>(
        output: impl FnOnce() -> O + Send + 'static,
        playlist: impl FnOnce() -> Playlist + Send + 'static,
    ) -> Self {
        let (inbox, messages) = mpsc::channel();
        let signals = inbox.clone();
        let _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || Engine::new(output(), Mixer::new(playlist()), signals).run(&messages));
        Self { inbox }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.inbox.send(EngineMessage::Quit);
    }
}

#[derive(Clone, Copy)]
enum Device {
    /// `heard` is when it last asked for a block; `silence` counts the frames since any sound.
    Open {
        heard: Instant,
        silence: usize,
    },
    Closed,
    Missing {
        retry_at: Instant,
    },
}

struct Engine<O> {
    output: O,
    mixer: Mixer,
    inbox: Sender<EngineMessage>,
    device: Device,
    /// Counts the openings, so that a late signal from an earlier one can be told apart.
    opening: u64,
    /// When the device was last opened.
    opened_at: Option<Instant>,
    retry_after: Duration,
}

impl<O: Output> Engine<O> {
    fn new(output: O, mixer: Mixer, inbox: Sender<EngineMessage>) -> Self {
        let (device, retry_after) = (Device::Closed, FIRST_RETRY);
        Self { output, mixer, inbox, device, opening: 0, opened_at: None, retry_after }
    }

    fn run(mut self, messages: &Receiver<EngineMessage>) {
        loop {
            let received = match self.deadline() {
                Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            match received {
                Ok(EngineMessage::Quit) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(message) => self.take(message, Instant::now()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            self.tend_device(Instant::now());
        }
    }

    /// When to wake if no message comes.
    fn deadline(&self) -> Option<Instant> {
        match self.device {
            Device::Open { heard, .. } => Some(heard + STALL),
            Device::Missing { retry_at } if self.mixer.is_audible() => Some(retry_at),
            _ => None,
        }
    }

    fn take(&mut self, message: EngineMessage, now: Instant) {
        match message {
            EngineMessage::Command(Command::Play(_), sent) if now > sent + STALE => {}
            EngineMessage::Command(command, _) => self.mixer.obey(command),
            EngineMessage::Device(signal, opening) if opening == self.opening => {
                match (signal, self.device) {
                    (Signal::Hungry, Device::Open { silence, .. }) => self.feed(silence, now),
                    (Signal::Lost, Device::Open { .. }) => self.lose(now),
                    _ => {}
                }
            }
            EngineMessage::Device(..) | EngineMessage::Quit => {}
        }
    }

    fn tend_device(&mut self, now: Instant) {
        match self.device {
            Device::Open { heard, .. } if now >= heard + STALL => self.lose(now),
            Device::Open { .. } => {}
            Device::Missing { retry_at } if now < retry_at => self.mixer.discard(),
            _ if self.mixer.is_audible() => self.open(now),
            _ => {}
        }
    }

    fn open(&mut self, now: Instant) {
        self.opening += 1;
        let (inbox, opening) = (self.inbox.clone(), self.opening);
        let notify = move |signal| drop(inbox.send(EngineMessage::Device(signal, opening)));
        let began = Instant::now();
        let opened = self.output.open(notify);
        // Opening can take seconds, which must not count as a stall.
        let now = now + began.elapsed();
        if opened {
            self.opened_at = Some(now);
            self.feed(0, now);
        } else {
            self.lose(now);
        }
    }

    fn feed(&mut self, silence: usize, now: Instant) {
        let silence = if self.mixer.is_audible() { 0 } else { silence + BLOCK };
        if silence > if self.mixer.expects_effects() { LINGER_IN_GAME } else { LINGER } {
            self.output.close();
            self.device = Device::Closed;
        } else {
            self.output.write(self.mixer.next_block());
            self.device = Device::Open { heard: now, silence };
        }
    }

    fn lose(&mut self, now: Instant) {
        self.output.close();
        self.mixer.discard();
        // A device that fails as soon as it opens earns no quick retry.
        if self.opened_at.take().is_some_and(|opened| now > opened + SLOWEST_RETRY) {
            self.retry_after = FIRST_RETRY;
        }
        self.device = Device::Missing { retry_at: now + self.retry_after };
        self.retry_after = (self.retry_after * 2).min(SLOWEST_RETRY);
    }
}
