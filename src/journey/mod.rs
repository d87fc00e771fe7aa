//! The Journey's levels: what each one asks, and how it is judged.

mod exercise;
mod interpreter;
mod program;
mod question;
mod ribbon;
mod stars;
mod tasks;

use std::sync::LazyLock;

use crate::file_io::LineError;
use crate::sheet::{Problem, Sheet};
pub(crate) use exercise::{Exercise, Merit};
pub(crate) use interpreter::{Deed, Fault, LineRun, ProgramRun, RunFailure};
pub(crate) use program::{MOST_LINES, Program, Statement, Verb, Word};
pub(crate) use question::{Count, Half, InnerCall, Slip};
pub(crate) use ribbon::Ribbon;
pub(crate) use stars::Stars;

const SHEETS: [&str; 7] = [
    include_str!("../../assets/journey/1-first-steps.toml"),
    include_str!("../../assets/journey/2-one-piece.toml"),
    include_str!("../../assets/journey/3-find-the-way.toml"),
    include_str!("../../assets/journey/4-what-comes-next.toml"),
    include_str!("../../assets/journey/5-other-rules.toml"),
    include_str!("../../assets/journey/6-teach-the-machine.toml"),
    include_str!("../../assets/journey/7-other-plans.toml"),
];

/// A test proves that every one of them is read.
static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| SHEETS.iter().filter_map(|text| Chapter::read(text).ok()).collect());

/// A sheet, with a task for each problem.
#[derive(Debug)]
struct Chapter {
    sheet: Sheet,
    tasks: Vec<Task>,
}

impl Chapter {
    fn read(text: &str) -> Result<Self, Vec<LineError>> {
        let mut tasks = Vec::new();
        let read_task = |fields: &mut _, puzzle: &_| tasks.push(tasks::read(fields, puzzle));
        let sheet = Sheet::read_with(text, &tasks::KEYS, read_task)?;
        Ok(Self { sheet, tasks })
    }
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
    Machine(Box<Exercise>),
}

/// A problem in its place on the Journey.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JourneyLevel {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) chapter: &'static str,
    pub(crate) problem: &'static Problem,
    pub(crate) task: &'static Task,
}

impl JourneyLevel {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let levels = CHAPTERS.iter().flat_map(|Chapter { sheet, tasks }| {
            sheet.problems.iter().zip(tasks).map(|(problem, task)| (&sheet.title, problem, task))
        });
        levels.zip(1..).map(|((chapter, problem, task), number)| Self {
            number,
            chapter,
            problem,
            task,
        })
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
