//! The screens that lie over set-up, and what each does for the model.

use std::time::Duration;

use super::{
    Attract, Context, Dialog, Input, Journey, Key, Play, PlayAction, Playback, Review, Scores,
    ShellAction, Sitting, Watch,
};
use crate::game::{Game, Origin};

#[derive(Debug)]
pub(crate) enum Screen {
    Play(Box<Play>),
    Playback(Box<Playback>),
    Watch(Box<Watch>),
    Scores(Scores),
    Review(Box<Review>),
    Attract(Box<Attract>),
    Journey(Journey),
    Sitting(Box<Sitting>),
}

/// Where a screen wants to go after an action.
pub(super) enum Next {
    Stay,
    Open(Screen),
    Ask(Dialog),
    Back,
    /// Leave everything for set-up.
    Home,
    /// Leave everything for a game that is already under way.
    Resume(Box<Game>),
    /// Leave everything for a new game.
    Start(Origin),
    /// The same, with a clock that waits for the first lift.
    Again(Origin),
    /// A new game, with this as the first thing that the player does in it.
    StartWith(Origin, PlayAction),
    /// Watch the solver on set-up's puzzle.
    Demonstrate,
}

impl Next {
    /// Open the solver on a game, from where it stands.
    pub(super) fn watch(game: Game, now: Duration) -> Self {
        Self::Open(Screen::Watch(Box::new(Watch::new(game, now))))
    }
}

impl Screen {
    /// What a key means here.
    pub(super) fn key(&self, key: Key) -> Option<Input> {
        match self {
            Self::Play(play) => play.key(key),
            Self::Playback(_) => Playback::key(key).map(Input::from),
            Self::Watch(_) => Watch::key(key).map(Input::from),
            Self::Scores(_) => Scores::key(key).map(Input::from),
            Self::Review(_) => Review::key(key).map(Input::from),
            Self::Journey(journey) => journey.key(key),
            Self::Sitting(sitting) => sitting.key(key),
            Self::Attract(_) => Some(ShellAction::Activity.into()),
        }
    }

    /// Does whatever has fallen due.
    pub(super) fn tick(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.tick(cx),
            Self::Watch(watch) => watch.tick(cx),
            Self::Attract(attract) => attract.tick(cx),
            Self::Journey(journey) => journey.tick(cx),
            Self::Sitting(sitting) => sitting.tick(cx),
            Self::Playback(playback) => playback.tick(cx),
            Self::Scores(_) | Self::Review(_) => {}
        }
    }

    pub(super) fn next_wake(&self, cx: &Context, paused: bool) -> Option<Duration> {
        let now = cx.now;
        match self {
            Self::Play(play) => play.next_wake(cx, paused),
            Self::Watch(watch) => watch.next_wake(now),
            Self::Attract(attract) => Some(attract.next_wake()),
            Self::Journey(journey) => journey.next_wake(cx),
            Self::Sitting(sitting) => sitting.next_wake(now, paused),
            Self::Playback(playback) => playback.next_wake(),
            Self::Scores(_) | Self::Review(_) => None,
        }
    }

    /// Stops what must not go on unseen, and lets it go on once it is seen.
    pub(super) fn sync(&mut self, hidden: bool, cx: &mut Context) {
        match self {
            Self::Play(play) => play.sync(hidden, cx),
            Self::Journey(journey) => journey.sync(hidden, cx),
            Self::Sitting(sitting) => sitting.sync(hidden, cx),
            Self::Watch(watch) if hidden => watch.halt(),
            Self::Playback(playback) if hidden => playback.halt(),
            Self::Scores(scores) if !hidden => scores.sync(cx),
            Self::Watch(_)
            | Self::Playback(_)
            | Self::Scores(_)
            | Self::Review(_)
            | Self::Attract(_) => {}
        }
    }

    pub(super) fn has_music(&self) -> bool {
        match self {
            Self::Play(play) => play.ending.is_none(),
            Self::Watch(watch) => watch.playing(),
            Self::Journey(journey) => journey.attempt.is_some(),
            Self::Sitting(sitting) => !sitting.sheet.study && sitting.shows_board(),
            Self::Playback(_) | Self::Scores(_) | Self::Review(_) | Self::Attract(_) => false,
        }
    }
}
