//! Finding the wording that explains most of an output's records.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

use super::names::{Names, are_usual};
use super::pair::{Counts, Pair, role};
use super::tokens::{Record, number};
use super::wording::{Wording, find};
use crate::puzzle::{DiskCount, Puzzle};

/// How `hanoi console` begins to ask for a move. It names the disks by their widths.
const CONSOLE_PROMPT: [&str; 7] = ["What", "is", "your", "move", "?", "(", "give"];

/// The wording that explains most of the records, or else that of the likeliest single move.
pub(super) fn learn(records: &[Record], puzzle: &Puzzle) -> Option<Wording> {
    let samples = commonest(Vec::from_iter(records), |it| &it.shape, 24);
    let guess = |pair| Guess::new(pair, records, puzzle);
    let guesses = samples.iter().flat_map(|sample| Pair::all(sample)).map(guess);
    let repeated = guesses.filter_map(|it| Some((it.rank()?, it))).max_by_key(|it| it.0);

    // With nothing repeated, a line that does not just state the task is likelier the move.
    let plain = samples.iter().filter_map(|&it| Some((it, Pair::plain(it, &Names::default())?)));
    let lone = plain.filter_map(|(sample, (pair, counts))| {
        let (rows, wording) = (guess(pair).rows.len(), guess(pair).wording());
        let is_no_task = !wording.states_task(&wording.fit(sample)?.written);
        Some(((counts == Counts::Anywhere, rows, is_no_task), wording))
    });
    repeated.map(|(_, guess)| guess.wording()).or_else(|| Some(lone.max_by_key(|it| it.0)?.1))
}

