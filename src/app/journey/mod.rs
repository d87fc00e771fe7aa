//! The Journey: its map, and the level that is open on it.

mod attempt;
mod board;
mod machine;
mod quiz;

use std::time::Duration;

use super::{Context, Dialog, Input, Job, Key, Next, PlayAction};
use crate::journey::{Level, Progress};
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
    pub(super) fn open(level: Option<Level>, cx: &mut Context) -> Self {
        // Another window may have gone further.
        cx.load_progress();
        Self { attempt: level.and_then(|level| Attempt::new(level, cx)) }
    }

    pub(super) fn key(&self, key: Key) -> Option<Input> {
        match &self.attempt {
            Some(attempt) => attempt.key(key),
            None => (key == Key::Escape).then(|| JourneyAction::Back.into()),
        }
    }

    pub(super) fn update(&mut self, action: JourneyAction, cx: &mut Context) -> Next {
        let level = match (action, &mut self.attempt) {
            (JourneyAction::Back, None) => return Next::Back,
            (JourneyAction::StartOver, None) => return Next::Ask(Dialog::AskStartOver),
            (JourneyAction::Open(number), None) => Level::numbered(number),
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

    pub(super) fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        if let Some(attempt) = &mut self.attempt {
            attempt.play(action, cx);
        }
        Next::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.tick(cx);
        }
    }

    pub(super) fn next_wake(&self, cx: &Context) -> Option<Duration> {
        self.attempt.as_ref()?.next_wake(cx)
    }

    pub(super) fn sync(&mut self, hidden: bool, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.sync(hidden, cx);
        }
    }
}

/// An exhibit's stars last for one visit, and never reach a file.
impl Context {
    pub(super) fn load_progress(&mut self) {
        match self.is_kiosk() {
            true => _ = self.progress.get_or_insert_default(),
            false => self.file(Job::LoadProgress),
        }
    }

    pub(super) fn start_journey_over(&mut self) {
        self.progress = Some(Progress::default());
        if !self.is_kiosk() {
            self.file(Job::StartJourneyOver);
        }
    }

    /// Whether there is no sign of anyone having played, so that set-up points to the Journey.
    pub(crate) fn is_newcomer(&self) -> bool {
        self.progress.as_ref().is_some_and(Progress::is_empty)
            && (self.is_kiosk() || self.leaderboard.lists().next().is_none())
    }
}
