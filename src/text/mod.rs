//! Text as people really save it, and text that is safe to show in a terminal.

pub(crate) mod as_string;
pub(crate) mod cells;
mod csv;
pub(crate) mod formula;
mod lines;

use std::{fmt::Display, str::FromStr};

pub(crate) use csv::{to_csv, with_bom};
pub(crate) use lines::{Line, lines};

/// Bytes that are neither UTF-8 nor marked as UTF-16.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {line} is not UTF-8; save the file as \"CSV UTF-8\" in a spreadsheet, or as UTF-8 in an editor"
)]
pub(crate) struct NotUtf8 {
    line: usize,
}

/// The text of a whole file, with `\n` for every line end: UTF-8, or UTF-16 where a byte order mark says so.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, NotUtf8> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let mut text = text.into_owned();
    // Files that were joined have a mark in the middle.
    for end in ["\r\n", "\r", "\n\u{feff}"] {
        if text.contains(end) {
            text = text.replace(end, "\n");
        }
    }
    let fault = match bytes {
        // UTF-16 with no mark passes for UTF-8 with a zero beside each letter.
        [0, 1..=255, ..] | [1..=255, 0, ..] => Some(0),
        _ => text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed),
    };
    match fault {
        Some(at) => Err(NotUtf8 { line: 1 + text[..at].matches('\n').count() }),
        None => Ok(text),
    }
}

/// ASCII for the full-width letters, digits and signs that East Asian keyboards type.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        _ => character,
    }
}

/// The value that `text` spells, or the words for why it spells none.
pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

/// `text` as one line that cannot steer a terminal or reorder what stands beside it.
///
/// A tab becomes a space, and any other such character U+FFFD, so that a reader sees that something was there.
pub(crate) fn printable(text: &str) -> String {
    let shown = |character| match character {
        '\t' => ' ',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// As [`printable`], with one plain space between words and none round them.
pub(crate) fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Whether it is a control (C0, DEL or C1), a line or paragraph separator, or a bidi embedding, override or isolate.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` for use inside a sentence. If it holds a script that reads from the right, marks keep that to itself.
pub(crate) fn isolated(text: &str) -> String {
    let reads_from_the_right = |character| {
        matches!(character, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.contains(reads_from_the_right) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests;
