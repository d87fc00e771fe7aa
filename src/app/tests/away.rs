use super::*;
use crate::game::Unranked;

#[test]
fn a_pause_that_was_not_asked_for_costs_a_scramble_nothing() {
    for away in [Input::FocusLost, Input::Away] {
        let mut rig = Rig::new(launch_of(Variant::Scrambled, 3, Level::Hard));
        rig.send(SetupAction::Start);
        rig.send(away);
        rig.send(Input::Key(Key::F1));
        assert_eq!(rig.app.dialog(), Some(&Dialog::Help));
        rig.wait(100.0);
        (0..2).for_each(|_| rig.send(DialogAction::Close));
        assert_eq!(
            (rig.play().session.seconds_left(rig.now), rig.play().session.game.unranked()),
            (Some(20), None)
        );
        rig.keys("pp");
        assert_eq!(rig.play().session.game.unranked(), Some(Unranked::PausedScramble));
    }
}

#[test]
fn with_no_countdown_running_another_window_interrupts_nothing() {
    let mut waiting = Rig::playing(3, Level::Easy);
    waiting.send(PlayAction::Restart);
    let mut won = Rig::playing(1, Level::Easy);
    won.keys("ac");
    for mut rig in [Rig::playing(3, Level::Practice), waiting, won] {
        rig.send(Input::FocusLost);
        assert_eq!(rig.app.dialog(), None);
    }
    let mut rig = Rig::new(launch(3, Level::Easy));
    rig.send(SetupAction::Watch);
    rig.send(Input::FocusLost);
    assert!(matches!(rig.app.screen(), Some(Screen::Watch(watch)) if watch.timeline.playing()));
}

#[test]
fn a_worksheet_waits_for_its_pupil_and_a_study_does_not() {
    for (study, seconds_left) in [(false, 60), (true, 30)] {
        let mut rig = Rig::at_sheet(&format!("study = {study}\n[[problem]]\nseconds = 60"));
        rig.send(Input::FocusLost);
        assert_eq!(rig.app.dialog(), None, "the card has no clock to stop");
        rig.send(SittingAction::Start);
        rig.wait(0.001);
        rig.send(Input::FocusLost);
        rig.wait(30.0);
        let Some(Screen::Sitting(sitting)) = rig.app.screen() else { panic!("no sitting") };
        let left = sitting.session.game.time_left(rig.now).unwrap().as_secs_f64().round() as u64;
        assert_eq!((rig.app.is_paused(), left), (!study, seconds_left));
    }
}

#[test]
fn a_kiosk_takes_a_lost_focus_for_no_visitor() {
    let mut rig = Rig::new(Launch { kiosk: true, ..launch(3, Level::Easy) });
    rig.send(SetupAction::Start);
    rig.wait(50.0);
    rig.send(Input::FocusLost);
    assert!(rig.app.is_paused());
    rig.wait(21.0);
    rig.send(Input::FocusLost);
    assert!(matches!(rig.app.screen(), Some(Screen::Attract(_))) && rig.app.dialog().is_none());
}
