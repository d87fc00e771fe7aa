//! Finding the wording that explains most of an output's records.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::Written;
use super::names::{Names, are_usual};
use super::pair::{Pair, is_tied};
use super::records::Cut;
use super::tokens::{JOINT, Kind, Token, has};
use super::wording::{Places, Slot, Wording, agreement, find};
use super::words::Meaning;
use crate::puzzle::{DiskCount, Move, Needle, Puzzle};

/// How many of the commonest shapes are tried.
const SHAPES: usize = 24;

type Row<'a> = &'a [Token<'a>];

pub(super) fn learn(records: &[Vec<Token>], cut: &Cut, puzzle: &Puzzle) -> Option<Wording> {
    let is_by_lines = *cut == Cut::Lines;
    // Only a whole line can be a move such as `13`.
    let samples = records.iter().filter(|it| is_by_lines || it.iter().all(|it| it.text != JOINT));
    let samples = commonest(samples, |it| Vec::from_iter(it.iter().map(Slot::new)), SHAPES);

    let pairs = samples.iter().flat_map(|sample| Pair::all(sample, |it| it.kind != Kind::Mark));
    let guesses = pairs.map(|pair| Guess::new(pair, records, puzzle));
    let mut ranked: Vec<_> = guesses.filter_map(|it| Some((it.rank()?, it))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let repeated = ranked.into_iter().map(|(_, guess)| guess).rfind(|it| !it.shows_stacks());

    // What stands once in brackets is an aside, unless it is an object.
    let whole = samples.iter().filter(|_| is_by_lines || *cut == Cut::Within('{', '}'));
    let plain: Vec<_> = whole.filter_map(|it| Pair::plain_move(it, &Names::default())).collect();
    let is_by_hand = plain.iter().filter(|(pair, _)| !pair.could_be_stack()).count() > 3;
    let lone = plain.iter().rev().filter_map(|&(pair, is_sure)| {
        let guess = Guess::new(pair, records, puzzle);
        let wording = (!guess.shows_stacks()).then(|| guess.wording())?;
        let is_run = records.windows(2).any(|it| it.iter().all(|it| wording.fit(it).is_some()));
        // A heading states the task, so any other line is likelier to be the move, right or wrong.
        let task = Move::new(Needle::A, puzzle.rules().last_needle());
        let Written { step, disk } = wording.written(pair.tokens, wording.places);
        let is_task = step == Ok(task) && disk.is_none_or(|disk| disk == 1);
        Some(((is_run, is_sure, !is_task), wording))
    });
    let wording =
        repeated.map(Guess::wording).or_else(|| Some(lone.max_by_key(|&(rank, _)| rank)?.1))?;
    Some(Wording { is_by_lines, is_by_hand: is_by_hand && wording.is_by_hand, ..wording })
}

/// The guess that a pair of places in a sample record holds the needles.
struct Guess<'a> {
    pair: Pair<'a>,
    records: &'a [Vec<Token<'a>>],
    puzzle: Puzzle,
    slots: Vec<Slot>,
    /// The records that are worded like the sample up to the token after the pair.
    rows: Vec<Row<'a>>,
    /// What stands in the two places of most different rows, one name a needle.
    names: Vec<Token<'a>>,
}

