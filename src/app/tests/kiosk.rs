use super::*;
use crate::audio::Volumes;

fn kiosk(change: impl FnOnce(&mut Settings)) -> Rig {
    let mut launch = Launch { kiosk: true, touch_only: true, ..launch(1, Level::Easy) };
    change(&mut launch.settings);
    Rig::new(launch)
}

fn attracting(rig: &Rig) -> bool {
    matches!(rig.app.screen(), Some(Screen::Attract(_)))
}

fn enter_pin(rig: &mut Rig, pin: &str) -> bool {
    rig.send(SetupAction::Operator);
    rig.keys(pin);
    rig.send(DialogAction::Confirm);
    rig.app.cx.operator_present()
}

#[test]
fn left_alone_it_warns_resets_and_attracts_until_touched() {
    let mut rig = kiosk(|_| {});
    rig.send(SetupAction::Disks(SpinboxAction::More));
    rig.send(ShellAction::Mute);
    rig.send(ShellAction::Languages);
    rig.send(DialogAction::ChooseLanguage(Language::German));
    rig.wait(63.0);
    assert_eq!((rig.app.dialog(), rig.app.seconds_to_reset()), (Some(&Dialog::Idle), 7));
    rig.send(DialogAction::Confirm);
    rig.wait(69.0);
    assert_eq!((attracting(&rig), rig.app.cx.language), (false, Language::German));
    rig.wait(3600.0);
    assert!(attracting(&rig));
    assert!(!rig.sounds().any(|sound| matches!(sound, Command::Play(_) | Command::Music(true))));
    rig.send(ShellAction::Activity);
    let (cx, setup) = (&rig.app.cx, &rig.app.setup);
    assert!(rig.app.screen().is_none());
    assert_eq!(
        (cx.language, cx.settings().muted, setup.choices.recipe.disks.get()),
        (Language::English, false, 1)
    );
}

#[test]
fn watching_the_solver_counts_as_being_there_for_three_minutes() {
    let mut rig = kiosk(|_| {});
    rig.send(SetupAction::Disks(SpinboxAction::Set(10)));
    rig.send(SetupAction::Watch);
    rig.wait(239.0);
    assert_eq!(rig.app.dialog(), None);
    rig.wait(12.0);
    assert!(attracting(&rig));
}

#[test]
fn a_win_left_unsigned_is_anonymous_and_nothing_else_of_the_visitor_is_written() {
    let mut rig = kiosk(|_| {});
    rig.send(SetupAction::Start);
    rig.keys("ab");
    rig.wait(1.0);
    rig.keys("bc");
    assert_eq!(rig.play().ending.as_ref().unwrap().name, "");
    rig.wait(1.0);
    rig.send(EndingAction::EditName("Ma".into()));
    rig.wait(70.0);
    assert_eq!(rig.signed_names(), ["anonymous"]);
    let jobs: Vec<_> = rig.jobs().collect();
    assert!(matches!(jobs[..], [Job::Open, Job::KeepWin(_), Job::AddUsage(_), Job::Sign(_)]));
}

#[test]
fn a_visitor_cannot_quit_change_settings_export_or_delete() {
    let mut rig = kiosk(|_| {});
    use ShellAction::{About, FullScreen, Quit, Settings};
    let actions = [Quit, FullScreen, Settings, About].map(Input::from);
    for action in actions.into_iter().chain([SetupAction::Operator.into()]) {
        rig.send(action);
        assert_eq!(rig.app.dialog(), None);
    }
    rig.send(SetupAction::Start);
    rig.keys("ac");
    rig.wait(1.0);
    rig.send(EndingAction::Save);
    rig.send(EndingAction::Review);
    rig.send(ReviewAction::Export);
    rig.send(ReviewAction::Back);
    rig.send(EndingAction::Scores);
    assert!(matches!(rig.app.screen(), Some(Screen::Scores(_))));
    rig.send(ScoresAction::ClearList);
    rig.send(DialogAction::Confirm);
    assert!(!rig.jobs().any(|job| matches!(job, Job::Export(_) | Job::Remove(_))));
    assert!(!rig.effects.iter().any(|it| matches!(it, Effect::Quit | Effect::ToggleFullScreen)));
}

#[test]
fn the_operators_limits_hold() {
    let mut rig = kiosk(|settings| {
        settings.kiosk.most_disks = DiskCount::nearest(2);
        settings.kiosk.top_volume = 60;
        settings.kiosk.blocked_words = vec!["turnip".into()];
    });
    assert_eq!(rig.sounds().next(), Some(Command::Volumes(Volumes { music: 50, effects: 60 })));
    rig.keys("+++");
    rig.send(SetupAction::Start);
    rig.keys("ab ac bc");
    rig.wait(1.0);
    for name in ["Big TURNIP", "Parsnip"] {
        rig.send(EndingAction::EditName(name.into()));
        rig.send(EndingAction::Save);
    }
    assert_eq!(rig.signed_names(), ["Parsnip"]);
}

