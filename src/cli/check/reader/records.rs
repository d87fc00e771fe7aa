//! Cutting an output into records, each of which may be a move.

use std::io;

use super::tokens::{Kind, tokens};
use crate::text::Line;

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
    pub(super) fn likely(opening: &[Line]) -> impl Iterator<Item = Self> {
        let longest = opening.iter().map(|line| line.text.as_str()).max_by_key(|text| text.len());
        let longest = longest.unwrap_or_default();
        let mut words = tokens(longest).into_iter().filter(|token| token.kind == Kind::Word);
        let first_word =
            words.find(|word| word.text.len() > 2 && longest.matches(word.text).count() > 2);
        [Self::Lines, Self::Within('{', '}'), Self::Within('[', ']'), Self::Within('(', ')')]
            .into_iter()
            .chain([';', '.', '。', '|'].map(Self::After))
            .chain(first_word.map(|word| Self::Before(word.text.to_owned())))
            .chain([',', ' '].map(Self::After))
            .filter(|cut| match *cut {
                Self::Within(mark, _) | Self::After(mark) => {
                    opening.iter().any(|line| line.text.contains(mark))
                }
                _ => true,
            })
    }
}

/// Makes records of lines, or of the pieces of a long one. Colours are dropped, and full-width characters made plain.
pub(super) struct Cutter {
    cut: Cut,
    record: String,
    /// Where the record begins.
    line: u64,
    in_colour: bool,
}

impl Cutter {
    pub(super) fn new(cut: Cut) -> Self {
        Self { cut, record: String::new(), line: 0, in_colour: false }
    }

    /// Hands `take` each record that `piece` completes, with its line. A blank line is an empty record.
    pub(super) fn feed(&mut self, piece: &Line, mut take: impl FnMut(u64, &str)) -> io::Result<()> {
        for character in piece.text.chars() {
            if character == '[' && self.record.ends_with('\x1b') {
                self.record.pop();
                self.in_colour = true;
            }
            if self.in_colour {
                self.in_colour = !character.is_ascii_alphabetic();
                continue;
            }
            let character = match character {
                '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
                _ => character,
            };
            if matches!(self.cut, Cut::Within(open, _) if open == character) {
                self.end(0, &mut take);
            }
            if self.record.is_empty() {
                self.line = piece.number;
            }
            self.record.push(character);
            match &self.cut {
                Cut::Within(_, end) | Cut::After(end) if *end == character => {
                    self.end(0, &mut take)
                }
                Cut::Before(word) if self.record.ends_with(word) => self.end(word.len(), &mut take),
                _ => {}
            }
        }
        if self.record.len() > LONGEST {
            let cause = format!("line {} is longer than {} KiB", self.line, LONGEST / 1024);
            return Err(io::Error::other(cause + ", and is no list of moves"));
        }
        if piece.cut {
            return Ok(());
        }
        self.in_colour = false;
        match self.cut {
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
