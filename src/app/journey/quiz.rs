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
const SLOWEST_FINAL_MOVE: Duration = Duration::from_millis(450);
const LONGEST_FINALE: Duration = Duration::from_secs(3);

/// The moves that take the board on to its goal after the last answer, and before the stars.
#[derive(Debug)]
pub(crate) struct Finale {
    puzzle: Puzzle,
    timeline: Option<Timeline>,
    pub(crate) move_time: Duration,
}

impl Finale {
    fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, timeline: None, move_time: SLOWEST_FINAL_MOVE }
    }

    fn play(&mut self, start: Position, now: Duration) {
        let Ok(solver) = Solver::new(self.puzzle) else { return };
        let lesson = Lesson::record(&solver, start);
        let moves = lesson.steps().iter().map(|step| Some(step.step));
        self.move_time = self.move_time.min(LONGEST_FINALE / moves.len().max(1) as u32);
        let tempo = Tempo::every(self.move_time, moves.len());
        self.timeline.insert(Timeline::new(Rules::Classic, start, moves, tempo)).play(now);
    }

    /// The board, once it has begun.
    pub(crate) fn position(&self) -> Option<Position> {
        self.timeline.as_ref().map(Timeline::position)
    }

    pub(super) fn length(&self) -> Duration {
        self.move_time * self.timeline.as_ref().map_or(0, Timeline::len) as u32
    }

    pub(super) fn tick(&mut self, now: Duration) {
        self.timeline.iter_mut().for_each(|timeline| _ = timeline.catch_up(now));
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.timeline.as_ref()?.next_wake()
    }
}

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
    pub(crate) finale: Finale,
}

impl CallQuiz {
    pub(super) fn new(calls: &'static [InnerCall], puzzle: Puzzle) -> Self {
        Self {
            calls,
            answered: 0,
            hand: Hand::EMPTY,
            slip: None,
            mistakes: 0,
            answer_shown_until: Duration::ZERO,
            finale: Finale::of(puzzle),
        }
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
                    if self.answered == self.calls.len() {
                        self.finale.play(call.goal(), cx.now);
                    }
                }
            }
        }
    }

    pub(super) fn next_wake(&self, now: Duration) -> Option<Duration> {
        self.finale.next_wake().or(Some(self.answer_shown_until).filter(|&due| due > now))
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
    pub(crate) finale: Finale,
}

impl CountQuiz {
    pub(super) fn new(counts: &'static [Count], puzzle: Puzzle) -> Self {
        Self { counts, answered: 0, wrong: Vec::new(), mistakes: 0, finale: Finale::of(puzzle) }
    }

    pub(super) fn choose(&mut self, index: usize, cx: &mut Context) {
        let Some(count) = self.counts.get(self.answered) else { return };
        let Some(&choice) = count.choices.get(index) else { return };
        if choice == count.answer() {
            self.answered += 1;
            self.wrong.clear();
            cx.sound_drop(Disk::sized(count.disks.get()), Needle::B, Rules::Classic);
            if self.answered == self.counts.len() {
                self.finale.play(self.finale.puzzle.start(), cx.now);
            }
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
