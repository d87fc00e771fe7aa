//! Finding the wording that explains most of an output's records.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::names::{Family, Names};
use super::tokens::{Kind, Token, has};
use super::wording::{Places, Slot, Wording, is_prompt, is_reversed, labels_disk, shape};
use super::words::Meaning;
use crate::puzzle::{DiskCount, Puzzle};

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
        if one.kind != other.kind || one.kind == Kind::Mark || is_mixed {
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

    /// How many records it explains, weighted by how much they read like moves.
    fn score(&self, records: &[Record]) -> usize {
        let Self { sample, i, j, .. } = *self;
        let is_name = |text: &str| self.names.iter().any(|name| name.text == text);
        let pairs = self.members.iter().map(|record| (record[i].text, record[j].text));
        let mut pairs: Vec<_> =
            pairs.filter(|&(a, b)| a != b && is_name(a) && is_name(b)).collect();
        // A line that is only repeated is a heading.
        pairs.dedup();
        let (one, other, between) = (&sample[i], &sample[j], &sample[i + 1..j]);
        let points = between.iter().any(|token| token.points() || token.meaning().marks_source());
        let is_usual = self.names.iter().all(|name| Family::of(name).is_some());
        let follows_from =
            sample[i.saturating_sub(2)..i].iter().any(|it| it.meaning().marks_source());
        let is_disk = |at: usize| at != i && at != j && labels_disk(sample, at);
        let names_disk = (0..sample.len()).any(is_disk);
        let has_third = sample.iter().filter(|token| token.is_capital()).count() > 2 && !points;
        let speaks_of_whole = has(&sample[..i], Meaning::Whole) && !names_disk;

        // Needles take turns as source and target. Too few moves to show it must read like moves by themselves.
        let take_turns = pairs.iter().any(|&(from, _)| pairs.iter().any(|&(_, to)| from == to));
        let stands_alone = || {
            let is_stray = |at: usize| {
                at != i && at != j && !is_disk(at) && sample[at].number().is_some_and(|it| it > 1)
            };
            let is_bare = sample[..j].iter().all(|it| it.kind != Kind::Word || it.is_capital());
            let are_letters = one.is_capital() && other.is_capital();
            let are_names = match one.kind {
                Kind::Number => {
                    points
                        || is_usual && (is_bare || j == i + 1 && sample[i - 1].kind == Kind::Mark)
                }
                _ if is_usual => points || are_letters || sample.len() <= 3,
                _ if are_letters => points || sample.len() == 2,
                _ => {
                    points
                        && between.len() == 1
                        && (follows_from && names_disk || between[0].text == "->")
                }
            };
            let asks = has(&sample[..i], Meaning::Prompt)
                && sample[..i].iter().any(|it| [":", "?"].contains(&it.text));
            are_names
                && !has_third
                && (asks
                    || is_bare
                        && are_letters
                        && j - i <= 2
                        && between.iter().all(|it| it.kind == Kind::Mark)
                    || !speaks_of_whole && !(0..sample.len()).any(is_stray))
        };
        let is_repeated =
            take_turns && (is_usual || pairs.iter().collect::<HashSet<_>>().len() > 2);
        if !(is_repeated || stands_alone())
            || one.kind == Kind::Number && !points && self.shows_stacks(records)
        {
            return 0;
        }
        let weight = 6
            + usize::from(points)
            + usize::from(follows_from)
            + usize::from(is_usual)
            + 2 * usize::from(names_disk);
        pairs.len() * if speaks_of_whole || has_third { weight / 3 } else { weight }
    }

    /// Stacks differ in height, so most of the records that begin like a picture of one go on otherwise.
    fn shows_stacks(&self, records: &[Record]) -> bool {
        let lead = &self.slots[..self.i];
        let alike =
            records.iter().map(Vec::as_slice).filter(|it| Slot::misfits(lead, it).next().is_none());
        let distinct = |records: &mut dyn Iterator<Item = &[Token]>| {
            let texts =
                records.map(|record| record.iter().map(|token| token.text).collect::<String>());
            texts.collect::<HashSet<_>>().len()
        };
        let same_length = self.members.iter().copied().filter(|it| it.len() == self.sample.len());
        let falls = |record: &&[Token]| record[self.i].number() > record[self.j].number();
        !lead.is_empty()
            && (2 * distinct(&mut { same_length }) < distinct(&mut { alike })
                || lead.iter().any(|slot| slot.text == "[") && self.members.iter().all(falls))
    }

    fn wording(mut self, records: &[Record], puzzle: &Puzzle) -> Wording {
        let Self { sample, i, j, .. } = self;
        let is_name = |token: &Token| self.names.iter().any(|name| name.text == token.text);
        self.members.retain(|record| is_name(&record[i]) || is_name(&record[j]));
        // The wording goes on for as long as all its records agree.
        let agreed =
            self.members.iter().filter_map(|it| Slot::misfits(&self.slots, it).next()).min();
        let is_open = agreed.is_some() || self.members.iter().any(|it| it.len() > sample.len());
        self.slots.truncate(agreed.unwrap_or(sample.len()));

        let heading = self.headings(records);
        let reversed =
            heading(i).marks_target() && heading(j).marks_source() || is_reversed(sample, i, j);
        let (from, to) = if reversed { (j, i) } else { (i, j) };
        let disk = self.disk_place(heading);
        let first_disk = disk.and_then(|at| self.members.first()?[at].number());
        let names = Names::learn(&commonest(&self.members, [from, to], self.names.len()), puzzle);
        Wording {
            slots: self.slots,
            is_open,
            places: Places { from, to, disk },
            points: sample[i + 1..j].iter().any(Token::points),
            disks_from_zero: first_disk == Some(0),
            names,
        }
    }

    /// What a table's header calls each place.
    fn headings(&self, records: &[Record]) -> impl Fn(usize) -> Meaning + use<> {
        let cells = |record: &[Token]| -> Vec<usize> {
            (0..record.len()).filter(|&at| record[at].kind != Kind::Mark).collect()
        };
        let places = cells(self.sample);
        let headers =
            records.iter().map(|it| cells(it).iter().map(|&at| it[at].meaning()).collect());
        let header: Option<Vec<Meaning>> = headers.into_iter().find(|header: &Vec<Meaning>| {
            let has_both = header.iter().any(|it| it.marks_source())
                && header.iter().any(|it| it.marks_target());
            header.len() == places.len() && has_both
        });
        let is_table = self.slots.iter().all(|slot| !slot.is_fixed_word());
        move |place| {
            let column = places.iter().position(|&at| at == place).filter(|_| is_table);
            column.and_then(|column| Some(header.as_ref()?[column])).unwrap_or(Meaning::Other)
        }
    }

    /// The place that names the disk: one that says so, or else a small number that does not count the steps.
    fn disk_place(&self, heading: impl Fn(usize) -> Meaning) -> Option<usize> {
        let Self { sample, i, j, .. } = *self;
        let is_number = |at: usize| {
            at != i && at != j && sample.get(at).is_some_and(|it| it.kind == Kind::Number)
        };
        let numbers = (0..self.slots.len()).filter(|&at| is_number(at));
        let column = |at: usize| -> Vec<u64> {
            self.members.iter().filter_map(|it| it[at].number()).collect()
        };
        let labelled =
            numbers.clone().find(|&at| labels_disk(sample, at) || heading(at) == Meaning::Disk);
        // As in `10:00:07` or `3/7`.
        let ties = |at: usize| {
            is_number(at)
                && is_number(at + 2)
                && sample[at + 2].joined
                && ".:/-".contains(sample[at + 1].text)
        };
        let could_be_disk = |&at: &usize| {
            let values = column(at);
            let steps = values.len().saturating_sub(1);
            let counts = |by: i64| {
                let counted =
                    values.windows(2).filter(|it| it[0].checked_add_signed(by) == Some(it[1]));
                steps > 0 && 3 * counted.count() >= 2 * steps
            };
            let small =
                values.iter().filter(|&&value| value <= DiskCount::MAX.get().into()).count();
            let is_tied = ties(at) || at >= 2 && ties(at - 2);
            let is_depth = has(&sample[at.saturating_sub(2)..at], Meaning::Depth);
            2 * small > values.len() && !(counts(1) || counts(-1) || is_tied || is_depth)
        };
        let (varying, fixed): (Vec<_>, Vec<_>) = numbers
            .filter(could_be_disk)
            .partition(|&at| column(at).windows(2).any(|it| it[0] != it[1]));
        // "Move 1 disk" is a quantity, but "Ring 1" in every line is a mistake.
        let is_quantity = |at: usize| has(&sample[at + 1..sample.len().min(at + 2)], Meaning::Disk);
        let fixed =
            fixed.into_iter().filter(|&at| !is_quantity(at) && (at < j || at + 1 == sample.len()));
        // Several numbers after the move describe the stacks.
        let choose = |places: Vec<usize>| match places[..] {
            [only] => Some(only),
            _ => places.into_iter().rfind(|&at| at < j),
        };
        labelled.or_else(|| choose(varying)).or_else(|| choose(fixed.collect()))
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
