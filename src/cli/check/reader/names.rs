//! What an output calls the needles.

use crate::puzzle::{Needle, Puzzle, Rules};

/// A set of names that everyone puts in the same order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Digits,
    Letters,
    Sides,
    Jobs,
}

/// The family of a usual name, and its place there from 0.
pub(super) fn usual(name: &str) -> Option<(Family, u8)> {
    Some(match *name.as_bytes() {
        [digit @ b'0'..=b'4'] => (Family::Digits, digit - b'0'),
        [letter @ (b'A'..=b'D' | b'a'..=b'd')] => {
            (Family::Letters, letter.to_ascii_lowercase() - b'a')
        }
        [] | [_] | [_, _] => return None,
        _ => match name.to_lowercase().as_str() {
            "left" | "links" | "gauche" => (Family::Sides, 0),
            "middle" | "mid" | "center" | "centre" | "mitte" | "milieu" => (Family::Sides, 1),
            "right" | "rechts" | "droite" => (Family::Sides, 2),
            "source" | "src" | "start" | "origin" | "first" | "origen" => (Family::Jobs, 0),
            "spare" | "auxiliary" | "aux" | "helper" | "temp" | "temporary" | "intermediate"
            | "buffer" | "second" | "auxiliar" => (Family::Jobs, 1),
            "target" | "destination" | "dest" | "dst" | "end" | "goal" | "third" | "destino"
            | "ziel" => (Family::Jobs, 2),
            _ => return None,
        },
    })
}

/// Whether they are all of one family.
pub(super) fn are_usual(names: &[&str]) -> bool {
    let family = |name| usual(name).map(|(family, _)| family);
    names.iter().all(|name| family(name).is_some_and(|it| Some(it) == family(names[0])))
}

#[derive(Clone, Default)]
pub(super) struct Names {
    /// The program's own names, if it uses no family's, and the needle that each is taken for.
    pub(super) own: Vec<(String, Needle)>,
    from_zero: bool,
}

impl Names {
    /// From the names that are used most, in the order in which they first appear.
    pub(super) fn learn(mut used: Vec<&str>, puzzle: &Puzzle) -> Self {
        let needles = puzzle.rules().needles();
        // With only two names, the `E` of "A to E" is a mistake and no name of the program's own.
        if are_usual(&used) || matches!(used[..], ["A" | "1", _]) {
            let has_last = used.contains(&needles.len().to_string().as_str());
            let from_zero =
                used.iter().position(|&it| it == "0").is_some_and(|at| at < 2 || !has_last);
            return Self { own: Vec::new(), from_zero };
        }
        // Where moves have a direction, the order of appearance is the order of the needles.
        if puzzle.rules() == Rules::Classic {
            used[1..].sort();
        }
        let start = puzzle.start().tower_needle().unwrap_or(Needle::A);
        let order = [start].into_iter().chain(needles.iter().copied().filter(|&it| it != start));
        Self { own: used.into_iter().map(str::to_owned).zip(order).collect(), from_zero: false }
    }

    pub(super) fn know(&self, names: &[&str]) -> bool {
        let is_own = |name: &&str| self.own.iter().any(|(own, _)| own == name);
        if self.own.is_empty() { are_usual(names) } else { names.iter().all(is_own) }
    }

    pub(super) fn needle(&self, name: &str, last: Needle) -> Option<Needle> {
        if !self.own.is_empty() {
            return self.own.iter().find(|(own, _)| own == name).map(|&(_, needle)| needle);
        }
        let index = match usual(name)? {
            (Family::Digits, digit) => digit.checked_sub((!self.from_zero).into())?,
            (Family::Letters, index) => return Needle::from_index(index.into()),
            (_, 2) => return Some(last),
            (_, index) => index,
        };
        Needle::from_index(index.into()).filter(|&needle| needle <= last)
    }
}
