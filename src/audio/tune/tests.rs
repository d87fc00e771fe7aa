use std::collections::BTreeSet;

use super::*;
use crate::audio::measure::{loudness, peak, sharpest_corner, strongest_pitch};

const SAMPLE: &str = "\
title Sample
key A minor
tempo 300
beats 4
steps 4
level 100
play one one
part lead sound=bass from=C4
[one]
chords Am | F G7
lead C#5 - . 3 | 1 . x 5";

fn render(performance: &mut Performance, count: usize) -> Vec<StereoSample> {
    let mut sound = vec![[0.0; 2]; count];
    for block in sound.chunks_mut(1024) {
        performance.add_to(block);
    }
    sound
}

#[test]
fn symbols_become_notes_at_their_pitch_and_time() {
    let tune = notation::parse(SAMPLE).unwrap();
    let step = |frame: usize| (frame as f32 / 9600.0).round() as u8;
    let notes: Vec<_> = tune.notes.iter().map(|at| (step(at.start), at.note.pitch)).collect();
    assert_eq!(notes[..7], [(0, 73), (3, 72), (4, 65), (6, 65), (6, 71), (6, 62), (7, 74)]);
    assert_eq!((notes.len(), notes[7], step(tune.length)), (14, (8, 73), 16));
    assert!((0.3..0.4).contains(&tune.notes[0].note.seconds));

    let swung = notation::parse(&format!("swing 50\n{SAMPLE}")).unwrap();
    assert!(swung.notes[1].start.abs_diff(33_600) <= 1);
}

#[test]
fn a_mistake_in_a_note_file_is_named() {
    for (right, wrong, message) in [
        ("tempo 300", "tempo 0", "`0` is not from 30 to 300"),
        ("tempo 300", "", "`tempo` is missing"),
        ("A minor", "H minor", "`H minor` is not a key"),
        ("one one", "one two", "there is no section [two]"),
        ("=bass", "=tuba", "line 8: `sound=tuba` is not an option of a part"),
        ("F G7", "F G9", "line 10: `F G9` is not a bar of chords"),
        ("F G7", "", "line 10: `` is not a bar of chords"),
        ("F G7", "F | G", "[one] lead: 2 bars do not fit 3 of chords"),
        ("lead C#5", "leed C#5", "line 11: `leed` means nothing here"),
        ("C#5", "C#9", "[one] lead: it cannot play `C#9`"),
        ("x 5", "x", "[one] lead: `1 . x` is not 4 steps long"),
    ] {
        assert_eq!(notation::parse(&SAMPLE.replace(right, wrong)).unwrap_err(), message);
    }
}

#[test]
fn a_tune_plays_twice_and_ends() {
    let mut performance = Performance::new(SAMPLE).unwrap();
    let length = performance.tune.length;
    let sound = render(&mut performance, 2 * length + frames(1.0));
    assert_eq!(strongest_pitch(&sound[length..][..4000]), 73);
    assert_eq!(peak(&sound[2 * length + frames(0.2)..]), 0.0);
    assert!(performance.add_to(&mut [[0.0; 2]]));
    assert!(!performance.add_to(&mut vec![[0.0; 2]; frames(0.6)]));
}

#[test]
fn the_tunes_differ_and_last_about_a_minute() {
    for setting in ["title ", "key ", "tempo "] {
        let lines =
            BUILT_IN.map(|text| text.lines().find(|line| line.starts_with(setting)).unwrap());
        assert_eq!(BTreeSet::from(lines).len(), 6, "{setting}");
    }
    for text in BUILT_IN {
        let seconds = notation::parse(text).unwrap().length / 48_000;
        assert!((50..70).contains(&seconds), "{} lasts {seconds} s", title(text));
    }
}

#[test]
fn each_tune_is_in_the_key_that_it_gives_the_effects() {
    for text in BUILT_IN {
        let Tune { key, mut notes, .. } = notation::parse(text).unwrap();
        // Leave out the drums, all of whose notes are this long.
        notes.retain(|entry| entry.note.seconds != part::HIT_SECONDS);
        let count = notes.len();
        notes.retain(|entry| (0..7).all(|step| key.degree(0, step) % 12 != entry.note.pitch % 12));
        assert!(notes.len() * 12 < count, "{}: {} of {count}", title(text), notes.len());
    }
}

#[test]
fn the_tunes_are_equally_loud_leave_headroom_and_loop_without_a_click() {
    for text in BUILT_IN {
        let (name, mut performance) = (title(text), Performance::new(text).unwrap());
        let seam = performance.tune.length;
        let sound = render(&mut performance, seam + frames(0.1));
        let (lufs, highest) = (loudness(&sound), peak(&sound));
        assert!((lufs + 20.0).abs() < 0.5, "{name} is at {lufs} LUFS");
        assert!(highest < 0.45, "{name} peaks at {highest}");
        let corner = sharpest_corner(&sound[seam - 8..seam + 8]);
        assert!(corner < 0.005, "{name} has a corner of {corner} at its seam");
        assert!(peak(&sound[seam..]) > 0.05, "{name} does not start again");
    }
}

#[test]
fn the_example_in_the_manual_is_a_tune() {
    let example = include_str!("../../../docs/contributing.md").split("```").nth(1).unwrap();
    assert_eq!(notation::parse(example).unwrap().length, 8 * 48_000);
}
