//! The system's file dialogs and file manager, and files that are dropped on the window.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;
use slint::ComponentHandle;
use slint::winit_030::WinitWindowAccessor;

use crate::app::{Input, Notification, Reply, SystemRequest};
use crate::gui::driver::Driver;
use crate::storage::name_part;

/// rfd answers alike when a dialog is cancelled and when there is none, but nobody cancels one this soon.
const TOO_SOON: Duration = Duration::from_millis(300);
/// Files that are dropped together arrive one by one.
const DROP_DELAY: Duration = Duration::from_millis(50);

/// Answers the model's requests, with one dialog at a time.
pub(super) fn serve(driver: &Driver) {
    let (window, send) = (driver.window().as_weak(), Rc::new(driver.sender()));
    let is_asking = Rc::new(Cell::new(false));
    driver.on_system_request(move |request| {
        let Some(window) = window.upgrade().filter(|_| !is_asking.replace(true)) else { return };
        let dialog = window.window().with_winit_window(|it| AsyncFileDialog::new().set_parent(it));
        let (send, is_asking) = (send.clone(), is_asking.clone());
        // This fails only once the event loop has ended.
        let _ = slint::spawn_local(async move {
            let answer = ask(dialog.unwrap_or_default(), request).await;
            is_asking.set(false);
            answer.into_iter().for_each(&*send);
        });
    });
}

async fn ask(dialog: AsyncFileDialog, request: SystemRequest) -> Option<Input> {
    let asked = Instant::now();
    let has_none = || asked.elapsed() < TOO_SOON;
    match request {
        SystemRequest::Open => match dialog.pick_files().await {
            Some(files) if !files.is_empty() => {
                Some(Input::Open(files.into_iter().map(PathBuf::from).collect()))
            }
            _ => has_none().then(|| {
                let detail = "neither a desktop portal nor zenity answered".to_owned();
                Input::Reply(Reply::Notification(Notification::NoFileDialog(detail)))
            }),
        },
        SystemRequest::Save(class) => {
            let stem =
                if class.sheet.is_empty() { "results".to_owned() } else { name_part(&class.sheet) };
            let file =
                dialog.add_filter("CSV", &["csv"]).set_file_name(stem + ".csv").save_file().await;
            (file.is_some() || has_none()).then(|| Input::SaveTable(class, file.map(PathBuf::from)))
        }
        SystemRequest::Show(folder) => {
            // The window shows the path too, which will do where there is no file manager.
            let _ = open::that_detached(folder);
            None
        }
    }
}

/// The files of one drop.
#[derive(Default)]
pub(super) struct Dropped(Rc<RefCell<Vec<PathBuf>>>, slint::Timer);

impl Dropped {
    pub(super) fn add(&self, path: PathBuf, send: Rc<impl Fn(Input) + 'static>) {
        let paths = self.0.clone();
        paths.borrow_mut().push(path);
        self.1.start(slint::TimerMode::SingleShot, DROP_DELAY, move || {
            send(Input::Open(paths.take()))
        });
    }
}
