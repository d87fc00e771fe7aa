//! The screens that lie over set-up, and what each does for the model.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use super::{
    Attract, Context, Dialog, Gradebook, Input, Journey, Key, Play, PlayAction, Playback, Players,
    Review, RiddlePlay, Scores, Session, Sitting, Watch,
};
use crate::game::{Choices, Game};
use crate::riddle::RiddleName;

/// What the model asks of a screen. It ticks and syncs a screen's session itself.
pub(crate) trait ScreenModel {
    /// What a key means here.
    fn key(&self, key: Key) -> Option<Input>;

    /// The board that is played here, if one is.
    fn session(&self) -> Option<&Session> {
        None
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        None
    }

    /// Answers the board, and the controls that belong to it.
    fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        self.session_mut().map_or(Next::Stay, |session| session.update(action, cx))
    }

    /// Does whatever has fallen due, or follows from an input. It is called before and after each.
    fn tick(&mut self, _cx: &mut Context) {}

    fn next_wake(&self, _cx: &Context, _paused: bool) -> Option<Duration> {
        None
    }

    /// Stops what must not go on unseen, and asks for what has to be seen.
    fn sync(&mut self, _hidden: bool, _cx: &mut Context) {}

    fn has_music(&self, now: Duration) -> bool {
        self.session().is_some_and(|session| session.policy.music && session.is_on(now))
    }

    /// The window has come to the front, or has been minimised or gone behind another.
    fn set_in_front(&mut self, _is_in_front: bool, _now: Duration) {}

    /// Whether there are disks for a screen reader to be told of.
    fn shows_board(&self) -> bool {
        true
    }

    /// Numbers that change whenever other controls come up on this screen.
    fn controls(&self, _now: Duration) -> [usize; 2] {
        [0, 0]
    }

    /// Whether New game has to ask first.
    fn has_work_to_lose(&self) -> bool {
        false
    }

    /// Keeps what has to outlast the screen.
    fn leave(&mut self, _why: Departure, _cx: &mut Context) {}
}

/// Why a screen is left for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    Chosen,
    /// The program is ending.
    Closing,
    /// An exhibit's visitor has walked away.
    Deserted,
}

macro_rules! screens {
    ($($name:ident)*) => {
        #[derive(Debug)]
        pub(crate) enum Screen {
            $($name(Box<$name>),)*
        }

        #[cfg(test)]
        impl Screen {
            pub(super) const KINDS: usize = [$(stringify!($name)),*].len();
        }

        $(impl From<$name> for Screen {
            fn from(screen: $name) -> Self {
                Self::$name(Box::new(screen))
            }
        })*

        impl Deref for Screen {
            type Target = dyn ScreenModel;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(screen) => &**screen,)*
                }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(screen) => &mut **screen,)*
                }
            }
        }
    };
}

screens! {
    Attract
    Gradebook
    Journey
    Play
    Playback
    Players
    Review
    RiddlePlay
    Scores
    Sitting
    Watch
}

/// Where a screen wants to go after an action.
pub(crate) enum Next {
    Stay,
    Open(Screen),
    Ask(Dialog),
    Back,
    /// Leave everything for set-up.
    Home,
    /// Leave everything for a game that goes on from the one in play, or from a saved one.
    Resume(Box<Game>),
    /// Leave everything for a game that has been dealt.
    Begin(Box<Game>, Opening),
    /// Leave everything for a new game, once it is dealt.
    Start(Choices, Opening),
    /// Leave everything for a riddle, once it is found.
    Riddle(RiddleName),
    /// Watch the solver on set-up's puzzle.
    Demonstrate,
}

/// How a game begins.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    /// The clock runs, and these are the first things that the player does.
    Runs(Vec<PlayAction>),
    WaitsForLift,
    /// The solver plays it.
    Watched,
}

impl Next {
    pub(super) fn open(screen: impl Into<Screen>) -> Self {
        Self::Open(screen.into())
    }

    /// The same kind of game again. A scramble that has no rank to lose comes back as it was, to be learned.
    pub(super) fn restart(game: &Game) -> Self {
        if game.choices().is_random() && game.unranked().is_some() {
            Self::Begin(Box::new(game.repeated()), Opening::WaitsForLift)
        } else {
            Self::Start(game.choices(), Opening::WaitsForLift)
        }
    }
}
