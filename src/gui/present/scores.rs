//! The scores screen, and the attract loop's table.

use std::sync::Arc;

use slint::{ComponentHandle, Model, ModelRc, ModelTracker};

use super::progress::ProgressProperties;
use super::{hundredths, index, int, setup, update_rows};
use crate::app::{self, Context, ScoresTab};
use crate::gui::markup::{self, AppWindow, DisksView, OtherBest, ScoreView, ScoresView};
use crate::leaderboard::{Leaderboard, List, Score};

pub(super) struct ScoresProperties {
    view: ScoresView,
    rows: Rows,
    others: Vec<OtherBest>,
    progress: ProgressProperties,
}

impl ScoresProperties {
    pub(super) fn of(scores: &app::Scores, cx: &Context) -> Self {
        let list = scores.list;
        let others = scores.found_elsewhere(cx).into_iter().map(|other| OtherBest {
            disks: other.score.list().disks().get().into(),
            time: hundredths(other.score.time()),
            place: int(other.place),
        });
        let plain = Self::best_of(Some(list), cx);
        Self {
            view: ScoresView {
                disks: setup::disks(
                    &scores.spinbox,
                    list.disks(),
                    list.variant().rules().most_disks_played(),
                ),
                search: scores.search.as_str().into(),
                found: scores.found(cx).map(|it| row(it.place, it.score)).unwrap_or_default(),
                selected: index(scores.selected),
                tab: scores.tab.into(),
                operator: cx.operator_present(),
                ..plain.view
            },
            rows: plain.rows,
            others: others.collect(),
            progress: match scores.tab {
                ScoresTab::Ranking => ProgressProperties::default(),
                ScoresTab::Progress => ProgressProperties::of(scores, cx),
            },
        }
    }

    /// A list and nothing else.
    pub(super) fn best_of(list: Option<List>, cx: &Context) -> Self {
        let view = list.map(|list| ScoresView {
            disks: DisksView { count: list.disks().get().into(), ..DisksView::default() },
            level: list.level().into(),
            variant: list.variant().into(),
            ..ScoresView::default()
        });
        let rows = Rows { board: cx.leaderboard.clone(), list };
        Self {
            view: view.unwrap_or_default(),
            rows,
            others: Vec::new(),
            progress: ProgressProperties::default(),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let scores = window.global::<markup::Scores>();
        let shown = scores.get_rows();
        if !shown.as_any().downcast_ref().is_some_and(|shown| self.rows.is_same(shown)) {
            scores.set_rows(ModelRc::new(self.rows));
        }
        self.progress.show(window);
        scores.set_view(self.view);
        scores.set_others(update_rows(scores.get_others(), self.others));
    }
}

/// One list of a leaderboard. A row is made only when it scrolls into view, so a long list costs nothing.
struct Rows {
    board: Arc<Leaderboard>,
    list: Option<List>,
}

impl Rows {
    fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.board, &other.board) && self.list == other.list
    }
}

impl Model for Rows {
    type Data = ScoreView;

    fn row_count(&self) -> usize {
        self.list.map_or(0, |list| self.board.count(list))
    }

    fn row_data(&self, index: usize) -> Option<ScoreView> {
        self.board.nth(self.list?, index).map(|score| row(index + 1, score))
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn std::any::Any {
        self
    }
}

fn row(place: usize, score: &Score) -> ScoreView {
    let count =
        |count: Option<u64>| count.map(|count| count.to_string()).unwrap_or_default().into();
    ScoreView {
        place: int(place),
        name: score.name().as_str().into(),
        time: hundredths(score.time()),
        moves: count(score.moves()),
        points: count(score.points()),
        date: crate::text::printable(score.date()).into(),
    }
}
