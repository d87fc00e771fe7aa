//! `hanoi results`: what came back from sheets, as one table.

use std::path::PathBuf;

use clap::ValueHint;

use super::listing::{self, Format};
use super::outcome::{Answer, Failure, Outcome, counted, note};
use super::table::Align;
use crate::sheet::{Class, Summary, TrialRow};
use crate::storage::{Gathered, gather};

const EXAMPLES: &str = "\
Examples:
  hanoi results week-3/results
  hanoi results room-1 room-2 --trials --format csv > trials.csv

Each row is from the first attempt at each problem that was not interrupted. Practice is left out.

Exit status: 0 done, 2 there are no results, or some could not be read.";

const MOST_FAULTS_TOLD: usize = 100;
/// The columns that hold words. The others hold numbers.
const WORDS: [&str; 10] = [
    "sheet",
    "participant",
    "variant",
    "start",
    "goal",
    "outcome",
    "id",
    "started",
    "practice",
    "version",
];

/// Sum up the results of sheets, with a row for each sheet and participant
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ResultsArgs {
    /// Files of trials, or folders that hold them
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Join all the trials, with no summing up
    #[arg(long)]
    trials: bool,
    /// How to write the rows
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,
}

pub(super) fn run(args: &ResultsArgs) -> Outcome {
    let Gathered { rows, faults } = gather(&args.paths);
    faults.iter().take(MOST_FAULTS_TOLD).for_each(note);
    if rows.is_empty() {
        return Err(Failure::new("no results were found"));
    }
    if args.trials {
        listing::print_with(args.format, aligned(TrialRow::COLUMNS), &rows, TrialRow::cells)?;
    } else {
        let pupils = Class::all(&rows).into_iter().flat_map(|class| class.pupils);
        let summaries: Vec<_> = pupils.map(|pupil| pupil.summary).collect();
        listing::print_with(args.format, aligned(Summary::COLUMNS), &summaries, Summary::cells)?;
    }
    match faults.len() {
        0 => Ok(Answer::Yes),
        count => Err(Failure::new(format_args!(
            "the table is incomplete, after {}",
            counted(count, "fault")
        ))),
    }
}

fn aligned<const N: usize>(columns: [&str; N]) -> [(&str, Align); N] {
    columns.map(|title| (title, if WORDS.contains(&title) { Align::Left } else { Align::Right }))
}
