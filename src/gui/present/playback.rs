//! The screen that steps through a written list of moves.

use slint::ComponentHandle;

use super::{Scene, hundredths, int, message::message};
use crate::app::{self, Hand, Message};
use crate::gui::markup::{self, AppWindow, Mark, PlaybackView};
use crate::puzzle::Refusal;

pub(super) struct PlaybackProperties(PlaybackView);

impl PlaybackProperties {
    pub(super) fn of(playback: &app::Playback) -> Self {
        let (list, timeline) = (&playback.list, &playback.timeline);
        let illegal = list.illegal.as_ref().filter(|_| playback.is_at_illegal_move());
        let moved = timeline.last_move().map(|(disk, step)| Message::Moved(disk, step));
        Self(PlaybackView {
            name: list.name.as_str().into(),
            taken: int(timeline.passed()),
            steps: int(timeline.len()),
            timed: playback.is_timed(),
            time: if timeline.passed() == 0 { 0 } else { hundredths(timeline.time()) },
            playing: timeline.playing(),
            solves: list.record.is_won(),
            illegal: list.illegal.is_some(),
            message: message(moved.or(playback.refusal().map(Message::Blocked))),
            illegal_line: illegal.map_or(0, |illegal| int(illegal.line)),
            illegal_text: illegal.map_or("", |illegal| &illegal.text).into(),
            illegal_cause: illegal.map_or("", |illegal| &illegal.cause).into(),
        })
    }

    pub(super) fn show(self, window: &AppWindow) {
        window.global::<markup::Playback>().set_view(self.0);
    }
}

/// The disk of an illegal move hangs over the needle that it may not go on.
pub(super) fn scene(playback: &app::Playback) -> Scene {
    let position = playback.timeline.position();
    let blamed = match playback.refusal() {
        Some(Refusal::BiggerOnSmaller { onto, .. }) => Some(onto),
        _ => playback.attempt().and_then(|step| position.top(step.from)),
    };
    Scene {
        hand: playback.attempt().map(Hand::carrying),
        marks: blamed.map(|disk| (disk, Mark::Blocking)).into_iter().collect(),
        ..Scene::of(playback.list.record.puzzle(), position)
    }
}
