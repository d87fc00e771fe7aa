//! Needles, disks, positions, moves and the rules that join them.

mod disk;
mod needle;
mod position;
mod recipe;
mod rules;
mod scramble;
mod variant;

pub use disk::{Disk, DiskCount, DiskCountError};
pub use needle::{Move, Needle};
pub use position::{Position, PositionError};
pub(crate) use recipe::{Recipe, RecipeError};
pub use rules::{Puzzle, PuzzleError, Refusal};
pub use variant::{UnknownVariant, Variant};

#[cfg(test)]
mod tests;
