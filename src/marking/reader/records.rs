//! Cutting lines into records, each of which may be a move.

use std::io;

use super::pattern::Pattern;
use super::tokens::{Sense, TokenKind, tokens};
use crate::text::Line;

/// The longest record that is read, in bytes.
pub(super) const LONGEST: usize = 64 * 1024;

pub(super) fn too_long(line: u64) -> io::Error {
    let size = LONGEST / 1024;
    io::Error::other(format!("line {line} is longer than {size} KiB, and is no list of moves"))
}

/// Where one record ends and the next begins.
#[derive(Clone, Debug)]
pub(super) enum Cut {
    Lines,
    After(char),
    Before(String),
    /// A line that has this word goes on in the next.
    Joined(String),
    AfterMatch(Pattern),
}

impl Cut {
    /// The ways in which these lines could hold several moves each, or half of one.
    pub(super) fn likely(lines: &[Line]) -> impl Iterator<Item = Self> {
        let longest =
            lines.iter().map(|it| &*it.text).max_by_key(|it| it.len()).unwrap_or_default();
        let marks = ";.。|)]},\t ".chars().filter(|&it| longest.contains(it)).map(Self::After);
        let words = |text| {
            tokens(text)
                .into_iter()
                .filter(|it| it.class == TokenKind::Word && it.letter().is_none())
        };
        let repeated = words(longest).filter(|it| longest.matches(it.text).count() > 1);
        let before = repeated.take(3).map(|it| Self::Before(it.text.into()));
        let middle = lines.iter().skip((lines.len() / 2).saturating_sub(1)).take(3);
        let joined =
            middle.filter_map(move |it| Some(Self::Joined(words(&it.text).next()?.text.into())));
        // In `A -> C A -> B` only the moves themselves show where they end.
        let links = longest.split_whitespace().filter(|it| !it.contains(['{', '}']));
        let is_link = |it: &&str| matches!(&tokens(it)[..], [it] if it.sense() == Some(Sense::To));
        let link = links.filter(is_link).nth(1);
        let pairs = link.and_then(|it| format!("{{from}} {it} {{to}}").parse().ok());
        marks.chain(before).chain(joined).chain(pairs.map(Self::AfterMatch))
    }

    /// The length of the first record in `text`, if another follows.
    fn first(&self, text: &str) -> Option<usize> {
        let second = text.ceil_char_boundary(1);
        let end = match self {
            Self::Lines | Self::Joined(_) => None,
            Self::After(mark) => text.find(*mark).map(|at| at + mark.len_utf8()),
            Self::Before(word) => text[second..].find(word).map(|at| second + at),
            Self::AfterMatch(pattern) => pattern
                .find(text)
                .map(|it| it.end)
                .filter(|&end| pattern.find(&text[end..]).is_some()),
        };
        let end = end.filter(|&end| end < text.len())?;
        // "Answer:" is no part of the first move.
        let label = text[..end].split_once(':').filter(|(label, rest)| {
            !rest.trim().is_empty()
                && !label.contains(char::is_numeric)
                && !text[label.len() + 1..].contains(':')
        });
        let Some((_, rest)) = label else { return Some(end) };
        let opening = if rest.contains(']') { &[' '][..] } else { &[' ', '['] };
        Some(end - rest.trim_start_matches(opening).len())
    }
}

/// Makes records of lines, or of the pieces of a long one.
pub(super) struct Cutter {
    cut: Cut,
    rest: String,
    /// Where the record begins.
    line: u64,
}

impl Cutter {
    pub(super) fn new(cut: Cut) -> Self {
        Self { cut, rest: String::new(), line: 0 }
    }

    /// Hands `take` each record that `piece` completes, with its line. A blank line is one too.
    pub(super) fn feed(&mut self, piece: &Line, mut take: impl FnMut(u64, &str)) -> io::Result<()> {
        let is_new = self.rest.is_empty();
        if is_new {
            self.line = piece.number;
        }
        self.rest.push_str(&piece.text);
        let mut rest = &*self.rest;
        while let Some(end) = self.cut.first(rest) {
            // What is left between the moves of a list is only its punctuation.
            if rest[..end].contains(char::is_alphanumeric) {
                take(self.line, rest[..end].trim());
            }
            rest = &rest[end..];
        }
        if rest.len() > LONGEST {
            return Err(too_long(self.line));
        }
        let used = self.rest.len() - rest.len();
        self.rest.drain(..used);
        match &self.cut {
            _ if piece.cut => {}
            Cut::Joined(word) if is_new && self.rest.contains(word) => self.rest.push(' '),
            _ if used > 0 && !self.rest.contains(char::is_alphanumeric) => self.rest.clear(),
            _ => self.end(take),
        }
        Ok(())
    }

    pub(super) fn end(&mut self, mut take: impl FnMut(u64, &str)) {
        take(self.line, self.rest.trim());
        self.rest.clear();
    }
}
