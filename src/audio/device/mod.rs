//! The system's default sound device, through rodio.

#[cfg(test)]
mod tests;

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{thread, vec};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::BLOCK;
use super::synth::{RATE, StereoSample};

const STEREO: ChannelCount = NonZero::new(2).expect("two is not zero");
const SAMPLE_RATE: SampleRate = NonZero::new(RATE).expect("the rate is not zero");
const BLOCK_TIME: Duration = Duration::from_micros(BLOCK as u64 * 1_000_000 / RATE as u64);

/// What an open device has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Signal {
    /// It has taken a block, and wants the next.
    Hungry,
    Lost,
}

/// Somewhere to send sound.
pub(super) trait Output {
    /// Returns whether it opened. If so it wants one block now, and one for each `Hungry`.
    fn open(&mut self, notify: impl Fn(Signal) + Clone + Send + 'static) -> bool;
    fn write(&mut self, block: Vec<StereoSample>);
    /// Does nothing if it is not open.
    fn close(&mut self);
}

/// Only the default device is tried. Taking another while a sound server restarts would lock the
/// server out of it.
#[derive(Default)]
pub(super) struct SoundCard {
    /// The sender is dropped first, which frees the thread that the sink then waits for.
    stream: Option<(Sender<Vec<StereoSample>>, MixerDeviceSink)>,
}

impl Output for SoundCard {
    fn open(&mut self, notify: impl Fn(Signal) + Clone + Send + 'static) -> bool {
        hush_alsa();
        let Some(mut sink) = open_sink(notify.clone()) else { return false };
        sink.log_on_drop(false);
        let (sender, blocks) = mpsc::channel();
        sink.mixer().add(Feed { blocks, samples: Vec::new().into_iter(), notify, due: None });
        self.stream = Some((sender, sink));
        true
    }

    fn write(&mut self, block: Vec<StereoSample>) {
        if let Some((sender, _)) = &self.stream {
            // A stream that has ended says so through `Lost`, or by stalling.
            let _ = sender.send(block);
        }
    }

    fn close(&mut self) {
        self.stream = None;
    }
}

fn open_sink(notify: impl Fn(Signal) + Clone + Send + 'static) -> Option<MixerDeviceSink> {
    let on_error = error_handler(notify);
    let builder = || DeviceSinkBuilder::from_default_device().ok();
    // Asking macOS for a rate would retune the device for every program, and for good. rodio converts instead.
    let format = if cfg!(target_os = "macos") {
        builder()?
    } else {
        builder()?.with_channels(STEREO).with_sample_rate(SAMPLE_RATE)
    };
    let exact = format
        .with_buffer_size(BufferSize::Fixed(BLOCK as u32))
        .with_error_callback(on_error.clone())
        .open_stream();
    exact.ok().or_else(|| builder()?.with_error_callback(on_error).open_sink_or_fallback().ok())
}

/// Reports a loss, once. Any other error may pass: PulseAudio gives I/O errors for a moment after
/// it opens. If one does not, the engine sees the stream stall.
fn error_handler(notify: impl Fn(Signal) + Clone) -> impl FnMut(cpal::Error) + Clone {
    let mut lost = false;
    move |error| {
        hush_alsa();
        match error.kind() {
            ErrorKind::Xrun => {}
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated if !lost => {
                lost = true;
                notify(Signal::Lost);
            }
            // The stream tries again as soon as this returns, which would use a whole core.
            _ => thread::sleep(BLOCK_TIME / 4),
        }
    }
}

/// Sends this thread's ALSA complaints to a fresh buffer instead of stderr.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// Hands the blocks to rodio, on the device's own thread.
struct Feed<F> {
    blocks: Receiver<Vec<StereoSample>>,
    samples: vec::IntoIter<f32>,
    notify: F,
    /// The earliest time for the next block. None before the first.
    due: Option<Instant>,
}

impl<F: Fn(Signal)> Feed<F> {
    fn next_block(&mut self) -> Option<Vec<StereoSample>> {
        /// How far ahead of the clock a device may fill its buffers.
        const LEAD: Duration = Duration::from_secs(1);
        let due = self.due.unwrap_or_else(|| {
            hush_alsa();
            Instant::now()
        });
        // ALSA's null device takes sound as fast as it is made, which would use a whole core.
        thread::sleep(due.saturating_duration_since(Instant::now() + LEAD));
        self.due = Some(due + BLOCK_TIME.mul_f32(0.9));

        // The block is normally waiting. It is not when a device takes several at once.
        match self.blocks.recv_timeout(2 * BLOCK_TIME) {
            Ok(block) => {
                (self.notify)(Signal::Hungry);
                Some(block)
            }
            Err(RecvTimeoutError::Timeout) => Some(vec![[0.0; 2]; BLOCK]),
            Err(RecvTimeoutError::Disconnected) => None,
        }
    }
}

impl<F: Fn(Signal)> Iterator for Feed<F> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next().or_else(|| {
            self.samples = self.next_block()?.into_flattened().into_iter();
            self.samples.next()
        })
    }
}

impl<F: Fn(Signal)> Source for Feed<F> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
