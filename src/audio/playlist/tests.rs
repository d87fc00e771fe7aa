use std::f32::consts::TAU;
use std::fs;
use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;

use super::*;
use crate::audio::measure::{amplitudes, frequency, peak};

const TITLES: [&str; 6] =
    ["First Light", "Temple Bells", "Race the Sun", "Small Steps", "Clockwork Waltz", "Red River"];

/// Half a second of 880 Hz in stereo at 44,100 Hz, whose header states its length. `samples/make.sh` makes it.
const STATED: &[u8] = include_bytes!("samples/stated.mp3");

/// A quarter of a second of 440 Hz at half scale on the first channel, as 16-bit WAV.
fn wav(rate: u32, channels: u16) -> Vec<u8> {
    let frame_size = 2 * channels;
    let mut data = Vec::new();
    for index in 0..rate / 4 {
        let sample = 16_384.0 * (TAU * 440.0 * index as f32 / rate as f32).sin();
        data.extend((sample as i16).to_le_bytes());
        data.resize(data.len() + usize::from(frame_size) - 2, 0);
    }
    let size = data.len() as u32;
    let parts: [&[u8]; 11] = [
        b"RIFF",
        &(36 + size).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0",
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame_size)).to_le_bytes(),
        &frame_size.to_le_bytes(),
        b"\x10\0",
        b"data",
        &size.to_le_bytes(),
        &data,
    ];
    parts.concat()
}

/// A playlist that starts at track `first`, over a folder that holds these files.
fn playlist(files: &[(&str, &[u8])], first: usize) -> (Playlist, Receiver<Report>, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let (sender, reports) = mpsc::channel();
    let report = move |report| sender.send(report).unwrap();
    (Playlist::new(Some(folder.path().into()), report, |_| first), reports, folder)
}

fn news(reports: &Receiver<Report>) -> Vec<String> {
    let line = |report| match report {
        Report::Track { title } => title,
        Report::Skipped { file, cause } => format!("{file}: {cause}"),
    };
    reports.try_iter().map(line).collect()
}

fn listen(playlist: &mut Playlist, count: usize) -> Vec<StereoSample> {
    let mut sound = vec![[0.0; 2]; count];
    playlist.add_to(&mut sound);
    sound
}

#[test]
fn files_follow_the_tunes_by_name_and_may_be_added_at_any_time() {
    let good = wav(8000, 1);
    let files = [("b.WAV", &good[..]), ("C.wav", &good), ("._b.wav", b"x"), ("cover.jpg", b"x")];
    let (mut playlist, reports, folder) = playlist(&files, 0);
    fs::write(folder.path().join("a [Loop].wav"), &good).unwrap();
    fs::create_dir(folder.path().join("album.mp3")).unwrap();
    (0..9).for_each(|_| playlist.advance());
    assert_eq!(news(&reports), [&TITLES[..], &["a [Loop]", "b", "C", TITLES[0]]].concat());
}

#[test]
fn albums_are_found_and_numbers_sort_by_value() {
    let order = [
        "Album/Disc 2/9 b.wav",
        "Album/Disc 2/10 a.wav",
        "Album/Disc 10/1 c.wav",
        "Album live.wav",
        "Track 1.wav",
        "track 02.wav",
        "Track 10.wav",
    ];
    let good = wav(8000, 1);
    let files: Vec<_> =
        order.iter().chain(&[".Trash/old.wav"]).map(|it| (*it, &good[..])).collect();
    let (mut playlist, reports, _folder) = playlist(&files, 6);
    (0..7).for_each(|_| playlist.advance());
    let titles = ["9 b", "10 a", "1 c", "Album live", "Track 1", "track 02", "Track 10", TITLES[0]];
    assert_eq!(news(&reports), titles);
}

