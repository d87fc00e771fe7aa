//! Reading and replacing files safely, whatever they hold.

mod atomic;
mod durable;
mod error;
mod locked;
mod paths;
mod reading;
pub(crate) mod toml;

pub(crate) use atomic::write_atomically;
pub(crate) use durable::{sync, try_lock};
pub use error::{FileError, FileErrorKind, Problem};
pub(crate) use locked::{Locked, open_to_lock};
pub(crate) use paths::{create_new, make_folder, remove, set_aside, sync_folder_of};
pub(crate) use reading::{lines, read_at_most, read_log, read_stream};
