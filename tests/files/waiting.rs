//! Tidying reaches the wins that wait for the leaderboard.

use std::fs;

use crate::folder::{Folder, HEADER, row};

const WIN: &str = "unsigned-00000000000000aa.csv";

#[test]
fn rename_and_remove_reach_a_waiting_win() {
    let folder = Folder::with([HEADER, &row("Al")].concat());
    fs::write(folder.data().join(WIN), [HEADER, &row("Bo")].concat()).unwrap();
    let run = folder.scores(&["rename", "bo", "Cy"]).ends(0, "");
    assert_eq!(run.out, "renamed bo to Cy in 1 score\n");
    assert_eq!(folder.read(WIN), [HEADER, &row("Cy")].concat());

    fs::remove_file(folder.leaderboard()).unwrap();
    assert_eq!(folder.scores(&["remove", "cy"]).ends(0, "").out, "removed 1 score of cy\n");
    assert_eq!(folder.files(), [""; 0]);
}
