//! Questions about the recursion: which call comes next, and how many moves a tower takes.

use crate::puzzle::{Disk, DiskCount, Move, Needle, Position};

/// One of the two calls inside a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Half {
    /// Clears the smaller disks away.
    First,
    /// Brings them back on top.
    Second,
}

/// A call whose needles are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InnerCall {
    pub(crate) half: Half,
    pub(crate) disks: DiskCount,
    /// The answer.
    pub(crate) way: Move,
    /// The way of the call that makes it, which has one disk more.
    pub(crate) outer: Move,
    /// The board as it begins.
    pub(crate) position: Position,
}

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The tower is not on the needle that was picked first.
    NotThere,
    /// It would stand where the outer call's disk has to go.
    InTheWay,
    /// It would not end on the outer call's disk.
    NotOnTop,
}

impl InnerCall {
    /// The calls on one path down from moving a whole tower. There is none below a single disk.
    pub(super) fn path(disks: DiskCount, way: Move, halves: &[Half]) -> Option<Vec<Self>> {
        let (mut disks, mut outer, mut position) = (disks, way, Position::tower(disks, way.from));
        let inner = |&half: &Half| {
            let spare = outer.from.third(outer.to);
            let mut way = Move::new(outer.from, spare);
            if half == Half::Second {
                position = with_tower(position, disks.get(), outer.to);
                way = Move::new(spare, outer.to);
            }
            disks = DiskCount::new(disks.get() - 1)?;
            position = with_tower(position, disks.get(), way.from);
            Some(Self { half, disks, way, outer: std::mem::replace(&mut outer, way), position })
        };
        halves.iter().map(inner).collect()
    }

    /// The disk that the outer call moves itself.
    pub(crate) fn outer_disk(&self) -> Disk {
        Disk::sized(self.disks.get() + 1)
    }

    /// The board once the outer call is done.
    pub(crate) fn outer_goal(&self) -> Position {
        with_tower(self.position, self.outer_disk().size(), self.outer.to)
    }

    /// The board once this call is done.
    pub(crate) fn goal(&self) -> Position {
        with_tower(self.position, self.disks.get(), self.way.to)
    }

    pub(crate) fn judge(&self, answer: Move) -> Result<(), Slip> {
        match self.half {
            _ if answer == self.way => Ok(()),
            _ if answer.from != self.way.from => Err(Slip::NotThere),
            Half::First => Err(Slip::InTheWay),
            Half::Second => Err(Slip::NotOnTop),
        }
    }
}

/// The position with its smallest disks all on one needle.
fn with_tower(position: Position, disks: u8, needle: Needle) -> Position {
    Position::from_fn(position.disk_count(), |disk| match disk.size() <= disks {
        true => needle,
        false => position.needle_of(disk),
    })
}

/// A tower whose fewest moves are asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) disks: DiskCount,
    pub(crate) choices: Vec<u64>,
}

impl Count {
    pub(crate) fn answer(&self) -> u64 {
        self.disks.tower_moves()
    }
}