#[cfg(unix)]
#[test]
fn a_link_in_a_circle_is_passed_over_and_a_broken_one_is_reported() {
    let (mut playlist, reports, folder) = playlist(&[("a.wav", &wav(8000, 1))], 6);
    std::os::unix::fs::symlink(folder.path(), folder.path().join("again")).unwrap();
    std::os::unix::fs::symlink("gone", folder.path().join("stick")).unwrap();
    playlist.advance();
    assert_eq!(news(&reports), ["a", "stick: No such file or directory (os error 2)", TITLES[0]]);
}

/// For how many seconds each of the two pitches of the samples is heard, and what is reported.
fn hear_whole(name: &str, bytes: &[u8]) -> ([f32; 2], Vec<String>) {
    let (mut playlist, reports, _folder) = playlist(&[(name, bytes)], 6);
    let (mut seconds, mut has_more) = ([0.0; 2], true);
    while has_more {
        let mut sound = vec![[0.0; 2]; 1200];
        has_more = playlist.add_track_to(&mut sound);
        for (heard, pitch) in seconds.iter_mut().zip([440.0, 880.0]) {
            *heard += if amplitudes(&sound, pitch)[0] > 0.1 { 0.025 } else { 0.0 };
        }
    }
    (seconds, news(&reports))
}

