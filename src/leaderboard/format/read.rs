//! From the text of a file to a leaderboard, and to the lines that are not part of one.

use std::str::Split;

use csv::StringRecord;

use super::layout::{Column, Layout, TOO_WIDE};
use super::numbers;
use crate::leaderboard::added_columns::{AddedColumns, MOST_ADDED};
use crate::leaderboard::board::Beaten;
use crate::leaderboard::{Leaderboard, LineError, Score};
use crate::puzzle::{DiskCount, Variant};
use crate::text::cells::{SEPARATORS, SplitError, Splitter, is_blank};

/// How many lines are searched for the header.
const LINES_SEARCHED: usize = 1000;
/// The most lines in one cell, such as a note.
const TALLEST_CELL: usize = 50;

/// How the error ends for a file that could be imported if it were given a disk count.
pub(crate) const NO_DISKS_COLUMN: &str = "has no disks column";

/// A file, understood as far as it can be.
#[derive(Debug, Default)]
pub(in crate::leaderboard) struct Parsed {
    pub(in crate::leaderboard) board: Leaderboard,
    pub(in crate::leaderboard) skipped: Vec<LineError>,
    /// The lines that a save would lose: those that were skipped, and any title.
    pub(in crate::leaderboard) leftovers: Vec<String>,
}

/// Why nothing of a file is read.
#[derive(Debug, thiserror::Error)]
pub(in crate::leaderboard) enum ReadError {
    #[error("{0}")]
    NoLeaderboard(String),
    #[error("it is past the limit of {MOST_ADDED} added columns")]
    TooManyColumns,
}

/// Reads a file, as far as it can be understood. `disks` stands in for a disk count that it lacks.
pub(in crate::leaderboard) fn read(
    text: &str,
    disks: Option<DiskCount>,
) -> Result<Parsed, ReadError> {
    if text.lines().all(|line| is_blank(line) || named_separator(line).is_some()) {
        return Ok(Parsed::default());
    }
    let (mut reader, header_line) =
        Reader::for_text(text, disks).map_err(ReadError::NoLeaderboard)?;
    let is_ended = text.trim_end_matches('\0').ends_with('\n');
    let (mut scores, mut skipped, mut leftovers) = (Vec::new(), Vec::new(), Vec::new());
    // The lines of each score.
    let mut spans = Vec::new();
    let (mut rest, mut number) = (text.split('\n'), 0);
    while let Some(line) = rest.next() {
        number += 1;
        if is_blank(line) || named_separator(line).is_some() {
            continue;
        }
        let is_open_ended = !is_ended && rest.clone().next().is_none();
        match reader.row(line, rest.clone(), is_open_ended) {
            Ok((score, further_lines)) => {
                scores.push(score);
                spans.push(number..number + further_lines + 1);
                number += rest.by_ref().take(further_lines).count();
            }
            Err(_) if reader.take_header(line, rest.clone()) => {}
            Err(cause) => {
                // What stands above the header is a title, and no mistake.
                if number > header_line {
                    skipped.push(LineError::new(number, &cause));
                }
                leftovers.push((number, line.to_owned()));
            }
        }
    }
    // One wide row is a stray. Where most are wide, skipping them would empty the leaderboard.
    let too_wide = skipped.iter().filter(|problem| problem.cause == TOO_WIDE).count();
    if !reader.has_room || too_wide > scores.len() {
        return Err(ReadError::TooManyColumns);
    }
    reader.columns.drop_unused(&mut scores);
    let (board, mut beaten) = Leaderboard::of_rows(scores, reader.columns);
    if !beaten.is_empty() {
        beaten.sort_by_key(|row| row.index);
        let texts: Vec<&str> = text.split('\n').collect();
        for Beaten { index, by, name } in beaten {
            let (span, best) = (spans[index].clone(), spans[by].start);
            let cause = format!("{name} has as good a time in the same list, on line {best}");
            skipped.push(LineError::new(span.start, &cause));
            leftovers.push((span.start, texts[span.start - 1..span.end - 1].join("\n")));
        }
        skipped.sort_by_key(|problem| problem.line);
        leftovers.sort_by_key(|&(line, _)| line);
    }
    Ok(Parsed { board, skipped, leftovers: leftovers.into_iter().map(|(_, row)| row).collect() })
}

/// The score in a file that has just one.
pub(crate) fn only_score(text: &str) -> Option<Score> {
    let board = read(text, None).ok()?.board;
    let mut scores = board.scores();
    scores.next().filter(|_| scores.len() == 0).cloned()
}

/// The lines after the one in hand.
type Rest<'a> = Split<'a, char>;

/// What is known of the file so far.
struct Reader {
    /// The file's own comes first.
    splitters: Vec<Splitter>,
    layout: Layout,
    decimal_mark: Option<char>,
    disks: Option<DiskCount>,
    columns: AddedColumns,
    /// Whether every titled column so far is among `columns`.
    has_room: bool,
    has_variants: bool,
}

impl Reader {
    /// A reader set to the file's first header, and that header's line; or to the game's own columns, and 0.
    fn for_text(text: &str, disks: Option<DiskCount>) -> Result<(Self, usize), String> {
        let filled = text.lines().zip(1..).filter(|(line, _)| !is_blank(line)).take(LINES_SEARCHED);
        let named = filled.clone().take(1).filter_map(|(line, _)| named_separator(line));
        let mut reader = Self {
            splitters: named.chain(SEPARATORS).map(Splitter::new).collect(),
            layout: Layout::standard(),
            decimal_mark: None,
            disks,
            columns: AddedColumns::default(),
            has_room: true,
            has_variants: false,
        };
        let mut lacking = None;
        for (line, number) in filled.clone() {
            if reader.take_header(line, text.split('\n')) {
                return Ok((reader, number));
            }
            lacking = lacking
                .or_else(|| Some((number, reader.headers(line).next()?.1.lacks(disks.is_some())?)));
        }
        match lacking {
            Some((line, "disks")) => Err(format!("the header on line {line} {NO_DISKS_COLUMN}")),
            Some((line, column)) => {
                Err(format!("the header on line {line} has no {column} column"))
            }
            None => {
                let separator =
                    filled.into_iter().find_map(|(line, _)| reader.separator_of_row(line));
                let separator = separator.ok_or("it is no leaderboard: no line names the columns name, seconds, level and disks")?;
                reader.use_separator(separator, text.split('\n'));
                Ok((reader, 0))
            }
        }
    }

