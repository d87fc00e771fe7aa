//! What stands around the moves: lists, prompts, tables, stacks and other runs.

use super::{DIGITS, FROM_ZERO, LETTERS, SOLVED, check, game, solution, verdict, worded};
use crate::cli::check::judge::{Task, judge};
use crate::cli::check::replay::Latitude;
use crate::puzzle::{DiskCount, Puzzle};

/// The moves of the shortest game that follow the first two.
const REST: &str = "C B\nA C\nB A\nB C\nA C";

#[test]
fn stacks_printed_as_bare_numbers_are_told_from_moves() {
    let rest = REST.replace(' ', " -> ");
    let lines = ["3 2 1", "A -> C", "3 2", "1", "A -> B", "[2, 1]", "1: 2 1", &rest];
    assert_eq!(check(3, &lines), (SOLVED.to_owned(), 5));
    let lines = ["[2, 1]", "[1, 2]", "[1, 3]", "[2, 3]"];
    assert_eq!(verdict(2, &lines), "solved in 3 moves (minimum 3)");
}

#[test]
fn the_stacks_may_follow_every_move() {
    type Stacks = [Vec<u8>; 3];
    fn rows(rows: impl Iterator<Item = Vec<u8>>) -> String {
        let row = |row: Vec<u8>| Vec::from_iter(row.iter().map(u8::to_string)).join(" ");
        Vec::from_iter(rows.map(row)).join("\n")
    }
    let pictures: [fn(&Stacks) -> String; 8] = [
        |[a, b, c]| format!("A: {a:?}\nB: {b:?}\nC: {c:?}"),
        |[a, b, c]| format!("Peg 1: {a:?}\nPeg 2: {b:?}\nPeg 3: {c:?}"),
        |[a, b, c]| format!("Source = {a:?}\nSpare = {b:?}\nTarget = {c:?}"),
        |[a, b, c]| format!("{a:?}\n{b:?}\n{c:?}"),
        |stacks| format!("{stacks:?}"),
        |stacks| rows(stacks.iter().cloned()),
        |stacks| rows(stacks.iter().map(|it| it.iter().copied().rev().collect())),
        |stacks| {
            let level = |at| stacks.iter().map(|it| it.get(at).copied().unwrap_or(0)).collect();
            rows((0..4).rev().map(level))
        },
    ];
    let wordings = [
        ("Move disk {d} from {f} to {t}", LETTERS, 8),
        ("{f} -> {t}", DIGITS, 8),
        ("{f} {t}", LETTERS, 8),
        // These are written just as the later pictures are.
        ("{f} {t}", DIGITS, 5),
        ("[{d}, {f}, {t}]", FROM_ZERO, 3),
    ];
    for (wording, names, count) in wordings {
        for picture in &pictures[..count] {
            let (mut stacks, mut lines) = ([vec![4, 3, 2, 1], vec![], vec![]], Vec::new());
            let steps = solution(4, 0, 2);
            for (line, &(disk, from, to)) in worded(&steps, wording, names).into_iter().zip(&steps)
            {
                stacks[from].pop();
                stacks[to].push(disk);
                lines.extend([line, picture(&stacks)]);
            }
            assert_eq!(verdict(4, &lines), "solved in 15 moves (minimum 15)", "{:?}", &lines[..2]);
            lines.remove(4);
            assert!(!verdict(4, &lines).starts_with("solved"), "{:?}", &lines[..2]);
        }
    }
}

#[test]
fn a_label_before_the_task_is_told_from_a_prompt_before_the_first_move() {
    for disks in 1..=4 {
        let steps = solution(disks, 0, 2);
        let moves = worded(&steps, "{f} -> {t}", LETTERS).join("\n");
        let solved = format!("solved in {0} moves (minimum {0})", steps.len());
        for before in [
            "Task: A -> C\n",
            "Direction: A -> C\n",
            "Hanoi(3): A -> C\n",
            "Solving for 1 disk: A -> C\n",
            "Moving 1 disk from A to C\n",
            "Aantal: ",
            "n = ",
        ] {
            assert_eq!(verdict(disks, &[format!("{before}{moves}")]), solved, "{before}");
        }
    }
    // A known title never stands in for a lost first move.
    let lines = ["Task: A -> C\nA -> B", &REST.replace(' ', " -> ")];
    assert!(verdict(3, &lines).starts_with("illegal move 2 (line 3)"));
}

#[test]
fn rows_of_digits_are_read_under_any_heading() {
    for wording in ["['{f}','{t}']", "{d} {f} {t}", "[1] \"{f} -> {t}\""] {
        for heading in ["Moves:", "moves = [", "[3, 2, 1]", "[[3, 2], [4, 1], []]", "7", "0.2"] {
            for disks in 1..=3 {
                let moves = worded(&solution(disks, 0, 2), wording, DIGITS).join("\n");
                assert!(
                    verdict(disks, &[heading, &moves]).starts_with("solved"),
                    "{heading}\n{moves}"
                );
            }
        }
    }
}

