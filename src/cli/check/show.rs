//! `--show`: the moves that were checked, in the window.

use std::path::Path;

use crate::cli::outcome::Failure;
use crate::game::MoveList;
use crate::marking::Replay;
use crate::puzzle::DiskCount;
use crate::text::printable;

/// The moves for the window, unless there are too many of them or of the disks.
pub(super) fn move_list(file: &Path, replay: &Replay) -> Result<MoveList, Failure> {
    let (puzzle, kept) = (replay.puzzle(), replay.moves.len());
    let too_many = |most: &dyn std::fmt::Display, what, found: &dyn std::fmt::Display| {
        Failure::new(format_args!("--show takes at most {most} {what}, and this has {found}"))
    };
    if puzzle.disk_count() > DiskCount::MOST_PLAYED {
        return Err(too_many(&DiskCount::MOST_PLAYED, "disks", &puzzle.disk_count()));
    }
    if replay.count > kept as u64 {
        return Err(too_many(&kept, "moves", &replay.count));
    }
    let name = file.file_name().filter(|_| file != "-").unwrap_or_default();
    let name = printable(&name.to_string_lossy());
    Ok(MoveList::written(name, puzzle, &replay.moves, replay.illegal.clone()))
}
