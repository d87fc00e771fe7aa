//! The history of moves on a board: of a game in play, a saved one, a logged one, or a student's list.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Disk, Move, Position, Puzzle, Refusal};

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Action {
    Move,
    Undo,
    Refused,
}

/// One thing that the player did, small enough to hold millions of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) action: Action,
    /// The way that the disk went, or would have gone.
    pub(crate) step: Move,
    /// Playing time.
    pub(crate) milliseconds: u32,
}

/// An event, with what follows from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) action: Action,
    pub(crate) disk: Disk,
    pub(crate) step: Move,
    /// Playing time.
    pub(crate) at: Duration,
    pub(crate) after: Position,
}

/// Events that can have happened, in the order of their times. Only [`Self::play`] and [`Self::undo`] add to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    puzzle: Puzzle,
    events: Vec<Event>,
    /// The moves that have not been taken back.
    standing: Vec<Move>,
    moves: u64,
    position: Position,
}

impl Record {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            events: Vec::new(),
            standing: Vec::new(),
            moves: 0,
            position: puzzle.start(),
        }
    }

    /// Plays stored events again, and refuses them unless each happens just as it was written down.
    pub(crate) fn replayed(
        puzzle: Puzzle,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Self, String> {
        let mut record = Self::new(puzzle);
        for (index, event) in events.into_iter().enumerate() {
            let at = Duration::from_millis(event.milliseconds.into());
            match event.action {
                _ if record.is_won() => {}
                Action::Move | Action::Refused => drop(record.play(event.step, at)),
                Action::Undo => drop(record.undo(at)),
            }
            if record.events.get(index) != Some(&event) {
                return Err(format!("step {} is impossible", index + 1));
            }
        }
        Ok(record)
    }

    /// Makes a move and gives the disk that went. A refused move is noted, but changes and counts nothing.
    pub(crate) fn play(&mut self, step: Move, at: Duration) -> Result<Disk, Refusal> {
        let verdict = self.puzzle.apply(self.position, step);
        let Some(disk) = self.position.top(step.from) else {
            return Err(verdict.err().unwrap_or(Refusal::EmptyNeedle(step.from)));
        };
        match verdict {
            Ok(_) => {
                self.standing.push(step);
                self.note(Action::Move, step, at);
            }
            Err(Refusal::SameNeedle(_) | Refusal::NoSuchNeedle(_)) => {}
            Err(_) => self.note(Action::Refused, step, at),
        }
        verdict.map(|_| disk)
    }

    /// Takes back the last move that stands, and gives the disk and the way it went back.
    pub(crate) fn undo(&mut self, at: Duration) -> Option<(Disk, Move)> {
        let back = self.can_undo().then(|| self.standing.pop())??.reversed();
        self.note(Action::Undo, back, at);
        Some((self.position.top(back.to)?, back))
    }

    fn note(&mut self, action: Action, step: Move, at: Duration) {
        if action != Action::Refused {
            (self.position, self.moves) = (self.position.after(step), self.moves + 1);
        }
        let milliseconds = at.max(self.time()).as_millis().try_into().unwrap_or(u32::MAX);
        self.events.push(Event { action, step, milliseconds });
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// Moves made, with each undo as one.
    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }

    /// Moves that have not been taken back.
    pub(crate) fn standing_moves(&self) -> u64 {
        self.standing.len() as u64
    }

    pub(crate) fn is_won(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.standing.is_empty() && !self.is_won()
    }

    /// When the last event happened.
    pub(crate) fn time(&self) -> Duration {
        Duration::from_millis(self.events.last().map_or(0, |event| event.milliseconds.into()))
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> {
        self.events.iter().scan(self.puzzle.start(), |position, event| {
            let Event { action, step, milliseconds } = *event;
            let disk = position.top(step.from)?;
            if action != Action::Refused {
                *position = position.after(step);
            }
            let at = Duration::from_millis(milliseconds.into());
            Some(Turn { action, disk, step, at, after: *position })
        })
    }

    /// The turns that count as moves: all but the refused.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Turn> {
        self.turns().filter(|turn| turn.action != Action::Refused)
    }

    /// The history as it was once so many moves were made.
    pub(super) fn until(&self, moves: u64) -> Self {
        let mut counted = 0;
        let events = self.events.iter().copied().take_while(|event| {
            counted += u64::from(event.action != Action::Refused);
            counted <= moves
        });
        Self::replayed(self.puzzle, events).unwrap_or_else(|_| Self::new(self.puzzle))
    }
}
