//! The whole display of a board with no desktop.
//!
//! The picture is drawn upright in ordinary memory, and what changed is turned and copied to the
//! display, whose own memory is slow to read. Only `linux` needs a device, so every build tests the rest.

#![cfg_attr(not(feature = "kms"), allow(dead_code))]

mod access;
mod cursor;
mod damage;
mod error;
mod frame;
#[cfg(feature = "kms")]
mod linux;
mod mouse;
mod panel;
#[cfg(test)]
mod tests;

#[cfg(feature = "kms")]
pub(super) use {error::BoardError, linux::BoardBackend};
