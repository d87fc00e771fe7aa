//! Needles, disks, positions, moves and the rules that join them.

mod disk;
mod needle;
mod position;
mod problem;
mod recipe;
mod rules;
mod scramble;
mod variant;

pub use disk::{Disk, DiskCount, DiskCountError};
pub use needle::{Move, Needle};
pub use position::{Position, PositionError};
pub use problem::{Puzzle, PuzzleError};
pub(crate) use recipe::{Deal, Recipe, RecipeError};
pub use rules::Refusal;
pub(crate) use rules::Rules;
pub(crate) use scramble::split_mix;
pub use variant::{UnknownVariant, Variant};

#[cfg(test)]
mod tests;
