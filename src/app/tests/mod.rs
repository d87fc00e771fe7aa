//! The model, driven with no window, clock or file.

mod away;
mod household;
mod journey;
mod kiosk;
mod machine;
mod play;
mod presses;
mod random;
mod riddle;
mod watch;

use std::time::Duration;

use super::*;
use crate::audio::{Command, Cue};
use crate::game::{self, Level};
use crate::puzzle::{DiskCount, Needle, Recipe, Variant};
use crate::sheet::Sheet;

pub(crate) fn launch(disks: u8, level: Level) -> Launch {
    launch_of(Variant::Classic, disks, level)
}

pub(crate) fn launch_of(variant: Variant, disks: u8, level: Level) -> Launch {
    let recipe = Recipe::usual(variant, DiskCount::nearest(disks));
    Launch {
        settings: Settings::default(),
        choices: Choices { recipe, level },
        journey: None,
        player: None,
        riddle: None,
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
    /// What the file of players holds.
    roster: crate::player::Roster,
}

impl Rig {
    fn new(launch: Launch) -> Self {
        let mut rig = Self {
            app: App::new(launch),
            now: Duration::ZERO,
            effects: Vec::new(),
            roster: Default::default(),
        };
        rig.send(Input::Tick);
        rig
    }

    fn playing(disks: u8, level: Level) -> Self {
        let mut rig = Self::new(launch(disks, level));
        rig.send(SetupAction::Start);
        rig
    }

    fn at_sheet(text: &str) -> Self {
        let mut rig = Self::new(launch(3, Level::Easy));
        rig.send(Input::OpenSheet(Box::new(Sheet::read(text).unwrap()), "P1".parse().ok()));
        rig
    }

    fn send(&mut self, input: impl Into<Input>) {
        for effect in self.app.update(input.into(), self.now) {
            match effect {
                Effect::Search(search) => self.send(Input::Reply(search.run())),
                Effect::File(Job::BeginSitting { .. }) => {
                    self.send(Input::Reply(Reply::Earlier(Vec::new())))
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
        self.play().session.game.position().to_string()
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
