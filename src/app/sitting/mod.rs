//! A sitting at a sheet of problems: who it is, each problem in turn, and the results as they come.

mod go;

use std::time::Duration;

use super::ending::LANDING;
use super::session::ClockRule;
use super::{
    Context, Departure, Dialog, Input, Job, Key, Message, Next, PlayAction, Pointer, Policy,
    ScreenModel, Session, text_field,
};
use crate::game::{self, Game};
use crate::journey::Stars;
use crate::leaderboard::PlayerName;
use crate::sheet::{Course, Problem, Sheet, Trial, TrialOutcome, TrialRow};
use go::Go;

/// A key, click or touch is drawn before any timer is looked at, so the least wait ends just after the disks are shown.
const UNTIL_SHOWN: Duration = Duration::from_nanos(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SittingAction {
    EditId(String),
    /// Do what the card is for: take the ID, resume, go past the instructions, begin the problem, or save again.
    Start,
    /// In place of resuming.
    StartOver,
    /// From before the first problem.
    Back,
    GiveUp,
    Previous,
    Next,
    /// The problem at this place in a worksheet.
    Choose(usize),
    /// End a worksheet, after a question if problems are untried.
    Finish,
    FinishAnyway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    AskingId,
    /// The ID's earlier trials are being read.
    Looking,
    /// There are some, so the sheet can be resumed.
    Returning,
    Intro,
    /// The disks are hidden until Start.
    Ready,
    /// The disks are being drawn, and the clock starts at this moment or the next input.
    Appearing(Duration),
    Playing,
    /// The board stays until this moment.
    Ended(Duration),
    Finished,
}

/// How the last problem went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ended {
    pub(crate) place: usize,
    pub(crate) outcome: TrialOutcome,
    pub(crate) stars: Option<Stars>,
}

#[derive(Debug)]
pub(crate) struct Sitting {
    pub(crate) sheet: Sheet,
    pub(crate) id: String,
    pub(crate) course: Course,
    pub(crate) phase: Phase,
    /// That of the problem that is up, in the course.
    pub(crate) place: usize,
    pub(crate) session: Session,
    pub(crate) last: Option<Ended>,
    go: Go,
}

/// A board whose clock has not started.
fn set_out(sheet: &Sheet, course: &Course, place: usize) -> Option<Session> {
    let problem = &sheet.problems[course.stops().get(place)?.problem];
    let game = Game::within(game::playable(problem.puzzle).ok()?, problem.limits);
    let policy = match sheet.study {
        true => Policy { feedback: problem.practice, ..Policy::STUDY },
        false => Policy::WORKSHEET,
    };
    let mut session = Session::new(game, policy);
    session.clock = ClockRule::Held;
    Some(session)
}

impl Sitting {
    pub(super) fn new(sheet: Sheet, id: Option<PlayerName>, cx: &mut Context) -> Option<Self> {
        let course = Course::new(&sheet, &PlayerName::anonymous(), &[]);
        let mut sitting = Self {
            session: set_out(&sheet, &course, 0)?,
            sheet,
            course,
            phase: Phase::AskingId,
            id: id.map(|id| id.to_string()).unwrap_or_default(),
            place: 0,
            last: None,
            go: Go::default(),
        };
        sitting.take_id(cx);
        Some(sitting)
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.sheet.problems[self.course.stops()[self.place].problem]
    }

    /// There is one once the ID is good.
    pub(crate) fn participant(&self) -> Option<PlayerName> {
        self.id.parse().ok()
    }

