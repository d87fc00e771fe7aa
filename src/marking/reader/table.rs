//! An output as a table: its wordings and names, and what each record is by them.

use super::columns::{best, own_words};
use super::header::{are_titles, puts_target_first};
use super::names::{Names, is_short};
use super::pattern::Pattern;
use super::tokens::{Sense, Token, TokenKind, tokens};
use super::wording::Wording;
use crate::marking::entry::{Entry, Likelihood, Written};
use crate::puzzle::{Move, Needle, Puzzle};

/// A base case and its like give a program no more wordings than this.
const MOST_WORDINGS: usize = 4;

pub(super) struct Table {
    /// The main one first. There is none where a pattern is given.
    pub(super) wordings: Vec<Wording>,
    pattern: Option<Pattern>,
    pub(super) names: Names,
    own: Vec<String>,
    /// The size of the disk that a number names.
    pub(super) size: fn(u64) -> u64,
    /// How many of the opening's records have a wording, and the place of the last.
    pub(super) rows: usize,
    last: usize,
    /// Whether other lines of bare numbers show what the needles hold.
    prints_stacks: bool,
    puzzle: Puzzle,
}

/// How far the reading has come.
#[derive(Default)]
pub(super) struct TableProgress {
    records: usize,
    moves: u64,
}

impl Table {
    /// Learns from the opening records, unless no move is found in them.
    pub(super) fn learn(texts: &[&str], pattern: Option<&Pattern>, puzzle: Puzzle) -> Option<Self> {
        let (names, size) = (Names::learn(&[], puzzle), |number| number);
        let (wordings, own, pattern) = (Vec::new(), Vec::new(), pattern.cloned());
        let mut table = Self {
            wordings,
            pattern,
            names,
            own,
            size,
            rows: 0,
            last: 0,
            prints_stacks: false,
            puzzle,
        };
        let pairs = match &table.pattern {
            Some(pattern) => {
                texts.iter().filter_map(|it| Some(pattern.find(it)?.needles)).collect()
            }
            None => table.learn_wordings(texts),
        };
        table.names = Names::learn(&pairs, puzzle);
        let entries = table.entries(texts).into_iter();
        let written = Vec::from_iter(entries.filter(Entry::counts).filter_map(|it| it.written));
        if written.first()?.disk == Some(0) {
            table.size = |number| number.saturating_add(1);
        }
        // The first move may follow a prompt, and so not be among the pairs.
        if table.names.are_own {
            let steps = written.iter().filter_map(|it| it.step.as_ref().ok());
            let name = |needle| table.names.used.iter().find(|it| it.1 == needle).map(|it| &*it.0);
            let pairs = Vec::from_iter(steps.filter_map(|it| Some([name(it.from)?, name(it.to)?])));
            table.names = Names::learn(&pairs, puzzle);
        }
        Some(table)
    }

