//! Problems that are set in sheets, the Journey's levels among them: what each one asks, and how it is judged.

mod procedure;
mod progress;
mod question;
mod ribbon;
mod run;
mod sheet;
mod trial;

use std::{sync::LazyLock, time::Duration};

use crate::puzzle::Puzzle;
pub(crate) use procedure::{Blank, Procedure, Word};
pub(crate) use progress::{Progress, Stars};
pub(crate) use question::{Count, Half, InnerCall, Slip};
pub(crate) use ribbon::Ribbon;
pub(crate) use run::{Fault, Run, Verdict};
pub(crate) use sheet::Sheet;
pub(crate) use trial::{Outcome, Trial};

const SHEETS: [&str; 6] = [
    include_str!("../../assets/journey/1-first-steps.toml"),
    include_str!("../../assets/journey/2-one-piece.toml"),
    include_str!("../../assets/journey/3-find-the-way.toml"),
    include_str!("../../assets/journey/4-what-comes-next.toml"),
    include_str!("../../assets/journey/5-other-rules.toml"),
    include_str!("../../assets/journey/6-teach-the-machine.toml"),
];

/// A test proves that every one of them is read.
static CHAPTERS: LazyLock<Vec<Sheet>> =
    LazyLock::new(|| SHEETS.iter().filter_map(|text| Sheet::read_chapter(text).ok()).collect());

/// One problem of a sheet.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) puzzle: Puzzle,
    pub(crate) minimum: u64,
    /// As the sheet has it. The markup translates those of the Journey.
    pub(crate) say: String,
    pub(crate) task: Task,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) move_limit: Option<u64>,
}

/// What the player does with a problem's puzzle.
#[derive(Debug)]
pub(crate) enum Task {
    Board {
        ribbon: Ribbon,
        /// How many moves the hand shows. Where there is a number, hints too are shown rather than told.
        guide: Option<u64>,
    },
    Calls(Vec<InnerCall>),
    Counts(Vec<Count>),
    Procedure(Vec<Blank>),
}

/// A problem in its place on the Journey.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) chapter: &'static str,
    pub(crate) problem: &'static Problem,
}

impl Level {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let problems =
            CHAPTERS.iter().flat_map(|it| it.problems.iter().map(|problem| (&it.title, problem)));
        problems.zip(1..).map(|((chapter, problem), number)| Self { number, chapter, problem })
    }

    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::all().find(|level| level.number == number)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::numbered(self.number + 1)
    }
}

#[cfg(test)]
pub(crate) mod tests;
