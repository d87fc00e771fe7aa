//! The solver's animation, with its transport controls.

use std::time::Duration;

use super::timeline::{STEPPED_MOVE, Tempo};
use super::{Context, Input, Key, Next, ScreenModel, Timeline, Transport};
use crate::game::{Game, Unranked};
use crate::puzzle::Puzzle;
use crate::solver::{Lesson, Step, Stop};

/// In half moves a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 10, 20, 50, 200];
const USUAL_SPEED: usize = 1;
/// Faster than this, the code cannot be followed within a move.
const SHORTEST_TOLD_MOVE: Duration = Duration::from_millis(500);
/// How far through a move its disk lands, and the next move comes up.
const LANDS: f32 = 0.5;
const TURNS: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchAction {
    Back,
    TakeOver,
    Transport(Transport),
    StepOver,
    NextSpeed,
    Faster,
    Slower,
    ToggleCode,
    /// Between stepping by move and by line.
    ToggleLines,
}

/// The part of a move that is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    /// The disk is about to move, or is on its way.
    Move,
    /// It has landed, and the procedure goes on to its next line.
    After,
}

#[derive(Debug)]
pub(crate) struct Watch {
    /// The game as the solver found it.
    game: Game,
    pub(crate) lesson: Lesson,
    /// A moment for each of the lesson's moves.
    pub(crate) timeline: Timeline,
    pub(crate) can_take_over: bool,
    /// The lesson's stop, at the start and after a step by line. Otherwise the code stands at a move.
    stop: Option<usize>,
    by_line: bool,
    /// Where a solution is only looked into, the code stays away until asked for, whatever the setting.
    code_asked_for: Option<bool>,
    speed: usize,
}

fn period(speed: usize) -> Duration {
    Duration::from_secs(2) / SPEEDS[speed]
}

