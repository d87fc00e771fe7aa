//! A player's name, and when two names are the same player's.

use std::{fmt, str::FromStr};

use icu_normalizer::DecomposingNormalizerBorrowed;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::is_unprintable;

/// A name as it was typed, less the spaces round it: any script, at most 24 characters, no control characters.
///
/// `==` compares spellings. [`matches`](Self::matches) says whether two names are one player's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PlayerName {
    typed: Box<str>,
    key: Box<str>,
}

/// Why text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// There is nothing to see.
    #[error("the name is blank")]
    Blank,
    /// More than [`PlayerName::MOST_CHARACTERS`].
    #[error("a name has at most {} characters", PlayerName::MOST_CHARACTERS)]
    TooLong,
    /// A line break, an escape, or a character that reorders the text round it.
    #[error("a name cannot hold control characters")]
    ControlCharacter,
}

impl PlayerName {
    /// Room for 24 of the longest emoji, but not for accents piled without end on one letter.
    pub(crate) const MOST_BYTES: usize = 1024;
    /// The longest name, in characters as a reader counts them: a letter with its accents, or an emoji, is one.
    pub const MOST_CHARACTERS: usize = 24;

    /// The name of whoever gives none.
    pub fn anonymous() -> Self {
        Self { typed: "anonymous".into(), key: "anonymous".into() }
    }

    /// The name as it was typed.
    pub fn as_str(&self) -> &str {
        &self.typed
    }

    /// Whether the names are the same but for letter case, repeated spaces and Unicode composition.
    pub fn matches(&self, other: &Self) -> bool {
        self.key == other.key
    }

    /// The same text for all names that match.
    pub(crate) fn key(&self) -> &str {
        &self.key
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let typed = text.trim_matches(|sign: char| sign.is_whitespace() || is_invisible(sign));
        if typed.contains(is_unprintable) {
            return Err(NameError::ControlCharacter);
        }
        let is_long = || typed.graphemes(true).count() > Self::MOST_CHARACTERS;
        if typed.len() > Self::MOST_BYTES || (typed.len() > Self::MOST_CHARACTERS && is_long()) {
            return Err(NameError::TooLong);
        }
        let key = fold_case(typed).split_whitespace().collect::<Vec<_>>().join(" ");
        if key.chars().all(|sign| matches!(sign, ' ' | '\u{200c}' | '\u{200d}')) {
            return Err(NameError::Blank);
        }
        Ok(Self { typed: typed.into(), key: key.into() })
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.typed)
    }
}

impl fmt::Debug for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.typed, f)
    }
}

/// The text in lower case, with every accent apart from its letter.
pub(crate) fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let normalizer = DecomposingNormalizerBorrowed::new_nfd();
    let visible = normalizer.normalize_iter(text.chars().filter(|&sign| !is_invisible(sign)));
    // Going through the capitals joins ß with ss, and ς with σ.
    let folded = visible
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    // Turkish İ has come apart into i and a second dot.
    normalizer.normalize_iter(folded).collect::<String>().replace("i\u{307}", "i")
}

/// What pasted text brings along unseen: soft hyphens, spaces of no width, direction marks and fillers.
fn is_invisible(sign: char) -> bool {
    matches!(
        sign,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}'
    )
}
