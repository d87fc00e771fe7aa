//! The model as the markup's properties. A [`View`] is plain data, made while the model is borrowed and shown after.

mod board;
mod exhibit;
mod files;
mod gradebook;
mod journey;
mod message;
mod play;
mod playback;
mod players;
mod progress;
mod review;
mod riddle;
mod route_map;
mod scores;
mod setup;
mod shell;
mod sitting;
mod watch;

use std::time::Duration;

use slint::{Model, ModelRc, VecModel};

use super::markup::{AppWindow, RiddleView};
use crate::app::{App, Screen};
use crate::leaderboard::Hundredths;
use board::{BoardProperties, Scene};
pub(super) use journey::line_part;

/// What was shown last, from which changes are worked out.
#[derive(Default)]
pub(super) struct Memory {
    flights: board::Flights,
    shell: shell::ShellMemory,
}

pub(super) struct View {
    shell: shell::ShellProperties,
    exhibit: exhibit::Exhibit,
    files: files::FilesProperties,
    board: BoardProperties,
    page: Page,
}

enum Page {
    Setup(setup::SetupProperties),
    Play(play::PlayProperties),
    Playback(playback::PlaybackProperties),
    Watch(watch::WatchProperties),
    Scores(Box<scores::ScoresProperties>),
    Players(players::PlayersPage),
    Review(review::ReviewProperties),
    Journey(Box<journey::JourneyProperties>),
    Riddle(RiddleView),
    Sitting(Box<sitting::SittingProperties>),
    Gradebook(gradebook::GradebookProperties),
}

impl View {
    pub(super) fn of(app: &App, memory: &mut Memory) -> Self {
        let cx = &app.cx;
        let (page, scene) = match app.screen() {
            None => (
                Page::Setup(setup::SetupProperties::of(app)),
                Scene { guide: app.first_move_shown(), ..setup::scene(&app.setup) },
            ),
            Some(Screen::Play(game)) => {
                let paused = app.is_paused();
                (
                    Page::Play(play::PlayProperties::of(game, paused, cx)),
                    play::scene(&game.session, paused, cx),
                )
            }
            Some(Screen::Playback(list)) => {
                (Page::Playback(playback::PlaybackProperties::of(list)), playback::scene(list))
            }
            Some(Screen::Watch(solver)) => {
                (Page::Watch(watch::WatchProperties::of(solver, cx)), watch::scene(solver, cx))
            }
            Some(Screen::Scores(lists)) => (
                Page::Scores(Box::new(scores::ScoresProperties::of(lists, cx))),
                setup::scene(&app.setup),
            ),
            Some(Screen::Players(it)) => {
                (Page::Players(players::PlayersPage::of(it, cx)), setup::scene(&app.setup))
            }
            Some(Screen::Review(game)) => {
                (Page::Review(review::ReviewProperties::of(game)), review::scene(game))
            }
            Some(Screen::Journey(levels)) => {
                let (page, scene) = journey::JourneyProperties::of(levels, cx);
                (Page::Journey(Box::new(page)), scene.unwrap_or_else(|| setup::scene(&app.setup)))
            }
            Some(Screen::RiddlePlay(it)) => {
                (Page::Riddle(riddle::view(it, cx)), riddle::scene(it, cx))
            }
            Some(Screen::Sitting(it)) => (
                Page::Sitting(Box::new(sitting::SittingProperties::of(it, cx))),
                sitting::scene(it, app.is_paused(), cx),
            ),
            Some(Screen::Gradebook(book)) => (
                Page::Gradebook(gradebook::GradebookProperties::of(book)),
                setup::scene(&app.setup),
            ),
            Some(Screen::Attract(attract)) => (
                Page::Scores(Box::new(scores::ScoresProperties::best_of(attract.list, cx))),
                Scene {
                    flight_time: attract.watch.flight_time(),
                    ..Scene::of(attract.watch.puzzle(), attract.watch.timeline.position())
                },
            ),
        };
        Self {
            shell: shell::ShellProperties::of(app, &mut memory.shell),
            exhibit: exhibit::Exhibit::of(app),
            files: files::FilesProperties::of(app),
            board: BoardProperties::of(&scene, cx, &mut memory.flights),
            page,
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        self.board.show(window);
        match self.page {
            Page::Setup(page) => page.show(window),
            Page::Play(page) => page.show(window),
            Page::Playback(page) => page.show(window),
            Page::Watch(page) => page.show(window),
            Page::Scores(page) => page.show(window),
            Page::Players(page) => page.show(window),
            Page::Review(page) => page.show(window),
            Page::Journey(page) => page.show(window),
            Page::Riddle(view) => riddle::show(view, window),
            Page::Gradebook(page) => page.show(window),
            Page::Sitting(page) => page.show(window),
        }
        self.exhibit.show(window);
        self.files.show(window);
        self.shell.show(window);
    }
}

/// A count as the markup's `int`.
fn int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// An index as the markup's `int`, where -1 is none.
fn index(index: Option<usize>) -> i32 {
    index.map_or(-1, int)
}

fn hundredths(time: Duration) -> i32 {
    int(Hundredths::nearest(time).duration().as_millis() / 10)
}

/// Changes a list in place, so that rows which stay keep their elements and animations.
fn update_rows<T: Clone + PartialEq + 'static>(model: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    let Some(shown) = model.as_any().downcast_ref::<VecModel<T>>() else {
        return ModelRc::new(VecModel::from(rows));
    };
    while shown.row_count() > rows.len() {
        shown.remove(shown.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match shown.row_data(index) {
            None => shown.push(row),
            Some(old) if old != row => shown.set_row_data(index, row),
            Some(_) => {}
        }
    }
    model
}
