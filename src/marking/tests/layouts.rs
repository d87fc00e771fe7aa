//! What stands around the moves: lists, prompts, tables, stacks and other runs.

use super::*;

#[test]
fn needles_may_be_called_from_and_to() {
    assert_eq!(verdict(3, &game("move {d} from {f} to {t}", ["from", "via", "to"])), SOLVED);
}

#[test]
fn numbers_may_be_padded_with_zeros() {
    assert_eq!(verdict(3, &game("DISK 0{d} FROM POLE 0{f} TO POLE 0{t}", DIGITS)), SOLVED);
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
        ("{n}. Move the top from {f} to {t}", "{n}. Move from {f} to {t}"),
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
        assert_eq!(verdict(3, &trace(3, 0, 2, call)), SOLVED, "{call}");
    }
}

#[test]
fn a_whole_game_may_stand_on_one_line() {
    for (wording, separator) in [
        ("('{f}', '{t}')", ", "),
        ("[{f}, {t}]", ", "),
        ("{f}->{t}", " "),
        ("{f} -> {t}", " "),
        ("{f} to {t}", " "),
        ("{f} \\rightarrow {t}", ",\\ "),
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
    assert_eq!(verdict(3, &lines), SOLVED);
}

#[test]
fn a_decimal_is_one_number() {
    let objects = game("{\n move: {n}.0,\n disk: {d}.0,\n from: {f},\n to: {t}\n},", LETTERS);
    assert_eq!(verdict(3, &["[", &objects.join("\n"), "]"]), SOLVED);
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
fn a_disk_on_a_line_of_its_own_is_checked() {
    for wording in [
        "Disk {d}\n{f} -> {t}",
        "{d}\n{f} {t}",
        "Step {n}, disk {d}:\n  {f} to {t}",
        "{f} -> {t}\n-----\nkuna liko: {d}\n",
        "Move disk 1 from {f} to {t}\nDisk {d} is now on {t}",
    ] {
        // Ten disks go on past the opening stretch.
        for disks in [2, 3, 10] {
            let right = solution(disks, 0, 2);
            let passes = |steps: &[PlainMove]| {
                let line = |(&(disk, ..), line): (&PlainMove, String)| {
                    line.replace("Move disk 1", &format!("Move disk {disk}"))
                };
                let lines = right.iter().zip(worded(steps, wording, LETTERS)).map(line);
                let output = format!("How many? {}", Vec::from_iter(lines).join("\n"));
                grade(&task(disks), &[output]).passes
            };
            assert!(passes(&right), "{disks}: {wording}");
            for at in [0, right.len() / 2, right.len() - 1] {
                let mut wrong = right.clone();
                wrong[at].0 += 2;
                assert!(!passes(&wrong), "{disks}, {at}: {wording}");
            }
        }
    }
}

#[test]
fn one_two_three_counts_the_steps_only_where_it_says_so() {
    let verdict = |wording| verdict(2, &worded(&solution(2, 0, 2), wording, LETTERS));
    for steps in ["{n}. {f} {t}", "Step {n}: {f} {t}", "Move #{n}\n{f} {t}", "第{n}步 {f}->{t}"] {
        assert!(verdict(steps).starts_with("solved"), "{steps}");
    }
    for either in ["{n} {f} {t}", "move {n} from {f} to {t}", "{n}) {f} => {t}", "{n}\n{f} {t}"] {
        assert!(verdict(either).contains("may be the disk's"), "{either}");
    }
    assert!(
        super::verdict(2, &["[[1, 0, 1], [2, 0, 2], [3, 1, 2]]"]).starts_with("illegal move 3")
    );
}

#[test]
fn a_move_to_no_needle_is_still_a_move() {
    for (output, end) in [
        ("Move disk 1 from A to E", "1 (line 1): there is no needle E"),
        ("A X", "1 (line 1): there is no needle X"),
        ("1 3\n3 4", "2 (line 2): there is no needle 4"),
        ("1 -> 5", "1 (line 1): there is no needle 5"),
        ("1 -> 3\n1 -> 4", "2 (line 2): there is no needle 4"),
    ] {
        assert_eq!(verdict(3, &[output]), format!("illegal move {end}"));
    }
}

#[test]
fn of_several_runs_the_one_for_the_disks_asked_is_judged() {
    let run = |disks| worded(&solution(disks, 0, 2), "{f} -> {t}", LETTERS).join("\n");
    let (one, two, three) = (run(1), run(2), run(3));
    let report = grade(&task(2), &[&one, "", &two, "", &three]).statements.join("\n");
    let remark = "the output has 3 runs, for 1, 2, 3 disks; the one for 2 is judged";
    assert_eq!(report, format!("solved in 3 moves (minimum 3)\n{remark}"));

    let wrong = three.replace("B -> A", "A -> B");
    assert!(verdict(3, &[&one, "", &two, "", &wrong]).starts_with("illegal move 5 (line 11)"));
    assert!(verdict(3, &[&three, "again", &wrong]).starts_with("unreadable"));
    assert!(verdict(3, &[&two, &three]).contains("several runs"));
    assert!(verdict(3, &[&three, "", "A -> C"]).starts_with("unreadable"));
    assert!(verdict(4, &[&two, "", &three]).starts_with("not solved after 7 moves"));
    // Paragraphs of one solution are not runs.
    assert_eq!(verdict(3, &[three.replace("B\nA -> C\n", "B\n\nA -> C\n\n")]), SOLVED);
}

#[test]
fn the_stacks_may_follow_every_move() {
    let steps = solution(4, 0, 2);
    for (wording, names) in [
        ("Move disk {d} from {f} to {t}", LETTERS),
        ("Move from {f} to {t}", DIGITS),
        ("{f} {t}", LETTERS),
    ] {
        for picture in PICTURES {
            let both = worded(&steps, wording, names).into_iter().zip(pictures(&steps, picture));
            let mut lines = Vec::from_iter(both.flat_map(<[String; 2]>::from));
            let is_like_moves = lines[1].contains("->") && !wording.contains("disk");
            let start = if is_like_moves { "unreadable" } else { "solved in 15 " };
            assert!(
                verdict(4, &lines).starts_with(start),
                "{:?} {}",
                &lines[..2],
                verdict(4, &lines)
            );
            lines.remove(4);
            assert!(!verdict(4, &lines).starts_with("solved"), "{:?}", &lines[..2]);
        }
    }
}

#[test]
fn positions_alone_are_unreadable_however_tall() {
    for (picture, disks) in
        PICTURES.into_iter().flat_map(|it| [2, 3, 4, 5, 7].map(|disks| (it, disks)))
    {
        let lines = pictures(&solution(disks, 0, 2), picture);
        assert!(
            verdict(disks, &lines).starts_with("unreadable"),
            "{disks}: {} {}",
            lines[0],
            verdict(disks, &lines)
        );
    }
}

#[test]
fn a_prompt_may_share_the_first_line() {
    for (prompt, wording, names) in [
        ("Enter the number of disks: ", "{f} -> {t}", LETTERS),
        ("Task: ", "{f} -> {t}", LETTERS),
        ("Tower of Hanoi\n", "{f} {t}", LETTERS),
        ("> ", "Player moves {f} to {t}", LETTERS),
        ("How many disks? ", "{f} {t}", DIGITS),
        ("Number of disks", "Move disk {d} from {f} to {t}", LETTERS),
    ] {
        for disks in [2, 3] {
            let moves = worded(&solution(disks, 0, 2), wording, names).join("\n");
            assert!(
                verdict(disks, &[format!("{prompt}{moves}")]).starts_with("solved"),
                "{prompt}"
            );
        }
    }
}

#[test]
fn what_would_pass_only_in_a_less_likely_reading_is_unreadable() {
    let arrows = game("{f} -> {t}", LETTERS).join("\n");
    let from_largest =
        Vec::from_iter(solution(3, 0, 2).into_iter().map(|it| (4 - it.0, it.1, it.2)));
    for (output, reason) in [
        (format!("Task: A -> C\n{arrows}"), "(line 1): this could be a move or a heading"),
        (
            format!("{arrows}\nMove disk 1 from C to A"),
            "(line 8): this could be a move or a heading",
        ),
        ("Move disk from leftto center\nMove disk from leftto right".into(), "unreadable"),
        (game("{t};{f};{d}", DIGITS).join("\n"), "which needle is the source"),
        (game("kuna {t} liko {f}", LETTERS).join("\n"), "which needle is the source"),
        (
            worded(&from_largest, "disk {d}: {f} -> {t}", LETTERS).join("\n"),
            "not numbered from the smallest",
        ),
        (game("kuna 1 liko {f} -> {t}", LETTERS).join("\n"), "may be the disk's"),
        (game("Move disk {d}\nfrom {f}\nto {t}", LETTERS).join("\n"), "no line names a move"),
        (game("Move {d} to {t}", DIGITS).join("\n"), "not surely a move"),
    ] {
        assert!(verdict(3, &[&output]).contains(reason), "{output}");
    }
}

#[test]
fn a_line_that_is_nearly_a_move_leaves_no_verdict() {
    for near in [
        "Move disk 1 from  to B",
        "Move disk 1 from None to None",
        "Cannot move disk 1 from C to B",
        "Move disk 1 from C to B Move disk 3 from A to C",
    ] {
        let mut lines = game("Move disk {d} from {f} to {t}", LETTERS);
        lines.insert(2, near.to_owned());
        assert!(verdict(3, &lines).starts_with("unreadable (line 3)"), "{near}");
        lines.remove(3);
        assert!(verdict(3, &lines).starts_with("unreadable (line 3)"), "{near}");
    }
}

#[test]
fn a_move_may_take_two_lines() {
    assert_eq!(verdict(3, &game("Take disk {d} from {f}\nPut it on {t}", LETTERS)), SOLVED);
}

#[test]
fn an_endless_wrong_program_is_cut_short() {
    let (task, output) = (task(3), "A C\nA B\n".repeat(100_000));
    let mut unread = output.as_bytes();
    let grade = mark(&task, &Solver::new(task.puzzle).unwrap(), &mut unread).unwrap();
    assert_eq!((grade.verdict, grade.line), (Verdict::Illegal, Some(3)));
    assert!(unread.len() > output.len() / 2);
}

#[test]
fn only_lines_with_the_pattern_count() {
    let with = |pattern: &str, lines: &[String]| {
        let task = Assignment { pattern: Some(pattern.parse().unwrap()), ..task(3) };
        grade(&task, lines).statements.remove(0)
    };
    let lines = game("Try {t} -> {f}\nStep {n}, Disk {d}:  {f} to {t}.", LETTERS);
    assert_eq!(with("disk {disk}: {from} to {to}", &lines), SOLVED);
    assert!(with("Step {disk}, disk 1: {from} to {to}", &lines).ends_with("is disk 1, not disk 3"));
    assert!(with("{from} => {to}", &lines).ends_with("no line has the pattern"));
    assert_eq!(with("{to}<{from}", &[game("{t}<{f}", FROM_ZERO).join(" ")]), SOLVED);
    assert_eq!(with("peg{from}{to}", &game("peg{f}{t}", ["x", "y", "z"])), SOLVED);
    for bad in ["", "{from}", "{from} {to} {to}", "{step}: {from} {to}"] {
        assert!(bad.parse::<Pattern>().is_err(), "{bad}");
    }
}

#[test]
fn titles_are_no_move_and_say_which_column_is_the_source() {
    let tables = [
        ("Source Destination", "{f} {t}"),
        ("Source,Destination", "{f},{t}"),
        ("src dst", "{f} {t}"),
        ("source -> destination", "{f} -> {t}"),
        ("from,to", "{f},{t}"),
        ("to,from", "{t},{f}"),
        ("Target Source", "{t} {f}"),
        ("disk,to,from", "{d},{t},{f}"),
        ("To peg;From peg", "{t};{f}"),
        ("| Disk | To | From |\n|---|---|---|", "| {d} | {t} | {f} |"),
        ("Steps to take from here", "{f} {t}"),
    ];
    for (titles, row) in tables {
        for (disks, names) in [(2, LETTERS), (3, LETTERS), (4, LETTERS), (4, DIGITS)] {
            let steps = solution(disks, 0, 2);
            let report = |steps: &[PlainMove]| {
                verdict(disks, &[vec![titles.to_owned()], worded(steps, row, names)].concat())
            };
            let right = report(&steps);
            assert!(right.starts_with("solved"), "{titles}, {disks} disks: {right}");
            let swapped =
                report(&Vec::from_iter(steps.iter().map(|&(disk, from, to)| (disk, to, from))));
            assert!(!swapped.starts_with("solved"), "{titles}, {disks} disks, swapped");
        }
    }
    let alone = verdict(1, &["Source Destination", "A C"]);
    assert!(alone.starts_with("solved") || alone.starts_with("unreadable"), "{alone}");
}
