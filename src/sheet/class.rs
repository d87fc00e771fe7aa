//! Everyone's results on one sheet: a table of pupils by problems, and a summary of each pupil.

use std::collections::{BTreeMap, HashMap};
use std::io;

use serde::Serialize;

use super::row::{Millis, ProblemKey, cell};
use super::{TrialOutcome, TrialRow};
use crate::text::to_csv;

/// The results of one sheet.
#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) sheet: String,
    /// The ID or number of each problem that anyone has met, but for practice.
    pub(crate) problems: Vec<String>,
    pub(crate) pupils: Vec<Pupil>,
}

/// One row of the table.
#[derive(Debug)]
pub(crate) struct Pupil {
    pub(crate) summary: Summary,
    /// By the problem's place in the table.
    pub(crate) marks: BTreeMap<usize, Mark>,
}

/// How the attempt that counts went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Solved in the minimum, with no hint.
    Fewest,
    /// Solved with no hint, in so many moves more.
    Excess(u64),
    /// Solved with a hint.
    Hinted,
    Unsolved(TrialOutcome),
}

/// Its fields are the columns.
#[derive(Debug, Serialize)]
pub(crate) struct Summary {
    sheet: String,
    pub(crate) participant: String,
    problems: usize,
    pub(crate) solved: usize,
    pub(crate) fewest: usize,
    excess_moves: u64,
    refused: u64,
    /// There is none if the files do not say.
    hints: Option<u64>,
    planning_seconds: Option<Millis>,
    execution_seconds: Option<Millis>,
}

/// The problem that the smallest share of those who tried it solved in the fewest moves.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Hardest {
    /// Its place in the table.
    pub(crate) problem: usize,
    pub(crate) fewest: usize,
    pub(crate) tried: usize,
}

impl Class {
    /// One for each sheet, from rows in the order of [`TrialRow::sort`].
    pub(crate) fn all(rows: &[TrialRow]) -> Vec<Self> {
        rows.chunk_by(|a, b| a.sheet == b.sheet).map(Self::of).collect()
    }

    fn of(rows: &[TrialRow]) -> Self {
        let mut problems: Vec<_> = rows.iter().filter(|row| row.practice != Some(true)).collect();
        problems.sort_by_key(|row| (row.problem, row.problem_key()));
        let mut places = HashMap::new();
        problems.retain(|row| {
            let next = places.len();
            *places.entry(row.problem_key()).or_insert(next) == next
        });
        let name = |row: &TrialRow| {
            if row.id.is_empty() { row.problem.to_string() } else { row.id.clone() }
        };
        let pupils = rows.chunk_by(|a, b| a.participant.matches(&b.participant));
        Self {
            sheet: rows[0].sheet.clone(),
            problems: problems.into_iter().map(name).collect(),
            pupils: pupils.map(|rows| Pupil::of(rows, &places)).collect(),
        }
    }

    /// There is none if everyone found the fewest moves.
    pub(crate) fn hardest(&self) -> Option<Hardest> {
        let tally = |problem| Hardest { problem, ..Hardest::default() };
        let mut tallies: Vec<_> = (0..self.problems.len()).map(tally).collect();
        for (&problem, &mark) in self.pupils.iter().flat_map(|pupil| &pupil.marks) {
            tallies[problem].tried += 1;
            tallies[problem].fewest += usize::from(mark == Mark::Fewest);
        }
        let missed = tallies.into_iter().filter(|it| it.fewest < it.tried);
        missed.min_by(|a, b| {
            (a.fewest * b.tried).cmp(&(b.fewest * a.tried)).then(b.tried.cmp(&a.tried))
        })
    }

    /// Each pupil's summary, and then a column for each problem.
    pub(crate) fn to_csv(&self) -> io::Result<Vec<u8>> {
        let problems: Vec<_> = self.problems.iter().map(|name| format!("problem {name}")).collect();
        let columns: Vec<_> =
            Summary::COLUMNS.into_iter().chain(problems.iter().map(String::as_str)).collect();
        let rows = self.pupils.iter().map(|pupil| {
            let marks =
                (0..problems.len()).map(|place| cell(pupil.marks.get(&place).map(Mark::words)));
            pupil.summary.cells().into_iter().chain(marks)
        });
        to_csv(&columns, rows)
    }
}

impl Pupil {
    fn of(rows: &[TrialRow], places: &HashMap<ProblemKey<'_>, usize>) -> Self {
        let mut counted = BTreeMap::new();
        for row in rows
            .iter()
            .filter(|it| it.practice != Some(true) && it.outcome != TrialOutcome::Interrupted)
        {
            counted.entry(places[&row.problem_key()]).or_insert(row);
        }
        let marks: BTreeMap<_, _> =
            counted.iter().map(|(&place, row)| (place, Mark::of(row))).collect();
        let solved = || counted.values().filter(|row| row.outcome == TrialOutcome::Solved);
        let planned = || solved().filter_map(|row| Some((row.planning_seconds?.0, row.seconds.0)));
        let summary = Summary {
            sheet: rows[0].sheet.clone(),
            participant: rows[0].participant.to_string(),
            problems: counted.len(),
            solved: solved().count(),
            fewest: marks.values().filter(|&&mark| mark == Mark::Fewest).count(),
            excess_moves: solved().map(|row| row.moves.saturating_sub(row.minimum)).sum(),
            refused: counted.values().map(|row| row.refused).sum(),
            hints: counted.values().map(|row| row.hints).sum(),
            planning_seconds: mean(planned().map(|(planning, _)| planning)),
            execution_seconds: mean(planned().map(|(planning, all)| all.saturating_sub(planning))),
        };
        Self { summary, marks }
    }
}

fn mean(milliseconds: impl Iterator<Item = u64>) -> Option<Millis> {
    let (sum, count) = milliseconds.fold((0, 0), |(sum, count), it| (sum + it, count + 1));
    (sum + count / 2).checked_div(count).map(Millis)
}

impl Mark {
    fn of(row: &TrialRow) -> Self {
        match (row.outcome, row.moves.saturating_sub(row.minimum)) {
            (TrialOutcome::Solved, _) if row.hints.unwrap_or(0) > 0 => Self::Hinted,
            (TrialOutcome::Solved, 0) => Self::Fewest,
            (TrialOutcome::Solved, excess) => Self::Excess(excess),
            (outcome, _) => Self::Unsolved(outcome),
        }
    }

    fn words(&self) -> String {
        match self {
            Self::Fewest => "fewest".to_owned(),
            Self::Excess(moves) => format!("{moves} more"),
            Self::Hinted => "hinted".to_owned(),
            Self::Unsolved(outcome) => outcome.key().to_owned(),
        }
    }
}

impl Summary {
    pub(crate) const COLUMNS: [&str; 10] = [
        "sheet",
        "participant",
        "problems",
        "solved",
        "fewest",
        "excess_moves",
        "refused",
        "hints",
        "planning_seconds",
        "execution_seconds",
    ];

    pub(crate) fn cells(&self) -> [String; Self::COLUMNS.len()] {
        [
            self.sheet.clone(),
            self.participant.clone(),
            self.problems.to_string(),
            self.solved.to_string(),
            self.fewest.to_string(),
            self.excess_moves.to_string(),
            self.refused.to_string(),
            cell(self.hints),
            cell(self.planning_seconds),
            cell(self.execution_seconds),
        ]
    }
}
