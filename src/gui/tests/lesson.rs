//! The ten-minute lesson of docs/teaching.md, at the pace of a teacher who talks between any two steps.

use super::*;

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
    let window = Window::open(launch(3, Level::Easy));
    window.click("Journey");
    window.click("Level 6");
    window.key_moves(THREE_DISKS);
    window.talk();
    window.expect("Solved in 7 moves.*");

    window.go_to_level(8);
    assert!(!window.shows("15"));
    window.key_moves("ab ac bc");
    window.talk();
    window.expect("7 + 1 + 7 = 15 moves.*");

    window.go_to_level(24);
    ["15", "31", "63"].into_iter().for_each(|answer| window.click(answer));
    window.expect("6 disks: 2⁶ − 1 = 63");

    window.go_to_level(32);
    ["from", "spare", "to"].into_iter().for_each(|word| window.click(word));
    (0..5).for_each(|_| window.click("Step"));
    window.expect("solve: 2 disks from A to B via C");
    window.expect("solve: 1 disk from A to C via B");
    (0..2).for_each(|_| window.click("Step"));
    window.expect("A call begins. Its n is 0, so it returns at once.");
    window.click("Stop");

    window.go_to_level(35);
    (0..12).for_each(|_| window.press(Key::PageDown));
    assert!(!window.shows("to B via B"));
    window.press(Key::PageDown);
    window.expect("solve: 1 disk from C to B via B");
    ["Line 3, spare", "from", "Run"].into_iter().for_each(|control| window.click(control));
    window.talk();
    window.expect("3 stars");

    window.go_to_level(37);
    window.key_moves("3132 112 3312");
    window.click("Run");
    (0..2).for_each(|_| window.talk());
    window.expect("Needle A: disks 3, 2, 1");
    window.expect("Needle C: disk 4");
}
