//! Adds the effects to the music, each at its volume.

#[cfg(test)]
mod tests;

use super::effects::Effects;
use super::playlist::Playlist;
use super::synth::StereoSample;
use super::{Command, Volumes};

/// Frames mixed at a time. A change of volume is spread over one block, so it makes no click.
///
/// Waking the device costs more than the synth does, so smaller blocks use more CPU. Larger ones delay the effects.
pub(super) const BLOCK: usize = 1280;

/// Samples up to this size pass unchanged. Larger ones are bent to stay within full scale.
const KNEE: f32 = 0.9;

pub(super) struct Mixer {
    playlist: Playlist,
    effects: Effects,
    volumes: Volumes,
    music_on: bool,
    /// The gains reached at the end of the last block.
    music_gain: f32,
    effects_gain: f32,
    /// The fading end of a track that was skipped.
    tail: Option<Vec<StereoSample>>,
}

impl Mixer {
    pub(super) fn new(playlist: Playlist) -> Self {
        Self {
            playlist,
            effects: Effects::default(),
            volumes: Volumes::default(),
            music_on: false,
            music_gain: 0.0,
            effects_gain: 0.0,
            tail: None,
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Play(_) if self.volumes.effects == 0 => {}
            Command::Play(cue) => {
                if self.effects.is_silent() {
                    self.effects_gain = gain(self.volumes.effects);
                }
                self.effects.play(cue, self.playlist.key());
            }
            Command::Music(on) => self.music_on = on,
            Command::Volumes(volumes) => self.volumes = volumes,
            Command::NextTrack => {
                if self.music_gain > 0.0 {
                    let mut tail = silence();
                    self.playlist.add_track_to(&mut tail);
                    fade(&mut tail, &mut self.music_gain, 0.0);
                    self.tail = Some(tail);
                }
                self.playlist.advance();
            }
        }
    }

    /// Whether the next block may hold any sound.
    pub(super) fn is_audible(&self) -> bool {
        self.has_music() || self.tail.is_some() || !self.effects.is_silent()
    }

    /// Whether a game is on whose moves make a sound.
    pub(super) fn expects_effects(&self) -> bool {
        self.music_on && self.volumes.effects > 0
    }

    /// Forgets what could not be played in time. The music keeps its place.
    pub(super) fn discard(&mut self) {
        self.effects = Effects::default();
        self.music_gain = 0.0;
        self.tail = None;
    }

    pub(super) fn next_block(&mut self) -> Vec<StereoSample> {
        let mut block = silence();
        if self.has_music() {
            self.playlist.add_to(&mut block);
            let target = if self.music_on { gain(self.volumes.music) } else { 0.0 };
            fade(&mut block, &mut self.music_gain, target);
        }
        if let Some(tail) = self.tail.take() {
            blend(&mut block, &tail);
        }
        if !self.effects.is_silent() {
            let mut effects = silence();
            self.effects.add_to(&mut effects);
            fade(&mut effects, &mut self.effects_gain, gain(self.volumes.effects));
            blend(&mut block, &effects);
            if self.volumes.effects == 0 {
                self.effects = Effects::default();
            }
        }
        block
    }

    fn has_music(&self) -> bool {
        self.music_gain > 0.0 || (self.music_on && self.volumes.music > 0)
    }
}

fn silence() -> Vec<StereoSample> {
    vec![[0.0; 2]; BLOCK]
}

/// Loudness grows as about the 0.6th power of amplitude, so this makes half sound half as loud.
fn gain(slider: u8) -> f32 {
    (f32::from(slider.min(100)) / 100.0).powf(1.0 / 0.6)
}

/// Scales `block` by a gain that glides to `target`.
fn fade(block: &mut [StereoSample], gain: &mut f32, target: f32) {
    let step = (target - *gain) / block.len() as f32;
    for [left, right] in block {
        *gain += step;
        *left *= *gain;
        *right *= *gain;
    }
    *gain = target;
}

fn blend(block: &mut [StereoSample], other: &[StereoSample]) {
    for (sample, added) in block.as_flattened_mut().iter_mut().zip(other.as_flattened()) {
        *sample += added;
        let excess = sample.abs() - KNEE;
        if excess > 0.0 {
            let room = 1.0 - KNEE;
            *sample = (KNEE + room * excess / (room + excess)).copysign(*sample);
        }
    }
}
