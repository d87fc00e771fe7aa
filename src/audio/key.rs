//! Note names and keys. A pitch is a MIDI number: 60 is middle C, 69 is 440 Hz.

/// A tonic and the seven notes of its scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tonality {
    /// Semitones above C.
    tonic: u8,
    /// Semitones above the tonic.
    scale: [u8; 7],
}

const MAJOR: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];

impl Tonality {
    /// For music whose key is unknown.
    pub(super) const C_MAJOR: Self = Self { tonic: 0, scale: MAJOR };

    /// Reads a key such as `F# minor`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (tonic, mode) = split_letter(text)?;
        let scale = match mode.trim() {
            "major" => MAJOR,
            "minor" => [0, 2, 3, 5, 7, 8, 10],
            "dorian" => [0, 2, 3, 5, 7, 9, 10],
            "mixolydian" => [0, 2, 4, 5, 7, 9, 10],
            _ => return None,
        };
        Some(Self { tonic: tonic.rem_euclid(12) as u8, scale })
    }

    /// The pitch `steps` up the scale from the first tonic at or above `lowest`.
    pub(super) fn degree(self, lowest: u8, steps: u8) -> u8 {
        at_or_above(lowest, self.tonic) + 12 * (steps / 7) + self.scale[usize::from(steps % 7)]
    }

    /// As [`Self::degree`], but up the five notes that sit well over any chord of the key.
    pub(super) fn pentatonic(self, lowest: u8, steps: u8) -> u8 {
        let has_minor_third = self.scale[2] == 3;
        let degrees = if has_minor_third { [0, 2, 3, 4, 6] } else { [0, 1, 2, 4, 5] };
        self.degree(lowest, 7 * (steps / 5) + degrees[usize::from(steps % 5)])
    }
}

/// The first pitch from `lowest` upwards that has the same letter as `pitch`.
pub(super) fn at_or_above(lowest: u8, pitch: u8) -> u8 {
    lowest + (pitch % 12 + 12 - lowest % 12) % 12
}

/// Reads a note such as `Bb4`.
pub(super) fn parse_pitch(text: &str) -> Option<u8> {
    let (semitones, octave) = split_letter(text)?;
    let octave = octave.parse::<i8>().ok().filter(|octave| (0..=7).contains(octave))?;
    u8::try_from(12 * (octave + 1) + semitones).ok()
}

/// Splits off a leading letter with its sharp or flat, as semitones above C.
pub(super) fn split_letter(text: &str) -> Option<(i8, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = MAJOR["CDEFGAB".find(letter)?] as i8;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
