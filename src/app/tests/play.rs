use super::*;
use crate::game::Unranked;
use crate::puzzle::Needle::{A, B, C};

fn point(rig: &mut Rig, gestures: &[Pointer]) {
    gestures.iter().for_each(|&gesture| rig.send(PlayAction::Pointer(gesture)));
}

#[test]
fn a_move_after_the_deadline_does_not_count_though_no_timer_fired() {
    let mut rig = Rig::playing(1, Level::Hard);
    rig.keys("a");
    rig.now = Duration::from_secs(10);
    rig.keys("c");
    assert_eq!((rig.stage(), rig.position().as_str()), (Some(&Stage::TimeUp), "A"));

    rig.wait(0.5);
    rig.send(EndingAction::CarryOn);
    rig.keys("ac");
    assert_eq!(rig.stage(), Some(&Stage::Unranked(Unranked::Overtime)));
}

#[test]
fn the_last_ten_seconds_tick_once_each_and_are_announced() {
    let mut rig = Rig::playing(3, Level::Hard);
    rig.wait(10.0);
    assert_eq!(rig.app.cx.announcement, Some(Message::SecondsLeft(10)));
    rig.wait(15.0);
    let cues: Vec<_> = rig.sounds().filter(|sound| matches!(sound, Command::Play(_))).collect();
    let ticks = (1..=10).rev().map(|seconds_left| Cue::Tick { seconds_left });
    assert_eq!(cues, ticks.chain([Cue::TimeUp]).map(Command::Play).collect::<Vec<_>>());
}

#[test]
fn whatever_hides_the_disks_stops_the_clock_and_the_music() {
    for hide in [
        Input::Away,
        Input::FocusLost,
        Input::from(PlayAction::Pause),
        Input::from(ShellAction::Menu),
        Input::Key(Key::F1),
    ] {
        let mut rig = Rig::playing(3, Level::Hard);
        rig.wait(2.0);
        assert!(rig.music());
        rig.send(hide);
        rig.wait(100.0);
        rig.keys("ac");
        assert!(!rig.music());
        rig.send(Input::Key(Key::Escape));
        assert_eq!(
            (rig.play().session.seconds_left(rig.now), rig.position().as_str()),
            (Some(18), "AAA")
        );
        assert_eq!(rig.play().session.game.unranked(), None);
    }
}

#[test]
fn a_question_leaves_the_clock_running_and_gives_way_to_time_up() {
    let mut rig = Rig::playing(1, Level::Hard);
    rig.keys("h");
    assert_eq!(rig.app.dialog(), Some(&Dialog::AskHint));
    rig.wait(10.0);
    assert_eq!((rig.app.dialog(), rig.stage()), (None, Some(&Stage::TimeUp)));
}

#[test]
fn a_scramble_is_fresh_at_the_start_and_asks_before_a_pause_costs_its_rank() {
    let mut rig = Rig::new(launch_of(Variant::Scrambled, 8, Level::Easy));
    let studied = rig.app.setup.puzzle.start().to_string();
    rig.send(SetupAction::Start);
    assert_ne!(rig.position(), studied);
    for hide in [Input::from(PlayAction::Pause), ShellAction::Menu.into(), Input::Key(Key::F1)] {
        rig.send(hide);
        assert!(matches!(rig.app.dialog(), Some(Dialog::AskPause(_))) && !rig.app.is_paused());
        rig.send(DialogAction::Close);
    }
    assert_eq!(rig.play().session.game.unranked(), None);
    rig.keys("pp");
    assert_eq!(rig.app.dialog(), Some(&Dialog::Pause));
    assert_eq!(rig.play().session.game.unranked(), Some(Unranked::PausedScramble));
}

