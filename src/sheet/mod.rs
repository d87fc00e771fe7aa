//! A sheet of problems, in TOML: a chapter of the Journey, a teacher's worksheet or a lab's protocol.

mod class;
mod course;
mod fields;
mod reader;
mod row;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use toml_edit::Item;

use crate::file_io::toml::{number, paragraphs, parsed, switch, words};
use crate::file_io::{FileError, LineError, read_given};
use crate::game::{self, Limits};
use crate::puzzle::{Deal, DiskCount, Position, Puzzle, Recipe, RecipeError};
use crate::text::one_line;
pub(crate) use class::{Class, Mark, Summary};
pub(crate) use course::{Course, Standing};
pub(crate) use fields::{Fields, is_sheet};
pub(crate) use reader::TrialReader;
pub(crate) use row::{TrialOutcome, TrialRow};
pub(crate) use trial::Trial;

const MOST_MEBIBYTES: u64 = 1;
pub(crate) const MOST_PROBLEMS: usize = 1000;
const SHEET_KEYS: [&str; 6] = ["title", "intro", "study", "shuffle", "stop_after", "results"];
const PUZZLE_KEYS: [&str; 5] = ["from", "to", "disks", "variant", "say"];
const TEACHERS_KEYS: [&str; 4] = ["seconds", "moves", "id", "practice"];

/// The fewest moves of the puzzles so far, as a sheet may repeat one that takes a search.
type Minimums = HashMap<Puzzle, Result<u64, RecipeError>>;

/// One problem of a sheet.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) puzzle: Puzzle,
    pub(crate) minimum: u64,
    /// As the sheet has it. The markup translates those of the Journey.
    pub(crate) say: String,
    pub(crate) limits: Limits,
    /// The teacher's name for it, or nothing.
    pub(crate) id: String,
    /// Whether it has feedback, and does not count.
    pub(crate) practice: bool,
}

/// Problems, and how they are sat.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) title: String,
    /// A page of instructions, or nothing.
    pub(crate) intro: String,
    /// Whether each participant has an order of their own.
    pub(crate) shuffle: bool,
    /// Where its results go, if not to the data folder.
    pub(crate) results: Option<PathBuf>,
    /// Whether its problems come in order, once each, with no help.
    pub(crate) study: bool,
    /// How many failures in a row end it.
    pub(crate) stop_after: Option<usize>,
    /// At least one.
    pub(crate) problems: Vec<Problem>,
}

/// Why a file gives no sheet.
#[derive(Debug)]
pub(crate) enum SheetError {
    File(FileError),
    Mistakes(Vec<LineError>),
}

