use super::*;
use crate::gui::markup::{DialogKind, Language, PageKind, Shell};

pub(super) fn kiosk(disks: u8) -> Launch {
    let mut launch = Launch { kiosk: true, touch_only: true, ..launch(disks, Level::Easy) };
    launch.settings.kiosk.pin = Some("2580".into());
    launch
}

fn win_and_sign(window: &Window, keys: &[&str]) {
    window.click("Start");
    window.click("Needle A");
    window.wait(2.0);
    window.click("Needle C");
    window.await_ending();
    assert!(!window.shows("Space"), "the keyboard hides the finished tower");
    window.click("Your name");
    keys.iter().for_each(|key| window.click(key));
}

#[test]
fn one_finger_signs_with_accents_and_digits() {
    let window = Window::open(kiosk(1));
    let keys =
        ["Z", "o", "x", "Delete", "123 é", "ë", "Space", "7", "ơ đ å", "Shift", "Ê", "+ọ", "Done"];
    win_and_sign(&window, &keys);
    assert_eq!(window.rows(), ["Zoë 7Ệ,2.00,easy,1,classic,1,1"]);
}

#[test]
fn a_touch_that_is_cancelled_mid_drag_puts_the_disk_back() {
    let window = Window::open(kiosk(1));
    window.click("Start");
    // How the touch filter ends a cancelled touch or a palm.
    window.stroke(window.centre("Needle A"), LogicalPosition::new(-10000.0, -10000.0));
    window.expect("Disk 1 put back on A.");
}

#[test]
fn scores_last_in_memory_when_they_cannot_be_written() {
    let window = Window::open(kiosk(1));
    window.without_folder(|| {
        win_and_sign(&window, &["A", "l", "Save", "Scores"]);
        window.expect("1st, Al, 2.00 s");
        assert!(!window.shows("Not saved") && window.rows().is_empty());
    });
    // They are written with the first save that works.
    window.click("Back");
    window.click("New game");
    win_and_sign(&window, &["B", "o", "Save"]);
    assert_eq!(window.rows().len(), 2);
}

fn enter_pin(window: &Window) {
    window.hold_title();
    ["2", "5", "8", "0", "Done"].into_iter().for_each(|key| window.click(key));
}

#[test]
fn a_long_press_and_the_pin_let_the_operator_remove_a_name() {
    let window = Window::open(kiosk(1));
    win_and_sign(&window, &["B", "o", "o", "Save", "New game"]);
    enter_pin(&window);
    for label in ["1st, Boo, 2.00 s", "Remove this name", "Remove"] {
        window.click(label);
    }
    assert_eq!(window.rows(), [""; 0]);
    let backup = fs::read_to_string(window.folder.path().join("leaderboard.backup-1.csv"));
    assert!(backup.unwrap().contains("Boo,2.00"));
}

/// Visitors who touch at random and walk away. After each, the exhibit must find its own way back to a fresh
/// set-up. Gives the pages that were reached.
pub(super) fn receive_visitors(window: &Window, visitors: std::ops::Range<u64>) -> Vec<PageKind> {
    let shell = window.driver.window().global::<Shell>();
    let mut pages = Vec::new();
    let start = window.centre("Start");
    for visitor in visitors {
        let mut random = fastrand::Rng::with_seed(visitor);
        match random.u8(..4) {
            0 | 1 => window.stroke(start, start),
            2 => {
                window.click("Journey");
                window.click(&format!("Level {}", random.u8(1..=42)));
            }
            _ => {}
        }
        for _ in 0..random.u8(5..30) {
            let mut spot = || LogicalPosition::new(random.f32() * 800.0, random.f32() * 480.0);
            let (from, elsewhere) = (spot(), spot());
            window.stroke(from, if random.u8(..4) == 0 { elsewhere } else { from });
            window.wait(random.f64());
            if !pages.contains(&shell.get_page()) {
                pages.push(shell.get_page());
            }
        }
        window.screen.draw();
        window.wait(260.0);
        assert_eq!(shell.get_page(), PageKind::Attract, "after visitor {visitor}");
        if shell.get_asleep() {
            window.stroke(start, start);
        }
        window.wait(1.0);
        window.click("Touch to play");
        let state = (shell.get_page(), shell.get_dialog(), shell.get_language());
        assert_eq!(
            state,
            (PageKind::Setup, DialogKind::None, Language::English),
            "after visitor {visitor}"
        );
    }
    pages
}

#[test]
fn random_visitors_never_leave_it_stuck() {
    let window = Window::open(kiosk(1));
    let pages = receive_visitors(&window, 0..30);
    assert!(pages.len() >= 3 && !window.rows().is_empty(), "they reached only {pages:?}");
}

