//! A game from set-up, and its ending.

use std::time::Duration;

use super::pace::raced;
use super::session::ClockRule;
use super::{
    Context, Departure, Dialog, Ending, EndingAction, Input, Key, Message, Next, Pace, PlayAction,
    Policy, ScreenModel, Session,
};
use crate::game::{Finish, Game};
use crate::puzzle::Variant;

/// Restart asks first in a game older than this.
const WORTH_ASKING: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) session: Session,
    pub(crate) ending: Option<Ending>,
}

impl Play {
    pub(super) fn new(game: Game, cx: &Context) -> Self {
        let is_first =
            game.limits().time.is_some() && game.moves() == 0 && cx.is_new_to_the_clock();
        let mut session = Session::new(game, Policy::GAME);
        (session.status, session.guide) = (Some(Message::HowToMove), is_first.then_some(1));
        Self { session, ending: None }
    }

    /// Holds the clock until a disk is lifted, unless the start is one that could be studied meanwhile.
    pub(super) fn wait_for_lift(&mut self) {
        if self.session.game.puzzle().variant() != Variant::Scrambled {
            self.session.clock = ClockRule::WaitsForLift;
        }
    }

    pub(super) fn update(&mut self, action: EndingAction, cx: &mut Context) -> Next {
        let ending = self.ending.as_mut().filter(|ending| ending.is_shown(cx.now));
        ending.map_or(Next::Stay, |ending| ending.update(action, &self.session.game, cx))
    }
}

impl ScreenModel for Play {
    fn key(&self, key: Key) -> Option<Input> {
        match (key, &self.ending) {
            (Key::Escape, Some(_)) => Some(EndingAction::Back.into()),
            (Key::Command('r'), Some(_)) => Some(EndingAction::PlayAgain.into()),
            (_, Some(_)) => None,
            (Key::Command('r'), None) => Some(PlayAction::Restart.into()),
            (_, None) => PlayAction::of_key(key).map(Input::from),
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        let game = &self.session.game;
        match action {
            PlayAction::Restart if self.ending.is_some() => Next::Stay,
            PlayAction::Restart if game.elapsed(cx.now) > WORTH_ASKING => {
                Next::Ask(Dialog::AskRestart)
            }
            PlayAction::Restart => Next::restart(game),
            _ => self.session.update(action, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        if let Some(finish) = game.finish(cx.now).filter(|_| self.ending.is_none()) {
            self.ending = Some(if finish == Finish::Won {
                Ending::won(game, cx)
            } else {
                Ending::time_up(cx)
            });
        }
    }

    fn next_wake(&self, cx: &Context, paused: bool) -> Option<Duration> {
        match &self.ending {
            Some(ending) => ending.next_wake(cx.now),
            None if paused || self.session.clock != ClockRule::Runs => None,
            None => Pace::next_wake(&self.session.game, cx),
        }
    }

    fn sync(&mut self, hidden: bool, cx: &mut Context) {
        if let Some(key) =
            raced(&self.session.game, cx).filter(|_| !hidden && self.ending.is_none())
        {
            cx.want_history(key);
        }
    }

    fn controls(&self, now: Duration) -> [usize; 2] {
        let ending = self.ending.as_ref().filter(|ending| ending.is_shown(now));
        [ending.is_some().into(), ending.is_some_and(Ending::is_signing).into()]
    }

    fn has_work_to_lose(&self) -> bool {
        self.session.game.has_moves_to_lose()
    }

    fn leave(&mut self, why: Departure, cx: &mut Context) {
        cx.has_raced |= self.session.guide.is_some() && self.session.game.is_won();
        match (&mut self.ending, why) {
            // Half a name that was walked away from does not go on a public list.
            (Some(ending), Departure::Deserted) => ending.dismiss(&self.session.game, cx),
            (Some(ending), _) => ending.leave(&self.session.game, cx),
            (None, _) => {}
        }
    }
}

impl Context {
    /// Whether the player has yet to win a timed game. Each visitor to an exhibit is new.
    fn is_new_to_the_clock(&self) -> bool {
        !self.has_raced
            && (self.is_kiosk() || self.leaderboard.scores_of(&self.player()).is_empty())
    }
}
