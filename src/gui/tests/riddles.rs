//! Riddles, played in the window.

use super::*;
use crate::{puzzle::Disk, riddle::Riddle};

impl Window {
    fn at_riddles() -> Self {
        let window = Self::open(launch(3, Level::Easy));
        window.click("Riddles");
        window
    }

    fn drag_moves(&self, moves: &str) {
        self.moves(moves, |from, to| self.stroke(self.centre(from), self.centre(to)));
    }
}

#[test]
fn one_tap_opens_a_riddle_and_three_solved_raise_the_grade_for_good() {
    let window = Window::at_riddles();
    window.expect("Goal: A: empty; B: disks 3, 1; C: disk 2");
    window.expect("Reach the picture in 3 moves.");
    for (name, moves) in [("1-1", "BC AB CB"), ("1-2", "DB AC DA"), ("1-3", "BA BC AC BA")] {
        window.expect(&format!("Riddle {name}"));
        window.drag_moves(moves);
        window.await_ending();
        window.expect(if name == "1-3" { "* Up to grade 2." } else { "Solved at the first try!" });
        window.click("Next");
    }
    window.expect("Riddle 2-1");
    window.driver.close();

    let again = Window::open_in(window.folder.clone(), launch(3, Level::Easy));
    assert_eq!(again.control("Riddles").accessible_description().unwrap(), "Grade 2, 3 solved");
    again.click("Riddles");
    again.expect("Riddle 2-1");
}

#[test]
fn the_third_miss_in_a_row_says_that_easier_riddles_follow() {
    let window = Window::at_riddles();
    ["Grade 1", "Grade 2"].into_iter().for_each(|it| window.click(it));
    for name in ["2-1", "2-2", "2-3"] {
        window.expect(&format!("Riddle {name}"));
        let Riddle { puzzle, minimum, .. } = Riddle::named(name.parse().unwrap());
        // Disk 1 goes round and round, which every rule allows.
        let needles = puzzle.variant().needles().iter().cycle();
        let way = needles.skip(puzzle.start().needle_of(Disk::sized(1)).index());
        for (from, to) in way.clone().zip(way.skip(1)).take(minimum as usize) {
            window.key_moves(&format!("{from}{to}").to_lowercase());
        }
        window.await_ending();
        let last = name == "2-3";
        window.expect(if last { "Out of moves. The next ones are *" } else { "Out of moves." });
        window.click("Next");
    }
    window.expect("Riddle 1-1");
}

#[test]
fn after_a_miss_there_are_four_ways_on() {
    let window = Window::at_riddles();
    let miss = |moves| {
        window.key_moves(moves);
        window.await_ending();
        window.expect("Out of moves.");
    };
    miss("bc ca cb");
    window.click("Undo");
    window.expect("1 move left");
    window.click("Hint");
    window.expect("This way is too long. Take back 1 move.");
    miss("cb");
    window.click("Review");
    window.expect("Move 2 left the shortest way: disk 1 from C to A. Try from here.");
    window.expect("Needle C: disks 2, 1");
    miss("ca cb");
    window.click("Try again");
    window.expect("3 moves left");
    miss("bc ca cb");
    window.click("Solve");
    window.expect("Moves made: 0 of 3");
    window.click("Back");
    window.key_moves("bc ab cb");
    window.expect("Solved in 3 moves.");
}

#[test]
fn a_name_that_is_copied_in_one_window_opens_the_same_riddle_in_another() {
    let one = Window::at_riddles();
    one.click("Grade 1");
    one.click("Grade 4");
    one.click("Riddle 4-1");
    one.expect("The name is copied.");
    let board = |window: &Window| {
        Vec::from_iter(
            window
                .labels()
                .into_iter()
                .filter(|it| fits("Needle *", it) && !it.contains('.') || fits("Goal: *", it)),
        )
    };

    let other = Window::at_riddles();
    other.click("Grade 1");
    other.command("v");
    other.press(Key::Return);
    other.expect("Riddle 4-1");
    other.expect("Needle B: disks 4, 2");
    assert_eq!(board(&one), board(&other));
}

#[test]
fn a_mistyped_name_is_told_and_can_be_mended_by_touch() {
    let window = Window::open(Launch { touch_only: true, ..launch(3, Level::Easy) });
    ["Riddles", "Grade 1", "On-screen keyboard"].into_iter().for_each(|it| window.click(it));
    for (keys, answer) in [
        ("6 Done", "That is no riddle's name. *"),
        ("- 0 Done", "The grade, before the dash, is from 1 to 5."),
        ("Delete Delete Delete 1 - 0 Done", "The number, after the dash, is from 1 to 9999."),
        ("8 Done", "Reach the picture in 4 moves. Disks only go A to B, B to C and C to A."),
    ] {
        keys.split(' ').for_each(|key| window.click(key));
        window.expect(answer);
    }
}
