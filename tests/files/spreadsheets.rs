//! Leaderboards as spreadsheets leave them.

use std::fs;

use crate::folder::Folder;

const CYRILLIC: &[u8] = include_bytes!("../fixtures/scores/windows-1251.csv");

#[test]
fn a_leaderboard_in_a_code_page_is_never_rewritten_or_imported() {
    let folder = Folder::with(CYRILLIC);
    folder.scores(&[]).ends(2, "line 2 is not UTF-8");
    folder.scores(&["import", &folder.offer("Al")]).ends(2, "CSV UTF-8");
    folder.scores(&["remove", "Al"]).ends(2, "line 2 is not UTF-8");
    assert_eq!(fs::read(folder.leaderboard()).unwrap(), CYRILLIC);
    assert_eq!(folder.files(), ["leaderboard.csv"]);

    let source = folder.leaderboard();
    Folder::empty().scores(&["import", source.to_str().unwrap()]).ends(2, "line 2 is not UTF-8");
}

#[test]
fn a_formula_after_a_semicolon_stays_text_and_reads_back_as_typed() {
    let folder = Folder::with(include_bytes!("../fixtures/scores/formula-after-semicolon.csv"));
    folder.scores(&["import", &folder.offer("Al")]).ends(0, "");
    assert!(!folder.read("leaderboard.csv").contains(";="));
    assert!(folder.scores(&["--format", "json"]).out.contains(";=1+1"));
}

#[test]
fn minutes_that_became_hours_are_reported() {
    let folder = Folder::with(include_bytes!("../fixtures/scores/minutes-taken-for-hours.csv"));
    assert_eq!(folder.scores(&[]).err.matches("hours and minutes").count(), 2);
}
