//! The play screen and its endings.

use slint::ComponentHandle;

use super::{Scene, hundredths, int, message::message};
use crate::app::{self, Context, Ending, Message, Pace, Session, Stage};
use crate::game::Game;
use crate::gui::markup::{self, AppWindow, CountdownView, EndingView, Mark, PlayView, Trouble};
use crate::leaderboard::{FileErrorKind, Recorded};

pub(super) struct PlayProperties {
    view: PlayView,
    time: CountdownView,
    ending: EndingView,
}

impl PlayProperties {
    pub(super) fn of(play: &app::Play, paused: bool, cx: &Context) -> Self {
        let (session, game) = (&play.session, &play.session.game);
        let shown = play.ending.as_ref().filter(|ending| ending.is_shown(cx.now));
        Self {
            view: PlayView {
                moves: int(game.moves()),
                minimum: int(game.minimum()),
                points: int(game.points()),
                can_undo: game.record().can_undo(),
                pictured: session.guide.is_some(),
                pace: Pace::of(game, cx).map(pace).unwrap_or_default(),
                status: message(session.status().filter(|_| !paused)),
            },
            time: countdown(session, cx),
            ending: shown.map(|shown| ending(shown, game, cx)).unwrap_or_default(),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let play = window.global::<markup::Play>();
        play.set_view(self.view);
        play.set_time(self.time);
        window.global::<markup::Ending>().set_view(self.ending);
    }
}

pub(super) fn countdown(session: &Session, cx: &Context) -> CountdownView {
    CountdownView {
        left: session.seconds_left(cx.now).map_or(0, int),
        total: session.game.limits().time.map_or(0, |time| int(time.as_secs())),
        urgent: session.is_urgent(cx.now),
    }
}

/// The board of any session.
pub(super) fn scene(session: &Session, paused: bool, cx: &Context) -> Scene {
    let is_on = session.is_on(cx.now);
    let scene = Scene::of(session.game.puzzle(), session.game.position());
    if paused && is_on {
        return Scene { position: None, hidden: true, ..scene };
    }
    let (hinted_disk, hinted) = match session.last_said().filter(|_| is_on) {
        Some(Message::Aim(aim)) => (Some(aim.disk), None),
        Some(Message::Hint(disk, step)) => (Some(disk), Some(step.to)),
        _ => (None, None),
    };
    let marks =
        [(hinted_disk, Mark::Hinted), (session.obstacle().map(|(_, disk)| disk), Mark::Blocking)];
    let marks = marks.into_iter().filter_map(|(disk, mark)| Some((disk?, mark))).collect();
    let refused = matches!(session.last_said(), Some(Message::Refused(_)));
    let guide = session.guided_move().filter(|_| is_on);
    Scene { hand: Some(session.hand), marks, hinted, refused, guide, ..scene }
}

fn pace(pace: Pace) -> markup::PaceView {
    markup::PaceView {
        best_time: hundredths(pace.best_time),
        best_moves: int(pace.best_moves),
        best_moves_by_now: int(pace.best_moves_by_now),
        disk: pace.split.map_or(0, |(disk, ..)| disk.size().into()),
        gained: pace.split.map_or(0, |(_, time, best)| hundredths(best) - hundredths(time)),
    }
}

fn ending(ending: &Ending, game: &Game, cx: &Context) -> EndingView {
    let mut view = EndingView {
        celebration: ending.celebration(game, cx).map_or(markup::Celebration::None, Into::into),
        earlier_time: ending.earlier_best(cx).map_or(0, hundredths),
        moves: int(game.moves()),
        minimum: int(game.minimum()),
        moves_left: int(game.solver().moves_left(game.position())),
        points: int(game.points()),
        time: hundredths(game.elapsed(cx.now)),
        place: ending.place(cx).map_or(0, int),
        name: ending.name.as_str().into(),
        fault: ending.fault.map_or(markup::NameFault::None, Into::into),
        can_add_disk: Ending::can_add_disk(game, cx),
        ..EndingView::default()
    };
    view.stage = match &ending.stage {
        Stage::TimeUp => markup::Stage::TimeUp,
        Stage::Signing => markup::Stage::Signing,
        Stage::Saving => markup::Stage::Saving,
        Stage::Saved(Recorded::First) => markup::Stage::First,
        Stage::Saved(Recorded::Improved(_)) => markup::Stage::Improved,
        Stage::Saved(Recorded::Kept(_)) => markup::Stage::Kept,
        Stage::Failed(error) => {
            (view.trouble, view.detail) = (trouble(error.kind()), error.to_string().into());
            markup::Stage::Failed
        }
        Stage::Unranked(reason) => {
            view.unranked = (*reason).into();
            markup::Stage::Unranked
        }
    };
    view
}

fn trouble(kind: FileErrorKind) -> Trouble {
    match kind {
        FileErrorKind::DiskFull => Trouble::DiskFull,
        FileErrorKind::ReadOnly => Trouble::ReadOnly,
        FileErrorKind::Busy => Trouble::Busy,
        FileErrorKind::TooLarge => Trouble::TooBig,
        _ => Trouble::Other,
    }
}