    /// Whether a problem is being played.
    fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Appearing(_))
    }

    /// Whether a worksheet's last untried problem has just ended, so that Finish comes before another try.
    pub(crate) fn wraps_up(&self) -> bool {
        let has_just_ended = self.last.is_some_and(|last| last.place == self.place);
        let is_offered = self.phase == Phase::Ready && !self.sheet.study;
        is_offered && has_just_ended && self.course.untried() == 0
    }

    /// The place that Previous, Next or Choose would go to. A study has none.
    pub(crate) fn destination(&self, action: &SittingAction) -> Option<usize> {
        let place = match (action, self.phase) {
            _ if self.sheet.study || self.course.has_failed(&self.sheet) => None,
            (SittingAction::Previous, Phase::Finished) => Some(self.place),
            (SittingAction::Previous, Phase::Ready) => self.place.checked_sub(1),
            (SittingAction::Next, Phase::Ready) => Some(self.place + 1),
            (&SittingAction::Choose(place), Phase::Ready) => Some(place),
            _ => None,
        };
        place.filter(|&place| place < self.sheet.problems.len())
    }

    pub(super) fn update(&mut self, action: SittingAction, cx: &mut Context) -> Next {
        use SittingAction as Action;
        match (&action, self.phase) {
            (Action::EditId(text), Phase::AskingId) => _ = text_field::edit(&mut self.id, text),
            (Action::Start, Phase::AskingId) => self.take_id(cx),
            (Action::Back, Phase::AskingId) => return Next::Home,
            (Action::Back, Phase::Returning) => self.phase = Phase::AskingId,
            (Action::Start, Phase::Returning) => self.introduce(cx),
            (Action::StartOver, Phase::Returning) => {
                self.course.start_over();
                self.introduce(cx);
            }
            (Action::Start, Phase::Intro) => self.go_on(0, cx),
            (Action::Start, Phase::Ready) => {
                (self.phase, self.go) = (Phase::Appearing(cx.now + UNTIL_SHOWN), Go::default());
                self.session.clock = ClockRule::WaitsForLift;
                self.course.begin_attempt(self.place);
                cx.announce(Message::Board);
            }
            (Action::Start, Phase::Finished) => cx.file(Job::RetryResults),
            (Action::GiveUp, _) => self.end(TrialOutcome::Left, cx),
            (Action::Finish | Action::FinishAnyway, Phase::Ready) if !self.sheet.study => {
                match self.course.untried() {
                    untried @ 1.. if action == Action::Finish => {
                        return Next::Ask(Dialog::AskFinish(untried));
                    }
                    _ => (self.phase, self.last) = (Phase::Finished, None),
                }
            }
            _ => {
                self.destination(&action).into_iter().for_each(|place| self.go_to(Some(place), cx))
            }
        }
        Next::Stay
    }

    fn take_id(&mut self, cx: &mut Context) {
        let Some(participant) = self.participant() else { return };
        (self.phase, cx.keyboard_up) = (Phase::Looking, false);
        let (sheet, folder) = (self.sheet.title.clone(), self.sheet.results.clone());
        cx.file(Job::BeginSitting { sheet, folder, participant });
    }

    /// Takes the trials that were asked for when the ID was given.
    pub(super) fn take_earlier(&mut self, earlier: &[TrialRow], cx: &mut Context) {
        let Some(participant) = self.participant().filter(|_| self.phase == Phase::Looking) else {
            return;
        };
        self.course = Course::new(&self.sheet, &participant, earlier);
        if self.course.has_begun() { self.phase = Phase::Returning } else { self.introduce(cx) }
    }

    fn introduce(&mut self, cx: &mut Context) {
        self.go_on(0, cx);
        if self.phase == Phase::Ready && !self.sheet.intro.is_empty() {
            self.phase = Phase::Intro;
        }
    }

    /// Goes to the next problem that is untried. With none, a worksheet waits for its pupil to end it.
    fn go_on(&mut self, from: usize, cx: &mut Context) {
        let stay = (!self.sheet.study).then_some(self.place);
        let next = self.course.next_untried(from).or(stay);
        self.go_to(next.filter(|_| !self.course.has_failed(&self.sheet)), cx);
    }

    fn go_to(&mut self, place: Option<usize>, cx: &mut Context) {
        cx.announcement = None;
        match place.and_then(|place| Some((set_out(&self.sheet, &self.course, place)?, place))) {
            Some((session, place)) => {
                (self.session, self.place, self.phase) = (session, place, Phase::Ready)
            }
            None => self.phase = Phase::Finished,
        }
    }

    /// Ends the problem that is being played, if one is.
    fn end(&mut self, outcome: TrialOutcome, cx: &mut Context) {
        if !self.is_on() {
            return;
        }
        (self.phase, self.session.clock) = (Phase::Ended(cx.now + LANDING), ClockRule::Held);
        let game = &self.session.game;
        let stars = (game.is_won() && self.session.policy.feedback)
            .then(|| Stars::for_moves(game.moves(), game.minimum(), self.session.hints > 0));
        self.last = Some(Ended { place: self.place, outcome, stars });
        self.course.end_attempt(&self.sheet, self.place, outcome);
        self.save(outcome, cx);
    }

    fn save(&mut self, outcome: TrialOutcome, cx: &mut Context) {
        self.go.note_save(&self.session, cx.now);
        let (game, stop) = (&self.session.game, self.course.stops()[self.place]);
        cx.file(Job::KeepTrial(Box::new(Trial {
            sheet: self.sheet.title.clone(),
            participant: self.participant().unwrap_or_else(PlayerName::anonymous),
            problem: stop.problem as u64 + 1,
            id: self.problem().id.clone(),
            practice: self.problem().practice,
            attempt: stop.attempts,
            game: game.clone(),
            outcome,
            hints: self.session.hints.into(),
            // A late timer adds nothing to the time.
            time: game.elapsed(cx.now).min(game.limits().time.unwrap_or(Duration::MAX)),
            away: self.go.away(cx.now),
        })));
    }
}

