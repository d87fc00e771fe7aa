//! The Journey: its map, and the level that is open on it.

mod attempt;
mod board;
mod editor;
mod machine;
mod quiz;
mod showing;

use std::time::Duration;

use super::{Context, Departure, Dialog, Input, Key, Next, PlayAction, ScreenModel, Session};
use crate::journey::JourneyLevel;
pub(crate) use attempt::{Attempt, Work};
pub(crate) use board::BoardLevel;
pub(crate) use editor::{Editor, LinePart, Revision, Selection};
pub(crate) use machine::{Advice, Machine, MachineAction};
pub(crate) use quiz::{CallQuiz, CountQuiz, Finale};
pub(crate) use showing::Showing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JourneyAction {
    Back,
    StartOver,
    /// The level of this number.
    Open(usize),
    Next,
    Restart,
    LookInside,
    /// One of the counts on offer, from 0.
    Choose(usize),
    Machine(MachineAction),
}

#[derive(Debug)]
pub(crate) struct Journey {
    /// Without one, the map is up.
    pub(crate) attempt: Option<Attempt>,
    /// Whether the page after the last level is up instead of the map.
    pub(crate) at_end: bool,
}

impl Journey {
    /// The map, or one level.
    pub(super) fn open(level: Option<JourneyLevel>, cx: &mut Context) -> Self {
        // Another window may have gone further.
        cx.load_players();
        Self { attempt: level.and_then(|level| Attempt::new(level, cx)), at_end: false }
    }

    pub(super) fn update(&mut self, action: JourneyAction, cx: &mut Context) -> Next {
        let level = match (action, &mut self.attempt) {
            (JourneyAction::Back, None) if self.at_end => None,
            (JourneyAction::Back, None) => return Next::Back,
            (JourneyAction::StartOver, None) => return Next::Ask(Dialog::AskStartOver),
            (JourneyAction::Open(number), None) => JourneyLevel::numbered(number),
            (_, None) => return Next::Stay,
            (JourneyAction::Back, Some(_)) => None,
            (JourneyAction::Restart, Some(attempt)) => {
                cx.leave_screen();
                attempt.restart(cx);
                return Next::Stay;
            }
            (JourneyAction::Next, Some(it)) if it.stars(cx.now).is_some() => it.level.next(),
            (_, Some(attempt)) => return attempt.update(action, cx),
        };
        self.leave(Departure::Chosen, cx);
        cx.leave_screen();
        self.at_end = action == JourneyAction::Next && level.is_none();
        self.attempt = level.and_then(|level| Attempt::new(level, cx));
        Next::Stay
    }
}

impl ScreenModel for Journey {
    fn key(&self, key: Key) -> Option<Input> {
        match &self.attempt {
            Some(attempt) => attempt.key(key),
            None => (key == Key::Escape).then(|| JourneyAction::Back.into()),
        }
    }

    fn session(&self) -> Option<&Session> {
        match &self.attempt.as_ref()?.work {
            Work::Board(board) => Some(&board.session),
            Work::Machine(machine) => Some(&machine.session),
            Work::Calls(_) | Work::Counts(_) => None,
        }
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        match &mut self.attempt.as_mut()?.work {
            Work::Board(board) => Some(&mut board.session),
            Work::Machine(machine) => Some(&mut machine.session),
            Work::Calls(_) | Work::Counts(_) => None,
        }
    }

    fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        self.attempt.as_mut().map_or(Next::Stay, |attempt| attempt.play(action, cx))
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.iter_mut().for_each(|attempt| attempt.tick(cx));
    }

    fn next_wake(&self, cx: &Context, _: bool) -> Option<Duration> {
        self.attempt.as_ref()?.next_wake(cx)
    }

    fn sync(&mut self, hidden: bool, _: &mut Context) {
        match self.attempt.as_mut().filter(|_| hidden).map(|it| &mut it.work) {
            Some(Work::Calls(quiz)) => _ = quiz.hand.let_go(),
            Some(Work::Machine(machine)) => machine.halt(),
            _ => {}
        }
    }

    fn leave(&mut self, _: Departure, cx: &mut Context) {
        if let Some(Attempt { work: Work::Machine(machine), .. }) = &mut self.attempt {
            machine.keep(cx);
        }
    }

    fn has_music(&self, _: Duration) -> bool {
        self.attempt.is_some()
    }

    fn shows_board(&self) -> bool {
        self.attempt.is_some()
    }

    fn controls(&self, now: Duration) -> [usize; 2] {
        self.attempt
            .as_ref()
            .map_or([0, self.at_end.into()], |it| [it.level.number, it.controls(now)])
    }
}
