//! A class's results as a table.

use std::sync::Arc;

use slint::{ComponentHandle, Model, ModelRc, ModelTracker, SharedString, VecModel};

use super::int;
use crate::app;
use crate::gui::markup::{self, AppWindow, GradebookView, MarkKind, MarkView, PupilView};
use crate::sheet::{Class, Mark};

pub(super) struct GradebookProperties {
    view: GradebookView,
    pupils: Pupils,
}

impl GradebookProperties {
    pub(super) fn of(book: &app::Gradebook) -> Self {
        let class = book.class();
        let hardest = class.hardest();
        let view = GradebookView {
            title: class.sheet.as_str().into(),
            has_other_sheets: book.classes.len() > 1,
            has_folder: book.folder.is_some(),
            is_incomplete: book.is_incomplete,
            hardest: hardest.as_ref().map_or("", |it| &class.problems[it.problem]).into(),
            hardest_fewest: hardest.as_ref().map_or(0, |it| int(it.fewest)),
            hardest_tried: hardest.as_ref().map_or(0, |it| int(it.tried)),
        };
        Self { view, pupils: Pupils(class.clone()) }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let book = window.global::<markup::Gradebook>();
        let (shown, class) = (book.get_pupils(), &self.pupils.0);
        if !shown.as_any().downcast_ref().is_some_and(|Pupils(shown)| Arc::ptr_eq(shown, class)) {
            let problems = class.problems.iter().map(SharedString::from);
            book.set_problems(ModelRc::new(VecModel::from_iter(problems)));
            book.set_pupils(ModelRc::new(self.pupils));
        }
        book.set_view(self.view);
    }
}

/// A row is made only when it scrolls into view.
struct Pupils(Arc<Class>);

impl Model for Pupils {
    type Data = PupilView;

    fn row_count(&self) -> usize {
        self.0.pupils.len()
    }

    fn row_data(&self, index: usize) -> Option<PupilView> {
        let pupil = self.0.pupils.get(index)?;
        let marks = (0..self.0.problems.len()).map(|place| mark(pupil.marks.get(&place)));
        Some(PupilView {
            name: pupil.summary.participant.as_str().into(),
            marks: ModelRc::new(VecModel::from_iter(marks)),
            solved: int(pupil.summary.solved),
            fewest: int(pupil.summary.fewest),
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn std::any::Any {
        self
    }
}

fn mark(mark: Option<&Mark>) -> MarkView {
    let (kind, excess) = match mark {
        None => (MarkKind::None, 0),
        Some(Mark::Fewest) => (MarkKind::Fewest, 0),
        Some(&Mark::Excess(moves)) => (MarkKind::Excess, int(moves)),
        Some(Mark::Hinted) => (MarkKind::Hinted, 0),
        Some(Mark::Unsolved(_)) => (MarkKind::Unsolved, 0),
    };
    MarkView { kind, excess }
}
