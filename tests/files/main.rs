//! The leaderboard's file, through the real program: `hanoi scores`, and what a save has to survive.

mod commands;
mod folder;
mod games;
mod players;
mod saving;
mod spreadsheets;
mod survival;
mod waiting;
