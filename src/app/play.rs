//! A game being played.

use std::time::Duration;

use super::hand::{Gesture, Hand};
use super::pace::raced_list;
use super::{Context, Dialog, Ending, EndingAction, Input, Job, Key, Message, Next, Pace, Pointer};
use crate::audio::Cue;
use crate::game::{Game, SavedGame, Unranked};
use crate::puzzle::{Disk, Move, Needle, Refusal, Rules, Variant};

/// From here down the countdown ticks aloud.
const URGENT_SECONDS: u64 = 10;
/// When a screen reader is told the time.
const WARNINGS: [u64; 4] = [60, 30, 10, 5];
/// A quick player's moves share a write, and a crash loses no more than this.
const BETWEEN_SAVES: Duration = Duration::from_millis(250);
/// Restart asks first in a game older than this.
const WORTH_ASKING: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayAction {
    Undo,
    Hint,
    Solve,
    Pause,
    Restart,
    PutBack,
    CursorLeft,
    CursorRight,
    TapCursor,
    /// Lift from a needle, or drop on it.
    Tap(Needle),
    Pointer(Pointer),
}

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) hand: Hand,
    /// What the status line says.
    pub(crate) status: Option<Message>,
    pub(crate) ending: Option<Ending>,
    /// Whether the clock is waiting for the first lift.
    waiting: bool,
    /// Whether the present pause is one that the player did not ask for.
    excused: bool,
    /// The countdown as it was last shown.
    seconds_left: Option<u64>,
    /// How much of the history is in the saved game, and when that was written.
    saved: Option<(usize, Duration)>,
}

