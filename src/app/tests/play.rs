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
        assert_eq!((rig.play().seconds_left(rig.now), rig.position().as_str()), (Some(18), "AAA"));
        assert_eq!(rig.play().game.unranked(), None);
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
    assert_eq!(rig.play().game.unranked(), None);
    rig.keys("pp");
    assert_eq!(rig.app.dialog(), Some(&Dialog::Pause));
    assert_eq!(rig.play().game.unranked(), Some(Unranked::PausedScramble));
}

#[test]
fn a_cancelled_touch_never_moves_a_disk() {
    use Pointer::*;
    let mut rig = Rig::playing(3, Level::Easy);
    point(&mut rig, &[Press(A), Hover(C), Release(None)]);
    point(&mut rig, &[Press(A), Release(Some(A)), Press(C), Release(None)]);
    // Dragging away and back again is a change of mind, and no tap.
    point(&mut rig, &[Press(A), Hover(B), Hover(A), Release(Some(A))]);
    assert_eq!((rig.play().hand.held, rig.play().game.history()), (None, &[][..]));
}

#[test]
fn the_blocking_disk_is_known_before_the_release() {
    let mut rig = Rig::playing(3, Level::Easy);
    rig.keys("ac");
    point(&mut rig, &[Pointer::Press(A), Pointer::Hover(B)]);
    assert_eq!(rig.play().obstacle(), None);
    point(&mut rig, &[Pointer::Hover(C)]);
    assert_eq!(rig.play().obstacle().map(|(_, disk)| disk.size()), Some(1));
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
    assert_eq!((play.game.minimum(), play.game.elapsed(now)), (9, Duration::ZERO));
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
