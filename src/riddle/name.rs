//! A riddle's name, such as `3-1207`: its grade and its number.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

/// How hard a riddle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Grade(u8);

/// It means the same riddle on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct RiddleName {
    grade: Grade,
    number: u16,
}

/// Why text names no riddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RiddleNameError {
    #[error("a riddle's name is its grade, a dash and its number, such as 3-1207")]
    Form,
    #[error("a riddle's grade is from 1 to 5")]
    Grade,
    #[error("a riddle's number is from 1 to 9999")]
    Number,
}

impl Grade {
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) fn get(self) -> u8 {
        self.0
    }

    /// Its place in [`Self::ALL`].
    pub(super) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// How many moves its riddles take.
    pub(crate) fn moves(self) -> RangeInclusive<u8> {
        [3..=4, 5..=6, 7..=8, 9..=10, 11..=13][self.index()].clone()
    }

    /// One up or down, as far as there are grades.
    pub(super) fn moved(self, by: i8) -> Self {
        self.0.saturating_add_signed(by).try_into().unwrap_or(self)
    }
}

impl Default for Grade {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u8> for Grade {
    type Error = RiddleNameError;

    fn try_from(grade: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|it| it.0 == grade).ok_or(RiddleNameError::Grade)
    }
}

impl FromStr for Grade {
    type Err = RiddleNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u8>().map_err(|_| RiddleNameError::Grade)?.try_into()
    }
}

impl RiddleName {
    pub(super) const LAST_NUMBER: u16 = 9999;

    pub(crate) fn first(grade: Grade) -> Self {
        Self { grade, number: 1 }
    }

    /// The riddle of a grade whose number is written in `text`.
    pub(crate) fn numbered(grade: Grade, text: &str) -> Result<Self, RiddleNameError> {
        let number = text.trim().parse().ok().filter(|it| (1..=Self::LAST_NUMBER).contains(it));
        Ok(Self { grade, number: number.ok_or(RiddleNameError::Number)? })
    }

    pub(crate) fn grade(self) -> Grade {
        self.grade
    }

    pub(super) fn number(self) -> u16 {
        self.number
    }

    /// This one and the rest of its grade.
    pub(crate) fn onwards(self) -> impl ExactSizeIterator<Item = Self> {
        (self.number..=Self::LAST_NUMBER).map(move |number| Self { number, ..self })
    }
}

impl fmt::Display for RiddleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.grade.0, self.number)
    }
}

/// Takes a name as it is pasted from a message too: after a word such as "Riddle", in quotes, or with a long dash.
impl FromStr for RiddleName {
    type Err = RiddleNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_gap = |it: char| it.is_whitespace() || "-‐‑‒–—−\"'“”„‘’«»`#:.".contains(it);
        let words = text.split(is_gap).filter(|word| !word.is_empty());
        let mut words = words.skip_while(|word| word.chars().all(char::is_alphabetic));
        // A letter among the digits is a slip, and what is left of them would name another riddle.
        let is_number = |word: &str| word.bytes().all(|it| it.is_ascii_digit());
        match (words.next(), words.next(), words.next()) {
            (Some(grade), Some(number), None) if is_number(grade) && is_number(number) => {
                Self::numbered(grade.parse()?, number)
            }
            _ => Err(RiddleNameError::Form),
        }
    }
}

impl TryFrom<String> for RiddleName {
    type Error = RiddleNameError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<RiddleName> for String {
    fn from(name: RiddleName) -> Self {
        name.to_string()
    }
}