impl Watch {
    /// Starts playing from the game's position.
    pub(super) fn new(mut game: Game, can_take_over: bool, now: Duration) -> Self {
        game.stop_clock(now);
        let lesson = Lesson::record(game.solver(), game.position());
        let moves = lesson.steps().iter().map(|step| Some(step.step));
        let tempo = Tempo::Even(period(USUAL_SPEED));
        let mut timeline = Timeline::new(game.puzzle().rules(), game.position(), moves, tempo);
        timeline.play(now);
        Self {
            game,
            lesson,
            timeline,
            can_take_over,
            stop: Some(0),
            by_line: false,
            code_asked_for: (!can_take_over).then_some(false),
            speed: USUAL_SPEED,
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub(crate) fn has_code(&self) -> bool {
        !self.lesson.stops().is_empty()
    }

    pub(crate) fn shows_code(&self, cx: &Context) -> bool {
        self.has_code() && self.code_asked_for.unwrap_or(cx.settings().show_code)
    }

    pub(crate) fn steps_by_line(&self, cx: &Context) -> bool {
        self.by_line && self.shows_code(cx)
    }

    /// Where the code stands, unless it is told move by move.
    pub(crate) fn stop(&self, cx: &Context) -> Option<&Stop> {
        self.lesson.stops().get(self.stop.filter(|_| self.shows_code(cx))?)
    }

    pub(crate) fn half_moves_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// How long a disk is in the air.
    pub(crate) fn flight_time(&self) -> Duration {
        self.move_time().mul_f32(if self.move_time() < SHORTEST_TOLD_MOVE { 0.9 } else { LANDS })
    }

    /// The move that is being explained, with its index: the last one while it is fresh, and then the next.
    pub(crate) fn focus(&self, now: Duration) -> Option<(usize, &Step, Beat)> {
        let made = self.timeline.passed();
        let (index, beat) = match self.beats() {
            Some([lands, _]) if now < lands => (made - 1, Beat::Move),
            Some([_, turns]) if now < turns => (made - 1, Beat::After),
            _ => (made, Beat::Move),
        };
        self.lesson.steps().get(index).map(|step| (index, step, beat))
    }

    fn beats(&self) -> Option<[Duration; 2]> {
        let time = self.move_time();
        let began = self.timeline.stepped().filter(|_| time >= SHORTEST_TOLD_MOVE)?;
        Some([LANDS, TURNS].map(|part| began + time.mul_f32(part)))
    }

    fn move_time(&self) -> Duration {
        if self.timeline.playing() { period(self.speed) } else { STEPPED_MOVE }
    }

    pub(super) fn update(&mut self, action: WatchAction, cx: &mut Context) -> Next {
        use {Transport::*, WatchAction as Action};
        let (by_line, made) = (self.steps_by_line(cx), self.timeline.passed());
        let stop = self.stop.unwrap_or_else(|| self.lesson.stop_before_move(made));
        match action {
            Action::Transport(StepForward) if by_line => self.go_to_stop(stop + 1, cx),
            Action::Transport(StepBack) if by_line => self.go_to_stop(stop.saturating_sub(1), cx),
            Action::StepOver if by_line => self.go_to_stop(self.lesson.stop_over(stop), cx),
            Action::StepOver => self.transport(Seek(self.lesson.after_sub_tower(made)), cx),
            Action::Transport(action) => self.transport(action, cx),
            Action::ToggleLines if self.shows_code(cx) => {
                self.timeline.halt();
                self.by_line ^= true;
            }
            Action::ToggleLines => {}
            Action::Back => return Next::Back,
            Action::TakeOver => return self.hand_over(cx.now),
            Action::NextSpeed => self.set_speed((self.speed + 1) % SPEEDS.len(), cx.now),
            Action::Faster => self.set_speed(self.speed + 1, cx.now),
            Action::Slower => self.set_speed(self.speed.saturating_sub(1), cx.now),
            Action::ToggleCode => match &mut self.code_asked_for {
                Some(asked) => *asked ^= true,
                None => cx.change_settings(|it| it.show_code ^= true),
            },
        }
        Next::Stay
    }

    fn transport(&mut self, action: Transport, cx: &mut Context) {
        let before = self.timeline.passed();
        self.timeline.update(action, cx);
        if action != Transport::PlayPause || self.timeline.passed() != before {
            self.stop = (self.timeline.passed() == 0).then_some(0);
        }
    }

    /// One past the last stop is the end.
    fn go_to_stop(&mut self, index: usize, cx: &mut Context) {
        let (before, stops) = (self.timeline.passed(), self.lesson.stops());
        self.timeline.seek(stops.get(index).map_or(usize::MAX, |stop| stop.made));
        self.stop = Some(index.min(stops.len()));
        if self.timeline.passed() > before {
            self.timeline.sound(cx);
        }
    }

    fn set_speed(&mut self, speed: usize, now: Duration) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.timeline.set_period(period(self.speed), now);
    }

    /// The solver's moves so far become part of the game, so its count, undo and review stay true.
    fn hand_over(&self, now: Duration) -> Next {
        if self.timeline.is_at_end() || !self.can_take_over {
            return Next::Stay;
        }
        let mut game = self.game.clone();
        game.unrank(Unranked::Solver);
        game.carry_on();
        let mut made = self.lesson.steps().iter().take(self.timeline.passed());
        let legal = made.all(|step| game.play(step.step, now).is_ok());
        if legal { Next::Resume(Box::new(game)) } else { Next::Stay }
    }
}

impl ScreenModel for Watch {
    fn key(&self, key: Key) -> Option<Input> {
        Some(Input::from(match key {
            Key::Escape => WatchAction::Back,
            Key::Up | Key::Char('+') => WatchAction::Faster,
            Key::Down | Key::Char('-') => WatchAction::Slower,
            Key::Char('l') => WatchAction::ToggleLines,
            Key::Char('o') => WatchAction::StepOver,
            _ => WatchAction::Transport(Transport::of_key(key)?),
        }))
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.timeline.tick(cx) {
            self.stop = None;
        }
    }

    fn next_wake(&self, cx: &Context, _: bool) -> Option<Duration> {
        let beats = self.beats().into_iter().flatten().filter(|&beat| beat > cx.now);
        beats.chain(self.timeline.next_wake()).min()
    }

    fn sync(&mut self, hidden: bool, _: &mut Context) {
        if hidden {
            self.timeline.halt();
        }
    }

    fn has_music(&self, _: Duration) -> bool {
        self.timeline.playing()
    }
}
