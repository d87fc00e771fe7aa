//! A sheet of problems, in TOML: a chapter of the Journey, a teacher's worksheet or a lab's protocol.

mod fields;
mod trial;

use std::time::Duration;

use crate::file_io::LineError;
use crate::file_io::toml::{number, parsed, switch, words};
use crate::game::{self, Limits};
use crate::puzzle::{Deal, DiskCount, Position, Puzzle, Recipe};
pub(crate) use fields::Fields;
pub(crate) use trial::{Trial, TrialOutcome};

pub(crate) const MOST_PROBLEMS: usize = 1000;
const SHEET_KEYS: [&str; 3] = ["title", "study", "stop_after"];
const PUZZLE_KEYS: [&str; 5] = ["from", "to", "disks", "variant", "say"];
const LIMIT_KEYS: [&str; 2] = ["seconds", "moves"];

/// One problem of a sheet.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) puzzle: Puzzle,
    pub(crate) minimum: u64,
    /// As the sheet has it. The markup translates those of the Journey.
    pub(crate) say: String,
    pub(crate) limits: Limits,
}

/// Problems, and how they are sat.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) title: String,
    /// Whether its problems come in order, once each, with no help.
    pub(crate) study: bool,
    /// How many failures in a row end it.
    pub(crate) stop_after: Option<usize>,
    /// At least one.
    pub(crate) problems: Vec<Problem>,
}

impl Sheet {
    /// A teacher's sheet, or all its mistakes in the order of their lines.
    pub(crate) fn read(text: &str) -> Result<Self, Vec<LineError>> {
        Self::read_with(text, &LIMIT_KEYS, |_, _| {})
    }

    /// A sheet whose problems take `own_keys` in place of limits. `read_own` is shown each problem in turn.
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
        let problems = tables.iter_mut().zip(1..).filter_map(|(fields, number)| {
            problem(fields, number, own_keys).inspect(|problem| read_own(fields, &problem.puzzle))
        });
        let sheet = Self {
            title: head.get("title", |item| words(item, 80)).unwrap_or_default(),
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

/// A scramble is seeded by the problem's number, so that everyone gets the same.
fn problem(fields: &mut Fields, seed: u64, own_keys: &[&str]) -> Option<Problem> {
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
    if !is_whole {
        return None;
    }

    let usual = Recipe::usual(variant, disks.unwrap_or(DiskCount::DEFAULT));
    let recipe = Recipe { deal: start.map_or(usual.deal, Deal::Given), goal, ..usual };
    let solver = recipe.puzzle(seed).and_then(game::playable);
    let blamed = [("from", start.is_some()), ("to", goal.is_some())].into_iter().find(|it| it.1);
    let solver = solver.map_err(|it| fields.report(blamed.map_or("disks", |it| it.0), it)).ok()?;
    let (puzzle, minimum) = (*solver.puzzle(), solver.minimum());
    if move_limit.is_some_and(|limit| limit < minimum) {
        fields.report("moves", format_args!("moves: this problem takes at least {minimum}"));
    }
    let limits = Limits { time: time_limit, moves: move_limit, undo_refunds: false };
    Some(Problem { puzzle, minimum, say, limits })
}
