//! What an output calls the needles.

use super::tokens::Token;
use super::words::{Family, Meaning};
use crate::puzzle::{Needle, Puzzle, Rules};

/// Whether they are all of one family.
pub(super) fn are_usual(names: &[Token]) -> bool {
    names.iter().all(|name| name.family().is_some() && name.family() == names[0].family())
}

#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    /// The program's own names, if it uses no family's, and the needle that each is taken for.
    pub(super) own: Vec<(String, Needle)>,
    from_zero: bool,
}

impl Names {
    /// From the names that are used most, in the order in which they first appear.
    pub(super) fn learn(used: &[Token], puzzle: &Puzzle) -> Self {
        let needles = puzzle.rules().needles();
        // With only two names, the `E` of "A to E" is a mistake rather than a name of the program's own.
        let is_slip = matches!(used, [first, _] if ["A", "1"].contains(&first.text));
        if is_slip || are_usual(used) {
            let place = |digit| used.iter().position(|name| name.number() == Some(digit));
            let from_zero =
                place(0).is_some_and(|at| at < 2 || place(needles.len() as u64).is_none());
            return Self { own: Vec::new(), from_zero };
        }
        let mut names: Vec<_> = used.iter().map(|name| name.text.to_owned()).collect();
        // Where moves have a direction, the order of appearance is the order of the needles.
        if let Some(others) = names.get_mut(1..).filter(|_| puzzle.rules() == Rules::Classic) {
            others.sort();
        }
        let start = puzzle.start().tower_needle().unwrap_or(Needle::A);
        let others = needles.iter().copied().filter(|&needle| needle != start);
        Self {
            own: names.into_iter().zip([start].into_iter().chain(others)).collect(),
            from_zero: false,
        }
    }

    pub(super) fn knows(&self, name: &Token) -> bool {
        self.own.is_empty() && name.family().is_some()
            || self.own.iter().any(|(own, _)| own == name.text)
    }

    pub(super) fn knows_both(&self, pair: [Token; 2]) -> bool {
        if self.own.is_empty() { are_usual(&pair) } else { pair.iter().all(|it| self.knows(it)) }
    }

    pub(super) fn needle(&self, name: &Token, last: Needle) -> Option<Needle> {
        if !self.own.is_empty() {
            return self.own.iter().find(|(own, _)| own == name.text).map(|&(_, needle)| needle);
        }
        let index = match name.meaning {
            Meaning::Name(Family::Digits, digit) => digit.checked_sub((!self.from_zero).into())?,
            Meaning::Name(Family::Sides | Family::Jobs, 2) => return Some(last),
            Meaning::Name(Family::Letters, index) => return Needle::from_index(index.into()),
            Meaning::Name(_, index) => index,
            _ => return None,
        };
        Needle::from_index(index.into()).filter(|&needle| needle <= last)
    }
}
