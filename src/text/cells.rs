//! Splitting one line into cells.
//!
//! The `csv` reader is given a line at a time, because across lines one stray quote would swallow every row after it.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

/// In bytes: far beyond any real row.
const LONGEST_LINE: usize = 256 * 1024;

/// What may stand between cells, likeliest first.
pub(crate) const SEPARATORS: [u8; 4] = *b",;\t|";

/// Whether a line is empty, or a row of empty cells. DOS ends a file with Ctrl+Z.
pub(crate) fn is_blank(line: &str) -> bool {
    line.chars()
        .all(|sign| sign.is_whitespace() || matches!(sign, ',' | ';' | '|' | '"' | '\u{1a}'))
}

/// Why a line has no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SplitError {
    #[error("a quote is never closed")]
    OpenQuote,
    #[error("the line is too long to be a row")]
    TooLong,
}

/// Splits lines at one separator.
pub(crate) struct Splitter {
    separator: u8,
    /// One for all lines, as making it costs as much as reading hundreds.
    reader: csv::Reader<Cursor<Vec<u8>>>,
}

impl Splitter {
    pub(crate) fn new(separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        Self { separator, reader: builder.from_reader(Cursor::default()) }
    }

    pub(crate) fn separator(&self) -> u8 {
        self.separator
    }

    pub(crate) fn split(&mut self, line: &str) -> Result<StringRecord, SplitError> {
        let cells = self.split_once(line)?;
        // A spreadsheet that expected another separator saves each row as one quoted cell.
        if cells.len() == 1 && line.starts_with('"') {
            self.split_once(&cells[0])
        } else {
            Ok(cells)
        }
    }

    fn split_once(&mut self, line: &str) -> Result<StringRecord, SplitError> {
        if line.len() > LONGEST_LINE {
            return Err(SplitError::TooLong);
        }
        let buffer = self.reader.get_mut().get_mut();
        buffer.clear();
        if !copy_without_indents(line, self.separator, buffer) {
            return Err(SplitError::OpenQuote);
        }
        let mut cells = StringRecord::with_capacity(line.len(), 8);
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        // Valid text in memory cannot fail to be read; if it did, the row would be reported as one without cells.
        let _ = rewound.and_then(|()| self.reader.read_record(&mut cells));
        Ok(cells)
    }
}

/// Leaves out the spaces before each cell, which would hide its opening quote. False if a quote stays open.
fn copy_without_indents(line: &str, separator: u8, buffer: &mut Vec<u8>) -> bool {
    #[derive(Clone, Copy, PartialEq)]
    enum Place {
        BeforeCell,
        InCell,
        InQuotes,
        AfterQuote,
    }
    let mut place = Place::BeforeCell;
    for byte in line.bytes() {
        place = match (place, byte) {
            (Place::InQuotes, b'"') => Place::AfterQuote,
            (Place::InQuotes, _) | (Place::BeforeCell | Place::AfterQuote, b'"') => Place::InQuotes,
            _ if byte == separator => Place::BeforeCell,
            (Place::BeforeCell, b' ') => continue,
            _ => Place::InCell,
        };
        buffer.push(byte);
    }
    place != Place::InQuotes
}
