//! Finding the two columns that hold the needles, among records of one shape.

use std::cmp::Ordering::{Greater, Less};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::names::{commonest, usual_word};
use super::tokens::{Sense, Token, TokenKind};
use super::wording::Wording;

/// The guess that columns `i` and `j` of some rows hold the needles. The rows are alike up to the token after `j`.
#[derive(Clone, Copy)]
struct Guess<'r, 'a> {
    rows: &'r [&'r [Token<'a>]],
    i: usize,
    j: usize,
}

/// Hands `take` every guess about `records`, whose shapes leave out the tokens that `varies` accepts.
fn guesses<'a>(
    records: &[&[Token<'a>]],
    varies: impl Fn(&Token) -> bool,
    mut take: impl FnMut(Guess<'_, 'a>),
) {
    let (mut groups, mut places) = (Vec::<(usize, Vec<_>)>::new(), HashMap::new());
    for &record in records {
        let (mut shape, mut follows_slot) = (DefaultHasher::new(), false);
        for (at, token) in record.iter().map(Some).chain([None]).enumerate() {
            let is_slot = token.is_some_and(&varies);
            token.map(|it| (it.class, if is_slot { "" } else { it.text })).hash(&mut shape);
            if std::mem::replace(&mut follows_slot, is_slot) {
                let place = *places.entry(shape.finish()).or_insert(groups.len());
                groups.extend((place == groups.len()).then(|| (at - 1, Vec::new())));
                groups[place].1.push(record);
            }
        }
    }
    for &(j, ref rows) in &groups {
        let is_like = |&i: &usize| varies(&rows[0][i]) && rows[0][i].class == rows[0][j].class;
        (j.saturating_sub(14)..j).filter(is_like).for_each(|i| take(Guess { rows, i, j }));
    }
}

/// Words that take turns as source and target, and so are the program's own names for its needles.
pub(super) fn own_words<'a>(records: &[&[Token<'a>]], needles: usize) -> Vec<&'a str> {
    let mut best = (0, Vec::new());
    let varies = |it: &Token| matches!(it.class, TokenKind::Word | TokenKind::Number);
    guesses(records, varies, |guess| {
        let pairs = guess.pairs();
        let names = commonest(pairs.as_flattened(), needles + 1);
        let take_turns = names
            .iter()
            .any(|&name| [0, 1].map(|at| pairs.iter().any(|it| it[at] == name)) == [true; 2]);
        let moves = pairs.iter().filter(|[from, to]| from != to).count();
        let is_varied =
            HashSet::<_>::from_iter(&pairs).len() >= pairs.len().min(3) && names.len() > 2;
        let are_names = names.len() <= needles && is_varied && take_turns;
        if guess.rows[0][guess.i].class == TokenKind::Word
            && are_names
            && moves > best.0.max(pairs.len() / 2)
        {
            best = (moves, names);
        }
    });
    best.1
}

/// The wording that explains most of the records, or else that of the likeliest single move.
pub(super) fn best(records: &[&[Token]], own: &[String], needles: usize) -> Option<Wording> {
    let is_own = |it: &Token| own.iter().any(|own| own == it.text);
    let varies = |it: &Token| is_slot(it) || is_own(it);
    let mut best = None::<(_, Wording)>;
    guesses(records, varies, |guess| {
        let are_alike = |row: &&&[Token]| {
            let [one, other] = [row[guess.i], row[guess.j]];
            one.letter() == other.letter() || is_own(&one) && is_own(&other)
        };
        if 2 * guess.rows.iter().filter(are_alike).count() > guess.rows.len()
            && let Some(wording) = guess.wording(needles, &varies)
        {
            // With nothing repeated, the plainest line is likeliest to be the move.
            let is_clear = (wording.is_plain || wording.is_labelled)
                && !wording.is_doubtful
                && !wording.is_heading;
            let rank = (
                wording.is_repeated,
                wording.is_repeated || is_clear,
                wording.score,
                guess.j,
                guess.i,
            );
            if best.as_ref().is_none_or(|it| rank >= it.0) {
                best = Some((rank, wording));
            }
        }
    });
    best.map(|it| it.1)
}

/// Whether it could be a disk's number or a needle's usual name.
fn is_slot(token: &Token) -> bool {
    token.class == TokenKind::Number || token.letter().is_some() || usual_word(token.text).is_some()
}

