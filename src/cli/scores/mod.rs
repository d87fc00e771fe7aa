//! `hanoi scores`: listing, searching and tidying the leaderboard.

mod table;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::listing::Format;
use super::outcome::{Answer, Failure, Outcome, counted, note, report_skipped};
use super::puzzle_flags::played_disks;
use crate::file_io::log::Skipped;
use crate::game::Level;
use crate::leaderboard::{
    self, FileError, LineError, List, Merged, Placed, PlayerName, ScoreFile, Updated,
};
use crate::puzzle::{DiskCount, Variant};
use crate::storage::{DataFolder, SaveReport, ScoreStore, Stores};

const EXAMPLES: &str = "\
Examples:
  hanoi scores --level easy --disks 4
  hanoi scores --name Linh --format json
  hanoi scores import classroom.csv";

/// List, search or tidy the leaderboard
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ScoresArgs {
    #[command(subcommand)]
    change: Option<Correction>,
    #[command(flatten)]
    query: Query,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(super) struct Query {
    /// Only this player's, in any letter case
    #[arg(long, allow_hyphen_values = true)]
    pub(super) name: Option<PlayerName>,
    /// Only this level: practice (never ranked), easy, medium or hard
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Only games of this many disks, from 1 to 10
    #[arg(long, value_name = "N", value_parser = played_disks, allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    /// Only this variant: classic, scrambled, four-needles, cyclic or adjacent
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// How to write them
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub(super) format: Format,
}

#[derive(Debug, clap::Subcommand)]
enum Correction {
    /// Merge other leaderboards into this one; each player keeps the shorter time
    #[command(after_help = "Example:\n  hanoi scores import classroom.csv --disks 5")]
    Import {
        /// The other leaderboards, as CSV
        #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
        /// The number of disks, for a file that has only name, time and level
        #[arg(long, value_name = "N", value_parser = played_disks, allow_negative_numbers = true)]
        disks: Option<DiskCount>,
    },
    /// Give a player another name, in their scores, games and stars, keeping backups
    #[command(after_help = "Example:\n  hanoi scores rename anonymous \"Mary Ann\"")]
    Rename {
        /// The name now, in any letter case
        old: PlayerName,
        /// The new name; in a list that has both, the shorter time stays
        new: PlayerName,
    },
    /// Remove a player with their scores, games and stars, keeping backups
    #[command(after_help = "Example:\n  hanoi scores remove anonymous")]
    Remove {
        /// The name, in any letter case; put -- before one that begins with a hyphen
        name: PlayerName,
    },
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        let message = error.to_string();
        if message.ends_with(leaderboard::NO_DISKS_COLUMN) {
            return Self::new(message + "; `hanoi scores import FILE --disks N` supplies it");
        }
        Self::new(message)
    }
}

pub(super) fn run(args: &ScoresArgs, data_dir: Option<PathBuf>) -> Outcome {
    let folder = DataFolder::locate(data_dir)?;
    let file = folder.scores();
    let Some(change) = &args.change else {
        return list(&folder, &args.query);
    };
    // `remove` must not seem to heed a filter, and then remove more than was meant.
    if args.query != Query::default() {
        return Err(Failure::new(
            "options before import, rename or remove have no effect; import takes --disks after its FILE",
        ));
    }
    match change {
        Correction::Import { files, disks } => import(&file, files, *disks),
        Correction::Rename { old, new } => rename(&folder, old, Some(new)),
        Correction::Remove { name } => rename(&folder, name, None),
    }
}

impl Query {
    pub(super) fn admits(&self, level: Level, disks: DiskCount, variant: Variant) -> bool {
        self.level.is_none_or(|wanted| wanted == level)
            && self.disks.is_none_or(|wanted| wanted == disks)
            && self.variant.is_none_or(|wanted| wanted == variant)
    }

    pub(super) fn admits_name(&self, name: &PlayerName) -> bool {
        self.name.as_ref().is_none_or(|wanted| wanted.matches(name))
    }

    fn admits_list(&self, list: List) -> bool {
        self.admits(list.level, list.disks, list.variant)
    }
}

