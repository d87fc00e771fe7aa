use super::*;

/// Wins a game of three disks in this time, and waits for the name dialog to listen.
fn win_in(window: &Window, seconds: f64) {
    window.key_moves(&THREE_DISKS[..1]);
    window.wait(seconds);
    window.key_moves(&THREE_DISKS[1..]);
    window.await_ending();
}

#[test]
fn a_blank_name_and_a_dismissed_dialog_both_save_anonymous() {
    for keys in ["  \n", "Half a na\u{1b}"] {
        let window = Window::playing(3, Level::Easy);
        win_in(&window, 12.5);
        window.type_text(keys);
        window.expect("Saved as anonymous.");
        assert_eq!(window.rows(), ["anonymous,12.50,easy,3,classic,7,7"]);
    }
}

#[test]
fn a_time_is_improved_and_then_not() {
    let window = Window::playing(3, Level::Easy);
    win_in(&window, 20.0);
    window.type_text("linh\n");
    window.click("Play again");
    win_in(&window, 11.42);
    // The last name is offered selected, so typing replaces it.
    window.click("On-screen keyboard");
    window.type_text("Linh\n");
    window.expect("New best by 8.58 s  ·  1st  ·  7 points");
    window.click("Play again");
    win_in(&window, 15.0);
    window.press(Key::Return);
    window.expect("The best time for * stays 11.42 s.");
    window.expect("3.58 s behind your best  ·  1st  ·  7 points");
    assert_eq!(window.rows(), ["Linh,11.42,easy,3,classic,7,7"]);
}

#[test]
fn hurried_keys_and_taps_cannot_sign() {
    let window = Window::playing(3, Level::Easy);
    window.key_moves(THREE_DISKS);
    window.land();
    window.wait(0.3);
    "acm \n\u{1b}".chars().for_each(|key| window.strike(key.into()));
    window.stroke(window.centre("Save"), window.centre("Save"));
    window.wait(0.1);
    assert_eq!(window.rows(), [""; 0]);
    assert_eq!(window.control("Your name").accessible_value().unwrap(), "");
    window.type_text("Pham\n");
    window.expect("Saved as Pham.");
}

#[test]
fn a_win_outlives_a_power_cut_at_the_name_dialog() {
    let crashed = Window::playing(3, Level::Easy);
    win_in(&crashed, 8.0);
    let folder = crashed.folder.clone();
    drop(crashed);
    fs::write(folder.path().join("leaderboard.csv"), "name,seconds,level,disks\nBad,soon,easy,3\n")
        .unwrap();
    let window = Window::open_in(folder, launch(3, Level::Easy));
    assert_eq!(window.rows(), ["anonymous,8.00,easy,3,classic,7,7"]);
    window.expect("* your best 8.00 s");
    window.expect("1 row of the score file could not be read. It is kept.");
}

#[test]
fn a_failed_save_is_told_and_can_be_tried_again() {
    let window = Window::playing(3, Level::Easy);
    window.without_folder(|| {
        win_in(&window, 8.0);
        window.type_text("Omar\n");
        window.expect("Not saved*");
    });
    window.click("Try again");
    window.expect("Saved as Omar.");
    assert_eq!(window.rows(), ["Omar,8.00,easy,3,classic,7,7"]);
}

#[test]
fn a_search_finds_a_player_here_and_at_other_sizes() {
    let folder = Rc::new(TempDir::new().unwrap());
    let rivals: String = (1..=120).map(|rival| format!("R{rival},{rival},easy,4\n")).collect();
    let file = format!(
        "name,seconds,level,disks\n{rivals}Zoë,111.5,easy,4\nZoë,5,easy,3\nZoë,7,hard,5\nBad,soon,easy,4\n"
    );
    fs::write(folder.path().join("leaderboard.csv"), file).unwrap();
    let window = Window::open_in(folder, launch(4, Level::Easy));
    window.expect("1 row of the score file could not be read. It is kept.");
    window.click("Dismiss");
    window.click("Scores");
    window.expect("1st, R1, 1.00 s");
    window.type_text(" ZO");
    window.expect("Zoë's best here: *");
    window.type_text("Ë");
    window.expect("Zoë's best here: 1:51.50, 112th");
    window.expect("112th, Zoë, 1:51.50");
    assert!(!window.shows("5 disks") && !window.shows("1st, R1,"));
    window.click("3 disks");
    window.expect("Zoë's best here: 5.00 s, 1st");
    window.click("Hard");
    window.expect("Found with another number of disks:");
    window.control("Search by name").set_accessible_value("Nobody");
    window.expect("No score under that name in this list.");
}

#[test]
fn a_signed_win_that_could_not_be_saved_keeps_its_name() {
    for crashes in [true, false] {
        let window = Window::playing(3, Level::Easy);
        let (folder, file) = (window.folder.clone(), window.folder.path().join("leaderboard.csv"));
        // Too long to be read, so the save is refused while the folder can still be written.
        fs::File::create(&file).unwrap().set_len(129 << 20).unwrap();
        win_in(&window, 8.0);
        window.type_text("Omar\n");
        window.expect("Not saved: the score file is past its size limit.");
        fs::remove_file(&file).unwrap();
        let window = if crashes {
            drop(window);
            Window::open_in(folder, launch(3, Level::Easy))
        } else {
            window.driver.close();
            window
        };
        assert_eq!(window.rows(), ["Omar,8.00,easy,3,classic,7,7"]);
    }
}
