//! What `hanoi scores` prints and does.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::folder::{Folder, HEADER, PROGRAM, Run, board_of, row};

/// A leaderboard as the first release wrote it. It never changes.
fn version_1() -> String {
    include_str!("../fixtures/v1/leaderboard.csv").replace('\r', "")
}

#[test]
fn the_leaderboard_of_version_1_opens_whole() {
    let run = Folder::with(version_1()).scores(&["--format", "csv"]).ends(0, "");
    assert_eq!((run.out, run.err), (version_1(), String::new()));
}

#[test]
fn the_table_goes_list_by_list_and_lines_up_wide_characters() {
    let expected = "\
place  name      seconds  level   disks  variant       moves  points  date
    1  Linh        11.42  easy        4  classic          15      15  2026-12-11
    2  Zoë, \"Z\"    11.42  easy        4  classic          17      13  2026-12-12

    1  Linh      1234.56  easy       10  classic        1025    1021  2026-12-14

    1  =1+1         6.50  hard        3  four-needles      5       5

    1  河内        30.00  medium      3  cyclic            -       -  2026-12-13
";
    assert_eq!(Folder::with(version_1()).scores(&[]).ends(0, "").out, expected);
}

#[test]
fn filters_narrow_the_list_and_json_has_the_files_keys() {
    let folder = Folder::with(version_1());
    let json = |filters: &[&str]| -> Value {
        serde_json::from_str(
            &folder.scores(&[filters, &["--format", "json"]].concat()).ends(0, "").out,
        )
        .unwrap()
    };
    let expected = json!([{
        "name": "=1+1", "seconds": 6.5, "level": "hard", "disks": 3,
        "variant": "four-needles", "moves": 5, "points": 5, "date": "",
    }]);
    assert_eq!(json(&["--level", "hard"]), expected);
    assert_eq!(json(&["--variant", "four-needles"]), expected);
    assert_eq!(json(&["--name", "=1+1"]), expected);
    assert_eq!(json(&["--name", " LINH ", "--disks", "10"])[0]["seconds"], 1234.56);
    assert_eq!(json(&["--name", "linh"]).as_array().unwrap().len(), 2);
    assert_eq!(json(&["--disks", "9"]), json!([]));
}

#[test]
fn a_missing_name_exits_1_and_bad_arguments_exit_2() {
    let folder = Folder::with(version_1());
    assert_eq!(folder.scores(&["--name", "Bo"]).ends(1, "Bo is not on the leaderboard").out, "");
    folder.scores(&["--name", "Linh", "--level", "hard"]).ends(1, "none in the lists");
    folder.scores(&["remove", "Bo"]).ends(1, "Bo is not");
    folder.scores(&["rename", "Bo", "Cy"]).ends(1, "Bo is not");
    folder.scores(&["--disks", "11"]).ends(2, "1 to 10");
    folder.scores(&["rename", "Linh", &"x".repeat(25)]).ends(2, "at most 24");
    folder.scores(&["--disks", "4", "remove", "Linh"]).ends(2, "no effect");
    folder.scores(&["import", "absent.csv"]).ends(2, "absent.csv: there is no such file");
    folder.scores(&["import", "data"]).ends(2, "cannot be read");
    assert_eq!((folder.files().len(), folder.read("leaderboard.csv")), (1, version_1()));
}

#[test]
fn looking_at_no_scores_makes_no_folder() {
    let folder = Folder::empty();
    folder.scores(&[]).ends(0, "no scores yet");
    assert_eq!(folder.scores(&["--format", "csv"]).out, HEADER);
    folder.scores(&["remove", "Bo"]).ends(1, "Bo is not");
    assert!(!folder.data().exists());
}

