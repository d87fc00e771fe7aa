//! Saving when the program is ended from inside its event loop, which so never returns.

use std::cell::Cell;

type Save = Box<dyn FnOnce(Option<&str>)>;

thread_local! {
    static SAVE: Cell<Option<Save>> = const { Cell::new(None) };
}

/// `save` is called on this thread, at most once, with the cause if that is a fault. It must not use the window.
pub(in crate::gui) fn on_sudden_end(save: impl FnOnce(Option<&str>) + 'static) {
    SAVE.set(Some(Box::new(save)));
}

pub(super) fn save(cause: Option<&str>) {
    if let Ok(Some(save)) = SAVE.try_with(Cell::take) {
        save(cause);
    }
}
