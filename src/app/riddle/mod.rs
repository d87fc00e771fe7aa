//! One riddle on the board: its tries, and what the first of them tells about the player.

mod picker;

use std::{cmp::Ordering, time::Duration};

use super::{
    App, Context, Departure, Effect, Input, Key, Message, Next, PlayAction, Policy, Screen,
    ScreenModel, Search, Session,
};
use crate::game::{self, Finish, Game, Limits};
use crate::player::Change;
use crate::riddle::{Grade, Riddle, RiddleChange, RiddleName, RiddleRecord};
pub(crate) use picker::RiddlePicker;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RiddleAction {
    Back,
    Next,
    /// Go back to just before the move that left the shortest way.
    Review,
    CopyName,
    /// Bring up the picker.
    Pick,
    ChooseGrade(Grade),
    EditName(String),
    /// Open the riddle whose name is typed.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstTry {
    /// A hint, an undo and a restart are all help.
    Running {
        helped: bool,
    },
    Solved {
        helped: bool,
    },
    Missed,
}

#[derive(Debug)]
pub(crate) struct RiddlePlay {
    pub(crate) name: RiddleName,
    pub(crate) session: Session,
    /// How the present try has ended, if it has.
    pub(crate) finish: Option<Finish>,
    pub(crate) first_try: FirstTry,
    /// How the player's grade stands to what it was before the first try.
    pub(crate) grade_change: Ordering,
    /// How often its name has been copied.
    pub(crate) copies: u32,
    /// It takes the board's place.
    pub(crate) picker: Option<RiddlePicker>,
}

impl RiddlePlay {
    /// Its solver has so few positions that it needs no worker.
    pub(super) fn new(riddle: Riddle) -> Option<Self> {
        let limits = Limits { time: None, moves: Some(riddle.minimum), undo_refunds: true };
        let game = Game::within(game::playable(riddle.puzzle).ok()?, limits);
        Some(Self {
            name: riddle.name,
            session: Session::new(game, Policy::RIDDLE),
            finish: None,
            first_try: FirstTry::Running { helped: false },
            grade_change: Ordering::Equal,
            copies: 0,
            picker: None,
        })
    }

    /// Whether Next leads on: a riddle is left behind only once it has been tried.
    pub(crate) fn is_tried(&self) -> bool {
        !matches!(self.first_try, FirstTry::Running { .. })
    }

    pub(super) fn update(&mut self, action: RiddleAction, cx: &mut Context) -> Next {
        let is_tried = self.is_tried();
        match (action, &mut self.picker) {
            (RiddleAction::ChooseGrade(grade), Some(_)) => {
                self.give_up(cx);
                cx.change_riddles(RiddleChange::ChooseGrade(grade));
                return Next::Riddle(cx.riddles().next());
            }
            (RiddleAction::Back, Some(_)) => {
                cx.leave_screen();
                self.picker = None;
                cx.announce(Message::Board);
            }
            (action, Some(picker)) => return picker.update(action),
            (RiddleAction::Back, None) => return Next::Back,
            (RiddleAction::Next, None) if is_tried => {
                return Next::Riddle(cx.riddles().next());
            }
            (RiddleAction::Review, None) if self.finish.is_some() => self.review(cx),
            (RiddleAction::CopyName, None) if !cx.is_kiosk() => {
                self.copies += 1;
                self.session.say(Message::NameCopied, cx);
            }
            (RiddleAction::Pick, None) => {
                cx.leave_screen();
                self.session.hand.let_go();
                self.picker = Some(RiddlePicker::default());
            }
            (_, None) => {}
        }
        Next::Stay
    }

