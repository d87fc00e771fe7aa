//! The whole window with no display: real markup, model and files, driven by labels, pointer and keys.

mod cut_text;
mod display;
mod exhibit;
mod feel;
mod film;
mod journey;
mod keeping;
mod keyboards;
mod learning;
mod lesson;
mod looks;
mod machine;
mod opening;
mod pictures;
mod playback;
mod players;
mod playing;
mod racing;
mod repaint;
mod riddles;
mod scoring;
mod sitting;
#[cfg(target_os = "linux")]
mod soak;
mod tour;
mod typing;

use std::{cell::Cell, fs, rc::Rc, time::Duration};

use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, SharedString};
use tempfile::TempDir;

use super::{Driver, Options, clock::ClockReading};
use crate::app::tests::{launch, launch_of};
use crate::app::{Launch, Spot, SystemRequest};
use crate::game::Level;
use crate::puzzle::{Deal, Variant};
use crate::storage::DataFolder;

const THREE_DISKS: &str = "AC AB CB AC BA BC AC";

fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(start).is_some_and(|text| {
        (0..=text.len()).filter_map(|skipped| text.get(skipped..)).any(|end| fits(rest, end))
    })
}

#[test]
fn a_pattern_fits_a_whole_label_only() {
    let fitting = ["disks 3, 2", "3, 2, 1", "disks 3, 2, 1", "disks *, 1", "*2"]
        .map(|it| fits(it, "disks 3, 2, 1"));
    assert_eq!(fitting, [false, false, true, true, false]);
}

struct Window {
    driver: Rc<Driver>,
    now: Rc<Cell<Duration>>,
    folder: Rc<TempDir>,
    screen: display::Surface,
    /// What was last asked of the desktop.
    requests: Rc<Cell<Option<SystemRequest>>>,
}

impl Window {
    fn open(launch: Launch) -> Self {
        Self::open_in(Rc::new(TempDir::new().unwrap()), launch)
    }

    fn open_in(folder: Rc<TempDir>, launch: Launch) -> Self {
        display::start();
        let now = Rc::new(Cell::new(Duration::ZERO));
        let clock = now.clone();
        let options = Options {
            launch,
            folder: DataFolder::at(folder.path()),
            first_inputs: Vec::new(),
            full_screen: false,
            rotation: 0,
            log: |_| {},
        };
        let driver = super::open(options, move |_| ClockReading { now: clock.get(), slept: false });
        let window = Self {
            driver: driver.unwrap(),
            now,
            folder,
            screen: display::Surface::newest(),
            requests: Rc::default(),
        };
        let requests = window.requests.clone();
        window.driver.on_system_request(move |request| requests.set(Some(request)));
        window.driver.window().show().unwrap();
        window.resize(800.0, 480.0);
        window
    }

    fn playing(disks: u8, level: Level) -> Self {
        let window = Self::open(launch(disks, level));
        window.click("Start");
        window
    }

    fn resize(&self, width: f32, height: f32) {
        self.driver.window().window().set_size(LogicalSize::new(width, height));
        self.catch_up();
    }

    fn catch_up(&self) {
        // A reply can give the workers more to do.
        (0..2).for_each(|_| self.driver.catch_up());
        display::pass(Duration::ZERO);
    }

    /// Lets time pass in one leap, after which the window's own timer fires if it is due.
    fn wait(&self, seconds: f64) {
        let time = Duration::from_secs_f64(seconds);
        self.now.set(self.now.get() + time);
        display::pass(time + Duration::from_millis(2));
        self.catch_up();
    }

    /// Waits for the last disk to land, when the win appears.
    fn land(&self) {
        self.wait(0.3);
    }

    /// Waits until the end of a game takes input.
    fn await_ending(&self) {
        self.land();
        self.wait(0.5);
    }

    fn send(&self, event: WindowEvent) {
        self.driver.window().window().dispatch_event(event);
    }

    fn elements(&self) -> Vec<ElementHandle> {
        let labelled = |element: &ElementHandle| element.accessible_label().is_some();
        ElementQuery::from_root(self.driver.window()).match_predicate(labelled).find_all()
    }

