//! One attempt at a puzzle: its history, clock, points and standing. The window and the console both play this.
//!
//! Time is an argument: `now` is a reading of any monotonic clock.

mod clock;
mod level;
mod move_list;
mod origin;
mod record;
mod review;
mod saved;

use std::{sync::Arc, time::Duration};

use crate::puzzle::{Disk, Move, Position, Puzzle, PuzzleError, RecipeError, Refusal};
use crate::solver::Solver;
use clock::Clock;
pub use level::{Level, UnknownLevel};
pub(crate) use move_list::{IllegalMove, MoveList};
pub(crate) use origin::{Choices, Origin};
pub(crate) use record::{Record, TimedMove};
pub(crate) use review::Detour;
pub(crate) use saved::SavedGame;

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

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move,
    Undo,
    Refused,
}

/// One line of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) action: Action,
    pub(crate) disk: Disk,
    /// The way that the disk went, or would have gone.
    pub(crate) step: Move,
    /// Playing time.
    pub(crate) at: Duration,
    pub(crate) after: Position,
}

/// One attempt at a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    solver: Arc<Solver>,
    origin: Origin,
    history: Vec<Event>,
    /// The moves that have not been taken back.
    standing: Vec<Move>,
    moves: u64,
    clock: Clock,
    countdown: Option<Duration>,
    /// The first reason sticks.
    unranked: Option<Unranked>,
}

/// The solver for a puzzle that is small enough to play.
pub(crate) fn playable(puzzle: Puzzle) -> Result<Arc<Solver>, RecipeError> {
    let most = puzzle.rules().most_disks_played();
    if puzzle.disk_count() > most {
        return Err(PuzzleError::TooManyDisks(puzzle.variant(), most).into());
    }
    let solver = Solver::new(puzzle)?;
    match solver.minimum() {
        0 => Err(RecipeError::AlreadySolved),
        1..=MOST_MOVES => Ok(Arc::new(solver)),
        moves => Err(RecipeError::TooLong(moves)),
    }
}

impl Game {
    /// Starts the clock.
    pub(crate) fn start(solver: Arc<Solver>, origin: Origin, now: Duration) -> Self {
        Self {
            countdown: origin.level().countdown(solver.minimum()),
            solver,
            origin,
            history: Vec::new(),
            standing: Vec::new(),
            moves: 0,
            clock: Clock::started(now),
            unranked: origin.unranked(),
        }
    }

    pub(crate) fn solver(&self) -> &Arc<Solver> {
        &self.solver
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.solver.puzzle()
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn history(&self) -> &[Event] {
        &self.history
    }

    /// The moves and the undos: the history less the refusals.
    pub(crate) fn steps(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.history.iter().filter(|event| event.action != Action::Refused)
    }

    pub(crate) fn has_moves_to_lose(&self) -> bool {
        !self.is_won() && self.moves() > 0
    }

    pub(crate) fn position(&self) -> Position {
        self.history.last().map_or(self.puzzle().start(), |event| event.after)
    }

    /// Moves made, with each undo as one.
    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }

    pub(crate) fn minimum(&self) -> u64 {
        self.solver.minimum()
    }

    /// The minimum, less one for each move beyond it.
    pub(crate) fn points(&self) -> u64 {
        (2 * self.minimum()).saturating_sub(self.moves).min(self.minimum())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.position() == self.puzzle().goal()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.standing.is_empty() && !self.is_won()
    }

    /// Makes a move and gives the disk that went. A refused move is noted, but changes and counts nothing.
    pub(crate) fn play(&mut self, step: Move, now: Duration) -> Result<Disk, Refusal> {
        let before = self.position();
        let verdict = self.puzzle().apply(before, step);
        let Some(disk) = before.top(step.from) else {
            return Err(verdict.err().unwrap_or(Refusal::EmptyNeedle(step.from)));
        };
        match verdict {
            Ok(after) => {
                self.standing.push(step);
                self.record(Action::Move, disk, step, after, now);
            }
            Err(Refusal::SameNeedle(_) | Refusal::NoSuchNeedle(_)) => {}
            Err(_) => self.record(Action::Refused, disk, step, before, now),
        }
        verdict.map(|_| disk)
    }

    /// Takes back the last move that stands, and gives the disk and the way it went back.
    pub(crate) fn undo(&mut self, now: Duration) -> Option<(Disk, Move)> {
        if self.is_won() {
            return None;
        }
        let back = self.standing.pop()?.reversed();
        let disk = self.position().top(back.from)?;
        self.record(Action::Undo, disk, back, self.position().after(back), now);
        Some((disk, back))
    }

    fn record(&mut self, action: Action, disk: Disk, step: Move, after: Position, now: Duration) {
        if self.is_out_of_time(now) {
            self.unrank(Unranked::Overtime);
        }
        self.moves += u64::from(action != Action::Refused);
        self.history.push(Event { action, disk, step, at: self.elapsed(now), after });
        if self.is_won() {
            self.clock.stop(now);
        }
    }

    /// Why a win would not be ranked; nothing if it would be.
    pub(crate) fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub(crate) fn unrank(&mut self, reason: Unranked) {
        self.unranked.get_or_insert(reason);
    }

    /// Playing time so far.
    pub(crate) fn elapsed(&self, now: Duration) -> Duration {
        self.clock.elapsed(now)
    }

    /// The whole time allowed, if there is a limit.
    pub(crate) fn countdown(&self) -> Option<Duration> {
        self.countdown
    }

    pub(crate) fn time_left(&self, now: Duration) -> Option<Duration> {
        self.countdown.map(|countdown| countdown.saturating_sub(self.elapsed(now)))
    }

    pub(crate) fn is_out_of_time(&self, now: Duration) -> bool {
        self.time_left(now) == Some(Duration::ZERO)
    }

    pub(crate) fn stop_clock(&mut self, now: Duration) {
        self.clock.stop(now);
    }

    pub(crate) fn run_clock(&mut self, now: Duration) {
        if !self.is_won() {
            self.clock.run(now);
        }
    }

    /// Plays on without a countdown.
    pub(crate) fn carry_on(&mut self, now: Duration) {
        self.unrank(Unranked::Overtime);
        self.countdown = None;
        self.run_clock(now);
    }
}

#[cfg(test)]
pub(crate) mod tests;
