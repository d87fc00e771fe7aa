//! Sittings at a sheet, and the files that they leave.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::desk::{Desk, names, trials, write};
use crate::app::{Dialog, DialogAction, Input, Phase, ShellAction, SittingAction};
use crate::leaderboard::instant_of;

/// A folder with a sheet in it, of one-disk problems with these keys. It is the data folder too.
fn sheet(head: &str, problems: &[&str]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let problems: String =
        problems.iter().map(|keys| format!("[[problem]]\ndisks = 1\n{keys}\n")).collect();
    let path = write(folder.path(), "week.toml", format!("{head}\n{problems}"));
    (folder, path)
}

#[test]
fn planning_runs_to_the_first_lift_whatever_becomes_of_the_disk() {
    let (folder, path) = sheet("study = true", &["id = 'one'", "seconds = 4", ""]);
    let mut desk = Desk::at_sheet(folder.path(), &path, "P1");
    ["..a.a..a.c", "...a..", ".!"].into_iter().for_each(|script| desk.attempt(script));
    assert_eq!(
        trials(folder.path(), "sheet id outcome planning_seconds first_move_seconds seconds"),
        [
            "week one solved 2.000 6.000 6.000",
            "week  out-of-time 3.000  4.000",
            "week  left   1.000"
        ]
    );
    assert!(trials(folder.path(), "started").iter().all(|it| instant_of(it).is_some()));
    let results = folder.path().join("results");
    assert_eq!(
        fs::read_to_string(results.join(&names(&results)[0])).unwrap(),
        "\u{feff}participant,problem,moves,seconds,action,disk,from,to,position,distance,lifted_seconds,attempt
P1,1,0,0.000,start,,,,A,1,,1
P1,1,0,3.000,put-back,1,A,A,A,1,2.000,1
P1,1,1,6.000,move,1,A,C,C,0,5.000,1
P1,2,0,0.000,start,,,,A,1,,1
P1,3,0,0.000,start,,,,A,1,,1
"
    );
}

#[test]
fn each_way_of_ending_has_its_outcome_and_hints_and_absence_are_counted() {
    let (folder, path) = sheet("", &[""; 5]);
    let mut desk = Desk::at_sheet(folder.path(), &path, "Ann");
    ["hh.(..).(.ac", "!", "?", "ab"].into_iter().for_each(|script| desk.attempt(script));
    desk.send(ShellAction::NewGame);
    desk.send(DialogAction::Confirm);
    let mut desk = Desk::at_sheet(folder.path(), &path, "Bo");
    desk.attempt("(.");
    desk.send(Input::Closing);
    assert_eq!(
        trials(folder.path(), "outcome hints away_seconds"),
        [
            "solved 2 3.000",
            "left 0 0.000",
            "shown 0 0.000",
            "interrupted 0 0.000",
            "interrupted 0 2.000"
        ]
    );
}

#[test]
fn a_crash_keeps_the_trial_and_the_same_id_resumes_in_the_same_order() {
    let (folder, path) =
        sheet("study = true\nshuffle = true", &["", "", "", "", "practice = true"]);
    let mut desk = Desk::at_sheet(folder.path(), &path, "Zoë");
    let order =
        |desk: &Desk| Vec::from_iter(desk.sitting().course.stops().iter().map(|it| it.problem));
    let first = order(&desk);
    ["ac", "!", "ab"].into_iter().for_each(|script| desk.attempt(script));
    assert_eq!(trials(folder.path(), "outcome moves"), ["solved 1", "left 0", "interrupted 1"]);

    assert_eq!(Desk::at_sheet(folder.path(), &path, "Zoe").sitting().phase, Phase::Ready);
    let mut desk = Desk::at_sheet(folder.path(), &path, "ZOË");
    assert_eq!((desk.sitting().phase, order(&desk)), (Phase::Returning, first));
    desk.send(SittingAction::Start);
    assert_eq!(desk.sitting().place, 2);
    (0..3).for_each(|_| desk.attempt("ac"));
    assert_eq!(desk.sitting().phase, Phase::Finished);
    let mut attempts = trials(folder.path(), "attempt outcome");
    attempts.sort();
    assert_eq!(
        attempts,
        ["1 interrupted", "1 left", "1 solved", "1 solved", "1 solved", "2 solved"]
    );
}

