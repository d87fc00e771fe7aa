use super::*;
use crate::audio::key::parse_pitch;
use crate::audio::measure::{amplitudes, frequency, peak, sharpest_corner};

const NAMES: [&str; 8] = ["square", "pulse", "reed", "flute", "bell", "pluck", "pad", "bass"];

fn playing(instrument: &str, pitch: &str, seconds: f32) -> Synth {
    let (instrument, pitch) = (Instrument::named(instrument).unwrap(), parse_pitch(pitch).unwrap());
    let mut synth = Synth::default();
    synth.play(Note { instrument, pitch, seconds, volume: 1.0, pan: 0.0 }, 100);
    synth
}

fn render(synth: &mut Synth, count: usize) -> Vec<StereoSample> {
    let mut sound = vec![[0.0; 2]; count];
    synth.add_to(&mut sound);
    sound
}

#[test]
fn notes_are_within_a_cent_of_concert_pitch() {
    let published =
        [("E2", 82.407), ("C4", 261.626), ("A4", 440.0), ("Bb4", 466.164), ("F#6", 1479.978)];
    for (name, hertz) in published {
        let heard = frequency(&render(&mut playing("bass", name, 1.0), frames(0.5)));
        assert!((1200.0 * (heard / hertz).log2()).abs() < 1.0, "{name} is {heard} Hz");
    }
}

#[test]
fn high_notes_do_not_alias() {
    for name in NAMES {
        let sound = render(&mut playing(name, "A7", 1.0), frames(0.1));
        let fundamental = amplitudes(&sound, 3520.0)[0];
        // Where the harmonics of a raw wave would fold back to.
        for harmonic in 7..=20 {
            let alias = (48_000.0 - 3520.0 * f64::from(harmonic)).abs();
            let decibels = 20.0 * (amplitudes(&sound, alias)[0] / fundamental).log10();
            assert!(decibels < -70.0, "{name} has {decibels} dB at {alias} Hz");
        }
    }
}

#[test]
fn a_square_has_odd_harmonics_only() {
    let sound = render(&mut playing("square", "A4", 1.0), frames(0.1));
    let [first, second, third] = [440.0, 880.0, 1320.0].map(|hertz| amplitudes(&sound, hertz)[0]);
    assert!(second < first / 1000.0);
    assert!((third / first - 1.0 / 3.0).abs() < 0.02);
}

#[test]
fn every_instrument_begins_softly_and_dies_away() {
    for name in NAMES {
        let mut synth = playing(name, "A4", 0.1);
        let sound = render(&mut synth, frames(0.6));
        let end = sound.iter().rposition(|frame| frame[0] != 0.0).unwrap();
        assert!(synth.is_silent(), "{name}");
        assert!(peak(&sound) > 0.2, "{name}");
        assert_eq!(peak(&sound[..100]), 0.0, "{name}");
        assert!(peak(&sound[100..110]) < 0.06, "{name}");
        assert!(peak(&sound[end - 64..]) < 0.001, "{name}");
    }
}

#[test]
fn a_damped_note_ends_quickly_without_a_click() {
    let mut synth = playing("bass", "A2", 5.0);
    let mut sound = render(&mut synth, 5000);
    synth.damp();
    sound.extend(render(&mut synth, frames(0.03)));
    assert!(synth.is_silent());
    assert!(sharpest_corner(&sound) < 0.005);
}

#[test]
fn the_size_of_the_blocks_changes_nothing() {
    let whole = render(&mut playing("flute", "D5", 0.1), 37 * 400);
    let mut synth = playing("flute", "D5", 0.1);
    let pieces: Vec<StereoSample> = (0..400).flat_map(|_| render(&mut synth, 37)).collect();
    assert!(whole == pieces);
}
