//! The keys that only the Journey's levels have.

use toml_edit::Item;

use super::{Blank, Count, Half, InnerCall, Ribbon, Task};
use crate::file_io::toml::parsed;
use crate::puzzle::{DiskCount, Move, Puzzle, Rules};
use crate::sheet::Fields;

pub(super) const KEYS: [&str; 5] = ["guide", "tied", "calls", "counts", "blanks"];

pub(super) fn read(fields: &mut Fields, puzzle: &Puzzle) -> Task {
    let ribbon = fields.get("tied", |item| {
        let ribbon = Ribbon::round(parsed(item)?);
        let fits = ribbon.tie(puzzle).map(|_| ribbon);
        Ok(fits.ok_or("so many disks have to begin and end together, under the classic rules")?)
    });
    let guide = fields.get("guide", parsed);
    let mut others = [
        fields.get("calls", |item| calls(item, puzzle)),
        fields.get("counts", |item| counts(item, puzzle)),
        fields.get("blanks", |item| blanks(item, puzzle)),
    ]
    .into_iter()
    .flatten();
    let other = others.next();
    if other.is_some() && (others.next().is_some() || ribbon.is_some() || guide.is_some()) {
        fields.report("", "a problem is a board, calls, counts or blanks");
    }
    other.unwrap_or(Task::Board { ribbon: ribbon.unwrap_or(Ribbon::NONE), guide })
}

fn calls(item: &Item, puzzle: &Puzzle) -> Result<Task, String> {
    let halves = list(item, |item| match item.as_str() {
        Some("first") => Ok(Half::First),
        Some("second") => Ok(Half::Second),
        _ => Err("a call is first or second".into()),
    })?;
    let calls = InnerCall::path(puzzle.disk_count(), tower_way(puzzle)?, &halves);
    let calls = calls.filter(|calls| calls.last().is_some_and(|it| it.disks == DiskCount::MIN));
    Ok(Task::Calls(calls.ok_or("the calls have to lead down to one disk")?))
}

fn counts(item: &Item, puzzle: &Puzzle) -> Result<Task, String> {
    tower_way(puzzle)?;
    let rows = list(item, |row| list(row, parsed))?;
    let before = usize::from(puzzle.disk_count().get()).checked_sub(rows.len());
    let towers = puzzle.disk_count().disks().skip(before.ok_or("there are more rows than disks")?);
    let counts = towers.zip(rows).map(|(largest, choices)| {
        let count = Count { disks: DiskCount::nearest(largest.size()), choices };
        let answer = count.answer();
        count.choices.contains(&answer).then_some(count).ok_or(format!("{answer} is not on offer"))
    });
    counts.collect::<Result<_, _>>().map(Task::Counts)
}

fn blanks(item: &Item, puzzle: &Puzzle) -> Result<Task, String> {
    if *puzzle != Puzzle::classic(puzzle.disk_count()) {
        return Err("a procedure moves a tower from A to C, under the classic rules".into());
    }
    let named = |item: &Item| {
        let blanks = item.as_str().and_then(Blank::named);
        Ok(blanks.ok_or("a blank is stop, sizes, first, move or second")?)
    };
    let named = list(item, named)?.concat();
    Ok(Task::Procedure(Blank::all().filter(|blank| named.contains(blank)).collect()))
}

fn tower_way(puzzle: &Puzzle) -> Result<Move, String> {
    match (puzzle.rules(), puzzle.start().tower_needle(), puzzle.goal().tower_needle()) {
        (Rules::Classic, Some(from), Some(to)) => Ok(Move::new(from, to)),
        _ => Err("a question is about a whole tower, under the classic rules".into()),
    }
}

fn list<T>(item: &Item, read: impl Fn(&Item) -> Result<T, String>) -> Result<Vec<T>, String> {
    let values = item.as_array().filter(|values| !values.is_empty());
    let values = values.ok_or("it takes a list that is not empty")?;
    values.iter().map(|value| read(&Item::Value(value.clone()))).collect()
}
