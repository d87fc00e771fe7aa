//! The data folder, and what is kept in it beside the leaderboard: settings, a saved game and unsigned wins.

mod export;
mod folder;
mod saved_game;
mod settings;
mod unsigned_win;

pub(crate) use export::export;
pub(crate) use folder::DataFolder;
pub(crate) use settings::{Settings, Theme};
pub(crate) use unsigned_win::UnsignedWin;

#[cfg(test)]
mod tests;
