//! A sitting at a sheet. Nothing that a study withholds crosses the bridge.

use slint::ComponentHandle;

use super::{Scene, int, message::message, play, update_rows};
use crate::app::{self, Context, Phase, ScreenModel, SittingAction};
use crate::gui::markup::{self, AppWindow, ProblemResult, SittingView};

pub(super) struct SittingProperties(SittingView, Vec<markup::Standing>);

impl SittingProperties {
    pub(super) fn of(sitting: &app::Sitting, cx: &Context) -> Self {
        let (sheet, problem, session) = (&sitting.sheet, sitting.problem(), &sitting.session);
        let last = sitting.last.map(|last| ProblemResult {
            problem: int(last.place + 1),
            outcome: last.outcome.into(),
            stars: last.stars.map_or(0, |stars| stars.get().into()),
        });
        let view = SittingView {
            phase: match sitting.phase {
                Phase::AskingId | Phase::Looking => markup::Phase::AskingId,
                Phase::Returning => markup::Phase::Returning,
                Phase::Intro => markup::Phase::Intro,
                Phase::Ready => markup::Phase::Ready,
                Phase::Appearing(_) | Phase::Playing => markup::Phase::Playing,
                Phase::Ended(_) => markup::Phase::Ended,
                Phase::Finished => markup::Phase::Finished,
            },
            title: sheet.title.as_str().into(),
            intro: sheet.intro.as_str().into(),
            study: sheet.study,
            id: sitting.id.as_str().into(),
            id_is_good: sitting.participant().is_some(),
            number: int(sitting.place + 1),
            count: int(sheet.problems.len()),
            untried: int(sitting.course.untried()),
            practice: problem.practice,
            say: problem.say.as_str().into(),
            variant: problem.puzzle.variant().into(),
            moves: int(session.game.moves()),
            minimum: if session.policy.feedback { int(problem.minimum) } else { 0 },
            move_limit: problem.limits.moves.map_or(0, int),
            time: play::countdown(session, cx),
            status: message(session.status()),
            can_undo: session.game.record().can_undo(),
            has_previous: sitting.destination(&SittingAction::Previous).is_some(),
            has_next: sitting.destination(&SittingAction::Next).is_some(),
            wraps_up: sitting.wraps_up(),
            last: last.unwrap_or_default(),
        };
        let stops = sitting.course.stops().iter().filter(|_| !sheet.study);
        Self(view, stops.map(|stop| stop.standing.into()).collect())
    }

    pub(super) fn show(self, window: &AppWindow) {
        let sitting = window.global::<markup::Sitting>();
        sitting.set_standings(update_rows(sitting.get_standings(), self.1));
        sitting.set_view(self.0);
    }
}

pub(super) fn scene(sitting: &app::Sitting, paused: bool, cx: &Context) -> Scene {
    let scene = play::scene(&sitting.session, false, cx);
    if paused || !sitting.shows_board() {
        return Scene { position: None, hidden: true, hand: None, flag: None, ..scene };
    }
    scene
}