#[test]
fn a_cancelled_touch_never_moves_a_disk() {
    use Pointer::*;
    let mut rig = Rig::playing(3, Level::Easy);
    point(&mut rig, &[Press(A), Hover(C), Release(None)]);
    point(&mut rig, &[Press(A), Release(Some(A)), Press(C), Release(None)]);
    // Dragging away and back again is a change of mind, and no tap.
    point(&mut rig, &[Press(A), Hover(B), Hover(A), Release(Some(A))]);
    assert_eq!(
        (rig.play().session.hand.held, rig.play().session.game.record().events()),
        (None, &[][..])
    );
}

#[test]
fn the_blocking_disk_is_known_before_the_release() {
    let mut rig = Rig::playing(3, Level::Easy);
    rig.keys("ac");
    point(&mut rig, &[Pointer::Press(A), Pointer::Hover(B)]);
    assert_eq!(rig.play().session.obstacle(), None);
    point(&mut rig, &[Pointer::Hover(C)]);
    assert_eq!(rig.play().session.obstacle().map(|(_, disk)| disk.size()), Some(1));
}

#[test]
fn a_drop_sounds_its_disk_from_its_needle() {
    let mut rig = Rig::playing(3, Level::Easy);
    rig.keys("ac ab ca");
    let drop = |sound| match sound {
        Command::Play(Cue::Drop { disk, pan }) => Some((disk, pan)),
        _ => None,
    };
    assert_eq!(rig.sounds().filter_map(drop).collect::<Vec<_>>(), [(1, 1.0), (2, 0.0), (1, -1.0)]);
}

#[test]
fn leaving_asks_only_when_there_are_moves_to_lose() {
    let mut rig = Rig::playing(3, Level::Easy);
    rig.send(ShellAction::NewGame);
    assert!(rig.app.screen().is_none());
    rig.send(SetupAction::Start);
    rig.keys("ac");
    rig.send(ShellAction::NewGame);
    rig.send(Input::Key(Key::Escape));
    assert_eq!(rig.position(), "AAC");
    rig.send(ShellAction::NewGame);
    rig.send(DialogAction::Confirm);
    assert!(rig.app.screen().is_none());
    assert!(rig.jobs().any(|job| matches!(job, Job::ForgetGame)));
}

#[test]
fn every_way_out_of_the_name_dialog_saves_the_win_once() {
    let ways = [
        Input::Key(Key::Escape),
        Input::from(EndingAction::Save),
        Input::from(ShellAction::NewGame),
    ];
    for way in ways.into_iter().chain([Input::Closing]) {
        let mut rig = Rig::playing(1, Level::Easy);
        rig.keys("ac");
        assert!(rig.jobs().any(|job| matches!(job, Job::KeepWin(_))));
        rig.wait(0.8);
        rig.send(way);
        rig.send(Input::Closing);
        assert_eq!(rig.signed_names(), ["anonymous"]);
    }
}

#[test]
fn a_start_pressed_during_a_search_waits_for_it() {
    let mut app = App::new(launch_of(Variant::FourNeedles, 4, Level::Easy));
    app.update(Input::from(SetupAction::Start), Duration::ZERO);
    assert!(app.screen().is_none());
    let (puzzle, now) = (app.setup.puzzle, Duration::from_secs(1));
    app.update(Input::Reply(Reply::Solver(puzzle, game::playable(puzzle))), now);
    let Some(Screen::Play(play)) = app.screen() else { panic!("the game did not start") };
    assert_eq!((play.session.game.minimum(), play.session.game.elapsed(now)), (9, Duration::ZERO));
}

#[test]
fn a_start_that_waited_is_dropped_with_a_change_of_choices() {
    let mut app = App::new(launch_of(Variant::FourNeedles, 4, Level::Easy));
    for key in [Key::Enter, Key::Down, Key::Up] {
        app.update(Input::Key(key), Duration::ZERO);
    }
    let puzzle = app.setup.puzzle;
    app.update(Input::Reply(Reply::Solver(puzzle, game::playable(puzzle))), Duration::ZERO);
    assert!(app.screen().is_none());
}

