//! Why a file was not opened, and why results are not saved.

use std::fmt::Display;

use slint::{ComponentHandle, SharedString};

use crate::app::{App, Dialog};
use crate::gui::markup::{self, AppWindow, UnopenedKind, UnopenedView};
use crate::storage::Unopened;

/// Those who have mended so many can open the file again for more.
const MOST_LINES: usize = 10;

pub(super) struct FilesProperties {
    unopened: UnopenedView,
    unsaved: SharedString,
}

impl FilesProperties {
    pub(super) fn of(app: &App) -> Self {
        let view = |kind, name: &str, detail| UnopenedView { kind, name: name.into(), detail };
        let unopened = match app.dialog() {
            Some(Dialog::Unopened(refusal)) => match refusal {
                Unopened::Foreign(name, cause) => view(UnopenedKind::Foreign, name, lines(cause)),
                Unopened::NoResults => view(UnopenedKind::NoResults, "", SharedString::new()),
                Unopened::Mistakes(name, mistakes) => {
                    view(UnopenedKind::Mistakes, name, lines(mistakes))
                }
                Unopened::Faults(faults) => view(UnopenedKind::Faults, "", lines(faults)),
            },
            _ => UnopenedView::default(),
        };
        Self { unopened, unsaved: lines(&app.cx.unsaved_results) }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let files = window.global::<markup::Files>();
        files.set_unopened(self.unopened);
        files.set_unsaved(self.unsaved);
    }
}

fn lines(causes: impl IntoIterator<Item: Display>) -> SharedString {
    Vec::from_iter(causes.into_iter().take(MOST_LINES).map(|it| it.to_string())).join("\n").into()
}
