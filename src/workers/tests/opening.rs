//! Opening each kind of file.

use std::fs;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::desk::{Desk, names, trials, write};
use crate::app::tests::launch;
use crate::app::{
    Dialog, DialogAction, EndingAction, GradebookAction, Input, Key, Launch, Phase, PlayAction,
    Screen, SetupAction, Stage,
};
use crate::game::Level;
use crate::riddle::Riddle;
use crate::storage::Unopened;

const RESULTS: &str = "tests/fixtures/v3/results";
const SCORES: &str = "name;seconds;level;disks\nLinh;21,42;hard;4\nOmar;25;hard;4\n";

fn pupils(desk: &Desk) -> usize {
    let Some(Screen::Gradebook(book)) = desk.app.screen() else { panic!("no table") };
    book.class().pupils.len()
}

#[test]
fn either_file_of_a_sitting_shows_its_results_and_leads_to_the_whole_folder() {
    let data = TempDir::new().unwrap();
    for name in &names(Path::new(RESULTS))[..2] {
        let mut desk = Desk::new(data.path());
        desk.open(&Path::new(RESULTS).join(name));
        assert_eq!(pupils(&desk), 1);
        desk.send(GradebookAction::WholeFolder);
        assert_eq!(pupils(&desk), 2);
    }
}

#[test]
fn another_leaderboard_is_merged_only_after_a_question() {
    let (data, given) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (mut desk, theirs) = (Desk::new(data.path()), write(given.path(), "class.csv", SCORES));
    for (answer, scores) in [(DialogAction::Close, 0), (DialogAction::Confirm, 2)] {
        desk.open(&theirs);
        assert_eq!(desk.app.dialog(), Some(&Dialog::AskMerge(2)));
        desk.send(answer);
        assert_eq!(desk.app.cx.leaderboard.scores().len(), scores);
    }
    assert!(matches!(desk.app.screen(), Some(Screen::Scores(it)) if it.list.level == Level::Hard));
    assert_eq!(fs::read_to_string(theirs).unwrap(), SCORES);
}

#[test]
fn merging_a_leaderboard_ends_no_riddle_and_signs_no_win() {
    let (data, given) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let theirs = write(given.path(), "class.csv", SCORES);
    let merge = |desk: &mut Desk| {
        desk.open(&theirs);
        desk.send(DialogAction::Confirm);
        assert_eq!(desk.app.cx.leaderboard.scores().len(), 2);
    };

    let riddle = Riddle::named("1-1".parse().unwrap());
    let at_riddle = Launch { riddle: Some(riddle), ..launch(1, Level::Easy) };
    let mut desk = Desk::launched(data.path(), at_riddle);
    desk.send(PlayAction::Hint);
    merge(&mut desk);
    assert!(desk.app.cx.progress().is_empty(), "the riddle was counted as missed");
    assert!(matches!(desk.app.screen(), Some(Screen::RiddlePlay(_))));

    let mut desk = Desk::launched(data.path(), launch(1, Level::Easy));
    "ac".chars().for_each(|key| desk.send(Input::Key(Key::Char(key))));
    desk.wait(Duration::from_secs(1));
    desk.send(EndingAction::EditName("Ma".into()));
    merge(&mut desk);
    let Some(Screen::Play(play)) = desk.app.screen() else { panic!("the game was left") };
    assert_eq!(play.ending.as_ref().map(|it| &it.stage), Some(&Stage::Signing));
}

#[test]
fn a_students_output_is_shown_for_whatever_tower_it_moves() {
    let data = TempDir::new().unwrap();
    for (moves, expected) in
        [("A C,A B,C B", (3, true, None)), ("A B,A C,B C,A C", (3, false, Some(4)))]
    {
        let lines =
            moves.split(',').map(|it| format!("Move a disk from {}\n", it.replace(' ', " to ")));
        let mut desk = Desk::new(data.path());
        desk.open(&write(data.path(), "ada.txt", String::from_iter(lines)));
        let Some(Screen::Playback(shown)) = desk.app.screen() else {
            panic!("{:?}", desk.app.dialog())
        };
        let (record, illegal) = (&shown.list.record, shown.list.illegal.as_ref());
        let is_solved = record.is_won() && illegal.is_none();
        assert_eq!((record.moves(), is_solved, illegal.map(|it| it.line)), expected);
    }
}

