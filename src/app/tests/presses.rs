//! Presses on controls that have only just appeared.

use super::*;
use crate::journey::JourneyLevel;

impl Rig {
    fn click(&mut self, x: i32, action: impl Into<Input>) {
        self.send(Input::Press(Spot::Pointer(x, 100)));
        self.send(action);
    }

    fn phase(&self) -> Phase {
        let Some(Screen::Sitting(sitting)) = self.app.screen() else { panic!("no sitting") };
        sitting.phase
    }
}

#[test]
fn a_double_click_answers_one_question_and_a_click_elsewhere_counts() {
    for (second_x, wait, answered) in [(105, 0.15, 1), (105, 0.4, 2), (200, 0.15, 2)] {
        let mut rig =
            Rig::new(Launch { journey: JourneyLevel::numbered(23), ..launch(3, Level::Easy) });
        rig.click(100, JourneyAction::Choose(0));
        rig.wait(wait);
        rig.click(second_x, JourneyAction::Choose(1));
        let Work::Counts(quiz) = &rig.attempt().work else { panic!("no quiz") };
        assert_eq!(quiz.answered, answered);
    }
}

#[test]
fn a_double_click_does_not_seek_on_the_screen_that_it_opened() {
    let mut rig = Rig::new(launch(3, Level::Easy));
    rig.click(100, SetupAction::Watch);
    rig.click(100, WatchAction::Transport(Transport::Seek(4)));
    rig.send(WatchAction::Transport(Transport::Seek(5)));
    assert!(matches!(rig.app.screen(), Some(Screen::Watch(it)) if it.timeline.passed() == 0));
}

#[test]
fn no_hurried_press_skips_the_card_that_comes_after_a_problem() {
    let mut rig = Rig::at_sheet("study = true\n[[problem]]\ndisks = 1\n[[problem]]");
    rig.send(SittingAction::Start);
    rig.keys("ac");
    rig.wait(0.35);
    rig.send(Input::Key(Key::Enter));
    rig.click(700, SittingAction::Start);
    assert_eq!(rig.phase(), Phase::Ready);
    rig.wait(0.4);
    rig.send(Input::Key(Key::Enter));
    assert_ne!(rig.phase(), Phase::Ready);
}

#[test]
fn the_last_keys_of_a_game_neither_sign_nor_dismiss_its_win() {
    let mut rig = Rig::playing(1, Level::Easy);
    rig.keys("ac");
    rig.wait(0.35);
    rig.send(EndingAction::EditName("c".into()));
    rig.send(Input::Key(Key::Escape));
    let ending = rig.play().ending.as_ref().unwrap();
    assert_eq!((&ending.stage, ending.name.as_str()), (&Stage::Signing, ""));
}

#[test]
fn a_move_is_never_held_back() {
    let mut rig = Rig::new(launch(3, Level::Easy));
    for key in [Key::Enter, Key::Enter, Key::Left, Key::Enter] {
        rig.send(Input::Key(key));
    }
    assert_eq!(rig.position(), "AAC");
}
