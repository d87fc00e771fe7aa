//! A board being played, in any kind of game: the game, the hand, and what its policy allows.

use std::time::Duration;

use super::autosave::Autosave;
use super::countdown::{self, URGENT_SECONDS, until_next_second, whole_seconds};
use super::hand::{Gesture, Hand};
use super::{Context, Departure, Dialog, Hints, Message, Next, PlayAction, Policy, Watch};
use crate::audio::Cue;
use crate::game::{Game, Unranked};
use crate::puzzle::{Disk, Move, Needle, Refusal, Rules, Variant};

/// What the clock does while the disks are in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ClockRule {
    Runs,
    WaitsForLift,
    /// The screen has not shown the disks yet, or has ended the game.
    Held,
}

#[derive(Debug)]
pub(crate) struct Session {
    pub(crate) game: Game,
    pub(crate) hand: Hand,
    pub(crate) policy: Policy,
    /// How many hints were asked for.
    pub(crate) hints: u32,
    /// How many of the first moves the guiding hand shows.
    pub(crate) guide: Option<u64>,
    pub(super) status: Option<Message>,
    pub(super) clock: ClockRule,
    /// Whether the present pause is one that the player did not ask for.
    pub(super) excused: bool,
    /// The countdown as it was last shown.
    seconds_shown: Option<u64>,
    autosave: Autosave,
}

impl Session {
    pub(super) fn new(game: Game, policy: Policy) -> Self {
        Self {
            game,
            hand: Hand::EMPTY,
            policy,
            hints: 0,
            guide: None,
            status: None,
            clock: ClockRule::Runs,
            excused: false,
            seconds_shown: None,
            autosave: Autosave::default(),
        }
    }

    /// Whether disks can be moved.
    pub(crate) fn is_on(&self, now: Duration) -> bool {
        self.clock != ClockRule::Held && self.game.finish(now).is_none()
    }

    pub(super) fn is_counting_down(&self, now: Duration) -> bool {
        self.clock == ClockRule::Runs && self.is_on(now) && self.game.limits().time.is_some()
    }

    pub(super) fn pause_costs_rank(&self, now: Duration) -> bool {
        let ranked = self.is_on(now) && self.game.unranked().is_none();
        ranked && self.game.choices().is_random() && !self.excused
    }

    pub(crate) fn seconds_left(&self, now: Duration) -> Option<u64> {
        self.game.time_left(now).map(whole_seconds)
    }

    pub(crate) fn is_urgent(&self, now: Duration) -> bool {
        self.policy.hurries && self.seconds_left(now).is_some_and(|left| left <= URGENT_SECONDS)
    }

    /// What the status line says.
    pub(crate) fn status(&self) -> Option<Message> {
        self.obstacle().map(|(refusal, _)| Message::Blocked(refusal)).or(self.status)
    }

    /// Why the held disk may not go where it is now, and the disk to blame: a smaller one, or itself if it may not
    /// travel that way.
    pub(crate) fn obstacle(&self) -> Option<(Refusal, Disk)> {
        let held = self.hand.held.filter(|_| self.policy.feedback)?;
        let position = self.game.position();
        match self.game.puzzle().apply(position, Move::new(held.from, held.over)).err()? {
            Refusal::SameNeedle(_) => None,
            refusal @ Refusal::BiggerOnSmaller { onto, .. } => Some((refusal, onto)),
            refusal => Some((refusal, position.top(held.from)?)),
        }
    }

    /// The last hint or refusal, for as long as it holds.
    pub(crate) fn last_said(&self) -> Option<Message> {
        self.status
    }

    /// The move that the guiding hand shows: one of the first, while the player follows them.
    pub(crate) fn guided_move(&self) -> Option<Move> {
        let (game, guide) = (&self.game, self.guide?);
        if guide >= game.minimum() {
            // A game that is shown whole is shown from wherever the player strays to.
            return game.solver().hint(game.position());
        }
        let mut position = game.puzzle().start();
        let mut first = game.solver().moves().zip(0..guide).map(|((_, step), _)| step);
        first.find(|&step| {
            let after = position.after(step);
            std::mem::replace(&mut position, after) == game.position()
        })
    }

    /// Does what the policy allows. Restart is the screen's to answer.
    pub(super) fn update(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        let (policy, ranked) = (self.policy, self.game.unranked().is_none());
        match action {
            // It answers when the moves have run out, too.
            PlayAction::Undo if self.game.limits().undo_refunds => self.undo(cx),
            _ if !self.is_on(cx.now) => {}
            PlayAction::Pause if policy.pauses => return Next::Ask(Dialog::Pause),
            PlayAction::Hint if ranked => return Next::Ask(Dialog::AskHint),
            PlayAction::Solve if ranked => return Next::Ask(Dialog::AskSolve),
            PlayAction::Hint if policy.hints != Hints::Never => self.hint(cx),
            PlayAction::Solve if policy.solver => {
                return Next::open(Watch::new(self.game.clone(), policy.kept, cx.now));
            }
            PlayAction::Undo if policy.undo => self.undo(cx),
            _ => {
                if let Some(gesture) = self.hand.steer(action, self.game.position(), self.rules()) {
                    self.perform(gesture, cx);
                }
            }
        }
        Next::Stay
    }