    /// The boxes of the markup's elements of one type.
    fn boxes(&self, type_name: &str) -> Vec<(LogicalPosition, LogicalSize)> {
        let elements = ElementHandle::find_by_element_type_name(self.driver.window(), type_name);
        elements.map(|element| (element.absolute_position(), element.size())).collect()
    }

    fn labels(&self) -> Vec<String> {
        self.elements()
            .iter()
            .filter_map(ElementHandle::accessible_label)
            .map(String::from)
            .collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// Some label is just this, in which `*` stands for any text.
    #[track_caller]
    fn expect(&self, pattern: &str) {
        let labels = self.labels();
        assert!(
            labels.iter().any(|it| fits(pattern, it.trim())),
            "no {pattern:?} among {labels:#?}"
        );
    }

    /// The enabled control with this label, or with this before a colon.
    #[track_caller]
    fn control(&self, name: &str) -> ElementHandle {
        let found = self.elements().into_iter().rfind(|element| {
            let label = element.accessible_label().unwrap_or_default();
            (label == name || label.starts_with(&format!("{name}:")))
                && element.accessible_enabled() != Some(false)
                && element.accessible_role() != Some(AccessibleRole::Text)
        });
        found.unwrap_or_else(|| panic!("no control {name:?} among {:#?}", self.labels()))
    }

    #[track_caller]
    fn centre(&self, name: &str) -> LogicalPosition {
        let control = self.control(name);
        let (corner, size) = (control.absolute_position(), control.size());
        LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
    }

    fn stroke(&self, from: LogicalPosition, to: LogicalPosition) {
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerMoved { position: from });
        self.send(WindowEvent::PointerPressed { position: from, button });
        self.send(WindowEvent::PointerMoved { position: to });
        self.send(WindowEvent::PointerReleased { position: to, button });
        self.catch_up();
    }

    #[track_caller]
    fn click(&self, name: &str) {
        // Only Slint's clock moves, so that this takes no playing time.
        display::pass(Duration::from_millis(300));
        let centre = self.centre(name);
        self.look_before(Spot::Pointer(centre.x as i32, centre.y as i32));
        self.stroke(centre, centre);
    }

    /// Waits as a person would, where a control has only just appeared.
    fn look_before(&self, spot: Spot) {
        if self.driver.would_ignore(spot, self.now.get()) {
            self.wait(0.4);
        }
    }

    fn press(&self, key: impl Into<SharedString>) {
        let text = key.into();
        if text == "\n" || text == " " {
            self.look_before(Spot::Keyboard);
        }
        self.strike(text);
    }

    /// Presses a key without looking.
    fn strike(&self, text: SharedString) {
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
        self.catch_up();
    }

    /// Presses a key with Ctrl.
    fn command(&self, key: &str) {
        self.send(WindowEvent::KeyPressed { text: Key::Control.into() });
        self.press(key);
        self.send(WindowEvent::KeyReleased { text: Key::Control.into() });
    }

    /// The picture once nothing in it is stretched.
    fn draw(&self) -> display::Screenshot {
        self.screen.draw();
        // The first starts the painter, and the second waits for it.
        (0..2).for_each(|_| self.catch_up());
        self.screen.draw()
    }

    fn type_text(&self, text: &str) {
        text.chars().for_each(|character| self.press(character));
    }

    fn key_moves(&self, moves: &str) {
        self.type_text(&moves.replace(' ', ""));
    }

    /// Calls `make` with the labels of the two needles of each move.
    fn moves(&self, moves: &str, make: impl Fn(&str, &str)) {
        for (from, to) in moves.split(' ').map(|letters| letters.split_at(1)) {
            make(&format!("Needle {from}"), &format!("Needle {to}"));
        }
    }

    /// Puts a file where the data folder should be, so that even root can write nothing, for as long as it runs.
    fn without_folder(&self, play: impl FnOnce()) {
        let path = self.folder.path();
        fs::remove_dir_all(path).and_then(|()| fs::write(path, "")).unwrap();
        play();
        fs::remove_file(path).and_then(|()| fs::create_dir(path)).unwrap();
    }

    /// The leaderboard file's rows, without their dates.
    fn rows(&self) -> Vec<String> {
        let file =
            fs::read_to_string(self.folder.path().join("leaderboard.csv")).unwrap_or_default();
        file.lines().skip(1).map(|line| line.rsplit_once(',').unwrap().0.to_owned()).collect()
    }
}
