//! A sitting at a sheet of problems: who it is, each problem in turn, and the results as they come.

use std::time::Duration;

use super::{BoardLevel, Context, Input, Job, Key, Message, Next, Play, PlayAction, text_field};
use crate::journey::{Outcome, Problem, Ribbon, Sheet, Stars, Trial};
use crate::leaderboard::PlayerName;

/// The last disk lands before the board is cleared, and a last hurried tap does not start the next problem.
const AFTER_END: Duration = Duration::from_millis(800);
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
    pub(crate) outcome: Outcome,
    pub(crate) stars: Option<Stars>,
}

#[derive(Debug)]
pub(crate) struct Sitting {
    pub(crate) sheet: Sheet,
    pub(crate) id: String,
    pub(crate) phase: Phase,
    /// Of the problem that is up.
    pub(crate) index: usize,
    pub(crate) board: BoardLevel,
    pub(crate) last: Option<Ended>,
    /// When the disk in the hand was lifted, and the same for each line of the game's history.
    lifted: Duration,
    lifts: Vec<Option<Duration>>,
    failures_in_a_row: usize,
}

/// A board whose clock has not started.
fn set_out(problem: &Problem, now: Duration) -> Option<BoardLevel> {
    let mut board = BoardLevel::new(&problem.puzzle, Ribbon::NONE, None, now)?;
    board.play.game.stop_clock(now);
    Some(board)
}

impl Sitting {
    pub(super) fn new(sheet: Sheet, id: Option<PlayerName>, now: Duration) -> Option<Self> {
        Some(Self {
            board: set_out(sheet.problems.first()?, now)?,
            sheet,
            phase: if id.is_some() { Phase::Ready } else { Phase::AskingId },
            id: id.map(|id| id.to_string()).unwrap_or_default(),
            index: 0,
            last: None,
            lifted: Duration::ZERO,
            lifts: Vec::new(),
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
    pub(super) fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Appearing(_))
    }

    /// Whether the disks are out.
    pub(crate) fn shows_board(&self) -> bool {
        matches!(self.phase, Phase::Appearing(_) | Phase::Playing | Phase::Ended(_))
    }

    pub(crate) fn time_left(&self, now: Duration) -> Option<Duration> {
        Some(self.problem().time_limit?.saturating_sub(self.board.play.game.elapsed(now)))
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

    pub(super) fn key(&self, key: Key) -> Option<Input> {
        match (self.phase, key) {
            (Phase::Playing | Phase::Appearing(_), _) => Play::board_key(key).map(Input::from),
            (_, Key::Enter) => Some(SittingAction::Start.into()),
            (_, Key::Left) => Some(SittingAction::Previous.into()),
            (_, Key::Right) => Some(SittingAction::Next.into()),
            _ => None,
        }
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
                cx.announce(Message::Board);
            }
            (SittingAction::GiveUp, _) => self.leave(cx),
            _ => self.neighbour(&action).into_iter().for_each(|index| self.go_to(index, cx)),
        }
        Next::Stay
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        // A notice that the results were not saved has to stay.
        (cx.keyboard_up, cx.announcement) = (false, None);
        let problem = self.sheet.problems.get(index).filter(|_| !self.has_failed());
        match problem.and_then(|problem| set_out(problem, cx.now)) {
            Some(board) => (self.board, self.index, self.phase) = (board, index, Phase::Ready),
            None => self.phase = Phase::Finished,
        }
    }

    pub(super) fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        let helps = matches!(action, PlayAction::Undo | PlayAction::Hint | PlayAction::Solve);
        if !self.is_on() || (helps && self.sheet.study) || action == PlayAction::Restart {
            return Next::Stay;
        }
        if action == PlayAction::Solve {
            let watch = Next::watch(self.board.play.game.clone(), cx.now);
            self.leave(cx);
            return watch;
        }
        let was_held = self.board.play.hand.held.is_some();
        self.board.update(action, cx);
        let play = &mut self.board.play;
        if !was_held {
            self.lifted = play.game.elapsed(cx.now);
        }
        let lifted = (action != PlayAction::Undo).then_some(self.lifted);
        self.lifts.resize(play.game.history().len(), lifted);
        if self.sheet.study
            && play.status.take_if(|it| matches!(it, Message::Nearly(_))).is_some()
            && let Some(event) = play.game.history().last()
        {
            cx.announce(Message::Moved(event.disk, event.step));
        }
        let (won, moves) = (play.game.is_won(), play.game.moves());
        if won {
            self.end(Outcome::Solved, cx);
        } else if self.problem().move_limit.is_some_and(|limit| moves >= limit) {
            self.end(Outcome::OutOfMoves, cx);
        }
        Next::Stay
    }

    /// Gives up the problem, if one is being played.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        if self.is_on() {
            self.end(Outcome::Left, cx);
        }
    }

    fn end(&mut self, outcome: Outcome, cx: &mut Context) {
        self.phase = Phase::Ended(cx.now + AFTER_END);
        self.board.play.sync(true, cx);
        let (game, problem) = (self.board.play.game.clone(), self.index + 1);
        let stars = self.board.stars().filter(|_| !self.sheet.study);
        self.last = Some(Ended { problem, outcome, stars });
        self.failures_in_a_row =
            if outcome == Outcome::Solved { 0 } else { self.failures_in_a_row + 1 };
        // A late timer adds nothing to the time.
        let time = game.elapsed(cx.now).min(self.problem().time_limit.unwrap_or(Duration::MAX));
        let lifts = std::mem::take(&mut self.lifts);
        let participant = self.participant().unwrap_or_else(PlayerName::anonymous);
        let trial = Trial { participant, problem, game, lifts, outcome, time };
        cx.file(Job::KeepTrial(Box::new(trial)));
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Appearing(due) if due <= cx.now => {
                self.phase = Phase::Playing;
                self.board.play.game.run_clock(cx.now);
            }
            Phase::Playing if self.time_left(cx.now) == Some(Duration::ZERO) => {
                self.end(Outcome::OutOfTime, cx);
            }
            Phase::Ended(until) if until <= cx.now => self.go_to(self.index + 1, cx),
            _ => {}
        }
    }

    pub(super) fn next_wake(&self, now: Duration, paused: bool) -> Option<Duration> {
        match self.phase {
            Phase::Appearing(due) | Phase::Ended(due) => Some(due),
            Phase::Playing if !paused => Some(now + Play::until_next_second(self.time_left(now)?)),
            Phase::Playing | Phase::AskingId | Phase::Ready | Phase::Finished => None,
        }
    }

    pub(super) fn sync(&mut self, hidden: bool, cx: &mut Context) {
        self.board.play.sync(hidden || self.phase != Phase::Playing, cx);
    }
}
