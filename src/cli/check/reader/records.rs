//! Cutting an output into records, each of which may be a move.

use std::io;

use super::tokens::Record;
use crate::text::{Line, narrow};

/// The longest record that is read, in bytes.
pub(super) const LONGEST: usize = 64 * 1024;

/// Where one record ends and the next begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    Lines,
    /// The innermost brackets of one kind, whatever line ends they hold.
    Within(char, char),
    After(char),
    Before(String),
}

impl Cut {
    /// The ways in which this output might hold its moves, coarsest first.
    pub(super) fn likely(opening: &[Line]) -> Vec<Self> {
        let longest = opening.iter().map(|line| line.text.as_str()).max_by_key(|text| text.len());
        let longest = longest.unwrap_or_default();
        let is_word = |it: &&str| it.len() > 2 && it.starts_with(char::is_alphabetic);
        let mut words = Record::new(longest).texts.into_iter().filter(is_word);
        let word = words.find(|word| longest.matches(word).count() > 2);
        let has = |mark| opening.iter().any(|line| line.text.contains(mark));
        let brackets = [('{', '}'), ('[', ']'), ('(', ')')].into_iter().filter(|it| has(it.0));
        let after = |marks: &'static str| marks.chars().filter(|&it| has(it)).map(Self::After);
        [Self::Lines]
            .into_iter()
            .chain(brackets.map(|(open, close)| Self::Within(open, close)))
            .chain(after(";.。|"))
            .chain(word.map(|word| Self::Before(word.to_owned())))
            .chain(after(",\t "))
            .collect()
    }

    /// The records of `lines`, each with its line.
    pub(super) fn records(&self, lines: &[Line]) -> Vec<(u64, String)> {
        let (mut cutter, mut records) = (Cutter::new(self.clone()), Vec::new());
        for line in lines {
            // A record that is too long is an error only if this cut is chosen.
            let _ = cutter.feed(line, |line, text| records.push((line, text.to_owned())));
        }
        records
    }
}

/// The line without its colours, and with full-width forms as ASCII.
pub(super) fn plain(mut line: Line) -> Line {
    if line.text.contains("\x1b[") {
        line.text = anstream::adapter::strip_str(&line.text).to_string();
    }
    if !line.text.is_ascii() {
        line.text = line.text.chars().map(narrow).collect();
    }
    line
}

/// Makes records of lines, or of the pieces of a long one.
pub(super) struct Cutter {
    pub(super) cut: Cut,
    record: String,
    /// Where the record begins.
    line: u64,
}

impl Cutter {
    pub(super) fn new(cut: Cut) -> Self {
        Self { cut, record: String::new(), line: 0 }
    }

    /// Hands `take` each record that `piece` completes, with its line. A blank line is one too.
    pub(super) fn feed(&mut self, piece: &Line, mut take: impl FnMut(u64, &str)) -> io::Result<()> {
        for next in piece.text.chars() {
            if matches!(self.cut, Cut::Within(open, _) if open == next) {
                self.end(0, &mut take);
            }
            if self.record.is_empty() {
                self.line = piece.number;
            }
            self.record.push(next);
            match &self.cut {
                Cut::Within(_, end) | Cut::After(end) if *end == next => self.end(0, &mut take),
                Cut::Before(word) if self.record.ends_with(word) => self.end(word.len(), &mut take),
                _ => {}
            }
        }
        if self.record.len() > LONGEST {
            let cause = format!("line {} is longer than {} KiB", self.line, LONGEST / 1024);
            return Err(io::Error::other(cause + ", and is no list of moves"));
        }
        match self.cut {
            _ if piece.cut => {}
            Cut::Within(open, _) if self.record.starts_with(open) => self.record.push(' '),
            _ if self.record.is_empty() && self.line != piece.number => take(piece.number, ""),
            _ => self.end(0, &mut take),
        }
        Ok(())
    }

    /// Ends the record, but for its last `kept` bytes, which begin the next.
    pub(super) fn end(&mut self, kept: usize, take: &mut impl FnMut(u64, &str)) {
        let end = self.record.len() - kept;
        let record = self.record[..end].trim();
        // What is left between the moves of a list is only its punctuation.
        if self.cut == Cut::Lines && end > 0 || record.contains(char::is_alphanumeric) {
            take(self.line, record);
        }
        self.record.drain(..end);
    }
}
