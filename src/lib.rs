//! The Tower of Hanoi: its rules, exact solvers and leaderboard, and the program built on them.
//!
//! [`puzzle`] sets a problem and judges moves, [`solver`] finds the shortest way, and [`leaderboard`] keeps times.
//! With `default-features = false` the crate needs no window toolkit or sound library.
//!
//! ```
//! use hanoi::puzzle::Puzzle;
//! use hanoi::solver::Solver;
//!
//! let puzzle = Puzzle::scrambled("4".parse()?, 7);
//! let solver = Solver::new(puzzle)?;
//! assert_eq!(solver.minimum(), 15);
//!
//! let mut position = puzzle.start();
//! for (disk, step) in solver.moves() {
//!     println!("disk {disk} from {} to {}", step.from, step.to);
//!     position = puzzle.apply(position, step)?;
//! }
//! assert_eq!(position, puzzle.goal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Without a window, the parts that only the window uses are still built and tested.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
#![warn(missing_docs)]

#[cfg(any(feature = "window", test))]
mod app;
#[cfg(feature = "window")]
mod art;
mod audio;
mod cli;
mod file_io;
mod game;
#[cfg(feature = "window")]
mod gui;
mod history;
mod journey;
pub mod leaderboard;
mod marking;
mod player;
pub mod puzzle;
mod riddle;
mod sheet;
pub mod solver;
mod storage;
mod text;
#[cfg(any(feature = "window", test))]
mod workers;

pub use cli::run;
pub use game::{Level, UnknownLevel};