impl ScreenModel for Sitting {
    fn key(&self, key: Key) -> Option<Input> {
        match key {
            _ if self.is_on() => PlayAction::of_key(key).map(Input::from),
            Key::Enter if self.wraps_up() => Some(SittingAction::Finish.into()),
            Key::Enter => Some(SittingAction::Start.into()),
            Key::Left => Some(SittingAction::Previous.into()),
            Key::Right => Some(SittingAction::Next.into()),
            _ => None,
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        // Whoever plays is there, whatever the desktop has said.
        if !matches!(action, PlayAction::Pointer(Pointer::Hover(_) | Pointer::Release(None))) {
            self.go.set_in_front(true, cx.now);
        }
        let next = self.session.update(action, cx);
        if matches!(next, Next::Open(_)) {
            self.end(TrialOutcome::Shown, cx);
        }
        next
    }

    fn tick(&mut self, cx: &mut Context) {
        match (self.phase, self.session.game.finish(cx.now)) {
            (_, Some(finish)) if self.is_on() => self.end(finish.into(), cx),
            (Phase::Appearing(due), _) if due <= cx.now => {
                (self.phase, self.session.clock) = (Phase::Playing, ClockRule::Runs);
                self.session.game.run_clock(cx.now);
            }
            (Phase::Ended(until), _) if until <= cx.now => self.go_on(self.place + 1, cx),
            _ => {}
        }
        if self.phase == Phase::Playing
            && self.go.save_due(&self.session).is_some_and(|due| due <= cx.now)
        {
            self.save(TrialOutcome::Interrupted, cx);
        }
    }

    fn next_wake(&self, cx: &Context, _: bool) -> Option<Duration> {
        match self.phase {
            Phase::Appearing(due) | Phase::Ended(due) => Some(due),
            // A pause puts the disk back after the tick, so a save can be overdue.
            Phase::Playing => {
                self.go.save_due(&self.session).map(|due| due.max(cx.now + UNTIL_SHOWN))
            }
            _ => None,
        }
    }

    fn set_in_front(&mut self, is_in_front: bool, now: Duration) {
        self.go.set_in_front(is_in_front, now);
    }

    fn shows_board(&self) -> bool {
        self.is_on() || matches!(self.phase, Phase::Ended(_))
    }

    fn controls(&self, _: Duration) -> [usize; 2] {
        let card = match self.phase {
            Phase::AskingId | Phase::Looking => 0,
            Phase::Returning => 1,
            Phase::Intro => 2,
            Phase::Ready => 3,
            Phase::Appearing(_) | Phase::Playing | Phase::Ended(_) => 4,
            Phase::Finished => 5,
        };
        [card, 0]
    }

    fn has_work_to_lose(&self) -> bool {
        self.shows_board() || self.phase == Phase::Ready
    }

    fn leave(&mut self, _: Departure, cx: &mut Context) {
        self.end(TrialOutcome::Interrupted, cx);
    }
}
