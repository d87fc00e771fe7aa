//! The levels that ask. No answer crosses the bridge before the player has given it.

use std::time::Duration;

use super::{JourneyProperties, Scene, int};
use crate::app::{CallQuiz, CountQuiz, Finale};
use crate::gui::markup::{self, CountChoice, Mark, QuestionRow, QuestionView};
use crate::journey::{Half, Ribbon};
use crate::puzzle::{DiskCount, Move, Puzzle};

/// With no more towers than this, the powers of two cannot be seen yet.
const FEW_TOWERS: u8 = 3;

fn unanswered(disks: DiskCount) -> QuestionRow {
    QuestionRow { disks: disks.get().into(), ..QuestionRow::default() }
}

fn call_row(disks: DiskCount, way: Move) -> QuestionRow {
    let (from, to) = (int(way.from.index()), int(way.to.index()));
    QuestionRow { answered: true, from, to, ..unanswered(disks) }
}

fn count_row(disks: DiskCount) -> QuestionRow {
    let moves = int(disks.tower_moves());
    QuestionRow { answered: true, moves, smaller_moves: moves / 2, ..unanswered(disks) }
}

fn finale(finale: &Finale, puzzle: &Puzzle) -> Option<Scene> {
    let flight_time = finale.move_time.mul_f32(0.7);
    Some(Scene { flight_time, ..Scene::of(puzzle, finale.position()?) })
}

pub(super) fn calls(quiz: &CallQuiz, puzzle: &Puzzle, now: Duration) -> (JourneyProperties, Scene) {
    let Some((call, done)) = quiz.shown(now) else {
        return (JourneyProperties::default(), Scene::of(puzzle, puzzle.start()));
    };
    let outermost = quiz.calls.first().map(|first| call_row(puzzle.disk_count(), first.outer));
    let answered = quiz.calls.iter().take(quiz.answered).map(|it| call_row(it.disks, it.way));
    let asked = (!done).then(|| unanswered(call.disks));
    let question = QuestionView {
        disks: call.disks.get().into(),
        right: done,
        second: call.half == Half::Second,
        outer_to: int(call.outer.to.index()),
        slip: quiz.slip.map_or(markup::Slip::None, Into::into),
        ..QuestionView::default()
    };
    let asking = || Scene {
        ghost: Some(call.outer_goal()),
        flag: Some(call.outer.to),
        hand: Some(quiz.hand),
        ribbon: Ribbon::round(call.disks),
        refused: quiz.slip.is_some(),
        marks: Vec::from_iter((!done).then(|| (call.outer_disk(), Mark::Moving))),
        ..Scene::of(puzzle, if done { call.goal() } else { call.position })
    };
    let scene = finale(&quiz.finale, puzzle).unwrap_or_else(asking);
    let rows = outermost.into_iter().chain(answered).chain(asked).collect();
    (JourneyProperties { question, rows, ..JourneyProperties::default() }, scene)
}

pub(super) fn counts(quiz: &CountQuiz, puzzle: &Puzzle) -> (JourneyProperties, Scene) {
    let asked = quiz.counts.get(quiz.answered);
    let disks = asked.map_or(puzzle.disk_count(), |count| count.disks);
    // The towers of an earlier level stand above this one's.
    let known = disks.disks().map(|largest| DiskCount::nearest(largest.size()));
    let rows = known.map(|it| match asked {
        Some(count) if count.disks == it => unanswered(it),
        _ => count_row(it),
    });
    let choices = asked.iter().flat_map(|count| &count.choices);
    let page = JourneyProperties {
        question: QuestionView {
            disks: disks.get().into(),
            right: asked.is_none(),
            shows_powers: asked.is_none() && disks.get() > FEW_TOWERS,
            wrong: quiz.wrong.last().map_or(0, |&wrong| int(wrong)),
            ..QuestionView::default()
        },
        rows: rows.collect(),
        counts: choices
            .map(|&moves| CountChoice { moves: int(moves), wrong: quiz.wrong.contains(&moves) })
            .collect(),
        ..JourneyProperties::default()
    };
    let tower = Puzzle::classic(disks);
    let ribbon = Ribbon::round(DiskCount::nearest(disks.get() - 1));
    let asking = Scene { ribbon, ..Scene::of(&tower, tower.start()) };
    (page, finale(&quiz.finale, puzzle).unwrap_or(asking))
}
