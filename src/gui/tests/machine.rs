//! The machine's levels: what a run shows, and what its mistakes say.

use slint::Model;

use super::{journey::at_level, *};
use crate::gui::markup;

fn written(level: usize, keys: &str) -> Window {
    let window = Window::open(at_level(level));
    window.key_moves(keys);
    window
}

impl Window {
    /// The names that the table gives each needle, by their first letters.
    fn roles(&self) -> Vec<String> {
        let needles = self.driver.window().global::<markup::Board>().get_needles();
        let letters = |it: markup::NeedleView| {
            let roles = [(it.is_from, 'f'), (it.is_to, 't'), (it.is_spare, 's')];
            roles.into_iter().filter_map(|(has, letter)| has.then_some(letter)).collect()
        };
        needles.iter().map(letters).collect()
    }

    fn lit_line(&self) -> Option<String> {
        let is_lit =
            |it: &ElementHandle| it.accessible_description() == Some("Current line".into());
        self.elements().into_iter().find(is_lit)?.accessible_label().map(String::from)
    }
}

#[test]
fn a_failure_names_its_move_and_lights_its_line() {
    for (level, keys, why, line) in [
        (31, "21", "1 disk, move 1 fails: disk 1 from C to A. That disk is on A.", Some(2)),
        (31, "11", "1 disk, move 1 fails: disk 1 from A to A. A move needs two needles.", Some(2)),
        (31, "13", "1 disk, it ends with disk 1 on B, not on C. Line 2 put it there.", None),
        (
            32,
            "123",
            "2 disks, move 2 fails: disk 2 from A to C. Disk 1 is in the way. Line 1 put it there.",
            Some(2),
        ),
        (
            33,
            "12 123",
            "2 disks, move 3 fails: disk 1 from A to C. That disk is on B. This is inside the call in line 3.",
            Some(2),
        ),
        (
            34,
            "1 3132 3",
            "1 disk, it ends with disk 1 on A, not on C. The call returned at once.",
            None,
        ),
        (34, "3 1132 3", "1 disk, the calls never end: n goes 1, 2, 3, 4, and so on.", Some(1)),
        (
            35,
            "",
            "3 disks, move 6 fails: disk 2 from B to C. * The call in line 3 gave one needle two names.",
            Some(2),
        ),
        (
            37,
            "112",
            "2 disks, move 1 fails: disk 2 from A to C. Disk 1 lies on top of it.",
            Some(1),
        ),
        (
            39,
            "112",
            "1 disk, move 1 fails: disk 1 from A to C. No disk moves straight between A and C.",
            Some(1),
        ),
        (
            40,
            "3123 112",
            "2 disks, move 1 fails: disk 1 from A to C. No disk * inside the call in line 1.",
            Some(1),
        ),
        (
            42,
            "2123 113 3213 132 2123 o 121",
            "2 disks, * This is inside the call in line 3 (two).",
            Some(1),
        ),
        (42, "2123 113 3213 132 2123", "2 disks, * in the way. one() has no lines yet.", Some(4)),
    ] {
        let window = written(level, keys);
        window.click("Run");
        window.wait(20.0);
        window.expect(&format!("With {why}"));
        let lit = window.lit_line().map(|label| label[..6].to_owned());
        assert_eq!(lit, line.map(|line| format!("Line {line}")), "{why}");
    }
}

#[test]
fn each_step_shows_its_line_its_calls_and_the_names_of_the_needles() {
    let window = written(31, "12");
    assert_eq!(window.roles(), ["f", "s", "t"]);
    for (said, line, roles) in [
        ("The machine tries 2 disks.", "When to stop: if n = 0: return", ["f", "s", "t"]),
        (
            "Line 1 calls solve() to take 1 disk from A to B.",
            "Line 1: solve(n-1, from, spare, to)",
            ["f", "s", "t"],
        ),
        ("A call begins. Its n is 1, so it goes on.", "When to stop*", ["f", "t", "s"]),
        ("Line 1 calls solve() to take 0 disks from A to C.", "Line 1*", ["f", "t", "s"]),
        ("A call begins. Its n is 0, so it returns at once.", "When to stop*", ["f", "s", "t"]),
        ("Line 2 takes disk 1 from A to B.", "Line 2: move from → to", ["f", "t", "s"]),
    ] {
        window.click("Step");
        window.expect(said);
        assert!(fits(line, &window.lit_line().unwrap()), "{said}");
        assert_eq!(window.roles(), roles, "{said}");
    }
    for label in [
        "Calls in progress",
        "solve: 2 disks from A to C via B",
        "solve: 1 disk from A to B via C",
        "Needle B: disk 1",
    ] {
        window.expect(label);
    }
    window.click("Stop");
    window.expect("Needle A: disks 2, 1");
    assert_eq!(window.lit_line(), None);

    let window = written(35, &"s".repeat(13));
    assert_eq!(window.roles(), ["", "ts", "f"]);
}

#[test]
fn a_line_takes_four_taps_and_is_there_after_a_restart_of_the_game() {
    let window = Window::open(at_level(37));
    [
        "Add move",
        "from",
        "to",
        "Add solve",
        "from",
        "spare",
        "to",
        "Shift or remove line 2",
        "Shift up",
    ]
    .into_iter()
    .for_each(|control| window.click(control));
    window.driver.close();
    let folder = window.folder.clone();
    drop(window);
    let again = Window::open_in(folder, at_level(37));
    again.expect("Line 1: solve(n-1, from, spare, to)");
    again.click("Shift or remove line 2");
    again.click("Remove");
    again.expect("Add line 2, or run it.");
}

#[test]
fn a_hint_gives_an_idea_before_a_line() {
    let window = Window::open(at_level(37));
    window.click("Hint");
    window.expect("The smaller tower steps aside*");
    window.click("Hint");
    window.expect("Line 1:  solve(n-1, from, spare, to)");
}

#[test]
fn a_small_case_is_moved_by_hand_under_the_levels_rules() {
    let window = Window::open(at_level(39));
    window.moves("AC", |from, to| [from, to].into_iter().for_each(|it| window.click(it)));
    window.expect("No disk moves straight between A and C.");
    window.key_moves("ab bc ab cb ba bc ab bc");
    window.expect("Solved in 8 moves. Now teach the machine.");
}

#[test]
fn what_costs_a_program_its_stars_is_told() {
    let window = written(41, "3132 112 3321 3213 3132 3321");
    window.click("Run");
    window.click("Skip to the end");
    window.wait(0.6);
    window.expect("1 star");
    window.expect(
        "* For 2 disks it makes 11 moves, and the fewest is 5. It can be written in 3 lines.",
    );
}

#[test]
fn a_given_line_is_explained_until_it_is_the_players() {
    let explained = |level| Window::open(at_level(level)).shows("Clear the smaller disks away");
    assert_eq!([31, 32].map(explained), [true, false]);
}