fn list(folder: &DataFolder, query: &Query) -> Outcome {
    let (file, mut store) = (folder.scores(), ScoreStore::new(folder.clone()));
    report_rows(file.path(), &store.load()?);
    let board = store.board();
    let mut found: Vec<Placed<'_>> = match &query.name {
        Some(name) => board.scores_of(name),
        None => board.placed().collect(),
    };
    found.retain(|found| query.admits_list(found.score.list()));

    // CSV and JSON are in the file's order; the table goes list by list.
    let by_time = board
        .scores()
        .filter(|score| query.admits_list(score.list()) && query.admits_name(score.name()));
    let mut out = BufWriter::new(io::stdout().lock());
    match query.format {
        Format::Table => table::write(&found, &mut out)?,
        Format::Csv => leaderboard::write_csv(by_time, &mut out)?,
        Format::Json => leaderboard::write_json(by_time, &mut out)?,
    }
    out.flush()?;

    match &query.name {
        _ if !found.is_empty() => {}
        Some(name) if board.scores_of(name).is_empty() => return not_found(name),
        Some(name) => {
            note(format_args!("{name} has scores, but none in the lists that were asked for"));
            return Ok(Answer::No);
        }
        None if query.level == Some(Level::Practice) => note("practice games are not ranked"),
        None if board.scores().len() == 0 => {
            note(format_args!("no scores yet in {}", file.path().display()))
        }
        None => note("no scores in the lists that were asked for"),
    }
    Ok(Answer::Yes)
}

/// All are read first, so that a file that cannot be leaves the leaderboard as it was.
fn import(file: &ScoreFile, others: &[PathBuf], disks: Option<DiskCount>) -> Outcome {
    let (mut boards, mut rows_skipped) = (Vec::new(), 0);
    for other in others {
        let theirs = ScoreFile::new(other).load_for_import(disks)?;
        report_rows(other, &theirs.skipped);
        if theirs.board.scores().len() == 0 && !theirs.skipped.is_empty() {
            return Err(Failure::new(format_args!(
                "{}: no row could be read, so nothing was imported",
                other.display()
            )));
        }
        rows_skipped += theirs.skipped.len();
        boards.push(theirs.board);
    }
    let Updated { outcome: merged, skipped, copy, .. } = file.update(|board| {
        boards.iter().map(|theirs| board.merge(theirs)).fold(Merged::default(), |sum, it| Merged {
            added: sum.added + it.added,
            improved: sum.improved + it.improved,
            kept: sum.kept + it.kept,
        })
    })?;
    report_save(file, &SaveReport { skipped, copy }, merged.added + merged.improved > 0);
    writeln!(
        io::stdout(),
        "imported {}: {} new, {} improved, {} no better; {} skipped",
        counted(merged.added + merged.improved + merged.kept, "score"),
        merged.added,
        merged.improved,
        merged.kept,
        counted(rows_skipped, "row"),
    )?;
    Ok(Answer::Yes)
}

/// With no new name, it removes.
fn rename(folder: &DataFolder, old: &PlayerName, new: Option<&PlayerName>) -> Outcome {
    let renamed = Stores::new(folder).rename(old, new)?;
    // There is a backup exactly when the file was written.
    report_save(&folder.scores(), &renamed.leaderboard, renamed.leaderboard.copy.is_some());
    for backup in &renamed.backups {
        note(format_args!("the old file is kept as {}", backup.display()));
    }
    let changed = match (renamed.scores, renamed.games) {
        (0, 0) if !renamed.was_known => return not_found(old),
        (scores, 0) => counted(scores, "score"),
        (scores, games) => format!("{} and {}", counted(scores, "score"), counted(games, "game")),
    };
    match new {
        Some(new) => writeln!(io::stdout(), "renamed {old} to {new} in {changed}")?,
        None => writeln!(io::stdout(), "removed {changed} of {old}")?,
    }
    Ok(Answer::Yes)
}

fn not_found(name: &PlayerName) -> Outcome {
    note(format_args!("{name} is not on the leaderboard"));
    Ok(Answer::No)
}

fn report_save(file: &ScoreFile, report: &SaveReport, was_written: bool) {
    report_rows(file.path(), &report.skipped);
    if was_written && !report.skipped.is_empty() {
        note(format_args!("what was skipped is kept in {}", file.rejected_path().display()));
    }
    if let Some(copy) = &report.copy {
        note(format_args!("the old file is kept as {}", copy.display()));
    }
}

fn report_rows(path: &Path, rows: &[LineError]) {
    let first = rows.iter().take(Skipped::MOST_TOLD).cloned().collect();
    report_skipped(path, &Skipped { count: rows.len(), first });
}
