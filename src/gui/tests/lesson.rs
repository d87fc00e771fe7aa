//! The ten-minute lesson of docs/teaching.md, at the pace of a teacher who talks between any two steps.

use super::{journey::at_level, *};

impl Window {
    fn talk(&self) {
        (0..15).for_each(|_| self.wait(1.0));
    }

    fn go_to_level(&self, number: usize) {
        self.press(Key::Escape);
        self.click(&format!("Level {number}"));
        self.talk();
    }
}

#[test]
fn the_ten_minute_lesson_goes_as_it_is_written() {
    let window = Window::open(at_level(6));
    window.key_moves(THREE_DISKS);
    window.talk();
    window.expect("Solved in 7 moves.*");

    window.go_to_level(8);
    window.key_moves("ab ac bc");
    window.talk();
    window.expect("7 + 1 + 7 = 15 moves.*");

    window.click("Look inside");
    window.talk();
    window.expect("Solved in 7 moves.");
    window.press(Key::Home);
    assert!(!window.shows("Calls in progress"));
    window.click("Show the code");
    window.click("Step by line");
    window.expect("A call begins, to take 3 disks to C.");
    for _ in 0..6 {
        window.talk();
        window.press(Key::PageDown);
    }
    window.expect("This call has no disks to move, so it returns at once.");
    window.expect("0 disks from B to A via C");
    window.press(Key::PageDown);
    window.expect("Next: To make way for disk 2, disk 1 goes to C.");
    window.expect("Moves made: 0 of 7");
    window.press(Key::PageDown);
    window.expect("Disk 1 has moved. Now a call takes 0 disks to C.");
    window.press(Key::Escape);

    window.go_to_level(20);
    window.key_moves("ab ac ab");
    window.talk();
    window.expect("Yes. One disk needs no plan, so now every job can be finished.");

    window.go_to_level(24);
    ["15", "31", "63"].into_iter().for_each(|answer| window.click(answer));
    window.expect("6 disks: 31 + 1 + 31 = 63");

    window.go_to_level(36);
    for word in "0 n-1 from to spare from to n-1 spare to from".split(' ') {
        window.click(word);
    }
    window.click("Run");
    window.talk();
    window.expect("Stopped at move 2.*");
    for (blank, word) in [("First call, to", "spare"), ("First call, spare", "to")] {
        window.click(blank);
        window.click(word);
    }
    window.click("Run");
    window.talk();
    window.expect("Needle C: disks 10, 9, 8, 7, 6, 5, 4, 3, 2, 1");
    window.expect("Legend has monks moving 64 disks*");
}
