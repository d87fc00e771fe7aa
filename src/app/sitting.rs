//! A sitting at a sheet of problems: who it is, each problem in turn, and the results as they come.

use std::time::Duration;

use super::ending::LANDING;
use super::session::ClockRule;
use super::{
    Context, Departure, Input, Job, Key, Message, Next, PlayAction, Policy, ScreenModel, Session,
    text_field,
};
use crate::game::{self, Game};
use crate::journey::Stars;
use crate::leaderboard::PlayerName;
use crate::sheet::{Problem, Sheet, Trial, TrialOutcome};

/// A key, click or touch is drawn before any timer is looked at, so the least wait ends just after the disks are shown.
const UNTIL_SHOWN: Duration = Duration::from_nanos(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SittingAction {
    EditId(String),
    /// Take the ID, or begin the problem.
    Start,
    GiveUp,
    Previous,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    AskingId,
    /// The disks are hidden until Start.
    Ready,
    /// The disks are being drawn, and the clock starts at this moment or the next input.
    Appearing(Duration),
    Playing,
    /// The board stays until this moment.
    Ended(Duration),
    Finished,
}

/// How the last problem went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ended {
    pub(crate) problem: usize,
    pub(crate) outcome: TrialOutcome,
    pub(crate) stars: Option<Stars>,
}

#[derive(Debug)]
pub(crate) struct Sitting {
    pub(crate) sheet: Sheet,
    pub(crate) id: String,
    pub(crate) phase: Phase,
    /// Of the problem that is up.
    pub(crate) index: usize,
    pub(crate) session: Session,
    pub(crate) last: Option<Ended>,
    failures_in_a_row: usize,
}

/// A board whose clock has not started.
fn set_out(sheet: &Sheet, index: usize) -> Option<Session> {
    let problem = sheet.problems.get(index)?;
    let game = Game::within(game::playable(problem.puzzle).ok()?, problem.limits);
    let mut session =
        Session::new(game, if sheet.study { Policy::STUDY } else { Policy::WORKSHEET });
    session.clock = ClockRule::Held;
    Some(session)
}

impl Sitting {
    pub(super) fn new(sheet: Sheet, id: Option<PlayerName>) -> Option<Self> {
        Some(Self {
            session: set_out(&sheet, 0)?,
            sheet,
            phase: if id.is_some() { Phase::Ready } else { Phase::AskingId },
            id: id.map(|id| id.to_string()).unwrap_or_default(),
            index: 0,
            last: None,
            failures_in_a_row: 0,
        })
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.sheet.problems[self.index]
    }

    /// There is one once the ID is good.
    pub(crate) fn participant(&self) -> Option<PlayerName> {
        self.id.parse().ok()
    }

    /// Whether a problem is being played.
    fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Appearing(_))
    }

    /// The problem that Previous or Next would go to. A study has none.
    pub(crate) fn neighbour(&self, action: &SittingAction) -> Option<usize> {
        let index = match (action, self.phase) {
            _ if self.sheet.study || self.has_failed() => None,
            (SittingAction::Previous, Phase::Finished) => Some(self.index),
            (SittingAction::Previous, Phase::Ready) => self.index.checked_sub(1),
            (SittingAction::Next, Phase::Ready) => Some(self.index + 1),
            _ => None,
        };
        index.filter(|&index| index < self.sheet.problems.len())
    }

    fn has_failed(&self) -> bool {
        self.sheet.stop_after.is_some_and(|most| self.failures_in_a_row >= most)
    }

    pub(super) fn update(&mut self, action: SittingAction, cx: &mut Context) -> Next {
        match (&action, self.phase) {
            (SittingAction::EditId(text), Phase::AskingId) => {
                text_field::edit(&mut self.id, text);
            }
            (SittingAction::Start, Phase::AskingId) if self.participant().is_some() => {
                self.go_to(0, cx);
            }
            (SittingAction::Start, Phase::Ready) => {
                self.phase = Phase::Appearing(cx.now + UNTIL_SHOWN);
                self.session.clock = ClockRule::WaitsForLift;
                cx.announce(Message::Board);
            }
            (SittingAction::GiveUp, _) => self.leave(Departure::Chosen, cx),
            _ => self.neighbour(&action).into_iter().for_each(|index| self.go_to(index, cx)),
        }
        Next::Stay
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        // A notice that the results were not saved has to stay.
        (cx.keyboard_up, cx.announcement) = (false, None);
        match set_out(&self.sheet, index).filter(|_| !self.has_failed()) {
            Some(it) => (self.session, self.index, self.phase) = (it, index, Phase::Ready),
            None => self.phase = Phase::Finished,
        }
    }

    fn end(&mut self, outcome: TrialOutcome, cx: &mut Context) {
        (self.phase, self.session.clock) = (Phase::Ended(cx.now + LANDING), ClockRule::Held);
        let (game, problem) = (self.session.game.clone(), self.index + 1);
        let stars = (game.is_won() && self.session.policy.feedback)
            .then(|| Stars::for_moves(game.moves(), game.minimum(), self.session.hints > 0));
        self.last = Some(Ended { problem, outcome, stars });
        self.failures_in_a_row = if game.is_won() { 0 } else { self.failures_in_a_row + 1 };
        // A late timer adds nothing to the time.
        let time = game.elapsed(cx.now).min(game.limits().time.unwrap_or(Duration::MAX));
        let participant = self.participant().unwrap_or_else(PlayerName::anonymous);
        cx.file(Job::KeepTrial(Box::new(Trial { participant, problem, game, outcome, time })));
    }
}

impl ScreenModel for Sitting {
    fn key(&self, key: Key) -> Option<Input> {
        match key {
            _ if self.is_on() => PlayAction::of_key(key).map(Input::from),
            Key::Enter => Some(SittingAction::Start.into()),
            Key::Left => Some(SittingAction::Previous.into()),
            Key::Right => Some(SittingAction::Next.into()),
            _ => None,
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        let next = self.session.update(action, cx);
        // Watching the solution gives the problem up.
        if matches!(next, Next::Open(_)) {
            self.leave(Departure::Chosen, cx);
        }
        next
    }

    fn tick(&mut self, cx: &mut Context) {
        match (self.phase, self.session.game.finish(cx.now)) {
            (_, Some(finish)) if self.is_on() => self.end(finish.into(), cx),
            (Phase::Appearing(due), _) if due <= cx.now => {
                (self.phase, self.session.clock) = (Phase::Playing, ClockRule::Runs);
                self.session.game.run_clock(cx.now);
            }
            (Phase::Ended(until), _) if until <= cx.now => self.go_to(self.index + 1, cx),
            _ => {}
        }
    }

    fn next_wake(&self, _: &Context, _: bool) -> Option<Duration> {
        match self.phase {
            Phase::Appearing(due) | Phase::Ended(due) => Some(due),
            Phase::Playing | Phase::AskingId | Phase::Ready | Phase::Finished => None,
        }
    }

    fn shows_board(&self) -> bool {
        self.is_on() || matches!(self.phase, Phase::Ended(_))
    }

    fn controls(&self, _: Duration) -> [usize; 2] {
        let is_card = matches!(self.phase, Phase::Ready | Phase::Finished);
        [self.shows_board().into(), is_card.into()]
    }

    fn has_work_to_lose(&self) -> bool {
        !matches!(self.phase, Phase::AskingId | Phase::Finished)
    }

    fn leave(&mut self, _: Departure, cx: &mut Context) {
        if self.is_on() {
            self.end(TrialOutcome::Left, cx);
        }
    }
}
