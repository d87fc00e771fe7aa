//! No save destroys what it could not read.

use std::fs::{self, File};

use crate::folder::{Folder, HEADER, Run, row};

#[test]
fn a_skipped_row_is_kept_once_even_if_the_first_save_fails() {
    let before =
        [HEADER.as_bytes(), "René,soon,easy,3\n".as_bytes(), row("Al").as_bytes(), b"Bo,1"]
            .concat();
    let folder = Folder::with(&before);
    let rejected = folder.data().join("leaderboard.rejected");
    fs::write(&rejected, "torn earl").unwrap();
    let import = ["import", &folder.offer("Cy")];

    let writable = folder.leaderboard().metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(folder.leaderboard(), read_only).unwrap();
    folder.scores(&import).ends(2, "read-only");
    assert_eq!(fs::read(folder.leaderboard()).unwrap(), before);

    fs::set_permissions(folder.leaderboard(), writable).unwrap();
    folder.scores(&import).ends(0, "leaderboard.rejected");
    assert_eq!(
        fs::read(rejected).unwrap(),
        "\u{feff}torn earl\nRené,soon,easy,3\nBo,1\n".as_bytes()
    );
    assert_eq!(folder.read("leaderboard.csv"), [HEADER, &row("Al"), &row("Cy")].concat());
}

#[test]
fn a_save_that_cannot_keep_a_skipped_row_does_not_happen() {
    let before = [HEADER, "Al,soon,easy,3\n"].concat();
    let folder = Folder::with(&before);
    fs::create_dir(folder.data().join("leaderboard.rejected")).unwrap();
    folder
        .scores(&["import", &folder.offer("Cy")])
        .ends(2, "leaderboard.rejected: cannot be saved");
    assert_eq!(folder.read("leaderboard.csv"), before);
}

#[test]
fn a_file_that_is_no_leaderboard_is_left_alone_until_a_save_sets_it_aside() {
    let workbook = "PK\u{3}\u{4} a workbook under the wrong name";
    let folder = Folder::with(workbook);
    folder.scores(&[]).ends(2, "no leaderboard");
    folder.scores(&["remove", "Al"]).ends(2, "no leaderboard");
    assert_eq!(folder.files(), ["leaderboard.csv"]);
    folder.scores(&["import", &folder.offer("Cy")]).ends(0, "leaderboard.unreadable-1.csv");
    assert_eq!(folder.read("leaderboard.unreadable-1.csv"), workbook);
    assert_eq!(folder.read("leaderboard.csv"), [HEADER, &row("Cy")].concat());
}

#[test]
fn a_time_that_is_no_better_writes_nothing() {
    let before = "name;seconds;level;disks\nAl;5;easy;3\n";
    let folder = Folder::with(before);
    folder.scores(&["import", &folder.offer("Al")]).ends(0, "");
    assert_eq!(folder.read("leaderboard.csv"), before);
}

#[test]
fn the_slower_of_two_rows_with_one_name_is_noted_and_kept() {
    let (fast, slow) = ("7,11.42,easy,3,classic,7,7,\n", "7,12.5,easy,3,classic,7,7,\"a\nb\"\n");
    let folder = Folder::with([HEADER, slow, "bad\n", fast, fast].concat());
    let run = folder.scores(&["import", &folder.offer("Al")]).ends(0, "line 2: 7 has");
    assert!(!run.err.contains("line 6"), "an exact copy loses nothing: {}", run.err);
    assert_eq!(folder.read("leaderboard.rejected"), [slow, "bad\n"].concat());
    assert_eq!(folder.read("leaderboard.csv"), [HEADER, &row("Al"), fast].concat());
}

#[test]
fn a_file_of_too_many_columns_is_refused_and_left() {
    let titles = |range: std::ops::Range<u32>| {
        let added: String = range.map(|number| format!(",c{number}")).collect();
        format!("name,seconds,level,disks{added}\n")
    };
    let cells = |count| format!("Bo,5,easy,3{}\n", ",v".repeat(count));
    for before in [
        titles(0..201) + &cells(201),
        titles(0..300) + &cells(0),
        titles(0..0) + &cells(300),
        titles(0..150) + &cells(150) + &titles(150..300) + &cells(150),
    ] {
        let folder = Folder::with(&before);
        folder.scores(&["import", &folder.offer("Al")]).ends(2, "limit of 200 added columns");
        assert_eq!(folder.files(), ["leaderboard.csv"]);
        assert_eq!(folder.read("leaderboard.csv"), before);
    }
    let folder = Folder::with(titles(0..200).replace('\n', ",,,,,,,,,,\n") + &cells(200));
    folder.scores(&["import", &folder.offer("Al")]).ends(0, "");
    assert!(folder.read("leaderboard.csv").contains(&",v".repeat(200)));
}

#[test]
fn files_for_spreadsheets_have_a_bom_and_stdout_has_none() {
    let folder = Folder::with([HEADER, "Đỗ,soon,easy,3\n"].concat());
    for player in ["Lê", "Al"] {
        folder.scores(&["import", &folder.offer(player)]).ends(0, "");
    }
    let table = [HEADER, &row("Lê"), &row("Al")].concat();
    assert_eq!(folder.read("leaderboard.csv"), table);
    assert_eq!(folder.read("leaderboard.rejected"), "Đỗ,soon,easy,3\n");
    assert_eq!(folder.scores(&["--format", "csv"]).out, table);
    folder.scores(&["remove", "Lê"]).ends(0, "");
    let file = fs::read_to_string(folder.leaderboard()).unwrap();
    assert_eq!(file, ["\u{feff}", HEADER, &row("Al")].concat());
}

#[test]
fn a_save_leaves_other_peoples_hidden_files() {
    let folder = Folder::with(HEADER);
    let theirs = [".leaderboard.csv.2026Q4", ".leaderboard.csv.Backup", ".leaderboard.csv.tmp"];
    theirs.iter().for_each(|name| fs::write(folder.data().join(name), "mine").unwrap());
    folder.scores(&["import", &folder.offer("Al")]).ends(0, "");
    assert_eq!(folder.files(), [&theirs[..], &["leaderboard.csv"]].concat());
}

/// Runs with too little memory to hold the file, where the system can be told so.
fn in_little_memory(folder: &Folder, arguments: &[&str]) -> Run {
    if !cfg!(target_os = "linux") {
        return folder.scores(arguments);
    }
    let mut command = folder.adopt(std::process::Command::new("sh"));
    command.args(["-c", "ulimit -d 10000 && exec \"$0\" scores \"$@\"", crate::folder::PROGRAM]);
    Run::of(command.args(arguments))
}

#[test]
fn a_file_of_too_many_bytes_is_refused_and_left() {
    let folder = Folder::with(HEADER);
    let size = (128 << 20) + 1;
    File::options().write(true).open(folder.leaderboard()).unwrap().set_len(size).unwrap();
    in_little_memory(&folder, &[]).ends(2, "limit of 128 MiB");
    in_little_memory(&folder, &["import", &folder.offer("Al")]).ends(2, "limit of 128 MiB");
    assert_eq!(folder.leaderboard().metadata().unwrap().len(), size);
}

#[test]
fn an_import_of_one_row_too_many_is_refused() {
    let folder = Folder::empty();
    fs::write(
        folder.0.path().join("big.csv"),
        HEADER.to_owned() + &"a,1,easy,3\n".repeat(1_000_001),
    )
    .unwrap();
    folder.scores(&["import", "big.csv"]).ends(2, "limit of 1,000,000 rows");
    assert!(!folder.data().exists());
}