#[test]
fn sentences_around_a_list_are_no_part_of_it() {
    let list = game("[{d}, {f}, {t}],", FROM_ZERO).join("\n");
    let remark = "In the middle, we move disk 3 from peg 0 to peg 2.";
    assert_eq!(verdict(3, &[remark, "moves = [", &list, "]", remark]), SOLVED);
    assert!(verdict(3, &[&list, "0 -> 2"]).starts_with("illegal move 8"));
}

#[test]
fn needles_may_be_called_from_and_to() {
    assert_eq!(verdict(3, &game("move {d} from {f} to {t}", ["from", "via", "to"])), SOLVED);
}

#[test]
fn numbers_may_be_padded_with_zeros() {
    assert_eq!(verdict(3, &game("DISK 0{d} FROM POLE 0{f} TO POLE 0{t}", DIGITS)), SOLVED);
}

#[test]
fn positions_alone_are_no_moves_however_tall() {
    for disks in 2..=8 {
        let mut stacks = [(1..=disks).rev().collect::<Vec<_>>(), vec![], vec![]];
        let lines = solution(disks, 0, 2).into_iter().map(|(disk, from, to)| {
            stacks[from].pop();
            stacks[to].push(disk);
            format!("A={:?} B={:?} C={:?}", stacks[0], stacks[1], stacks[2])
        });
        let verdict = verdict(disks, &lines.collect::<Vec<_>>());
        assert!(verdict.contains("no line names a move"), "{disks}: {verdict}");
    }
}

#[test]
fn an_endless_wrong_program_is_cut_short() {
    let puzzle = Puzzle::classic(DiskCount::DEFAULT);
    let task = Task { puzzle, leeway: Latitude::Everything, any_tower: false };
    let output = "A C\nA B\n".repeat(100_000);
    let mut unread = output.as_bytes();
    let replay = judge(task, &mut unread, drop).unwrap().replay;
    assert_eq!((replay.moves.len(), replay.illegal.unwrap().line), (2, 3));
    assert!(unread.len() > output.len() / 2);
}

#[test]
fn forms_may_be_mixed() {
    let lines = ["A C", "ab", "c,b", "A->C", "2 1", "B → C", "Move disk 1 from 1 to 3"];
    assert_eq!(verdict(3, &lines), SOLVED);
}

#[test]
fn the_base_case_may_be_worded_unlike_the_rest() {
    for (base, other) in [
        ("Move disk 1 from rod {f} to rod {t}", "Move disk {d} from {f} to {t}"),
        ("Move top disk from {f} to {t}", "Move disk {d} from {f} to {t}"),
        ("{f} -> {t}", "{f} to {t}"),
        ("{n}: Move the top from {f} to {t}", "{n}: Move from {f} to {t}"),
        ("Move the small disk from {f} to {t}", "Move the large disk from {f} to {t}"),
    ] {
        for names in [LETTERS, DIGITS] {
            // With ten disks, the opening stretch has as many moves in one wording as in the other.
            for disks in [2, 3, 10] {
                let steps = solution(disks, 0, 2);
                let both = [base, other].map(|wording| worded(&steps, wording, names));
                let lines: Vec<_> = (0..steps.len()).map(|step| &both[step % 2][step]).collect();
                let solved = format!("solved in {} moves", steps.len());
                assert!(verdict(disks, &lines).starts_with(&solved), "{disks}: {:?}", &lines[..2]);
            }
        }
    }
}

#[test]
fn a_bare_number_is_a_move_only_among_bare_moves() {
    assert_eq!(verdict(1, &["1 3", "12"]), "solved in 1 moves (minimum 1)");
    assert_eq!(verdict(2, &["12", "13", "23", "15"]), "solved in 3 moves (minimum 3)");
}

#[test]
fn a_total_may_come_before_bare_moves() {
    let lines = [vec!["31".to_owned()], worded(&solution(5, 0, 2), "{f}{t}", DIGITS)].concat();
    assert_eq!(verdict(5, &lines), "solved in 31 moves (minimum 31)");
}

#[test]
fn a_trace_of_the_calls_is_not_the_moves() {
    fn trace(disks: u8, from: usize, to: usize, call: &str) -> Vec<String> {
        if disks == 0 {
            return Vec::new();
        }
        let line = |wording| worded(&[(disks, from, to)], wording, LETTERS);
        let inner = |from, to| trace(disks - 1, from, to, call);
        [line(call), inner(from, 3 - from - to), line("{f} -> {t}"), inner(3 - from - to, to)]
            .concat()
    }
    for call in
        ["Moving {d} disks from {f} to {t}", "call n={d} src={f} dst={t}", "hanoi({d}, {f}, {t})"]
    {
        assert_eq!(check(3, &trace(3, 0, 2, call)), (SOLVED.to_owned(), 7), "{call}");
    }
}

