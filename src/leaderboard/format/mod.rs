//! The leaderboard as CSV: read in every form that people and spreadsheets give it, and written in one.

mod layout;
mod numbers;
mod read;
mod write;

pub(crate) use read::{NO_DISKS_COLUMN, only_score};
pub(super) use read::{Parsed, ReadError, read};
pub(super) use write::write_board;
pub(crate) use write::{write_csv, write_json};

/// The columns, in the order in which they are written.
const COLUMNS: [&str; 8] =
    ["name", "seconds", "level", "disks", "variant", "moves", "points", "date"];

#[cfg(test)]
mod tests;
