//! The data folder, and what is kept in it: scores, settings, a saved game and exports.

mod export;
mod folder;
mod saved_game;
mod score_store;
mod settings;
mod win_files;

pub(crate) use export::export;
pub(crate) use folder::DataFolder;
pub(crate) use score_store::{SaveReport, ScoreStore};
pub(crate) use settings::{Settings, Theme};

#[cfg(test)]
pub(crate) mod tests;
