//! Riddles. 1-1 goes from ACB to BCB by BC AB CB, and by no other way.

use super::*;
use crate::game::Finish;
use crate::puzzle::{Disk, Move};
use crate::riddle::{Grade, RiddleNameError};

impl Rig {
    fn at_riddles() -> Self {
        let mut rig = Self::new(launch(3, Level::Easy));
        rig.send(SetupAction::Riddles);
        rig
    }

    fn riddle(&self) -> &RiddlePlay {
        match self.app.screen() {
            Some(Screen::RiddlePlay(riddle)) => riddle,
            other => panic!("not at a riddle: {other:?}"),
        }
    }

    /// Its name, the position and the moves that are left.
    fn riddle_state(&self) -> String {
        let (name, game) = (self.riddle().name, &self.riddle().session.game);
        format!("{name} {} {}", game.position(), game.spare_moves().unwrap())
    }

    fn make_move(&mut self, Move { from, to }: Move) {
        self.keys(&format!("{from}{to}").to_lowercase());
    }

    fn solve_riddle(&mut self) {
        while let game = &self.riddle().session.game
            && let Some(step) = game.solver().hint(game.position())
        {
            assert_eq!(self.riddle().finish, None);
            self.make_move(step);
        }
    }

    /// Takes the smallest disk round and round.
    fn miss_riddle(&mut self) {
        while self.riddle().finish.is_none() {
            let game = &self.riddle().session.game;
            let (from, needles) =
                (game.position().needle_of(Disk::sized(1)), game.puzzle().variant().needles());
            self.make_move(Move::new(from, needles[(from.index() + 1) % needles.len()]));
        }
    }

    fn choose_grade(&mut self, grade: usize) {
        self.send(RiddleAction::Pick);
        self.send(RiddleAction::ChooseGrade(Grade::ALL[grade - 1]));
    }

    /// Plays three riddles alike, and gives the name of the fourth.
    fn after_three(mut self, play: impl Fn(&mut Self)) -> String {
        for _ in 0..3 {
            play(&mut self);
            self.send(RiddleAction::Next);
        }
        self.riddle().name.to_string()
    }
}

#[test]
fn undo_gives_a_move_back_even_when_they_have_run_out() {
    let mut rig = Rig::at_riddles();
    assert_eq!((&*rig.riddle_state(), rig.app.next_wake()), ("1-1 ACB 3", None));
    rig.keys("bc ab ca ac");
    assert_eq!(
        (&*rig.riddle_state(), rig.riddle().finish),
        ("1-1 BCA 0", Some(Finish::OutOfMoves))
    );
    rig.send(Input::Key(Key::Command('z')));
    assert_eq!((&*rig.riddle_state(), rig.riddle().finish), ("1-1 BCC 1", None));
    rig.keys("cb");
    rig.send(PlayAction::Undo);
    assert_eq!((&*rig.riddle_state(), rig.riddle().finish), ("1-1 BCB 0", Some(Finish::Won)));
    assert_eq!(
        (rig.riddle().first_try, rig.app.cx.riddles().solved_count()),
        (FirstTry::Missed, 1)
    );
}

#[test]
fn a_hint_and_the_review_lead_back_to_where_the_shortest_way_was_left() {
    let mut rig = Rig::at_riddles();
    rig.keys("ba");
    rig.send(PlayAction::Undo);
    rig.keys("bc ca h");
    assert_eq!(rig.riddle().session.status(), Some(Message::TakeBack(1)));
    rig.keys("cb");
    rig.send(RiddleAction::Review);
    let turn = Message::WrongTurn(2, Disk::sized(1), Move::new(Needle::C, Needle::A));
    assert_eq!((&*rig.riddle_state(), rig.riddle().session.status()), ("1-1 ACC 2", Some(turn)));
    rig.keys("hh");
    let hint = Message::Hint(Disk::sized(3), Move::new(Needle::A, Needle::B));
    assert_eq!(rig.riddle().session.status(), Some(hint));
}

#[test]
fn the_solution_is_shown_whole_and_the_riddle_waits_at_its_start() {
    let mut rig = Rig::at_riddles();
    rig.miss_riddle();
    rig.send(PlayAction::Solve);
    let Some(Screen::Watch(watch)) = rig.app.screen() else { panic!("not watching") };
    assert_eq!((watch.timeline.len(), watch.can_take_over), (3, false));
    rig.send(WatchAction::Back);
    assert_eq!(rig.riddle_state(), "1-1 ACB 3");
}

