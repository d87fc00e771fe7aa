//! A won game as its timed moves, and where its time went.

use std::{sync::Arc, time::Duration};

use super::{Action, Game, Origin};
use crate::puzzle::{Disk, Move, Position, Puzzle};
use crate::solver::Solver;

/// One thing that the player did, small enough to hold millions of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedMove {
    pub(crate) action: Action,
    pub(crate) step: Move,
    /// Playing time.
    pub(crate) milliseconds: u32,
}

impl TimedMove {
    pub(crate) fn time(self) -> Duration {
        Duration::from_millis(self.milliseconds.into())
    }
}

/// The wait before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pause {
    pub(crate) length: Duration,
    /// The move's number, from 1.
    pub(crate) before: usize,
}

/// Moves that have been played, or replayed and found possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    puzzle: Puzzle,
    events: Box<[TimedMove]>,
}

impl Record {
    /// A game as far as it has come.
    pub(crate) fn of(game: &Game) -> Self {
        let events = game.history().iter().map(|event| TimedMove {
            action: event.action,
            step: event.step,
            milliseconds: event.at.as_millis().try_into().unwrap_or(u32::MAX),
        });
        Self { puzzle: *game.puzzle(), events: events.collect() }
    }

    /// The record of a win, or why these events cannot be one.
    pub(crate) fn replayed(puzzle: Puzzle, events: Box<[TimedMove]>) -> Result<Self, String> {
        let (mut position, mut standing, mut earliest) = (puzzle.start(), Vec::new(), 0);
        for (&TimedMove { action, step, milliseconds }, number) in events.iter().zip(1..) {
            let after = match (action, puzzle.apply(position, step)) {
                _ if milliseconds < earliest || position == puzzle.goal() => None,
                (Action::Move, after) => after.ok().inspect(|_| standing.push(step)),
                (Action::Refused, after) => after.is_err().then_some(position),
                (Action::Undo, _) => {
                    (standing.pop() == Some(step.reversed())).then(|| position.after(step))
                }
            };
            position = after.ok_or_else(|| format!("step {number} is impossible"))?;
            earliest = milliseconds;
        }
        if events.is_empty() || position != puzzle.goal() {
            return Err("its moves do not reach the goal".to_owned());
        }
        Ok(Self { puzzle, events })
    }

    /// The game again, for reviewing. `solver` is its puzzle's.
    pub(crate) fn to_game(&self, solver: Arc<Solver>) -> Game {
        let mut game = Game::start(solver, Origin::practice(&self.puzzle), Duration::ZERO);
        for event in &self.events {
            match event.action {
                Action::Move | Action::Refused => drop(game.play(event.step, event.time())),
                Action::Undo => drop(game.undo(event.time())),
            }
        }
        game
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn events(&self) -> &[TimedMove] {
        &self.events
    }

    /// The events that count as moves: all but the refused.
    pub(crate) fn moves(&self) -> impl Iterator<Item = TimedMove> {
        self.events.iter().copied().filter(|event| event.action != Action::Refused)
    }

    /// When the last move was made.
    pub(crate) fn time(&self) -> Duration {
        self.events.last().map_or(Duration::ZERO, |event| event.time())
    }

    /// When each disk first came home, largest first. A disk is home once it and every larger one lie as in the goal.
    pub(crate) fn splits(&self) -> Vec<(Disk, Duration)> {
        let (goal, mut position) = (self.puzzle.goal(), self.puzzle.start());
        let mut splits = Vec::new();
        let mut note = |position: Position, time| {
            let disks = goal.disk_count().disks().rev();
            let home = disks.take_while(|&disk| position.needle_of(disk) == goal.needle_of(disk));
            splits.extend(home.skip(splits.len()).map(|disk| (disk, time)));
        };
        note(position, Duration::ZERO);
        for event in self.moves() {
            position = position.after(event.step);
            note(position, event.time());
        }
        splits
    }

    /// The three longest waits, longest first.
    pub(crate) fn longest_pauses(&self) -> Vec<Pause> {
        let mut last = Duration::ZERO;
        let pause = |(event, before): (TimedMove, usize)| Pause {
            length: event.time().saturating_sub(std::mem::replace(&mut last, event.time())),
            before,
        };
        let mut pauses: Vec<_> = self.moves().zip(1..).map(pause).collect();
        pauses.retain(|pause| !pause.length.is_zero());
        pauses.sort_by_key(|pause| std::cmp::Reverse(pause.length));
        pauses.truncate(3);
        pauses
    }
}
