//! The built-in tunes, and playing one.

mod chord;
mod notation;
mod number;
mod part;
#[cfg(test)]
mod tests;

use super::key::Tonality;
use super::synth::{Note, StereoSample, Synth, frames};

/// The note files, in the order of the playlist, where quick and slow take turns.
pub(super) const BUILT_IN: [&str; 6] = [
    include_str!("../../../assets/music/first-light.tune"),
    include_str!("../../../assets/music/temple-bells.tune"),
    include_str!("../../../assets/music/race-the-sun.tune"),
    include_str!("../../../assets/music/small-steps.tune"),
    include_str!("../../../assets/music/clockwork-waltz.tune"),
    include_str!("../../../assets/music/red-river.tune"),
];

/// How often a tune plays before the next.
const PASSES: usize = 2;
/// Time for the last notes to ring, and a breath.
const ENDING: usize = frames(1.5);

/// A loop of music.
#[derive(Debug)]
pub(super) struct Tune {
    pub(super) key: Tonality,
    /// The length of one pass, in frames.
    length: usize,
    /// In order of their start.
    notes: Vec<PlacedNote>,
}

/// A note and its place in a tune.
#[derive(Clone, Copy, Debug)]
struct PlacedNote {
    /// The frame at which it begins.
    start: usize,
    note: Note,
    /// How many frames later it is heard again, softly.
    echo: Option<usize>,
}

/// The title of a note file, found without reading its notes.
pub(super) fn title(text: &str) -> &str {
    text.lines().find_map(|line| line.strip_prefix("title ")).unwrap_or_default().trim()
}

/// A tune on its way from beginning to end.
pub(super) struct Performance {
    pub(super) tune: Tune,
    synth: Synth,
    /// Frames played so far.
    now: usize,
    /// Notes begun so far, over all passes.
    begun: usize,
}

impl Performance {
    /// Reads a note file. The error names the fault.
    pub(super) fn new(text: &str) -> Result<Self, String> {
        Ok(Self { tune: notation::parse(text)?, synth: Synth::default(), now: 0, begun: 0 })
    }

    /// Adds the next stretch to `out`. Returns whether there is more to come.
    pub(super) fn add_to(&mut self, out: &mut [StereoSample]) -> bool {
        let Tune { length, ref notes, .. } = self.tune;
        let end = self.now + out.len();
        while self.begun < PASSES * notes.len() {
            let PlacedNote { start, note, echo } = notes[self.begun % notes.len()];
            let start = start + self.begun / notes.len() * length;
            if start >= end {
                break;
            }
            let delay = start.saturating_sub(self.now);
            self.synth.play(note, delay);
            if let Some(echo) = echo {
                self.synth
                    .play(Note { volume: note.volume * 0.18, pan: 0.6, ..note }, delay + echo);
            }
            self.begun += 1;
        }
        self.synth.add_to(out);
        self.now = end;
        end < PASSES * length + ENDING || !self.synth.is_silent()
    }
}
