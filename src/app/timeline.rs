//! Moves that are shown one after another. It seeks, steps and plays for the solver, replays and the machine.

use std::time::Duration;

use super::{Context, Key};
use crate::puzzle::{Disk, Move, Position, Rules};

/// How long the start is looked at before the first move, and how long a move takes when it is stepped.
pub(super) const STEPPED_MOVE: Duration = Duration::from_secs(1);
/// After a stall, an even tempo goes on from where it was instead of leaping ahead.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// What the transport's controls and keys ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    PlayPause,
    StepBack,
    StepForward,
    /// Go to where so many moments have passed.
    Seek(usize),
}

impl Transport {
    pub(super) fn of_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Char(' ' | 'p') => Self::PlayPause,
            Key::Left | Key::PageUp => Self::StepBack,
            Key::Right | Key::PageDown => Self::StepForward,
            Key::Home => Self::Seek(0),
            Key::End => Self::Seek(usize::MAX),
            _ => return None,
        })
    }
}

/// When the moments come while it plays.
#[derive(Clone, Debug)]
pub(super) enum Tempo {
    /// With this time between them.
    Even(Duration),
    /// Each at its own time from the start.
    Timed(Vec<Duration>),
}

impl Tempo {
    /// So many moments at equal times, which a stall does not put off.
    pub(super) fn every(period: Duration, moments: usize) -> Self {
        Self::Timed((1..).map(|number| period * number).take(moments).collect())
    }
}

#[derive(Debug)]
pub(crate) struct Timeline {
    rules: Rules,
    start: Position,
    /// Each one's move, if it makes one, and the board after it.
    moments: Vec<(Option<Move>, Position)>,
    tempo: Tempo,
    passed: usize,
    /// When the next moment is due, while it plays.
    due: Option<Duration>,
    /// When the last moment came, if that was by a step forwards.
    stepped: Option<Duration>,
}

impl Timeline {
    /// It stands at its start.
    pub(super) fn new(
        rules: Rules,
        start: Position,
        moves: impl IntoIterator<Item = Option<Move>>,
        tempo: Tempo,
    ) -> Self {
        let moments = moves.into_iter().scan(start, |position, step| {
            *position = step.map_or(*position, |step| position.after(step));
            Some((step, *position))
        });
        let moments = moments.collect();
        Self { rules, start, moments, tempo, passed: 0, due: None, stepped: None }
    }

    pub(crate) fn len(&self) -> usize {
        self.moments.len()
    }

    /// How many moments have passed.
    pub(crate) fn passed(&self) -> usize {
        self.passed
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.passed == self.len()
    }

    pub(crate) fn playing(&self) -> bool {
        self.due.is_some()
    }

    pub(crate) fn position(&self) -> Position {
        self.moments[..self.passed].last().map_or(self.start, |&(_, after)| after)
    }

    /// The move that the last moment made.
    pub(crate) fn last_move(&self) -> Option<(Disk, Move)> {
        let &(step, after) = self.moments[..self.passed].last()?;
        Some((after.top(step?.to)?, step?))
    }

    /// How long it takes to play as far as it has come.
    pub(crate) fn time(&self) -> Duration {
        self.time_at(self.passed)
    }

    fn time_at(&self, passed: usize) -> Duration {
        match &self.tempo {
            Tempo::Even(period) => period.saturating_mul(passed.try_into().unwrap_or(u32::MAX)),
            Tempo::Timed(times) => {
                times.iter().take(passed).next_back().copied().unwrap_or_default()
            }
        }
    }

    /// From the last moment to the next, if there is one.
    fn wait(&self) -> Option<Duration> {
        (!self.is_at_end()).then(|| self.time_at(self.passed + 1).saturating_sub(self.time()))
    }

    pub(super) fn stepped(&self) -> Option<Duration> {
        self.stepped
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.due
    }

    pub(super) fn update(&mut self, action: Transport, cx: &mut Context) {
        match action {
            Transport::PlayPause if self.playing() => self.halt(),
            Transport::PlayPause if self.is_at_end() => {
                self.seek(0);
                self.play(cx.now);
            }
            // An even tempo answers the press at once.
            Transport::PlayPause if matches!(self.tempo, Tempo::Even(_)) => self.due = Some(cx.now),
            Transport::PlayPause => self.play(cx.now),
            Transport::StepForward if self.is_at_end() => {}
            Transport::StepForward => {
                self.seek(self.passed + 1);
                self.stepped = Some(cx.now);
                self.sound(cx);
            }
            Transport::StepBack => self.seek(self.passed.saturating_sub(1)),
            Transport::Seek(passed) => self.seek(passed),
        }
    }

    /// Plays on, after the wait that the next moment has.
    pub(super) fn play(&mut self, now: Duration) {
        let is_even = matches!(self.tempo, Tempo::Even(_));
        self.due = self.wait().map(|wait| now + if is_even { STEPPED_MOVE } else { wait });
    }

    pub(super) fn halt(&mut self) {
        if self.due.take().is_some() {
            self.stepped = None;
        }
    }

    pub(super) fn seek(&mut self, passed: usize) {
        (self.passed, self.due, self.stepped) = (passed.min(self.len()), None, None);
    }

    pub(super) fn set_period(&mut self, period: Duration, now: Duration) {
        (self.tempo, self.stepped) = (Tempo::Even(period), None);
        self.due = self.due.map(|due| due.min(now + period));
    }

    /// As [`Self::catch_up`], with the sound of the last move.
    pub(super) fn tick(&mut self, cx: &mut Context) -> bool {
        let moved = self.catch_up(cx.now);
        if moved {
            self.sound(cx);
        }
        moved
    }

    /// Passes the moments that are due, by the clock rather than by counting ticks, and says whether any were.
    pub(super) fn catch_up(&mut self, now: Duration) -> bool {
        let before = self.passed;
        while let Some(due) = self.due.filter(|&due| due <= now) {
            (self.passed, self.stepped) = (self.len().min(self.passed + 1), Some(now));
            let stalled = matches!(self.tempo, Tempo::Even(_)) && now - due > LONGEST_CATCH_UP;
            self.due = self.wait().map(|wait| wait + if stalled { now } else { due });
        }
        self.passed != before
    }

    pub(super) fn sound(&self, cx: &mut Context) {
        if let Some((disk, step)) = self.last_move() {
            cx.sound_drop(disk, step.to, self.rules);
        }
    }
}
