//! Players: the chip, their page, and that what each sees is their own.

use super::*;
use crate::player::{Edit, Roster};

/// A folder with the players `Pupil 001` and so on.
pub(super) fn class_of(count: usize) -> Rc<TempDir> {
    let (folder, mut roster) = (TempDir::new().unwrap(), Roster::default());
    for number in 1..=count {
        roster.edit(&format!("Pupil {number:03}").parse().unwrap(), &Edit::Add { by_guest: false });
    }
    fs::write(folder.path().join("players.json"), crate::file_io::json::to_line(&roster)).unwrap();
    Rc::new(folder)
}

impl Window {
    fn click_all(&self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    fn add_player(&self, name: &str) {
        self.click_all(&["Player", "New player"]);
        self.type_text(&format!("{name}\n"));
        self.expect(&format!("Player: {name}"));
    }

    fn solve_level(&self, level: &str, moves: &str) {
        self.click_all(&["Journey", level]);
        self.key_moves(moves);
        self.await_ending();
        self.command("n");
    }

    fn reopened(self) -> Self {
        self.driver.close();
        let folder = self.folder.clone();
        drop(self);
        Self::open_in(folder, launch(3, Level::Easy))
    }
}

#[test]
fn two_players_see_only_their_own_turn_about_and_across_restarts() {
    let window = Window::open(launch(3, Level::Easy));
    window.expect("Player: Guest");
    window.add_player("Linh");
    window.solve_level("Level 1", "ac");
    window.click("Start");
    window.key_moves("ac ab");

    let window = window.reopened();
    assert!(window.shows("Player: Linh") && window.shows("Continue"));
    window.add_player("Omar");
    assert!(!window.shows("Continue"));
    window.solve_level("Level 2", "ac cb ac bc");
    window.click("Start");
    window.key_moves(THREE_DISKS);
    window.await_ending();
    assert_eq!(window.control("Your name").accessible_value().unwrap(), "Omar");

    let window = window.reopened();
    window.expect("Player: Guest");
    window.click("Player");
    for card in ["Linh: 3 stars, *", "Omar: 2 stars, *", "Guest: *"] {
        window.expect(card);
    }
    window.click_all(&["Linh", "Continue"]);
    window.expect("Moves: 2 / 7");
    assert!(window.rows().len() == 1 && window.rows()[0].starts_with("Omar,"));
}

#[test]
fn the_first_name_that_a_guest_signs_is_offered_the_guests_stars() {
    let window = Window::open(launch(1, Level::Easy));
    window.solve_level("Level 1", "ac");
    window.key_moves("ac");
    window.await_ending();
    window.type_text("Linh\n");
    window.click("They are mine");
    let window = window.reopened();
    window.click("Player: Linh");
    window.expect("Linh: 3 stars, *");
    assert!(!window.shows("Guest: 3 stars"));
}

#[test]
fn a_guest_with_no_stars_is_asked_about_riddles() {
    let window = Window::open(launch(1, Level::Easy));
    window.click("Riddles");
    window.key_moves("bc ab cb");
    window.await_ending();
    window.click_all(&["Back", "Player", "New player"]);
    window.type_text("Linh\n");
    window.expect("The Guest's riddles can go to*");
    window.click_all(&["They are mine", "Player: Linh"]);
    window.expect("Linh: *, 1 riddle");
}

#[test]
fn a_player_is_renamed_started_over_and_removed_each_after_a_question() {
    let window = Window::open(launch(1, Level::Easy));
    window.add_player("Lihn");
    window.solve_level("Level 1", "ac");
    window.key_moves("ac");
    window.await_ending();
    window.click("Save");
    window.command("n");
    window.click_all(&["Player", "Change Lihn"]);
    window.type_text("Linh\n");
    assert!(window.rows()[0].starts_with("Lihn,"));
    window.click("Rename");
    assert!(window.rows()[0].starts_with("Linh,") && window.shows("leaderboard.backup-1.csv"));
    window.click_all(&["Dismiss", "Change Linh", "Start over", "Cancel", "Back"]);
    window.expect("Linh: 3 stars, *");
    window.click_all(&["Change Linh", "Start over", "Start over", "Dismiss", "Back"]);
    assert!(!window.shows("3 stars") && window.rows().len() == 1);
    window.click_all(&["Change Linh", "Remove", "Remove"]);
    assert!(!window.shows("Linh:") && window.rows().is_empty());
    window.reopened().expect("Player: Guest");
}

#[test]
fn a_class_of_thirty_is_on_one_page_and_the_last_of_two_hundred_is_near() {
    let window = Window::open_in(class_of(30), launch(3, Level::Easy));
    window.click_all(&["Player", "Pupil 030"]);
    window.expect("Player: Pupil 030");

    let window = Window::open_in(class_of(200), launch(3, Level::Easy));
    window.click_all(&["Player", "Previous page", "Pupil 200"]);
    window.expect("Player: Pupil 200");
}

#[test]
fn the_arrow_keys_choose_a_player_and_an_exhibit_has_none() {
    let window = Window::open_in(class_of(3), launch(3, Level::Easy));
    window.click("Player");
    window.press(Key::RightArrow);
    window.press(Key::Return);
    window.expect("Player: Pupil 002");

    let exhibit = Window::open_in(class_of(1), Launch { kiosk: true, ..launch(3, Level::Easy) });
    assert!(!exhibit.shows("Player"));
}
