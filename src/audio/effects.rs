//! The sound effects, in the key of the music.

use super::Cue;
use super::key::Tonality;
use super::synth::instrument::{BELL, BLOCK, FLUTE, KICK, MALLET, REED, SQUARE};
use super::synth::{Note, StereoSample, Synth, frames};

/// Every effect is built on the first tonic from here (E3) upwards.
const LOWEST: u8 = 52;
/// This disk has the lowest note, and so has any larger one.
const LARGEST_DISK: u8 = 10;
/// Effects of a kind that come closer than this would blur, so the later one is left out.
const LEAST_GAP: usize = frames(0.06);

/// Each kind of effect has a channel, where a new one ends the last, so that they never pile up.
#[derive(Default)]
pub(super) struct Effects {
    lifts: Channel,
    drops: Channel,
    ticks: Channel,
    refusals: Channel,
    endings: Channel,
}

#[derive(Default)]
struct Channel {
    synth: Synth,
    /// Frames until it takes another effect.
    busy: usize,
}

impl Effects {
    pub(super) fn play(&mut self, cue: Cue, key: Tonality) {
        let channel = match cue {
            Cue::Lift { .. } => &mut self.lifts,
            Cue::Drop { .. } => &mut self.drops,
            Cue::Tick { .. } => &mut self.ticks,
            Cue::Refusal => &mut self.refusals,
            Cue::Win | Cue::TimeUp => &mut self.endings,
        };
        if channel.busy == 0 {
            channel.busy = LEAST_GAP;
            channel.synth.damp();
            for (delay, note) in score(cue, key) {
                channel.synth.play(note, frames(delay));
            }
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        [&self.lifts, &self.drops, &self.ticks, &self.refusals, &self.endings]
            .iter()
            .all(|channel| channel.synth.is_silent())
    }

    /// Adds the next stretch of sound to `out`.
    pub(super) fn add_to(&mut self, out: &mut [StereoSample]) {
        let Self { lifts, drops, ticks, refusals, endings } = self;
        for channel in [lifts, drops, ticks, refusals, endings] {
            channel.synth.add_to(out);
            channel.busy = channel.busy.saturating_sub(out.len());
        }
    }
}

/// The notes of an effect, each with the second at which it begins.
fn score(cue: Cue, key: Tonality) -> Vec<(f32, Note)> {
    let note =
        |instrument, pitch, seconds, volume| Note { instrument, pitch, seconds, volume, pan: 0.0 };
    let degree = |steps| key.degree(LOWEST, steps);
    let pitch_of = |disk: u8| key.pentatonic(LOWEST, LARGEST_DISK - disk.clamp(1, LARGEST_DISK));
    // Never wholly to one side, for those with one ear or one speaker.
    let place = |pan: f32| if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) * 0.7 };
    match cue {
        Cue::Lift { disk, pan } => {
            vec![(0.0, Note { pan: place(pan), ..note(&FLUTE, pitch_of(disk) + 12, 0.03, 0.08) })]
        }
        Cue::Drop { disk, pan } => {
            [note(&MALLET, pitch_of(disk), 0.25, 0.26), note(&KICK, 45, 0.01, 0.06)]
                .map(|note| (0.0, Note { pan: place(pan), ..note }))
                .into()
        }
        Cue::Refusal => vec![
            (0.0, note(&REED, degree(0) + 1, 0.07, 0.17)),
            (0.11, note(&REED, degree(0) - 2, 0.14, 0.17)),
        ],
        Cue::Tick { seconds_left } => {
            let pitch = if seconds_left <= 3 { degree(18) } else { degree(14) };
            vec![(0.0, note(&BLOCK, pitch, 0.06, 0.16)), (0.0, note(&MALLET, pitch, 0.05, 0.08))]
        }
        Cue::Win => {
            // Major even after a minor tune: it is good news.
            let above = |semitones| degree(7) + semitones;
            let run = [(0.0, 0), (0.11, 4), (0.22, 7), (0.33, 12), (0.55, 7)]
                .map(|(delay, up)| (delay, note(&SQUARE, above(up), 0.09, 0.15)));
            let chord = [0, 4, 7, 12].map(|up| (0.66, note(&BELL, above(up), 0.9, 0.085)));
            run.into_iter().chain(chord).collect()
        }
        Cue::TimeUp => [(0.0, 7, 0.2), (0.25, 5, 0.2), (0.5, 3, 0.2), (0.75, 0, 0.7)]
            .map(|(delay, up, seconds)| (delay, note(&REED, degree(0) + up, seconds, 0.18)))
            .into(),
    }
}
