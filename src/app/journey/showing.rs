//! A run of the player's program, as it is shown line by line.

use std::time::Duration;

use crate::app::Timeline;
use crate::app::timeline::Tempo;
use crate::journey::{LineRun, ProgramRun};

/// How long a move and any other line are shown, unless the run would then take too long.
const MOVE: Duration = Duration::from_millis(650);
const LINE: Duration = Duration::from_millis(250);
const LONGEST_RUN: Duration = Duration::from_secs(18);
/// Lines that follow each other faster than this are shown together.
const FRAME_MILLIS: u128 = 16;
/// In a run that has to go faster than this, only the outer calls could be read.
const READABLE_PACE: f32 = 0.4;
const OUTER_CALLS: usize = 3;

#[derive(Debug)]
pub(crate) struct Showing {
    pub(crate) run: ProgramRun,
    /// A moment for each line that is shown, and one more for the verdict.
    pub(crate) timeline: Timeline,
    /// Where each of those lines is in the run's trace.
    places: Vec<usize>,
    /// How many of the procedures are the player's.
    own: usize,
    /// The share of their usual time that the lines get.
    pace: f32,
}

impl Showing {
    /// It stands at the first line. Of a given procedure, only the moves are shown.
    pub(super) fn new(run: ProgramRun, own: usize) -> Self {
        let last = run.trace().count() - 1;
        let shown = run.trace().enumerate().filter(|&(place, (line, step))| {
            line.call.procedure < own || step.is_some() || place == last
        });
        let (places, mut moves): (Vec<_>, Vec<_>) =
            shown.map(|(place, (_, step))| (place, step)).unzip();
        let mut times = vec![Duration::ZERO];
        let mut whole = Duration::ZERO;
        for step in &moves {
            whole += if step.is_some() { MOVE } else { LINE };
            times.push(whole);
        }
        let pace = LONGEST_RUN.div_duration_f32(whole).min(1.0);
        for time in &mut times {
            let millis = time.mul_f32(pace).as_millis().next_multiple_of(FRAME_MILLIS);
            *time = Duration::from_millis(millis as u64);
        }
        moves.push(None);
        let (rules, start) = (run.puzzle.rules(), run.puzzle.start());
        let mut timeline = Timeline::new(rules, start, moves, Tempo::Timed(times));
        timeline.seek(1);
        Self { run, timeline, places, own, pace }
    }

    /// The line that each call in progress is at, outermost first, as far as a given procedure.
    pub(crate) fn stack(&self) -> Vec<LineRun> {
        let moment = self.timeline.passed().clamp(1, self.places.len()) - 1;
        let mut stack = self.run.stack(self.places[moment]);
        let given = stack.iter().position(|line| line.call.procedure >= self.own);
        stack.truncate(given.map_or(usize::MAX, |depth| depth + 1));
        if self.has_returned() {
            stack.truncate(1);
        } else if self.timeline.playing() && self.pace < READABLE_PACE {
            stack.truncate(OUTER_CALLS);
        }
        stack
    }

    /// Whether the outermost call has run to its end, so that no line is being run.
    pub(crate) fn has_returned(&self) -> bool {
        self.timeline.is_at_end() && self.run.has_returned()
    }

    /// The innermost line that is the player's own.
    pub(crate) fn own_line(&self) -> Option<LineRun> {
        self.stack().into_iter().rfind(|line| line.call.procedure < self.own)
    }

    /// How long a disk is in the air.
    pub(crate) fn flight_time(&self) -> Duration {
        MOVE.mul_f32(if self.timeline.playing() { 0.8 * self.pace } else { 0.8 })
    }
}
