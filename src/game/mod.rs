//! One attempt at a puzzle: its history, clock, limits, points and rank. The window and the console both play this.
//!
//! Time is an argument: `now` is a reading of any monotonic clock.

mod choices;
mod level;
mod move_list;
mod record;
mod review;
mod saved;
mod splits;
mod stopwatch;

use std::{sync::Arc, time::Duration};

use crate::puzzle::{
    Disk, Move, Needle, Position, Puzzle, PuzzleError, RecipeError, Refusal, Variant,
};
use crate::solver::{self, Solver};
pub(crate) use choices::Choices;
pub use level::{Level, UnknownLevel};
pub(crate) use move_list::{IllegalMove, MoveList};
pub(crate) use record::{Action, Event, Record, Turn};
pub(crate) use review::Detour;
pub(crate) use saved::SavedGame;
use stopwatch::Stopwatch;

/// The longest solution of a game that is played.
const MOST_MOVES: u64 = 1023;

/// Why a win does not go on the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unranked {
    Practice,
    Custom,
    Hint,
    Solver,
    Continued,
    Overtime,
    PausedScramble,
}

/// What ends a game before it is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) moves: Option<u64>,
    /// Whether an undo gives its move back, instead of using up another.
    pub(crate) undo_refunds: bool,
}

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Won,
    OutOfTime,
    OutOfMoves,
}

/// A disk was taken in hand, whatever became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lift {
    /// Playing time.
    pub(crate) at: Duration,
    /// How many events of the record came before it.
    pub(crate) events: usize,
    /// The needle that the disk went back on, and when, if it did so.
    pub(crate) put_back: Option<(Needle, Duration)>,
}

/// One attempt at a puzzle. Its clock stands still until [`Self::run_clock`].
#[derive(Clone, Debug)]
pub(crate) struct Game {
    solver: Arc<Solver>,
    choices: Choices,
    limits: Limits,
    record: Record,
    lifts: Vec<Lift>,
    stopwatch: Stopwatch,
    /// The stopwatch's reading from which playing time runs. There is none while that waits for the first lift.
    timed_from: Option<Duration>,
    /// The first reason sticks.
    unranked: Option<Unranked>,
}

/// The solver for a puzzle that is small enough to play.
pub(crate) fn playable(puzzle: Puzzle) -> Result<Arc<Solver>, RecipeError> {
    check_size(&puzzle)?;
    let solver = Solver::new(puzzle)?;
    check_length(solver.minimum()).map(|_| Arc::new(solver))
}

/// The fewest moves of such a puzzle, without the cost of its solver.
pub(crate) fn playable_minimum(puzzle: &Puzzle) -> Result<u64, RecipeError> {
    check_size(puzzle)?;
    check_length(solver::minimum(puzzle))
}

fn check_size(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let most = puzzle.rules().most_disks_played();
    if puzzle.disk_count() > most {
        return Err(PuzzleError::TooManyDisks(puzzle.variant(), most));
    }
    Ok(())
}

fn check_length(minimum: u64) -> Result<u64, RecipeError> {
    match minimum {
        0 => Err(RecipeError::AlreadySolved),
        1..=MOST_MOVES => Ok(minimum),
        _ => Err(RecipeError::TooLong(minimum)),
    }
}

impl Game {
    /// A game as it is chosen on set-up. Its time runs from the first lift, but a scramble's from the deal, as
    /// looking is half of solving it.
    pub(crate) fn new(solver: Arc<Solver>, choices: Choices) -> Self {
        let limits =
            Limits { time: choices.level.countdown(solver.minimum()), ..Limits::default() };
        let timed_from =
            (solver.puzzle().variant() == Variant::Scrambled).then_some(Duration::ZERO);
        Self { choices, timed_from, unranked: choices.unranked(), ..Self::within(solver, limits) }
    }

    /// An unranked game, whose time runs with its clock.
    pub(crate) fn within(solver: Arc<Solver>, limits: Limits) -> Self {
        Self {
            choices: Choices::practice(solver.puzzle()),
            limits,
            record: Record::new(*solver.puzzle()),
            lifts: Vec::new(),
            stopwatch: Stopwatch::stopped_at(Duration::ZERO),
            timed_from: Some(Duration::ZERO),
            unranked: Some(Unranked::Practice),
            solver,
        }
    }

    /// An unranked game with no limits.
    pub(crate) fn practice(solver: Arc<Solver>) -> Self {
        Self::within(solver, Limits::default())
    }

    /// The game that stands where a record of its puzzle ends.
    pub(crate) fn after(mut self, record: Record) -> Self {
        self.unrank(Unranked::Continued);
        let stopwatch = Stopwatch::stopped_at(record.time());
        Self { record, stopwatch, timed_from: Some(Duration::ZERO), ..self }
    }

