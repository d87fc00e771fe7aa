use slint::Model;

use super::*;

fn set_problem(mut launch: Launch, from: &str, to: &str) -> Window {
    let recipe = &mut launch.choices.recipe;
    (recipe.deal, recipe.goal) = (Deal::Given(from.parse().unwrap()), to.parse().ok());
    Window::open(launch)
}

fn calls(window: &Window) -> Vec<String> {
    window.labels().into_iter().filter(|label| label.contains(" via ")).collect()
}

#[test]
fn a_hint_asks_first_then_gives_the_aim_and_then_the_move() {
    let window = Window::playing(4, Level::Easy);
    window.click("Hint");
    window.click("Show a hint");
    window.expect("Disk 2 has to reach C, so clear the one above it onto B.");
    window.click("Hint");
    window.expect("Move disk 1 from A to B.");
}

#[test]
fn watching_shows_the_calls_in_progress_and_why() {
    let window = Window::open(launch(4, Level::Easy));
    window.click("Watch");
    window.control("Seek").set_accessible_value("5");
    window.expect("Moves made: 5 of 15");
    window.expect("Next: Disk 1 is out of the way: 2 can go to B.");
    assert_eq!(
        calls(&window),
        ["4 disks from A to C via B", "3 disks from A to B via C", "2 disks from C to B via A"]
    );
    window.press(Key::PageDown);
    window.expect("Needle B: disks 3, 2");
    window.click("Hide the code");
    assert_eq!(calls(&window), [""; 0]);
    window.click("Take over");
    window.expect("Moves: 6 / 15");
}

#[test]
fn stepping_over_a_call_flies_its_tower_as_one_piece() {
    let window = Window::open(launch(4, Level::Easy));
    window.click("Watch");
    window.click("Step over a sub-tower");
    let disks = window.driver.window().global::<crate::gui::markup::Board>().get_disks();
    let flying = disks.iter().filter(|disk| disk.flying);
    let flights = Vec::from_iter(flying.map(|it| (it.size, it.from_needle, it.needle, it.rank)));
    assert_eq!(flights, [(3, 0, 1, 0), (2, 0, 1, 1), (1, 0, 1, 2)]);
}

#[test]
fn no_call_is_listed_whose_code_is_not() {
    let window = set_problem(launch(3, Level::Easy), "ABC", "CCC");
    window.click("Watch");
    for _ in 0..5 {
        let gathers = window.shows("gather(n, to):");
        assert_eq!((window.shows(": gather on "), calls(&window).is_empty()), (gathers, gathers));
        window.press(Key::PageDown);
        window.wait(1.0);
    }
}

#[test]
fn the_code_and_the_triangle_appear_only_where_they_are_true() {
    for (variant, classic) in Variant::ALL.iter().copied().zip([true, true, false, false, false]) {
        let window = Window::open(launch_of(variant, 1, Level::Hard));
        window.click("Start");
        window.wait(10.0);
        window.wait(0.5);
        window.click("Review");
        assert_eq!(window.shows("A map of all positions"), classic, "{variant}");
        window.click("Back");
        window.click("See the solution");
        assert_eq!(window.shows("Calls in progress"), classic, "{variant}");
    }
}

#[test]
fn a_set_problem_shows_its_goal_and_is_not_ranked() {
    let window = set_problem(launch(3, Level::Easy), "ABB", "BAA");
    window.click("Start");
    window.expect("Goal: A: disks 2, 1; B: disk 3; C: empty");
    window.key_moves("ac bc ba ca cb");
    window.land();
    window.expect("Won in 5 moves. *");
    window.expect("Not ranked: the start or the goal was set by hand.");
}

#[test]
fn the_review_is_walked_by_keys_and_exported() {
    let window = Window::playing(2, Level::Practice);
    window.key_moves("ac cb ac ba ac");
    window.await_ending();
    window.click("Review");
    window.expect("5 moves; the fewest is 3");
    window.expect("Move 1: disk 1 to C. B was shorter: +1");
    window.expect("Needle A: disks 2, 1");
    window.press(Key::DownArrow);
    let second = window.control("Move 4");
    assert_eq!(second.accessible_item_selected(), Some(true));
    window.expect("Needle C: disk 2");
    window.click("Export");
    window.expect("The game was exported.");
    let file = fs::read_to_string(window.folder.path().join("exports/game-001.csv")).unwrap();
    assert_eq!(file.lines().last(), Some("5,0.000,move,1,A,C,CC,0"));
}

#[test]
fn an_aim_is_true_off_the_usual_path() {
    for (variant, from, to, aim) in [
        (Variant::FourNeedles, "BAA", "DDD", "Disk 3 has to reach D, and its way is clear."),
        (
            Variant::Classic,
            "ABB",
            "BAA",
            "Disk 3 has to reach C, and its way is clear. Later it goes on to B.",
        ),
    ] {
        let window = set_problem(launch_of(variant, 3, Level::Practice), from, to);
        window.click("Start");
        window.click("Hint");
        window.expect(aim);
    }
}