#[test]
fn practice_has_feedback_and_is_no_failure() {
    let problems = ["practice = true", "practice = true", "", "", ""];
    let (folder, path) = sheet("study = true\nstop_after = 2", &problems);
    let mut desk = Desk::at_sheet(folder.path(), &path, "P1");
    assert!(desk.sitting().session.policy.feedback);
    ["!", "!", "!"].into_iter().for_each(|script| desk.attempt(script));
    assert_eq!(
        (desk.sitting().phase, desk.sitting().session.policy.feedback),
        (Phase::Ready, false)
    );

    // The failures in a row outlast the sitting.
    let mut desk = Desk::at_sheet(folder.path(), &path, "P1");
    desk.send(SittingAction::Start);
    desk.attempt("!");
    assert_eq!(desk.sitting().phase, Phase::Finished);
}

#[test]
fn a_worksheet_comes_back_to_what_is_untried_and_ends_when_its_pupil_says() {
    let (folder, path) = sheet("intro = 'Hello'", &[""; 3]);
    let mut desk = Desk::at_sheet(folder.path(), &path, "Ann");
    assert_eq!(desk.sitting().phase, Phase::Intro);
    desk.send(SittingAction::Start);
    desk.send(SittingAction::Choose(2));
    desk.attempt("ac");
    assert_eq!((desk.sitting().phase, desk.sitting().place), (Phase::Ready, 0));
    desk.send(SittingAction::Finish);
    assert_eq!(desk.app.dialog(), Some(&Dialog::AskFinish(2)));
    desk.send(DialogAction::Close);
    (0..2).for_each(|_| desk.attempt("!"));
    assert_eq!(desk.sitting().phase, Phase::Ready);
    desk.send(SittingAction::Finish);
    assert_eq!((desk.sitting().phase, desk.app.dialog()), (Phase::Finished, None));
}

#[test]
fn a_files_name_shows_the_id_and_is_no_other_machines() {
    let (folder, path) = sheet("title = '../Week 3'", &[""]);
    let long = "👨‍👩‍👧".repeat(24);
    let mut all = Vec::new();
    for (id, shown) in [
        ("1-12", "_1-12_"),
        ("1-12", "_1-12_"),
        ("李明", "_李明_"),
        ("../a:b", "_.._a_b_"),
        (&long, "_👨"),
    ] {
        let data = TempDir::new().unwrap();
        Desk::at_sheet(data.path(), &path, id).attempt("ac");
        let names = names(&data.path().join("results"));
        assert!(names.len() == 2 && names.iter().all(|name| name.contains(shown)), "{names:?}");
        assert_eq!(Desk::at_sheet(data.path(), &path, id).sitting().phase, Phase::Returning);
        all.extend(names);
    }
    all.sort();
    all.dedup();
    assert_eq!((all.len(), names(folder.path()).len()), (10, 1));
}

#[test]
fn while_a_shared_folder_fails_a_copy_waits_and_saving_is_tried_again() {
    let (folder, path) = sheet("results = 'shared'", &["", ""]);
    let (data, shared) = (TempDir::new().unwrap(), folder.path().join("shared"));
    let mut desk = Desk::at_sheet(data.path(), &path, "Ann");
    fs::remove_dir(&shared).and_then(|()| fs::write(&shared, "")).unwrap();
    desk.attempt("ac");
    desk.wait(Duration::from_secs(60));
    assert!(desk.app.cx.unsaved_results.as_ref().unwrap().to_string().contains("a copy is in"));
    assert_eq!(trials(data.path(), "outcome"), ["solved"]);

    fs::remove_file(&shared).unwrap();
    desk.wait(Duration::from_secs(5));
    assert_eq!((&desk.app.cx.unsaved_results, desk.app.next_wake()), (&None, None));
    assert_eq!((trials(&shared, "outcome").len(), trials(data.path(), "outcome").len()), (1, 0));
}
