//! A solution recorded move by move, with the calls that were in progress, so that it can be replayed from anywhere.

use std::{convert::Infallible, ops::ControlFlow};

use super::Solver;
use super::recursion::{Call, Listener};
use crate::puzzle::{Disk, Move, Position};

/// Where in its body a call stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeLine {
    /// Just begun, and about to see whether there is anything to move.
    Testing,
    /// Waiting for the smaller disks to be cleared away.
    Clearing,
    /// Moving its own disk.
    Moving,
    /// Waiting for the smaller disks to be stacked on top again.
    Restacking,
    /// Done, and about to return.
    Returning,
}

/// A call in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CallFrame {
    pub(crate) call: Call,
    pub(crate) line: CodeLine,
}

/// One move of a lesson.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) disk: Disk,
    pub(crate) step: Move,
    /// The call stack, outermost first. Empty where the recursion does not tell the whole story.
    pub(crate) frames: Vec<CallFrame>,
    after: Position,
}

/// A moment between two lines of the code. The innermost call's line is the one to be run next.
#[derive(Clone, Debug)]
pub(crate) struct Stop {
    /// How many moves are made by then.
    pub(crate) made: usize,
    /// The call stack, outermost first.
    pub(crate) frames: Vec<CallFrame>,
}

impl Stop {
    pub(crate) fn line(&self) -> Option<CodeLine> {
        self.frames.last().map(|frame| frame.line)
    }
}

/// A shortest solution from one position.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    start: Position,
    steps: Vec<Step>,
    /// Empty where the steps have no frames.
    stops: Vec<Stop>,
}

impl Lesson {
    /// Runs the solver and records it, so it is for puzzles of a size that is played.
    pub(crate) fn record(solver: &Solver, start: Position) -> Self {
        let mut recorder = Recorder {
            lesson: Self { start, steps: Vec::new(), stops: Vec::new() },
            frames: Vec::new(),
            keeps_frames: solver.puzzle().goal().tower_needle().is_some(),
        };
        let ControlFlow::Continue(()) = solver.narrate(start, &mut recorder);
        recorder.lesson
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// The stop just before the next move once `moves` are made, or one past the last stop.
    pub(crate) fn stop_before_move(&self, moves: usize) -> usize {
        let is_it = |stop: &Stop| stop.made == moves && stop.line() == Some(CodeLine::Moving);
        self.stops.iter().position(is_it).unwrap_or(self.stops.len())
    }

    /// The stop after the next call or move from a stop on, with that call taken whole.
    pub(crate) fn stop_over(&self, from: usize) -> usize {
        let acts =
            |stop: &Stop| !matches!(stop.line(), Some(CodeLine::Testing | CodeLine::Returning));
        let mut rest = self.stops.iter().enumerate().skip(from);
        let depth = rest.find(|(_, stop)| acts(stop)).map_or(0, |(_, stop)| stop.frames.len());
        rest.find(|(_, stop)| stop.frames.len() <= depth).map_or(self.stops.len(), |(at, _)| at)
    }

    /// The position once `moves` moves are made.
    pub(crate) fn position_after(&self, moves: usize) -> Position {
        self.steps[..moves.min(self.steps.len())].last().map_or(self.start, |step| step.after)
    }

    /// How many moves are made once the sub-tower that begins after `moves` has been moved whole.
    ///
    /// A move of a larger disk stands between sub-towers, and is taken alone.
    pub(crate) fn after_sub_tower(&self, moves: usize) -> usize {
        let largest = self.steps.iter().map(|step| step.disk).max();
        let ceiling = moves.checked_sub(1).and_then(|last| self.steps.get(last)).map(|s| s.disk);
        let rest = self.steps.get(moves..).unwrap_or_default();
        let smaller = rest.iter().take_while(|step| Some(step.disk) < ceiling.or(largest)).count();
        (moves + smaller.max(1)).min(self.steps.len())
    }
}

struct Recorder {
    lesson: Lesson,
    frames: Vec<CallFrame>,
    keeps_frames: bool,
}

impl Recorder {
    fn reach(&mut self, line: CodeLine) {
        if let Some(frame) = self.frames.last_mut() {
            frame.line = line;
            let stop = Stop { made: self.lesson.steps.len(), frames: self.frames.clone() };
            self.lesson.stops.push(stop);
        }
    }

    /// The recursion leaves out calls that have nothing to move. The code on screen makes them, so they are put back.
    fn end_inner_call(&mut self) {
        let Some(&CallFrame { call, line }) = self.frames.last() else { return };
        if self.lesson.stops.last().is_some_and(|stop| stop.frames.len() == self.frames.len()) {
            let (disks, Call { from, to, spare, .. }) = (call.disks - 1, call);
            let call = match line {
                CodeLine::Clearing => Call { disks, to: spare, spare: to, ..call },
                _ => Call { disks, from: spare, to, spare: from, gathers: false },
            };
            self.frames.push(CallFrame { call, line });
            self.reach(CodeLine::Testing);
            self.frames.pop();
        }
    }
}

impl Listener for Recorder {
    type Stop = Infallible;

    fn called(&mut self, call: Call) {
        if self.keeps_frames {
            self.frames.push(CallFrame { call, line: CodeLine::Testing });
            self.reach(CodeLine::Testing);
            self.reach(CodeLine::Clearing);
        }
    }

    fn moved(&mut self, disk: Disk, step: Move) -> ControlFlow<Infallible> {
        self.end_inner_call();
        self.reach(CodeLine::Moving);
        let after = self.lesson.position_after(self.lesson.steps.len()).after(step);
        self.lesson.steps.push(Step { disk, step, frames: self.frames.clone(), after });
        self.reach(CodeLine::Restacking);
        ControlFlow::Continue(())
    }

    fn returned(&mut self) {
        self.end_inner_call();
        self.reach(CodeLine::Returning);
        self.frames.pop();
    }
}
