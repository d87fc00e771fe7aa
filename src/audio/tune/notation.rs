//! Reads a note file. The format is described in `docs/contributing.md`.

use std::collections::BTreeMap;

use super::chord::Chord;
use super::number::number;
use super::part::Part;
use super::{PlacedNote, Tune};
use crate::audio::key::Tonality;
use crate::audio::synth::{Note, frames};

/// The amplitude of a note at full volume and level 100, which leaves room for all the others.
const FULL_NOTE: f32 = 0.2;

/// The symbols of one bar.
type Bar<'a> = Vec<&'a str>;

#[derive(Default)]
struct Section<'a> {
    /// For each bar, the chords that share it equally.
    chords: Vec<Vec<Chord>>,
    lines: BTreeMap<&'a str, Vec<Bar<'a>>>,
}

/// A note file, sorted but not yet laid out in time.
#[derive(Default)]
struct NoteFile<'a> {
    settings: BTreeMap<&'a str, &'a str>,
    parts: BTreeMap<&'a str, Part>,
    sections: Vec<(&'a str, Section<'a>)>,
}

/// Where the steps of a tune fall in time, and how hard they are played.
struct Feel {
    steps_in_bar: usize,
    step_seconds: f32,
    /// How late every second step comes, as a share of a step.
    swing: f32,
    level: f32,
}

impl Feel {
    fn seconds_to(&self, step: usize) -> f32 {
        (step as f32 + (step % 2) as f32 * self.swing) * self.step_seconds
    }

    fn force_at(&self, step: usize) -> f32 {
        self.level * if step.is_multiple_of(self.steps_in_bar) { 1.0 } else { 0.88 }
    }
}

pub(super) fn parse(text: &str) -> Result<Tune, String> {
    let mut file = NoteFile::default();
    for (index, line) in text.lines().map(str::trim).enumerate() {
        if !line.is_empty() && !line.starts_with('#') {
            file.read(line).map_err(|fault| format!("line {}: {fault}", index + 1))?;
        }
    }
    file.arrange()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn bars(text: &str) -> impl Iterator<Item = Bar<'_>> {
    text.split('|').map(|bar| bar.split_whitespace().collect())
}

impl<'a> NoteFile<'a> {
    fn read(&mut self, line: &'a str) -> Result<(), String> {
        if let Some(name) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            self.sections.push((name, Section::default()));
            return Ok(());
        }
        let (word, rest) = first_word(line);
        match (word, self.sections.last_mut()) {
            ("title" | "key" | "tempo" | "beats" | "steps" | "swing" | "level" | "play", None) => {
                self.settings.insert(word, rest);
            }
            ("part", None) => {
                let (name, options) = first_word(rest);
                self.parts.insert(name, Part::parse(options)?);
            }
            ("chords", Some((_, section))) => {
                for bar in bars(rest) {
                    let chords: Option<Vec<_>> = bar.iter().copied().map(Chord::parse).collect();
                    let fault = || format!("`{}` is not a bar of chords", bar.join(" "));
                    section.chords.push(chords.filter(|_| !bar.is_empty()).ok_or_else(fault)?);
                }
            }
            (_, Some((_, section))) if self.parts.contains_key(word) => {
                section.lines.entry(word).or_default().extend(bars(rest));
            }
            _ => return Err(format!("`{word}` means nothing here")),
        }
        Ok(())
    }

    fn setting(&self, name: &str) -> Result<&'a str, String> {
        self.settings.get(name).copied().ok_or_else(|| format!("`{name}` is missing"))
    }

    fn feel(&self) -> Result<Feel, String> {
        let steps_in_bar = number(self.setting("steps")?, 1..=32)?;
        let beats = number(self.setting("beats")?, 1.0..=12.0)?;
        let tempo = number(self.setting("tempo")?, 30.0..=300.0)?;
        Ok(Feel {
            steps_in_bar,
            step_seconds: 60.0 / tempo * beats / steps_in_bar as f32,
            swing: number(self.setting("swing").unwrap_or("0"), 0.0..=50.0)? / 100.0,
            level: number(self.setting("level")?, 0.0..=200.0)? / 100.0 * FULL_NOTE,
        })
    }

    fn arrange(&self) -> Result<Tune, String> {
        let key = self.setting("key")?;
        let key = Tonality::parse(key).ok_or_else(|| format!("`{key}` is not a key"))?;
        let feel = self.feel()?;
        let mut notes = Vec::new();
        let mut step = 0;
        for name in self.setting("play")?.split_whitespace() {
            let found = self.sections.iter().find(|(candidate, _)| *candidate == name);
            let (_, section) = found.ok_or_else(|| format!("there is no section [{name}]"))?;
            for (player, part) in &self.parts {
                let Some(line) = section.lines.get(player) else { continue };
                let played = section.play(line, part, &feel, step);
                notes.extend(played.map_err(|fault| format!("[{name}] {player}: {fault}"))?);
            }
            step += section.chords.len() * feel.steps_in_bar;
        }
        notes.sort_by_key(|entry| entry.start);
        Ok(Tune { key, length: frames(feel.seconds_to(step)), notes })
    }
}

impl Section<'_> {
    /// The notes of one line, repeated to fill a section that begins at `first_step`.
    fn play(
        &self,
        line: &[Bar<'_>],
        part: &Part,
        feel: &Feel,
        first_step: usize,
    ) -> Result<Vec<PlacedNote>, String> {
        let steps = feel.steps_in_bar;
        if let Some(bar) = line.iter().find(|bar| bar.len() != steps) {
            return Err(format!("`{}` is not {steps} steps long", bar.join(" ")));
        }
        if self.chords.is_empty() || !self.chords.len().is_multiple_of(line.len()) {
            return Err(format!("{} bars do not fit {} of chords", line.len(), self.chords.len()));
        }
        let symbols = line.concat().repeat(self.chords.len() / line.len());
        let mut played = Vec::new();
        for (at, symbol) in symbols.iter().enumerate() {
            if matches!(*symbol, "-" | ".") {
                continue;
            }
            let chords = &self.chords[at / steps];
            let chord = chords[at % steps * chords.len() / steps];
            let held = 1 + symbols[at + 1..].iter().take_while(|next| **next == "-").count();
            let step = first_step + at;
            let start = feel.seconds_to(step);
            // A little short, so that a repeated note is heard as two.
            let seconds = feel.seconds_to(step + held) - start - 0.15 * feel.step_seconds;
            let notes = part.notes(symbol, chord, seconds);
            for note in notes.ok_or_else(|| format!("it cannot play `{symbol}`"))? {
                let note = Note { volume: note.volume * feel.force_at(step), ..note };
                let echo = part.echo.map(|steps| frames(feel.seconds_to(step + steps) - start));
                played.push(PlacedNote { start: frames(start), note, echo });
            }
        }
        Ok(played)
    }
}
