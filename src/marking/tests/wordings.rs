//! Wordings and headings that programs really print.

use super::{DIGITS, FROM_ZERO, LETTERS, SOLVED, game, verdict, worded};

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
    let results = games.iter().map(|lines| (verdict(3, lines), &lines[0]));
    let wrong: Vec<_> = results.filter(|(report, _)| report != SOLVED).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_wording_hides_a_move_that_is_made_twice() {
    for mut lines in every_game() {
        lines.insert(3, lines[2].clone());
        assert!(verdict(3, &lines).starts_with("illegal move 4 (line 4)"), "{}", lines[0]);
    }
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
fn headings_totals_and_stacks_around_the_moves_never_fail_them() {
    let mut withheld = Vec::new();
    for (&other, lines) in NOT_MOVES.iter().flat_map(|it| common_games().map(|lines| (it, lines))) {
        let verdict = verdict(3, &[other, &lines.join("\n"), other]);
        assert!(verdict == SOLVED || verdict.starts_with("unreadable"), "{other}: {}", lines[0]);
        withheld.extend((verdict != SOLVED).then(|| (other, lines[0].clone())));
    }
    assert!(10 * withheld.len() < NOT_MOVES.len(), "{withheld:?}");
}

#[test]
fn one_move_never_fails_and_is_nearly_always_read() {
    let (games, mut withheld) = (every_game(), 0);
    for lines in &games {
        let verdict = verdict(1, &lines[..1]);
        assert!(verdict.starts_with("solved") || verdict.starts_with("unreadable"), "{}", lines[0]);
        withheld += usize::from(!verdict.starts_with("solved"));
    }
    assert!(20 * withheld < games.len());
}

#[test]
fn what_speaks_of_the_whole_tower_is_no_move_even_alone() {
    for heading in [
        "=== A -> C ===",
        "Move tower A to C",
        "Success: the tower went from A to C",
        "Source: A, Target: C, Spare: B",
        "Step 2: Move disk n from A to C",
        "Enter the number of disks (1 to 3):",
    ] {
        assert!(verdict(1, &[heading]).contains("no line names a move"), "{heading}");
    }
}