    /// Each way of splitting a line that makes a header of it.
    fn headers(&mut self, line: &str) -> impl Iterator<Item = (usize, Layout)> {
        let splitters = self.splitters.iter_mut().enumerate();
        splitters.filter_map(move |(index, splitter)| {
            // Titles are only compared by their letters, so a stray quote need not cost the header.
            let header =
                splitter.split(line).or_else(|_| splitter.split(&line.replace('"', ""))).ok()?;
            Some((index, Layout::of_header(&header)?))
        })
    }

    /// Goes by this line from here on, if it is a header. Files that were joined have several.
    fn take_header(&mut self, line: &str, rest: Rest<'_>) -> bool {
        let has_disks = self.disks.is_some();
        let found = self.headers(line).find(|(_, layout)| layout.lacks(has_disks).is_none());
        let Some((separator, layout)) = found else { return false };
        self.has_room &= layout.announce(&mut self.columns);
        self.layout = layout;
        self.use_separator(separator, rest);
        true
    }

    fn separator_of_row(&mut self, line: &str) -> Option<usize> {
        let is_score = |row: StringRecord| self.layout.score(&row, Some('.'), self.disks).is_ok();
        self.splitters.iter_mut().position(|splitter| splitter.split(line).is_ok_and(is_score))
    }

    /// Also learns the decimal mark: from the first time that shows it, or else from the separator.
    fn use_separator(&mut self, index: usize, rest: Rest<'_>) {
        self.splitters.swap(0, index);
        let splitter = &mut self.splitters[0];
        let rows = rest.take(LINES_SEARCHED).filter_map(|line| splitter.split(line).ok());
        let shown = rows
            .into_iter()
            .find_map(|row| numbers::decimal_mark(self.layout.cell(&row, Column::Seconds)));
        self.decimal_mark = shown.or((splitter.separator() == b';').then_some(','));
    }

    /// The score that begins on this line, and how many more lines it takes.
    fn row(
        &mut self,
        line: &str,
        rest: Rest<'_>,
        is_open_ended: bool,
    ) -> Result<(Score, usize), String> {
        if line.contains('\0') {
            return Err("it holds zero bytes, as a power cut or a failing disk leaves".to_owned());
        }
        let (row, further_lines) = match self.splitters[0].split(line) {
            Ok(row) => (row, 0),
            Err(error @ SplitError::OpenQuote) => {
                self.tall_row(line, rest).ok_or(error.to_string())?
            }
            Err(error) => return Err(error.to_string()),
        };
        let (mut score, row) = match self.score(&row) {
            Ok(score) => (score, row),
            Err(cause) => self.row_with_other_separator(line).ok_or(cause)?,
        };
        if is_open_ended && self.layout.may_be_torn(&row, self.has_variants) {
            return Err("the last line looks cut short; if it is whole, end it with a line break"
                .to_owned());
        }
        score.added = self.layout.added_cells(&row, &mut self.columns)?;
        self.has_variants |= score.list.variant != Variant::Classic;
        Ok((score, further_lines))
    }

    fn score(&self, row: &StringRecord) -> Result<Score, String> {
        // With nothing to go by, a point is what the game itself writes.
        let point = self.layout.cell(row, Column::Seconds).contains('.').then_some('.');
        self.layout.score(row, self.decimal_mark.or(point), self.disks)
    }

    /// A row that was pasted in from a file of another kind.
    fn row_with_other_separator(&mut self, line: &str) -> Option<(Score, StringRecord)> {
        (1..self.splitters.len()).find_map(|index| {
            let row = self.splitters[index].split(line).ok()?;
            Some((self.score(&row).ok()?, row))
        })
    }

    /// A row with line breaks in a quoted cell. A quote that would swallow another score is a stray.
    fn tall_row(&mut self, line: &str, rest: Rest<'_>) -> Option<(StringRecord, usize)> {
        let mut joined = line.to_owned();
        for (next, further_lines) in rest.zip(1..TALLEST_CELL) {
            let closes = next.matches('"').count() % 2 == 1;
            // The score may well stand after the tall cell, on the line that closes it.
            if self.is_score(next) && (!closes || self.is_score(line)) {
                return None;
            }
            joined.extend(["\n", next]);
            if closes && let Ok(row) = self.splitters[0].split(&joined) {
                return Some((row, further_lines));
            }
        }
        None
    }

    /// Whether a line is a score, with its quotes or without them.
    fn is_score(&mut self, line: &str) -> bool {
        let rows = [line, &line.replace('"', "")].map(|line| self.splitters[0].split(line));
        rows.iter().flatten().any(|row| self.score(row).is_ok())
    }
}

/// The separator that a line such as `sep=;` names for a spreadsheet.
fn named_separator(line: &str) -> Option<u8> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked(4)?;
    let (separator, padding) = rest.split_at_checked(1)?;
    (word.eq_ignore_ascii_case("sep=") && is_blank(padding)).then(|| separator.as_bytes()[0])
}
