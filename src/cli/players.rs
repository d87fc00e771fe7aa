//! `hanoi players`: who plays here, and how far each has come.

use std::path::PathBuf;

use serde::Serialize;

use super::listing::{self, Format};
use super::outcome::{Answer, Outcome, note, report_skipped};
use super::table::Align;
use crate::player::Player;
use crate::storage::{DataFolder, GameLog, PlayerStore};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  hanoi players
  hanoi players --format csv > class.csv

The Guest is listed as anonymous. To rename or remove a player, see `hanoi scores --help`.";

const COLUMNS: [(&str, Align); 6] = [
    ("name", Align::Left),
    ("stars", Align::Right),
    ("levels", Align::Right),
    ("riddles", Align::Right),
    ("games", Align::Right),
    ("last_played", Align::Left),
];

/// List the players, with their stars, levels, riddles and won games
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PlayersArgs {
    /// How to write the list
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,
}

/// Its fields are the columns.
#[derive(Serialize)]
struct PlayerRow {
    name: String,
    stars: usize,
    levels: usize,
    riddles: usize,
    games: usize,
    last_played: String,
}

pub(super) fn run(args: &PlayersArgs, data_dir: Option<PathBuf>) -> Outcome {
    let folder = DataFolder::locate(data_dir)?;
    let (mut store, log) = (PlayerStore::new(&folder), GameLog::new(&folder));
    store.load()?.into_iter().for_each(note);
    let roster = store.roster();
    let mut rows = Vec::from_iter(roster.all().map(PlayerRow::of));
    let skipped = log.read(|game| {
        if let Some((_, row)) = roster.all().zip(&mut rows).find(|it| it.0.name.matches(&game.name))
        {
            row.games += 1;
            row.last_played = printable(&game.date).max(std::mem::take(&mut row.last_played));
        }
    })?;
    report_skipped(log.path(), &skipped);
    listing::print(args.format, COLUMNS, &rows)?;
    Ok(Answer::Yes)
}

impl PlayerRow {
    fn of(Player { name, last_played, progress, .. }: &Player) -> Self {
        Self {
            name: name.to_string(),
            stars: progress.total_stars(),
            levels: progress.levels(),
            riddles: progress.riddles(),
            games: 0,
            last_played: printable(last_played),
        }
    }
}
