use crate::program::{command, hanoi};

#[test]
fn headings_and_totals_are_skipped_with_a_note() {
    let printed =
        "Solution for 2 disks from A to C\n\n1. A -> B\n2. A -> C\n3. B -> C\nTotal moves: 3\n";
    let run = hanoi("check --disks 2", printed).expect(0);
    assert_eq!(run.out, "solved in 3 moves (minimum 3)\n");
    let note = "skipped 2 lines that are not moves, from line 1: Solution for 2 disks from A to C";
    assert_eq!(run.err, format!("hanoi: {note}\n"));
}

#[test]
fn the_first_line_is_the_verdict() {
    for (input, status, verdict) in [
        ("ab\nbc\n", 0, "solved in 2 moves (minimum 1)"),
        ("", 1, "not solved after 0 moves: the position is A and the goal C, which takes 1 more"),
        (
            "A C\nC B\n",
            1,
            "not solved after 2 moves: the position is B and the goal C, which takes 1 more",
        ),
        ("Moves\nA B\n\nA C\n", 1, "illegal move 2 (line 4): needle A is empty"),
        ("Move disk 1 from A to E", 1, "illegal move 1 (line 1): there is no needle E"),
        (
            "Move disk 2 from A to C",
            1,
            "illegal move 1 (line 1): the top disk of A is disk 1, not disk 2",
        ),
        (
            "A B\n",
            1,
            "not solved after 1 moves: the moves take a 1-disk tower from A to B, and the task is a 1-disk tower from A to C",
        ),
    ] {
        assert_eq!(hanoi("check --disks 1", input).expect(status).first_line(), verdict);
    }
}

#[test]
fn a_total_that_looks_like_a_bare_move_never_fails_the_moves() {
    for (puzzle, total) in [("--disks 5", 31), ("--disks 5 --variant four-needles", 13)] {
        let letters = hanoi(&format!("solve {puzzle}"), "").out;
        let digits =
            letters.replace('A', "1").replace('B', "2").replace('C', "3").replace('D', "4");
        let bare = digits.replace(' ', "");
        let run =
            hanoi(&format!("check {puzzle}"), format!("{total}\n{digits}{total}\n")).expect(0);
        assert_eq!(run.out, format!("solved in {total} moves (minimum {total})\n"));
        hanoi(&format!("check {puzzle}"), format!("{bare}{total}\n")).expect(2);
    }
}

#[test]
fn a_file_from_powershell_is_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "\u{feff}A → B\r\nA → C\r\nB → C\r\n";
    std::fs::write(&file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    let output = command("check --disks 2").arg(file.path()).output().unwrap();
    assert_eq!(output.stdout, b"solved in 3 moves (minimum 3)\n");
}

