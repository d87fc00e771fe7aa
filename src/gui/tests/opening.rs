//! Opening files, and the table of a class.

use super::*;
use crate::app::Input;

impl Window {
    /// Writes a file, and opens it as a drop would.
    pub(super) fn open_file(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        self.driver.send(Input::Open(vec![path]));
        self.wait(0.5);
    }
}

/// A word for each pupil, with a sign for each problem: the moves beyond the fewest, `h` for a hint, `x` or `.`.
pub(super) fn trials(sheet: &str, marks: &str) -> String {
    let mut text =
        "participant,problem,minimum,outcome,moves,refused,undos,seconds,hints,sheet\n".to_owned();
    for (name, marks) in marks.split_whitespace().filter_map(|word| word.split_once(':')) {
        for (sign, problem) in marks.chars().zip(1..).filter(|(sign, _)| *sign != '.') {
            let (outcome, hints) =
                (if sign == 'x' { "left" } else { "solved" }, u8::from(sign == 'h'));
            let moves = 7 + sign.to_digit(10).unwrap_or(0);
            text += &format!("{name},{problem},7,{outcome},{moves},0,0,9,{hints},{sheet}\n");
        }
    }
    text
}

pub(super) const CLASS: &str =
    "An:00000200 Bo:0010x3.. Linh:00000000 Omar:000h0x40 Sam:02xx.... Zoë:00012x60";

#[test]
fn results_are_a_table_that_can_be_read_by_keys_and_saved() {
    let window = Window::open(launch(3, Level::Easy));
    window.click("Menu");
    window.click("Open");
    assert!(matches!(window.requests.take(), Some(SystemRequest::Open)));
    window.open_file("class.csv", &trials("Week 3", CLASS));
    for label in [
        "Week 3",
        "6 pupils, 8 problems",
        "Bo. Solved: 5. Fewest: 3.",
        "Problem 4: With a hint",
        "Problem 7: 6 moves more",
        "Problem 6 was the hardest: 1 of 5 found the fewest moves.",
    ] {
        window.expect(label);
    }
    let count = |label: &str| window.labels().iter().filter(|it| *it == label).count();
    for key in [Key::DownArrow, Key::DownArrow, Key::RightArrow, Key::RightArrow] {
        window.press(key);
    }
    assert_eq!(count("Problem 3: 1 move more"), 2, "in its cell, and said below");

    window.click("Save");
    let Some(SystemRequest::Save(class)) = window.requests.take() else {
        panic!("nothing is asked")
    };
    window.driver.send(Input::SaveTable(class, None));
    window.catch_up();
    window.expect("The table was saved.");
    let saved = fs::read_to_string(window.folder.path().join("exports/class-001.csv")).unwrap();
    assert!(saved.contains("\nWeek 3,Sam,4,2,1,2,0,0,,,fewest,2 more,left,left,,,,\n"), "{saved}");
    window.press(Key::Escape);
    window.expect("Journey*");
}

#[test]
fn every_pupil_problem_and_sheet_of_a_large_folder_can_be_reached() {
    let window = Window::open(launch(3, Level::Easy));
    let marks: String = (10..99).map(|number| format!("P{number}:{}3 ", "0".repeat(14))).collect();
    fs::write(window.folder.path().join("b.csv"), trials("Week 4", "An:0") + "Al,1\n").unwrap();
    window.open_file("a.csv", &trials("Week 3", &marks));
    window.press(Key::End);
    window.expect("P98. Solved: 15. Fewest: 14.");
    assert!(!window.shows("Problem 15: "));
    window.click("Later problems");
    window.expect("Problem 15: 3 moves more");
    window.click("Whole folder");
    window.expect("*b.csv: line 3: *");
    window.click("Dismiss");
    window.click("Other sheet");
    window.expect("1 pupil, 1 problem");
    window.expect("Some results could not be read, so this table is incomplete.");
}

#[test]
fn a_file_that_cannot_be_opened_is_answered_in_the_window() {
    let window = Window::playing(3, Level::Practice);
    window.key_moves("ac");
    window.open_file("letter.txt", "Dear Ann");
    window.expect("This is not a sheet, *");
    window.click("OK");
    window.open_file("week.toml", "[[problem]]\nform = 'AB'\nmoves = 0");
    window.expect("line 2: *\nline 3: *");
    window.press(Key::Escape);
    window.open_file("week.toml", "[[problem]]");
    window.click("Keep playing");
    window.expect("Needle C: disk 1");
}

#[test]
fn a_leaderboard_is_merged_after_a_question() {
    let window = Window::open(launch(3, Level::Easy));
    window.open_file("room 2.csv", "name,seconds,level,disks\nLinh,21.42,hard,4\n");
    window.expect("It has 1 score. Each player keeps the shorter time.");
    window.click("Merge");
    window.expect("1 score was new or better.");
    window.expect("1st, Linh, 21.42 s");
}

#[test]
fn the_menu_shows_the_data_folder_but_not_in_an_exhibit() {
    let window = Window::open(launch(3, Level::Easy));
    window.click("Menu");
    window.click("Data folder");
    window.expect(&window.folder.path().to_string_lossy());
    assert!(
        matches!(window.requests.take(), Some(SystemRequest::Show(it)) if it == window.folder.path())
    );

    let exhibit = Window::open(Launch { kiosk: true, ..launch(3, Level::Easy) });
    exhibit.click("Menu");
    exhibit.command("o");
    assert!(
        !exhibit.shows("Open")
            && !exhibit.shows("Data folder")
            && exhibit.requests.take().is_none()
    );
}
