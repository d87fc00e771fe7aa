//! The procedure that the player writes, as the words in its blanks.
//!
//! ```text
//! solve(n, from, to, spare):
//!     if n = STOP: return
//!     solve(SIZE, NEEDLE, NEEDLE, NEEDLE)
//!     move disk n: NEEDLE → NEEDLE
//!     solve(SIZE, NEEDLE, NEEDLE, NEEDLE)
//! ```

/// What can stand in a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Zero,
    One,
    Two,
    /// n + 1
    More,
    /// n
    Same,
    /// n − 1
    Fewer,
    From,
    To,
    Spare,
}

/// A place in the procedure, counted in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Blank(usize);

/// A word for every blank, each from that blank's own choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Procedure([Word; 11]);

impl Blank {
    pub(super) const STOP: Self = Self(0);
    /// Each call's size, and then its three needles.
    pub(super) const FIRST: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
    pub(super) const MOVE: [Self; 2] = [Self(5), Self(6)];
    pub(super) const SECOND: [Self; 4] = [Self(7), Self(8), Self(9), Self(10)];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Procedure::TEXTBOOK.0.len()).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }

    /// The blanks that a sheet means by a name.
    pub(super) fn named(name: &str) -> Option<Vec<Self>> {
        Some(match name {
            "stop" => vec![Self::STOP],
            "sizes" => vec![Self::FIRST[0], Self::SECOND[0]],
            "first" => Self::FIRST[1..].to_vec(),
            "move" => Self::MOVE.to_vec(),
            "second" => Self::SECOND[1..].to_vec(),
            _ => return None,
        })
    }

    pub(crate) fn choices(self) -> [Word; 3] {
        match Procedure::TEXTBOOK.word(self) {
            // In this order, the keys 1 and 2 choose 1 and 2.
            Word::Zero | Word::One | Word::Two => [Word::One, Word::Two, Word::Zero],
            Word::More | Word::Same | Word::Fewer => [Word::More, Word::Same, Word::Fewer],
            Word::From | Word::To | Word::Spare => [Word::From, Word::To, Word::Spare],
        }
    }
}

impl Procedure {
    /// It supplies the words that a level gives, and help after a failed run. It decides no verdict.
    pub(crate) const TEXTBOOK: Self = {
        use Word::{Fewer, From, Spare, To, Zero};
        Self([Zero, Fewer, From, Spare, To, From, To, Fewer, Spare, To, From])
    };

    pub(crate) fn word(&self, blank: Blank) -> Word {
        self.0[blank.0]
    }

    /// The same with another word in one blank, if that is among its choices.
    pub(crate) fn with(mut self, blank: Blank, word: Word) -> Option<Self> {
        self.0[blank.0] = word;
        blank.choices().contains(&word).then_some(self)
    }
}
