//! What is said about the game, on the status line and to screen readers.

use crate::puzzle::{Disk, Move, Needle, Refusal};
use crate::solver::Aim;

/// The facts of one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    HowToMove,
    Lifted(Disk, Needle),
    PutBack(Disk, Needle),
    Moved(Disk, Move),
    Undone(Disk, Move),
    /// What would be refused if the held disk were let go here.
    Blocked(Refusal),
    Refused(Refusal),
    Aim(Aim),
    Hint(Disk, Move),
    /// The whole tower stands on the move's first needle, and belongs on its second.
    Nearly(Move),
    /// So many undos lead back to a shortest way.
    TakeBack(u64),
    /// The move of this number left it, and has been taken back with those after it.
    WrongTurn(u64, Disk, Move),
    NameCopied,
    SecondsLeft(u64),
    Paused,
    RankLostByPause,
    Muted,
    Unmuted,
    Board,
}