#[test]
fn the_pin_opens_the_operators_page_but_not_soon_after_three_wrong_ones() {
    let mut rig = kiosk(|settings| settings.kiosk.pin = Some("0451".into()));
    for pin in ["451", "04511", "", "0451"] {
        assert!(!enter_pin(&mut rig, pin));
    }
    for _ in 0..2 {
        rig.wait(30.0);
        rig.send(ShellAction::Activity);
    }
    assert!(enter_pin(&mut rig, "0451"));
    rig.send(ScoresAction::ClearList);
    rig.send(DialogAction::Confirm);
    assert!(rig.jobs().any(|job| matches!(job, Job::Remove(Removal::List(_)))));
    rig.send(Input::Key(Key::Escape));
    rig.send(SetupAction::Scores);
    assert!(!rig.app.cx.operator_present());
}

fn usage(rig: &Rig) -> Vec<[u32; 4]> {
    let counts = |job: &Job| match job {
        Job::AddUsage(it) => Some([it.visits, it.games, it.wins, it.seconds]),
        _ => None,
    };
    rig.jobs().filter_map(counts).collect()
}

#[test]
fn a_visit_is_counted_from_its_first_touch_to_its_last_and_written_seldom() {
    let mut rig = kiosk(|_| {});
    rig.wait(1000.0);
    assert_eq!(usage(&rig), [[0; 4]; 0]);
    rig.send(ShellAction::Activity);
    rig.keys("ab");
    rig.send(PlayAction::Restart);
    rig.wait(5.0);
    rig.keys("ac");
    rig.wait(1000.0);
    assert_eq!(usage(&rig), [[1, 2, 1, 5]]);

    for _ in 0..12 {
        rig.send(ShellAction::Activity);
        rig.wait(30.0);
    }
    rig.send(Input::Closing);
    assert_eq!(usage(&rig)[1..], [[1, 0, 0, 270], [0, 0, 0, 60]]);
}

#[test]
fn watching_the_solver_is_use_and_a_long_wait_between_touches_is_not() {
    let mut rig = kiosk(|it| it.kiosk.idle_seconds = 3600);
    rig.send(ShellAction::Activity);
    rig.wait(2000.0);
    rig.send(SetupAction::Disks(SpinboxAction::Set(8)));
    rig.wait(10.0);
    rig.send(SetupAction::Watch);
    rig.wait(5000.0);
    let seconds: u32 = usage(&rig).iter().map(|line| line[3]).sum();
    assert_eq!(seconds, 10 + 180);
}

#[test]
fn a_level_of_the_journey_is_a_game() {
    let mut rig = kiosk(|_| {});
    rig.send(SetupAction::Journey);
    rig.send(JourneyAction::Open(2));
    rig.keys("ab ac bc");
    rig.send(JourneyAction::Restart);
    rig.send(Input::Closing);
    assert_eq!(usage(&rig)[0][..3], [1, 2, 1]);
}

#[test]
fn asleep_it_needs_no_timer_and_the_touch_that_wakes_it_does_nothing_else() {
    for idle_seconds in [60, 3600] {
        let mut rig =
            kiosk(|it| (it.kiosk.sleep_minutes, it.kiosk.idle_seconds) = (5, idle_seconds));
        rig.wait(299.0);
        assert!(!rig.app.cx.is_asleep());
        rig.wait(2.0);
        assert!(rig.app.cx.is_asleep() && rig.app.next_wake().is_none());
        rig.wait(40_000.0);
        rig.send(DialogAction::ChooseLanguage(Language::German));
        rig.wait(299.0);
        assert!(attracting(&rig) && !rig.app.cx.is_asleep());
        assert_eq!((rig.app.cx.language, usage(&rig).len()), (Language::English, 0));
    }
}

#[test]
fn a_new_visitor_is_shown_the_first_move_at_once() {
    let mut rig = kiosk(|_| {});
    rig.wait(100.0);
    rig.send(DialogAction::ChooseLanguage(Language::French));
    assert_eq!((attracting(&rig), rig.app.cx.language), (false, Language::French));
    assert_eq!(rig.app.first_move_shown().unwrap().to_string(), "A C");
    rig.keys("a");
    assert!(rig.play().session.hand.held.is_some());
    rig.send(ShellAction::NewGame);
    rig.wait(10.0);
    assert_eq!(rig.app.first_move_shown(), None);
}