    fn perform(&mut self, gesture: Gesture, cx: &mut Context) {
        let position = self.game.position();
        match gesture {
            Gesture::NothingToLift(needle) => {
                self.say(Message::Refused(Refusal::EmptyNeedle(needle)), cx);
            }
            Gesture::Lift(needle) => {
                let Some(disk) = position.top(needle) else { return };
                self.clock = ClockRule::Runs;
                self.game.lift(cx.now);
                self.status.take_if(|message| matches!(message, Message::Refused(_)));
                cx.sound_lift(disk, needle, self.rules());
                cx.announce(Message::Lifted(disk, needle));
            }
            Gesture::PutBack(needle) => {
                let Some(disk) = position.top(needle) else { return };
                self.game.put_back(needle, cx.now);
                self.land(disk, needle, Message::PutBack(disk, needle), cx);
            }
            Gesture::Drop(step) => match self.game.play(step, cx.now) {
                Ok(disk) => {
                    self.status = None;
                    self.land(disk, step.to, Message::Moved(disk, step), cx);
                    if self.game.is_won() {
                        self.celebrate(cx);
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

    fn celebrate(&self, cx: &mut Context) {
        cx.count(|usage| usage.wins += u32::from(self.policy.counted));
        cx.sound(Cue::Win);
        // What follows a win announces itself, and must not be talked over by the last move.
        cx.announcement = None;
    }

    /// Where a tower has been built in the wrong place, and where it belongs.
    fn misplaced_tower(&self) -> Option<Move> {
        let (puzzle, position) = (self.game.puzzle(), self.game.position());
        // Between neighbours, the shortest way itself builds the tower on the middle needle.
        let is_astray = position != puzzle.start() && puzzle.variant() != Variant::Adjacent;
        let built = position.tower_needle().filter(|_| is_astray && self.policy.feedback)?;
        Some(Move::new(built, puzzle.goal().tower_needle()?))
    }

    fn let_go(&mut self, now: Duration) {
        if let Some(Gesture::PutBack(needle)) = self.hand.let_go() {
            self.game.put_back(needle, now);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.let_go(cx.now);
        if let Some((disk, back)) = self.game.undo(cx.now) {
            self.status = None;
            self.land(disk, back.to, Message::Undone(disk, back), cx);
        }
    }

    /// The first hint in a position gives the aim, and the next the move.
    fn hint(&mut self, cx: &mut Context) {
        self.let_go(cx.now);
        self.hints += 1;
        let (solver, position) = (self.game.solver(), self.game.position());
        let refunds = self.game.limits().undo_refunds;
        let knows_aim = matches!(self.status, Some(Message::Aim(_) | Message::Hint(..)));
        // Where undoing is free, no hint leads on along a way that is too long.
        let message = if let Some(turn) = refunds.then(|| self.game.wrong_turn()).flatten() {
            Some(Message::TakeBack(self.game.record().standing_moves() + 1 - turn.number))
        } else if knows_aim || self.policy.hints == Hints::Shown {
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

    pub(super) fn say(&mut self, message: Message, cx: &mut Context) {
        self.status = Some(message);
        cx.announce(message);
    }

    fn rules(&self) -> Rules {
        self.game.puzzle().rules()
    }

    /// Follows the countdown.
    pub(super) fn tick(&mut self, cx: &mut Context) {
        let seconds = self.seconds_left(cx.now);
        if let Some((before, seconds)) =
            std::mem::replace(&mut self.seconds_shown, seconds).zip(seconds)
            && self.policy.hurries
            && self.is_on(cx.now)
        {
            countdown::hurry(before, seconds, cx);
        }
    }

    pub(super) fn next_wake(&self, now: Duration, paused: bool) -> Option<Duration> {
        let left = self.game.time_left(now).filter(|_| !paused && self.is_counting_down(now));
        let shown = left.map(|left| now + until_next_second(left));
        shown.into_iter().chain(self.autosave.due(&self.game)).min()
    }

    /// Runs the clock only while the player can see the disks, and keeps the saved game current.
    pub(super) fn sync(&mut self, hidden: bool, cx: &mut Context) {
        let in_play = !hidden && self.is_on(cx.now);
        if in_play {
            self.excused = false;
        } else {
            self.let_go(cx.now);
            if self.pause_costs_rank(cx.now) {
                self.game.unrank(Unranked::PausedScramble);
                self.status = Some(Message::RankLostByPause);
            }
        }
        if in_play && self.clock == ClockRule::Runs {
            self.game.run_clock(cx.now);
        } else {
            self.game.stop_clock(cx.now);
        }
        self.seconds_shown = self.seconds_left(cx.now);
        if self.policy.kept {
            self.autosave.follow(&self.game, cx);
        }
    }

    pub(super) fn leave(&mut self, why: Departure, cx: &mut Context) {
        match why {
            Departure::Closing if self.policy.kept => self.autosave.save(&self.game, cx),
            Departure::Closing | Departure::Chosen | Departure::Deserted => {
                self.autosave.forget(cx)
            }
        }
    }
}
