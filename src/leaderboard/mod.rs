//! Every player's best time in each list.
//!
//! ```
//! use std::time::Duration;
//! use hanoi::{Level, puzzle::Variant};
//! use hanoi::leaderboard::{Leaderboard, List, Recorded, Score};
//!
//! let list = List::new(Level::Easy, "4".parse()?, Variant::Classic).ok_or("not ranked")?;
//! let mut board = Leaderboard::default();
//! board.record(Score::new("Linh".parse()?, Duration::from_secs(14), list));
//! let outcome = board.record(Score::new("LINH".parse()?, Duration::from_secs(11), list));
//!
//! assert_eq!(outcome, Recorded::Improved(Duration::from_secs(14)));
//! assert_eq!(board.find(&"linh".parse()?, list).map(|found| found.place), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod added_columns;
mod binary_search;
mod board;
mod date;
mod file;
mod format;
mod merge_sort;
mod name;
mod rejected;
mod score;

pub(crate) use crate::file_io::{FileError, FileErrorKind, LineError};
pub(crate) use board::Merged;
pub use board::{Leaderboard, Placed, Recorded};
pub(crate) use date::{instant_of, time_stamp, today};
pub(crate) use file::{ScoreFile, Updated};
pub(crate) use format::{NO_DISKS_COLUMN, only_score, write_csv, write_json};
pub(crate) use name::fold_case;
pub use name::{NameError, PlayerName};
pub(crate) use score::Hundredths;
pub use score::{List, Score};

#[cfg(test)]
pub(crate) mod tests;