impl<'a> Guess<'a> {
    fn new(pair: Pair<'a>, records: &'a [Vec<Token<'a>>], puzzle: &Puzzle) -> Self {
        let mut slots: Vec<_> = pair.tokens.iter().map(Slot::new).collect();
        // The needles vary, and so does any word that is a cell of a table.
        let is_cell = |at: usize| {
            [at, at + 2].map(|at| pair.tokens.get(at).map(|it| it.text)) == [Some(","); 2]
        };
        for at in (1..slots.len()).filter(|&at| is_cell(at - 1)).chain([pair.i, pair.j]) {
            slots[at].1 = None;
        }
        let core = &slots[..slots.len().min(pair.j + 2)];
        let rows: Vec<_> =
            records.iter().filter_map(|it| find(core, core.len() > pair.j + 1, it)).collect();
        let names = names(&rows, pair.places(), puzzle);
        Self { pair, records, puzzle: *puzzle, slots, rows, names }
    }

    fn is_name(&self, text: &str) -> bool {
        self.names.iter().any(|name| name.text == text)
    }

    /// How much it explains, if what stands in its places changes as needles do.
    fn rank(&self) -> Option<(usize, Reverse<[usize; 2]>, usize)> {
        let Pair { tokens, i, j } = self.pair;
        let mut rows = self.rows.clone();
        // A line that is only repeated is a heading.
        rows.dedup_by(|one, next| one.iter().map(|it| it.text).eq(next.iter().map(|it| it.text)));
        let mut pairs: Vec<_> = rows.iter().map(|row| (row[i].text, row[j].text)).collect();
        let all = HashSet::<_>::from_iter(&pairs).len();
        pairs.retain(|&(from, to)| self.is_name(from) && self.is_name(to));
        let different = HashSet::<_>::from_iter(&pairs);
        let moves = pairs.iter().filter(|(from, to)| from != to).count();
        // Taking turns as source and target is all that tells names of a program's own from other words.
        let take_turns = different.iter().any(|one| different.iter().any(|it| one.0 == it.1));

        let is_data = self.pair.could_be_stack();
        let is_plain = || {
            Pair::plain_move(tokens, &Names::default())
                .is_some_and(|(it, _)| (it.i, it.j) == (i, j))
        };
        let are_needles = match are_usual(&self.names) {
            true => different.len() > 1 && moves > 1 && (take_turns || !is_data || is_plain()),
            false => different.len() > 2 && take_turns && !is_data,
        };
        if !are_needles || 2 * different.len() < all {
            return None;
        }
        // A needle to itself is weak evidence.
        let score = (pairs.len() + 3 * moves) * (8 + self.pair.signs(&Names::default()));
        let score = if self.pair.speaks_of_tower() { score / 3 } else { score };
        Some((score, Reverse([j - i, tokens.len()]), j))
    }

    /// The numbers of a stack fall, and as stacks differ in height, most records that begin like one go on otherwise.
    fn shows_stacks(&self) -> bool {
        let Pair { tokens, i, j } = self.pair;
        let lead = &self.slots[..i.min(3)];
        if lead.is_empty() || tokens[i].kind != Kind::Number || self.pair.is_marked() {
            return false;
        }

        let text = |row: &[Token]| row.iter().map(|token| token.text).collect::<String>();
        let alike = self.records.iter().filter(|it| agreement(lead, it) == lead.len());
        let alike: HashSet<_> = alike.map(|it| text(it)).collect();
        let whole = self.rows.iter().filter(|it| it.len() == tokens.len());
        let whole: HashSet<_> = whole.map(|it| text(it)).collect();
        let all_fall = self.rows.iter().all(|row| row[i].number() > row[j].number());
        2 * whole.len() < alike.len() || all_fall && text(&tokens[..i]).contains('[')
    }

    /// The places that a table's header gives, which has a title for each cell and names no needle.
    fn header(&self) -> Option<Places> {
        let Pair { tokens, i, j } = self.pair;
        let cells = || (0..tokens.len()).filter(|&at| tokens[at].kind != Kind::Mark);
        self.records.iter().find_map(|header| {
            let titles = header.iter().filter(|it| it.kind != Kind::Mark);
            let place =
                |title| cells().nth(titles.clone().position(|it| it.meaning.as_label() == title)?);
            let (from, to) = (place(Meaning::From)?, place(Meaning::To)?);
            let has_name = header.iter().any(|it| self.is_name(it.text));
            let places = Places { from, to, disk: place(Meaning::Disk) };
            ([from.min(to), from.max(to)] == [i, j] && !has_name).then_some(places)
        })
    }

    fn wording(mut self) -> Wording {
        let Self { pair, puzzle, .. } = self;
        let has_name = |row: &Row| self.is_name(row[pair.i].text) || self.is_name(row[pair.j].text);
        let rows: Vec<_> = self.rows.iter().copied().filter(has_name).collect();
        // The wording goes on for as long as all its rows agree.
        let length = rows.iter().map(|row| agreement(&self.slots, row)).min();
        self.slots.truncate(length.unwrap_or(pair.tokens.len()));
        let length = self.slots.len();
        let is_bare = self.slots.iter().all(|slot| slot.0 != Kind::Word || slot.1.is_none());
        let mut places = is_bare.then(|| self.header()).flatten().unwrap_or(pair.places());
        places.disk = places.disk.filter(|&at| at < length).or(disk_column(&rows, pair, length));
        Wording {
            slots: self.slots,
            is_open: rows.iter().any(|row| row.len() > length),
            places,
            disks_from_zero: places.disk.and_then(|at| rows.first()?[at].number()) == Some(0),
            names: Names::learn(&names(&rows, places, &puzzle), &puzzle),
            is_by_lines: true,
            is_by_hand: is_bare,
            is_console: false,
            puzzle,
        }
    }
}

/// Among the first `length` places, the small number that does not count the steps.
fn disk_column(rows: &[Row], pair: Pair, length: usize) -> Option<usize> {
    let Pair { tokens, j, .. } = pair;
    let numbers = pair.others().filter(|&at| at < length && tokens[at].kind == Kind::Number);
    let columns = numbers.filter_map(|at| {
        let values: Vec<u64> = rows.iter().filter_map(|row| row[at].number()).collect();
        let steps =
            |by| values.windows(2).filter(|it| it[0].checked_add_signed(by) == Some(it[1])).count();
        // Disks rise or fall by one only half the time.
        let counts = values.len() > 1 && 3 * steps(1).max(steps(-1)) >= 2 * (values.len() - 1);
        let varies = steps(0) + 1 < values.len();
        let small = values.iter().filter(|&&value| value <= DiskCount::MAX.get().into()).count();
        // "Move 1 disk" is a quantity, but "Ring 1" in every line is a mistake.
        let is_quantity = !varies
            && tokens.get(at + 1).is_some_and(|next| at > j || next.meaning == Meaning::Disk);
        let is_other = is_tied(tokens, at) && !is_tied(tokens, pair.i)
            || has(&tokens[at.saturating_sub(2)..at], Meaning::Depth);
        (2 * small > values.len() && !(counts || is_quantity || is_other)).then_some((varies, at))
    });
    // Several numbers after the move describe the stacks.
    let (before, mut after): (Vec<_>, Vec<_>) = columns.partition(|&(_, at)| at < j);
    after.retain(|&(varies, _)| varies || before.is_empty());
    let after = after.first().filter(|_| after.len() == 1);
    before.iter().chain(after).max_by_key(|&&(varies, at)| (varies, at < j, at)).map(|&(_, at)| at)
}

/// The names in most of the different moves, one a needle.
fn names<'a>(rows: &[Row<'a>], Places { from, to, .. }: Places, puzzle: &Puzzle) -> Vec<Token<'a>> {
    let mut seen = HashSet::new();
    let moves = rows.iter().map(|row| [row[from], row[to]]);
    let moves = moves.filter(|it| seen.insert(it.map(|name| name.text)));
    commonest(moves.flatten(), |name| name.text, puzzle.rules().needles().len())
}

/// The first item with each of the `count` commonest keys, in their order.
fn commonest<T, K: Eq + Hash>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
    count: usize,
) -> Vec<T> {
    let mut tally = HashMap::new();
    for (order, item) in items.enumerate() {
        tally.entry(key(&item)).or_insert((0, order, item)).0 += 1;
    }
    let mut tally: Vec<(usize, usize, T)> = tally.into_values().collect();
    tally.sort_by_key(|&(uses, order, _)| (Reverse(uses), order));
    tally.truncate(count);
    tally.sort_by_key(|&(_, order, _)| order);
    tally.into_iter().map(|(.., item)| item).collect()
}
