//! Measuring instruments for the tests. They share no code with the synth.

use std::f64::consts::TAU;

use super::synth::StereoSample;

const RATE: f64 = 48_000.0;

/// The amplitude at one frequency on the left and on the right, through a Hann window.
pub(super) fn amplitudes(sound: &[StereoSample], hertz: f64) -> [f64; 2] {
    let count = sound.len() as f64;
    let mut sums = [[0.0; 2]; 2];
    for (index, frame) in sound.iter().enumerate() {
        let window = 1.0 - (TAU * index as f64 / count).cos();
        let (sin, cos) = (TAU * hertz * index as f64 / RATE).sin_cos();
        for (sum, sample) in sums.iter_mut().zip(frame) {
            sum[0] += f64::from(*sample) * window * sin;
            sum[1] += f64::from(*sample) * window * cos;
        }
    }
    sums.map(|[sin, cos]| 2.0 * sin.hypot(cos) / count)
}

/// The piano key, as a MIDI number, that is strongest in `sound`.
pub(super) fn strongest_pitch(sound: &[StereoSample]) -> u8 {
    let strength = |pitch: &u8| {
        let hertz = 261.6256 * 2f64.powf((f64::from(*pitch) - 60.0) / 12.0);
        (amplitudes(sound, hertz).iter().sum::<f64>() * 1e9) as u64
    };
    (48..=96).max_by_key(strength).unwrap()
}

/// The frequency of a plain tone, from the times at which its left side rises through zero.
pub(super) fn frequency(sound: &[StereoSample]) -> f64 {
    let rises: Vec<f64> = (sound.windows(2).enumerate())
        .filter(|(_, pair)| pair[0][0] < 0.0 && pair[1][0] >= 0.0)
        .map(|(index, pair)| index as f64 + f64::from(pair[0][0] / (pair[0][0] - pair[1][0])))
        .collect();
    (rises.len() - 1) as f64 * RATE / (rises[rises.len() - 1] - rises[0])
}

pub(super) fn peak(sound: &[StereoSample]) -> f32 {
    let mut peak = 0.0;
    for sample in sound.as_flattened() {
        assert!(sample.is_finite());
        peak = sample.abs().max(peak);
    }
    peak
}

/// The sharpest corner in the wave: its largest second difference. A click is a large one.
pub(super) fn sharpest_corner(sound: &[StereoSample]) -> f32 {
    let corner = |three: &[StereoSample], side: usize| {
        three[0][side] - 2.0 * three[1][side] + three[2][side]
    };
    sound
        .windows(3)
        .map(|three| corner(three, 0).abs().max(corner(three, 1).abs()))
        .fold(0.0, f32::max)
}

/// Ungated loudness in LUFS, with the filters that ITU-R BS.1770 gives for 48 kHz.
pub(super) fn loudness(sound: &[StereoSample]) -> f64 {
    let mut power = 0.0;
    for side in 0..2 {
        let [mut x1, mut x2, mut y1, mut y2, mut z1, mut z2] = [0.0; 6];
        for frame in sound {
            let x = frame[side] as f64;
            let y = 1.535_124_86 * x - 2.691_696_19 * x1 + 1.198_392_81 * x2 + 1.690_659_29 * y1
                - 0.732_480_77 * y2;
            let z = y - 2.0 * y1 + y2 + 1.990_047_45 * z1 - 0.990_072_25 * z2;
            (x2, x1, y2, y1, z2, z1) = (x1, x, y1, y, z1, z);
            power += z * z;
        }
    }
    -0.691 + 10.0 * (power / sound.len() as f64).log10()
}

#[test]
fn the_instruments_read_a_reference_tone_rightly() {
    let tone: Vec<StereoSample> =
        (0..24_000).map(|at| [(TAU * 997.0 * f64::from(at) / RATE).sin() as f32, 0.0]).collect();
    // The standard's own example: a full-scale 997 Hz sine on one side.
    assert!((loudness(&tone) + 3.01).abs() < 0.02);
    assert!((frequency(&tone) - 997.0).abs() < 0.01);
    assert!((amplitudes(&tone, 997.0)[0] - 1.0).abs() < 0.001);
}
