//! Reading and replacing files safely, whatever they hold.

mod error;
pub(crate) mod json;
mod locked;
pub(crate) mod log;
mod paths;
mod reading;
mod replace;
pub(crate) mod toml;

pub(crate) use error::{FileError, FileErrorKind, LineError};
pub(crate) use locked::{Locked, open_to_lock};
pub(crate) use paths::{create_new, make_folder, remove, set_aside};
pub(crate) use reading::{decode, read_bytes, read_given, read_text};
pub(crate) use replace::{replace, sync, sync_folder_of};
