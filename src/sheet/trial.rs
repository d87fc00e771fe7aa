//! One participant's go at one problem, as rows of the two tables of results.

use std::time::Duration;

use crate::game::{Action, Finish, Game};
use crate::leaderboard::PlayerName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrialOutcome {
    Solved,
    OutOfTime,
    OutOfMoves,
    Left,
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

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) participant: PlayerName,
    /// The problem's number, from 1.
    pub(crate) problem: usize,
    pub(crate) game: Game,
    pub(crate) outcome: TrialOutcome,
    pub(crate) time: Duration,
}

impl Trial {
    pub(crate) const COLUMNS: [&str; 12] = [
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
    ];

    pub(crate) fn move_columns() -> Vec<&'static str> {
        [&Self::COLUMNS[..2], &Game::COLUMNS, &["lifted_seconds"]].concat()
    }

    pub(crate) fn row(&self) -> Vec<String> {
        let (game, puzzle) = (&self.game, self.game.puzzle());
        let events = |action| game.record().turns().filter(move |event| event.action == action);
        vec![
            self.participant.to_string(),
            self.problem.to_string(),
            puzzle.variant().key().to_owned(),
            puzzle.start().to_string(),
            puzzle.goal().to_string(),
            game.minimum().to_string(),
            match self.outcome {
                TrialOutcome::Solved => "solved",
                TrialOutcome::OutOfTime => "out-of-time",
                TrialOutcome::OutOfMoves => "out-of-moves",
                TrialOutcome::Left => "left",
            }
            .to_owned(),
            game.moves().to_string(),
            events(Action::Refused).count().to_string(),
            events(Action::Undo).count().to_string(),
            seconds(events(Action::Move).next().map(|event| event.at)),
            seconds(Some(self.time)),
        ]
    }

    pub(crate) fn move_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let lifts = self.game.record().turns().enumerate().map(|(index, turn)| {
            let lift = self.game.lifts().iter().find(|lift| lift.events == index);
            lift.filter(|_| turn.action != Action::Undo).map(|lift| lift.at)
        });
        let lifts = [None].into_iter().chain(lifts);
        self.game.rows().zip(lifts).map(|(row, lifted)| {
            let whose = [self.participant.to_string(), self.problem.to_string()];
            whose.into_iter().chain(row).chain([seconds(lifted)]).collect()
        })
    }
}

fn seconds(time: Option<Duration>) -> String {
    time.map(|time| format!("{:.3}", time.as_secs_f64())).unwrap_or_default()
}
