//! Disks that are tied together.
//!
//! A tied tower obeys the rules just as one disk does. So the game that is played is an ordinary one with fewer disks,
//! called pieces here, of which the tower is the smallest.

use crate::puzzle::{Disk, DiskCount, Position, Puzzle, Rules};

/// How many of the smallest disks are one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ribbon(DiskCount);

impl Ribbon {
    pub(crate) const NONE: Self = Self(DiskCount::MIN);

    pub(crate) fn round(disks: DiskCount) -> Self {
        Self(disks)
    }

    pub(crate) fn disks(self) -> DiskCount {
        self.0
    }

    /// The largest disk of a piece.
    pub(crate) fn disk(self, piece: Disk) -> Disk {
        Disk::sized(piece.size() + self.0.get() - 1)
    }

    /// The piece that a disk belongs to.
    pub(crate) fn piece(self, disk: Disk) -> Disk {
        Disk::sized(disk.size().saturating_sub(self.0.get()) + 1)
    }

    /// How many moves of single disks one step of a piece stands for.
    pub(crate) fn price(self, piece: Disk) -> u64 {
        if piece.size() == 1 { self.0.tower_moves() } else { 1 }
    }

    /// The puzzle in pieces, if the ribbon's disks begin and end together and the price is true of its rules.
    pub(crate) fn tie(self, puzzle: &Puzzle) -> Option<Puzzle> {
        if self != Self::NONE && puzzle.rules() != Rules::Classic {
            return None;
        }
        let pieces = DiskCount::new((puzzle.disk_count().get() + 1).checked_sub(self.0.get())?)?;
        let tied = |disks: Position| {
            let pieces = Position::from_fn(pieces, |piece| disks.needle_of(self.disk(piece)));
            (self.untie(pieces) == disks).then_some(pieces)
        };
        Puzzle::new(puzzle.variant(), tied(puzzle.start())?, tied(puzzle.goal())?).ok()
    }

    /// Where the disks are, given where the pieces are.
    pub(crate) fn untie(self, pieces: Position) -> Position {
        let disks = DiskCount::nearest(pieces.disk_count().get() + self.0.get() - 1);
        Position::from_fn(disks, |disk| pieces.needle_of(self.piece(disk)))
    }
}
