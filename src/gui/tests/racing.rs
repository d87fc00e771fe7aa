//! The quick loop of timed games, the pace bar and Progress.

use super::*;
use crate::history::tests::line;

/// Its moves fall at 1, 2, 3, 4, 6, 8 and 10 s, so the disks come home at 4, 8 and 10 s.
const BEST: &str = "AC1000 AB1000 CB1000 AC1000 BA2000 BC2000 AC2000";

/// Linh, with these games of three disks behind her.
fn returning(mut launch: Launch, games: &[String]) -> Window {
    let folder = Rc::new(TempDir::new().unwrap());
    let lines: String = games.iter().map(|moves| line("Linh", 3, moves)).collect();
    fs::write(folder.path().join("games.jsonl"), lines).unwrap();
    launch.player = "Linh".parse().ok();
    Window::open_in(folder, launch)
}

/// A shortest game whose fourth move waits for this long.
fn slower_by(milliseconds: usize) -> String {
    BEST.replace("AC1000 BA", &format!("AC{} BA", 1000 + milliseconds))
}

fn time_left(window: &Window) -> String {
    window.control("Time left").accessible_value().unwrap().into()
}

fn logged(window: &Window) -> Vec<(String, bool)> {
    let mut games = Vec::new();
    let log = crate::storage::GameLog::new(&DataFolder::at(window.folder.path()));
    let skipped = log.read(|game| games.push((game.name.to_string(), game.ranked))).unwrap();
    assert_eq!(skipped.first, []);
    games
}

#[test]
fn restart_is_one_key_or_tap_and_the_clock_waits_for_the_first_lift() {
    let window = Window::playing(3, Level::Easy);
    let restarts: [&dyn Fn(); 3] =
        [&|| window.press(Key::F2), &|| window.command("r"), &|| window.click("Restart")];
    for restart in restarts {
        window.key_moves("ac");
        window.wait(5.0);
        assert_eq!(time_left(&window), "1:15");
        restart();
        window.wait(30.0);
        window.expect("Needle A: disks 3, 2, 1");
        assert_eq!(time_left(&window), "1:20");
    }
    window.key_moves("ac");
    window.wait(61.0);
    window.press(Key::F2);
    window.expect("Start this game again?");
    window.click("Restart");
    window.expect("Moves: 0 / 7");
}

#[test]
fn a_scrambled_game_never_waits() {
    let window = Window::open(launch_of(Variant::Scrambled, 3, Level::Easy));
    window.click("Start");
    window.press(Key::F2);
    window.wait(5.0);
    assert_eq!(time_left(&window), "1:15");
}

#[test]
fn leaving_the_name_dialog_saves_the_name_that_is_showing_and_every_win_is_kept() {
    let window = Window::playing(1, Level::Easy);
    let leave: [&dyn Fn(); 3] =
        [&|| window.press(Key::F2), &|| window.click("Restart"), &|| window.command("n")];
    for (leave, name) in leave.into_iter().zip(["Al", "", "Bo"]) {
        window.key_moves("ac");
        window.await_ending();
        window.type_text(name);
        leave();
    }
    assert_eq!(window.rows().iter().map(|row| &row[..2]).collect::<Vec<_>>(), ["Al", "Bo"]);
    window.click("Practice");
    window.click("Start");
    window.key_moves("ac");
    let expected = [("Al", true), ("Al", true), ("Bo", true), ("Bo", false)];
    assert_eq!(logged(&window), expected.map(|(name, ranked)| (name.to_owned(), ranked)));
}

#[test]
fn an_exhibit_keeps_no_games() {
    let window = Window::open(Launch { kiosk: true, ..launch(1, Level::Easy) });
    window.click("Start");
    window.key_moves("ac");
    window.await_ending();
    ["Save", "Scores"].into_iter().for_each(|label| window.click(label));
    assert!(window.rows().len() == 1 && logged(&window).is_empty() && !window.shows("Progress"));
}

#[test]
fn the_pace_is_the_best_games_at_the_same_moment() {
    let window = returning(launch(3, Level::Easy), &[slower_by(5000), BEST.into(), slower_by(10)]);
    window.click("Start");
    window.expect("Your best: 10.00 s");
    window.wait(5.0);
    window.press("a");
    window.wait(2.5);
    window.expect("Moves so far: 0. In your best game by now: 2.");
    window.key_moves("c ab cb ac");
    window.expect("Disk 3 home: 1.50 s ahead of your best");
    window.wait(6.75);
    window.key_moves("ba bc");
    window.expect("Disk 2 home: 1.25 s behind your best");
    window.expect("Moves so far: 6. In your best game by now: 6.");
    for label in ["Menu", "Settings", "No pace bar", "Close", "Close"] {
        window.click(label);
    }
    assert!(!window.shows("your best"));
}

#[test]
fn a_slower_game_is_not_passed_off_as_a_best_that_the_log_lacks() {
    let window = returning(launch(3, Level::Easy), &[BEST.into()]);
    let file = window.folder.path().join("leaderboard.csv");
    fs::write(file, "name,seconds,level,disks\nLinh,9.99,easy,3\n").unwrap();
    ["Scores", "Back", "Start"].into_iter().for_each(|label| window.click(label));
    assert!(window.shows("Moves: 0 / 7") && !window.shows("Your best"));
}

#[test]
fn progress_has_the_means_and_each_games_splits_pauses_replay_and_review() {
    let games = [6000, 4000, 5000, 0, 3000, 1000].map(slower_by);
    let window = returning(launch(3, Level::Easy), &games);
    window.click("Scores");
    window.click("Progress");
    // The last five are 14, 15, 10, 13 and 11 s, of which 10 and 15 are left out.
    for label in
        ["Best: 10.00 s", "Last 5: 12.67 s", "Last 12: –", "Games: 6", "Game 6 of 6: 11.00 s"]
    {
        window.expect(label);
    }
    window.control("Game 6 of 6").invoke_accessible_decrement_action();
    window.expect("Disk 3 home: 7.00 s, +3.00 s");
    window.expect("Longest pauses: \n4.00 s (move 4)\n2.00 s (move 5)\n2.00 s (move 6)");

    window.click("Replay");
    for (seconds, moves) in [(0.9, 0), (0.2, 1), (5.8, 3), (0.2, 4), (6.0, 7)] {
        window.wait(seconds);
        window.expect(&format!("Move {moves} of 7"));
    }
    window.expect("Needle C: disks 3, 2, 1");
    window.click("Back");
    window.click("Review");
    window.expect("No move was wasted.");
    window.expect("4.00 s before move 4");
    window.click("Back");
    window.control("Search by name").set_accessible_value("Omar");
    window.catch_up();
    window.expect("Omar has no games in this list yet. *");
}