#[test]
fn the_log_is_read_for_one_name_at_a_time() {
    let mut rig = Rig::new(launch(3, Level::Easy));
    rig.send(SetupAction::Scores);
    rig.send(ScoresAction::SetTab(ScoresTab::Progress));
    for typed in ["O", "Om", "Oma"] {
        rig.send(ScoresAction::Search(typed.into()));
    }
    assert_eq!(rig.jobs().filter(|job| matches!(job, Job::LoadHistory(_))).count(), 1);
}

#[test]
fn new_game_asks_before_it_ends_a_worksheet() {
    let mut rig = Rig::at_sheet("[[problem]]");
    rig.send(SittingAction::Start);
    rig.send(ShellAction::NewGame);
    assert_eq!(rig.app.dialog(), Some(&Dialog::AskLeave));
    assert!(!rig.jobs().any(|job| matches!(job, Job::KeepTrial(_))));
    rig.send(DialogAction::Confirm);
    assert!(rig.app.screen().is_none() && rig.jobs().any(|job| matches!(job, Job::KeepTrial(_))));
}

#[test]
fn no_key_is_lost_between_empty_needles_and_the_game() {
    let mut app = App::new(launch_of(Variant::FourNeedles, 3, Level::Easy));
    for key in "adab".chars() {
        app.update(Input::Key(Key::Char(key)), Duration::ZERO);
    }
    let puzzle = app.setup.puzzle;
    app.update(Input::Reply(Reply::Solver(puzzle, game::playable(puzzle))), Duration::ZERO);
    assert_eq!(app.session().unwrap().game.position().to_string(), "ABD");
}

#[test]
fn the_ranked_time_is_the_same_however_the_game_was_begun() {
    for opening in [&[][..], &[Key::Enter], &[Key::Enter, Key::Command('r')]] {
        let mut rig = Rig::new(launch(1, Level::Easy));
        opening.iter().for_each(|&key| rig.send(Input::Key(key)));
        rig.wait(5.0);
        rig.keys("a");
        rig.wait(2.0);
        rig.keys("c");
        let is_it = |job: &Job| matches!(job, Job::KeepWin(it) if it.time().as_millis() == 2000);
        assert!(rig.jobs().any(is_it), "{opening:?}");
    }
}

#[test]
fn only_the_first_timed_game_has_a_guide_and_only_for_its_first_move() {
    let mut rig = Rig::playing(2, Level::Easy);
    assert_eq!(rig.play().session.guided_move().unwrap().to_string(), "A B");
    rig.keys("ab");
    assert_eq!(rig.play().session.guided_move(), None);
    rig.keys("ac bc");
    rig.wait(1.0);
    rig.send(EndingAction::PlayAgain);
    assert_eq!((rig.position().as_str(), rig.play().session.guided_move()), ("AA", None));
    assert_eq!(Rig::playing(2, Level::Practice).play().session.guided_move(), None);
}

#[test]
fn restart_repeats_a_scramble_only_when_it_has_no_rank_and_gives_it_none() {
    let mut rig = Rig::new(launch_of(Variant::Scrambled, 8, Level::Easy));
    rig.send(SetupAction::Start);
    let first = rig.position();
    rig.send(PlayAction::Restart);
    let second = rig.position();
    assert_ne!(first, second);
    rig.keys("hh");
    rig.send(PlayAction::Restart);
    assert_eq!(
        (rig.position(), rig.play().session.game.unranked()),
        (second, Some(Unranked::Custom))
    );
}

#[test]
fn review_plays_on_from_just_before_a_wasted_move_with_no_rank() {
    let mut rig = Rig::playing(2, Level::Easy);
    rig.keys("ab ac ba ac");
    rig.wait(1.0);
    rig.send(EndingAction::Save);
    rig.send(EndingAction::Review);
    rig.send(ReviewAction::TryFromHere);
    assert_eq!(rig.position(), "CB");
    rig.keys("bc");
    assert_eq!(rig.stage(), Some(&Stage::Unranked(Unranked::Custom)));
}
