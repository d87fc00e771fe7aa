//! What the reader tells the judge.

use crate::puzzle::{Move, Needle};

/// The most records that a wording is learned from, and that other readings are tried on.
pub(super) const STRETCH: usize = 1000;

/// A move as it was written.
#[derive(Clone, Debug)]
pub(super) struct Written {
    /// The move, or the name in it that is no needle's.
    pub(super) step: Result<Move, String>,
    /// The disk that it names, from 1.
    pub(super) disk: Option<u64>,
}

/// What a record is likeliest to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Likelihood {
    /// A move, in the wording of this number.
    Row(usize),
    /// Likelier a move than not, as what follows a prompt is.
    Odd,
    /// Nearly a move, so that there is no verdict.
    Near,
    /// The same between two moves, and elsewhere a heading.
    NearAmongMoves,
    /// Hardly a move, but it speaks of needles. Between two moves, it may be why they fail.
    Stray,
    Aside,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) standing: Likelihood,
    /// The move that it is, or would be if it were one.
    pub(super) written: Option<Written>,
}

impl Entry {
    pub(super) const ASIDE: Self = Self { standing: Likelihood::Aside, written: None };

    pub(super) fn of(standing: Likelihood, written: Written) -> Self {
        Self { standing, written: Some(written) }
    }

    pub(super) fn disk(&self) -> Option<u64> {
        self.written.as_ref()?.disk
    }

    pub(super) fn counts(&self) -> bool {
        matches!(self.standing, Likelihood::Row(_) | Likelihood::Odd)
    }
}

/// What the opening stretch shows about the whole output.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    /// The program's own names for the needles, if it has such, and what each is taken for.
    pub(super) own_names: Vec<(String, Needle)>,
    /// How many records lie between most moves. More may part two runs.
    pub(super) usual_gap: usize,
    /// Whether a word or an arrow says which needle is the source.
    pub(super) has_direction: bool,
    /// Whether the number that is taken for the disk's is surely that.
    pub(super) names_disks: bool,
    /// Whether the rows are surely enough moves to let them pass, and to let them fail.
    pub(super) can_pass: bool,
    pub(super) can_fail: bool,
}
