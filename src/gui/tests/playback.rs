//! A written list of moves, as `hanoi check --show` opens it.

use super::*;
use crate::app::Input;
use crate::game::{IllegalMove, MoveList};
use crate::solver::tests::brute::{puzzle, step};

fn showing(moves: &str, illegal: Option<(&str, &str)>) -> Window {
    let moves: Vec<_> = moves.split_whitespace().map(step).collect();
    let illegal = illegal.map(|(letters, cause)| IllegalMove {
        number: moves.len() as u64 + 1,
        line: 9,
        text: format!("move {letters}"),
        cause: cause.into(),
        step: (letters != "AX").then(|| step(letters)),
    });
    let puzzle = puzzle(Variant::Classic, "AAA", "CCC");
    let window = Window::open(launch(3, Level::Easy));
    window.driver.send(Input::Show(MoveList::written("ada.txt".into(), puzzle, &moves, illegal)));
    window.wait(1.0);
    window
}

#[test]
fn it_opens_at_the_illegal_move_and_steps_back_from_it() {
    let window = showing("AC AB", Some(("AB", "")));
    for label in
        ["ada.txt", "Move 3 is not allowed. Disk 3 is bigger than disk 2.", "Line 9: move AB"]
    {
        window.expect(label);
    }
    window.expect("Needle A: disk 3");
    window.press(Key::LeftArrow);
    window.expect("Disk 2 moved from A to B.");
    window.click("Step back");
    window.expect("Needle A: disks 3, 2");
    window.press(Key::End);
    window.click("Step forward");
    window.expect("Move 3 of 3");
}

#[test]
fn a_fault_that_breaks_no_rule_of_the_board_is_told_too() {
    for letters in ["AB", "AX", "AD", "AA"] {
        let window = showing("", Some((letters, "the cause")));
        window.expect("Move 1 is not allowed. (the cause)");
        window.draw();
    }
}

#[test]
fn a_list_with_no_illegal_move_opens_at_its_start_and_says_how_it_ends() {
    for (moves, verdict, end) in [
        (THREE_DISKS, "Solved in 7 moves. *", "Solved in 7 moves."),
        ("AC", "These moves stop short of the goal. *", "The moves end here, short of the goal."),
    ] {
        let window = showing(moves, None);
        window.expect(verdict);
        window.expect("Needle A: disks 3, 2, 1");
        window.control("Seek").set_accessible_value("99");
        window.expect(end);
    }
}
