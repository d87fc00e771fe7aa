//! `hanoi usage`: how much an exhibit was used, day by day.

use std::path::PathBuf;

use serde::Serialize;

use super::listing::{self, Format};
use super::outcome::{Answer, Outcome, note, report_skipped};
use super::table::Align;
use crate::storage::{DataFolder, UsageLog};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  hanoi usage --data-dir /var/lib/hanoi
  hanoi usage --format csv > usage.csv";

const COLUMNS: [(&str, Align); 5] = [
    ("date", Align::Left),
    ("visits", Align::Right),
    ("games", Align::Right),
    ("wins", Align::Right),
    ("minutes", Align::Right),
];

/// List an exhibit's visits, games, wins and minutes of use for each day
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct UsageArgs {
    /// How to write the list
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,
}

/// Its fields are the columns.
#[derive(Serialize)]
struct UsageColumns {
    date: String,
    visits: u32,
    games: u32,
    wins: u32,
    minutes: u32,
}

pub(super) fn run(args: &UsageArgs, data_dir: Option<PathBuf>) -> Outcome {
    let log = UsageLog::new(&DataFolder::locate(data_dir)?);
    let (days, skipped) = log.days()?;
    report_skipped(log.path(), &skipped);
    let rows = Vec::from_iter(days.iter().map(|day| UsageColumns {
        date: printable(&day.date),
        visits: day.visits,
        games: day.games,
        wins: day.wins,
        minutes: day.minutes(),
    }));
    listing::print(args.format, COLUMNS, &rows)?;
    if rows.is_empty() {
        note(format_args!("no visits are counted in {}", log.path().display()));
    }
    Ok(Answer::Yes)
}
