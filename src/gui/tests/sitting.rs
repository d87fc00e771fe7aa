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
    let trials = window.results("-trials.csv").concat();
    let undated = trials.lines().map(|row| {
        let cells: Vec<_> = row.split(',').collect();
        [&cells[..15], &cells[16..20]].concat().join(",") + "\n"
    });
    assert_eq!(
        String::from_iter(undated),
        "participant,problem,variant,start,goal,minimum,outcome,moves,refused,undos,first_move_seconds,seconds,\
sheet,id,attempt,practice,hints,planning_seconds,away_seconds
P07,1,classic,AA,CC,3,solved,3,1,0,3.000,7.000,,,1,no,0,2.000,0.000
P07,2,classic,AB,CC,2,out-of-time,1,0,0,1.000,10.000,,,1,no,0,0.000,0.000
P07,3,classic,A,C,1,out-of-moves,1,0,0,1.000,1.000,,,1,no,0,0.000,0.000
P07,4,classic,A,C,1,interrupted,0,0,0,,3.000,,,1,no,0,,0.000
"
    );
    assert_eq!(
        window.results("-moves.csv"),
        ["participant,problem,moves,seconds,action,disk,from,to,position,distance,lifted_seconds,attempt
P07,1,0,0.000,start,,,,AA,3,,1
P07,1,1,3.000,move,1,A,B,AB,2,2.000,1
P07,1,1,4.000,refused,2,A,B,AB,2,4.000,1
P07,1,2,6.000,move,2,A,C,CB,1,5.000,1
P07,1,3,7.000,move,1,B,C,CC,0,6.000,1
P07,2,0,0.000,start,,,,AB,2,,1
P07,2,1,1.000,move,2,A,C,CB,1,0.000,1
P07,3,0,0.000,start,,,,A,1,,1
P07,3,1,1.000,move,1,A,B,B,1,0.000,1
P07,4,0,0.000,start,,,,A,1,,1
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
    window.expect("The solution of problem 2 was shown.");
    let trials = window.results("trials.csv").concat();
    assert!(trials.contains("\nAnn,2,classic,AB,CC,2,solved,4,0,1,0.000,0.000,"), "{trials}");
    assert!(window.results("moves.csv")[0].contains(",undo,2,C,A,AB,2,,1\n"));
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
fn a_worksheet_shows_what_is_done_and_asks_before_it_ends_or_is_left() {
    let window = Window::at_sheet(&STUDY.replace("true", "false"), None);
    assert!(!window.shows("articipant"));
    window.control("Your name").set_accessible_value("Ann");
    window.click("Next");
    window.click("Problem 4");
    window.participate("ac.");
    window.click("Problem 3");
    window.participate("ab.");
    for label in
        ["Problem 1 of 4", "Problem 2: Not tried", "Problem 3: Not solved", "Problem 4: Solved"]
    {
        window.expect(label);
    }
    window.command("n");
    window.expect("Leave this sheet?");
    window.click("Keep playing");
    window.click("Finish");
    window.expect("2 problems are still untried.");
    window.click("Finish");
    window.expect("That is all. Thank you!");
}

#[test]
fn after_a_worksheets_last_problem_enter_finishes_it() {
    let window = Window::at_sheet("[[problem]]\ndisks = 1", Some("Ann"));
    for button in ["Start", "Try again"] {
        window.click(button);
        window.wait(0.1);
        window.key_moves("ac");
        window.wait(3.0);
    }
    window.press(Key::Return);
    window.expect("That is all. Thank you!");
    assert_eq!(window.outcomes(), ["solved", "solved"]);
}

#[test]
fn an_id_is_asked_for_stays_text_and_can_resume_or_start_over() {
    let sheet = format!("intro = '''One.\nTwo.'''\n{STUDY}");
    let mut window = Window::at_sheet(&sheet, None);
    for (choice, problem) in [(None, 1), (Some("Resume"), 2), (Some("Start over"), 1)] {
        window.press(Key::Return);
        window.type_text("=../é,1");
        window.press(Key::Return);
        if let Some(choice) = choice {
            window.expect("=../é,1 has done 1 of 4 problems.");
            window.click(choice);
        }
        window.expect("One.\nTwo.");
        window.click("Next");
        window.expect(&format!("Problem {problem} of 4"));
        window.participate(if problem == 1 { "abacbc." } else { "" });
        // Another run of the program.
        window = Window::open_in(window.folder.clone(), launch(3, Level::Easy));
        window.open_sheet(&sheet, None);
    }
    let trials = window.results("trials.csv");
    assert!(
        trials.len() == 3 && trials.iter().all(|it| it.contains("\n\"'=../é,1\",")),
        "{trials:?}"
    );
}

#[test]
fn results_that_cannot_be_written_stay_on_the_screen_until_they_are() {
    let window = Window::at_sheet("stop_after = 1\n[[problem]]\ndisks = 1\nmoves = 1", Some("P1"));
    window.without_folder(|| {
        window.participate("");
        window.wait(60.0);
        window.expect("The results are not saved yet. *cannot be saved*");
        window.key_moves("ab");
        window.wait(1.0);
        assert!(window.shows("The results are not saved yet.") && !window.shows("Thank you"));
        window.command("n");
        window.wait(60.0);
        window.expect("The results are not saved yet.");
    });
    window.wait(5.0);
    assert!(!window.shows("not saved"));
    assert_eq!(window.outcomes(), ["out-of-moves"]);
}

#[test]
fn a_sheet_can_be_left_from_the_field_for_a_name() {
    for has_keyboard in [false, true] {
        let window = Window::at_sheet("[[problem]]", None);
        if has_keyboard {
            window.click("On-screen keyboard");
        }
        window.type_text("An");
        window.command("n");
        window.expect("Journey*");
    }
}
