//! The kinds of puzzle that players choose among, and that have a list of scores each.

use std::{fmt, str::FromStr};

use super::{Needle, Rules};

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
        self.rules().needles()
    }

    pub(crate) const fn rules(self) -> Rules {
        match self {
            Self::Classic | Self::Scrambled => Rules::Classic,
            Self::FourNeedles => Rules::FourNeedles,
            Self::Cyclic => Rules::Cyclic,
            Self::Adjacent => Rules::Adjacent,
        }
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
