use super::*;
use crate::journey::{JourneyLevel, Slip};
use crate::player::{Change, Edit};
use crate::puzzle::Move;

pub(super) fn at(level: usize) -> Rig {
    Rig::new(Launch { journey: JourneyLevel::numbered(level), ..launch(3, Level::Easy) })
}

impl Rig {
    pub(super) fn attempt(&self) -> &Attempt {
        match self.app.screen() {
            Some(Screen::Journey(journey)) => journey.attempt.as_ref().unwrap(),
            other => panic!("in no level: {other:?}"),
        }
    }

    fn board(&self) -> &BoardLevel {
        let Work::Board(board) = &self.attempt().work else { panic!("no board") };
        board
    }

    /// The stars that come on show, after which nothing may be due.
    pub(super) fn stars(&mut self) -> Option<u8> {
        self.wait(15.0);
        assert_eq!(self.app.next_wake(), None);
        self.attempt().stars(self.now).map(|stars| stars.get())
    }

    fn kept_stars(&self) -> Vec<(usize, u8)> {
        let kept = |job: &Job| match *job {
            Job::EditPlayer(_, Edit::Progress(Change::Stars(level, stars))) => {
                Some((level, stars.get()))
            }
            _ => None,
        };
        self.jobs().filter_map(kept).collect()
    }
}

#[test]
fn stars_are_kept_at_once_and_shown_after_the_last_disk_lands() {
    let mut rig = at(2);
    rig.keys("ab ac bc");
    assert_eq!(rig.kept_stars(), [(2, 3)]);
    rig.send(Input::Key(Key::Enter));
    assert_eq!((rig.attempt().level.number, rig.attempt().stars(rig.now)), (2, None));
    assert_eq!(rig.stars(), Some(3));
    rig.send(Input::Key(Key::Enter));
    assert_eq!(rig.attempt().level.number, 3);
    assert!(!rig.jobs().any(|job| matches!(job, Job::SaveGame(..) | Job::KeepWin(_))));
}

#[test]
fn a_refusal_is_free_and_a_hint_or_a_long_way_costs_stars() {
    for (keys, stars) in [("ac cb ac bc", 3), ("h cb ac bc", 2), ("ca ab ac bc", 2)] {
        let mut rig = at(3);
        rig.keys(keys);
        assert_eq!(rig.stars(), Some(stars), "{keys}");
    }
}

#[test]
fn the_hand_shows_the_first_moves_and_every_hint_of_the_first_chapter() {
    let mut rig = at(6);
    assert_eq!(rig.board().shown_move(), Some(Move::new(Needle::A, Needle::C)));
    rig.keys("ac");
    assert_eq!(rig.board().shown_move(), None);
    rig.keys("h");
    assert_eq!(rig.board().shown_move(), Some(Move::new(Needle::A, Needle::B)));

    let mut rig = at(1);
    rig.keys("ab");
    assert_eq!(rig.board().shown_move(), Some(Move::new(Needle::B, Needle::C)));

    let mut rig = at(12);
    rig.keys("h");
    assert!(matches!(rig.board().session.status(), Some(Message::Aim(_))));
    assert_eq!(rig.board().shown_move(), None);
}

#[test]
fn a_tied_step_is_priced_and_can_be_looked_into() {
    let mut rig = at(8);
    rig.keys("i ab i");
    let Some(Screen::Watch(watch)) = rig.app.screen() else { panic!("not looking inside") };
    assert_eq!((watch.lesson.steps().len(), watch.puzzle().goal().to_string()), (7, "BBB".into()));
    rig.send(WatchAction::TakeOver);
    rig.send(Input::Key(Key::Escape));
    rig.keys("ac bc");
    assert_eq!(Vec::from_iter(rig.board().prices()), [7, 1, 7]);
    assert_eq!(rig.stars(), Some(3));

    // One step more, but 22 moves: within one and a half times 15.
    rig.send(JourneyAction::Restart);
    rig.keys("ac cb ac bc");
    assert_eq!(rig.stars(), Some(2));
    assert_eq!(rig.app.cx.progress().stars(8), 3);
}