/// The wording of records that come once for each of so many moves, and have a number that could be its disk's.
pub(super) fn disk_line(records: &[Vec<Token>], moves: usize) -> Option<Wording> {
    let mut shapes = BTreeMap::<Vec<_>, Vec<_>>::new();
    for record in records {
        let cell = |it: &Token| (it.class, (!is_slot(it)).then(|| it.text.to_owned()));
        shapes.entry(record.iter().map(cell).collect()).or_default().push(&record[..]);
    }
    let is_bare = |row: &[Token]| row.iter().all(|it| it.class != TokenKind::Word);
    let numbers = |row: &[Token]| row.iter().filter(|it| it.class == TokenKind::Number).count();
    let has_stacks = records.iter().any(|it| is_bare(it) && numbers(it) > 1);
    shapes.retain(|_, rows| !(has_stacks && is_bare(rows[0])));
    shapes.retain(|_, rows| rows.len().abs_diff(moves) < 2 && rows.len() > 1);
    let wordings = shapes.into_iter().filter_map(|(cells, rows)| {
        let guess = Guess { rows: &rows, i: cells.len() + 1, j: cells.len() + 1 };
        let at = *guess.disks(cells.len()).last()?;
        // With several numbers or a needle's name, it shows the stacks.
        let is_alone = cells.iter().filter(|it| it.1.is_none()).count() == 1;
        let is_labelled = guess.is_labelled(at);
        let wording = Wording { cells, disk: Some(at), is_labelled, ..Wording::default() };
        (is_labelled || is_alone).then_some(wording)
    });
    wordings.max_by_key(|it| it.is_labelled)
}

