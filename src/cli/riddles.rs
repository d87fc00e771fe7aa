//! `hanoi riddles`: riddles as a sheet or a list.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::listing::{self, Format};
use super::outcome::{Answer, Failure, Outcome};
use super::table::Align;
use crate::riddle::{Grade, Riddle, RiddleName};
use crate::sheet::MOST_PROBLEMS;

const EXAMPLES: &str = "\
Examples:
  hanoi riddles --grade 2 > week-3.toml
  hanoi riddles --grade 4 --first 501 --count 20 --study > form-a.toml
  hanoi --riddle 3-1207";

const USUAL_COUNT: usize = 10;

const COLUMNS: [(&str, Align); 5] = [
    ("riddle", Align::Left),
    ("variant", Align::Left),
    ("start", Align::Left),
    ("goal", Align::Left),
    ("minimum", Align::Right),
];

/// Print riddles, as a sheet that can be played or as a list
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RiddlesArgs {
    /// How hard they are, from 1 (3 or 4 moves) to 5 (11 to 13 moves)
    #[arg(long, value_name = "G", allow_negative_numbers = true)]
    grade: Grade,
    /// How many; 10 if not given
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    count: Option<usize>,
    /// The number of the first, from 1 to 9999
    #[arg(long, value_name = "NUMBER", default_value = "1", allow_negative_numbers = true)]
    first: String,
    /// Make the sheet a study: in order, once each, with no help
    #[arg(long)]
    study: bool,
    /// How to write them
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: RiddleFormat,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum RiddleFormat {
    #[default]
    Toml,
    Csv,
    Json,
}

/// Its fields are the columns.
#[derive(Serialize)]
struct RiddleColumns {
    riddle: String,
    variant: &'static str,
    start: String,
    goal: String,
    minimum: u64,
}

fn count(text: &str) -> Result<usize, &'static str> {
    let count = text.trim().parse().ok().filter(|&count| count > 0);
    count.ok_or("the count is a whole number from 1 to 9999")
}

pub(super) fn run(args: &RiddlesArgs) -> Outcome {
    let first = RiddleName::numbered(args.grade, &args.first)
        .map_err(|cause| Failure::new(format_args!("--first {}: {cause}", args.first)))?;
    let (left, count) = (first.onwards().len(), args.count.unwrap_or(USUAL_COUNT));
    if args.count.is_some() && count > left {
        return Err(Failure::new(format_args!(
            "the numbers end at 9999, so from {first} on there are only {left}"
        )));
    }
    if matches!(args.format, RiddleFormat::Toml) && count > MOST_PROBLEMS {
        return Err(Failure::new("a sheet has up to 1,000 problems; csv and json take more"));
    }
    let rows = first.onwards().take(count).map(Riddle::named).map(|it| RiddleColumns {
        riddle: it.name.to_string(),
        variant: it.puzzle.variant().key(),
        start: it.puzzle.start().to_string(),
        goal: it.puzzle.goal().to_string(),
        minimum: it.minimum,
    });
    let rows = Vec::from_iter(rows);
    match args.format {
        RiddleFormat::Toml => print_sheet(&rows, args.study)?,
        RiddleFormat::Csv => listing::print(Format::Csv, COLUMNS, &rows)?,
        RiddleFormat::Json => listing::print(Format::Json, COLUMNS, &rows)?,
    }
    Ok(Answer::Yes)
}

fn print_sheet(rows: &[RiddleColumns], study: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match rows {
        [first, .., last] => {
            writeln!(out, "title = \"Riddles {} to {}\"", first.riddle, last.riddle)?
        }
        [only] => writeln!(out, "title = \"Riddle {}\"", only.riddle)?,
        [] => {}
    }
    writeln!(out, "study = {study}")?;
    for RiddleColumns { riddle, variant, start, goal, minimum } in rows {
        writeln!(out, "\n[[problem]]\nid = \"{riddle}\"\nvariant = \"{variant}\"")?;
        writeln!(out, "from = \"{start}\"\nto = \"{goal}\"\nmoves = {minimum}")?;
    }
    out.flush()
}
