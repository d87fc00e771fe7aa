//! What the other places in a wording are for: the disk, a count of the steps, or nothing that matters.

use super::tokens::{Kind, Token, has};
use super::words::Meaning;
use crate::puzzle::DiskCount;

/// The place that names the disk: one that says so, or else a small number that does not count the steps.
///
/// `rows` are worded alike for `length` tokens, and have their needles at `i` and `j`.
pub(super) fn disk_place(
    rows: &[&[Token]],
    length: usize,
    (i, j): (usize, usize),
) -> Option<usize> {
    let sample = *rows.first()?;
    let numbers = (0..length).filter(|&at| at != i && at != j && sample[at].kind == Kind::Number);
    let column = |at: usize| -> Vec<u64> { rows.iter().filter_map(|it| it[at].number()).collect() };
    let could_be_disk = |&at: &usize| {
        let values = column(at);
        let small = values.iter().filter(|&&value| value <= DiskCount::MAX.get().into()).count();
        let is_depth = has(&sample[at.saturating_sub(2)..at], Meaning::Depth);
        2 * small > values.len() && !(counts(&values) || is_tied(sample, at, (i, j)) || is_depth)
    };
    let varies = |&at: &usize| column(at).windows(2).any(|pair| pair[0] != pair[1]);
    let (varying, mut fixed): (Vec<_>, Vec<_>) =
        numbers.clone().filter(could_be_disk).partition(varies);
    // "Move 1 disk" is a quantity, but "Ring 1" in every line is a mistake.
    fixed.retain(|&at| {
        sample.get(at + 1).is_none_or(|next| at < j && next.meaning() != Meaning::Disk)
    });
    // Several numbers after the move describe the stacks.
    let choose = |places: Vec<usize>| match places[..] {
        [only] => Some(only),
        _ => places.into_iter().rfind(|&at| at < j),
    };
    numbers.clone().find(|&at| labels_disk(sample, at)).or(choose(varying)).or(choose(fixed))
}

/// Whether most values are one more than the last, or one less. Disks rise only half the time.
fn counts(values: &[u64]) -> bool {
    let steps = values.windows(2);
    let by =
        |step| steps.clone().filter(|it| it[0].checked_add_signed(step) == Some(it[1])).count();
    steps.len() > 0 && 3 * by(1).max(by(-1)) >= 2 * steps.len()
}

/// Whether the number at `at` is part of a time, a date or a fraction, such as `10:00:07` or `3/7`.
pub(super) fn is_tied(tokens: &[Token], at: usize, (i, j): (usize, usize)) -> bool {
    let ties = |at: usize| {
        matches!(tokens[at..], [one, mark, other, ..]
            if one.kind == other.kind && other.joined && [".", ":", "/", "-"].contains(&mark.text))
            && ![at, at + 2].iter().any(|&at| at == i || at == j)
    };
    ties(at) || at >= 2 && ties(at - 2)
}

/// Whether the token at `at` is the number of "disk 3", "disk #3" or `"disk": 3`.
pub(super) fn labels_disk(tokens: &[Token], at: usize) -> bool {
    const FILLERS: [&str; 10] = [":", "=", "#", "[", "(", "no", ".", "number", "size", "of"];
    let label = || tokens[..at].iter().rfind(|token| !FILLERS.contains(&token.text));
    tokens[at].kind == Kind::Number && label().is_some_and(|it| it.meaning() == Meaning::Disk)
}

/// What `header` calls each place of `row`, if it is the header of a table of moves.
pub(super) fn titles(header: &[Token], row: &[Token]) -> Option<Vec<Meaning>> {
    let is_cell = |token: &&Token| token.kind != Kind::Mark;
    let mut cells = header.iter().filter(is_cell).map(Token::meaning);
    let is_header = cells.clone().count() == row.iter().filter(is_cell).count()
        && cells.clone().any(Meaning::marks_source)
        && cells.clone().any(Meaning::marks_target);
    let title = |token| is_cell(&token).then(|| cells.next()).flatten().unwrap_or(Meaning::Other);
    is_header.then(|| row.iter().map(title).collect())
}