    /// Gives the needles' names in the rows that the wordings explain.
    fn learn_wordings<'a>(&mut self, texts: &[&'a str]) -> Vec<[&'a str; 2]> {
        let records = Vec::from_iter(texts.iter().map(|it| tokens(it)));
        let mut rest =
            Vec::from_iter(records.iter().map(Vec::as_slice).filter(|it| !has(it, Sense::Never)));
        let needles = self.puzzle.rules().needles().len();
        self.own = own_words(&rest, needles).into_iter().map(str::to_owned).collect();
        for _ in 0..2 * MOST_WORDINGS {
            let Some(wording) = best(&rest, &self.own, needles) else { break };
            rest.retain(|it| !wording.fits(it));
            let is_main = self.wordings.is_empty();
            if !is_main && !wording.is_repeated {
                break;
            }
            let is_like =
                |main: &Wording| main.has_numbers_for_names() == wording.has_numbers_for_names();
            let is_clear =
                wording.is_marked || wording.is_labelled || !wording.has_numbers_for_names();
            // Words that are all unknown are no worse in a second wording than in the first.
            let is_foreign = |it: &Wording| !it.is_marked && !it.is_open && it.words().count() > 1;
            let is_sound = is_clear && !wording.is_doubtful
                || is_foreign(&wording) && self.wordings.iter().all(is_foreign);
            if is_main || is_sound && is_like(&self.wordings[0]) && !wording.is_heading {
                self.wordings.push(wording);
            }
        }
        if let Some(main) = self.wordings.first_mut()
            && !main.is_marked
            && puts_target_first(&records, main)
        {
            main.needles.reverse();
        }
        let is_stack = |it: &&&[Token]| {
            count(it, TokenKind::Word) == 0 && ![0, 2].contains(&count(it, TokenKind::Number))
        };
        self.prints_stacks = rest.iter().filter(is_stack).count() > 2;
        let mut pairs = Vec::new();
        for (at, record) in records.iter().enumerate() {
            let rows =
                self.wordings.iter().filter(|it| it.fits(record)).map(|it| (it, &record[..]));
            let first = self.wordings.iter().filter(|_| pairs.is_empty());
            let mut rows = rows.chain(first.filter_map(|it| Some((it, it.after_prompt(record)?))));
            let found =
                rows.find(|(it, row)| it.needles.iter().all(|&at| self.could_be_name(&row[at])));
            if let Some((wording, row)) = found {
                pairs.push(wording.needles.map(|at| row[at].text));
                (self.rows, self.last) = (self.rows + 1, at);
            }
        }
        if let [first, rest @ ..] = &pairs[..]
            && are_titles(*first)
            && !rest.is_empty()
            && is_short(rest.as_flattened())
        {
            pairs.remove(0);
            self.rows -= 1;
        }
        pairs
    }

    fn could_be_name(&self, token: &Token) -> bool {
        token.class == TokenKind::Number
            || token.letter().is_some()
            || self.own.iter().any(|it| it == token.text)
            || self.names.needle(token.text).is_some()
    }

    /// The opening was not the whole output.
    pub(super) fn go_on(&mut self) {
        self.last = usize::MAX;
    }

    /// What each of these records is, if the output begins with them.
    pub(super) fn entries(&self, texts: &[&str]) -> Vec<Entry> {
        texts
            .iter()
            .scan(TableProgress::default(), |so_far, it| Some(self.read(it, so_far)))
            .collect()
    }

    pub(super) fn read(&self, text: &str, so_far: &mut TableProgress) -> Entry {
        let mut entry = match &self.pattern {
            Some(pattern) => match pattern.find(text) {
                Some(found) => {
                    Entry::of(Likelihood::Row(0), self.written(found.needles, found.disk))
                }
                None => Entry::ASIDE,
            },
            None => self.classify(&tokens(text), so_far),
        };
        // The total can be worded like a bare move.
        let total = if so_far.moves == 0 { 31 } else { so_far.moves };
        if text.len() == 2 && text == total.to_string() && entry.counts() {
            entry.standing = Likelihood::Odd;
        }
        so_far.records += 1;
        so_far.moves += u64::from(entry.counts());
        entry
    }

    fn classify(&self, record: &[Token], so_far: &TableProgress) -> Entry {
        let in_words = |wording: &Wording, row: &[Token], standing| {
            let [from, to] = wording.needles.map(|at| row[at]);
            let written = self.in_row(wording, row);
            // A move to a needle that is not there is still a move, but `3 7` and "A tip" are none.
            let is_slip = || {
                let is_small = from.number().max(to.number()) < Some(5);
                let is_clear = from.class == TokenKind::Number
                    && (is_small || wording.cells.len() > 2)
                    || from.letter() == Some(true);
                is_clear
                    && from.letter() == to.letter()
                    && [from, to].iter().any(|it| self.names.needle(it.text).is_some())
            };
            match written.step {
                _ if self.is_titles(wording, row, so_far) => {
                    Some(Entry::of(Likelihood::Stray, written))
                }
                _ if wording.cells.len() > 3 && has_second_move(wording, row) => {
                    Some(Entry::of(Likelihood::Near, written))
                }
                Ok(_) => Some(Entry::of(standing, written)),
                Err(_) if !is_slip() => None,
                Err(_) => Some(Entry::of(
                    if self.names.are_own { Likelihood::Near } else { standing },
                    written,
                )),
            }
        };
        let mut wordings = self.wordings.iter().enumerate();
        let prompted = || {
            let rows =
                self.wordings.iter().filter(|_| so_far.moves == 0 && so_far.records <= self.last);
            rows.filter_map(|it| in_words(it, it.after_prompt(record)?, Likelihood::Odd)).next()
        };
        let row = wordings.find_map(|(nth, it)| {
            in_words(Some(it).filter(|it| it.fits(record))?, record, Likelihood::Row(nth))
        });
        row.or_else(prompted).unwrap_or_else(|| self.odd(record, so_far))
    }

    /// Whether a row that reads as a move only names the columns of those to come.
    fn is_titles(&self, wording: &Wording, row: &[Token], so_far: &TableProgress) -> bool {
        let used = Vec::from_iter(self.names.used.iter().map(|it| &*it.0));
        so_far.moves == 0 && are_titles(wording.needles.map(|at| row[at].text)) && is_short(&used)
    }

    /// A record that has no wording of the table's. Only what it says and where it stands count, never the rules.
    fn odd(&self, record: &[Token], so_far: &TableProgress) -> Entry {
        let Some(main) = self.wordings.first().filter(|_| !record.is_empty()) else {
            return Entry::ASIDE;
        };
        let by_number = main.has_numbers_for_names();
        let is_name = |it: &&Token| {
            let is_like = |(name, _): &(String, _)| {
                Token { class: it.class, text: name }.letter() == it.letter()
            };
            (it.class == TokenKind::Number) == by_number
                && self.names.used.iter().any(is_like)
                && self.names.needle(it.text).is_some()
        };
        let named = record.iter().filter(is_name).count();
        let is_among = so_far.moves > 0 && so_far.records < self.last;
        if is_among && has(record, Sense::Retraction) {
            return Entry { standing: Likelihood::Near, written: None };
        }
        let is_worth_reading = named > 1 || record.len() < 12;
        let alone = is_worth_reading.then(|| best(&[record], &self.own, 2)).flatten();
        let read = alone.map(|it| (self.in_row(&it, record), it)).filter(|(written, it)| {
            let is_pair = matches!(record, [_, _] | [_, Token { text: ",", .. }, _]);
            let is_bare = it.has_numbers_for_names() && !it.is_marked && !it.is_labelled;
            let is_named = it.needles.iter().all(|&at| is_name(&&record[at]));
            let is_stack = self.prints_stacks && count(record, TokenKind::Word) == 0;
            written.step.is_ok()
                && !is_stack
                && if is_bare { is_pair } else { !it.is_doubtful && (is_named || it.is_plain) }
        });
        let Some((written, alone)) = read else {
            return Entry { standing: self.likeness(record, main, named), written: None };
        };
        let task = Move::new(Needle::A, self.puzzle.rules().last_needle());
        let states_task = !alone.is_labelled && (written.step == Ok(task) || self.names.are_own);
        // A lost first move would be the smallest disk's.
        let is_leading = so_far.moves == 0 && written.disk != Some(1);
        let is_title = record[0].sense() == Some(Sense::From);
        let is_variant = self.rows < 3 && alone.is_marked
            || self.wordings.iter().any(|it| it.fits_but_for_a_word(record));
        let is_one = !has_second_move(&alone, record) && !has(record, Sense::Never);
        let is_plain = alone.is_plain && (named < 3 || by_number && named < 5);
        let is_picture = !alone.is_marked && !alone.is_plain && !alone.is_labelled;
        let standing = match () {
            () if self.is_titles(&alone, record, so_far) => Likelihood::Stray,
            () if alone.is_heading || states_task && is_title => Likelihood::Stray,
            () if is_one && (is_plain || is_among && is_variant) => Likelihood::Odd,
            // A picture of the stacks names each needle.
            () if is_picture && named > 2 => Likelihood::Aside,
            () if is_picture && !is_among => Likelihood::Stray,
            () if states_task || is_leading => Likelihood::NearAmongMoves,
            () => Likelihood::Near,
        };
        Entry::of(standing, written)
    }

    /// How much like a move a record is in which none can be read. It has `named` names of needles.
    fn likeness(&self, record: &[Token], main: &Wording, named: usize) -> Likelihood {
        let has = |sense| has(record, sense);
        let [numbers, words] = [TokenKind::Number, TokenKind::Word].map(|it| count(record, it));
        let by_number = main.has_numbers_for_names();
        let has_verb =
            main.words().next().is_some_and(|word| record.iter().any(|it| it.text == word));
        let is_worded = has(Sense::From) || has(Sense::To) || has_verb || words > 3;
        let is_bare = if by_number { !main.is_marked } else { record.len() == 1 };
        let is_list =
            main.words().count() > 1 && record.iter().skip(words.min(1)).any(|it| it.text == "[");
        let is_pair = !is_list && (named == 2 || by_number && named > 1);
        let is_near = named + numbers > 0
            && !has(Sense::Many)
            && self.wordings.iter().any(|it| it.resembles(record));
        if is_near && main.is_marked && numbers < record.len() {
            Likelihood::Near
        } else if is_near && !main.is_marked && record.len() <= main.cells.len() {
            Likelihood::NearAmongMoves
        } else if named > 0 && (is_worded || is_bare) || is_pair {
            Likelihood::Stray
        } else {
            Likelihood::Aside
        }
    }

    fn in_row(&self, wording: &Wording, row: &[Token]) -> Written {
        let disk = wording.disk.and_then(|at| row[at].number());
        self.written(wording.needles.map(|at| row[at].text), disk)
    }

    fn written(&self, [from, to]: [&str; 2], disk: Option<u64>) -> Written {
        let needle = |name: &str| self.names.needle(name).ok_or_else(|| name.to_owned());
        let step = needle(from).and_then(|from| Ok(Move::new(from, needle(to)?)));
        Written { step, disk: disk.map(self.size) }
    }
}

fn count(record: &[Token], class: TokenKind) -> usize {
    record.iter().filter(|it| it.class == class).count()
}

fn has(record: &[Token], sense: Sense) -> bool {
    record.iter().any(|it| it.sense() == Some(sense))
}

/// Whether what stands between the needles comes again after them, between two more.
fn has_second_move(wording: &Wording, row: &[Token]) -> bool {
    let [one, other] = wording.needles;
    let (first, rest) = (&row[one.min(other)..=one.max(other)], &row[one.max(other) + 1..]);
    let last = first.len() - 1;
    let is_like = |it: &[Token]| {
        it[1..last] == first[1..last]
            && [0, last]
                .iter()
                .all(|&at| it[at].class == first[at].class && it[at].letter() == first[at].letter())
    };
    wording.is_marked && rest.windows(first.len()).any(is_like)
}
