//! The data folder, and what is kept in it beside the leaderboard: settings, a saved game and unsigned wins.

mod error;
mod export;
mod folder;
mod locked;
mod reading;
mod saved_game;
mod settings;
mod unsigned_win;

pub use error::{FileError, FileErrorKind, Problem};
pub(crate) use export::export;
pub(crate) use folder::DataFolder;
pub(crate) use locked::Locked;
pub(crate) use reading::{lines, read_at_most};
pub(crate) use saved_game::{GameVersion, SavedGames, UnfinishedGame};
pub(crate) use settings::{Settings, Theme};
pub(crate) use unsigned_win::UnsignedWin;

#[cfg(test)]
mod tests;