#[test]
fn the_data_folder_may_be_named_anywhere_and_beats_the_variable() {
    let folder = Folder::empty();
    let file = folder.offer("Bo");
    let forms = [
        ["--data-dir", "a", "scores", "import", &file],
        ["scores", "--data-dir", "b/c", "import", &file],
        ["scores", "import", &file, "--data-dir", "d"],
    ];
    for (arguments, name) in forms.into_iter().zip(["a", "b/c", "d"]) {
        Run::of(folder.adopt(Command::new(PROGRAM)).args(arguments)).ends(0, "");
        assert!(folder.0.path().join(name).join("leaderboard.csv").is_file(), "{name}");
    }
    assert!(!folder.data().exists());
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_named_folder_the_platforms_own_is_used() {
    let folder = Folder::empty();
    let mut command = folder.command(&["import", &folder.offer("Bo")]);
    Run::of(command.env_remove("HANOI_DATA_DIR").env("XDG_DATA_HOME", folder.data())).ends(0, "");
    assert_eq!(folder.read("hanoi/leaderboard.csv"), [HEADER, &row("Bo")].concat());
}

#[test]
fn several_files_are_imported_together_or_not_at_all() {
    let folder = Folder::empty();
    let (als, bos) = (folder.offer("Al"), folder.offer("Bo"));
    folder.scores(&["import", &als, "absent.csv"]).ends(2, "absent.csv");
    let run = folder.scores(&["import", &als, &bos, &als]).ends(0, "");
    assert_eq!(run.out, "imported 3 scores: 2 new, 0 improved, 1 no better; 0 rows skipped\n");
}

#[test]
fn an_import_keeps_each_players_shorter_time() {
    let folder = Folder::with([HEADER, &row("Al"), &row("Bo")].concat());
    let theirs = "Name;Time;Level\nAL;8,5;easy\nbo;9;easy\nCy;9;easy\nDi;soon;easy\n";
    fs::write(folder.0.path().join("class.csv"), theirs).unwrap();
    folder.scores(&["import", "class.csv"]).ends(2, "--disks");
    let run =
        folder.scores(&["import", "class.csv", "--disks", "3"]).ends(0, "line 5: seconds \"soon\"");
    assert_eq!(run.out, "imported 3 scores: 1 new, 1 improved, 1 no better; 1 row skipped\n");
    let rows = ["AL,8.50,easy,3,classic,,,\n", &row("Bo"), "Cy,9.00,easy,3,classic,,,\n"];
    assert_eq!(folder.read("leaderboard.csv"), HEADER.to_owned() + &rows.concat());
    assert_eq!(fs::read_to_string(folder.0.path().join("class.csv")).unwrap(), theirs);
}

#[test]
fn rename_and_remove_keep_backups() {
    let before = [HEADER, &row("Al"), &row("Bo"), &row("Cy")].concat();
    let folder = Folder::with(&before);
    let run = folder.scores(&["rename", "al", "BO"]).ends(0, "leaderboard.backup-1.csv");
    assert_eq!(run.out, "renamed al to BO in 1 score\n");
    assert_eq!(folder.scores(&["remove", "cy"]).ends(0, "backup-2").out, "removed 1 score of cy\n");
    assert_eq!(folder.read("leaderboard.backup-1.csv"), before);
    assert_eq!(folder.read("leaderboard.backup-2.csv"), [HEADER, &row("BO"), &row("Cy")].concat());
    assert_eq!(folder.read("leaderboard.csv"), [HEADER, &row("BO")].concat());
}

#[test]
fn nothing_in_a_file_can_steer_the_terminal() {
    let rows = "Al,9,easy,3,classic,7,7,\u{1b}[2J\u{9b}1m\u{202e}\nB\u{1b}[0mo,9,easy,3\nCy,\u{1b}]0;x\u{7},easy,3\n";
    let folder = Folder::with([HEADER, rows].concat());
    for format in ["table", "csv", "json"] {
        let run = folder.scores(&["--format", format]).ends(0, "line 4");
        assert!(run.out.contains("[2J"), "{run:?}");
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::with(board_of(3000));
    for format in ["table", "csv", "json"] {
        let mut command = folder.command(&["--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{format}");
    }
}

#[test]
fn an_error_about_an_argument_cannot_steer_the_terminal() {
    for arguments in [["--level", "\u{9b}2J\x07\u{202e}"], ["--\x1b]0;x\x07\r", "1"]] {
        let run = Folder::empty().scores(&arguments).ends(2, "error");
        assert!(!run.err.contains(['\x1b', '\x07', '\r', '\u{9b}', '\u{202e}']), "{run:?}");
    }
}
