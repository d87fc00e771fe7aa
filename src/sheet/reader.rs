//! Reading `trials.csv`, as the game wrote it or as a spreadsheet saved it again.

use csv::StringRecord;

use super::row::Millis;
use super::{TrialOutcome, TrialRow};
use crate::file_io::LineError;
use crate::file_io::toml::plain_key;
use crate::text::cells::{SEPARATORS, Splitter, is_blank};
use crate::text::{formula, one_line, parse};

/// How far down a header may be, under titles and notes.
const LINES_SEARCHED: usize = 20;
/// No count or number of seconds is larger, so that no sum of them overflows.
const LARGEST: f64 = 1e9;

/// Reads any number of files.
pub(crate) struct TrialReader([Splitter; SEPARATORS.len()]);

/// What a header says of the lines under it.
struct Header {
    splitter: usize,
    titles: Vec<String>,
}

/// One line's cells, by their columns.
struct Cells<'a>(&'a Header, StringRecord);

impl TrialReader {
    pub(crate) fn new() -> Self {
        Self(SEPARATORS.map(Splitter::new))
    }

    /// Whether a text has the header of a table of trials.
    pub(crate) fn recognises(&mut self, text: &str) -> bool {
        let mut filled = text.lines().filter(|line| !is_blank(line)).take(LINES_SEARCHED);
        filled.any(|line| self.header(line).is_some())
    }

    /// The rows of such a text, and the lines that give none.
    pub(crate) fn read(&mut self, text: &str) -> (Vec<TrialRow>, Vec<LineError>) {
        let (mut rows, mut skipped, mut header) = (Vec::new(), Vec::new(), None);
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !is_blank(line)) {
            // Files that were joined have several.
            if let Some(found) = self.header(line) {
                header = Some(found);
            } else if let Some(header) = &header {
                let cells = self.0[header.splitter].split(line).map_err(|error| error.to_string());
                match cells.and_then(|cells| Cells(header, cells).row()) {
                    Ok(row) => rows.push(row),
                    Err(cause) => skipped.push(LineError::new(number, &cause)),
                }
            }
        }
        (rows, skipped)
    }

    fn header(&mut self, line: &str) -> Option<Header> {
        // This spares a row from being split in every way.
        line.to_ascii_lowercase().find("outcome")?;
        self.0.iter_mut().enumerate().find_map(|(index, splitter)| {
            let titles: Vec<_> = splitter.split(line).ok()?.iter().map(plain_key).collect();
            let has = |wanted: &&str| titles.iter().any(|title| title == wanted);
            let is_ours = ["participant", "problem", "outcome"].iter().all(has);
            is_ours.then_some(Header { splitter: index, titles })
        })
    }
}

impl Cells<'_> {
    fn row(&self) -> Result<TrialRow, String> {
        let (wanted, found) = (self.0.titles.len(), self.1.len());
        let is_lost = |title: &String| TrialRow::COLUMNS.contains(&title.as_str());
        if self.0.titles.iter().skip(found).any(is_lost)
            || self.1.iter().skip(wanted).any(|it| !is_blank(it))
        {
            return Err(format!("it has {found} cells, and the header {wanted}"));
        }
        Ok(TrialRow {
            participant: self.required("participant", parse)?,
            problem: self.required("problem", count)?,
            variant: self.text("variant").to_lowercase(),
            start: self.text("start").to_uppercase(),
            goal: self.text("goal").to_uppercase(),
            minimum: self.required("minimum", count)?,
            outcome: self.required("outcome", outcome)?,
            moves: self.required("moves", count)?,
            refused: self.required("refused", count)?,
            undos: self.required("undos", count)?,
            first_move_seconds: self.optional("first_move_seconds", time)?,
            seconds: self.required("seconds", time)?,
            sheet: self.text("sheet"),
            id: self.text("id"),
            attempt: self.optional("attempt", count)?,
            started: self.text("started"),
            practice: self.optional("practice", switch)?,
            hints: self.optional("hints", count)?,
            planning_seconds: self.optional("planning_seconds", time)?,
            away_seconds: self.optional("away_seconds", time)?,
            version: self.text("version"),
        })
    }

    fn text(&self, column: &str) -> String {
        let place = self.0.titles.iter().position(|title| title == column);
        let cell = place.and_then(|place| self.1.get(place)).unwrap_or_default();
        one_line(&formula::as_typed(cell.trim()))
    }

    fn optional<T>(
        &self,
        column: &str,
        read: fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let text = self.text(column);
        let value = (!text.is_empty()).then(|| read(&text)).transpose();
        value.map_err(|cause| format!("{column} {}: {cause}", LineError::excerpt(&text)))
    }

    fn required<T>(&self, column: &str, read: fn(&str) -> Result<T, String>) -> Result<T, String> {
        self.optional(column, read)?.ok_or_else(|| format!("it has no {column}"))
    }
}

/// A spreadsheet may have put a comma for the point, or an apostrophe before a number that it holds as text.
fn number(text: &str) -> Option<f64> {
    let number = text.trim_start_matches('\'').replace(',', ".").parse().ok();
    number.filter(|number| (0.0..=LARGEST).contains(number))
}

fn count(text: &str) -> Result<u64, String> {
    let whole = number(text).filter(|number| number.fract() == 0.0);
    whole.map(|number| number as u64).ok_or_else(|| "it is not a whole number".to_owned())
}

fn time(text: &str) -> Result<Millis, String> {
    let milliseconds = number(text).map(|seconds| Millis((seconds * 1000.0).round() as u64));
    milliseconds.ok_or_else(|| "it is not a number of seconds".to_owned())
}

fn outcome(text: &str) -> Result<TrialOutcome, String> {
    let found = TrialOutcome::ALL.into_iter().find(|it| plain_key(it.key()) == plain_key(text));
    found.ok_or_else(|| {
        format!("it is one of {}", TrialOutcome::ALL.map(TrialOutcome::key).join(", "))
    })
}

fn switch(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "true" | "1" => Ok(true),
        "no" | "false" | "0" => Ok(false),
        _ => Err("it is yes or no".to_owned()),
    }
}
