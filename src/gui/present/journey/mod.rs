//! The Journey's map and its open level.

mod board;
mod machine;
mod quiz;
mod telling;

use slint::ComponentHandle;

use super::{Scene, int, update_rows};
use crate::app::{self, Attempt, Context, Work};
use crate::gui::markup::{
    self, AppWindow, BoardLevelView, CountChoice, LanternView, LevelView, QuestionRow,
    QuestionView, Task,
};
use crate::journey::JourneyLevel;
use crate::player::Progress;
use machine::MachinePage;
pub(in crate::gui) use machine::line_part;

/// What does not belong to the open level is empty.
#[derive(Default)]
pub(super) struct JourneyProperties {
    lanterns: Vec<LanternView>,
    next: i32,
    at_end: bool,
    level: LevelView,
    board: BoardLevelView,
    question: QuestionView,
    rows: Vec<QuestionRow>,
    counts: Vec<CountChoice>,
    machine: MachinePage,
}

impl JourneyProperties {
    /// The map has no board, and so no scene.
    pub(super) fn of(journey: &app::Journey, cx: &Context) -> (Self, Option<Scene>) {
        match &journey.attempt {
            Some(attempt) => Self::level(attempt, cx),
            None => (Self { at_end: journey.at_end, ..Self::map(cx.progress()) }, None),
        }
    }

    fn map(progress: &Progress) -> Self {
        let mut chapter = "";
        let lanterns = JourneyLevel::all().map(|level| {
            let is_first = std::mem::replace(&mut chapter, level.chapter) != level.chapter;
            LanternView {
                stars: progress.stars(level.number).into(),
                chapter: if is_first { level.chapter } else { "" }.into(),
            }
        });
        let next = progress.next().map_or(0, |level| int(level.number));
        Self { lanterns: lanterns.collect(), next, ..Self::default() }
    }

    fn level(attempt: &Attempt, cx: &Context) -> (Self, Option<Scene>) {
        let JourneyLevel { number, chapter, problem, .. } = attempt.level;
        let (puzzle, stars) = (&problem.puzzle, attempt.stars(cx.now));
        let (task, (mut page, mut scene)) = match &attempt.work {
            Work::Board(level) => (Task::Board, board::present(level, puzzle, cx)),
            Work::Calls(quiz) => (Task::Calls, quiz::calls(quiz, puzzle, cx.now)),
            Work::Counts(quiz) => (Task::Counts, quiz::counts(quiz, puzzle)),
            Work::Machine(it) => {
                let page = Self { machine: MachinePage::of(it), ..Self::default() };
                (Task::Machine, (page, machine::scene(it, cx)))
            }
        };
        page.level = LevelView {
            task,
            number: int(number),
            chapter: chapter.into(),
            say: problem.say.as_str().into(),
            stars: stars.map_or(0, |stars| stars.get().into()),
            mistakes: stars.map_or(0, |_| int(attempt.mistakes())),
            rows: puzzle.disk_count().get().into(),
            lifts: match &attempt.work {
                Work::Board(level) => level.ribbon.disks().get().into(),
                Work::Calls(_) => i32::from(puzzle.disk_count().get()) - 1,
                Work::Counts(_) | Work::Machine(_) => 1,
            },
        };
        // A run has enough marks on the board, until it ends with a disk astray.
        let is_run = matches!(&attempt.work, Work::Machine(it)
            if it.showing.as_ref().is_some_and(|it| !it.has_returned()));
        scene.ghost = scene.ghost.or((!is_run).then(|| scene.puzzle.goal()));
        (page, Some(scene))
    }

    pub(super) fn show(self, window: &AppWindow) {
        let journey = window.global::<markup::Journey>();
        journey.set_stars(self.lanterns.iter().map(|lantern| lantern.stars).sum());
        journey.set_lanterns(update_rows(journey.get_lanterns(), self.lanterns));
        journey.set_next(self.next);
        journey.set_at_end(self.at_end);
        journey.set_level(self.level);
        journey.set_board(self.board);
        journey.set_question(self.question);
        journey.set_rows(update_rows(journey.get_rows(), self.rows));
        journey.set_counts(update_rows(journey.get_counts(), self.counts));
        self.machine.show(window);
    }
}
