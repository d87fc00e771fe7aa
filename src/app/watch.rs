//! The solver's animation, with its transport controls.

use std::time::Duration;

use super::{Context, Key, Next};
use crate::game::{Game, Unranked};
use crate::puzzle::{Position, Puzzle};
use crate::solver::{Lesson, Step, Stop};

/// In half moves a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 10, 20, 50, 200];
const USUAL_SPEED: usize = 1;
/// After a stall, the animation goes on from where it was instead of leaping ahead.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
/// Faster than this, the code cannot be followed within a move.
const SHORTEST_TOLD_MOVE: Duration = Duration::from_millis(500);
const STEPPED_MOVE: Duration = Duration::from_secs(1);
/// How far through a move its disk lands, and the next move comes up.
const LANDS: f32 = 0.5;
const TURNS: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WatchAction {
    Back,
    TakeOver,
    PlayPause,
    StepBack,
    StepForward,
    StepOver,
    NextSpeed,
    Faster,
    Slower,
    ToggleCode,
    /// Between stepping by move and by line.
    ToggleLines,
    /// Go to where so many moves are made.
    Seek(usize),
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
    /// How many of the lesson's moves are made.
    pub(crate) made: usize,
    /// The lesson's stop, at the start and after a step by line. Otherwise the code stands at a move.
    stop: Option<usize>,
    by_line: bool,
    /// In the Journey the code comes long before its chapter, so it stays away until asked for, whatever the setting.
    code_asked_for: Option<bool>,
    speed: usize,
    /// When the next move is due, while playing.
    due: Option<Duration>,
    /// When the last move began, if it was a step forwards.
    stepped: Option<Duration>,
}

