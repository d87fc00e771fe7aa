//! One participant's go at one problem, as rows of the two tables of results.

use std::time::Duration;

use super::row::{Millis, cell};
use super::{TrialOutcome, TrialRow};
use crate::game::{Action, Game};
use crate::leaderboard::PlayerName;

/// A trial as far as it has come. One that is still being played stands as interrupted.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) sheet: String,
    pub(crate) participant: PlayerName,
    /// The problem's number, from 1.
    pub(crate) problem: u64,
    pub(crate) id: String,
    pub(crate) practice: bool,
    /// From 1, over all of this participant's sittings.
    pub(crate) attempt: u64,
    pub(crate) game: Game,
    pub(crate) outcome: TrialOutcome,
    pub(crate) hints: u64,
    pub(crate) time: Duration,
    /// How long the window was minimised or behind another.
    pub(crate) away: Duration,
}

impl Trial {
    pub(crate) fn move_columns() -> Vec<&'static str> {
        [&TrialRow::COLUMNS[..2], &Game::COLUMNS, &["lifted_seconds", "attempt"]].concat()
    }

    pub(crate) fn row(&self, started: String) -> TrialRow {
        let (game, puzzle) = (&self.game, self.game.puzzle());
        let turns = |action| game.record().turns().filter(move |turn| turn.action == action);
        TrialRow {
            participant: self.participant.clone(),
            problem: self.problem,
            variant: puzzle.variant().key().to_owned(),
            start: puzzle.start().to_string(),
            goal: puzzle.goal().to_string(),
            minimum: game.minimum(),
            outcome: self.outcome,
            moves: game.moves(),
            refused: turns(Action::Refused).count() as u64,
            undos: turns(Action::Undo).count() as u64,
            first_move_seconds: turns(Action::Move).next().map(|turn| turn.at.into()),
            seconds: self.time.into(),
            sheet: self.sheet.clone(),
            id: self.id.clone(),
            attempt: Some(self.attempt),
            started,
            practice: Some(self.practice),
            hints: Some(self.hints),
            planning_seconds: game.lifts().first().map(|lift| lift.at.into()),
            away_seconds: Some(self.away.into()),
            version: env!("CARGO_PKG_VERSION").to_owned(),
        }
    }

    /// The game's own rows, and between them one for each disk that was put back.
    pub(crate) fn move_rows(&self) -> Vec<Vec<String>> {
        let record = self.game.record();
        let positions =
            [record.puzzle().start()].into_iter().chain(record.turns().map(|it| it.after));
        let mut lifts = self.game.lifts().iter().peekable();
        let (mut rows, mut lifted) = (Vec::new(), None);
        let mut add = |cells: [String; 8], lifted: Option<Duration>| {
            let whose = [self.participant.to_string(), self.problem.to_string()];
            let rest = [cell(lifted.map(Millis::from)), self.attempt.to_string()];
            rows.push([&whose[..], &cells, &rest].concat());
        };
        for (events, (cells, position)) in self.game.rows().zip(positions).enumerate() {
            add(cells.clone(), lifted.take());
            while let Some(lift) = lifts.next_if(|lift| lift.events == events) {
                let Some((needle, at)) = lift.put_back else {
                    lifted = Some(lift.at);
                    continue;
                };
                let [moves, .., after, distance] = cells.clone();
                let (at, disk) = (Millis::from(at).to_string(), cell(position.top(needle)));
                let [from, to] = [needle; 2].map(|needle| needle.to_string());
                add(
                    [moves, at, "put-back".to_owned(), disk, from, to, after, distance],
                    Some(lift.at),
                );
            }
        }
        rows
    }
}
