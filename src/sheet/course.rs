//! One participant's way through a sheet: the order of its problems, and how far they have come.

use super::{Problem, Sheet, TrialOutcome, TrialRow};
use crate::leaderboard::PlayerName;
use crate::puzzle::split_mix;

/// What has come of a problem. An interrupted attempt changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Untried,
    Tried,
    Solved,
}

/// A problem in its place in the order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Station {
    /// Its index in the sheet.
    pub(crate) problem: usize,
    pub(crate) standing: Standing,
    /// How many have been begun.
    pub(crate) attempts: u64,
}

/// A participant's problems, in their order.
#[derive(Debug)]
pub(crate) struct Course {
    stops: Vec<Station>,
    failures_in_a_row: usize,
}

impl Course {
    /// The course as the participant's earlier trials, oldest first, have left it.
    pub(crate) fn new(sheet: &Sheet, participant: &PlayerName, earlier: &[TrialRow]) -> Self {
        let stop = |problem| Station { problem, standing: Standing::Untried, attempts: 0 };
        let mut stops: Vec<_> = (0..sheet.problems.len()).map(stop).collect();
        if sheet.shuffle {
            shuffle(&mut stops, sheet, participant);
        }
        let mut course = Self { stops, failures_in_a_row: 0 };
        for row in earlier
            .iter()
            .filter(|it| it.sheet == sheet.title && it.participant.matches(participant))
        {
            let is_its = |stop: &Station| is_of(row, &sheet.problems[stop.problem], stop.problem);
            let Some(place) = course.stops.iter().position(is_its) else { continue };
            // Only starting over leads to a trial where a sitting would have allowed none.
            if course.has_failed(sheet)
                || (sheet.study && course.stops[place].standing != Standing::Untried)
            {
                course.start_over();
            }
            let attempts = &mut course.stops[place].attempts;
            *attempts = row.attempt.unwrap_or(0).max(*attempts + 1);
            course.end_attempt(sheet, place, row.outcome);
        }
        course
    }

    pub(crate) fn stops(&self) -> &[Station] {
        &self.stops
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.stops.iter().any(|stop| stop.attempts > 0)
    }

    pub(crate) fn untried(&self) -> usize {
        self.stops.iter().filter(|stop| stop.standing == Standing::Untried).count()
    }

    /// The first untried problem from a place on, and then from the beginning.
    pub(crate) fn next_untried(&self, from: usize) -> Option<usize> {
        let mut places = (from..self.stops.len()).chain(0..from);
        places.find(|&place| self.stops[place].standing == Standing::Untried)
    }

    pub(crate) fn has_failed(&self, sheet: &Sheet) -> bool {
        sheet.stop_after.is_some_and(|most| self.failures_in_a_row >= most)
    }

    pub(crate) fn begin_attempt(&mut self, place: usize) {
        self.stops[place].attempts += 1;
    }

    pub(crate) fn end_attempt(&mut self, sheet: &Sheet, place: usize, outcome: TrialOutcome) {
        let (standing, failures) = match outcome {
            TrialOutcome::Interrupted => return,
            TrialOutcome::Solved => (Standing::Solved, 0),
            _ => (Standing::Tried, self.failures_in_a_row + 1),
        };
        let stop = &mut self.stops[place];
        stop.standing = stop.standing.max(standing);
        if !sheet.problems[stop.problem].practice {
            self.failures_in_a_row = failures;
        }
    }

    /// Attempts go on being counted.
    pub(crate) fn start_over(&mut self) {
        self.stops.iter_mut().for_each(|stop| stop.standing = Standing::Untried);
        self.failures_in_a_row = 0;
    }
}

/// An ID gives the same order on every machine and in every release. Practice keeps its own order, and comes first.
fn shuffle(stops: &mut [Station], sheet: &Sheet, participant: &PlayerName) {
    let stir = |state: u64, byte: u8| split_mix(&mut (state ^ u64::from(byte)));
    let mut state = participant.key().bytes().fold(0, stir);
    let lots: Vec<_> = stops.iter().map(|_| split_mix(&mut state)).collect();
    stops
        .sort_by_key(|stop| (!sheet.problems[stop.problem].practice).then_some(lots[stop.problem]));
}

/// Whether a row is a trial of the problem that has this index.
fn is_of(row: &TrialRow, problem: &Problem, index: usize) -> bool {
    let puzzle = &problem.puzzle;
    row.id == problem.id
        && (!row.id.is_empty() || row.problem == index as u64 + 1)
        && row.variant == puzzle.variant().key()
        && row.start == puzzle.start().to_string()
        && row.goal == puzzle.goal().to_string()
}
