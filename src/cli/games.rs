//! `hanoi games`: listing the log of won games.

use std::path::PathBuf;

use serde::Serialize;

use super::listing;
use super::outcome::{Answer, Outcome, note, report_skipped};
use super::scores::Query;
use super::table::Align;
use crate::history::LoggedGame;
use crate::leaderboard::Hundredths;
use crate::storage::{DataFolder, GameLog};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  hanoi games --name Linh --disks 5
  hanoi games --format csv > games.csv";

const COLUMNS: [(&str, Align); 8] = [
    ("name", Align::Left),
    ("date", Align::Left),
    ("level", Align::Left),
    ("disks", Align::Right),
    ("variant", Align::Left),
    ("seconds", Align::Right),
    ("moves", Align::Right),
    ("ranked", Align::Left),
];

/// List every game that was won, oldest first
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct GamesArgs {
    #[command(flatten)]
    query: Query,
}

/// Its fields are the columns.
#[derive(Serialize)]
struct GameColumns {
    name: String,
    date: String,
    level: &'static str,
    disks: u8,
    variant: &'static str,
    seconds: f64,
    moves: u64,
    ranked: &'static str,
}

pub(super) fn run(GamesArgs { query }: &GamesArgs, data_dir: Option<PathBuf>) -> Outcome {
    let log = GameLog::new(&DataFolder::locate(data_dir)?);
    let mut rows = Vec::new();
    let skipped = log.read(|game| {
        let puzzle = game.record.puzzle();
        if query.admits_name(&game.name)
            && query.admits(game.level, puzzle.disk_count(), puzzle.variant())
        {
            rows.push(GameColumns::of(&game));
        }
    })?;
    report_skipped(log.path(), &skipped);
    listing::print_with(query.format, COLUMNS, &rows, GameColumns::cells)?;
    if rows.is_empty() {
        note(format_args!("no such games in {}", log.path().display()));
    }
    Ok(if rows.is_empty() && query.name.is_some() { Answer::No } else { Answer::Yes })
}

impl GameColumns {
    fn of(game: &LoggedGame) -> Self {
        let puzzle = game.record.puzzle();
        Self {
            name: game.name.to_string(),
            date: printable(&game.date),
            level: game.level.key(),
            disks: puzzle.disk_count().get(),
            variant: puzzle.variant().key(),
            seconds: Hundredths::nearest(game.record.time()).seconds(),
            moves: game.record.moves(),
            ranked: if game.ranked { "yes" } else { "no" },
        }
    }

    fn cells(&self) -> [String; COLUMNS.len()] {
        [
            self.name.clone(),
            self.date.clone(),
            self.level.into(),
            self.disks.to_string(),
            self.variant.into(),
            format!("{:.2}", self.seconds),
            self.moves.to_string(),
            self.ranked.into(),
        ]
    }
}
