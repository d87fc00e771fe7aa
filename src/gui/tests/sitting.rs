//! A sheet of problems, played in the window.

use super::*;
use crate::app::Input;
use crate::sheet::Sheet;

const STUDY: &str = "study = true
[[problem]]\ndisks = 2\nsay = 'Take your time.'
[[problem]]\nfrom = 'AB'\nseconds = 10
[[problem]]\ndisks = 1\nmoves = 1
[[problem]]\ndisks = 1";

impl Window {
    fn at_sheet(text: &str, id: Option<&str>) -> Self {
        let window = Self::open(launch(3, Level::Easy));
        window.open_sheet(text, id);
        window
    }

    pub(super) fn open_sheet(&self, text: &str, id: Option<&str>) {
        let (sheet, id) = (Sheet::read(text).unwrap(), id.map(|id| id.parse().unwrap()));
        self.driver.send(Input::OpenSheet(Box::new(sheet), id));
        self.catch_up();
    }

    /// Starts a problem, and plays it: a letter is a key, and a dot a second.
    fn participate(&self, script: &str) {
        self.click("Start");
        self.wait(0.05);
        script.chars().for_each(|it| if it == '.' { self.wait(1.0) } else { self.press(it) });
    }

    /// The text of each file of results whose name has this ending.
    fn results(&self, ending: &str) -> Vec<String> {
        let files = fs::read_dir(self.folder.path().join("results")).into_iter().flatten();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.retain(|path| path.to_string_lossy().ends_with(ending));
        paths.sort();
        paths
            .iter()
            .map(|path| fs::read_to_string(path).unwrap().replacen('\u{feff}', "", 1))
            .collect()
    }

    fn outcomes(&self) -> Vec<String> {
        let outcome = |row: &str| row.split(',').nth(6).unwrap().to_owned();
        self.results("trials.csv").concat().lines().skip(1).map(outcome).collect()
    }
}

#[test]
fn a_scripted_participant_gives_exactly_the_expected_tables() {
    let window = Window::at_sheet(STUDY, Some("P07"));
    window.wait(30.0);
    window.participate("..a.b.ab.a.cb.c.");
    window.participate("a.c..........a");
    window.participate("a.b.");
    window.participate("...");
    window.driver.close();
    assert_eq!(
        window.results("-P07-1-trials.csv"),
        ["participant,problem,variant,start,goal,minimum,outcome,moves,refused,undos,first_move_seconds,seconds
P07,1,classic,AA,CC,3,solved,3,1,0,3.000,7.000
P07,2,classic,AB,CC,2,out-of-time,1,0,0,1.000,10.000
P07,3,classic,A,C,1,out-of-moves,1,0,0,1.000,1.000
P07,4,classic,A,C,1,left,0,0,0,,3.000
"]
    );
    assert_eq!(
        window.results("-P07-1-moves.csv"),
        ["participant,problem,moves,seconds,action,disk,from,to,position,distance,lifted_seconds
P07,1,0,0.000,start,,,,AA,3,
P07,1,1,3.000,move,1,A,B,AB,2,2.000
P07,1,1,4.000,refused,2,A,B,AB,2,4.000
P07,1,2,6.000,move,2,A,C,CB,1,5.000
P07,1,3,7.000,move,1,B,C,CC,0,6.000
P07,2,0,0.000,start,,,,AB,2,
P07,2,1,1.000,move,2,A,C,CB,1,0.000
P07,3,0,0.000,start,,,,A,1,
P07,3,1,1.000,move,1,A,B,B,1,0.000
P07,4,0,0.000,start,,,,A,1,
"]
    );
}

#[test]
fn a_study_shows_nothing_before_start_and_nothing_that_helps_or_hurries() {
    let window = Window::at_sheet(STUDY, Some("P07"));
    window.expect("Take your time.");
    window.type_text("ac r");
    window.wait(0.05);
    window.expect("Needle A: disks 2, 1");
    window.key_moves("ac ab cb");
    window.type_text("hp");
    window.command("z");
    window.command("n");
    window.press(Key::F1);
    window.press(Key::Escape);
    window.expect("Needle B: disks 2, 1");
    window.expect("Goal: A: empty; B: empty; C: disks 2, 1");
    for word in ["Undo", "Hint", "Solve", "Time left", "fewest", "Moves", "Nearly", "Menu", "Rules"]
    {
        assert!(!window.shows(word), "{word}");
    }
    window.key_moves("ba bc ac");
    window.wait(1.0);
    window.expect("Problem 1 is solved.");
    for word in ["star", "Needle", "Goal", "Previous", "Next problem"] {
        assert!(!window.shows(word), "{word}");
    }
}

#[test]
fn a_worksheet_is_played_in_any_order_with_help_and_stars() {
    let window = Window::at_sheet(&STUDY.replace("true", "false"), Some("Ann"));
    window.click("Next problem");
    window.participate("ac");
    window.click("Undo");
    window.press(Key::F1);
    assert!(!window.shows("Needle A: disk"));
    window.wait(60.0);
    window.press(Key::Escape);
    window.key_moves("ac bc");
    window.wait(1.0);
    window.expect("1 star");
    window.click("Previous problem");
    window.participate("h");
    window.click("Solve");
    window.wait(1.0);
    window.press(Key::Escape);
    window.expect("Problem 2 was left.");
    let trials = window.results("trials.csv").concat();
    assert!(trials.contains("\nAnn,2,classic,AB,CC,2,solved,4,0,1,0.000,0.000\n"), "{trials}");
    assert!(window.results("moves.csv")[0].contains(",undo,2,C,A,AB,2,\n"));
}

#[test]
fn failures_in_a_row_end_it() {
    let sheet = format!("stop_after = 2\n{}", "[[problem]]\ndisks = 1\nmoves = 1\n".repeat(9));
    let window = Window::at_sheet(&sheet, Some("P1"));
    ["ab.", "ac.", "ab.", ""].into_iter().for_each(|script| window.participate(script));
    window.click("Give up");
    window.wait(1.0);
    window.expect("That is all. Thank you!");
    assert_eq!(window.outcomes(), ["out-of-moves", "solved", "out-of-moves", "left"]);
}

#[test]
fn an_id_is_asked_for_stays_text_names_no_path_and_replaces_nothing() {
    let mut window = Window::at_sheet(STUDY, None);
    for sitting in 1..=2 {
        window.press(Key::Return);
        window.type_text("=../é,1");
        window.press(Key::Return);
        window.participate("abacbc.");
        let trials = window.results(&format!("-1-{sitting}-trials.csv")).concat();
        assert!(trials.contains("\n\"'=../é,1\",1,"), "{trials}");
        assert_eq!(window.results("").len(), 2 * sitting);
        // Another run of the program.
        window = Window::open_in(window.folder.clone(), launch(3, Level::Easy));
        window.open_sheet(STUDY, None);
    }
}

#[test]
fn results_that_cannot_be_written_are_reported_and_go_with_the_next() {
    let window = Window::at_sheet(STUDY, Some("P1"));
    window.without_folder(|| {
        window.participate("abacbc.");
        assert!(window.shows("Not saved."));
    });
    window.participate("acbc.");
    assert_eq!(window.outcomes(), ["solved", "solved"]);
}
