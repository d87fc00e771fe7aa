//! The model, driven with no window, clock or file.

mod away;
mod journey;
mod kiosk;
mod play;
mod watch;

use std::time::Duration;

use super::*;
use crate::audio::{Command, Cue};
use crate::game::{self, Level};
use crate::puzzle::{DiskCount, Needle, Recipe, Variant};

pub(crate) fn launch(disks: u8, level: Level) -> Launch {
    launch_of(Variant::Classic, disks, level)
}

pub(crate) fn launch_of(variant: Variant, disks: u8, level: Level) -> Launch {
    let recipe = Recipe::usual(variant, DiskCount::nearest(disks));
    Launch {
        settings: Settings::default(),
        choices: Choices { recipe, level },
        journey: None,
        language: Language::English,
        kiosk: false,
        touch_only: false,
        seed: 1,
    }
}

/// A model with a clock of its own. Searches are answered at once, and other effects are kept.
struct Rig {
    app: App,
    now: Duration,
    effects: Vec<Effect>,
}

impl Rig {
    fn new(launch: Launch) -> Self {
        let mut rig = Self { app: App::new(launch), now: Duration::ZERO, effects: Vec::new() };
        rig.send(Input::Tick);
        rig
    }

    fn playing(disks: u8, level: Level) -> Self {
        let mut rig = Self::new(launch(disks, level));
        rig.send(SetupAction::Start);
        rig
    }

    fn send(&mut self, input: impl Into<Input>) {
        for effect in self.app.update(input.into(), self.now) {
            match effect {
                Effect::Search(puzzle) => {
                    self.send(Input::Reply(Reply::Solver(puzzle, game::playable(puzzle))));
                }
                other => self.effects.push(other),
            }
        }
    }

    fn keys(&mut self, keys: &str) {
        keys.chars()
            .filter(|&key| key != ' ')
            .for_each(|key| self.send(Input::Key(Key::Char(key))));
    }

    /// Lets time pass, ticking exactly when the model asks.
    fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while let Some(wake) = self.app.next_wake().filter(|&wake| wake <= end) {
            assert!(wake > self.now, "the timer would spin");
            self.now = wake;
            self.send(Input::Tick);
        }
        self.now = end;
    }

    fn play(&self) -> &Play {
        match self.app.screen() {
            Some(Screen::Play(play)) => play,
            other => panic!("not playing: {other:?}"),
        }
    }

    fn stage(&self) -> Option<&Stage> {
        self.play().ending.as_ref().map(|ending| &ending.stage)
    }

    fn position(&self) -> String {
        self.play().game.position().to_string()
    }

    fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::File(job) => Some(job),
            _ => None,
        })
    }

    fn signed_names(&self) -> Vec<&str> {
        self.jobs()
            .filter_map(|job| match job {
                Job::Sign(score) => Some(score.name().as_str()),
                _ => None,
            })
            .collect()
    }

    fn sounds(&self) -> impl DoubleEndedIterator<Item = Command> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Sound(command) => Some(*command),
            _ => None,
        })
    }

    fn music(&self) -> bool {
        self.sounds().rfind(|sound| matches!(sound, Command::Music(_)))
            == Some(Command::Music(true))
    }
}

#[test]
fn no_timer_runs_while_nothing_moves() {
    let mut rig = Rig::new(launch(3, Level::Practice));
    assert_eq!(rig.app.next_wake(), None);
    rig.send(SetupAction::Start);
    rig.keys("ac ab");
    rig.wait(1.0);
    assert_eq!(rig.app.next_wake(), None);

    let mut rig = Rig::playing(3, Level::Easy);
    rig.keys("p");
    rig.wait(1.0);
    assert_eq!(rig.app.next_wake(), None);
}

#[test]
fn settings_are_written_once_they_rest_or_at_the_close() {
    let mut rig = Rig::new(launch(3, Level::Easy));
    let saved = |rig: &Rig| -> Vec<_> {
        let fields = |job: &Job| match job {
            Job::SaveSettings { after, .. } => Some((after.music_volume, after.muted)),
            _ => None,
        };
        rig.jobs().filter_map(fields).collect()
    };
    for volume in 0..=20 {
        rig.send(ShellAction::SetMusicVolume(volume));
        rig.wait(0.05);
    }
    rig.wait(1.0);
    rig.keys("m");
    rig.send(Input::Closing);
    assert_eq!(saved(&rig), [(20, false), (20, true)]);
    assert_eq!(rig.sounds().next_back(), Some(Command::Volumes(Default::default())));
}

#[test]
fn language_tags_are_read_in_their_usual_forms() {
    for tag in ["de", "DE", "de-AT", "de_CH.UTF-8", "de@euro"] {
        assert_eq!(Language::from_tag(tag), Some(Language::German));
    }
    assert_eq!(Language::from_tag("den"), None);
}

/// Any input at any time, including those that the markup would not send from that screen.
#[test]
fn no_run_of_inputs_panics_spins_the_timer_or_shuts_the_player_in() {
    use {EndingAction as End, PlayAction as Play, SetupAction as Setup, WatchAction as Watch};
    let actions: [fn() -> Input; _] = [
        || Input::Key(Key::Escape),
        || DialogAction::Confirm.into(),
        || ShellAction::Menu.into(),
        || ShellAction::Help.into(),
        || ShellAction::NewGame.into(),
        || Setup::Variants.into(),
        || Setup::Disks(SpinboxAction::Fewer).into(),
        || Setup::Disks(SpinboxAction::More).into(),
        || Setup::Start.into(),
        || Setup::Watch.into(),
        || Setup::Scores.into(),
        || Play::Undo.into(),
        || Play::Hint.into(),
        || Play::Solve.into(),
        || Play::Pause.into(),
        || Play::TapCursor.into(),
        || Play::CursorLeft.into(),
        || End::Save.into(),
        || End::PlayAgain.into(),
        || End::OneMoreDisk.into(),
        || End::CarryOn.into(),
        || End::Solve.into(),
        || End::Review.into(),
        || End::Scores.into(),
        || Watch::PlayPause.into(),
        || Watch::StepBack.into(),
        || Watch::StepForward.into(),
        || Watch::StepOver.into(),
        || Watch::NextSpeed.into(),
        || Watch::TakeOver.into(),
        || Watch::ToggleLines.into(),
    ];
    let mut wins = 0;
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rig = Rig::new(Launch { kiosk: seed % 3 == 0, ..launch(1, Level::Hard) });
        for _ in 0..200 {
            let needle = Needle::ALL[random.usize(..4)];
            match random.u8(..12) {
                0..4 => rig.send(actions[random.usize(..actions.len())]()),
                4..6 => rig.send(Play::Tap(needle)),
                6 => rig.keys("ab ac bc"),
                7 => rig.send(Play::Pointer(Pointer::Press(needle))),
                8 => rig.send(Play::Pointer(Pointer::Release(random.bool().then_some(needle)))),
                9 => rig.send(DialogAction::ChooseVariant(Variant::ALL[random.usize(..5)])),
                10 => rig.send(Watch::Seek(random.usize(..9))),
                _ => rig.wait(random.f64() * 8.0),
            }
        }
        wins += rig.sounds().filter(|&sound| sound == Command::Play(Cue::Win)).count();
        rig.wait(1.0);
        rig.send(ShellAction::Activity);
        rig.send(ShellAction::NewGame);
        rig.send(DialogAction::Confirm);
        assert!(rig.app.screen().is_none() && rig.app.dialog().is_none(), "seed {seed}");
    }
    assert!(wins > 20, "only {wins} wins, so the endings went untried");
}