/// The guess that a pair of places in a sample record holds the needles.
struct Guess<'a> {
    pair: Pair<'a>,
    records: &'a [Record<'a>],
    puzzle: Puzzle,
    /// The shape and texts of each record that is like the sample up to the token after the pair.
    rows: Vec<(&'a str, &'a [&'a str])>,
    /// What stands in the two places of most different rows, one name a needle.
    names: Vec<&'a str>,
}

impl<'a> Guess<'a> {
    fn new(pair: Pair<'a>, records: &'a [Record<'a>], puzzle: &Puzzle) -> Self {
        let found =
            records.iter().filter_map(|it| Some((it, find(&pair.shape[..pair.j + 2], it)?)));
        // Only the first row follows a prompt.
        let rows = found.enumerate().filter(|&(nth, (_, at))| nth == 0 || at == 0);
        let rows: Vec<_> = rows.map(|(_, (it, at))| (&it.shape[at..], &it.texts[at..])).collect();
        let (places, mut seen) = (pair.source_and_target(), HashSet::new());
        let moves = rows.iter().map(|row| places.map(|at| row.1[at])).filter(|&it| seen.insert(it));
        let names = commonest(moves.flatten().collect(), |it| it, puzzle.rules().needles().len());
        Self { pair, records, puzzle: *puzzle, rows, names }
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |(_, texts)| texts[at])
    }

    /// How much it explains, if what stands in its places changes as needles do.
    fn rank(&self) -> Option<(usize, Reverse<[usize; 2]>, usize)> {
        let Pair { shape, i, j, .. } = self.pair;
        let mut pairs: Vec<_> = self.column(i).zip(self.column(j)).collect();
        let all = HashSet::<_>::from_iter(&pairs).len();
        pairs.retain(|(from, to)| self.names.contains(from) && self.names.contains(to));
        let different = HashSet::<_>::from_iter(&pairs);
        let moves = pairs.iter().filter(|(from, to)| from != to).count();
        // Only their taking turns as source and target tells a program's own names from other words.
        let take_turns = different.iter().any(|one| different.iter().any(|it| one.0 == it.1));
        let are_needles = match self.pair.is_unmarked_numbers() {
            true => are_usual(&self.names) && take_turns && !self.shows_other_numbers(),
            false => are_usual(&self.names) || take_turns && different.len() > 2,
        };
        // Calls and pictures of the stacks can outnumber the moves.
        let weight = match self.pair {
            pair if pair.is_heading() => 1,
            pair if pair.is_unmarked_numbers() && !shape.starts_with(['[', '(', '{']) => 2,
            _ => 8,
        };
        let score = weight * (pairs.len() + 3 * moves) * (8 + self.pair.signs(&Names::default()));
        let is_likely = are_needles && different.len().min(moves) > 1 && 2 * different.len() >= all;
        is_likely.then_some((score, Reverse([j - i, shape.len()]), j))
    }

    /// A stack's numbers all fall or all rise, and few stacks that begin alike go on alike.
    fn shows_other_numbers(&self) -> bool {
        let Pair { shape, i, j, .. } = self.pair;
        let [begin, go_on] = [&shape[..=i], shape].map(|start| {
            let alike = self.records.iter().filter(|it| it.shape.starts_with(start));
            HashSet::<_>::from_iter(alike.map(|it| &it.texts)).len()
        });
        let orders = || self.column(i).zip(self.column(j)).map(|(one, other)| one.cmp(other));
        let [falls, same, rises] =
            [Greater, Equal, Less].map(|to| orders().filter(|&it| it == to).count());
        let is_picture = rises == 0 || falls == 0 && rises > 4 || 3 * same > falls + rises + 1;
        is_picture || i > 0 && 2 * go_on <= begin || !self.pair.is_level() || self.counts_steps(i)
    }

    /// Whether a column mostly rises or mostly falls, as disks and needles do only half the time.
    fn counts_steps(&self, at: usize) -> bool {
        let values: Vec<_> = self.column(at).filter_map(number).collect();
        let steps = |way| values.windows(2).filter(|it| it[0].cmp(&it[1]) == way).count();
        values.len() > 1 && 3 * steps(Less).max(steps(Greater)) >= 2 * (values.len() - 1)
    }

    /// Among the numbers in `shape`, the small one that does not count the steps.
    fn disk(&self, shape: &str) -> Option<usize> {
        let Pair { texts, i, j, .. } = self.pair;
        let is_tied =
            |at: usize| shape[at.saturating_sub(1)..].chars().take(3).any(|it| "~^".contains(it));
        let columns = shape.match_indices('0').filter_map(|(at, _)| {
            let varies = self.column(at).any(|it| it != texts[at]);
            let small =
                self.column(at).filter(|it| number(it) <= Some(DiskCount::MAX.get().into()));
            // "Move 1 disk" and R's `[1]` never change, but "Ring 1" in every line is a mistake.
            let (label, next) = (&shape[at.saturating_sub(2)..at], &shape[at + 1..]);
            let is_quantity = at > j && next != "$"
                || next.starts_with(['d', 'm'])
                || at == 1 && next.starts_with(']')
                || label.contains('m');
            let is_other =
                is_quantity && !varies || label.contains('h') || is_tied(at) && !is_tied(i);
            let is_disk =
                2 * small.count() > self.rows.len() && !is_other && !self.counts_steps(at);
            (is_disk && at != i && at != j).then_some((varies, at < j, at))
        });
        // Several numbers after the move describe the stacks.
        let after = columns.clone().filter(|&(varies, is_before, _)| varies && !is_before).count();
        columns.filter(|&(_, is_before, _)| is_before || after < 2).max().map(|(.., at)| at)
    }

    fn wording(mut self) -> Wording {
        let Self { pair: Pair { mut shape, texts, i, j }, puzzle, .. } = self;
        self.rows.retain(|(_, row)| self.names.contains(&row[i]) || self.names.contains(&row[j]));
        // The wording goes on for as long as all its rows agree.
        while !self.rows.iter().all(|row| row.0.starts_with(shape)) {
            shape = &shape[..shape.len() - 1];
        }
        // The first and the last row could be headings of the same shape.
        let ends = usize::from(self.rows.len() > 3);
        let words = shape.match_indices(['w', 'f']).filter_map(|(at, _)| {
            let mut inner = self.column(at).take(self.rows.len() - ends).skip(ends);
            let word =
                inner.next().filter(|&word| at != i && at != j && inner.all(|it| it == word));
            Some((at, word?.to_owned()))
        });
        let words = words.collect();
        // A table's header may put the target first.
        let mut needles = self.pair.source_and_target();
        let headers =
            self.records.iter().filter(|it| it.texts.len() == texts.len() && it.shape != shape);
        let mut titles = headers.map(|it| [i, j].map(|at| role(&it.shape[at..=at], it.texts[at])));
        if titles.any(|it| it == [Some('t'), Some('f')]) {
            needles = [j, i];
        }
        let disk = shape.find('D').or_else(|| self.disk(shape));
        let is_console = |it: &Record| it.texts.starts_with(&CONSOLE_PROMPT);
        let size: fn(u64) -> u64 = match disk.and_then(|at| self.column(at).next()) {
            _ if self.records.iter().any(is_console) => |width| width.div_ceil(2),
            Some("0") => |number| number.saturating_add(1),
            _ => |number| number,
        };
        let (shape, names) = (shape.to_owned(), Names::learn(self.names, &puzzle));
        Wording { shape, words, needles, disk, size, names, puzzle }
    }
}

/// The first item with each of the `count` commonest keys, in their order.
fn commonest<T: Copy, K: Eq + Hash>(items: Vec<T>, key: impl Fn(T) -> K, count: usize) -> Vec<T> {
    let mut tally = HashMap::new();
    for (order, &item) in items.iter().enumerate() {
        tally.entry(key(item)).or_insert((0, order)).0 += 1;
    }
    let ranked = BTreeSet::from_iter(tally.into_values().map(|(uses, at)| (Reverse(uses), at)));
    let kept = BTreeSet::from_iter(ranked.into_iter().take(count).map(|(_, at)| at));
    kept.into_iter().map(|at| items[at]).collect()
}
