//! One player's games in a list: the chart, the means, and the game that is selected.

use std::fmt::Write;
use std::time::Duration;

use slint::{ComponentHandle, LogicalPosition};

use super::{hundredths, int, update_rows};
use crate::app::{self, Context};
use crate::game::Record;
use crate::gui::markup::{
    self, AppWindow, ChartView, GameView, GridLine, PauseView, ProgressView, SplitView,
};
use crate::history::History;

/// The side of the square that the chart is drawn in.
const SIDE: f32 = 1000.0;
/// More would lie on top of each other.
const MOST_DOTS: usize = 400;
/// The line is the mean of so many games.
const TREND: u8 = 5;

#[derive(Default)]
pub(super) struct ProgressProperties {
    view: ProgressView,
    chart: ChartView,
    grid: Vec<GridLine>,
    splits: Vec<SplitView>,
    pauses: Vec<PauseView>,
}

impl ProgressProperties {
    pub(super) fn of(scores: &app::Scores, cx: &Context) -> Self {
        let history = scores.history(cx);
        let mut view = ProgressView {
            name: scores.player_shown(cx).as_str().into(),
            loaded: history.is_some(),
            ..ProgressView::default()
        };
        let Some((history, index)) = history.zip(scores.selected_game(cx)) else {
            return Self { view, ..Self::default() };
        };
        let (count, game) = (history.games().len(), &history.games()[index]);
        let time = |time: Option<Duration>| time.map_or(0, hundredths);
        view.games = int(count);
        view.first = time(history.games().first().map(|game| game.record.time()));
        view.best = time(history.best().map(Record::time));
        (view.last_5, view.last_12) = (time(history.mean(5, count)), time(history.mean(12, count)));
        view.game = GameView {
            index: int(index),
            date: crate::text::printable(&game.date).into(),
            time: hundredths(game.record.time()),
            moves: int(game.record.moves()),
        };
        let rival = history.best_before(index).map(Record::splits).unwrap_or_default();
        let splits =
            game.record.splits().into_iter().enumerate().map(|(order, (disk, at))| SplitView {
                disk: disk.size().into(),
                time: hundredths(at),
                best_time: time(rival.get(order).map(|&(_, at)| at)),
            });
        let (chart, grid) = chart(history, index);
        Self { view, chart, grid, splits: splits.collect(), pauses: pauses(&game.record) }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let progress = window.global::<markup::Progress>();
        progress.set_view(self.view);
        progress.set_chart(self.chart);
        progress.set_grid(update_rows(progress.get_grid(), self.grid));
        progress.set_splits(update_rows(progress.get_splits(), self.splits));
        progress.set_pauses(update_rows(progress.get_pauses(), self.pauses));
    }
}

pub(super) fn pauses(record: &Record) -> Vec<PauseView> {
    let pauses = record.longest_pauses().into_iter();
    pauses
        .map(|pause| PauseView { time: hundredths(pause.length), before: int(pause.before) })
        .collect()
}

fn chart(history: &History, selected: usize) -> (ChartView, Vec<GridLine>) {
    let times: Vec<u64> =
        history.games().iter().map(|game| game.record.time().as_millis() as u64).collect();
    let (low, high, step) =
        axis(times.iter().copied().min().unwrap_or(0), times.iter().copied().max().unwrap_or(0));
    let y = |milliseconds: u64| SIDE * (high - milliseconds) as f32 / (high - low) as f32;
    // Each game has an equal strip of the width, and stands in its middle.
    let x = |index: usize| SIDE * (index as f32 + 0.5) / times.len() as f32;
    // A dot is a line too short to see, with round ends.
    let dots = |indices: &mut dyn Iterator<Item = usize>| {
        indices.fold(String::new(), |mut path, index| {
            let _ = write!(path, "M{:.1} {:.1}h0.1", x(index), y(times[index]));
            path
        })
    };
    let sample = |count: usize| (0..count).rev().step_by(count.div_ceil(MOST_DOTS).max(1));
    let trend = sample(times.len()).filter_map(|index| {
        let mean = history.mean(TREND, index + 1)?;
        Some(format!("{:.1} {:.1}", x(index), y(mean.as_millis() as u64)))
    });
    let trend = trend.collect::<Vec<_>>().join("L");
    let view = ChartView {
        games: dots(&mut sample(times.len())).into(),
        bests: dots(&mut sample(history.bests().len()).map(|order| history.bests()[order])).into(),
        trend: if trend.is_empty() { trend } else { format!("M{trend}") }.into(),
        selected: LogicalPosition::new(x(selected), y(times[selected])),
    };
    let lines = (low / step..=high / step).map(|count| count * step);
    (view, lines.map(|at| GridLine { seconds: int(at / 1000), y: y(at) }).collect())
}

/// Round ends that hold these times, and the step between lines, all in milliseconds.
fn axis(shortest: u64, longest: u64) -> (u64, u64, u64) {
    const MOST_STEPS: u64 = 4;
    let steps = (3..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let axes = steps.map(|step| (shortest / step * step, (longest / step + 1) * step, step));
    axes.into_iter().find(|(low, high, step)| high - low <= MOST_STEPS * step).unwrap_or((
        0,
        longest + 1,
        longest + 1,
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_axis_has_round_ends_that_hold_every_time() {
        assert_eq!(super::axis(18_420, 52_000), (0, 60_000, 20_000));
        assert_eq!(super::axis(7000, 7000), (7000, 8000, 1000));
        assert_eq!(super::axis(0, u32::MAX.into()), (0, 6_000_000_000, 2_000_000_000));
    }
}
