//! The kinds of puzzle, and which ways their disks may travel.

use std::{fmt, str::FromStr};

use super::{DiskCount, Move, Needle};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Three needles, from the first to the last.
    #[default]
    Classic,
    /// The classic rules from a random start.
    Scrambled,
    /// Needles A to D.
    FourNeedles,
    /// Disks only go A to B, B to C and C to A.
    Cyclic,
    /// No move straight between A and C.
    Adjacent,
}

impl Variant {
    /// Every variant, the classic one first. A later release may add more.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Scrambled, Self::FourNeedles, Self::Cyclic, Self::Adjacent];

    /// The variant's name in files and flags, such as `four-needles`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Scrambled => "scrambled",
            Self::FourNeedles => "four-needles",
            Self::Cyclic => "cyclic",
            Self::Adjacent => "adjacent",
        }
    }

    /// Its needles, from the left.
    pub fn needles(self) -> &'static [Needle] {
        &Needle::ALL[..=self.last_needle().index()]
    }

    pub(crate) const fn last_needle(self) -> Needle {
        match self {
            Self::FourNeedles => Needle::D,
            _ => Needle::C,
        }
    }

    /// Whether it has three needles and no rule of direction, so that the classic recursion solves it.
    pub(crate) const fn has_classic_rules(self) -> bool {
        matches!(self, Self::Classic | Self::Scrambled)
    }

    /// The most disks in a game that is played, which keeps a game within 1,023 moves.
    pub(crate) fn most_disks_played(self) -> DiskCount {
        match self {
            Self::Cyclic | Self::Adjacent => DiskCount::nearest(6),
            _ => DiskCount::MOST_PLAYED,
        }
    }

    /// Whether a disk may ever travel between these two different needles.
    pub(crate) fn allows(self, step: Move) -> bool {
        let (from, to) = (step.from.index(), step.to.index());
        match self {
            Self::Cyclic => to == (from + 1) % 3,
            Self::Adjacent => from.abs_diff(to) == 1,
            _ => true,
        }
    }

    /// Every way that a disk may travel.
    pub(crate) fn routes(self) -> impl Iterator<Item = Move> {
        let needles = self.needles();
        needles
            .iter()
            .flat_map(move |&from| needles.iter().map(move |&to| Move::new(from, to)))
            .filter(move |&step| step.from != step.to && self.allows(step))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// Text that names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the variant is classic, scrambled, four-needles, cyclic or adjacent")]
#[non_exhaustive]
pub struct UnknownVariant;

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let key = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|variant| variant.key() == key).ok_or(UnknownVariant)
    }
}
