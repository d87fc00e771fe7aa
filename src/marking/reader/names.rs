//! What an output calls the needles.

use std::cmp::Reverse;

use crate::puzzle::{Needle, Puzzle, Rules};

/// The words that everyone gives the first needle, the spare one and the last.
const WORDS: [&str; 3] = [
    "left links gauche source src start origin first origen origem beg 甲 左",
    "middle mid center centre mitte milieu spare auxiliary aux helper temp temporary tmp via \
     intermediate buffer second auxiliar 乙 中",
    "right rechts droite target destination dest dst end goal third destino ziel 丙 右",
];

/// The same, cut to their first letters.
const INITIALS: [&str; 7] = ["sad", "shd", "std", "sat", "sht", "lmr", "lcr"];

/// Whether it is one of the [`WORDS`], and of which kind.
pub(super) fn usual_word(name: &str) -> Option<usize> {
    let has = |words: &&str| words.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    if name.len() > 2 { WORDS.iter().position(has) } else { None }
}

#[derive(Clone)]
pub(super) struct Names {
    /// The names that are used most, each with its needle.
    pub(super) used: Vec<(String, Needle)>,
    /// Whether they have no order that everyone knows, so that the first move has to tell.
    pub(super) are_own: bool,
    from_zero: bool,
    puzzle: Puzzle,
}

impl Names {
    /// From the source and the target of each move, in their order.
    pub(super) fn learn(pairs: &[[&str; 2]], puzzle: Puzzle) -> Self {
        let (all, needles) = (pairs.as_flattened(), puzzle.rules().needles());
        let uses = |name: &str| all.iter().filter(|&&it| it == name).count();
        let from_zero = all.first() == Some(&"0") || uses("0") > uses(&needles.len().to_string());
        let mut names = Self { used: Vec::new(), are_own: false, from_zero, puzzle };
        let mut top = commonest(all, needles.len());
        let mut places = Vec::from_iter(top.iter().map(|it| names.needle(it)));
        let place =
            |set: &str, name: &str| set.find(&name.to_lowercase()).filter(|_| name.len() == 1);
        let has_all = |set: &&&str| top.len() > 1 && top.iter().all(|it| place(set, it).is_some());
        if let Some(set) = INITIALS.iter().find(has_all).filter(|_| places.contains(&None)) {
            let needle = |at| if at == 2 { puzzle.rules().last_needle() } else { needles[at] };
            places = top.iter().map(|it| place(set, it).map(needle)).collect();
        }
        let mut free = needles.iter().copied().filter(|&it| !places.contains(&Some(it)));
        let (unknown, are_words) =
            (places.iter().filter(|it| it.is_none()).count(), !is_short(&top));
        let has_twins = are_words && free.clone().count() + top.len() > needles.len() + unknown;
        // The `E` of a single "A to E" is a mistake, and no name of the program's own.
        let is_rare = |(name, place): (&&str, &Option<Needle>)| place.is_some() || uses(name) < 2;
        let is_slip = unknown == 1
            && !are_words
            && places[0].is_some()
            && top.iter().zip(&places).all(is_rare);
        let is_settled = unknown == 1 && are_words && top.len() == needles.len();
        names.are_own = has_twins || unknown > 0 && !is_slip && !is_settled;
        let last = free.next().filter(|_| is_settled);
        let named = top.iter().zip(&places).filter_map(|(name, it)| Some((name, it.or(last)?)));
        names.used = named.map(|(&name, needle)| (name.to_owned(), needle)).collect();
        if names.are_own {
            // Where moves have a direction, the order of appearance is the order of the needles.
            if puzzle.rules() == Rules::Classic {
                top[1..].sort_unstable();
            }
            let start = puzzle.start().tower_needle().unwrap_or(Needle::A);
            let order =
                [start].into_iter().chain(needles.iter().copied().filter(|&it| it != start));
            names.used = top.into_iter().map(str::to_owned).zip(order).collect();
        }
        names
    }

    /// The needle, by these names or, unless they are the program's own, by any usual one.
    pub(super) fn needle(&self, name: &str) -> Option<Needle> {
        let used = self.used.iter().find(|(used, _)| used.eq_ignore_ascii_case(name));
        if used.is_some() || self.are_own {
            return used.map(|&(_, needle)| needle);
        }
        let needles = self.puzzle.rules().needles();
        let index = match (name.as_bytes(), name.parse::<usize>()) {
            (_, Ok(number)) => number.checked_sub((!self.from_zero).into())?,
            ([letter @ (b'A'..=b'D' | b'a'..=b'd')], _) => (letter % 32 - 1).into(),
            _ => [0, 1, needles.len() - 1][usual_word(name)?],
        };
        needles.get(index).copied()
    }
}

pub(super) fn is_short(names: &[&str]) -> bool {
    names.iter().all(|it| it.len() < 3)
}

/// The `count` commonest of the names, in the order in which they first appear.
pub(super) fn commonest<'a>(names: &[&'a str], count: usize) -> Vec<&'a str> {
    let mut tally = Vec::<(&str, usize)>::new();
    for name in names {
        match tally.iter().position(|it| it.0.eq_ignore_ascii_case(name)) {
            Some(at) => tally[at].1 += 1,
            // More than this are no needles anyway.
            None if tally.len() < 16 => tally.push((name, 1)),
            None => {}
        }
    }
    let mut ranked = tally.clone();
    ranked.sort_by_key(|it| Reverse(it.1));
    ranked.truncate(count);
    tally.into_iter().filter(|it| ranked.contains(it)).map(|it| it.0).collect()
}