impl Sheet {
    /// The sheet in a file, whose name stands in for a missing title.
    pub(crate) fn load(path: &Path) -> Result<Self, SheetError> {
        let text = read_given(path, MOST_MEBIBYTES).map_err(SheetError::File)?;
        let mut sheet = Self::read(&text).map_err(SheetError::Mistakes)?;
        if sheet.title.is_empty() {
            sheet.title = one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        sheet.results = sheet.results.map(|folder| path.with_file_name("").join(folder));
        Ok(sheet)
    }

    /// A teacher's sheet, or all its mistakes in the order of their lines.
    pub(crate) fn read(text: &str) -> Result<Self, Vec<LineError>> {
        Self::read_with(text, &TEACHERS_KEYS, |_, _| {})
    }

    /// A sheet whose problems take `own_keys` in place of a teacher's. `read_own` is shown each problem in turn.
    pub(crate) fn read_with(
        text: &str,
        own_keys: &[&str],
        mut read_own: impl FnMut(&mut Fields, &Puzzle),
    ) -> Result<Self, Vec<LineError>> {
        let too_many = |line| {
            vec![LineError::new(
                line,
                "this problem is past the limit of 1,000 problems in a sheet",
            )]
        };
        let sections = fields::sections(text);
        if let Some(&(line, _)) = sections.get(1 + MOST_PROBLEMS) {
            return Err(too_many(line));
        }
        let mut sections = sections.iter().map(|(line, section)| Fields::read(*line, section));
        let (mut head, mut tables) = sections.next().unwrap_or_default();
        tables.extend(sections.map(|(fields, _)| fields));
        if let Some(table) = tables.get(MOST_PROBLEMS) {
            return Err(too_many(table.line));
        }

        head.check_keys(&SHEET_KEYS);
        let (mut minimums, mut ids) = (Minimums::new(), HashSet::new());
        let problems = tables.iter_mut().zip(1..).filter_map(|(fields, number)| {
            let problem = problem(fields, number, own_keys, &mut minimums)?;
            if !problem.id.is_empty() && !ids.insert(problem.id.clone()) {
                fields.report("id", "id: another problem has it already");
            }
            read_own(fields, &problem.puzzle);
            Some(problem)
        });
        let sheet = Self {
            title: head.get("title", |item| words(item, 80)).unwrap_or_default(),
            intro: head.get("intro", |item| paragraphs(item, 4000)).unwrap_or_default(),
            shuffle: head.get("shuffle", switch).unwrap_or(false),
            results: head.get("results", inner_folder),
            study: head.get("study", switch).unwrap_or(false),
            stop_after: head.get("stop_after", |item| number(item, 1..=MOST_PROBLEMS)),
            problems: problems.collect(),
        };
        if tables.is_empty() {
            head.report("", "a sheet needs a [[problem]]");
        }
        let mut mistakes: Vec<_> =
            [head].into_iter().chain(tables).flat_map(|fields| fields.mistakes).collect();
        LineError::one_a_line(&mut mistakes);
        if mistakes.is_empty() { Ok(sheet) } else { Err(mistakes) }
    }
}

/// A sheet may come from anyone, so it leads nowhere but down from its own folder. Either slash will do.
fn inner_folder(item: &Item) -> Result<PathBuf, String> {
    let typed = words(item, 200)?;
    let folder = PathBuf::from(typed.replace('\\', "/"));
    let goes_down =
        folder.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    if typed.is_empty() || typed.contains(':') || !goes_down {
        return Err(
            "it is a folder inside the one that holds the sheet, such as \"results\"".to_owned()
        );
    }
    Ok(folder)
}

/// A scramble is seeded by the problem's number, so that everyone gets the same.
fn problem(
    fields: &mut Fields,
    seed: u64,
    own_keys: &[&str],
    minimums: &mut Minimums,
) -> Option<Problem> {
    let start: Option<Position> = fields.get("from", parsed);
    let goal: Option<Position> = fields.get("to", parsed);
    let disks = fields.get("disks", parsed).or(start.or(goal).map(|it| it.disk_count()));
    let variant = fields.get("variant", parsed).unwrap_or_default();
    // With any of those unread, the puzzle would not be the one that was meant.
    let is_whole = fields.mistakes.is_empty();
    fields.check_keys(&[&PUZZLE_KEYS, own_keys].concat());
    let say = fields.get("say", |item| words(item, 200)).unwrap_or_default();
    let time_limit = fields.get("seconds", |it| number(it, 1..=86_400)).map(Duration::from_secs);
    let move_limit = fields.get("moves", |item| number(item, 1..=100_000));
    let id = fields.get("id", |item| words(item, 24)).unwrap_or_default();
    let practice = fields.get("practice", switch).unwrap_or(false);
    if !is_whole {
        return None;
    }

    let usual = Recipe::usual(variant, disks.unwrap_or(DiskCount::DEFAULT));
    let recipe = Recipe { deal: start.map_or(usual.deal, Deal::Given), goal, ..usual };
    let dealt = recipe.puzzle(seed).and_then(|puzzle| {
        let minimum = minimums.entry(puzzle).or_insert_with(|| game::playable_minimum(&puzzle));
        Ok((puzzle, minimum.clone()?))
    });
    let blamed = [("from", start.is_some()), ("to", goal.is_some())].into_iter().find(|it| it.1);
    let (puzzle, minimum) =
        dealt.map_err(|it| fields.report(blamed.map_or("disks", |it| it.0), it)).ok()?;
    if move_limit.is_some_and(|limit| limit < minimum) {
        fields.report("moves", format_args!("moves: this problem takes at least {minimum}"));
    }
    let limits = Limits { time: time_limit, moves: move_limit, undo_refunds: false };
    Some(Problem { puzzle, minimum, say, limits, id, practice })
}
