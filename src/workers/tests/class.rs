//! A scripted class of thirty, each at a machine of their own, against a table that was worked out by hand.

use std::fs;

use tempfile::TempDir;

use super::desk::{Desk, write};
use crate::app::{Input, Phase, Screen, SittingAction};

/// The four that count take 1, 3, 2 and 3 moves.
const SHEET: &str = "title = 'Week 3'\nresults = 'results'
[[problem]]\ndisks = 1\npractice = true
[[problem]]\ndisks = 1
[[problem]]\ndisks = 2\nid = 'tower'
[[problem]]\nfrom = 'AB'\nmoves = 4
[[problem]]\ndisks = 2\nseconds = 60";

/// Six ways through it. Between scripts, `|` is a crash and `<` goes back a problem. Each pupil thinks for as many
/// more seconds as their number at each `T`.
///
/// Then the row: problems, solved, fewest, excess moves, refused, hints; the mean seconds of planning less the
/// pupil's number, and of execution; and the four cells.
const WAYS: [(&str, &str, u32, &str); 6] = [
    ("! Ta.c Tab.ac.bc Tac.bc Tab.ac..bc", "4,4,4,0,0,0", 0, "1.750,fewest,fewest,fewest,fewest"),
    ("hac T.hhac T.abacbc T.hacbc T.abacbc", "4,4,2,0,0,3", 1, "0.000,hinted,fewest,hinted,fewest"),
    (
        "ac T..ab.bc T..ababac.bc baabbaab ?",
        "4,2,1,1,1,0",
        2,
        "1.000,1 more,fewest,out-of-moves,shown",
    ),
    ("ac Tac ab | Tab.ac.bc Ta.a.acbc ab", "3,3,3,0,0,0", 0, "1.333,fewest,fewest,fewest,"),
    (
        "ac ! < ac T...abacbc T...acbc T...accbac.bc",
        "4,3,2,1,0,0",
        3,
        "0.333,left,fewest,fewest,1 more",
    ),
    ("| ac Tac | hab | TTTT!", "2,1,1,0,0,0", 0, "0.000,fewest,left,,"),
];

#[test]
fn a_class_of_thirty_gives_exactly_the_expected_table() {
    let shared = TempDir::new().unwrap();
    let sheet = write(shared.path(), "week.toml", SHEET);
    let mut expected = "\u{feff}sheet,participant,problems,solved,fewest,excess_moves,refused,hints,planning_seconds,\
                        execution_seconds,problem 2,problem tower,problem 4,problem 5\n"
        .to_owned();
    for (number, (scripts, counts, planning, rest)) in (0..30).zip(WAYS.iter().cycle()) {
        let id = format!("P{number:02}");
        // After a crash, the pupil goes to another machine.
        for sitting in scripts.split('|') {
            let data = TempDir::new().unwrap();
            let mut desk = Desk::at_sheet(data.path(), &sheet, &id);
            if desk.sitting().phase == Phase::Returning {
                desk.send(SittingAction::Start);
            }
            for script in sitting.split_whitespace() {
                match script {
                    "<" => desk.send(SittingAction::Previous),
                    _ => desk.attempt(&script.replace('T', &".".repeat(number as usize))),
                }
            }
        }
        expected += &format!("Week 3,{id},{counts},{}.000,{rest}\n", planning + number);
    }

    let mut teacher = Desk::new(&shared.path().join("teacher"));
    teacher.open(&shared.path().join("results"));
    let Some(Screen::Gradebook(book)) = teacher.app.screen() else { panic!("no table") };
    let hardest = book.class().hardest().unwrap();
    // Half found the fewest moves in the last too, but fewer had tried that.
    assert_eq!((hardest.problem, hardest.fewest, hardest.tried), (0, 15, 30));
    let saved = shared.path().join("marks.csv");
    teacher.send(Input::SaveTable(book.class().clone(), Some(saved.clone())));
    assert_eq!(fs::read_to_string(saved).unwrap(), expected);
}
