//! The model joined to the file worker, as in the window, on a clock of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::{Files, start};
use crate::app::tests::launch;
use crate::app::{
    App, Effect, Input, Key, Launch, PlayAction, Reply, Screen, Sitting, SittingAction,
};
use crate::game::Level;
use crate::storage::{DataFolder, gather};

/// One run of the program. To drop it is to crash.
pub(super) struct Desk {
    pub(super) app: App,
    files: Files,
    replies: Receiver<Reply>,
    now: Duration,
}

impl Desk {
    pub(super) fn new(data: &Path) -> Self {
        Self::launched(data, launch(3, Level::Easy))
    }

    pub(super) fn launched(data: &Path, launch: Launch) -> Self {
        let (files, replies) = start(&DataFolder::at(data));
        let mut desk = Self { app: App::new(launch), files, replies, now: Duration::ZERO };
        desk.send(Input::Tick);
        desk
    }

    /// Opens a sheet, and gives an ID.
    pub(super) fn at_sheet(data: &Path, sheet: &Path, id: &str) -> Self {
        let mut desk = Self::new(data);
        desk.open(sheet);
        desk.send(SittingAction::EditId(id.into()));
        desk.send(SittingAction::Start);
        desk
    }

    pub(super) fn open(&mut self, path: &Path) {
        self.send(Input::Open(vec![path.to_owned()]));
    }

    pub(super) fn send(&mut self, input: impl Into<Input>) {
        for effect in self.app.update(input.into(), self.now) {
            if let Effect::File(job) = effect {
                self.files.work(job);
            }
        }
        while let Ok(reply) = self.replies.try_recv() {
            self.send(Input::Reply(reply));
        }
    }

    pub(super) fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while let Some(wake) = self.app.next_wake().filter(|&wake| wake <= end) {
            self.now = wake;
            self.send(Input::Tick);
        }
        self.now = end;
    }

    /// Starts a problem and plays it. A letter is a key, a dot a second, `!` gives up, `?` shows the solution,
    /// and the window is behind another between `(` and `)`.
    pub(super) fn attempt(&mut self, script: &str) {
        self.send(SittingAction::Start);
        self.wait(Duration::from_nanos(1));
        for sign in script.chars() {
            match sign {
                '.' => self.wait(Duration::from_secs(1)),
                '!' => self.send(SittingAction::GiveUp),
                '?' => self.send(PlayAction::Solve),
                '(' | ')' => self.send(Input::InFront(sign == ')')),
                _ => self.send(Input::Key(Key::Char(sign))),
            }
        }
        if matches!(self.app.screen(), Some(Screen::Watch(_))) {
            self.send(Input::Key(Key::Escape));
        }
        self.wait(Duration::from_secs(1));
    }

    pub(super) fn sitting(&self) -> &Sitting {
        match self.app.screen() {
            Some(Screen::Sitting(sitting)) => sitting,
            other => panic!("no sitting: {other:?}"),
        }
    }
}

pub(super) fn write(folder: &Path, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name)
}

/// Some columns of every trial under a folder.
pub(super) fn trials(folder: &Path, columns: &str) -> Vec<String> {
    let found = gather(&[folder.to_owned()]);
    assert_eq!(found.faults, []);
    let place = |name| crate::sheet::TrialRow::COLUMNS.iter().position(|it| *it == name).unwrap();
    let places: Vec<_> = columns.split(' ').map(place).collect();
    let line = |cells: &[String]| Vec::from_iter(places.iter().map(|&it| &*cells[it])).join(" ");
    found.rows.iter().map(|row| line(&row.cells())).collect()
}

/// The names of the files in a folder, in order.
pub(super) fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}
