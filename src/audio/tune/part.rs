//! One player of a tune, and what each symbol on its line means.

use super::chord::Chord;
use super::number::number;
use crate::audio::key::parse_pitch;
use crate::audio::synth::Note;
use crate::audio::synth::instrument::{BLOCK, HAT, Instrument, KICK, SNARE};

/// A drum rings for its own time, however long its symbol is held.
pub(super) const HIT_SECONDS: f32 = 0.12;

pub(super) struct Part {
    /// None for the drums.
    instrument: Option<&'static Instrument>,
    volume: f32,
    pan: f32,
    /// Where the notes of chords begin.
    lowest: u8,
    /// How many steps later each note is heard again, softly.
    pub(super) echo: Option<usize>,
}

impl Part {
    /// Reads options such as `sound=bell volume=80`.
    pub(super) fn parse(options: &str) -> Result<Self, String> {
        let mut part = Self { instrument: None, volume: 1.0, pan: 0.0, lowest: 48, echo: None };
        for option in options.split_whitespace() {
            let unknown = || format!("`{option}` is not an option of a part");
            match option.split_once('=').ok_or_else(unknown)? {
                ("sound", "drums") => part.instrument = None,
                ("sound", name) => {
                    part.instrument = Some(Instrument::named(name).ok_or_else(unknown)?);
                }
                ("volume", value) => part.volume = number(value, 0.0..=100.0)? / 100.0,
                ("pan", value) => part.pan = number(value, -100.0..=100.0)? / 100.0,
                ("from", value) => part.lowest = parse_pitch(value).ok_or_else(unknown)?,
                ("echo", value) => part.echo = Some(number(value, 1..=16)?),
                _ => return Err(unknown()),
            }
        }
        Ok(part)
    }

    /// The notes that `symbol` stands for over `chord`, when it is held for `seconds`.
    pub(super) fn notes(&self, symbol: &str, chord: Chord, seconds: f32) -> Option<Vec<Note>> {
        let note = |instrument, pitch| Note {
            instrument,
            pitch,
            seconds,
            volume: self.volume,
            pan: self.pan,
        };
        let Some(instrument) = self.instrument else {
            let hit = |drum, pitch, weight: f32| Note {
                seconds: HIT_SECONDS,
                volume: self.volume * weight,
                ..note(drum, pitch)
            };
            return Some(match symbol {
                "k" => vec![Note { pan: 0.0, ..hit(&KICK, 36, 1.7) }],
                "s" => vec![hit(&SNARE, 98, 1.3), hit(&KICK, 53, 0.5)],
                "h" => vec![hit(&HAT, 116, 0.6)],
                "w" => vec![hit(&BLOCK, 81, 0.8)],
                _ => return None,
            });
        };
        if symbol == "x" {
            return Some(chord.voicing(self.lowest).map(|pitch| note(instrument, pitch)).into());
        }
        let pitch = chord.tone(symbol, self.lowest).or_else(|| parse_pitch(symbol))?;
        Some(vec![note(instrument, pitch)])
    }
}
