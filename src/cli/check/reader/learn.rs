//! Finding the wording that explains most of an output's records.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::columns::{disk_place, is_tied, labels_disk, titles};
use super::names::{Family, Names};
use super::tokens::{Kind, Token, has};
use super::wording::{Places, Slot, Wording, is_prompt, is_reversed, shape};
use super::words::Meaning;
use crate::puzzle::Puzzle;

/// How many of the commonest shapes are tried.
const SHAPES: usize = 24;
/// The most tokens from one needle to the other.
const WIDEST: usize = 14;

type Record<'a> = Vec<Token<'a>>;

pub(super) fn learn(records: &[Record], puzzle: &Puzzle) -> Option<Wording> {
    let mut shapes = HashMap::new();
    for (index, record) in records.iter().enumerate() {
        shapes.entry(shape(record)).or_insert((0, index)).0 += 1;
    }
    let mut samples: Vec<(usize, usize)> = shapes.into_values().collect();
    samples.sort_by_key(|&(count, index)| (Reverse(count), index));
    let guesses = samples.iter().take(SHAPES).flat_map(|&(_, index)| {
        let sample = &records[index];
        let pairs =
            (0..sample.len()).flat_map(|j| (j.saturating_sub(WIDEST)..j).map(move |i| (i, j)));
        pairs.filter_map(move |(i, j)| Guess::new(sample, i, j, records, puzzle))
    });
    let best = guesses.max_by_key(|guess| {
        (guess.score, Reverse(guess.j - guess.i), Reverse(guess.sample.len()), guess.j)
    })?;
    Some(best.wording(records, puzzle))
}

/// The guess that places `i` and `j` of a sample record hold the needles.
struct Guess<'a> {
    sample: &'a [Token<'a>],
    i: usize,
    j: usize,
    slots: Vec<Slot>,
    /// The records that are worded like the sample up to the token after `j`.
    members: Vec<&'a [Token<'a>]>,
    /// What stands most often in the two places, one name a needle.
    names: Vec<Token<'a>>,
    score: usize,
}

