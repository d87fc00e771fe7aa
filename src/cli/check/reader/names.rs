//! What an output calls the needles.

use super::tokens::{Kind, Token};
use super::words::Meaning;
use crate::puzzle::{Needle, Puzzle, Rules};

/// A set of names that everyone puts in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Letters,
    Digits,
    Sides,
    Jobs,
}

impl Family {
    pub(super) fn of(token: &Token) -> Option<Self> {
        match (token.kind, token.text.as_bytes()) {
            (Kind::Number, _) => token.number().filter(|&digit| digit <= 4).map(|_| Self::Digits),
            (Kind::Mark, _) => None,
            (_, [letter]) => Needle::from_letter(char::from(*letter)).map(|_| Self::Letters),
            _ => match token.meaning() {
                Meaning::Side(_) => Some(Self::Sides),
                Meaning::Job(_) => Some(Self::Jobs),
                _ => None,
            },
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Names {
    /// None for names of the program's own.
    pub(super) family: Option<Family>,
    /// The program's own names, and the needle that each is taken for.
    pub(super) own: Vec<(String, Needle)>,
    /// The number of needle A.
    first: u64,
    last: Needle,
}

impl Names {
    /// From the names that are used most, in the order in which they first appear.
    pub(super) fn learn(used: &[Token], puzzle: &Puzzle) -> Self {
        let (variant, opener) = (puzzle.variant(), used.first());
        // With only two names, the `E` of "A to E" is a mistake rather than a name of the program's own.
        let is_slip = used.len() < 3 && opener.is_some_and(|name| ["A", "1"].contains(&name.text));
        let family = opener
            .and_then(Family::of)
            .filter(|&family| is_slip || used.iter().all(|name| Family::of(name) == Some(family)));
        let uses = |names: &[Token], digit| names.iter().any(|name| name.number() == Some(digit));
        let from_zero = uses(&used[..used.len().min(2)], 0)
            || uses(used, 0) && !uses(used, variant.needles().len() as u64);

        let mut own = Vec::new();
        if family.is_none() {
            let mut names: Vec<_> = used.iter().map(|name| name.text.to_owned()).collect();
            // Where moves have a direction, the order of appearance is the order of the needles.
            if let Some(others) = names.get_mut(1..).filter(|_| puzzle.rules() == Rules::Classic) {
                others.sort();
            }
            let start = puzzle.start().tower_needle().unwrap_or(Needle::A);
            let others = variant.needles().iter().copied().filter(|&needle| needle != start);
            own = names.into_iter().zip([start].into_iter().chain(others)).collect();
        }
        Self { family, own, first: u64::from(!from_zero), last: puzzle.rules().last_needle() }
    }

    pub(super) fn knows(&self, name: &Token) -> bool {
        match self.family {
            Some(family) => Family::of(name) == Some(family),
            None => self.needle(name).is_some(),
        }
    }

    pub(super) fn needle(&self, name: &Token) -> Option<Needle> {
        if self.family.is_none() {
            return self.own.iter().find(|(own, _)| own == name.text).map(|&(_, needle)| needle);
        }
        match (name.number(), name.text.as_bytes()) {
            (Some(number), _) => {
                Needle::from_index(number.checked_sub(self.first)?.min(9) as usize)
                    .filter(|&needle| needle <= self.last)
            }
            (_, [letter]) => Needle::from_letter(char::from(*letter)),
            _ => match name.meaning() {
                Meaning::Side(2) | Meaning::Job(2) => Some(self.last),
                Meaning::Side(index) | Meaning::Job(index) => Needle::from_index(index),
                _ => None,
            },
        }
    }
}
