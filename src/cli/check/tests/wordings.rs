//! Wordings and headings that programs really print.

use super::{DIGITS, FROM_ZERO, LETTERS, SOLVED, check, game, verdict, worded};

const SMALL: [&str; 3] = ["a", "b", "c"];
const SIDES: [&str; 3] = ["left", "middle", "right"];
const JOBS: [&str; 3] = ["Source", "Auxiliary", "Destination"];

/// These suit any names for needles.
const WORDINGS: &[&str] = &[
    "{f}->{t}",
    "{f} → {t}",
    "{f} ==> {t}",
    "{t} <- {f}",
    "{f} ~> {t}",
    "- {f} to {t}",
    "{f} goes to {t}",
    "{f} moved to {t}",
    "Move a disk to {t} from {f}",
    "Please move disk {d} from {f} to {t}",
    "{f} -{d}-> {t}",
    "{f} --[{d}]--> {t}",
    "{n} - {f} -> {t}",
    "{n}-{f}->{t}",
    "{f} to {t}",
    "{n}. {f} -> {t}",
    "Step {n}: Move disk {d} from {f} to {t}.",
    "Move disk {d} from rod {f} to rod {t}",
    "Move #{n}: disk {d} from peg '{f}' to peg '{t}'",
    "Move a disk from {f} to {t}",
    "A disk moves from {f} to {t}",
    "Disk {d} moves from tower {f} to tower {t}",
    "Move the top disk to {t} from {f}",
    "Move {d} from {f} to {t}",
    "Move 1 disk from {f} to {t}",
    "Moving disc {d}: {f} --> {t}",
    "Take disk {d} off {f} and put it on {t}",
    "Move disk {d} from {f} to {t} (total moves: {n})",
    "{f} -> {t} (moves so far: {n})",
    "Move disk {d} from {f} to {t}:",
    "Move disk {d} from {f} to {t} (n-1 done)",
    "[{n}/7] {f} -> {t}",
    "\x1b[1;32m{f}\x1b[0m -> \x1b[31m{t}\x1b[0m",
    r#"{"move":{n},"disk":{d},"from":"{f}","to":"{t}"},"#,
    "Tower of Hanoi step {n}: {f} -> {t}",
    "2026-12-25 10:00:0{n} INFO {f} -> {t}",
    "Move {n}: from {f} to {t} (2 disks left)",
    "Moving the top of the stack from {f} to {t}",
    "Moving from {f} to {t}",
    "Move the top disk of tower {f} to tower {t}",
    "Player moves {f} to {t}",
    "Flytta från {f} till {t}",
    "Bewege Scheibe {d} von {f} nach {t}",
    "Déplacer le disque {d} de la tour {f} vers la tour {t}",
    "Chuyển đĩa {d} từ cột {f} sang cột {t}",
    "Переместить диск {d} со стержня {f} на стержень {t}",
];
const FOR_LETTERS_AND_DIGITS: &[&str] = &[
    "{f} {t}",
    "{f},{t}",
    "{f}-{t}",
    "{f}\t{t}",
    "{f}:{t}",
    "{f} | {t}",
    "{f}/{t}",
    "Move disk {d} from spindle {f} to spindle {t}",
    "({f}, {t})",
    "['{f}', '{t}']",
    "{n}. {f} {t}",
    "{n}) {f} {t}",
    "Step {n}: {f} {t}",
    "{d} {f} {t}",
    "({d}, '{f}', '{t}')",
    "{n},{d},{f},{t}",
    "disk {d}: {f} {t}",
    "{f} {t} (disk {d})",
    "src: {f}, dst: {t}",
    "Move(disk={d}, src='{f}', dst='{t}')",
    "Mover disco {d} de {f} a {t}",
    "Mueve el disco {d} de la torre {f} a la torre {t}",
    "Sposta il disco {d} da {f} a {t}",
    "Move disk {d} from source {f} to destination {t}",
];
const FOR_LETTERS: &[&str] =
    &["{f} çubuğundan {t} çubuğuna", "Siirrä levy {d} tangosta {f} tankoon {t}"];
const FOR_CAPITALS: &[&str] = &[
    "{f}{t}",
    "{n}: {f}{t}",
    "Move disk {d} from peg{f} to peg{t}",
    "Move disk {d} from {f} to {t}   A: [3, 2] B: [] C: [1]",
    "Move disk {d} from {f} to {t} using B",
    "Przenieś krążek {d} z {f} na {t}",
    "将第{d}个盘子从{f}移到{t}",
    "円盤{d}を{f}から{t}へ移動",
];

