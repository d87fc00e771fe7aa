use super::*;
use crate::app::Language;

#[track_caller]
fn expect_perfect_win(window: &Window) {
    window.land();
    for text in ["Won in 7 moves. Can't do better than that! Time: *", "Needle C: disks 3, 2, 1"] {
        window.expect(text);
    }
    assert!(!window.shows("moved from"), "the last move would talk over the win");
}

#[test]
fn a_game_is_won_by_dragging() {
    let window = Window::playing(3, Level::Easy);
    window.moves(THREE_DISKS, |from, to| window.stroke(window.centre(from), window.centre(to)));
    expect_perfect_win(&window);
}

#[test]
fn a_game_is_won_by_tapping_on_a_tall_screen() {
    let window = Window::playing(3, Level::Easy);
    window.resize(480.0, 800.0);
    window.moves(THREE_DISKS, |from, to| [from, to].into_iter().for_each(|it| window.click(it)));
    expect_perfect_win(&window);
}

#[test]
fn a_game_is_won_by_letters_digits_and_arrows() {
    let window = Window::open(launch(3, Level::Easy));
    window.press(Key::Return);
    window.key_moves("ac AB 32 1c ba bc");
    for key in [Key::RightArrow, Key::Space, Key::LeftArrow, Key::Space] {
        window.press(key);
    }
    expect_perfect_win(&window);
}

#[test]
fn set_up_opens_bare_and_owns_up_to_a_bad_number() {
    let window = Window::open(launch(3, Level::Easy));
    window.expect("Needle A: empty");
    window.click("More disks");
    window.expect("Needle A: disks 4, 3, 2, 1");
    window.expect("15 moves at best  ·  2:20 on the clock");
    for bad in ["15", "0", "x", "2.5", ""] {
        window.control("Disks").set_accessible_value(bad);
        window.click("Start");
        window.expect("Choose a whole number of disks from 1 to 10.");
    }
    window.click("Disks");
    window.type_text("10\n");
    window.expect("Moves: 0 / 1023");
}

#[test]
fn an_illegal_move_is_refused_with_its_reason_and_not_counted() {
    for (variant, keys, reason) in [
        (Variant::Classic, "ac ac", "Disk 2 is bigger than disk 1."),
        (Variant::Cyclic, "ab ba", "Disks only go A to B, B to C and C to A."),
        (Variant::Adjacent, "ab ac", "No disk moves straight between A and C."),
    ] {
        let window = Window::open(launch_of(variant, 3, Level::Easy));
        window.click("Start");
        window.key_moves(keys);
        window.expect(&format!("Can't Cheat! {reason}"));
        window.expect("Needle A: disks 3, 2");
        window.expect("Moves: 1 / *");
    }
}

#[test]
fn undo_counts_as_a_move_and_leaves_the_keys_with_the_board() {
    let window = Window::playing(1, Level::Easy);
    window.key_moves("ab");
    window.click("Undo");
    window.expect("Needle A: disk 1");
    window.expect("Points: 0");
    for key in [Key::LeftArrow, Key::Space, Key::LeftArrow, Key::Space] {
        window.press(key);
    }
    window.land();
    window.expect("Won in 3 moves. *");
}

#[test]
fn time_runs_out_and_the_game_can_go_on_unranked() {
    let window = Window::playing(3, Level::Hard);
    window.wait(19.5);
    assert_eq!(window.control("Time left").accessible_value().unwrap(), "0:01");
    window.wait(0.5);
    window.expect("Time's up. *");
    window.wait(0.5);
    window.click("Carry on unranked");
    window.key_moves(THREE_DISKS);
    window.land();
    window.expect("Not ranked: the time had run out.");
    window.driver.close();
    assert_eq!(window.rows(), [""; 0]);
}

#[test]
fn a_pause_hides_the_disks_from_screen_readers_too() {
    let window = Window::playing(3, Level::Hard);
    window.click("Pause");
    window.wait(100.0);
    window.press("r");
    assert!(!window.shows("3, 2, 1"), "{:#?}", window.labels());
    window.click("Resume");
    window.expect("Needle A: disks 3, 2, 1");
    assert_eq!(window.control("Time left").accessible_value().unwrap(), "0:20");
}

