//! Which ways disks may travel, and the judging of a move.

use super::{Disk, DiskCount, Move, Needle, Position};

/// The needles, and the ways between them. Where the disks begin is no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Classic,
    FourNeedles,
    Cyclic,
    Adjacent,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The puzzle has no such needle.
    #[error("there is no needle {0}")]
    NoSuchNeedle(Needle),
    /// The move ends where it begins.
    #[error("the source and the destination are both needle {0}")]
    SameNeedle(Needle),
    /// There is no disk to take.
    #[error("needle {0} is empty")]
    EmptyNeedle(Needle),
    /// The cyclic puzzle's rule.
    #[error("disks only go A to B, B to C and C to A")]
    AgainstTheCycle,
    /// The adjacent puzzle's rule.
    #[error("no disk moves straight between A and C")]
    NotAdjacent,
    /// A disk would lie on a smaller one.
    #[error("disk {disk} is bigger than disk {onto}")]
    BiggerOnSmaller {
        /// The disk that was taken.
        disk: Disk,
        /// The smaller disk in its way.
        onto: Disk,
    },
}

impl Rules {
    /// The needles, from the left.
    pub(crate) fn needles(self) -> &'static [Needle] {
        &Needle::ALL[..=self.last_needle().index()]
    }

    pub(crate) const fn last_needle(self) -> Needle {
        match self {
            Self::FourNeedles => Needle::D,
            Self::Classic | Self::Cyclic | Self::Adjacent => Needle::C,
        }
    }

    /// The most disks in a game that is played, which keeps a game within 1,023 moves.
    pub(crate) fn most_disks_played(self) -> DiskCount {
        match self {
            Self::Cyclic | Self::Adjacent => DiskCount::nearest(6),
            Self::Classic | Self::FourNeedles => DiskCount::MOST_PLAYED,
        }
    }

    /// Why no disk may ever travel between these two different needles, if none may.
    fn forbids(self, step: Move) -> Option<Refusal> {
        let (from, to) = (step.from.index(), step.to.index());
        match self {
            Self::Cyclic => (to != (from + 1) % 3).then_some(Refusal::AgainstTheCycle),
            Self::Adjacent => (from.abs_diff(to) != 1).then_some(Refusal::NotAdjacent),
            Self::Classic | Self::FourNeedles => None,
        }
    }

    /// Every way that a disk may travel.
    pub(crate) fn routes(self) -> impl Iterator<Item = Move> {
        let needles = self.needles();
        needles
            .iter()
            .flat_map(move |&from| needles.iter().map(move |&to| Move::new(from, to)))
            .filter(move |&step| step.from != step.to && self.forbids(step).is_none())
    }

    /// The position after a move, or the rule that it breaks.
    pub(crate) fn apply(self, position: Position, step: Move) -> Result<Position, Refusal> {
        let farthest = step.from.max(step.to);
        if farthest > self.last_needle() {
            return Err(Refusal::NoSuchNeedle(farthest));
        }
        if step.from == step.to {
            return Err(Refusal::SameNeedle(step.from));
        }
        let disk = position.top(step.from).ok_or(Refusal::EmptyNeedle(step.from))?;
        if let Some(refusal) = self.forbids(step) {
            return Err(refusal);
        }
        match position.top(step.to) {
            Some(onto) if onto < disk => Err(Refusal::BiggerOnSmaller { disk, onto }),
            _ => Ok(position.after(step)),
        }
    }
}
