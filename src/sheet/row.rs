//! A row of `trials.csv`.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::game::Finish;
use crate::leaderboard::{PlayerName, instant_of};

/// How a trial ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TrialOutcome {
    Solved,
    OutOfTime,
    OutOfMoves,
    /// They gave up.
    Left,
    /// They watched the solution.
    Shown,
    /// The sitting ended first, so it says nothing of the participant.
    Interrupted,
}

impl TrialOutcome {
    pub(super) const ALL: [Self; 6] = [
        Self::Solved,
        Self::OutOfTime,
        Self::OutOfMoves,
        Self::Left,
        Self::Shown,
        Self::Interrupted,
    ];

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::OutOfTime => "out-of-time",
            Self::OutOfMoves => "out-of-moves",
            Self::Left => "left",
            Self::Shown => "shown",
            Self::Interrupted => "interrupted",
        }
    }
}

impl From<Finish> for TrialOutcome {
    fn from(finish: Finish) -> Self {
        match finish {
            Finish::Won => Self::Solved,
            Finish::OutOfTime => Self::OutOfTime,
            Finish::OutOfMoves => Self::OutOfMoves,
        }
    }
}

impl Serialize for TrialOutcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

/// A time in whole milliseconds, which is written in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Millis(pub(super) u64);

impl From<Duration> for Millis {
    /// It rounds down as a game's record does, so that no lift seems to come after its move.
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u64::MAX))
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

impl Serialize for Millis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.0 as f64 / 1000.0)
    }
}

/// Its fields are the columns. Release 1.1 wrote none from `sheet` on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct TrialRow {
    #[serde(with = "crate::text::as_string")]
    pub(crate) participant: PlayerName,
    pub(crate) problem: u64,
    pub(crate) variant: String,
    pub(crate) start: String,
    pub(crate) goal: String,
    pub(crate) minimum: u64,
    pub(crate) outcome: TrialOutcome,
    pub(crate) moves: u64,
    pub(crate) refused: u64,
    pub(crate) undos: u64,
    pub(crate) first_move_seconds: Option<Millis>,
    pub(crate) seconds: Millis,
    pub(crate) sheet: String,
    pub(crate) id: String,
    pub(crate) attempt: Option<u64>,
    pub(crate) started: String,
    pub(crate) practice: Option<bool>,
    pub(crate) hints: Option<u64>,
    pub(crate) planning_seconds: Option<Millis>,
    pub(crate) away_seconds: Option<Millis>,
    pub(crate) version: String,
}

/// What makes two trials goes at the same problem: its ID or else its number, and its puzzle.
pub(super) type ProblemKey<'a> = (&'a str, u64, [&'a str; 3]);

impl TrialRow {
    pub(crate) const COLUMNS: [&str; 21] = [
        "participant",
        "problem",
        "variant",
        "start",
        "goal",
        "minimum",
        "outcome",
        "moves",
        "refused",
        "undos",
        "first_move_seconds",
        "seconds",
        "sheet",
        "id",
        "attempt",
        "started",
        "practice",
        "hints",
        "planning_seconds",
        "away_seconds",
        "version",
    ];

    pub(crate) fn cells(&self) -> [String; Self::COLUMNS.len()] {
        [
            self.participant.to_string(),
            self.problem.to_string(),
            self.variant.clone(),
            self.start.clone(),
            self.goal.clone(),
            self.minimum.to_string(),
            self.outcome.key().to_owned(),
            self.moves.to_string(),
            self.refused.to_string(),
            self.undos.to_string(),
            cell(self.first_move_seconds),
            self.seconds.to_string(),
            self.sheet.clone(),
            self.id.clone(),
            cell(self.attempt),
            self.started.clone(),
            cell(self.practice.map(|it| if it { "yes" } else { "no" })),
            cell(self.hints),
            cell(self.planning_seconds),
            cell(self.away_seconds),
            self.version.clone(),
        ]
    }

    /// Orders rows by sheet and participant, and then as they were played. Those with no time of day stay as they are.
    pub(crate) fn sort(rows: &mut [Self]) {
        rows.sort_by_cached_key(|row| {
            (row.sheet.clone(), row.participant.key().to_owned(), instant_of(&row.started))
        });
    }

    pub(super) fn problem_key(&self) -> ProblemKey<'_> {
        let number = if self.id.is_empty() { self.problem } else { 0 };
        (&self.id, number, [&self.variant, &self.start, &self.goal])
    }
}

/// A cell that is empty where there is no value.
pub(super) fn cell(value: Option<impl fmt::Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
