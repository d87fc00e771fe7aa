//! The Journey: its map, and the level that is open on it.

mod attempt;
mod board;
mod machine;
mod quiz;

use std::time::Duration;

use super::{Context, Dialog, Input, Key, Next, PlayAction, ScreenModel, Session};
use crate::journey::JourneyLevel;
pub(crate) use attempt::{Attempt, Work};
pub(crate) use board::BoardLevel;
pub(crate) use machine::Machine;
pub(crate) use quiz::{CallQuiz, CountQuiz};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JourneyAction {
    Back,
    StartOver,
    /// The level of this number.
    Open(usize),
    Next,
    Restart,
    LookInside,
    /// One of the answers or words on offer, from 0.
    Choose(usize),
    /// One of all the procedure's blanks, from 0.
    Select(usize),
    SelectPrevious,
    SelectNext,
    Run,
}

#[derive(Debug)]
pub(crate) struct Journey {
    /// Without one, the map is up.
    pub(crate) attempt: Option<Attempt>,
}

impl Journey {
    /// The map, or one level.
    pub(super) fn open(level: Option<JourneyLevel>, cx: &mut Context) -> Self {
        // Another window may have gone further.
        cx.load_players();
        Self { attempt: level.and_then(|level| Attempt::new(level, cx)) }
    }

    pub(super) fn update(&mut self, action: JourneyAction, cx: &mut Context) -> Next {
        let level = match (action, &mut self.attempt) {
            (JourneyAction::Back, None) => return Next::Back,
            (JourneyAction::StartOver, None) => return Next::Ask(Dialog::AskStartOver),
            (JourneyAction::Open(number), None) => JourneyLevel::numbered(number),
            (_, None) => return Next::Stay,
            (JourneyAction::Back, Some(_)) => None,
            (JourneyAction::Restart, Some(attempt)) => Some(attempt.level),
            (JourneyAction::Next, Some(it)) if it.stars(cx.now).is_some() => it.level.next(),
            (_, Some(attempt)) => return attempt.update(action, cx),
        };
        cx.leave_screen();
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
        let Work::Board(board) = &self.attempt.as_ref()?.work else { return None };
        Some(&board.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        let Work::Board(board) = &mut self.attempt.as_mut()?.work else { return None };
        Some(&mut board.session)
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
        if hidden && let Some(Attempt { work: Work::Calls(quiz), .. }) = &mut self.attempt {
            quiz.hand.let_go();
        }
    }

    fn has_music(&self, _: Duration) -> bool {
        self.attempt.is_some()
    }

    fn shows_board(&self) -> bool {
        self.attempt.is_some()
    }

    fn controls(&self, now: Duration) -> [usize; 2] {
        self.attempt.as_ref().map_or([0, 0], |it| [it.level.number, it.controls(now)])
    }
}