/// A countdown in whole seconds, rounded up so that 0:00 is the end.
pub(crate) fn whole_seconds(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

impl Play {
    pub(super) fn new(game: Game) -> Self {
        Self {
            status: Some(Message::HowToMove),
            game,
            hand: Hand::EMPTY,
            ending: None,
            waiting: false,
            excused: false,
            seconds_left: None,
            saved: None,
        }
    }

    /// Holds the clock until a disk is lifted, unless the start is one that could be studied meanwhile.
    pub(super) fn wait_for_lift(&mut self) {
        self.waiting = self.game.puzzle().variant() != Variant::Scrambled;
    }

    pub(super) fn pause_costs_rank(&self) -> bool {
        let ranked = self.ending.is_none() && self.game.unranked().is_none();
        ranked && self.game.origin().is_random() && !self.excused
    }

    /// Lets a scrambled game keep its rank until the disks are next shown.
    pub(super) fn excuse_pause(&mut self) {
        self.excused = true;
    }

    pub(super) fn is_counting_down(&self, now: Duration) -> bool {
        !self.waiting && self.game.time_left(now).is_some()
    }

    pub(crate) fn seconds_left(&self, now: Duration) -> Option<u64> {
        self.game.time_left(now).map(whole_seconds)
    }

    pub(crate) fn is_urgent(&self, now: Duration) -> bool {
        self.seconds_left(now).is_some_and(|left| left <= URGENT_SECONDS)
    }

    /// What to say of [`Self::obstacle`].
    pub(crate) fn warning(&self) -> Option<Message> {
        self.obstacle().map(|(refusal, _)| Message::Blocked(refusal))
    }

    /// Why the held disk may not go where it is now, and the disk to blame: a smaller one, or itself if it may not
    /// travel that way.
    pub(crate) fn obstacle(&self) -> Option<(Refusal, Disk)> {
        let (held, position) = (self.hand.held?, self.game.position());
        match self.game.puzzle().apply(position, Move::new(held.from, held.over)).err()? {
            Refusal::SameNeedle(_) => None,
            refusal @ Refusal::BiggerOnSmaller { onto, .. } => Some((refusal, onto)),
            refusal => Some((refusal, position.top(held.from)?)),
        }
    }

    pub(super) fn key(&self, key: Key) -> Option<Input> {
        if self.ending.is_some() {
            return match key {
                Key::Escape => Some(EndingAction::Back.into()),
                Key::Command('r') => Some(EndingAction::PlayAgain.into()),
                _ => None,
            };
        }
        if key == Key::Command('r') {
            return Some(PlayAction::Restart.into());
        }
        Self::board_key(key).map(Input::from)
    }

    /// What a key means wherever disks are moved by hand.
    pub(super) fn board_key(key: Key) -> Option<PlayAction> {
        Some(match key {
            Key::Escape => PlayAction::PutBack,
            Key::Command('z') => PlayAction::Undo,
            Key::Char('h') => PlayAction::Hint,
            Key::Char('p') => PlayAction::Pause,
            Key::Left => PlayAction::CursorLeft,
            Key::Right => PlayAction::CursorRight,
            Key::Char(' ') | Key::Enter => PlayAction::TapCursor,
            _ => PlayAction::Tap(key.needle()?),
        })
    }

    pub(super) fn update(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        if self.ending.is_some() {
            return Next::Stay;
        }
        let (position, ranked) = (self.game.position(), self.game.unranked().is_none());
        match action {
            PlayAction::Pause => return Next::Ask(Dialog::Pause),
            PlayAction::Restart if self.game.elapsed(cx.now) > WORTH_ASKING => {
                return Next::Ask(Dialog::AskRestart);
            }
            PlayAction::Restart => return Next::Again(self.game.origin()),
            PlayAction::Hint if ranked => return Next::Ask(Dialog::AskHint),
            PlayAction::Solve if ranked => return Next::Ask(Dialog::AskSolve),
            PlayAction::Hint => self.hint(cx),
            PlayAction::Solve => {
                return Next::watch(self.game.clone(), cx.now);
            }
            PlayAction::Undo => self.undo(cx),
            _ => {
                if let Some(gesture) = self.hand.steer(action, position, self.rules()) {
                    self.perform(gesture, cx);
                }
            }
        }
        Next::Stay
    }

    pub(super) fn update_ending(&mut self, action: EndingAction, cx: &mut Context) -> Next {
        let Some(ending) = self.ending.as_mut().filter(|ending| ending.is_armed(cx.now)) else {
            return Next::Stay;
        };
        ending.update(action, &self.game, cx)
    }

    fn perform(&mut self, gesture: Gesture, cx: &mut Context) {
        let position = self.game.position();
        match gesture {
            Gesture::NothingToLift(needle) => {
                self.say(Message::Refused(Refusal::EmptyNeedle(needle)), cx);
            }
            Gesture::Lift(needle) => {
                let Some(disk) = position.top(needle) else { return };
                self.waiting = false;
                self.status.take_if(|message| matches!(message, Message::Refused(_)));
                cx.sound_lift(disk, needle, self.rules());
                cx.announce(Message::Lifted(disk, needle));
            }
            Gesture::PutBack(needle) => {
                let Some(disk) = position.top(needle) else { return };
                self.land(disk, needle, Message::PutBack(disk, needle), cx);
            }
            Gesture::Drop(step) => match self.game.play(step, cx.now) {
                Ok(disk) => {
                    self.status = None;
                    self.land(disk, step.to, Message::Moved(disk, step), cx);
                    if self.game.is_won() {
                        self.forget(cx);
                        cx.count(|usage| usage.wins += u32::from(!self.game.origin().is_journey()));
                        self.ending = Some(Ending::won(&self.game, cx));
                    } else if let Some(rest) = self.misplaced_tower() {
                        self.say(Message::Nearly(rest), cx);
                    }
                }
                Err(refusal) => {
                    cx.sound(Cue::Refusal);
                    self.say(Message::Refused(refusal), cx);
                }
            },
        }
    }

    /// Where a tower has been built in the wrong place, and where it belongs.
    fn misplaced_tower(&self) -> Option<Move> {
        let (puzzle, position) = (self.game.puzzle(), self.game.position());
        // Between neighbours, the shortest way itself builds the tower on the middle needle.
        let is_astray = position != puzzle.start() && puzzle.variant() != Variant::Adjacent;
        let built = position.tower_needle().filter(|_| is_astray)?;
        Some(Move::new(built, puzzle.goal().tower_needle()?))
    }

    fn undo(&mut self, cx: &mut Context) {
        self.hand.let_go();
        if let Some((disk, back)) = self.game.undo(cx.now) {
            self.status = None;
            self.land(disk, back.to, Message::Undone(disk, back), cx);
        }
    }

    /// The first hint in a position gives the aim, and the next the move.
    fn hint(&mut self, cx: &mut Context) {
        self.hand.let_go();
        let (solver, position) = (self.game.solver(), self.game.position());
        let message = if matches!(self.status, Some(Message::Aim(_) | Message::Hint(..))) {
            solver
                .hint(position)
                .and_then(|step| Some(Message::Hint(position.top(step.from)?, step)))
        } else {
            solver.aim(position).map(Message::Aim)
        };
        if let Some(message) = message {
            self.say(message, cx);
        }
    }

    fn land(&self, disk: Disk, needle: Needle, message: Message, cx: &mut Context) {
        cx.sound_drop(disk, needle, self.rules());
        cx.announce(message);
    }

    fn say(&mut self, message: Message, cx: &mut Context) {
        self.status = Some(message);
        cx.announce(message);
    }

    fn rules(&self) -> Rules {
        self.game.puzzle().rules()
    }

    /// Follows the countdown.
    pub(super) fn tick(&mut self, cx: &mut Context) {
        let seconds = self.seconds_left(cx.now);
        let before = std::mem::replace(&mut self.seconds_left, seconds);
        let Some(seconds) = seconds.filter(|_| self.ending.is_none()) else { return };
        if seconds == 0 {
            self.hand.let_go();
            self.ending = Some(Ending::time_up(cx));
            return;
        }
        let before = before.unwrap_or(seconds);
        if seconds < before && seconds <= URGENT_SECONDS {
            cx.sound(Cue::Tick { seconds_left: seconds as u8 });
        }
        if WARNINGS.iter().any(|warning| (seconds..before).contains(warning)) {
            cx.announce(Message::SecondsLeft(seconds));
        }
    }

    pub(super) fn next_wake(&self, cx: &Context, paused: bool) -> Option<Duration> {
        let (now, runs) = (cx.now, self.ending.is_none() && !paused && !self.waiting);
        let shown = match &self.ending {
            Some(ending) => ending.next_wake(now),
            None if !runs => None,
            None => self.game.time_left(now).map(|left| now + Self::until_next_second(left)),
        };
        let unsaved = self.saved.filter(|&(events, _)| events < self.game.history().len());
        let pace = runs.then(|| Pace::next_wake(&self.game, cx)).flatten();
        shown.into_iter().chain(pace).chain(unsaved.map(|(_, at)| at + BETWEEN_SAVES)).min()
    }

    /// How long a countdown goes on showing what it shows.
    pub(super) fn until_next_second(left: Duration) -> Duration {
        match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            fraction => Duration::from_nanos(fraction.into()),
        }
    }

    /// Runs the clock only while the player can see the disks, and keeps the saved game current.
    pub(super) fn sync(&mut self, hidden: bool, cx: &mut Context) {
        if hidden || self.ending.is_some() {
            self.hand.let_go();
            self.game.stop_clock(cx.now);
            if self.pause_costs_rank() {
                self.game.unrank(Unranked::PausedScramble);
                self.status = Some(Message::RankLostByPause);
            }
        } else {
            self.excused = false;
            if self.waiting {
                self.game.stop_clock(cx.now)
            } else {
                self.game.run_clock(cx.now)
            }
            self.seconds_left = self.seconds_left(cx.now);
            if let Some(list) = raced_list(&self.game, cx) {
                cx.want_history(cx.player(), list);
            }
        }
        let due = self.saved.is_none_or(|(events, at)| {
            events < self.game.history().len() && at + BETWEEN_SAVES <= cx.now
        });
        if due {
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if !cx.is_kiosk() && !self.game.origin().is_journey() && self.game.has_moves_to_lose() {
            self.saved = Some((self.game.history().len(), cx.now));
            cx.file(Job::SaveGame(SavedGame::new(&self.game, cx.now)));
        }
    }

    fn forget(&mut self, cx: &mut Context) {
        if self.saved.take().is_some() {
            cx.file(Job::ForgetGame);
            cx.file(Job::FindUnfinishedGame);
        }
    }

    /// The player leaves the game for good.
    pub(super) fn abandon(&mut self, cx: &mut Context) {
        self.forget(cx);
        if let Some(ending) = &mut self.ending {
            ending.leave(&self.game, cx);
        }
    }

    /// The player is gone, or the program is ending.
    pub(super) fn put_away(&mut self, cx: &mut Context) {
        self.save(cx);
        if let Some(ending) = &mut self.ending {
            ending.leave(&self.game, cx);
        }
    }
}
