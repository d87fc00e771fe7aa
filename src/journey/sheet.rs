//! Reads a sheet: a title and its problems, in TOML.

use std::{fmt::Display, str::FromStr};

use toml_edit::{Document, Item, Table, Value};

use super::{Blank, Count, Half, InnerCall, Problem, Ribbon, Task};
use crate::file_io::Problem as Mistake;
use crate::game;
use crate::puzzle::{Deal, DiskCount, Move, Position, Puzzle, Recipe, Rules};

const SHEET_KEYS: [&str; 2] = ["title", "problem"];
const PROBLEM_KEYS: [&str; 10] =
    ["from", "to", "disks", "variant", "say", "guide", "tied", "calls", "counts", "blanks"];

#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) problems: Vec<Problem>,
}

/// The sheet, or its first mistake.
pub(super) fn read(text: &str) -> Result<Sheet, Mistake> {
    let document = Document::parse(text).map_err(|error| {
        Mistake::new(line_at(text, error.span().unwrap_or_default().start), error.message())
    })?;
    let sheet = Fields::new(document.as_table(), &SHEET_KEYS, text)?;
    let tables = document.get("problem").and_then(Item::as_array_of_tables);
    let tables = tables.ok_or_else(|| sheet.mistake("problem", "a sheet needs a [[problem]]"))?;
    let problems = tables.iter().map(|table| problem(&Fields::new(table, &PROBLEM_KEYS, text)?));
    Ok(Sheet {
        title: sheet.get("title", parsed)?.unwrap_or_default(),
        problems: problems.collect::<Result<_, _>>()?,
    })
}

fn problem(fields: &Fields) -> Result<Problem, Mistake> {
    let start: Option<Position> = fields.get("from", parsed)?;
    let goal: Option<Position> = fields.get("to", parsed)?;
    let disks = fields.get("disks", parsed)?.or(start.or(goal).map(|it| it.disk_count()));
    let variant = fields.get("variant", parsed)?.unwrap_or_default();
    let usual = Recipe::usual(variant, disks.unwrap_or(DiskCount::DEFAULT));
    let recipe = Recipe { deal: start.map_or(usual.deal, Deal::Given), goal, ..usual };
    let solver = recipe.puzzle(0).and_then(game::playable);
    let puzzle = *solver.map_err(|error| fields.mistake("from", error))?.puzzle();
    let say = fields.get("say", parsed)?.unwrap_or_default();
    Ok(Problem { puzzle, say, task: task(fields, &puzzle)? })
}

fn task(fields: &Fields, puzzle: &Puzzle) -> Result<Task, Mistake> {
    let ribbon = fields.get("tied", |value| {
        let ribbon = Ribbon::round(parsed(value)?);
        let fits = ribbon.tie(puzzle).map(|_| ribbon);
        Ok(fits.ok_or("so many disks have to begin and end together, under the classic rules")?)
    })?;
    let guide = fields.get("guide", parsed)?;
    let board = Task::Board { ribbon: ribbon.unwrap_or(Ribbon::NONE), guide };
    let mut others = [
        fields.get("calls", |value| calls(value, puzzle))?,
        fields.get("counts", |value| counts(value, puzzle))?,
        fields.get("blanks", |value| blanks(value, puzzle))?,
    ]
    .into_iter()
    .flatten();
    match others.next() {
        None => Ok(board),
        Some(task) if others.next().is_none() && ribbon.is_none() && guide.is_none() => Ok(task),
        Some(_) => Err(fields.mistake("", "a problem is a board, calls, counts or blanks")),
    }
}

fn calls(value: &Value, puzzle: &Puzzle) -> Result<Task, String> {
    let halves = list(value, |value| match value.as_str() {
        Some("first") => Ok(Half::First),
        Some("second") => Ok(Half::Second),
        _ => Err("a call is first or second".into()),
    })?;
    let calls = InnerCall::path(puzzle.disk_count(), tower_way(puzzle)?, &halves);
    let calls = calls.filter(|calls| calls.last().is_some_and(|it| it.disks == DiskCount::MIN));
    Ok(Task::Calls(calls.ok_or("the calls have to lead down to one disk")?))
}

fn counts(value: &Value, puzzle: &Puzzle) -> Result<Task, String> {
    tower_way(puzzle)?;
    let rows = list(value, |row| list(row, parsed))?;
    let before = usize::from(puzzle.disk_count().get()).checked_sub(rows.len());
    let towers = puzzle.disk_count().disks().skip(before.ok_or("there are more rows than disks")?);
    let counts = towers.zip(rows).map(|(largest, choices)| {
        let count = Count { disks: DiskCount::nearest(largest.size()), choices };
        let answer = count.answer();
        count.choices.contains(&answer).then_some(count).ok_or(format!("{answer} is not on offer"))
    });
    counts.collect::<Result<_, _>>().map(Task::Counts)
}

fn blanks(value: &Value, puzzle: &Puzzle) -> Result<Task, String> {
    if *puzzle != Puzzle::classic(puzzle.disk_count()) {
        return Err("a procedure moves a tower from A to C, under the classic rules".into());
    }
    let named = |value: &Value| {
        let blanks = value.as_str().and_then(Blank::named);
        Ok(blanks.ok_or("a blank is stop, sizes, first, move or second")?)
    };
    let named = list(value, named)?.concat();
    Ok(Task::Procedure(Blank::all().filter(|blank| named.contains(blank)).collect()))
}

fn tower_way(puzzle: &Puzzle) -> Result<Move, String> {
    match (puzzle.rules(), puzzle.start().tower_needle(), puzzle.goal().tower_needle()) {
        (Rules::Classic, Some(from), Some(to)) => Ok(Move::new(from, to)),
        _ => Err("a question is about a whole tower, under the classic rules".into()),
    }
}

/// Text or a whole number, read as the flags read it.
fn parsed<T: FromStr<Err: Display>>(value: &Value) -> Result<T, String> {
    let text = value.as_str().map(str::to_owned).or(value.as_integer().map(|it| it.to_string()));
    text.ok_or("it takes text or a whole number")?.parse().map_err(|it: T::Err| it.to_string())
}

fn list<T>(value: &Value, read: impl Fn(&Value) -> Result<T, String>) -> Result<Vec<T>, String> {
    let values = value.as_array().filter(|values| !values.is_empty());
    values.ok_or("it takes a list that is not empty")?.iter().map(read).collect()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A table with no unknown key, and the text that gives its lines.
struct Fields<'a> {
    table: &'a Table,
    text: &'a str,
}

impl<'a> Fields<'a> {
    fn new(table: &'a Table, known: &[&str], text: &'a str) -> Result<Self, Mistake> {
        let fields = Self { table, text };
        match table.iter().find(|(key, _)| !known.contains(key)) {
            Some((key, _)) => Err(fields.mistake(key, format!("{key} is not a known key"))),
            None => Ok(fields),
        }
    }

    fn get<T>(
        &self,
        key: &str,
        read: impl Fn(&Value) -> Result<T, String>,
    ) -> Result<Option<T>, Mistake> {
        let read = |item: &Item| read(item.as_value().ok_or("it takes a value, not a table")?);
        let value = self.table.get(key).map(read).transpose();
        value.map_err(|cause| self.mistake(key, format!("{key}: {cause}")))
    }

    /// On the key's line, or without that key, on the table's.
    fn mistake(&self, key: &str, cause: impl Display) -> Mistake {
        let span = self.table.key(key).and_then(|key| key.span()).or(self.table.span());
        Mistake::new(line_at(self.text, span.unwrap_or_default().start), &cause.to_string())
    }
}
