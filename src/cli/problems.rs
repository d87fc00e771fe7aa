//! `hanoi problems`: checking a sheet, and listing its problems.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde::Serialize;

use super::listing::{self, Format};
use super::outcome::{Answer, Failure, Outcome, counted, note};
use super::table::Align;
use crate::sheet::{Sheet, SheetError};

const EXAMPLES: &str = "\
Examples:
  hanoi problems week-3.toml
  hanoi --problems week-3.toml --participant P07";

/// A file with more mistakes than this is hardly a sheet.
const MOST_MISTAKES: usize = 1000;

const COLUMNS: [(&str, Align); 5] = [
    ("problem", Align::Right),
    ("variant", Align::Left),
    ("start", Align::Left),
    ("goal", Align::Left),
    ("minimum", Align::Right),
];

/// Check a sheet of problems, and list each with its fewest moves
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ProblemsArgs {
    /// The sheet, as TOML
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// How to write the list
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,
}

/// Its fields are the columns.
#[derive(Serialize)]
struct ProblemColumns {
    problem: usize,
    variant: &'static str,
    start: String,
    goal: String,
    minimum: u64,
}

pub(super) fn run(args: &ProblemsArgs) -> Outcome {
    let sheet = read_sheet(&args.file)?;
    let rows = sheet.problems.iter().zip(1..).map(|(it, problem)| ProblemColumns {
        problem,
        variant: it.puzzle.variant().key(),
        start: it.puzzle.start().to_string(),
        goal: it.puzzle.goal().to_string(),
        minimum: it.minimum,
    });
    listing::print(args.format, COLUMNS, &Vec::from_iter(rows))?;
    Ok(Answer::Yes)
}

/// The sheet in a file. If it has mistakes, each is told with its line.
pub(super) fn read_sheet(path: &Path) -> Result<Sheet, Failure> {
    let name = path.display();
    Sheet::load(path).map_err(|error| {
        let mistakes = match error {
            SheetError::File(error) => return error.into(),
            SheetError::Mistakes(mistakes) => mistakes,
        };
        mistakes.iter().take(MOST_MISTAKES).for_each(|it| note(format_args!("{name}, {it}")));
        Failure::new(format_args!("{name} has {}", counted(mistakes.len(), "mistake")))
    })
}
