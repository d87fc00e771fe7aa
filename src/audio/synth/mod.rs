//! A small wavetable synthesiser: notes in, stereo samples out.

pub(super) mod instrument;
#[cfg(test)]
mod tests;
mod wave;

use std::f32::consts::{FRAC_PI_4, TAU};

use instrument::Instrument;

/// Frames a second, of everything that is mixed.
pub(super) const RATE: u32 = 48_000;

/// A left and a right sample.
pub(super) type StereoSample = [f32; 2];

/// Envelope and pitch are worked out once in this many frames, and loudness glides in between.
const STRIDE: usize = 64;

/// The number of frames in a stretch of time.
pub(super) const fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// One sound to be made.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) instrument: &'static Instrument,
    pub(super) pitch: u8,
    /// How long it is held. The instrument's release follows.
    pub(super) seconds: f32,
    pub(super) volume: f32,
    /// From -1 (left) to 1 (right).
    pub(super) pan: f32,
}

/// The notes that are sounding or about to.
#[derive(Default)]
pub(super) struct Synth {
    voices: Vec<Voice>,
}

impl Synth {
    /// Starts a note `delay` frames from now.
    pub(super) fn play(&mut self, note: Note, delay: usize) {
        self.voices.push(Voice::new(note, delay));
    }

    /// Fades out every note at once, and forgets those not yet begun.
    pub(super) fn damp(&mut self) {
        self.voices.retain(|voice| voice.age > 0);
        for voice in &mut self.voices {
            voice.damped_at.get_or_insert(voice.age);
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Adds the next stretch of sound to `out`.
    pub(super) fn add_to(&mut self, out: &mut [StereoSample]) {
        self.voices.retain_mut(|voice| voice.add_to(out));
    }
}

struct Voice {
    note: Note,
    hertz: f32,
    table: &'static [f32],
    sides: StereoSample,
    delay: usize,
    /// Frames played so far.
    age: usize,
    damped_at: Option<usize>,
    /// The place in the table, where 2³² is once round.
    phase: u32,
    phase_step: u32,
    level: f32,
    level_step: f32,
}

impl Voice {
    fn new(note: Note, delay: usize) -> Self {
        let hertz = 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2();
        // Equal power, so that a note is as loud at the side as in the middle.
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            note,
            hertz,
            table: note.instrument.wave.table(hertz),
            sides: [left * note.volume, right * note.volume],
            delay,
            age: 0,
            damped_at: None,
            phase: 0,
            phase_step: 0,
            level: 0.0,
            level_step: 0.0,
        }
    }

    /// Returns whether there is more to come.
    fn add_to(&mut self, out: &mut [StereoSample]) -> bool {
        let mut done = self.delay.min(out.len());
        self.delay -= done;
        while done < out.len() {
            if self.age.is_multiple_of(STRIDE) && !self.steer() {
                return false;
            }
            let count = (STRIDE - self.age % STRIDE).min(out.len() - done);
            self.oscillate(&mut out[done..done + count]);
            self.age += count;
            done += count;
        }
        true
    }

    /// Sets the course for the next stride. Returns false once the note has died away.
    fn steer(&mut self) -> bool {
        const DAMPING: usize = frames(0.015);
        const VIBRATO_HERTZ: f32 = 5.5;
        let instrument = self.note.instrument;
        let time = (self.age + STRIDE) as f32 / RATE as f32;
        let damping =
            self.damped_at.map_or(0.0, |since| (self.age - since) as f32 / DAMPING as f32);
        let target = instrument.envelope(time, self.note.seconds) * (1.0 - damping).max(0.0);
        if target == 0.0 && self.level.abs() < 1e-5 {
            return false;
        }
        self.level_step = (target - self.level) / STRIDE as f32;

        // Like a singer's, the vibrato comes in only on long notes.
        let vibrato = instrument.vibrato * (time * 3.0 - 0.5).clamp(0.0, 1.0);
        let semitones =
            vibrato * (TAU * VIBRATO_HERTZ * time).sin() + instrument.swoop * (-time / 0.02).exp();
        let laps = self.hertz * (semitones / 12.0).exp2() / instrument.wave.cycles_in_table();
        self.phase_step = (laps / RATE as f32 * 2f32.powi(32)) as u32;
        true
    }

    /// The innermost loop, written without calls so that it is quick in a debug build too.
    fn oscillate(&mut self, mut out: &mut [StereoSample]) {
        let table = self.table;
        let size = table.len() as u64 - 1;
        while let [frame, rest @ ..] = out {
            let place = self.phase as u64 * size;
            let index = (place >> 32) as usize;
            let between = place as u32 as f32 / u32::MAX as f32;
            let sample = (table[index] + (table[index + 1] - table[index]) * between) * self.level;
            frame[0] += sample * self.sides[0];
            frame[1] += sample * self.sides[1];
            self.phase = (self.phase as u64 + self.phase_step as u64) as u32;
            self.level += self.level_step;
            out = rest;
        }
    }
}
