//! Levels that ask: the needles of a call, and the moves of a tower.

use std::time::Duration;

use crate::app::hand::Gesture;
use crate::app::timeline::Tempo;
use crate::app::{Context, Hand, Message, PlayAction, Timeline};
use crate::audio::Cue;
use crate::journey::{Count, InnerCall, Ribbon, Slip, Stars};
use crate::puzzle::{Disk, Needle, Position, Puzzle, Refusal, Rules};
use crate::solver::{Lesson, Solver};

/// How long a right answer stands before the board goes back to ask how it is done.
const ANSWER_SHOWN: Duration = Duration::from_millis(2600);
/// Between the moves that finish the tower after the last answer.
const FINISHING_MOVE: Duration = Duration::from_millis(450);

/// The player answers by carrying a call's tower where it has to go.
#[derive(Debug)]
pub(crate) struct CallQuiz {
    pub(crate) calls: &'static [InnerCall],
    pub(crate) answered: usize,
    pub(crate) hand: Hand,
    /// What was wrong with the last answer.
    pub(crate) slip: Option<Slip>,
    pub(super) mistakes: usize,
    answer_shown_until: Duration,
    /// After the last answer: the moves that take the board on to the goal.
    finish: Option<Timeline>,
    solver: Solver,
}

impl CallQuiz {
    pub(super) fn new(calls: &'static [InnerCall], puzzle: Puzzle) -> Option<Self> {
        Some(Self {
            calls,
            answered: 0,
            hand: Hand::EMPTY,
            slip: None,
            mistakes: 0,
            answer_shown_until: Duration::ZERO,
            finish: None,
            solver: Solver::new(puzzle).ok()?,
        })
    }

    /// The board once every call has been answered.
    pub(crate) fn finishing_position(&self) -> Option<Position> {
        self.finish.as_ref().map(Timeline::position)
    }

    /// The call on the board, and whether it is shown as done.
    pub(crate) fn shown(&self, now: Duration) -> Option<(&InnerCall, bool)> {
        let done = now < self.answer_shown_until || self.answered == self.calls.len();
        Some((self.calls.get(self.answered.checked_sub(done.into())?)?, done))
    }

    pub(super) fn update(&mut self, action: PlayAction, cx: &mut Context) {
        let Some(call) = self.calls.get(self.answered) else { return };
        let Some(gesture) = self.hand.steer(action, call.position, Rules::Classic) else { return };
        // Input never waits.
        self.answer_shown_until = Duration::ZERO;
        let piece = |needle| {
            let top = call.position.top(needle);
            top.map_or(Disk::sized(1), |top| Ribbon::round(call.disks).piece(top))
        };
        match gesture {
            Gesture::NothingToLift(needle) => {
                cx.announce(Message::Refused(Refusal::EmptyNeedle(needle)));
            }
            Gesture::Lift(needle) => {
                self.slip = None;
                cx.sound_lift(piece(needle), needle, Rules::Classic);
                cx.announce(Message::Lifted(piece(needle), needle));
            }
            Gesture::PutBack(needle) => {
                cx.sound_drop(piece(needle), needle, Rules::Classic);
                cx.announce(Message::PutBack(piece(needle), needle));
            }
            Gesture::Drop(answer) => {
                // The question's own words say how it went.
                (self.slip, cx.announcement) = (call.judge(answer).err(), None);
                if self.slip.is_some() {
                    self.mistakes += 1;
                    cx.sound(Cue::Refusal);
                } else {
                    (self.answered, self.answer_shown_until) =
                        (self.answered + 1, cx.now + ANSWER_SHOWN);
                    cx.sound_drop(piece(answer.from), answer.to, Rules::Classic);
                    self.finish = (self.answered == self.calls.len())
                        .then(|| self.finish_from(call.goal(), cx.now));
                }
            }
        }
    }

    fn finish_from(&self, start: Position, now: Duration) -> Timeline {
        let lesson = Lesson::record(&self.solver, start);
        let moves = lesson.steps().iter().map(|step| Some(step.step));
        let tempo = Tempo::every(FINISHING_MOVE, moves.len());
        let mut timeline = Timeline::new(Rules::Classic, start, moves, tempo);
        timeline.play(now + FINISHING_MOVE);
        timeline
    }

    pub(super) fn tick(&mut self, now: Duration) {
        self.finish.iter_mut().for_each(|timeline| _ = timeline.catch_up(now));
    }

    pub(super) fn next_wake(&self, now: Duration) -> Option<Duration> {
        let due = self.finish.as_ref().map_or(Some(self.answer_shown_until), Timeline::next_wake);
        due.filter(|&due| due > now)
    }

    pub(super) fn stars(&self) -> Option<Stars> {
        (self.answered == self.calls.len()).then(|| Stars::for_mistakes(self.mistakes))
    }
}

#[derive(Debug)]
pub(crate) struct CountQuiz {
    pub(crate) counts: &'static [Count],
    pub(crate) answered: usize,
    /// The wrong answers to this question, in the order given.
    pub(crate) wrong: Vec<u64>,
    pub(super) mistakes: usize,
}

impl CountQuiz {
    pub(super) fn new(counts: &'static [Count]) -> Self {
        Self { counts, answered: 0, wrong: Vec::new(), mistakes: 0 }
    }

    pub(super) fn choose(&mut self, index: usize, cx: &mut Context) {
        let Some(count) = self.counts.get(self.answered) else { return };
        let Some(&choice) = count.choices.get(index) else { return };
        if choice == count.answer() {
            self.answered += 1;
            self.wrong.clear();
            cx.sound_drop(Disk::sized(count.disks.get()), Needle::B, Rules::Classic);
        } else if !self.wrong.contains(&choice) {
            self.mistakes += 1;
            self.wrong.push(choice);
            cx.sound(Cue::Refusal);
        }
    }

    pub(super) fn stars(&self) -> Option<Stars> {
        (self.answered == self.counts.len()).then(|| Stars::for_mistakes(self.mistakes))
    }
}
