use super::*;
use crate::game::Unranked;
use crate::solver::CodeLine;

fn watching(disks: u8) -> Rig {
    let mut rig = Rig::new(launch(disks, Level::Easy));
    rig.send(SetupAction::Watch);
    rig
}

fn made(rig: &Rig) -> usize {
    match rig.app.screen() {
        Some(Screen::Watch(watch)) => watch.timeline.passed(),
        other => panic!("not watching: {other:?}"),
    }
}

#[test]
fn it_runs_from_half_a_move_to_a_hundred_moves_a_second() {
    let mut rig = watching(10);
    rig.wait(5.0);
    assert_eq!(made(&rig), 5);
    rig.keys("---");
    rig.wait(9.0);
    assert_eq!(made(&rig), 10);
    rig.keys("+++++++++");
    // Late ticks lose no moves.
    for _ in 0..20 {
        rig.now += Duration::from_millis(50);
        rig.send(Input::Tick);
    }
    assert_eq!(made(&rig), 110);
    rig.wait(20.0);
    assert_eq!((made(&rig), rig.app.next_wake(), rig.music()), (1023, None, false));
}

#[test]
fn a_clicker_steps_both_ways_and_stops_the_animation() {
    let mut rig = watching(3);
    for (key, expected) in
        [(Key::PageUp, 0), (Key::PageDown, 1), (Key::PageDown, 2), (Key::PageUp, 1)]
    {
        rig.send(Input::Key(key));
        rig.wait(3.0);
        assert_eq!(made(&rig), expected);
    }
}

#[test]
fn the_solver_borrows_the_board_and_gives_it_back_as_it_was() {
    let mut rig = Rig::playing(3, Level::Hard);
    rig.keys("ab");
    rig.send(PlayAction::Solve);
    rig.send(DialogAction::Confirm);
    rig.keys("bc");
    rig.wait(60.0);
    assert_eq!(made(&rig), 7);
    rig.send(Input::Key(Key::Escape));
    assert_eq!(
        (rig.position().as_str(), rig.play().session.seconds_left(rig.now)),
        ("AAB", Some(20))
    );
    assert_eq!(rig.play().session.game.unranked(), Some(Unranked::Solver));
}

#[test]
fn a_student_takes_over_and_the_solver_goes_on_from_where_they_stop() {
    let mut rig = watching(3);
    rig.send(WatchAction::StepOver);
    rig.send(WatchAction::TakeOver);
    assert_eq!((rig.position().as_str(), rig.play().session.game.limits().time), ("ABB", None));
    rig.keys("ac");
    rig.send(PlayAction::Solve);
    rig.wait(2.0);
    rig.send(WatchAction::TakeOver);
    rig.keys("ac");
    assert_eq!(rig.stage(), Some(&Stage::Unranked(Unranked::Solver)));
    assert_eq!(rig.play().session.game.moves(), 7);
}

/// The disks of each call in progress, and the innermost one's line.
fn stop(rig: &Rig) -> Option<(Vec<u8>, CodeLine)> {
    let Some(Screen::Watch(watch)) = rig.app.screen() else { panic!("not watching") };
    let stop = watch.stop(&rig.app.cx)?;
    Some((stop.frames.iter().map(|frame| frame.call.disks).collect(), stop.line()?))
}

#[test]
fn it_begins_at_the_outer_call_and_steps_by_line_through_the_base_case() {
    let mut rig = watching(1);
    rig.keys("l");
    let lines = [
        (vec![1], CodeLine::Testing, 0),
        (vec![1], CodeLine::Clearing, 0),
        (vec![1, 0], CodeLine::Testing, 0),
        (vec![1], CodeLine::Moving, 0),
        (vec![1], CodeLine::Restacking, 1),
        (vec![1, 0], CodeLine::Testing, 1),
        (vec![1], CodeLine::Returning, 1),
    ];
    for (calls, line, moves) in lines.clone() {
        assert_eq!((stop(&rig), made(&rig)), (Some((calls, line)), moves));
        rig.send(WatchAction::Transport(Transport::StepForward));
        rig.wait(3.0);
    }
    rig.send(WatchAction::Transport(Transport::StepForward));
    assert_eq!(stop(&rig), None);
    for (calls, line, moves) in lines.into_iter().rev() {
        rig.send(WatchAction::Transport(Transport::StepBack));
        assert_eq!((stop(&rig), made(&rig)), (Some((calls, line)), moves));
    }
}

#[test]
fn stepping_over_by_line_stays_in_the_call() {
    let mut rig = watching(4);
    rig.keys("l");
    for (line, moves) in
        [(CodeLine::Moving, 7), (CodeLine::Restacking, 8), (CodeLine::Returning, 15)]
    {
        rig.keys("o");
        assert_eq!((stop(&rig), made(&rig)), (Some((vec![4], line)), moves));
    }
}
