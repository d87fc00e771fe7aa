//! The Tower of Hanoi: its rules, exact solvers and leaderboard, and the program built on them.

// Without a window, the parts that only the window uses are still built and tested.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
#![warn(missing_docs)]

#[cfg(any(feature = "window", test))]
mod app;
mod audio;
mod cli;
mod file_io;
mod game;
#[cfg(feature = "window")]
mod gui;
pub mod leaderboard;
pub mod puzzle;
pub mod solver;
mod storage;
mod text;
#[cfg(any(feature = "window", test))]
mod workers;

pub use cli::run;
pub use game::{Level, UnknownLevel};
