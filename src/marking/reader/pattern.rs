//! A wording that a teacher has set, such as `disk {disk}: {from} to {to}`.

use std::str::FromStr;

use super::tokens::length;
use crate::text::narrow;

const FIELDS: [&str; 3] = ["{from}", "{to}", "{disk}"];

/// Text with `{from}`, `{to}` and perhaps `{disk}` in it. Spaces and the case of ASCII letters do not matter.
#[derive(Clone, Debug)]
pub(crate) struct Pattern(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    /// Its place in [`FIELDS`].
    Field(usize),
}

/// The first move in a text.
pub(super) struct Found<'a> {
    pub(super) needles: [&'a str; 2],
    pub(super) disk: Option<u64>,
    /// Where it ends.
    pub(super) end: usize,
}

impl FromStr for Pattern {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut spaced: String = text.chars().map(narrow).collect();
        for field in FIELDS {
            spaced = spaced.replace(field, &format!(" {field} "));
        }
        let piece = |word: &str| {
            FIELDS.iter().position(|&it| it == word).map_or(Piece::Text(word.into()), Piece::Field)
        };
        let is_unknown = |rest: &str| rest.trim_start_matches(char::is_alphabetic).starts_with('}');
        let unknown = spaced
            .split_whitespace()
            .filter(|it| !FIELDS.contains(it))
            .any(|it| it.split('{').skip(1).any(is_unknown));
        match FIELDS.map(|it| spaced.matches(it).count()) {
            [1, 1, 0 | 1] if !unknown => Ok(Self(spaced.split_whitespace().map(piece).collect())),
            _ => Err(
                "a pattern has {from} and {to} once each, may have {disk}, and has no other field",
            ),
        }
    }
}

impl Pattern {
    pub(super) fn find<'a>(&self, text: &'a str) -> Option<Found<'a>> {
        let (mut fields, mut rest) = ([""; 3], text);
        while !rest.is_empty() {
            if let Some(after) = fit(&self.0, rest, &mut fields) {
                let disk = (!fields[2].is_empty()).then(|| fields[2].parse().unwrap_or(u64::MAX));
                return Some(Found {
                    needles: [fields[0], fields[1]],
                    disk,
                    end: text.len() - after.len(),
                });
            }
            // A prompt may run into the first word, but a field is a whole one.
            let is_field = matches!(self.0[0], Piece::Field(_));
            rest = &rest[if is_field { length(rest) } else { rest.ceil_char_boundary(1) }..];
            rest = rest.trim_start();
        }
        None
    }
}

/// What is left of `text`, if it begins with the pieces.
fn fit<'a>(pieces: &[Piece], text: &'a str, fields: &mut [&'a str; 3]) -> Option<&'a str> {
    let Some((piece, later)) = pieces.split_first() else { return Some(text) };
    let text = text.trim_start();
    match *piece {
        Piece::Text(ref word) => {
            let (_, rest) =
                text.split_at_checked(word.len()).filter(|it| it.0.eq_ignore_ascii_case(word))?;
            fit(later, rest, fields)
        }
        Piece::Field(field) => {
            let begins = |it: char| it.is_ascii_digit() || field < 2 && it.is_alphabetic();
            let whole = text.starts_with(begins).then(|| length(text))?;
            // `AC` and `AtoC` have no spaces.
            [whole, text.ceil_char_boundary(1)].into_iter().find_map(|end| {
                fields[field] = &text[..end];
                fit(later, &text[end..], fields)
            })
        }
    }
}
