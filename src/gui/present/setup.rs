//! The set-up screen.

use slint::ComponentHandle;

use super::{Scene, hundredths, int};
use crate::app::{self, App, Spinbox};
use crate::game::Choices;
use crate::gui::markup::{self, AppWindow, DisksView, SetupView};
use crate::puzzle::{Deal, DiskCount};

pub(super) struct SetupProperties(SetupView);

impl SetupProperties {
    pub(super) fn of(app: &App) -> Self {
        let (setup, cx) = (&app.setup, &app.cx);
        let Choices { recipe, level } = setup.choices;
        let minimum = cx.dealer.solver(&setup.puzzle).map_or(0, |solver| solver.minimum());
        // An exhibit's visitors all sign as the Guest, and are shown the record.
        let own = setup
            .list()
            .filter(|_| !cx.is_kiosk())
            .and_then(|list| cx.leaderboard.find(&cx.player(), list));
        let record =
            own.map(|it| it.score).or(setup.list().and_then(|list| cx.leaderboard.nth(list, 0)));
        let saved = setup.unfinished.as_ref().map(|unfinished| &unfinished.game);
        Self(SetupView {
            disks: disks(&setup.spinbox, recipe.disks, cx.most_disks(recipe.rules)),
            at_limit: setup.spinbox.at_limit,
            level: level.into(),
            variant: recipe.variant().into(),
            minimum: int(minimum),
            countdown: level.countdown(minimum).map_or(0, |time| int(time.as_secs())),
            set_start: matches!(recipe.deal, Deal::Given(_)),
            ranked: setup.list().is_some(),
            record_name: record.map_or("", |score| score.name().as_str()).into(),
            record_is_own: own.is_some(),
            record_time: record.map_or(0, |score| hundredths(score.time())),
            saved_disks: saved.map_or(0, |game| game.puzzle().disk_count().get().into()),
            waiting: !setup.placed,
            next_level: cx.progress().next().map_or(0, |level| int(level.number)),
            riddle_grade: cx.riddles().grade().get().into(),
            riddles_solved: int(cx.riddles().solved_count()),
            newcomer: app.cx.is_newcomer(),
            saved_moves: saved.map_or(0, |game| int(game.moves())),
        })
    }

    pub(super) fn show(self, window: &AppWindow) {
        window.global::<markup::Setup>().set_view(self.0);
    }
}

pub(super) fn scene(setup: &app::Setup) -> Scene {
    let start = setup.puzzle.start();
    Scene {
        position: setup.placed.then_some(start),
        rains: true,
        ..Scene::of(&setup.puzzle, start)
    }
}

pub(super) fn disks(spinbox: &Spinbox, count: DiskCount, most: DiskCount) -> DisksView {
    DisksView {
        count: count.get().into(),
        most: most.get().into(),
        text: spinbox.text(count).into(),
        wrong: spinbox.wrong,
    }
}
