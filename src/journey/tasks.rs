//! The keys that only the Journey's levels have.

use toml_edit::Item;

use super::{Count, Exercise, Half, InnerCall, Program, Ribbon, Task};
use crate::file_io::toml::{number, parsed, text};
use crate::puzzle::{DiskCount, Move, Puzzle, Rules};
use crate::sheet::Fields;

pub(super) const KEYS: [&str; 11] = [
    "guide", "tied", "calls", "counts", "answer", "start", "given", "shown", "by_hand", "about",
    "hints",
];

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
        exercise(fields, puzzle),
    ]
    .into_iter()
    .flatten();
    let other = others.next();
    if other.is_some() && (others.next().is_some() || ribbon.is_some() || guide.is_some()) {
        fields.report("", "a problem is a board, calls, counts or a program");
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

fn exercise(fields: &mut Fields, puzzle: &Puzzle) -> Option<Task> {
    let sentence = |item: &Item| text(item.as_value());
    let procedures = |item: &Item| sentence(item).or_else(|_| Ok(list(item, sentence)?.join("\n")));
    let given = fields.get("given", procedures).unwrap_or_default();
    let answer = fields.get("answer", |item| Program::read(&procedures(item)?, &given))?;
    let most = puzzle.disk_count();
    let disks = |item: &Item| number(item, 1..=most.get()).map(DiskCount::nearest);
    Some(Task::Machine(Box::new(Exercise {
        puzzle: *puzzle,
        shown: fields.get("shown", disks).unwrap_or(most),
        by_hand: fields.get("by_hand", disks).unwrap_or(most),
        start: fields.get("start", |item| Program::read(&procedures(item)?, &given)),
        about: fields.get("about", sentence).unwrap_or_default(),
        hints: fields.get("hints", |item| list(item, sentence)).unwrap_or_default(),
        answer,
        given,
    })))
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