#[test]
fn an_open_page_of_scores_follows_their_file() {
    let data = TempDir::new().unwrap();
    let mut desk = Desk::new(data.path());
    desk.send(SetupAction::Scores);
    write(data.path(), "leaderboard.csv", SCORES);
    desk.wait(Duration::from_secs(1));
    assert_eq!(desk.app.cx.leaderboard.scores().len(), 2);
}

#[test]
fn what_cannot_be_opened_gets_its_cause_and_changes_nothing() {
    let (data, given) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let files: [(&str, &[u8], &str); _] = [
        ("photo.png", &fs::read("assets/icon.png").unwrap(), "Foreign"),
        ("empty.txt", b"", "Foreign"),
        ("letter.txt", b"Dear Ann,\nsee you at 3.\n", "Foreign"),
        ("prices.csv", b"fruit,price\napple,3\n", "Foreign"),
        ("settings.toml", b"disks = 4\n", "Foreign"),
        ("sheet.txt", b"[[problem]]\nform = 'AB'", "line: 2"),
        ("sheet.toml", b"[[problem]]\nsay = 'D\xe9j\xe0'", "line 2 is not UTF-8"),
        ("old.csv", b"name,seconds,level,disks\nZo\xeb,9,easy,3\n", "line 2 is not UTF-8"),
        ("short.csv", b"name,seconds,level\nAl,9,easy\n", "disks"),
        ("blocked.toml", b"results = 'empty.txt'\n[[problem]]", "cannot be saved"),
    ];
    let paths = files.map(|(name, bytes, cause)| (write(given.path(), name, bytes), cause));
    let mut desk = Desk::new(data.path());
    let before = (names(data.path()), names(given.path()));
    for (path, cause) in paths.into_iter().chain([(given.path().join("gone.toml"), "no such file")])
    {
        desk.open(&path);
        let Some(Dialog::Unopened(refusal)) = desk.app.dialog() else {
            panic!("{path:?} is opened")
        };
        assert!(format!("{refusal:?}").contains(cause), "{path:?}: {refusal:?}");
    }
    desk.open(data.path());
    assert_eq!(desk.app.dialog(), Some(&Dialog::Unopened(Unopened::NoResults)));
    assert_eq!((names(data.path()), names(given.path())), before);
}

#[test]
fn a_file_asks_before_it_ends_a_worksheet_and_never_ends_a_study() {
    for (study, dialog) in [(false, Some(&Dialog::AskOpen)), (true, None)] {
        let data = TempDir::new().unwrap();
        let sheet =
            write(data.path(), "a.toml", format!("study = {study}\n[[problem]]\n[[problem]]"));
        let mut desk = Desk::at_sheet(data.path(), &sheet, "Ann");
        ["!", "ac"].into_iter().for_each(|script| desk.attempt(script));
        desk.open(&sheet);
        assert_eq!(desk.app.dialog(), dialog);
        desk.send(DialogAction::Confirm);
        assert_eq!(desk.sitting().phase, if study { Phase::Playing } else { Phase::AskingId });
        assert_eq!(trials(data.path(), "outcome"), ["left", "interrupted"]);
    }
}

#[test]
fn an_exhibit_opens_nothing() {
    let data = TempDir::new().unwrap();
    let mut desk = Desk::launched(data.path(), Launch { kiosk: true, ..launch(3, Level::Easy) });
    desk.send(Input::Open(vec![RESULTS.into()]));
    assert!(desk.app.screen().is_none() && desk.app.dialog().is_none());
}
