//! Reading and replacing files safely, whatever they hold.

mod error;
mod locked;
mod reading;

pub use error::{FileError, FileErrorKind, Problem};
pub(crate) use locked::{Locked, remove, set_aside, sync_folder_of, try_lock};
pub(crate) use reading::{lines, read_at_most};
