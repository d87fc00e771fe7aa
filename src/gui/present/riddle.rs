//! A riddle, and the choosing of one.

use slint::{ComponentHandle, SharedString};

use super::{Scene, int, message::message, play, update_rows};
use crate::app::{Context, FirstTry, Message, RiddlePlay};
use crate::game::Finish;
use crate::gui::markup::{self, AppWindow, Mark, RiddleFault, RiddleStage, RiddleView};
use crate::riddle::Grade;

pub(super) fn view(riddle: &RiddlePlay, cx: &Context) -> RiddleView {
    let (game, picker) = (&riddle.session.game, riddle.picker.as_ref());
    RiddleView {
        stage: match riddle.finish {
            _ if picker.is_some() => RiddleStage::Picking,
            None => RiddleStage::Playing,
            Some(Finish::Won) => RiddleStage::Solved,
            Some(Finish::OutOfMoves | Finish::OutOfTime) => RiddleStage::Missed,
        },
        name: riddle.name.to_string().into(),
        minimum: int(game.minimum()),
        spare_moves: game.spare_moves().map_or(0, int),
        status: message(riddle.session.status()),
        can_undo: game.record().can_undo(),
        is_back: !riddle.is_tried() && cx.riddles().has_missed(riddle.name),
        is_tried: riddle.is_tried(),
        is_flawless: riddle.first_try == FirstTry::Solved { helped: false },
        grade: cx.riddles().grade().get().into(),
        grade_change: riddle.grade_change as i32,
        copies: int(riddle.copies),
        typed: picker.map_or("", |picker| &picker.typed).into(),
        fault: picker.and_then(|picker| picker.fault).map_or(RiddleFault::None, Into::into),
    }
}

pub(super) fn show(view: RiddleView, window: &AppWindow) {
    let moves = |grade: Grade| slint::format!("{}–{}", grade.moves().start(), grade.moves().end());
    let grades: Vec<SharedString> = Grade::ALL.map(moves).into();
    let riddle = window.global::<markup::Riddle>();
    riddle.set_view(view);
    riddle.set_grades(update_rows(riddle.get_grades(), grades));
}

pub(super) fn scene(riddle: &RiddlePlay, cx: &Context) -> Scene {
    let mut scene = play::scene(&riddle.session, false, cx);
    if let Some(Message::WrongTurn(_, disk, _)) = riddle.session.last_said() {
        scene.marks.push((disk, Mark::Blocking));
    }
    scene
}