#[test]
fn joined_and_unusual_files_play_whole() {
    let (mp3, ogg) =
        (&include_bytes!("samples/tone.mp3")[..], &include_bytes!("samples/tone.ogg")[..]);
    // A tag of 16,383 bytes, whose noise is as full of false frames as a cover picture is.
    let mut random = fastrand::Rng::with_seed(1);
    let mut cover = b"ID3\x03\0\0\0\0\x7f\x7fPRIV\0\0\x3f\xf5\0\0x\0".to_vec();
    cover.resize_with(10 + 16_383, || random.u8(..));
    type Pieces<'a> = &'a [&'a [u8]];
    let cases: [(&str, Pieces, [f32; 2]); 10] = [
        ("chained.ogg", &[ogg, include_bytes!("samples/high.ogg"), ogg], [0.5, 0.5]),
        ("joined.mp3", &[STATED, STATED], [0.0, 1.0]),
        ("two rates.mp3", &[mp3, STATED, mp3], [0.5, 0.5]),
        ("covers.mp3", &[&cover, STATED, &cover, mp3, &cover, STATED], [0.25, 1.0]),
        ("tag at the end.mp3", &[STATED, &cover], [0.0, 0.5]),
        ("loud start.mp3", &[include_bytes!("samples/loud-start.mp3")], [0.0, 2.0]),
        ("quiet start.mp3", &[include_bytes!("samples/quiet-start.mp3")], [0.0, 0.5]),
        ("layer 2.mp3", &[include_bytes!("samples/layer-2.mp3")], [0.0, 0.5]),
        ("ima.wav", &[include_bytes!("samples/adpcm-ima.wav")], [0.0, 0.5]),
        ("microsoft.wav", &[include_bytes!("samples/adpcm-ms.wav")], [0.0, 0.5]),
    ];
    for (name, parts, expected) in cases {
        let (seconds, news) = hear_whole(name, &parts.concat());
        let is_whole = (0..2).all(|pitch| (seconds[pitch] - expected[pitch]).abs() < 0.11);
        assert!(is_whole && news.len() == 1, "{name}: {seconds:?} {news:?}");
    }
}

#[test]
fn a_missing_folder_leaves_the_tunes() {
    let (mut playlist, reports, folder) = playlist(&[], 5);
    drop(folder);
    playlist.advance();
    assert_eq!(news(&reports), [TITLES[5], TITLES[0]]);
}

#[test]
fn every_format_plays_at_its_true_pitch_and_then_moves_on() {
    let mut piped = wav(8000, 1);
    piped[4..8].copy_from_slice(&0x7FFF_F024_u32.to_le_bytes());
    piped[40..44].copy_from_slice(&0x7FFF_F000_u32.to_le_bytes());
    let files: [(&str, &[u8]); 7] = [
        ("tone.wav", &wav(8000, 1)),
        ("tone.wav", &wav(44_100, 2)),
        ("tone.wav", &wav(96_000, 6)),
        ("tone.wav", &piped),
        // Each made by `sox -n -r 22050 -c 1 -b 16 FILE synth 0.25 sine 440 vol 0.5`.
        ("tone.mp3", include_bytes!("samples/tone.mp3")),
        ("tone.ogg", include_bytes!("samples/tone.ogg")),
        ("tone.flac", include_bytes!("samples/tone.flac")),
    ];
    for (index, file) in files.into_iter().enumerate() {
        let (mut playlist, reports, _folder) = playlist(&[file], 6);
        let sound = listen(&mut playlist, 10_000).split_off(4000);
        assert!((frequency(&sound) - 440.0).abs() < 0.5, "file {index}");
        let [left, right] = amplitudes(&sound, 440.0);
        let is_mono = !matches!(index, 1 | 2);
        assert!((left - 0.2).abs() < 0.02, "file {index}: {left}");
        assert_eq!(right, if is_mono { left } else { 0.0 }, "file {index}");
        listen(&mut playlist, 10_000);
        assert_eq!(news(&reports), ["tone", TITLES[0]], "file {index}");
    }
}

#[test]
fn a_bad_file_is_reported_once_and_the_music_goes_on() {
    let good = wav(8000, 1);
    let unknown = "it is not MP3, Ogg Vorbis, FLAC or WAV";
    let mut no_rate = good.clone();
    no_rate[24..28].fill(0);
    let encoding = "its sound is in an encoding that the game cannot play";
    let cases: [(&str, &[u8], &str); 10] = [
        ("bad.mp3", include_bytes!("samples/aac.m4a"), unknown),
        ("bad.ogg", include_bytes!("samples/opus.ogg"), encoding),
        ("bad.wav", include_bytes!("samples/mp3.wav"), encoding),
        ("bad.mp3", &STATED[..STATED.len() / 3], "it is damaged or cut short"),
        ("bad.mp3", b"<html>Not found</html>", unknown),
        ("bad.ogg", b"", unknown),
        ("bad.m4a", &good, unknown),
        ("bad.wav", &no_rate, "it is damaged"),
        ("bad.wav", &good[..44], "it holds no sound"),
        ("bad.wav", &wav(44_100, 1)[..11_000], "it is damaged or cut short"),
    ];
    for (name, bytes, cause) in cases {
        let (mut playlist, reports, _folder) = playlist(&[(name, bytes)], 6);
        listen(&mut playlist, 48_000);
        assert_eq!(news(&reports), ["bad", &format!("{name}: {cause}"), TITLES[0]]);
        assert!(peak(&listen(&mut playlist, 1000)) > 0.05);
        (0..6).for_each(|_| playlist.advance());
        assert_eq!(news(&reports), [&TITLES[1..], &TITLES[..1]].concat());
    }
}

#[test]
fn a_decoder_may_panic_midway_or_give_wild_samples() {
    let mut recording = Recording::new((0..).map(|count| {
        assert!(count < 1, "the decoder fails here on purpose");
        let frames = [[f32::NAN, f32::INFINITY], [-1e30, 0.5]].repeat(2400);
        Ok(decoder::Block { rate: 48_000, frames })
    }));
    let mut sound = vec![[0.0; 2]; 4000];
    assert_eq!(recording.add_to(&mut sound), Ok(true));
    assert!(peak(&sound) <= 0.5);
    assert_eq!(recording.add_to(&mut sound), Err("it is damaged".into()));
}

#[test]
fn a_title_is_one_short_plain_line() {
    assert_eq!(one_line("Trống cơm  (live)"), "Trống cơm (live)");
    assert_eq!(one_line("a\n\u{1b}[2Jb\u{202E}c"), "a [2Jb c");
    assert_eq!(one_line("\t"), "?");
    assert_eq!(one_line(&"e\u{301}".repeat(101)), "e\u{301}".repeat(100) + "…");
}
