//! The review screen.

use std::time::Duration;

use slint::ComponentHandle;

use super::{Scene, int, progress, route_map, update_rows};
use crate::app;
use crate::game::Detour;
use crate::gui::markup::{self, AppWindow, DetourView, MapView, Mark, ReviewView};
use crate::puzzle::Rules;

pub(super) struct ReviewProperties {
    view: ReviewView,
    map: Option<MapView>,
    detours: Vec<DetourView>,
    pauses: Vec<markup::PauseView>,
}

impl ReviewProperties {
    pub(super) fn of(review: &app::Review) -> Self {
        let game = &review.game;
        // The triangle is the map of the classic rules only.
        let has_map = game.puzzle().rules() == Rules::Classic;
        Self {
            view: ReviewView {
                moves: int(game.moves()),
                minimum: int(game.minimum()),
                moves_left: int(game.solver().moves_left(game.position())),
                selected: review.detour().map_or(-1, |_| int(review.selected)),
                has_map,
            },
            map: has_map.then(|| route_map::draw(game, review.position())),
            pauses: progress::pauses(game.record()),
            detours: review.detours.iter().map(detour).collect(),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let review = window.global::<markup::Review>();
        review.set_view(self.view);
        review.set_map(self.map.unwrap_or_default());
        review.set_pauses(update_rows(review.get_pauses(), self.pauses));
        review.set_detours(update_rows(review.get_detours(), self.detours));
    }
}

pub(super) fn scene(review: &app::Review) -> Scene {
    Scene {
        marks: review.detour().map(|detour| (detour.disk, Mark::Moving)).into_iter().collect(),
        flight_time: Duration::ZERO,
        ..Scene::of(review.game.puzzle(), review.position())
    }
}

fn detour(detour: &Detour) -> DetourView {
    let (better_disk, better) = detour.better.unwrap_or((detour.disk, detour.step));
    DetourView {
        number: int(detour.number),
        disk: detour.disk.size().into(),
        to: int(detour.step.to.index()),
        better_disk: better_disk.size().into(),
        better_to: int(better.to.index()),
        undone: detour.undone,
        cost: int(detour.cost),
    }
}
