use proptest::prelude::*;

use super::input::read_moves;
use crate::leaderboard::tests::seeded;
use crate::puzzle::Needle;

fn read(line: &str) -> String {
    let shown =
        read_moves(line, Needle::C).into_iter().map(|typed| match (typed.step, typed.disk) {
            (Ok(step), Some(disk)) => format!("{step} disk {disk}"),
            (Ok(step), None) => step.to_string(),
            (Err(error), _) => error.to_string(),
        });
    shown.collect::<Vec<_>>().join(",")
}

#[test]
fn a_move_may_be_typed_in_many_ways() {
    for line in [
        "A C",
        "ac",
        "a,c",
        "A->C",
        "A → C",
        "C <- A",
        "1 3",
        "13",
        "1-3",
        "１３",
        "to C from A",
        "left to right",
        "('A', 'C')",
        "move a disk from a to c",
        "I move A to C",
        "Move 2: 1 3",
        "from A to C via B",
        "move 1 to 3",
        "1,1,A,C",
    ] {
        assert_eq!(read(line), "A C", "{line}");
    }
    for line in [
        "Step 3: Move disk 5 from rod A to rod C",
        "Step 3: Move disk 5 from rod 1 to rod 3",
        "Bewege Scheibe 5 von A nach C",
        "A to C (disk 5)",
        r#"{"move":1,"disk":5,"from":"A","to":"C"},"#,
        r#"{"move":1,"disk":5,"from":1,"to":3},"#,
    ] {
        assert_eq!(read(line), "A C disk 5", "{line}");
    }
}

#[test]
fn a_line_may_hold_several_moves() {
    for line in ["ac ab", "13 12", "a c; a b", "[('A', 'C'), ('A', 'B')]", "[[1, 3], [1, 2]]"] {
        assert_eq!(read(line), "A C,A B", "{line}");
    }
}

#[test]
fn what_is_no_move_is_not_guessed_at() {
    for line in ["a", "a b c", "3 2 1", "a 3", "Move disk 1 to C", "banana", "99", "!"] {
        assert_eq!(read(line), "", "{line}");
    }
    for (line, needle) in [("10", "0"), ("1 4", "4"), ("a x", "X"), ("from A to E", "E")] {
        assert_eq!(read(line), format!("there is no needle {needle}"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_text_upsets_the_reader(line in "(from|to|disk|[a-e0-5]|99999999999999999999|[ :,<é从]|\\PC){0,20}") {
        prop_assert!(read_moves(&line, Needle::D).len() <= line.len() / 2);
    }
}
