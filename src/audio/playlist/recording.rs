//! A file from the music folder, brought to the game's rate as it plays.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::vec;

use super::decoder::{Block, Decoder, Unplayable};
use crate::audio::synth::{RATE, StereoSample};

/// Brings a typical release down to the loudness of the tunes, and leaves room for effects.
const GAIN: f32 = 0.4;

pub(super) struct Recording<B = Decoder> {
    blocks: B,
    frames: vec::IntoIter<StereoSample>,
    /// The last four frames read. Output is drawn between the middle two.
    window: [StereoSample; 4],
    /// How far past the second of those the next output frame lies.
    offset: f64,
    /// Frames of the file to one frame of output.
    pace: f64,
}

impl Recording {
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        guarded(|| Decoder::open(path).map(Self::new))
    }
}

impl<B: Iterator<Item = Result<Block, Unplayable>>> Recording<B> {
    pub(super) fn new(blocks: B) -> Self {
        Self { blocks, frames: Default::default(), window: [[0.0; 2]; 4], offset: 1.0, pace: 1.0 }
    }

    /// Adds the next stretch to `out`. Returns whether there is more to come.
    ///
    /// rodio's own rate converter starts afresh at every packet, and draws straight lines.
    pub(super) fn add_to(&mut self, out: &mut [StereoSample]) -> Result<bool, String> {
        guarded(|| {
            for frame in out {
                while self.offset >= 1.0 {
                    let Some(next) = self.read()? else { return Ok(false) };
                    self.window = [self.window[1], self.window[2], self.window[3], next];
                    self.offset -= 1.0;
                }
                let ([a, b, c, d], between) = (self.window, self.offset as f32);
                frame[0] += GAIN * curve([a[0], b[0], c[0], d[0]], between);
                frame[1] += GAIN * curve([a[1], b[1], c[1], d[1]], between);
                self.offset += self.pace;
            }
            Ok(true)
        })
    }

    /// The next frame of the file.
    fn read(&mut self) -> Result<Option<StereoSample>, Unplayable> {
        let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        loop {
            if let Some(frame) = self.frames.next() {
                return Ok(Some(frame.map(tame)));
            }
            let Some(block) = self.blocks.next().transpose()? else { return Ok(None) };
            if block.rate == 0 {
                return Err(Unplayable::Damaged);
            }
            self.pace = f64::from(block.rate) / f64::from(RATE);
            self.frames = block.frames.into_iter();
        }
    }
}

/// Decoders can panic on a malformed file. The error is the cause, worded for the player.
fn guarded<T>(decode: impl FnOnce() -> Result<T, Unplayable>) -> Result<T, String> {
    let outcome = catch_unwind(AssertUnwindSafe(decode)).unwrap_or(Err(Unplayable::Damaged));
    outcome.map_err(|fault| fault.to_string())
}

/// The Catmull-Rom curve through four samples, at `t` of the way from the second to the third.
fn curve([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