impl<'a> Guess<'_, 'a> {
    fn pairs(&self) -> Vec<[&'a str; 2]> {
        self.rows.iter().map(|row| [row[self.i].text, row[self.j].text]).collect()
    }

    fn numbers(&self, at: usize) -> Vec<u64> {
        self.rows.iter().filter_map(|row| row[at].number()).collect()
    }

    /// For each column, the nearest "from" or "to" before it.
    fn roles(&self) -> [Option<Sense>; 2] {
        let row = self.rows[0];
        let is_rival = |it: &Token| match row[self.j].class {
            TokenKind::Number => it.class == TokenKind::Number,
            _ => it.letter() == Some(true),
        };
        [&row[..self.i], &row[self.i + 1..self.j]].map(|before| {
            let near = before.iter().rev().take(5).take_while(|it| !is_rival(it));
            near.filter_map(Token::sense).find(|it| matches!(it, Sense::From | Sense::To))
        })
    }

    /// Whether it is the number of "disk 3".
    fn is_labelled(&self, at: usize) -> bool {
        let row = self.rows[0];
        let label = || row[..at].iter().rposition(|it| it.sense() != Some(Sense::Filler));
        // In "the disk: 1 -> 3" and "1 disk: 1 -> 3" it is a needle's.
        row[at].class == TokenKind::Number
            && label().is_some_and(|it| row[it].sense() == Some(Sense::Disk))
            && !(at == self.i && row[at - 1].text == ":")
    }

    /// Whether a column nearly always rises or nearly always falls, as disks and needles do only half the time.
    fn counts_steps(&self, at: usize) -> bool {
        let values = self.numbers(at);
        let steps = |way| values.windows(2).filter(|it| it[0].cmp(&it[1]) == way).count();
        4 * steps(Less).max(steps(Greater)) >= 3 * values.len().saturating_sub(1)
    }

    /// Whether a few rising numbers are surely no disks, as those of "Step 3", "Move #3" and a list's "3." are.
    fn is_numbering(&self, at: usize) -> bool {
        let (row, values) = (self.rows[0], self.numbers(at));
        let has = |at: usize, sense| row.get(at).is_some_and(|it| it.sense() == Some(sense));
        let label = (0..at).rfind(|&it| !has(it, Sense::Filler));
        let is_first = row[..at].iter().all(|it| it.class != TokenKind::Number);
        is_first && (has(at + 1, Sense::Step) || label.is_some_and(|it| has(it, Sense::Step)))
            || at > 0 && row[at - 1].text == "#" && label.is_none_or(|it| has(it, Sense::Plain))
            || at == 0 && row.get(1).is_some_and(|it| it.text == ".") && !has(2, Sense::Disk)
            // A base case has every other step.
            || values.len() > 2 && values.windows(2).all(|it| it[1].checked_sub(it[0]) == Some(2))
    }

    /// Whether every other row has the same, as the smallest disk makes every other move.
    fn alternates(&self, at: usize) -> bool {
        let is_steady = |first: usize| {
            let mut every_other = self.rows.iter().skip(first).step_by(2);
            self.rows.len() > first + 2 && every_other.all(|row| row[at] == self.rows[first][at])
        };
        is_steady(0) || is_steady(1)
    }

    /// Among the first `length` columns, the numbers that could go with the disk, the likeliest last.
    fn disks(&self, length: usize) -> Vec<usize> {
        let (row, Self { i, j, .. }) = (self.rows[0], *self);
        let others =
            (0..length).filter(|&at| row[at].class == TokenKind::Number && at != i && at != j);
        if let Some(at) = others.clone().find(|&at| self.is_labelled(at)) {
            return vec![at];
        }
        let is_tied = |at: usize| {
            row.iter().take(at + 2).skip(at.max(1) - 1).any(|it| it.class == TokenKind::Tie)
        };
        let varies = |at: usize| self.rows.iter().any(|it| it[at] != row[at]);
        let could_be = |&at: &usize| {
            // "Move 1 disk" and "2 disks left" are amounts, and several numbers after the move are stacks.
            let noun = row.get(at + 1).filter(|it| it.text.is_ascii()).and_then(Token::sense);
            let is_amount = matches!(noun, Some(Sense::Disk | Sense::Many))
                && row[at].text == "1"
                && !varies(at)
                && self.rows.len() > 1
                || at > j
                    && (noun == Some(Sense::Many)
                        || others.clone().filter(|&it| it > j).count() > 1);
            let is_small =
                2 * self.numbers(at).iter().filter(|&&it| it <= 64).count() > self.rows.len();
            is_small
                && !is_amount
                && !(self.counts_steps(at) && (self.rows.len() > 4 || self.is_numbering(at)))
                && (is_tied(i) || !is_tied(at))
        };
        let mut columns = Vec::from_iter(others.clone().filter(could_be));
        columns.sort_by_key(|&at| (!self.counts_steps(at), varies(at), at < j));
        columns
    }

    /// "3 disks from A to C", "the tower from A to C" and `f(3, A, B, C)`.
    fn speaks_of_tower(&self) -> bool {
        let (row, Self { i, j, .. }) = (self.rows[0], *self);
        // A prompt or a step's number ends what came before it.
        let start = row[..i].iter().rposition(|it| [":", "?"].contains(&it.text)).unwrap_or(0);
        let senses = Vec::from_iter(row[start..j].iter().filter_map(Token::sense));
        let is_name = |it: &&Token| {
            it.letter() == Some(true) || it.letter().is_some() && row[i].letter() == Some(false)
        };
        let names = HashSet::<_>::from_iter(
            row.iter().filter(is_name).filter(|_| row[i].class == TokenKind::Word),
        );
        let has = |words: &[&str]| {
            (0..row.len()).any(|at| at != i && at != j && words.contains(&row[at].text))
        };
        let moved = senses.iter().find(|it| matches!(it, Sense::Peg | Sense::Disk | Sense::From));
        let has_labels = row[i..].iter().any(|it| it.sense() == Some(Sense::Peg))
            && !senses.windows(2).any(|it| it == [Sense::Peg, Sense::From]);
        senses.contains(&Sense::Many)
            || moved == Some(&Sense::Peg) && !has_labels && !has(&["top"])
            || names.len() == 3
                && row.iter().filter(is_name).count() == 3
                && row[1].sense() != Some(Sense::Disk)
                && !row[..i].iter().any(|it| it.text == "a")
            || has(&["using", "via"])
            || row[..i].windows(2).any(|it| [it[0].text, it[1].text] == ["(", "s"])
    }

    /// Whether columns that nothing marks as a move's are likelier to be part of a position.
    fn shows_positions(&self, names: &[&str], is_repeated: bool) -> bool {
        let (Self { rows, i, j }, pairs) = (*self, self.pairs());
        // From one position to the next one thing changes, and a stack's numbers all fall or all rise.
        let changes = |it: &[&[Token]]| it[0].iter().zip(it[1]).filter(|(a, b)| a != b).count();
        let is_step =
            |it: &[&[Token]]| changes(it) == 1 && changes(&it[1..]) == 1 && it[0] != it[2];
        let [rises, falls] = [Less, Greater].map(|way| pairs.iter().any(|[a, b]| a.cmp(b) == way));
        let is_stack = is_repeated && (!rises || !falls && rows.len() > 5);
        let parts = |it: &Token| {
            ["[", "]", "(", ")"].contains(&it.text) || (it.class, it.text) == (TokenKind::Tie, ".")
        };
        let is_large = names.iter().any(|it| it.parse().is_ok_and(|it: u64| it > 4));
        rows.len() > 5 && rows.windows(3).all(is_step)
            || rows[0][i].class == TokenKind::Number
                && (is_stack || is_large || rows[0][i..j].iter().any(parts))
    }

    /// The wording, if what stands in the columns changes as needles do.
    fn wording(&self, needles: usize, varies: &impl Fn(&Token) -> bool) -> Option<Wording> {
        let (row, Self { rows, i, j }, pairs) = (self.rows[0], *self, self.pairs());
        let names = commonest(pairs.as_flattened(), needles);
        let is_named = |name: &&str| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let named = pairs.iter().filter(|it| it.iter().all(is_named));
        let moves = named.clone().filter(|[from, to]| from != to).count();
        let is_repeated = named.clone().any(|it| Some(it) != named.clone().next());
        let ([first, second], between) = (self.roles(), &row[i + 1..j]);
        let is_marked = second.is_some()
            || first == Some(Sense::From) && between.iter().any(|it| it.class == TokenKind::Word);
        let is_number = row[i].class == TokenKind::Number;
        let is_mostly_moves = !is_repeated || 3 * moves >= 2 * rows.len();
        if 2 * named.count() < rows.len()
            || !is_marked && (!is_mostly_moves || self.shows_positions(&names, is_repeated))
        {
            return None;
        }
        // The wording goes on for as long as all its rows agree.
        let agrees = |at: usize| {
            let is_like = |it: &Token| {
                it.class == row[at].class && (varies(it) && varies(&row[at]) || *it == row[at])
            };
            rows.iter().all(|other| other.get(at).is_some_and(is_like))
        };
        let length = (j + 1..row.len()).find(|&at| !agrees(at)).unwrap_or(row.len());
        let is_open = rows.iter().any(|it| it.len() > length);
        let disks = self.disks(length);
        let is_labelled = disks.iter().any(|&at| self.is_labelled(at));
        let is_other = |at| {
            self.is_labelled(at)
                || rows.len() > 2 && self.counts_steps(at) && is_number
                || self.alternates(at)
        };
        let others = [i, j].into_iter().filter(|&at| is_other(at)).count();
        let is_title = !is_repeated
            && (["#", "="].contains(&row[0].text) && row[1].class == TokenKind::Word
                || row[row.len() - 1].text == ":");
        let is_heading = !is_labelled && (is_title || self.speaks_of_tower());
        let words = || {
            row[..length]
                .iter()
                .enumerate()
                .filter(|&(at, it)| it.class == TokenKind::Word && at != i && at != j)
        };
        let numbers = row.iter().filter(|it| it.class == TokenKind::Number).count();
        let is_picture = !is_marked
            && (is_open
                || row.iter().filter(|it| it.text == "[").count() > 1
                || row[i + 1..].iter().filter(|it| it.class == TokenKind::Number).count()
                    > 1 + usize::from(is_number));
        let is_plain = !is_picture
            && words().all(|(_, it)| {
                it.text == "a"
                    || it.sense().is_some_and(|it| {
                        !matches!(it, Sense::Many | Sense::Never | Sense::Retraction)
                    })
            });
        let is_bare_row = words()
            .all(|it| matches!(it.1.sense(), Some(Sense::Plain | Sense::Step)))
            && numbers <= 4;
        let is_said = first.is_some() && second.is_some() && first != second;
        let is_guess = is_number && (others > 0 || rows.len() < 3 && numbers > 2 && !is_labelled)
            || moves == 0 && numbers > 1
            || is_number && !is_marked && rows.len() > moves + 1;
        let is_doubtful = is_picture
            || is_guess && !is_said
            || is_number && !is_marked && !is_labelled && !is_bare_row
            || self.is_labelled(i);
        // Calls and pictures of the stacks can outnumber the moves.
        let weight = match () {
            () if is_heading => 1,
            () if is_number && !is_marked && !is_labelled => 2,
            () => 8,
        };
        let is_twin = i > 0 && row[i - 1] == row[j - 1] && row[i - 1].class == TokenKind::Word;
        let [is_capital, is_short] =
            [row[i].letter() == Some(true), row[i].letter().is_some() || is_number];
        let signs = [
            (is_marked, 3),
            (is_said, 2),
            (is_twin, 1),
            (is_labelled, 1),
            (is_capital, 1),
            (is_short, 1),
        ];
        let signs = 12 + signs.iter().filter(|it| it.0).map(|it| it.1).sum::<usize>() - 3 * others;
        let explained =
            if is_repeated { rows.len() + 3 * moves } else { rows.len().min(2) + moves.min(1) };
        let is_reversed = matches!([first, second], [None | Some(Sense::To), Some(Sense::From)]);
        let cell = |(at, it): (usize, &Token)| {
            let is_fixed = it.class != TokenKind::Number
                && at != i
                && at != j
                && rows.iter().all(|row| row[at] == *it);
            (it.class, is_fixed.then(|| it.text.to_owned()))
        };
        Some(Wording {
            cells: row[..length].iter().enumerate().map(cell).collect(),
            is_open,
            needles: if is_reversed { [j, i] } else { [i, j] },
            disk: disks.last().copied(),
            score: weight * signs * explained,
            is_repeated,
            is_marked,
            is_labelled,
            is_plain,
            is_heading,
            is_doubtful,
        })
    }
}
