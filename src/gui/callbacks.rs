//! The markup's callbacks, as the model's inputs.

use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::{driver::Driver, keys, markup, present::line_part, tone};
use crate::app::{
    DialogAction, EndingAction, GradebookAction, Input, JourneyAction, MachineAction, PlayAction,
    PlaybackAction, PlayersAction, Pointer, ReviewAction, RiddleAction, ScoresAction, Selection,
    SetupAction, ShellAction, SittingAction, SpinboxAction, Spot, Transport, WatchAction,
};
use crate::puzzle::Needle;

pub(super) fn connect(driver: &Rc<Driver>) {
    // The window owns its callbacks and the driver owns the window, so they hold it weakly.
    macro_rules! with_driver {
        (|$driver:ident $(, $argument:ident)*| $body:expr) => {{
            let weak = Rc::downgrade(driver);
            move |$($argument),*| weak.upgrade().map(|$driver| $body).unwrap_or_default()
        }};
    }
    // A number that is out of range sends nothing: `?` may be used in the action.
    macro_rules! sends {
        (|$($argument:ident),*| $action:expr) => {{
            let input = move |$($argument),*| Some(Input::from($action));
            with_driver!(|driver, $($argument),*| {
                input($($argument),*).into_iter().for_each(|it| driver.send(it));
            })
        }};
    }
    let window = driver.window();
    let text = |text: SharedString| String::from(text);
    let index = |number: i32| usize::try_from(number).ok();
    let small = |number: i32| u8::try_from(number).ok();
    let needle = move |number| Needle::from_index(index(number)?);

    let shell = window.global::<markup::Shell>();
    shell.on_act(sends!(|action| ShellAction::from(action)));
    shell.on_press(with_driver!(|driver, x, y| {
        let spot = if x < 0.0 { Spot::Keyboard } else { Spot::Pointer(x as i32, y as i32) };
        driver.send(Input::Press(spot));
    }));
    shell.on_set_theme(sends!(|theme| ShellAction::SetTheme(From::from(theme))));
    shell.on_set_high_contrast(sends!(|on| ShellAction::SetHighContrast(on)));
    shell.on_set_large_text(sends!(|on| ShellAction::SetLargeText(on)));
    shell.on_set_reduced_motion(sends!(|on| ShellAction::SetReducedMotion(on)));
    shell.on_set_show_pace(sends!(|on| ShellAction::SetShowPace(on)));
    shell.on_set_music_volume(sends!(|volume| ShellAction::SetMusicVolume(small(volume)?)));
    shell.on_set_effects_volume(sends!(|volume| ShellAction::SetEffectsVolume(small(volume)?)));
    shell.on_answer(sends!(|action| DialogAction::from(action)));
    shell.on_choose_variant(sends!(|variant| DialogAction::ChooseVariant(From::from(variant))));
    shell.on_choose_language(sends!(|language| DialogAction::ChooseLanguage(From::from(language))));
    shell.on_type_digit(sends!(|digit| {
        DialogAction::TypeDigit(char::from_digit(small(digit)?.into(), 10)?)
    }));
    shell.on_replies_ready(with_driver!(|driver| driver.take_replies()));
    shell.on_isolate(|name| crate::text::isolated(&name).into());
    shell.on_key(with_driver!(|driver, event| {
        let key = keys::key(&event.text, event.modifiers.control, event.modifiers.meta);
        let key = key.filter(|_| !event.modifiers.alt);
        if let Some(key) = key.filter(|key| key.repeats() || !event.repeat) {
            driver.send(Input::Key(key));
        }
        key.is_some()
    }));
    shell.on_with_tone(|letter, mark| tone::put_on(&letter, &mark).unwrap_or_default().into());
    shell.on_type(with_driver!(|driver, text| keys::strike(driver.window().window(), text)));

    let board = window.global::<markup::Board>();
    board.on_tap(sends!(|at| PlayAction::Tap(needle(at)?)));
    board.on_press(sends!(|at| PlayAction::Pointer(Pointer::Press(needle(at)?))));
    board.on_hover(sends!(|at| PlayAction::Pointer(Pointer::Hover(needle(at)?))));
    board.on_release(sends!(|at| PlayAction::Pointer(Pointer::Release(needle(at)))));

    let setup = window.global::<markup::Setup>();
    setup.on_act(sends!(|action| SetupAction::from(action)));
    setup.on_edit_disks(sends!(|typed| SetupAction::Disks(SpinboxAction::Edit(text(typed)))));
    setup.on_set_level(sends!(|level| SetupAction::SetLevel(From::from(level))));

    window.global::<markup::Play>().on_act(sends!(|action| PlayAction::from(action)));

    let ending = window.global::<markup::Ending>();
    ending.on_act(sends!(|action| EndingAction::from(action)));
    ending.on_edit_name(sends!(|typed| EndingAction::EditName(text(typed))));

    let playback = window.global::<markup::Playback>();
    playback.on_act(sends!(|action| PlaybackAction::from(action)));
    playback.on_seek(sends!(|taken| PlaybackAction::Transport(Transport::Seek(index(taken)?))));

    let watch = window.global::<markup::Watch>();
    watch.on_act(sends!(|action| WatchAction::from(action)));
    watch.on_seek(sends!(|made| WatchAction::Transport(Transport::Seek(index(made)?))));

    let scores = window.global::<markup::Scores>();
    scores.on_act(sends!(|action| ScoresAction::from(action)));
    scores.on_set_disks(sends!(|disks| ScoresAction::Disks(SpinboxAction::Set(small(disks)?))));
    scores.on_edit_disks(sends!(|typed| ScoresAction::Disks(SpinboxAction::Edit(text(typed)))));
    scores.on_set_level(sends!(|level| ScoresAction::SetLevel(From::from(level))));
    scores.on_search(sends!(|typed| ScoresAction::Search(text(typed))));
    scores.on_select(sends!(|row| ScoresAction::Select(index(row)?)));
    scores.on_set_tab(sends!(|tab| ScoresAction::SetTab(From::from(tab))));

    let players = window.global::<markup::Players>();
    players.on_act(sends!(|action| PlayersAction::from(action)));
    players.on_choose(sends!(|name| PlayersAction::Choose(text(name).parse().ok()?)));
    players.on_edit_name(sends!(|typed| PlayersAction::EditName(text(typed))));

    let progress = window.global::<markup::Progress>();
    progress.on_select(sends!(|game| ScoresAction::SelectGame(index(game)?)));
    progress.on_replay(with_driver!(|driver| driver.send(ScoresAction::Replay.into())));
    progress.on_review(with_driver!(|driver| driver.send(ScoresAction::Review.into())));

    let review = window.global::<markup::Review>();
    review.on_act(sends!(|action| ReviewAction::from(action)));
    review.on_select(sends!(|row| ReviewAction::Select(index(row)?)));

    let journey = window.global::<markup::Journey>();
    journey.on_act(sends!(|action| JourneyAction::from(action)));
    journey.on_open(sends!(|number| JourneyAction::Open(index(number)?)));
    journey.on_choose(sends!(|choice| JourneyAction::Choose(index(choice)?)));

    let machine = window.global::<markup::Machine>();
    machine.on_act(sends!(|action| MachineAction::from(action)));
    machine.on_choose(sends!(|offer| MachineAction::Choose(index(offer)?)));
    machine.on_select(sends!(|line, part| {
        MachineAction::Select(Selection::At(index(line)?, line_part(part)))
    }));

    let riddle = window.global::<markup::Riddle>();
    riddle.on_act(sends!(|action| RiddleAction::from(action)));
    riddle
        .on_choose_grade(sends!(|grade| RiddleAction::ChooseGrade(small(grade)?.try_into().ok()?)));
    riddle.on_edit_name(sends!(|typed| RiddleAction::EditName(text(typed))));

    let sitting = window.global::<markup::Sitting>();
    sitting.on_act(sends!(|action| SittingAction::from(action)));
    sitting.on_edit_id(sends!(|typed| SittingAction::EditId(text(typed))));
    sitting.on_choose(sends!(|place| SittingAction::Choose(index(place)?)));

    window.global::<markup::Gradebook>().on_act(sends!(|action| GradebookAction::from(action)));
}