#[test]
fn only_first_tries_with_no_help_move_the_grade() {
    type Playing = fn(&mut Rig);
    let plays: [(&str, Playing); 8] = [
        ("3-1", Rig::solve_riddle),
        ("1-1", Rig::miss_riddle),
        ("1-1", |rig| {
            rig.miss_riddle();
            rig.send(PlayAction::Restart);
            rig.solve_riddle();
        }),
        ("2-4", |rig| {
            rig.keys("h");
            rig.solve_riddle();
        }),
        ("2-4", |rig| {
            rig.keys("h");
            rig.miss_riddle();
        }),
        ("2-4", |rig| {
            let game = &rig.riddle().session.game;
            rig.make_move(game.solver().hint(game.position()).unwrap());
            rig.send(PlayAction::Undo);
            rig.solve_riddle();
        }),
        ("2-4", |rig| {
            rig.send(PlayAction::Solve);
            rig.send(WatchAction::Back);
            rig.solve_riddle();
        }),
        ("2-1", |_| {}),
    ];
    for (index, (next, play)) in plays.into_iter().enumerate() {
        let mut rig = Rig::at_riddles();
        rig.choose_grade(2);
        assert_eq!(rig.after_three(play), next, "{index}");
    }
}

#[test]
fn leaving_is_a_miss_only_off_the_shortest_way_or_after_help() {
    for (keys, next) in [("", "1-1"), ("bc", "1-1"), ("ba", "1-2"), ("h", "1-2")] {
        let mut rig = Rig::at_riddles();
        rig.keys(keys);
        rig.send(Input::Key(Key::Escape));
        rig.send(SetupAction::Riddles);
        assert_eq!(rig.riddle().name.to_string(), next, "{keys}");
    }
}

#[test]
fn a_name_opens_its_riddle_and_a_mistyped_one_loses_nothing() {
    let mut rig = Rig::at_riddles();
    rig.keys("bc");
    rig.send(RiddleAction::Pick);
    let cut_short = format!("{}1-12", " ".repeat(21));
    for (typed, fault) in [("6-1", RiddleNameError::Grade), (&cut_short, RiddleNameError::Form)] {
        rig.send(RiddleAction::EditName(typed.into()));
        rig.send(RiddleAction::Open);
        assert_eq!(rig.riddle().picker.as_ref().unwrap().fault, Some(fault));
    }
    rig.send(RiddleAction::Back);
    assert_eq!(rig.riddle_state(), "1-1 ACC 2");
    rig.send(RiddleAction::Pick);
    rig.send(RiddleAction::EditName("Riddle 1-8".into()));
    rig.send(RiddleAction::Open);
    assert_eq!(rig.riddle_state(), "1-8 CBB 4");
}

#[test]
fn a_riddle_that_is_found_after_the_player_has_gone_on_is_dropped() {
    let mut rig = Rig::new(launch(3, Level::Easy));
    let effects = rig.app.update(SetupAction::Riddles.into(), rig.now);
    let [Effect::Search(search)] = effects[..] else { panic!("{effects:?}") };
    rig.send(SetupAction::Start);
    rig.send(Input::Reply(search.run()));
    assert_eq!(rig.position(), "AAA");
}

#[test]
fn a_hurried_key_does_not_answer_the_miss() {
    let mut rig = Rig::at_riddles();
    rig.wait(1.0);
    rig.miss_riddle();
    for (wait, finish) in [(0.1, Some(Finish::OutOfMoves)), (0.4, None)] {
        rig.wait(wait);
        rig.send(Input::Press(Spot::Keyboard));
        rig.send(PlayAction::Restart);
        assert_eq!(rig.riddle().finish, finish);
    }
}

#[test]
fn each_visitor_to_an_exhibit_begins_with_the_first_riddle() {
    let mut rig = Rig::new(Launch { kiosk: true, ..launch(3, Level::Easy) });
    rig.send(SetupAction::Riddles);
    rig.solve_riddle();
    rig.send(RiddleAction::Next);
    rig.keys("h");
    rig.wait(100.0);
    rig.send(ShellAction::Activity);
    rig.send(SetupAction::Riddles);
    assert_eq!(rig.riddle_state(), "1-1 ACB 3");
    assert!(rig.jobs().all(|job| !job.is_personal()));
}
