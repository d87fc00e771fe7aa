//! The data folder, and what is kept in it: scores, settings, won and unfinished games, players, exports,
//! the results of sheets and an exhibit's usage.

mod export;
mod folder;
mod game_log;
mod opening;
mod players;
mod rename;
mod results;
mod saved_game;
mod score_store;
mod settings;
mod usage;
mod waiting;

pub(crate) use export::{export, export_class};
pub(crate) use folder::{DataFolder, NoHomeFolder};
pub(crate) use game_log::GameLog;
pub(crate) use opening::{Opened, Unopened, open};
pub(crate) use players::PlayerStore;
pub(crate) use rename::Stores;
#[cfg(feature = "desktop")]
pub(crate) use results::name_part;
pub(crate) use results::{Gathered, Results, gather};
pub(crate) use saved_game::{GameVersion, SavedGames, UnfinishedGame};
pub(crate) use score_store::{SaveReport, ScoreStore};
pub(crate) use settings::{Settings, Theme, WindowSize};
pub(crate) use usage::{Usage, UsageLog};

#[cfg(test)]
pub(crate) mod tests;
