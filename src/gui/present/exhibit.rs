//! What only an exhibit has: the operator's words and choices, its sleep, and its days of use.

use slint::ComponentHandle;

use super::{int, update_rows};
use crate::app::{App, Dialog};
use crate::gui::markup::{self, AppWindow, ExhibitView, UsageRow};

pub(super) struct Exhibit {
    view: ExhibitView,
    asleep: bool,
    days: Vec<UsageRow>,
}

impl Exhibit {
    pub(super) fn of(app: &App) -> Self {
        let (cx, kiosk) = (&app.cx, &app.cx.settings().kiosk);
        let shown = if app.dialog() == Some(&Dialog::Usage) { &cx.usage[..] } else { &[] };
        let days = shown.iter().rev().map(|day| UsageRow {
            date: day.date.chars().take(10).collect::<String>().into(),
            visits: int(day.visits),
            games: int(day.games),
            wins: int(day.wins),
            minutes: int(day.minutes()),
        });
        Self {
            view: ExhibitView {
                title: kiosk.title.as_str().into(),
                welcome: kiosk.welcome.as_str().into(),
                low_controls: cx.is_kiosk() && kiosk.low_controls,
            },
            asleep: cx.is_asleep(),
            days: days.collect(),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let shell = window.global::<markup::Shell>();
        shell.set_exhibit(self.view);
        shell.set_asleep(self.asleep);
        shell.set_usage(update_rows(shell.get_usage(), self.days));
    }
}