#[test]
fn a_wrong_call_says_why_and_costs_a_star() {
    let mut rig = at(21);
    let slip = |rig: &Rig| match &rig.attempt().work {
        Work::Calls(quiz) => quiz.slip,
        other => panic!("{other:?}"),
    };
    for (keys, expected) in [
        ("a", None),
        ("ca", Some(Slip::NotThere)),
        ("ba", Some(Slip::NotOnTop)),
        ("bc", None),
        ("bc", Some(Slip::InTheWay)),
        ("ba", None),
    ] {
        rig.keys(keys);
        assert_eq!(slip(&rig), expected, "{keys}");
    }
    assert_eq!(rig.stars(), Some(1));
}

#[test]
fn the_same_wrong_count_is_one_try() {
    let mut rig = at(23);
    rig.keys("a b c");
    assert_eq!(rig.stars(), Some(3));
    rig.send(JourneyAction::Restart);
    rig.keys("a a a b c");
    assert_eq!(rig.stars(), Some(2));
}

#[test]
fn starting_over_asks_first() {
    let mut rig = at(1);
    assert!(!rig.app.cx.is_newcomer(), "the file has not been read");
    (0..2).for_each(|_| rig.send(Input::Reply(Reply::Players(Box::default()))));
    assert!(rig.app.cx.is_newcomer());
    rig.keys("ac");
    rig.send(JourneyAction::Back);
    for (answer, gone) in [(DialogAction::Close, false), (DialogAction::Confirm, true)] {
        rig.send(JourneyAction::StartOver);
        rig.send(answer);
        assert_eq!(rig.app.cx.is_newcomer(), gone);
        assert_eq!(rig.jobs().any(|job| matches!(job, Job::EditPlayer(_, Edit::StartOver))), gone);
    }
}

#[test]
fn an_exhibit_keeps_stars_for_one_visitor_and_in_no_file() {
    let mut rig = Rig::new(Launch { kiosk: true, ..launch(3, Level::Easy) });
    rig.send(SetupAction::Journey);
    rig.send(JourneyAction::Open(1));
    rig.keys("ac");
    rig.send(ShellAction::NewGame);
    rig.send(SetupAction::Journey);
    assert_eq!(rig.app.cx.progress().stars(1), 3);
    rig.wait(75.0);
    assert!(rig.app.cx.is_newcomer());
    let is_ours = |job: &Job| matches!(job, Job::LoadPlayers | Job::EditPlayer(..));
    assert!(!rig.jobs().any(is_ours));
}

#[test]
fn no_run_of_inputs_in_any_level_panics_or_spins_the_timer() {
    use {MachineAction::*, Selection::At};
    const LETTERS: [char; 14] =
        ['a', 'b', 'c', 'd', '1', '2', '3', '1', '2', '3', 'h', 'i', 'l', 'o'];
    for level in 1..=42 {
        let (mut rig, mut random) = (at(level), fastrand::Rng::with_seed(level as u64));
        for _ in 0..400 {
            let number = random.usize(..13);
            let actions = [Select(At(number, LinePart::Verb)), Choose(number), Run, Step, Stop];
            let keys = [
                Key::Enter,
                Key::Left,
                Key::Up,
                Key::Down,
                Key::PageUp,
                Key::End,
                Key::Command('z'),
            ];
            match random.u8(..20) {
                0..10 => rig.send(Input::Key(Key::Char(random.choice(LETTERS).unwrap()))),
                10..13 => rig.send(random.choice(actions).unwrap()),
                13..16 => rig.send(Input::Key(random.choice(keys).unwrap())),
                16 => rig.send(WatchAction::Back),
                _ => rig.wait(random.f64()),
            }
        }
        assert!(rig.kept_stars().iter().all(|&(kept, _)| kept >= level));
    }
}

#[test]
fn the_stars_of_a_question_wait_until_the_tower_stands_on_its_goal() {
    for (level, keys) in [(20, "ab ac ab"), (22, "bc ac bc"), (23, "abc"), (24, "cdc")] {
        let mut rig = at(level);
        rig.keys(keys);
        assert!(rig.attempt().is_solved(), "level {level}");
        while rig.attempt().stars(rig.now).is_none() {
            rig.wait(0.05);
        }
        let position = match &rig.attempt().work {
            Work::Calls(quiz) => quiz.finale.position(),
            Work::Counts(quiz) => quiz.finale.position(),
            other => panic!("{other:?}"),
        };
        assert_eq!(position, Some(rig.attempt().level.problem.puzzle.goal()));
    }
}