impl<'a> Guess<'a> {
    fn new(
        sample: &'a [Token<'a>],
        i: usize,
        j: usize,
        records: &'a [Record<'a>],
        puzzle: &Puzzle,
    ) -> Option<Self> {
        let (one, other) = (sample[i], sample[j]);
        let is_mixed =
            one.text.len() + other.text.len() == 2 && one.is_capital() != other.is_capital();
        let is_decimal = j == i + 2 && one.kind == Kind::Number && sample[i + 1].text == ".";
        if one.kind != other.kind || one.kind == Kind::Mark || is_mixed || is_decimal {
            return None;
        }
        let slot = |(at, token)| Slot::new(token, at == i || at == j);
        let slots: Vec<Slot> = sample.iter().enumerate().map(slot).collect();
        let core = &slots[..slots.len().min(j + 2)];
        let is_member = |record: &&[Token]| {
            record.len().min(j + 2) == core.len() && Slot::misfits(core, record).next().is_none()
        };
        let earlier = records.iter().take_while(|record| !is_member(&record.as_slice()));
        let prompted = earlier.filter_map(|record| {
            let (prompt, rest) = record.split_at(record.len().checked_sub(slots.len())?);
            (is_member(&rest) && is_prompt(prompt, &slots)).then_some(rest)
        });
        let members: Vec<_> = prompted
            .last()
            .into_iter()
            .chain(records.iter().map(Vec::as_slice).filter(is_member))
            .collect();
        let names = commonest(&members, [i, j], puzzle.variant().needles().len());
        let mut guess = Self { sample, i, j, slots, members, names, score: 0 };
        guess.score = guess.score(records);
        (guess.score > 0).then_some(guess)
    }

    /// How many records it explains, weighted by how much they read like moves. It is 0 if they cannot be moves.
    fn score(&self, records: &[Record]) -> usize {
        let Self { sample, i, j, .. } = *self;
        let mut pairs: Vec<_> = self.members.iter().map(|it| (it[i].text, it[j].text)).collect();
        // A line that is only repeated is a heading.
        pairs.dedup();
        let all = HashSet::<_>::from_iter(pairs.clone()).len();
        pairs.retain(|&(one, other)| self.is_name(one) && self.is_name(other));
        let different = HashSet::<_>::from_iter(pairs.clone()).len();
        let moves = pairs.iter().filter(|(one, other)| one != other).count();

        // Needles take turns as source and target, which is all that tells names of a program's own from other words.
        let take_turns = pairs.iter().any(|&(from, _)| pairs.iter().any(|&(_, to)| from == to));
        let are_needles = match self.are_usual() {
            true => moves > 1 && (take_turns || sample[i].kind == Kind::Word || self.points()),
            false if sample[i].kind == Kind::Number && !self.points() => false,
            false => take_turns && different > 2,
        };
        if 2 * different < all
            || !(are_needles || self.reads_like_a_move())
            || self.shows_stacks(records)
        {
            return 0;
        }
        let count = |mark| sample[i..j].iter().filter(|token| token.text == mark).count();
        // The number in `1 -2-> 3` or `1 [2] 3` is set apart from the needles.
        let in_shaft =
            matches!(sample[..=i], [.., dash, it] if dash.text == "-" && !dash.joined && it.joined);
        let are_level = count("[") == count("]") && count("(") == count(")") && !in_shaft;
        let signs = [self.points(), self.follows_from(), self.are_usual(), are_level];
        let weight =
            5 + signs.into_iter().filter(|&sign| sign).count() + 2 * usize::from(self.names_disk());
        // One line is weak evidence, and a needle to itself weaker.
        let explained = (3 * moves + pairs.len()).saturating_sub(2).max(1);
        explained * if self.speaks_of_tower() { weight / 3 } else { weight }
    }

    fn is_name(&self, text: &str) -> bool {
        self.names.iter().any(|name| name.text == text)
    }

    fn are_usual(&self) -> bool {
        let family = self.names.first().and_then(Family::of);
        family.is_some() && self.names.iter().all(|name| Family::of(name) == family)
    }

    fn points(&self) -> bool {
        self.sample[self.i + 1..self.j].iter().any(|it| it.points() || it.meaning().marks_source())
    }

    fn follows_from(&self) -> bool {
        let before = self.sample[..self.i].iter().rev().take(3);
        before
            .take_while(|it| !self.is_name(it.text) && !it.is_capital())
            .any(|it| it.meaning().marks_source())
    }

    /// The places of the sample that are not the needles'.
    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.sample.len()).filter(|&at| at != self.i && at != self.j)
    }

    fn names_disk(&self) -> bool {
        self.others().any(|at| labels_disk(self.sample, at))
    }

    /// "3 disks from A to C", `hanoi(3, A, B, C)`, `n=3 A C` and "From A to C:" announce moves, and are none.
    fn speaks_of_tower(&self) -> bool {
        let Self { sample, i, .. } = *self;
        let has_third =
            sample.iter().filter(|token| token.is_capital()).count() > 2 && !self.points();
        let sets_count = sample[..i].windows(2).any(|it| it[0].text == "n" && it[1].text == "=");
        let is_whole =
            sets_count || has(&sample[..i], Meaning::Whole) || sample[sample.len() - 1].text == ":";
        has_third || is_whole && !self.names_disk()
    }

    /// What an output too short to repeat itself must do. Its numbers are those of a first move.
    fn reads_like_a_move(&self) -> bool {
        let Self { sample, i, j, .. } = *self;
        let between = &sample[i + 1..j];
        let words = sample.iter().filter(|token| token.kind == Kind::Word).count();
        let are_adjacent =
            between.len() < 2 && between.iter().all(|token| token.kind == Kind::Mark);
        let are_capitals = sample[i].is_capital() && sample[j].is_capital();
        let are_names = match sample[i].kind {
            _ if are_capitals => self.points() || self.are_usual() || sample.len() == 2,
            Kind::Number if !self.points() => {
                self.are_usual() && (self.follows_from() || are_adjacent && j + 1 == sample.len())
            }
            Kind::Number => true,
            _ if self.are_usual() => self.points() || self.follows_from() || are_adjacent,
            _ => {
                self.points()
                    && between.len() == 1
                    && (are_adjacent || self.follows_from() && self.names_disk())
            }
        };
        let is_stray = |at: usize| {
            sample[at].number().is_some_and(|number| number > 1)
                && !labels_disk(sample, at)
                && !is_tied(sample, at, (i, j))
                && !sample[j..at.max(j)].iter().any(|token| token.text == "(")
        };
        let is_row = are_capitals && are_adjacent && words == 2;
        let mut prompt = sample[..i].iter().skip_while(|token| token.meaning() != Meaning::Prompt);
        let follows_prompt = prompt.any(|token| [":", "?"].contains(&token.text));
        are_names
            && (is_row || follows_prompt || !self.speaks_of_tower() && !self.others().any(is_stray))
    }

    /// Stacks differ in height, so most of the records that begin like a picture of one go on otherwise.
    fn shows_stacks(&self, records: &[Record]) -> bool {
        let lead = &self.slots[..self.i.min(3)];
        if lead.is_empty() || self.sample[self.i].kind != Kind::Number || self.points() {
            return false;
        }
        let text = |record: &[Token]| record.iter().map(|token| token.text).collect::<String>();
        let alike = records.iter().filter(|record| Slot::misfits(lead, record).next().is_none());
        let alike: HashSet<_> = alike.map(|record| text(record)).collect();
        let members = self.members.iter().filter(|record| record.len() == self.sample.len());
        let members: HashSet<_> = members.map(|record| text(record)).collect();
        let falls = |record: &&[Token]| record[self.i].number() > record[self.j].number();
        2 * members.len() < alike.len()
            || lead.iter().any(|slot| slot.text == "[") && self.members.iter().all(falls)
    }

    fn wording(mut self, records: &[Record], puzzle: &Puzzle) -> Wording {
        let Self { sample, i, j, .. } = self;
        let is_row =
            |record: &&[Token]| self.is_name(record[i].text) || self.is_name(record[j].text);
        let rows: Vec<_> = self.members.iter().copied().filter(is_row).collect();
        // The wording goes on for as long as all its records agree.
        let agreed = rows.iter().filter_map(|it| Slot::misfits(&self.slots, it).next()).min();
        let is_open = agreed.is_some() || rows.iter().any(|it| it.len() > sample.len());
        self.slots.truncate(agreed.unwrap_or(sample.len()));

        let is_table = !self.slots.iter().any(Slot::is_fixed_word);
        let headers = records
            .iter()
            .filter(|it| is_table && !it.iter().any(|token| self.is_name(token.text)));
        let titles = headers.filter_map(|header| titles(header, sample)).next();
        let is_turned =
            titles.as_ref().is_some_and(|it| it[i].marks_target() && it[j].marks_source());
        let (from, to) = if is_turned || is_reversed(sample, i, j) { (j, i) } else { (i, j) };
        let titled =
            titles.and_then(|it| it[..self.slots.len()].iter().position(|&it| it == Meaning::Disk));
        let disk = titled.or_else(|| disk_place(&rows, self.slots.len(), (i, j)));
        let first_disk = disk.and_then(|at| rows.first()?[at].number());
        let names = Names::learn(&commonest(&rows, [from, to], self.names.len()), puzzle);
        Wording {
            slots: self.slots,
            is_open,
            places: Places { from, to, disk },
            points: sample[i + 1..j].iter().any(Token::points),
            disks_from_zero: first_disk == Some(0),
            names,
        }
    }
}

/// The `count` names in most of the different pairs, in the order in which they first appear.
fn commonest<'a>(records: &[&[Token<'a>]], places: [usize; 2], count: usize) -> Vec<Token<'a>> {
    let mut pairs = HashSet::new();
    let mut names = HashMap::new();
    for pair in records.iter().map(|record| places.map(|at| record[at])) {
        if pairs.insert(pair.map(|name| name.text)) {
            for name in pair {
                let order = names.len();
                names.entry(name.text).or_insert((0, order, name)).0 += 1;
            }
        }
    }
    let mut names: Vec<(usize, usize, Token)> = names.into_values().collect();
    names.sort_by_key(|&(uses, order, _)| (Reverse(uses), order));
    names.truncate(count);
    names.sort_by_key(|&(_, order, _)| order);
    names.into_iter().map(|(.., name)| name).collect()
}
