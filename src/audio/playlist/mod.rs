//! The order of the music: the built-in tunes, then the music folder and its albums by name, and round again.

mod decoder;
mod recording;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;
use walkdir::{DirEntry, WalkDir};

use super::Report;
use super::key::Tonality;
use super::synth::StereoSample;
use super::tune::{self, BUILT_IN, Performance};
use crate::text::is_unprintable;
use decoder::FORMATS;
use recording::Recording;

/// Music that cannot be played. Unlike a cover picture, it deserves a note that says so.
const OTHER_FORMATS: [&str; 6] = ["m4a", "aac", "opus", "wma", "aif", "aiff"];
const LONGEST_TITLE: usize = 100;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Track {
    /// An index into [`BUILT_IN`].
    Tune(usize),
    /// Sorted by `order`, which has a key for each part of the path.
    File { order: Vec<String>, path: PathBuf },
}

enum Deck {
    Tune(Performance),
    File(Box<Recording>),
}

pub(super) struct Playlist {
    folder: Option<PathBuf>,
    report: Box<dyn Fn(Report) + Send>,
    track: Track,
    /// None until the track is needed.
    player: Option<Deck>,
    /// Reported once, and not tried again.
    broken: BTreeSet<Track>,
}

impl Playlist {
    /// Reports the first track, which `choose` picks given the number of tracks.
    pub(super) fn new(
        folder: Option<PathBuf>,
        report: impl Fn(Report) + Send + 'static,
        choose: impl FnOnce(usize) -> usize,
    ) -> Self {
        let (report, broken) = (Box::new(report), BTreeSet::new());
        let mut playlist = Self { folder, report, track: Track::Tune(0), player: None, broken };
        let tracks = playlist.tracks();
        let first = choose(tracks.len());
        playlist.track = tracks.into_iter().nth(first).unwrap_or(Track::Tune(0));
        playlist.announce();
        playlist
    }

    /// The key for effects to be in.
    pub(super) fn key(&mut self) -> Tonality {
        match self.player() {
            Some(Deck::Tune(performance)) => performance.tune.key,
            _ => Tonality::C_MAJOR,
        }
    }

    /// Adds the next stretch of music to `out`, and moves on when the track ends.
    pub(super) fn add_to(&mut self, out: &mut [StereoSample]) {
        if !self.add_track_to(out) {
            self.advance();
        }
    }

    /// Adds the next stretch of this track to `out`. Returns whether there is more to come.
    pub(super) fn add_track_to(&mut self, out: &mut [StereoSample]) -> bool {
        let outcome = match self.player() {
            Some(Deck::Tune(performance)) => Ok(performance.add_to(out)),
            Some(Deck::File(recording)) => recording.add_to(out),
            None => Ok(true),
        };
        outcome.unwrap_or_else(|cause| {
            self.give_up(cause);
            false
        })
    }

    /// Goes to the next track that opens.
    pub(super) fn advance(&mut self) {
        let (earlier, later): (Vec<_>, Vec<_>) =
            self.tracks().into_iter().partition(|track| *track <= self.track);
        for track in later.into_iter().chain(earlier) {
            self.track = track;
            if self.open() {
                return self.announce();
            }
        }
    }

    fn player(&mut self) -> Option<&mut Deck> {
        if self.player.is_none() && !self.open() {
            self.advance();
        }
        self.player.as_mut()
    }

    fn open(&mut self) -> bool {
        let opened = match &self.track {
            Track::Tune(index) => Performance::new(BUILT_IN[*index]).map(Deck::Tune),
            Track::File { path, .. } => Recording::open(path).map(Box::new).map(Deck::File),
        };
        self.player = opened.map_err(|cause| self.give_up(cause)).ok();
        self.player.is_some()
    }

    fn give_up(&mut self, cause: String) {
        if self.broken.insert(self.track.clone()) {
            (self.report)(Report::Skipped { file: self.track.name(Path::file_name), cause });
        }
    }

    fn announce(&self) {
        (self.report)(Report::Track { title: self.track.name(Path::file_stem) });
    }

    /// Read afresh each time, so that new files join without a restart.
    fn tracks(&self) -> BTreeSet<Track> {
        let files = self.folder.iter().flat_map(|folder| music_in(folder));
        let files =
            files.map(|path| Track::File { order: path.iter().map(natural_key).collect(), path });
        let tunes = (0..BUILT_IN.len()).map(Track::Tune);
        tunes.chain(files).filter(|track| !self.broken.contains(track)).collect()
    }
}

impl Track {
    /// A tune's title, or the given part of a file's path.
    fn name(&self, part: fn(&Path) -> Option<&OsStr>) -> String {
        match self {
            Self::Tune(index) => tune::title(BUILT_IN[*index]).to_owned(),
            Self::File { path, .. } => one_line(&part(path).unwrap_or_default().to_string_lossy()),
        }
    }
}

/// The music in a folder and in those inside it. What cannot be read is listed too, so that its cause is reported.
fn music_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    // macOS leaves a hidden `._song.mp3` beside each file that it copies to a stick.
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_music =
        |path: &Path| has_extension(path, &FORMATS) || has_extension(path, &OTHER_FORMATS);
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    walk.filter_entry(is_shown).filter_map(move |entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_music(entry.path())).then(|| entry.into_path())
        }
        Err(error) if error.depth() == 0 || error.loop_ancestor().is_some() => None,
        Err(error) => error.path().map(Path::to_owned),
    })
}

/// Sorts without regard to case, and by the value of numbers: `Track 2` comes before `track 10`.
fn natural_key(name: &OsStr) -> String {
    let letters: Vec<char> = name.to_string_lossy().to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = runs.map(String::from_iter).map(|run| match run.parse::<u64>() {
        Ok(number) => format!("{number:020}"),
        Err(_) => run,
    });
    padded.collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
}

/// One short line, without the characters that steer a terminal or turn text round.
fn one_line(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || is_unprintable(c));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match line.grapheme_indices(true).nth(LONGEST_TITLE) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None if line.is_empty() => "?".to_owned(),
        None => line,
    }
}