const NOT_MOVES: &[&str] = &[
    "Tower of Hanoi",
    "=== Towers of Hanoi: A to C ===",
    "Solution for 3 disks from A to C",
    "Solution for 1 disk from A to C",
    "Here is a solution in C",
    "Written in C by A. Student",
    "Moving 3 disks from rod 1 to rod 3 using rod 2",
    "Move 2 disk(s) from A to B",
    "This is a program in c",
    "Move n-1 from A to B",
    "Step 1: Move the top (N - 1) from A to B",
    "Step 2: Move disk n from A to C",
    "Move the nth disk from A to C",
    "Move the tower from A to C",
    "Move a tower of 3 from A to C",
    "Moves from A to C:",
    "From A to C:",
    "A to C in 7 moves",
    "n = 3, from A to C",
    "Source: A, Destination: C",
    "Source: A, Target: C, Spare: B",
    "Lösung für 3 Scheiben von A nach C",
    "Ratkaisu: 3 levyä tangosta A tankoon C",
    "hanoi(2, A, B, C)",
    "f(2, 'A', 'B', 'C')",
    "Enter the number of disks (1 to 3):",
    "All disks moved from A to C!",
    "Total moves: 7",
    "Total moves: 13",
    "3 disks, 1 solution",
    "Number of moves from 1 to 3: 7",
    "2^3 - 1 = 7",
    "Time: 0.2 s",
    "0.2",
    "Step 12",
    "1/3",
    "0:01",
    "Test 1 -> result 3",
    "Step 1 of 3",
    "3 7",
    "7",
    "A B C",
    "A: [3, 2] B: [] C: [1]",
    "A: 3 2  C: 1",
    "A: 2 1",
    "A -> [3, 2]",
    "Peg 1: 3 2",
    "Peg 1 -> 3 2 1",
    "[3, 2, 1]",
    "[[3, 2], [4, 1], []]",
    "3 | 2 | 1",
    "----------",
];

/// Between two moves these would be moves. Before the first and after the goal they are not.
const HEADINGS_BY_THEIR_PLACE: &[&str] = &[
    "Moving from A to C",
    "Move tower A to C",
    "Result: A -> C",
    "Success: the tower went from A to C",
    "Level 2 to 3",
    "# A to C",
    "=== A -> C ===",
];

fn every_game() -> Vec<Vec<String>> {
    let kinds: [(&[&str], &[[&str; 3]]); 6] = [
        (WORDINGS, &[LETTERS, SMALL, DIGITS, FROM_ZERO, SIDES, JOBS]),
        (FOR_LETTERS_AND_DIGITS, &[LETTERS, SMALL, DIGITS, FROM_ZERO]),
        (FOR_LETTERS, &[LETTERS, SMALL]),
        (FOR_CAPITALS, &[LETTERS]),
        (
            &["T{f} -> T{t}", "Mueve el disco {d} de la aguja {f} a la aguja {t}"],
            &[DIGITS, FROM_ZERO],
        ),
        (&["{f}{t}"], &[SMALL, DIGITS, FROM_ZERO]),
    ];
    let mut games = Vec::new();
    for (wordings, namings) in kinds {
        for wording in wordings {
            games.extend(namings.iter().map(|&names| game(wording, names)));
        }
    }
    games
}

fn common_games() -> [Vec<String>; 5] {
    [
        game("{f} {t}", LETTERS),
        game("{f} {t}", DIGITS),
        game("{n}. {f} {t}", FROM_ZERO),
        game("Move from {f} to {t}", LETTERS),
        game("Move disk {d} from {f} to {t}", LETTERS),
    ]
}