impl Watch {
    /// Starts playing from the game's position.
    pub(super) fn new(mut game: Game, now: Duration) -> Self {
        game.stop_clock(now);
        let lesson = Lesson::record(game.solver(), game.position());
        let due = Some(now + STEPPED_MOVE);
        Self {
            code_asked_for: game.origin().is_journey().then_some(false),
            game,
            lesson,
            made: 0,
            stop: Some(0),
            by_line: false,
            speed: USUAL_SPEED,
            due,
            stepped: None,
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub(crate) fn position(&self) -> Position {
        self.lesson.position_after(self.made)
    }

    pub(crate) fn playing(&self) -> bool {
        self.due.is_some()
    }

    /// A level of the Journey is only looked into.
    pub(crate) fn can_take_over(&self) -> bool {
        !self.game.origin().is_journey()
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
        let (index, beat) = match self.beats() {
            Some([lands, _]) if now < lands => (self.made - 1, Beat::Move),
            Some([_, turns]) if now < turns => (self.made - 1, Beat::After),
            _ => (self.made, Beat::Move),
        };
        self.lesson.steps().get(index).map(|step| (index, step, beat))
    }

    fn beats(&self) -> Option<[Duration; 2]> {
        let time = self.move_time();
        let began = self.stepped.filter(|_| time >= SHORTEST_TOLD_MOVE)?;
        Some([LANDS, TURNS].map(|part| began + time.mul_f32(part)))
    }

    fn period(&self) -> Duration {
        Duration::from_secs(2) / self.half_moves_a_second()
    }

    fn move_time(&self) -> Duration {
        if self.playing() { self.period() } else { STEPPED_MOVE }
    }

    pub(super) fn key(key: Key) -> Option<WatchAction> {
        Some(match key {
            Key::Escape => WatchAction::Back,
            Key::Char(' ' | 'p') => WatchAction::PlayPause,
            Key::Left | Key::PageUp => WatchAction::StepBack,
            Key::Right | Key::PageDown => WatchAction::StepForward,
            Key::Up | Key::Char('+') => WatchAction::Faster,
            Key::Down | Key::Char('-') => WatchAction::Slower,
            Key::Char('l') => WatchAction::ToggleLines,
            Key::Char('o') => WatchAction::StepOver,
            Key::Home => WatchAction::Seek(0),
            Key::End => WatchAction::Seek(usize::MAX),
            _ => return None,
        })
    }

    pub(super) fn update(&mut self, action: WatchAction, cx: &mut Context) -> Next {
        let by_line = self.steps_by_line(cx);
        let stop = self.stop.unwrap_or_else(|| self.lesson.stop_before_move(self.made));
        match action {
            WatchAction::StepForward if by_line => self.go_to_stop(stop + 1, cx),
            WatchAction::StepBack if by_line => self.go_to_stop(stop.saturating_sub(1), cx),
            WatchAction::StepOver if by_line => self.go_to_stop(self.lesson.stop_over(stop), cx),
            WatchAction::ToggleLines if self.shows_code(cx) => {
                self.halt();
                self.by_line ^= true;
            }
            WatchAction::ToggleLines => {}
            WatchAction::Back => return Next::Back,
            WatchAction::TakeOver => return self.hand_over(cx.now),
            WatchAction::PlayPause if self.playing() => self.halt(),
            WatchAction::PlayPause => self.play(cx),
            WatchAction::StepForward => {
                self.halt();
                self.step(cx);
            }
            WatchAction::StepBack => self.seek(self.made.saturating_sub(1)),
            WatchAction::StepOver => self.seek(self.lesson.after_sub_tower(self.made)),
            WatchAction::Seek(made) => self.seek(made),
            WatchAction::NextSpeed => self.set_speed((self.speed + 1) % SPEEDS.len(), cx.now),
            WatchAction::Faster => self.set_speed(self.speed + 1, cx.now),
            WatchAction::Slower => self.set_speed(self.speed.saturating_sub(1), cx.now),
            WatchAction::ToggleCode => match &mut self.code_asked_for {
                Some(asked) => *asked ^= true,
                None => cx.change_settings(|it| it.show_code ^= true),
            },
        }
        Next::Stay
    }

    pub(super) fn halt(&mut self) {
        if self.due.take().is_some() {
            self.stepped = None;
        }
    }

    fn play(&mut self, cx: &mut Context) {
        self.due = Some(cx.now);
        if self.made == self.lesson.steps().len() {
            self.seek(0);
            self.due = Some(cx.now + STEPPED_MOVE);
        }
        self.tick(cx);
    }

    fn seek(&mut self, made: usize) {
        (self.made, self.due, self.stepped) = (made.min(self.lesson.steps().len()), None, None);
        self.stop = (made == 0).then_some(0);
    }

    /// One past the last stop is the end.
    fn go_to_stop(&mut self, index: usize, cx: &mut Context) {
        let (before, stops) = (self.made, self.lesson.stops());
        let (made, index) = (stops.get(index).map(|stop| stop.made), index.min(stops.len()));
        self.seek(made.unwrap_or(usize::MAX));
        self.stop = Some(index);
        if let Some(step) = self.lesson.steps().get(before..self.made).and_then(<[_]>::last) {
            cx.sound_drop(step.disk, step.step.to, self.puzzle().rules());
        }
    }

    fn set_speed(&mut self, speed: usize, now: Duration) {
        (self.speed, self.stepped) = (speed.min(SPEEDS.len() - 1), None);
        self.due = self.due.map(|due| due.min(now + self.period()));
    }

    fn step(&mut self, cx: &mut Context) {
        if let Some(step) = self.advance(cx.now) {
            cx.sound_drop(step.disk, step.step.to, self.puzzle().rules());
        }
    }

    fn advance(&mut self, now: Duration) -> Option<Step> {
        let step = self.lesson.steps().get(self.made)?.clone();
        self.made += 1;
        (self.stepped, self.stop) = (Some(now), None);
        Some(step)
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if let Some(step) = self.catch_up(cx.now) {
            cx.sound_drop(step.disk, step.step.to, self.puzzle().rules());
        }
    }

    /// Makes the moves that are due, by the clock rather than by counting ticks, and gives the last.
    pub(super) fn catch_up(&mut self, now: Duration) -> Option<Step> {
        let mut last = None;
        while let Some(due) = self.due.filter(|&due| due <= now) {
            last = self.advance(now);
            let from = if now - due > LONGEST_CATCH_UP { now } else { due };
            self.due = (self.made < self.lesson.steps().len()).then(|| from + self.period());
        }
        last
    }

    pub(super) fn next_move(&self) -> Option<Duration> {
        self.due
    }

    pub(super) fn next_wake(&self, now: Duration) -> Option<Duration> {
        self.beats().into_iter().flatten().filter(|&beat| beat > now).chain(self.due).min()
    }

    /// The solver's moves so far become part of the game, so its count, undo and review stay true.
    fn hand_over(&self, now: Duration) -> Next {
        let steps = self.lesson.steps();
        if self.made == steps.len() || !self.can_take_over() {
            return Next::Stay;
        }
        let mut game = self.game.clone();
        game.unrank(Unranked::Solver);
        game.carry_on(now);
        let legal = steps[..self.made].iter().all(|step| game.play(step.step, now).is_ok());
        if legal { Next::Resume(Box::new(game)) } else { Next::Stay }
    }
}
