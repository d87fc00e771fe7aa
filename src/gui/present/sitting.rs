//! A sitting at a sheet. Nothing that a study withholds crosses the bridge.

use slint::ComponentHandle;

use super::{Scene, int, message::message, play};
use crate::app::{self, Context, Phase, SittingAction};
use crate::gui::markup::{self, AppWindow, CountdownView, ProblemResult, SittingView};

pub(super) struct Sitting(SittingView);

impl Sitting {
    pub(super) fn of(sitting: &app::Sitting, cx: &Context) -> Self {
        let (sheet, problem, play) = (&sitting.sheet, sitting.problem(), &sitting.board.play);
        let warning = play.warning().filter(|_| !sheet.study);
        let last = sitting.last.map(|last| ProblemResult {
            problem: int(last.problem),
            outcome: last.outcome.into(),
            stars: last.stars.map_or(0, |stars| stars.get().into()),
        });
        let left = sitting.time_left(cx.now).unwrap_or_default();
        Self(SittingView {
            phase: match sitting.phase {
                Phase::AskingId => markup::Phase::AskingId,
                Phase::Ready => markup::Phase::Ready,
                Phase::Appearing(_) | Phase::Playing => markup::Phase::Playing,
                Phase::Ended(_) => markup::Phase::Ended,
                Phase::Finished => markup::Phase::Finished,
            },
            title: sheet.title.as_str().into(),
            study: sheet.study,
            id: sitting.id.as_str().into(),
            id_is_good: sitting.participant().is_some(),
            number: int(sitting.index + 1),
            count: int(sheet.problems.len()),
            say: problem.say.as_str().into(),
            variant: problem.puzzle.variant().into(),
            moves: int(play.game.moves()),
            minimum: if sheet.study { 0 } else { int(problem.minimum) },
            move_limit: problem.move_limit.map_or(0, int),
            time: CountdownView {
                left: int(app::whole_seconds(left)),
                total: problem.time_limit.map_or(0, |limit| int(limit.as_secs())),
                urgent: false,
            },
            status: message(warning.or(play.status)),
            can_undo: play.game.can_undo(),
            has_previous: sitting.neighbour(&SittingAction::Previous).is_some(),
            has_next: sitting.neighbour(&SittingAction::Next).is_some(),
            last: last.unwrap_or_default(),
        })
    }

    pub(super) fn show(self, window: &AppWindow) {
        window.global::<markup::Sitting>().set_view(self.0);
    }
}

pub(super) fn scene(sitting: &app::Sitting, paused: bool) -> Scene {
    let mut scene = play::scene(&sitting.board.play, false);
    if paused || !sitting.shows_board() {
        return Scene { position: None, hidden: true, hand: None, flag: None, ..scene };
    }
    if sitting.sheet.study {
        scene.marks.clear();
    }
    scene
}
