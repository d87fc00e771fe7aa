use crate::program::hanoi;

const PROMPT: &str = "What is your move? (give first the source stack (A, B, or C) and the \
                      Destination Stack, separated by 1 Space): ";

/// The line that answers each line of input.
fn replies(arguments: &str, input: &str) -> Vec<String> {
    let out = hanoi(&format!("console {arguments}"), format!("{input}\nquit\n")).expect(0).out;
    let turns = out.split("Space): ").skip(1);
    turns.filter_map(|turn| turn.lines().nth(1)).map(str::to_owned).collect()
}

#[test]
fn the_manuals_trace_is_what_the_program_prints() {
    let manual = include_str!("../../docs/terminal.md").replace("\r\n", "\n");
    let trace = manual.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let run = hanoi("console", "A C\nA C\nA B\nC B\nA C\nB A\nB C\nA C\n").expect(0);
    assert_eq!(run.out, trace);
}

#[test]
fn input_that_ends_early_leaves_the_board_and_exits_1() {
    let board = "1    x\n3   xxx\n5  xxxxx\n     A          B          C\n";
    assert!(hanoi("console", "").expect(1).out.ends_with(&format!("\n{board}{PROMPT}\n")));
}

#[test]
fn each_mistake_has_its_own_message() {
    assert_eq!(
        replies("", "ac\nac\nb a\nc c\na d\nMove disk 2 from A to B\nbanana"),
        [
            "Move 1: disk 1 from A to C.",
            "Can't Cheat! Disk 3 is bigger than disk 1.",
            "That is not a move: needle B is empty.",
            "That is not a move: the source and the destination are both needle C.",
            "That is not a move: there is no needle D.",
            "That is not a move: the top disk of A is disk 3, not disk 2.",
            "I could not read that. Type two needles, such as A B, or undo, hint, solve, help or quit.",
        ]
    );
    let reason = "Can't Cheat! In this puzzle no disk moves straight between A and C.";
    assert_eq!(replies("--variant adjacent", "a c"), [reason]);
}

#[test]
fn a_mistyped_line_never_changes_how_later_ones_are_read() {
    for slip in ["10", "0 0", "2 0", "0 2", "disk 0 from B to C", "from,to", "9 9"] {
        let replies = replies("", &format!("{slip}\n1 3\ndisk 3 from 1 to 2"));
        let expected = ["Move 1: disk 1 from A to C.", "Move 2: disk 3 from A to B."];
        assert_eq!(replies[1..], expected, "{slip}");
    }
}

#[test]
fn a_hint_gives_the_aim_and_then_the_move() {
    assert_eq!(
        replies("", "hint\nHINT\n13\nhint"),
        [
            "Hint: disk 3 has to reach B, so clear what is above it onto C.",
            "Hint: move from A to C.",
            "Move 1: disk 1 from A to C.",
            "Hint: disk 3 has to reach B, and nothing is in its way.",
        ]
    );
}

#[test]
fn undo_costs_moves_and_points() {
    let run = hanoi("console --disks 2", "undo\nac\nundo\nab\nac\nbc\n").expect(0);
    assert!(run.out.contains("There is no move to undo."));
    assert!(run.out.ends_with("Won in 5 moves\nPoints: 1 of 3\nIt can be done in 3.\n"));
}

#[test]
fn solve_goes_on_from_the_players_position_and_is_no_win() {
    let run = hanoi("console", "ab\nsolve\n").expect(0);
    assert!(run.out.ends_with("Solved for you, in 8 moves in all (minimum 7).\n"));
    assert!(!run.out.contains("Won in"));
}

#[test]
fn every_variant_is_won_by_its_solution_within_80_columns() {
    for puzzle in [
        "--disks 10",
        "--variant four-needles --disks 7",
        "--variant four-needles --disks 10",
        "--variant scrambled --seed 3",
        "--variant cyclic",
        "--variant adjacent",
        "--from ABB --to BAA",
    ] {
        let solution = hanoi(&format!("solve {puzzle}"), "").out;
        let run = hanoi(&format!("console {puzzle}"), solution).expect(0);
        assert!(run.out.ends_with("Can't do better than that!\n"), "{puzzle}");
        let mut lines = run.out.lines().filter(|line| !line.starts_with("What is your move?"));
        assert_eq!(lines.find(|line| line.len() > 80), None);
    }
}

#[test]
fn plain_describes_the_goal_and_the_board() {
    let out = hanoi("console --plain --to CBB", "quit").expect(0).out;
    let goal =
        "Needle A is empty.\nNeedle B has disks 3, 1, from the bottom up.\nNeedle C has disk 5.";
    assert!(out.contains(&format!("The goal:\n{goal}\n")) && !out.contains("xxx"));
    assert!(out.contains("The board:\nNeedle A has disks 5, 3, 1, from the bottom up.\n"));
}

#[test]
fn piped_output_has_no_colour_and_echoes_no_escapes() {
    let out = hanoi("console", "\x1b[2J\u{202e}typed\n").expect(1).out;
    assert!(out.contains("typed") && !out.contains(['\x1b', '\u{202e}']));
}
