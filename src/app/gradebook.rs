//! The results of sheets, as a table of pupils by problems.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Context, Effect, Input, Job, Key, Next, ScreenModel, SystemRequest};
use crate::sheet::Class;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GradebookAction {
    Back,
    Save,
    NextSheet,
    /// Open all the results that lie beside these.
    WholeFolder,
}

#[derive(Debug)]
pub(crate) struct Gradebook {
    /// At least one.
    pub(crate) classes: Vec<Arc<Class>>,
    /// The index of the one on show.
    pub(crate) shown: usize,
    /// Where the files are, unless that was opened whole.
    pub(crate) folder: Option<PathBuf>,
    /// Whether a file or a row could not be read.
    pub(crate) is_incomplete: bool,
}

impl Gradebook {
    pub(crate) fn class(&self) -> &Arc<Class> {
        &self.classes[self.shown]
    }

    pub(super) fn update(&mut self, action: GradebookAction, cx: &mut Context) -> Next {
        match action {
            GradebookAction::Back => return Next::Back,
            GradebookAction::Save => {
                cx.emit(Effect::System(SystemRequest::Save(self.class().clone())))
            }
            GradebookAction::NextSheet => self.shown = (self.shown + 1) % self.classes.len(),
            GradebookAction::WholeFolder => {
                self.folder.iter().for_each(|folder| cx.file(Job::OpenFiles(vec![folder.clone()])));
            }
        }
        Next::Stay
    }
}

impl ScreenModel for Gradebook {
    fn key(&self, key: Key) -> Option<Input> {
        match key {
            Key::Escape => Some(GradebookAction::Back.into()),
            Key::Command('s') => Some(GradebookAction::Save.into()),
            _ => None,
        }
    }

    fn shows_board(&self) -> bool {
        false
    }
}