#[test]
fn quoted_lines_cannot_steer_the_terminal() {
    let run = hanoi("check", "\x1b]0;title\x07\u{202e}\nB -> B \x1b[2J\u{9b}\n").expect(1);
    assert!(run.err.contains("title") && run.out.contains("B -> B"));
    assert!(!(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']));
}

#[test]
fn an_endless_line_is_refused() {
    for name in ["check", "console"] {
        assert!(hanoi(name, vec![0; 1 << 20]).expect(2).err.contains("longer than 64 KiB"));
    }
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/moves/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn what_students_hand_in_is_read() {
    for name in [
        "prompt-joined-to-first-move.txt",
        "prompt-joined-rest-skipped.txt",
        "unknown-needle-letters.txt",
        "unknown-words-three-numbers.txt",
        "words-run-together.txt",
        "list-wrapped-over-lines.txt",
        "triples-on-one-line.txt",
        "triples-last-line-has-no-comma.txt",
        "indented.json",
        "one-line-sentences.txt",
        "several-runs.txt",
        "prompt-like-a-title.txt",
        "prompt-without-spaces.txt",
        "prose-then-list.txt",
    ] {
        assert_eq!(
            hanoi("check", sample(name)).expect(0).first_line(),
            "solved in 7 moves (minimum 7)"
        );
    }
    assert!(hanoi("check", sample("several-runs.txt")).out.contains("3 runs, for 1, 2, 3 disks"));
    assert!(hanoi("check", sample("unknown-needle-letters.txt")).out.contains("R is C (the goal)"));
    let run = hanoi("check", sample("always-disk-one.txt")).expect(1);
    assert_eq!(
        run.first_line(),
        "illegal move 2 (line 2): the top disk of A is disk 2, not disk 1"
    );
}

#[test]
fn another_tower_passes_only_with_the_flag_that_the_report_names() {
    for (name, moves) in [
        ("ends-on-second-needle.txt", 7),
        ("starts-on-another-needle.txt", 7),
        ("disks-not-given.txt", 15),
    ] {
        let run = hanoi("check", sample(name)).expect(1);
        assert!(run.out.lines().nth(1).unwrap().contains("--any-tower"), "{name}");
        let run = hanoi("check --any-tower", sample(name)).expect(0);
        assert_eq!(run.first_line(), format!("solved in {moves} moves (minimum {moves})"));
    }
    for flags in ["--disks 3", "--disks 3 --any-tower"] {
        let run = hanoi(&format!("check {flags}"), sample("disks-not-given.txt")).expect(1);
        assert!(run.out.starts_with("not solved after 15 moves: the moves take a 4-disk tower"));
        assert!(!run.out.contains("--any-tower"));
    }
    assert!(hanoi("check --any-tower --from ABB", "").expect(2).err.contains("--from"));
}

#[test]
fn what_is_not_sure_is_unreadable() {
    for (name, flags) in [
        ("positions-only", ""),
        ("positions-as-tuples", ""),
        ("positions-drawn", ""),
        ("positions-labelled", ""),
        ("rows-of-stacks", "--disks 7"),
        ("stacks-in-sentences", ""),
        ("stack-contents-for-names", ""),
        ("disk-without-needles", ""),
        ("disk-and-direction", ""),
        ("constant-disk", ""),
        ("half-moves", "--any-tower"),
        ("title-hides-doubled-move", ""),
    ] {
        let run = hanoi(format!("check {flags}").trim(), sample(&format!("{name}.txt"))).expect(2);
        assert!(run.out.starts_with("unreadable (line "), "{name}: {}", run.out);
    }
    let run = hanoi("check --format csv", sample("half-moves.txt")).expect(2);
    assert!(run.out.contains(",unreadable,,,2,"), "{}", run.out);
}

#[test]
fn the_ends_of_an_output_count_as_much_as_its_middle() {
    for (name, disks, start) in [
        ("wrong-last-disk", 3, "illegal move 7 "),
        ("wrong-final-list", 3, "illegal move 8 "),
        ("prompt-and-one-move", 1, "solved"),
        ("second-run-other-wording", 2, "solved"),
    ] {
        let run = hanoi(&format!("check --disks {disks}"), sample(&format!("{name}.txt")));
        assert!(run.out.starts_with(start), "{name}: {}", run.out);
    }
}

#[test]
fn a_pattern_gives_the_wording() {
    hanoi("check --disks 1 --pattern {to}<{from}", "B -> A\nC<A\n").expect(0);
    assert!(hanoi("check --pattern {from}", "").expect(2).err.contains("{to}"));
}

#[test]
fn a_trace_of_the_console_is_read() {
    for flags in ["", "--plain"] {
        let typed = "a c\na c\nhint\nhint\nundo\nac\nab\nsolve\n";
        let trace = hanoi(&format!("console {flags}"), typed).expect(0).out;
        assert_eq!(hanoi("check", trace).expect(0).out, "solved in 9 moves (minimum 7)\n");
    }
}

#[test]
fn a_long_way_round_fails_only_where_the_shortest_is_asked_for() {
    let run = hanoi("check --disks 1 --shortest", "A B\nB C\n").expect(1);
    assert_eq!(run.out, "solved in 2 moves (minimum 1)\nthat is 1 more than --shortest allows\n");
    hanoi("check --disks 1 --shortest", "A C\n").expect(0);
}

#[test]
fn a_class_gets_one_row_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, moves) in [("=1+1", "A C\n"), ("an", "Go\nA B\n"), ("bo", "\nB B\n")] {
        std::fs::write(folder.path().join(name), moves).unwrap();
    }
    let mark = |arguments: &str, status| {
        let mut command = command(&format!("check --disks 1 {arguments}"));
        let output = command.current_dir(folder.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(status == 2 || output.stderr.is_empty());
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(
        mark("=1+1 an --any-tower", 0),
        "=1+1: solved in 1 moves (minimum 1)\nan: solved in 1 moves (minimum 1); skipped line 1, which is not a move: Go\n"
    );

    let table = mark("=1+1 lost an bo --format csv", 2);
    let starts = [
        "file,verdict,moves,minimum,line,message",
        "'=1+1,solved,1,1,,solved in",
        "lost,unreadable,,,,",
        "an,not-solved,1,1,,",
        "bo,illegal,0,1,2,",
    ];
    assert_eq!(table.lines().count(), starts.len());
    assert!(table.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{table}");

    let rows: serde_json::Value = serde_json::from_str(&mark("=1+1 --format json", 0)).unwrap();
    let row = serde_json::json!({"file": "=1+1", "verdict": "solved", "moves": 1, "minimum": 1, "line": null, "message": "solved in 1 moves (minimum 1)"});
    assert_eq!(rows, serde_json::json!([row]));
    mark("=1+1 bo", 1);
}

#[test]
fn the_window_is_refused_what_it_cannot_show() {
    for (flags, input, cause) in [
        ("one.txt two.txt", String::new(), "--show takes one file"),
        ("--disks 11", "A B\n".into(), "--show takes at most 10 disks, and this has 11"),
        ("", "A B\nB A\n".repeat(2500), "--show takes at most 4096 moves, and this has 5000"),
    ] {
        let run = hanoi(format!("check --show {flags}").trim(), &input).expect(2);
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn what_solve_prints_is_read() {
    for variant in ["classic", "four-needles", "cyclic", "adjacent", "scrambled --seed 5"] {
        for (disks, format) in [(1, "json"), (2, "csv"), (3, "text"), (4, "json"), (5, "csv")] {
            let puzzle = format!("--variant {variant} --disks {disks}");
            let moves = hanoi(&format!("solve {puzzle} --format {format}"), "").out;
            hanoi(&format!("check {puzzle} --shortest"), moves).expect(0);
        }
    }
}