#[test]
fn the_attract_screen_has_the_operators_words_and_leads_to_disks_that_lift() {
    let mut launch = kiosk(3);
    launch.settings.kiosk.title = "The Monks' Tower".into();
    launch.settings.kiosk.welcome = "Try it, in room 4.".into();
    let window = Window::open(launch);
    window.wait(71.0);
    for words in ["The Monks' Tower", "Try it, in room 4.", "Legend says*", "Tiếng Việt"] {
        window.expect(words);
    }
    window.click("Touch to play");
    window.wait(0.1);
    assert_eq!(window.boxes("Guide").len(), 1);
    window.stroke(window.centre("Needle A"), window.centre("Needle C"));
    window.expect("Needle C: disk 1");
    window.press(Key::F1);
    assert!(window.shows("Drag a disk") && !window.shows("Ctrl"));
}

#[test]
fn asleep_it_is_black_and_a_touch_only_wakes_it() {
    let mut launch = kiosk(3);
    launch.settings.kiosk.sleep_minutes = 2;
    let window = Window::open(launch);
    window.wait(121.0);
    assert!(window.draw().as_bytes().iter().all(|&byte| byte == 0));
    window.click("Deutsch");
    assert!(window.draw().as_bytes().iter().any(|&byte| byte != 0));
    window.click("Deutsch");
    window.expect("Turm von Hanoi");
}

#[test]
fn low_controls_are_all_in_the_lower_half_on_every_screen_and_the_board_stays_large() {
    let mut faults = Vec::new();
    for (width, height) in [(1920.0, 1080.0), (1080.0, 1920.0)] {
        let mut launch = kiosk(1);
        launch.settings.kiosk.low_controls = true;
        let window = Window::open(launch);
        window.resize(width, height);
        let route = "Journey,Level 31,Back,Level 2,Back,Back,Scores,Search by name,Back,Watch,Back,\
                     Menu,Help,Close,Close,Start,Needle A,Needle C,Your name,Save,Review";
        for name in route.split(',') {
            window.click(name);
            window.wait(0.9);
            let is_button =
                |it: &ElementHandle| it.accessible_role() == Some(AccessibleRole::Button);
            for button in window.elements().into_iter().filter(is_button) {
                let (top, size) = (button.absolute_position().y, button.size());
                let (label, bottom) =
                    (button.accessible_label().unwrap_or_default(), top + size.height);
                // A needle answers along the whole of its column, and so does the tray.
                let is_tall = label.starts_with("Needle") || label.starts_with("Put the disks");
                let top = if is_tall { bottom - 48.0 } else { top };
                if top < height / 2.0 || bottom > height || size.height < 48.0 {
                    faults.push(format!("after {name} at {width}: {label} from {top} to {bottom}"));
                }
            }
            if ["Level 2", "Watch", "Start"].contains(&name) {
                let (_, board) = window.boxes("BoardView")[0];
                if board.height < height * 0.6 {
                    faults.push(format!("after {name} at {width}: a board of {board:?}"));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_disk_flies_over_the_attract_screens_words() {
    for (width, height) in [(800.0, 480.0), (480.0, 800.0), (1920.0, 1080.0)] {
        let window = Window::open(kiosk(3));
        window.resize(width, height);
        window.wait(71.0);
        let (words, size) = window.boxes("Greeting")[0];
        let mut tops = Vec::new();
        for _ in 0..200 {
            window.wait(0.04);
            tops.extend(window.boxes("DiskPicture").iter().map(|(corner, _)| corner.y));
        }
        let highest = tops.iter().copied().fold(f32::MAX, f32::min);
        assert!(highest < tops[0] - 50.0, "no disk flew at {width}");
        assert!(highest >= words.y + size.height, "a disk rose to {highest} at {width}");
    }
}

#[test]
fn the_operator_sees_each_days_use() {
    let window = Window::open(kiosk(1));
    win_and_sign(&window, &["Save"]);
    window.wait(71.0);
    window.click("Touch to play");
    enter_pin(&window);
    window.click("Usage");
    window.expect("*. Visits: 1. Games: 1. Wins: 1. Minutes: 0.");
}

#[test]
fn the_operator_is_told_when_the_counts_cannot_be_read() {
    let window = Window::open(kiosk(1));
    fs::create_dir(window.folder.path().join("usage.jsonl")).unwrap();
    enter_pin(&window);
    window.click("Usage");
    window.expect("The usage counts could not be read.*");
}
