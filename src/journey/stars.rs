//! What a solved level is worth.

use serde::{Deserialize, Serialize};

/// One, two or three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Stars(u8);

impl Stars {
    pub(crate) fn for_moves(moves: u64, minimum: u64, hinted: bool) -> Self {
        match moves {
            _ if moves <= minimum && !hinted => Self(3),
            _ if 2 * moves <= 3 * minimum => Self(2),
            _ => Self(1),
        }
    }

    /// For a question or a procedure: three at the first try, and two at the second.
    pub(crate) fn for_mistakes(mistakes: usize) -> Self {
        Self(3 - mistakes.min(2) as u8)
    }

    pub(crate) fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Stars {
    type Error = String;

    fn try_from(count: u8) -> Result<Self, String> {
        (1..=3).contains(&count).then_some(Self(count)).ok_or(format!("{count} stars"))
    }
}
