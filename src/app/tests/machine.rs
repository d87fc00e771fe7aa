use super::{journey::at, *};
use crate::journey::tests::{exercise, offers_that_write};
use crate::player::Change;

impl Rig {
    fn machine(&self) -> &Machine {
        let Work::Machine(machine) = &self.attempt().work else { panic!("no machine") };
        machine
    }

    fn written(&self) -> String {
        self.machine().editor.program.to_string()
    }

    fn run(&mut self) -> Option<u8> {
        self.send(MachineAction::Run);
        self.wait(5.0);
        self.stars()
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.send(Input::Key(key)));
    }

    /// The n and the line of each call in progress, and the board.
    fn seen(&self) -> (Vec<(i32, usize)>, String) {
        let showing = self.machine().showing.as_ref().unwrap();
        let stack = showing.stack().iter().map(|it| (it.call.n, it.line)).collect();
        (stack, showing.timeline.position().to_string())
    }
}

#[test]
fn every_level_of_the_machine_can_earn_three_stars() {
    for level in 31..=42 {
        let mut rig = at(level);
        if level == 35 {
            rig.send(MachineAction::Select(Selection::At(3, LinePart::Word(3))));
        }
        for (_, key) in offers_that_write(exercise(level)) {
            rig.send(Input::Key(Key::Char(key)));
        }
        assert_eq!(rig.machine().editor.program, exercise(level).answer);
        assert_eq!(rig.run(), Some(3), "level {level}");
    }
}

#[test]
fn a_run_is_stepped_by_line_to_the_fault_with_the_fewest_disks() {
    let mut rig = at(32);
    rig.keys("123");
    let mut steps = Vec::new();
    for _ in 0..11 {
        rig.keys("s");
        steps.push(rig.seen());
    }
    let lines = Vec::from_iter(steps.iter().map(|(stack, _)| *stack.last().unwrap()));
    assert_eq!(
        lines,
        [(2, 0), (2, 1), (1, 0), (1, 1), (0, 0), (1, 2), (1, 3), (0, 0), (2, 2), (2, 2), (2, 0)]
    );
    assert_eq!(steps[5], (vec![(2, 1), (1, 2)], "AC".into()));
    assert_eq!((steps[4].1.as_str(), steps[9].1.as_str()), ("AA", "AC"));
}

#[test]
fn escape_ends_the_run_before_it_leaves_and_the_work_is_kept() {
    let mut rig = at(39);
    rig.keys("2123 11");
    rig.send(MachineAction::Run);
    assert_eq!(rig.machine().advice, Some(Advice::FillBlanks));
    rig.keys("3");
    rig.send(MachineAction::Run);
    assert!(rig.machine().is_playing());
    rig.press(&[Key::Escape]);
    assert!(rig.machine().showing.is_none());
    rig.press(&[Key::Escape]);
    rig.send(JourneyAction::Open(39));
    rig.send(JourneyAction::Restart);
    assert_eq!(rig.written(), "across: if 0; across n-1 from to spare; move from spare");
}

#[test]
fn what_was_written_is_taken_up_when_the_file_comes_unless_writing_has_begun() {
    for (keys, written) in [("", "fetch: if 0; move from ?"), ("1", "fetch: if 0; move ? ?")] {
        let mut rig = at(37);
        rig.keys(keys);
        rig.app.cx.change_progress(Change::Program(37, "fetch: if 0; move from ?".into()));
        rig.send(Input::Tick);
        assert_eq!(rig.written(), written);
    }
}

#[test]
fn lines_are_added_anywhere_moved_and_removed_up_to_a_limit() {
    let mut rig = at(37);
    rig.keys("112 3132");
    rig.send(MachineAction::Select(Selection::At(2, LinePart::Verb)));
    rig.keys("1 1");
    assert_eq!(rig.written(), "fetch: if 0; solve n-1 from spare to; move from to");
    rig.press(&[Key::Down, Key::Left]);
    rig.keys("2 1");
    assert_eq!(
        rig.written(),
        "fetch: if 0; solve n-1 from spare to; fetch n-1 from ? ?; move from to"
    );
    rig.press(&[Key::Down, Key::Up]);
    rig.keys("3");
    assert_eq!(rig.written(), "fetch: if 0; solve n-1 from spare to; move from to");
    rig.keys(&"112".repeat(9));
    assert_eq!(rig.machine().editor.program.length(), 8);
}

#[test]
fn a_new_line_goes_to_the_end_and_clears_the_failure_on_show() {
    let mut rig = at(37);
    rig.keys("112 3132");
    assert_eq!(rig.run(), None);
    rig.send(MachineAction::Select(Selection::At(1, LinePart::Word(0))));
    rig.keys("l");
    assert!(rig.machine().showing.is_none());
    rig.keys("123");
    assert_eq!(rig.written(), "fetch: if 0; move from to; solve n-1 from spare to; move to spare");
}

#[test]
fn in_the_last_chapter_stars_go_by_moves_and_lines_and_trying_is_free() {
    let mut rig = at(41);
    assert_eq!(rig.run(), None);
    rig.keys("hh 3132 112 3321");
    assert_eq!(rig.run(), Some(3));

    // A last call that takes the smaller disks two needles round, thrice.
    rig.send(JourneyAction::Restart);
    rig.keys("3213 3132 3321");
    assert_eq!(rig.run(), Some(1));
}

#[test]
fn with_blanks_a_wrong_procedure_costs_a_star_once_and_the_given_one_nothing() {
    let mut rig = at(31);
    rig.keys("21");
    assert_eq!([rig.run(), rig.run()], [None, None]);
    rig.keys("2");
    rig.press(&[Key::Left]);
    rig.keys("1");
    assert_eq!(rig.run(), Some(2));
    rig.send(JourneyAction::Restart);
    assert_eq!(rig.machine().editor.program, exercise(31).start());

    let mut rig = at(35);
    assert_eq!(rig.run(), None);
    rig.send(MachineAction::Select(Selection::At(3, LinePart::Word(3))));
    rig.keys("1");
    assert_eq!(rig.run(), Some(3));
}

#[test]
fn hints_give_each_idea_and_then_the_first_line_that_differs() {
    let mut rig = at(40);
    rig.keys("3132 113");
    let advice = [0, 1, 2].map(|_| {
        rig.keys("h");
        rig.machine().advice.unwrap()
    });
    let idea = |place: usize| Advice::Idea(&exercise(40).hints[place]);
    assert_eq!(advice, [idea(0), idea(1), Advice::Line(0, 2)]);
}

#[test]
fn a_small_case_is_moved_by_hand_and_earns_no_star() {
    let mut rig = at(42);
    rig.keys("ac ab bc ab ca bc ab bc");
    assert_eq!((rig.machine().session.game.is_won(), rig.stars()), (true, None));
    rig.keys("c");
    assert_eq!(rig.machine().session.game.position().to_string(), "AA");
}

#[test]
fn the_last_level_leads_to_the_end_and_that_to_the_map() {
    let mut rig = at(42);
    offers_that_write(exercise(42)).iter().for_each(|it| rig.send(Input::Key(Key::Char(it.1))));
    rig.send(MachineAction::Run);
    rig.press(&[Key::End]);
    rig.wait(1.0);
    for (action, at_end) in [(JourneyAction::Next, true), (JourneyAction::Back, false)] {
        rig.send(action);
        let Some(Screen::Journey(journey)) = rig.app.screen() else { panic!("it was left") };
        assert_eq!((journey.attempt.is_none(), journey.at_end), (true, at_end));
    }
}