#[test]
fn a_whole_game_may_stand_on_one_line() {
    for (wording, separator) in [
        ("('{f}', '{t}')", ", "),
        ("[{f}, {t}]", ", "),
        ("{f}->{t}", " "),
        ("{f} {t}", "; "),
        ("'{f} to {t}'", ", "),
        ("Move disk {d} from {f} to {t}", ""),
    ] {
        for names in [LETTERS, DIGITS] {
            let line = format!("[{}]", game(wording, names).join(separator));
            assert_eq!(verdict(3, &[&line]), SOLVED, "{line}");
        }
    }
}

#[test]
fn a_list_may_be_longer_than_any_line() {
    for (wording, separator) in [("({f}, {t})", ", "), ("{f}→{t}", " "), ("将{f}移到{t}", "。")]
    {
        let line = worded(&solution(14, 0, 2), wording, LETTERS).join(separator);
        assert_eq!(verdict(14, &[line]), "solved in 16383 moves (minimum 16383)", "{wording}");
    }
}

#[test]
fn the_moves_may_come_after_pages_of_other_text() {
    let lines = [vec!["thinking".to_owned(); 2000], game("{f} {t}", LETTERS)].concat();
    assert_eq!(check(3, &lines), (SOLVED.to_owned(), 2000));
}

#[test]
fn a_prompt_may_share_the_first_line() {
    for (prompt, wording, names) in [
        ("Enter the number of disks: ", "{f} -> {t}", LETTERS),
        ("> ", "Player moves {f} to {t}", LETTERS),
        ("How many disks? ", "{f} {t}", DIGITS),
        ("Number of disks: ", "Move disk {d} from {f} to {t}", LETTERS),
    ] {
        for disks in [1, 3] {
            let output =
                format!("{prompt}{}", worded(&solution(disks, 0, 2), wording, names).join("\n"));
            assert!(verdict(disks, &[&output]).starts_with("solved"), "{output}");
        }
    }
}

#[test]
fn a_decimal_is_one_number() {
    let objects = game("{\n move: {n}.0,\n disk: {d}.0,\n from: {f},\n to: {t}\n},", LETTERS);
    assert_eq!(verdict(3, &objects), SOLVED);
}

#[test]
fn a_header_names_the_columns() {
    assert!(verdict(3, &["move,disk,from,to", "1,3,A,C"]).ends_with("is disk 1, not disk 3"));
    let table = [vec!["To;From;Disk".to_owned()], game("{t};{f};{d}", DIGITS)].concat();
    assert_eq!(verdict(3, &table), SOLVED);
}

#[test]
fn an_exported_game_counts_its_undos_and_not_its_refusals() {
    let export = [
        "moves,seconds,action,disk,from,to,position,distance",
        "0,0.000,start,,,,AA,3",
        "1,0.500,move,1,A,C,AC,3",
        "1,1.000,refused,2,A,C,AC,3",
        "2,1.500,undo,1,C,A,AA,3",
        "3,2.250,move,1,A,B,AB,2",
        "4,3.000,move,2,A,C,CB,1",
        "5,11.125,move,1,B,C,CC,0",
    ];
    assert_eq!(verdict(2, &export), "solved in 5 moves (minimum 3)");
}

#[test]
fn named_disks_are_checked_and_may_count_from_zero() {
    assert!(verdict(3, &["Move disk 2 from A to C"]).ends_with("is disk 1, not disk 2"));
    let lines = ["disk 0: A -> B", "disk 1: A -> C", "disk 0: B -> C"];
    assert_eq!(verdict(2, &lines), "solved in 3 moves (minimum 3)");
}

#[test]
fn a_move_to_no_needle_is_still_a_move() {
    for (output, end) in [
        ("Move disk 1 from A to E", "1 (line 1): there is no needle E"),
        ("A X", "1 (line 1): there is no needle X"),
        ("1 -> 5", "1 (line 1): there is no needle 5"),
        ("1 3\n0 1\n1 4", "2 (line 2): there is no needle 0"),
        ("1 3\n1 4", "2 (line 2): there is no needle 4"),
    ] {
        assert_eq!(verdict(3, &[output]), format!("illegal move {end}"));
    }
}

#[test]
fn of_several_runs_the_one_for_the_disks_asked_is_judged() {
    let run = |disks| worded(&solution(disks, 0, 2), "{f} -> {t}", LETTERS).join("\n");
    let (one, two, three) = (run(1), run(2), run(3));
    let report = check(2, &[&one, "", &two, "", &three]).0;
    let remark = "the output has 3 runs, for 1, 2, 3 disks; the one for 2 is judged";
    assert_eq!(report, format!("solved in 3 moves (minimum 3)\n{remark}"));

    let wrong = three.replace("B -> A", "A -> B");
    assert!(verdict(3, &[&one, "", &two, "", &wrong]).starts_with("illegal move 5 (line 11)"));
    assert!(verdict(3, &[&three, "again", &wrong]).starts_with("illegal move 5 (line 13)"));
    assert!(verdict(4, &[&two, "", &three]).starts_with("not solved after 7 moves"));
    // Paragraphs of one solution are not runs.
    assert_eq!(check(3, &[three.replace("B\nA -> C\n", "B\n\nA -> C\n\n")]).0, SOLVED);
}