    /// The same start again. It has been seen, so it is not ranked.
    pub(crate) fn repeated(&self) -> Self {
        let mut game = Self::new(self.solver.clone(), self.choices);
        game.unrank(Unranked::Custom);
        game
    }

    /// The game as it stood after so many moves, to be played on with no countdown.
    pub(crate) fn rewound(&self, moves: u64) -> Self {
        Self { limits: Limits::default(), ..self.repeated().after(self.record.until(moves)) }
    }

    pub(crate) fn solver(&self) -> &Arc<Solver> {
        &self.solver
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.solver.puzzle()
    }

    pub(crate) fn choices(&self) -> Choices {
        self.choices
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn lifts(&self) -> &[Lift] {
        &self.lifts
    }

    pub(crate) fn has_moves_to_lose(&self) -> bool {
        !self.is_won() && self.moves() > 0
    }

    pub(crate) fn position(&self) -> Position {
        self.record.position()
    }

    /// Moves made, with each undo as one.
    pub(crate) fn moves(&self) -> u64 {
        self.record.moves()
    }

    /// How many more moves its limit allows.
    pub(crate) fn spare_moves(&self) -> Option<u64> {
        let used =
            if self.limits.undo_refunds { self.record.standing_moves() } else { self.moves() };
        Some(self.limits.moves?.saturating_sub(used))
    }

    pub(crate) fn minimum(&self) -> u64 {
        self.solver.minimum()
    }

    /// The minimum, less one for each move beyond it.
    pub(crate) fn points(&self) -> u64 {
        (2 * self.minimum()).saturating_sub(self.moves()).min(self.minimum())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.record.is_won()
    }

    pub(crate) fn finish(&self, now: Duration) -> Option<Finish> {
        if self.is_won() {
            Some(Finish::Won)
        } else if self.spare_moves() == Some(0) {
            Some(Finish::OutOfMoves)
        } else {
            self.is_out_of_time(now).then_some(Finish::OutOfTime)
        }
    }

    /// Notes that a disk is taken in hand.
    pub(crate) fn lift(&mut self, now: Duration) {
        self.timed_from.get_or_insert(self.stopwatch.elapsed(now));
        let events = self.record.events().len();
        self.lifts.push(Lift { at: self.elapsed(now), events, put_back: None });
    }

    /// Notes that the disk in hand has gone back where it came from.
    pub(crate) fn put_back(&mut self, needle: Needle, now: Duration) {
        let at = self.elapsed(now);
        self.lifts.last_mut().into_iter().for_each(|lift| lift.put_back = Some((needle, at)));
    }

    /// As [`Record::play`].
    pub(crate) fn play(&mut self, step: Move, now: Duration) -> Result<Disk, Refusal> {
        self.timed_from.get_or_insert(self.stopwatch.elapsed(now));
        if self.is_out_of_time(now) {
            self.unrank(Unranked::Overtime);
        }
        let disk = self.record.play(step, self.elapsed(now))?;
        if self.is_won() {
            self.stop_clock(now);
        }
        Ok(disk)
    }

    /// As [`Record::undo`].
    pub(crate) fn undo(&mut self, now: Duration) -> Option<(Disk, Move)> {
        self.record.undo(self.elapsed(now))
    }

    /// Why a win would not be ranked; nothing if it would be.
    pub(crate) fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub(crate) fn unrank(&mut self, reason: Unranked) {
        self.unranked.get_or_insert(reason);
    }

    /// Playing time so far, which is the time that is ranked.
    pub(crate) fn elapsed(&self, now: Duration) -> Duration {
        self.timed_for(now).unwrap_or_default()
    }

    /// The same, once it has begun to run.
    pub(crate) fn timed_for(&self, now: Duration) -> Option<Duration> {
        Some(self.stopwatch.elapsed(now).saturating_sub(self.timed_from?))
    }

    /// The countdown, which runs whenever the clock does.
    pub(crate) fn time_left(&self, now: Duration) -> Option<Duration> {
        Some(self.limits.time?.saturating_sub(self.stopwatch.elapsed(now)))
    }

    fn is_out_of_time(&self, now: Duration) -> bool {
        self.time_left(now) == Some(Duration::ZERO)
    }

    pub(crate) fn stop_clock(&mut self, now: Duration) {
        self.stopwatch.stop(now);
    }

    pub(crate) fn run_clock(&mut self, now: Duration) {
        if !self.is_won() {
            self.stopwatch.run(now);
        }
    }

    /// Lifts the limits, so that the game can be played on.
    pub(crate) fn carry_on(&mut self) {
        self.unrank(Unranked::Overtime);
        self.limits = Limits::default();
    }
}

#[cfg(test)]
pub(crate) mod tests;