#[test]
fn every_wording_solves_the_puzzle() {
    let games = every_game();
    let results = games.iter().map(|lines| (check(3, lines), &lines[0]));
    let wrong: Vec<_> = results.filter(|((report, _), _)| report != SOLVED).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_wording_hides_a_move_that_is_made_twice() {
    for mut lines in every_game() {
        lines.insert(3, lines[2].clone());
        assert!(check(3, &lines).0.starts_with("illegal move 4 (line 4)"), "{}", lines[0]);
    }
}

#[test]
fn headings_totals_and_stacks_are_noted_and_skipped_wherever_they_stand() {
    let spoils = |&&other: &&&str| {
        common_games().iter().any(|lines| {
            let between = lines.iter().flat_map(|line| [other, line]);
            check(3, &between.chain([other]).collect::<Vec<_>>()) != (SOLVED.to_owned(), 8)
        })
    };
    let wrong: Vec<_> = NOT_MOVES.iter().filter(spoils).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_heading_may_read_like_a_move() {
    for &heading in HEADINGS_BY_THEIR_PLACE {
        let two_disks = check(2, &[heading, "A B", "A C", "B C", heading]);
        assert_eq!(two_disks, ("solved in 3 moves (minimum 3)".to_owned(), 2), "{heading}");
        let lines = [&[heading.to_owned()], &common_games()[4][..], &[heading.to_owned()]].concat();
        assert_eq!(check(3, &lines), (SOLVED.to_owned(), 2), "{heading}");
    }
}

#[test]
fn a_move_that_is_worded_unlike_the_rest_still_counts() {
    let lines = ["Move from A to C", "A B", "now C to B", "A C", "B A", "B C", "move A to C"];
    assert_eq!(check(3, &lines), (SOLVED.to_owned(), 0));
    assert_eq!(check(1, &["src: A, dst: C"]).0, "solved in 1 moves (minimum 1)");
}

#[test]
fn one_move_is_read_in_every_wording() {
    for lines in every_game() {
        assert_eq!(verdict(1, &lines[..1]), "solved in 1 moves (minimum 1)", "{}", lines[0]);
    }
}

#[test]
fn a_heading_is_not_taken_for_the_only_move() {
    let headings = ["Moving from A to C", "Source: A, Destination: C", "Level 2 to 3", "1/3"];
    let wordings = ["{f} {t}", "Moving disc 1: {f} --> {t}", "Tower of Hanoi step 1: {f} -> {t}"];
    for (heading, wording) in headings.iter().flat_map(|&it| wordings.map(|other| (it, other))) {
        for names in [LETTERS, DIGITS, FROM_ZERO] {
            for (from, to, start) in [
                (0, 2, "solved in 1 "),
                (0, 1, "not solved after 1 "),
                (0, 0, "illegal move 1 "),
                (2, 0, "illegal move 1 "),
            ] {
                let line = &worded(&[(1, from, to)], wording, names)[0];
                for lines in [[heading, line], [line, heading]] {
                    assert!(verdict(1, &lines).starts_with(start), "{lines:?}");
                }
            }
        }
    }
}

#[test]
fn what_speaks_of_the_whole_tower_is_no_move_even_alone() {
    for heading in [
        "=== A -> C ===",
        "Move tower A to C",
        "Success: the tower went from A to C",
        "Source: A, Target: C, Spare: B",
        "Step 2: Move disk n from A to C",
        "Test 1 -> result 3",
        "Enter the number of disks (1 to 3):",
    ] {
        assert!(verdict(1, &[heading]).contains("no line names a move"), "{heading}");
    }
}

#[test]
fn a_stack_is_not_taken_for_the_only_move() {
    for stack in ["Peg 1: 1", "Peg 1: 3 2", "A: 2 1", "Peg 1 -> 3 2 1"] {
        for line in ["(0, 2)", "1,1,a,c", "Player moves A to C"] {
            assert_eq!(
                verdict(1, &[stack, line]),
                "solved in 1 moves (minimum 1)",
                "{stack}, {line}"
            );
        }
    }
}

#[test]
fn a_heading_does_not_hide_a_wrong_disk_or_a_move_that_is_made_twice() {
    for line in ["Move 2 from A to C", "2 A C", "Move disk 2 from 1 to 3"] {
        assert!(verdict(1, &["Moving from A to C", line]).ends_with("not disk 2"), "{line}");
    }
    let lines = ["Moving from A to C", "Player moves A to C", "Player moves A to C"];
    assert_eq!(verdict(1, &lines), "illegal move 2 (line 3): needle A is empty");
}

#[test]
fn a_short_wrong_list_is_read_by_its_needles() {
    for wording in
        ["disk {d}: {f} {t}", "Step {n}: Move disk {d} from {f} to {t}", "{n} - {f} -> {t}"]
    {
        let lines = worded(&[(1, 0, 1), (2, 0, 1), (1, 1, 2)], wording, DIGITS);
        assert!(verdict(2, &lines).starts_with("illegal move 2 (line 2)"), "{wording}");
    }
}

#[test]
fn a_count_of_the_steps_is_no_needle_however_few_they_are() {
    for wording in ["{n}. {f} {t}", "{n},{f},{t}", "{n}: {f} -> {t}"] {
        let lines = worded(&[(1, 0, 1), (2, 0, 2)], wording, DIGITS);
        assert_eq!(verdict(1, &lines), "illegal move 2 (line 2): needle A is empty", "{wording}");
    }
}
