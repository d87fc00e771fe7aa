//! The first minute, and how the board answers.

use super::*;

fn middle((corner, size): (LogicalPosition, LogicalSize)) -> f32 {
    corner.x + size.width / 2.0
}

/// The smallest disk's box in each of the next frames, at 100 a second.
fn follow_top_disk(window: &Window, frames: usize) -> Vec<LogicalPosition> {
    let frame = |_| {
        let corner = window.boxes("Disk").last().unwrap().0;
        window.wait(0.008);
        corner
    };
    (0..frames).map(frame).collect()
}

#[test]
fn a_tap_brings_the_disks_from_the_tray_and_a_drag_begins_the_game() {
    let window = Window::open(launch(3, Level::Easy));
    window.expect("Needle A: empty");
    assert_eq!((window.boxes("Tray").len(), window.boxes("Disk").len()), (1, 3));
    window.click("Put the disks on the board");
    assert_eq!(window.boxes("Tray").len(), 0);
    window.expect("Needle A: disks 3, 2, 1");
    window.click("Needle B");
    window.expect("Start");
    window.stroke(window.centre("Needle A"), window.centre("Needle C"));
    window.expect("Needle C: disk 1");
    window.expect("Moves: 1 / 7");
    window.wait(5.0);
    assert_eq!(window.control("Time left").accessible_value().unwrap(), "1:15");
}

#[test]
fn keys_and_screen_readers_begin_a_game_by_lifting_too() {
    let window = Window::open(launch_of(Variant::FourNeedles, 2, Level::Easy));
    window.control("Needle A").invoke_accessible_default_action();
    window.press("d");
    window.expect("Needle D: disk 1");
}

#[test]
fn a_tower_on_the_wrong_needle_gets_a_kind_word() {
    let window = Window::playing(2, Level::Easy);
    window.key_moves("ac ca");
    assert!(!window.shows("Nearly!"));
    window.key_moves("ac ab cb");
    window.expect("Nearly! That is the whole tower, on B. Now take it to C.");

    let window = Window::open(launch_of(Variant::Adjacent, 1, Level::Easy));
    window.click("Start");
    window.key_moves("ab");
    window.expect("Needle B: disk 1");
    assert!(!window.shows("Nearly!"));
}

#[test]
fn a_drag_past_the_windows_edge_lands_on_the_outer_needle() {
    let window = Window::playing(3, Level::Easy);
    window.wait(0.3);
    window.stroke(window.centre("Needle A"), LogicalPosition::new(1400.0, -300.0));
    window.expect("Needle C: disk 1");
    window.stroke(window.centre("Needle C"), LogicalPosition::new(-40.0, 240.0));
    window.expect("Needle A: disks 3, 2, 1");
}

#[test]
fn a_step_past_the_limit_is_no_error() {
    let window = Window::open(launch(10, Level::Easy));
    window.press(Key::UpArrow);
    window.expect("1023 moves at best *");
    window.click("Puzzle");
    window.click("Cyclic");
    window.expect("This puzzle takes at most 6 disks.");
}

#[test]
fn the_place_is_the_players_own_before_and_after_signing() {
    let folder = Rc::new(TempDir::new().unwrap());
    let file = "name,seconds,level,disks\nLinh,2,easy,1\nOmar,3,easy,1\n";
    fs::write(folder.path().join("leaderboard.csv"), file).unwrap();
    let window = Window::open_in(folder, launch(1, Level::Easy));
    window.click("Start");
    window.press("a");
    window.wait(5.0);
    window.press("c");
    window.await_ending();
    window.expect("3rd  ·  1 point");
    for keys in ["Linh", "\n"] {
        window.type_text(keys);
        window.expect("3.00 s behind your best  ·  1st  ·  1 point");
    }
}

#[test]
fn a_win_waits_for_the_last_disk_and_has_three_degrees() {
    let window = Window::playing(1, Level::Easy);
    let mut lanterns = Vec::new();
    for (seconds, moves, name) in [(9.0, "ab bc", "Al\n"), (12.0, "ac", "\n"), (3.0, "ac", "\n")] {
        window.key_moves(&moves[..1]);
        window.wait(seconds);
        window.key_moves(&moves[1..]);
        window.wait(0.25);
        assert!(!window.shows("Won in"));
        window.await_ending();
        window.type_text(name);
        lanterns.push(window.boxes("Lantern").len());
        window.click("Play again");
    }
    assert!(lanterns[0] > 0 && lanterns.is_sorted_by(|fewer, more| fewer < more), "{lanterns:?}");
}

#[test]
fn a_disk_rises_at_once_shakes_off_a_refusal_and_settles() {
    let window = Window::playing(3, Level::Practice);
    window.wait(1.0);
    let home = follow_top_disk(&window, 1)[0];
    window.press("a");
    let lift = follow_top_disk(&window, 20);
    assert!(home.y - lift[2].y > (home.y - lift[19].y) / 3.0, "{lift:?}");
    window.press("a");
    let heights: Vec<_> = follow_top_disk(&window, 50).iter().map(|at| home.y - at.y).collect();
    assert!(heights.windows(2).any(|pair| pair[1] > pair[0]) && heights[49] == 0.0, "{heights:?}");

    let window = Window::open(launch_of(Variant::Adjacent, 1, Level::Practice));
    window.click("Start");
    window.press("a");
    let home = follow_top_disk(&window, 40)[39];
    window.press("c");
    let sways: Vec<_> = follow_top_disk(&window, 70).iter().map(|at| at.x - home.x).collect();
    assert!(sways.iter().any(|&x| x > 3.0) && sways.iter().any(|&x| x < -3.0), "{sways:?}");
    assert_eq!(sways[69], 0.0);
}

#[test]
fn with_reduced_motion_the_first_frame_is_the_last() {
    for reduced_motion in [true, false] {
        let mut launch = launch(1, Level::Practice);
        launch.settings.reduced_motion = reduced_motion;
        let window = Window::open(launch);
        for keys in ["\n", "a", "b", "bc"] {
            window.draw();
            window.type_text(keys);
            let first = window.draw();
            window.wait(4.0);
            let still = first.as_bytes() == window.draw().as_bytes();
            assert_eq!(still, reduced_motion, "after {keys:?}");
        }
    }
}

#[test]
fn a_flying_disk_never_passes_through_a_needle() {
    let window = Window::open(launch(4, Level::Easy));
    window.click("Watch");
    let needles = ElementHandle::find_by_element_id(window.driver.window(), "Scene::needle");
    let needles: Vec<_> = needles.map(|it| (it.absolute_position(), it.size())).collect();
    let mut crossings = 0;
    for _ in 0..200 {
        window.wait(0.02);
        for disk in window.boxes("Disk") {
            if needles.iter().all(|&needle| (middle(needle) - middle(disk)).abs() > 1.0) {
                crossings += 1;
                assert!(disk.0.y + disk.1.height <= needles[0].0.y);
            }
        }
    }
    assert!(crossings > 10, "a disk was seen between needles only {crossings} times");
}
