//! What one record says by itself about two of its places being the needles.

use std::cmp::Reverse;

use super::names::{Family, Names, are_usual, usual};
use super::tokens::{Record, is_capital, number};

/// Where a record counts as a move. Anywhere else it is a heading, a total or a stack.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Counts {
    Alone,
    BetweenMoves,
    Anywhere,
}

/// Two places in a record that may hold the needles, `i` before `j`.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) shape: &'a str,
    pub(super) texts: &'a [&'a str],
    pub(super) i: usize,
    pub(super) j: usize,
}

impl<'a> Pair<'a> {
    /// Every two words, and every two numbers, within a phrase of each other.
    pub(super) fn all(Record { shape, texts }: &'a Record) -> impl Iterator<Item = Self> {
        shape.match_indices(['w', '0']).flat_map(move |(i, class)| {
            let seconds = (i + 1..shape.len()).take(14).filter(move |&j| shape[j..=j] == *class);
            seconds.map(move |j| Self { shape, texts, i, j })
        })
    }

    /// The move in a record that needs no repetition to show it.
    pub(super) fn plain(record: &'a Record, names: &Names) -> Option<(Self, Counts)> {
        // In "de a a c", the second `a` is a word.
        let pairs = Self::all(record)
            .filter(|it| it.texts[it.i..=it.j] != ["a", "a"] || it.texts.len() < 4);
        let pair = pairs.max_by_key(|it| (it.signs(names), Reverse(it.j - it.i)))?;
        let Self { shape, texts, i, j } = pair;
        let (lead, gap, both) = (&shape[..i], &shape[i + 1..j], [texts[i], texts[j]]);
        let is_bare =
            ![lead, gap, &shape[j + 1..]].concat().contains(['w', 'f', 'd', 'p', 'm', 'h']);
        let are_capitals = both.into_iter().all(is_capital);
        let is_clear = are_capitals || is_bare || shape.contains('D') || number(both[0]).is_some();
        // Any other number above 1 counts disks or moves, or is part of a stack.
        let is_count = |&at: &usize| match at < i {
            true => at + 1 < i && shape[at + 1..].starts_with(['w', 'd', 'm']),
            false => at > j && !shape[j..at].contains(['(', '~', '^']),
        };
        let has_count = (0..texts.len()).filter(is_count).any(|at| number(texts[at]) > Some(1));
        if !(names.know(&both) || is_clear && pair.is_marked() || are_capitals && shape == "ww$")
            || pair.roles() == [Some('t'); 2] && !is_bare && !shape.starts_with('t')
        {
            None
        } else if shape.contains('D') && !pair.is_unmarked_numbers() {
            Some((pair, Counts::Anywhere))
        } else if has_count || pair.is_heading() || !pair.is_marked() && gap.contains(['[', '0']) {
            None
        } else if pair.is_unmarked_numbers() {
            // A stack's numbers fall, and `1/3` may be a count or a time.
            let stands_alone = ["", "("].contains(&lead);
            let is_sure = stands_alone && (j == i + 1 || [",", "-"].contains(&texts[i + 1]));
            let are_adjacent =
                ["", ",", "-", ";"].contains(&gap) || i == 0 && j == 2 && !"^:".contains(gap);
            let is_move = are_adjacent
                && shape.len() == j + 2
                && (stands_alone || both[0] < both[1] && !lead.contains('p'));
            is_move.then_some((pair, if is_sure { Counts::Anywhere } else { Counts::Alone }))
        } else if is_bare && !shape.starts_with(['#', '*', '-', '/']) {
            Some((pair, Counts::Anywhere))
        } else {
            let is_directed = shape[..j].contains(['f', 't']) || j == i + 1;
            Some((pair, if is_directed { Counts::BetweenMoves } else { Counts::Alone }))
        }
    }

    /// How much the places look like the needles'.
    pub(super) fn signs(&self, names: &Names) -> usize {
        let ([one, other], [first, second]) =
            ([self.i, self.j].map(|at| self.texts[at]), self.roles());
        let is_known = names.know(&[one, other]) && is_capital(one) == is_capital(other);
        let roles = usize::from(second.is_some()) + usize::from(first.is_some() && first != second);
        3 * usize::from(is_known) + 2 * roles + usize::from(self.is_level())
    }

    /// The needle named first is the source, unless it is as in `C <- A` or "to C from A".
    pub(super) fn source_and_target(&self) -> [usize; 2] {
        let is_reversed = matches!(self.roles(), [None | Some('t'), Some('f')]);
        if is_reversed { [self.j, self.i] } else { [self.i, self.j] }
    }

    /// "3 disks from A to C", "the tower from A to C", `f(3, A, B, C)` and "From A to C:".
    pub(super) fn is_heading(&self) -> bool {
        let Self { shape, texts, i, j } = *self;
        // A prompt or a step's number ends what came before it.
        let ends = ["?", "m:", "m=w", "m=[", "m=0t", "m):", "0~0):", "0:", "0]"]
            .map(|end| shape[..j].rfind(end).filter(|&at| at < i));
        let start = ends.into_iter().flatten().max().map_or(0, |at| at + 1);
        let moved = shape[start..i].split(['f', 'd']).next().unwrap_or_default();
        let is_third = |at: usize| match usual(texts[at]) {
            Some((Family::Letters, _)) => is_capital(texts[at]) && !self.is_marked(),
            other => other == Some((Family::Jobs, 1)),
        };
        let is_heading = shape[start..j].contains(['m', 'h'])
            || moved.contains('p') && !shape[i..].contains('p') && !texts.contains(&"top")
            || (0..texts.len()).any(|at| at != i && at != j && is_third(at))
            || shape.contains("d(w)")
            || shape.starts_with('=')
            || shape.ends_with(":$");
        is_heading && !shape.contains('D')
    }

    /// Whether they are numbers that nothing marks as a move's, as in `Peg 1: 3 2`.
    pub(super) fn is_unmarked_numbers(&self) -> bool {
        let (lead, rest) = self.shape.split_at(self.i);
        let is_of_disk = self.shape.contains('D') && !lead.contains("w[");
        rest.starts_with('0') && !self.is_marked() && !is_of_disk
    }

    /// Whether both stand within the same brackets.
    pub(super) fn is_level(&self) -> bool {
        !self.shape[self.i..self.j].contains(['[', ']', '(', ')'])
    }

    /// Whether a word or an arrow gives them a direction.
    pub(super) fn is_marked(&self) -> bool {
        let [first, second] = self.roles();
        second.is_some() || first == Some('f') && self.shape[self.i + 1..self.j].contains('w')
    }

    /// For each needle, the nearest "from" or "to" before it, with no other such name between.
    fn roles(&self) -> [Option<char>; 2] {
        [(0, self.i), (self.i + 1, self.j)].map(|(start, end)| {
            let before = (start..end).rev().take(5);
            let mut near = before.take_while(|&at| !are_usual(&[self.texts[at], self.texts[end]]));
            near.find_map(|at| role(&self.shape[at..=at], self.texts[at]))
        })
    }
}

/// `f` or `t`, if a token says "from" or "to". So do `src` and `dst`.
pub(super) fn role(class: &str, text: &str) -> Option<char> {
    match (class, usual(text)) {
        ("f", _) | (_, Some((Family::Jobs, 0))) => Some('f'),
        ("t", _) | (_, Some((Family::Jobs, 2))) => Some('t'),
        _ => None,
    }
}