#[test]
fn a_game_outlives_a_crash() {
    let crashed = Window::playing(3, Level::Easy);
    crashed.key_moves("ac ab cb");
    crashed.wait(0.3);
    let folder = crashed.folder.clone();
    drop(crashed);

    let window = Window::open_in(folder.clone(), launch(5, Level::Hard));
    window.click("Continue");
    window.expect("Needle B: disks 2, 1");
    window.key_moves("ac ba bc ac");
    window.land();
    window.expect("Not ranked: the game was continued from an earlier sitting.");
    window.wait(0.5);
    window.click("Play again");
    window.expect("Moves: 0 / 7");
    window.driver.close();
    assert!(!Window::open_in(folder, launch(3, Level::Easy)).shows("Continue"));
}

#[test]
fn four_needles_are_chosen_on_set_up_and_have_a_list_of_their_own() {
    let window = Window::open(launch(3, Level::Easy));
    window.click("Puzzle");
    window.click("Four needles");
    window.click("Start");
    window.press("a");
    window.wait(4.0);
    window.key_moves("b ac ad cd bd");
    window.await_ending();
    window.click("Save");
    assert_eq!(window.rows(), ["anonymous,4.00,easy,3,four-needles,5,5"]);
}

#[test]
fn each_language_is_bundled_with_its_plurals() {
    let mut seen = Vec::new();
    for language in Language::ALL {
        let window = Window::open(Launch { language, ..launch(1, Level::Easy) });
        let summary = || window.labels().into_iter().find(|label| label.contains('·')).unwrap();
        let words = |text: String| text.split('·').next().unwrap().replace(['1', '3'], "");
        let one = words(summary());
        window.press(Key::UpArrow);
        // Vietnamese has no plural.
        assert_eq!(one == words(summary()), language == Language::Vietnamese, "{language:?}");
        assert!(!seen.contains(&one), "{language:?} is not translated");
        seen.push(one);
    }
}

#[test]
fn a_language_that_is_chosen_is_spoken_at_once() {
    let window = Window::open(launch(3, Level::Easy));
    ["Menu", "Settings", "Language", "Deutsch"].into_iter().for_each(|it| window.click(it));
    window.expect("Einstellungen");
    window.expect("Stab A: leer");
}

#[test]
fn every_control_is_big_enough_for_a_finger_and_on_the_screen() {
    for (width, height) in [(800.0, 480.0), (480.0, 800.0)] {
        let window = Window::open(launch(1, Level::Easy));
        window.resize(width, height);
        let tour = "Scores Back Watch Back Menu Settings Close Close Start Needle_A Needle_C \
                    On-screen_keyboard Save Review";
        for step in tour.split_whitespace() {
            window.click(&step.replace('_', " "));
            window.await_ending();
            for control in window.elements() {
                let role = control.accessible_role();
                if matches!(role, Some(AccessibleRole::Button | AccessibleRole::RadioButton)) {
                    let (corner, size) = (control.absolute_position(), control.size());
                    let name = (step, control.accessible_label(), corner, size);
                    assert!(size.width.min(size.height) >= 48.0, "{name:?}");
                    assert!(corner.x.min(corner.y) >= 0.0, "{name:?}");
                    assert!(corner.x + size.width <= width + 0.5, "{name:?}");
                    assert!(corner.y + size.height <= height + 0.5, "{name:?}");
                }
            }
        }
    }
}

#[test]
fn no_stray_key_loses_a_game_whose_time_is_up() {
    let window = Window::playing(3, Level::Hard);
    window.key_moves("ac");
    window.wait(20.0);
    window.wait(0.5);
    window.press(Key::Escape);
    window.expect("Leave this game?");
    window.type_text("  ");
    window.expect("No countdown");
    window.expect("Moves: 1 / 7");
}

#[test]
fn a_double_click_does_not_reach_the_next_screen() {
    let window = Window::open(launch(3, Level::Easy));
    let scores = window.centre("Scores");
    window.stroke(scores, scores);
    window.stroke(scores, scores);
    assert!(window.shows("Best times") && !window.shows("no games"));
    window.wait(0.4);
    window.stroke(scores, scores);
    window.expect("* has no games in this list yet. *");
}

#[test]
fn digits_typed_on_set_up_go_to_the_spinbox() {
    let window = Window::open(launch(3, Level::Easy));
    window.type_text("15\n");
    window.expect("Choose a whole number of disks from 1 to 10.");
    window.wait(2.0);
    window.type_text("10\n");
    window.expect("Moves: 0 / 1023");
}
