//! One go at a level, of whichever kind, and the stars that end it.

use std::time::Duration;

use super::{
    BoardLevel, CallQuiz, CountQuiz, JourneyAction, LinePart, Machine, MachineAction, Selection,
};
use crate::app::ending::LANDING;
use crate::app::{Context, Hand, Input, Key, Next, PlayAction};
use crate::audio::Cue;
use crate::journey::{JourneyLevel, Stars, Task};
use crate::player::Change;

#[derive(Debug)]
pub(crate) enum Work {
    Board(Box<BoardLevel>),
    Calls(Box<CallQuiz>),
    Counts(Box<CountQuiz>),
    Machine(Box<Machine>),
}

#[derive(Debug)]
pub(crate) struct Attempt {
    pub(crate) level: JourneyLevel,
    pub(crate) work: Work,
    /// Once it is solved: its stars, and when they appear.
    solved: Option<(Stars, Duration)>,
}

impl Attempt {
    pub(super) fn new(level: JourneyLevel, cx: &mut Context) -> Option<Self> {
        let puzzle = &level.problem.puzzle;
        let work = match level.task {
            &Task::Board { ribbon, guide } => {
                Work::Board(Box::new(BoardLevel::new(puzzle, ribbon, guide)?))
            }
            Task::Calls(calls) => Work::Calls(Box::new(CallQuiz::new(calls, *puzzle))),
            Task::Counts(counts) => Work::Counts(Box::new(CountQuiz::new(counts, *puzzle))),
            Task::Machine(it) => Work::Machine(Box::new(Machine::new(level.number, it)?)),
        };
        cx.count(|usage| usage.games += 1);
        Some(Self { level, work, solved: None })
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        if let Work::Machine(machine) = &mut self.work {
            machine.restart(cx);
            cx.count(|usage| usage.games += 1);
            self.solved = None;
        } else if let Some(fresh) = Self::new(self.level, cx) {
            *self = fresh;
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    /// The stars of this attempt, once they are on show.
    pub(crate) fn stars(&self, now: Duration) -> Option<Stars> {
        self.solved.filter(|&(_, from)| from <= now).map(|(stars, _)| stars)
    }

    /// The wrong answers or procedures so far.
    pub(crate) fn mistakes(&self) -> usize {
        match &self.work {
            Work::Board(_) => 0,
            Work::Calls(quiz) => quiz.mistakes,
            Work::Counts(quiz) => quiz.mistakes,
            Work::Machine(machine) => machine.mistakes(),
        }
    }

    fn hand(&self) -> Option<Hand> {
        match &self.work {
            Work::Board(board) => Some(board.session.hand),
            Work::Calls(quiz) => Some(quiz.hand),
            Work::Counts(_) | Work::Machine(_) => None,
        }
    }

    pub(super) fn key(&self, key: Key) -> Option<Input> {
        let holds = self.hand().is_some_and(|hand| hand.held.is_some());
        Some(Input::from(match (key, &self.work) {
            (Key::Command('r'), _) => JourneyAction::Restart,
            (_, Work::Machine(machine)) if !self.is_solved() => return machine.key(key),
            (Key::Escape, _) if !holds => JourneyAction::Back,
            (Key::Char('i'), _) => JourneyAction::LookInside,
            (Key::Enter, _) if self.is_solved() => JourneyAction::Next,
            (_, Work::Board(_) | Work::Calls(_)) => {
                return PlayAction::of_key(key).map(Input::from);
            }
            // Counts go by letter, so that no key looks like an answer.
            (Key::Char('a'..='d'), Work::Counts(_)) => JourneyAction::Choose(key.needle()?.index()),
            _ => return None,
        }))
    }

    pub(super) fn update(&mut self, action: JourneyAction, cx: &mut Context) -> Next {
        // Both procedures can still be read once they work.
        const TURN_PAGE: MachineAction = MachineAction::Select(Selection::OtherProcedure);
        match (&mut self.work, action) {
            (Work::Board(board), JourneyAction::LookInside) => return board.look_inside(cx.now),
            (Work::Machine(machine), JourneyAction::Machine(TURN_PAGE)) => {
                machine.update(TURN_PAGE, cx)
            }
            _ if self.solved.is_some() => {}
            (Work::Counts(quiz), JourneyAction::Choose(index)) => quiz.choose(index, cx),
            (Work::Machine(machine), JourneyAction::Machine(action)) => machine.update(action, cx),
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        match &mut self.work {
            _ if self.solved.is_some() => {}
            Work::Board(board) => return board.session.update(action, cx),
            Work::Calls(quiz) => quiz.update(action, cx),
            Work::Machine(machine) => machine.play(action, cx),
            Work::Counts(_) => {}
        }
        Next::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match &mut self.work {
            Work::Machine(machine) => machine.tick(cx),
            Work::Calls(quiz) => quiz.finale.tick(cx.now),
            Work::Counts(quiz) => quiz.finale.tick(cx.now),
            Work::Board(_) => {}
        }
        self.finish(cx);
    }

    pub(super) fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let now = cx.now;
        let work = match &self.work {
            Work::Calls(quiz) => quiz.next_wake(now),
            Work::Machine(machine) => machine.next_wake(),
            Work::Counts(quiz) => quiz.finale.next_wake(),
            Work::Board(_) => None,
        };
        let stars = self.solved.map(|(_, from)| from).filter(|&from| from > now);
        work.into_iter().chain(stars).min()
    }

    /// A number that changes with the controls on show.
    pub(super) fn controls(&self, now: Duration) -> usize {
        match &self.work {
            _ if self.stars(now).is_some() => usize::MAX,
            Work::Counts(quiz) => quiz.answered,
            Work::Machine(machine) => {
                let offers = match machine.editor.caret.part {
                    LinePart::Verb => 0,
                    LinePart::Word(_) => 2,
                    LinePart::End => 4,
                };
                offers + usize::from(machine.is_playing())
            }
            Work::Board(_) | Work::Calls(_) => 0,
        }
    }

    /// Keeps the stars as soon as they are earned.
    fn finish(&mut self, cx: &mut Context) {
        let stars = match &self.work {
            _ if self.solved.is_some() => None,
            Work::Board(board) => board.stars(),
            Work::Calls(quiz) => quiz.stars(),
            Work::Counts(quiz) => quiz.stars(),
            Work::Machine(machine) => machine.stars(),
        };
        let Some(stars) = stars else { return };
        let finale = match &self.work {
            Work::Calls(quiz) => quiz.finale.length(),
            Work::Counts(quiz) => quiz.finale.length(),
            Work::Board(_) | Work::Machine(_) => Duration::ZERO,
        };
        self.solved = Some((stars, cx.now + finale + LANDING));
        cx.change_progress(Change::Stars(self.level.number, stars));
        // A session counts and sounds its own win.
        if !matches!(self.work, Work::Board(_)) {
            cx.count(|usage| usage.wins += 1);
            cx.sound(Cue::Win);
        }
    }
}