    fn review(&mut self, cx: &mut Context) {
        let game = &mut self.session.game;
        let Some(turn) = game.wrong_turn() else { return };
        for _ in turn.number..=game.record().standing_moves() {
            game.undo(cx.now);
        }
        self.finish = None;
        self.session.say(Message::WrongTurn(turn.number, turn.disk, turn.step), cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        let fresh = Game::within(game.solver().clone(), game.limits());
        if game.wrong_turn().is_some() {
            self.end_first_try(false, cx);
        } else if game.moves() > 0 {
            self.note_help();
        }
        (self.session, self.finish) = (Session::new(fresh, Policy::RIDDLE), None);
        cx.announce(Message::Board);
    }

    fn note_help(&mut self) {
        if let FirstTry::Running { helped } = &mut self.first_try {
            *helped = true;
        }
    }

    /// A try that is left on a shortest way, and with no help, can be had again.
    fn give_up(&mut self, cx: &mut Context) {
        let helped = self.first_try == FirstTry::Running { helped: true };
        if helped || self.session.game.wrong_turn().is_some() {
            self.end_first_try(false, cx);
        }
    }

    fn end_first_try(&mut self, solved: bool, cx: &mut Context) {
        let FirstTry::Running { helped } = self.first_try else { return };
        self.first_try = if solved { FirstTry::Solved { helped } } else { FirstTry::Missed };
        let before = cx.riddles().grade();
        cx.change_riddles(RiddleChange::FirstTry { name: self.name, solved, helped });
        self.grade_change = cx.riddles().grade().cmp(&before);
    }
}

impl ScreenModel for RiddlePlay {
    fn key(&self, key: Key) -> Option<Input> {
        let holds_disk = self.session.hand.held.is_some();
        Some(match key {
            Key::Escape if !holds_disk => RiddleAction::Back.into(),
            _ if self.picker.is_some() => return None,
            Key::Command('c') => RiddleAction::CopyName.into(),
            Key::Command('r') => PlayAction::Restart.into(),
            Key::Char('n') => RiddleAction::Next.into(),
            Key::Char('h') if self.finish.is_some() => RiddleAction::Review.into(),
            _ => PlayAction::of_key(key)?.into(),
        })
    }

    fn session(&self) -> Option<&Session> {
        self.picker.is_none().then_some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        self.picker.is_none().then_some(&mut self.session)
    }

    fn play(&mut self, action: PlayAction, cx: &mut Context) -> Next {
        match action {
            _ if self.picker.is_some() => return Next::Stay,
            PlayAction::Restart => {
                cx.count(|usage| usage.games += 1);
                self.restart(cx);
            }
            // The solution is shown whole, and the riddle then waits at its start.
            PlayAction::Solve => {
                self.note_help();
                self.end_first_try(false, cx);
                self.restart(cx);
            }
            PlayAction::Undo if self.session.game.record().can_undo() => {
                self.note_help();
                self.finish = None;
            }
            PlayAction::Hint => self.note_help(),
            _ => {}
        }
        self.session.update(action, cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(finish) = self.session.game.finish(cx.now).filter(|_| self.finish.is_none())
        else {
            return;
        };
        self.finish = Some(finish);
        if finish == Finish::Won && self.is_tried() {
            cx.change_riddles(RiddleChange::SolvedLater(self.name));
        }
        self.end_first_try(finish == Finish::Won, cx);
    }

    /// It goes on from one riddle to the next.
    fn has_music(&self, _: Duration) -> bool {
        true
    }

    fn shows_board(&self) -> bool {
        self.picker.is_none()
    }

    fn controls(&self, _: Duration) -> [usize; 2] {
        [self.picker.is_some().into(), self.finish.is_some().into()]
    }

    fn leave(&mut self, _: Departure, cx: &mut Context) {
        self.give_up(cx);
    }
}

impl Context {
    pub(crate) fn riddles(&self) -> &RiddleRecord {
        &self.progress().riddles
    }

    fn change_riddles(&mut self, change: RiddleChange) {
        self.change_progress(Change::Riddle(change));
    }
}

impl App {
    /// What is up stays until a worker has found the riddle.
    pub(super) fn ask_for_riddle(&mut self, name: RiddleName) {
        self.wanted_riddle = Some(name);
        self.cx.emit(Effect::Search(Search::Riddle(name)));
    }

    pub(super) fn open_riddle(&mut self, riddle: Riddle) {
        if self.wanted_riddle.take_if(|wanted| *wanted == riddle.name).is_some() {
            self.leave_screens(Departure::Chosen);
            self.replace_screens(RiddlePlay::new(riddle).map(Screen::from));
            self.cx.count(|usage| usage.games += 1);
            self.read_board();
        }
    }
}
