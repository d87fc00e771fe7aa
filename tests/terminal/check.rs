use crate::program::{command, hanoi};

#[test]
fn headings_and_totals_are_skipped_with_a_note() {
    let printed =
        "Solution for 2 disks from A to C\n\n1. A -> B\n2. A -> C\n3. B -> C\nTotal moves: 3\n";
    let run = hanoi("check --disks 2", printed).expect(0);
    assert_eq!(run.out, "solved in 3 moves (minimum 3)\n");
    let notes: Vec<_> = run.err.lines().collect();
    assert!(matches!(notes[..], [one, six] if one.contains("line 1,") && six.contains("line 6,")));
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
        ("31\n13\n", 1, "illegal move 1 (line 1): needle C is empty"),
    ] {
        assert_eq!(hanoi("check --disks 1", input).expect(status).first_line(), verdict);
    }
}

#[test]
fn a_total_that_looks_like_a_bare_move_is_a_total() {
    for (puzzle, total) in [("--disks 5", 31), ("--disks 5 --variant four-needles", 13)] {
        let letters = hanoi(&format!("solve {puzzle}"), "").out;
        let digits =
            letters.replace('A', "1").replace('B', "2").replace('C', "3").replace('D', "4");
        let bare = digits.replace(' ', "");
        for input in [format!("{total}\n{digits}{total}\n"), format!("{bare}{total}\n")] {
            let run = hanoi(&format!("check {puzzle}"), input).expect(0);
            assert_eq!(run.out, format!("solved in {total} moves (minimum {total})\n"));
        }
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
    let run = hanoi("check", "\x1b]0;title\x07\u{202e}\nB -> C \x1b[2J\u{9b}\n").expect(1);
    assert!(run.err.contains("title") && run.out.contains("B -> C"));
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
    ] {
        assert_eq!(
            hanoi("check", sample(name)).expect(0).first_line(),
            "solved in 7 moves (minimum 7)"
        );
    }
    assert!(hanoi("check", sample("several-runs.txt")).out.contains("3 runs, for 1, 2, 3 disks"));
    assert!(hanoi("check", sample("unknown-needle-letters.txt")).out.contains("R is C (the goal)"));
    let run = hanoi("check", sample("wrong-disk-passes.txt")).expect(1);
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
        assert!(!run.out.contains("--any-tower"));
    }
    assert!(hanoi("check --any-tower --from ABB", "").expect(2).err.contains("--from"));
}

#[test]
fn output_without_moves_is_told_so() {
    for name in
        ["positions-only", "stack-contents-for-names", "disk-numbers-only", "disk-and-direction"]
    {
        let run = hanoi("check", sample(&format!("{name}.txt"))).expect(1);
        assert!(
            run.out.starts_with("not solved after 0 moves: no line names a move"),
            "{name}: {}",
            run.out
        );
    }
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
    for (name, moves) in [("=1+1", "A C\n"), ("an", "A B\n"), ("bo", "\nB C\n")] {
        std::fs::write(folder.path().join(name), moves).unwrap();
    }
    let mark = |arguments: &str, status| {
        let mut command = command(&format!("check --disks 1 {arguments}"));
        let output = command.current_dir(folder.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(
        mark("=1+1 an --any-tower", 0),
        "=1+1: solved in 1 moves (minimum 1)\nan: solved in 1 moves (minimum 1)\n"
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
