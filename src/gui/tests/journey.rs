use super::*;
use crate::app::Language;
use crate::journey::{JourneyLevel, Ribbon, Task, tests::offers_that_write, tests::solution};

/// The ways in which a player can reach a control.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Means {
    Drag,
    Tap,
    Keys,
    ScreenReader,
}

pub(super) fn at_level(number: usize) -> Launch {
    Launch { journey: JourneyLevel::numbered(number), ..launch(3, Level::Easy) }
}

impl Window {
    #[track_caller]
    fn activate(&self, means: Means, name: &str, key: impl Into<SharedString>) {
        match means {
            Means::Drag | Means::Tap => self.click(name),
            Means::Keys => self.press(key),
            Means::ScreenReader => {
                self.control(name).invoke_accessible_default_action();
                self.catch_up();
            }
        }
    }

    fn carry(&self, means: Means, step: crate::puzzle::Move) {
        let [from, to] = [step.from, step.to].map(|needle| format!("Needle {needle}"));
        if means == Means::Drag {
            display::pass(Duration::from_millis(300));
            return self.stroke(self.centre(&from), self.centre(&to));
        }
        self.activate(means, &from, step.from.letter());
        self.activate(means, &to, step.to.letter());
    }

    fn solve(&self, means: Means, JourneyLevel { number, problem, task, .. }: JourneyLevel) {
        match task {
            Task::Board { ribbon, .. } => {
                solution(problem, *ribbon).into_iter().for_each(|(_, it)| self.carry(means, it));
            }
            Task::Calls(calls) => calls.iter().for_each(|call| self.carry(means, call.way)),
            Task::Counts(counts) => {
                for count in counts {
                    let mut keys = count.choices.iter().zip('a'..);
                    let (answer, key) = keys.find(|(it, _)| **it == count.answer()).unwrap();
                    self.activate(means, &answer.to_string(), key);
                }
            }
            Task::Machine(exercise) => {
                if number == 35 {
                    (0..10).for_each(|_| self.activate(means, "Line 3, spare", Key::RightArrow));
                }
                let offers = offers_that_write(exercise);
                offers.iter().for_each(|(label, key)| self.activate(means, label, *key));
                self.activate(means, "Run", Key::Return);
                self.activate(means, "Skip to the end", Key::End);
            }
        }
        self.wait(3.6);
    }
}

fn finish_every_level(means: Means, (width, height): (f32, f32)) {
    let window = Window::open(launch(3, Level::Easy));
    window.resize(width, height);
    window.click("Journey");
    window.activate(means, "Next", Key::Return);
    for level in JourneyLevel::all() {
        window.expect(&level.problem.say);
        window.solve(means, level);
        window.expect("3 stars");
        window.activate(means, "Next", Key::Return);
    }
    window.expect("126 of 126 stars");
    window.activate(means, "Journey", Key::Return);
    window.expect("126 stars");
    assert!(!window.shows("Next"));

    let again = Window::open_in(window.folder.clone(), launch(3, Level::Easy));
    again.click("Journey");
    again.expect("Level 42: 3 stars");
}

#[test]
fn all_42_levels_are_finished_by_dragging() {
    finish_every_level(Means::Drag, (800.0, 480.0));
}

#[test]
fn all_42_levels_are_finished_by_tapping_on_an_upright_screen() {
    finish_every_level(Means::Tap, (480.0, 800.0));
}

#[test]
fn all_42_levels_are_finished_by_keys() {
    finish_every_level(Means::Keys, (800.0, 480.0));
}

#[test]
fn all_42_levels_are_finished_by_a_screen_reader() {
    finish_every_level(Means::ScreenReader, (480.0, 800.0));
}

#[test]
fn every_level_has_its_sentence_and_large_controls_in_every_language() {
    for language in Language::ALL {
        let window = Window::open(Launch { language, ..at_level(1) });
        for level in JourneyLevel::all() {
            assert_eq!(window.shows(&level.problem.say), language == Language::English);
            for (width, height) in [(480.0, 800.0), (800.0, 480.0)] {
                window.resize(width, height);
                let is_button =
                    |it: &ElementHandle| it.accessible_role() == Some(AccessibleRole::Button);
                for button in window.elements().into_iter().filter(is_button) {
                    let (corner, size) = (button.absolute_position(), button.size());
                    let inside = corner.x + size.width <= width && corner.y + size.height <= height;
                    let name = (language, level.number, button.accessible_label());
                    assert!(inside && size.width.min(size.height) >= 48.0, "{name:?}: {size:?}");
                }
            }
            window.solve(Means::Keys, level);
            window.press(Key::Return);
        }
    }
}

#[test]
fn a_refused_move_shows_why_and_does_not_scold() {
    let window = Window::open(at_level(3));
    window.key_moves("ac");
    window.expect("Disk 2 is bigger than disk 1.");
    assert!(!window.shows("Cheat"));
}

#[test]
fn the_guiding_hand_comes_to_rest_and_keeps_still_under_reduced_motion() {
    for reduced_motion in [false, true] {
        let mut launch = at_level(1);
        launch.settings.reduced_motion = reduced_motion;
        let window = Window::open(launch);
        let moves_after = |seconds| {
            window.draw();
            window.wait(seconds);
            let before = window.draw();
            window.wait(0.2);
            before.as_bytes() != window.draw().as_bytes()
        };
        assert_eq!(moves_after(1.0), !reduced_motion);
        assert!(!moves_after(6.0) && !window.driver.window().window().has_active_animations());
    }
}

#[test]
fn a_tied_tower_is_spoken_of_as_one_and_priced() {
    let window = Window::open(at_level(8));
    window.key_moves("ab");
    window.expect("The tower of 3 moved from A to B.");
    window.expect("Needle B: disks 3, 2, 1");
    window.key_moves("ab");
    window.expect("Disk 4 is bigger than disk 3.");
    window.key_moves("ac");
    window.expect("7 + 1 = 8 moves");
}

#[test]
fn a_drawn_goal_is_labelled() {
    for (level, goal) in [
        (2, "Goal: A: empty; B: empty; C: disks 2, 1"),
        (17, "Goal: A: disks 2, 1; B: disk 3; C: empty"),
    ] {
        Window::open(at_level(level)).expect(goal);
    }
}

#[test]
fn what_costs_a_star_is_told() {
    let window = Window::open(at_level(14));
    window.carry(
        Means::Keys,
        solution(JourneyLevel::numbered(14).unwrap().problem, Ribbon::NONE)[0].1,
    );
    window.click("Undo");
    window.expect("2 moves so far; the fewest is 5. Undo counts as a move.");

    let window = Window::open(at_level(23));
    window.type_text("aba");
    window.expect("Not 5. What is on top takes 3 moves and goes twice. Disk 3 goes once.");
    window.press("c");
    window.wait(3.6);
    window.expect("* 1 mistake.");
}

#[test]
fn the_tower_is_finished_when_the_stars_come() {
    for (number, tower) in [(19, "Needle C: disks 3, 2, 1"), (22, "Needle A: disks 4, 3, 2, 1")] {
        let window = Window::open(at_level(number));
        window.solve(Means::Keys, JourneyLevel::numbered(number).unwrap());
        window.expect("3 stars");
        window.expect(tower);
    }
}

#[test]
fn a_wrong_answer_leaves_the_question_and_the_counts_come_to_a_formula() {
    let window = Window::open(at_level(19));
    window.key_moves("ac");
    window.expect("Disk 3 needs C, so keep it free.");
    window.expect("Disk 3 has to reach C. Where must the tower of 2 go first?*");

    let window = Window::open(at_level(24));
    window.click("14");
    window.expect("Not 14.*");
    window.expect("How many moves for 4 disks?");
    window.type_text("cdc");
    window.wait(3.6);
    window.expect("* So n disks take 2ⁿ − 1 moves. 1 mistake.");
    window.expect("6 disks: 2⁶ − 1 = 63");
    window.expect("Needle C: disks 6, 5, 4, 3, 2, 1");
}

#[test]
fn the_map_is_walked_by_arrows_and_can_be_started_over() {
    let window = Window::open(at_level(1));
    window.key_moves("ac");
    window.press(Key::Escape);
    window.expect("Level 1: 3 stars");
    window.expect("Level 2: no stars, Next");
    for key in [Key::DownArrow, Key::RightArrow, Key::Return] {
        window.press(key);
    }
    window.expect("15  Find the way");
    window.click("Back");
    window.click("Menu");
    window.click("Start over");
    window.click("Start over");
    window.expect("Level 1: no stars, Next");
}

#[test]
fn set_up_points_to_the_journey_until_there_is_a_star() {
    let window = Window::open(launch(3, Level::Easy));
    let pointer = || window.control("Journey").accessible_description().unwrap_or_default();
    assert_eq!(pointer(), "New to this? Begin here.");
    window.click("Journey");
    window.click("Level 1");
    window.key_moves("ac");
    window.command("n");
    assert_eq!(pointer(), "Level 2 is next");
}

#[test]
fn a_damaged_file_is_reported_and_play_goes_on() {
    let folder = Rc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("journey.json"), "{\"version\":1,\"sta").unwrap();
    let window = Window::open_in(folder, at_level(1));
    assert!(window.shows("The players' progress could not be read or saved."));
    window.key_moves("ac");
    let file = fs::read_to_string(window.folder.path().join("players.json")).unwrap();
    assert!(file.contains(r#""stars":{"1":3}"#), "{file}");
}
