//! Going from one screen to another, and starting games.

use super::{App, Departure, Dialog, Next, Opening, Play, PlayAction, Screen, ScreenModel, Watch};
use crate::game::{Choices, Game};
use crate::puzzle::Puzzle;

/// A game that was asked for, and that starts as soon as its solver is there.
#[derive(Debug)]
pub(super) struct PendingGame {
    choices: Choices,
    puzzle: Puzzle,
    opening: Opening,
}

impl App {
    pub(super) fn go(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            (self.pending, self.wanted_riddle) = (None, None);
        }
        let now = self.cx.now;
        match next {
            Next::Stay => {}
            Next::Ask(dialog)
                if dialog.pauses() && self.session().is_some_and(|it| it.pause_costs_rank(now)) =>
            {
                self.open_dialog(Dialog::AskPause(Box::new(dialog)));
            }
            Next::Ask(dialog) => self.open_dialog(dialog),
            Next::Open(screen) => {
                self.cx.leave_screen();
                self.screens.push(screen);
            }
            Next::Back => {
                self.cx.leave_screen();
                if let Some(mut screen) = self.screens.pop() {
                    screen.leave(Departure::Chosen, &mut self.cx);
                }
            }
            Next::Home => self.go_home(Departure::Chosen),
            Next::Resume(game) => self.show_game(Play::new(*game, &self.cx)),
            Next::Begin(game, opening) => self.begin(*game, opening),
            Next::Start(choices, opening) => {
                // It is dealt on set-up, which so shows it when the player goes back there.
                let puzzle = self.setup.deal(choices, &mut self.cx);
                self.pending = Some(PendingGame { choices, puzzle, opening });
            }
            Next::Riddle(name) => self.ask_for_riddle(name),
            Next::Demonstrate => {
                let (choices, puzzle) = (self.setup.choices, self.setup.puzzle);
                self.pending = Some(PendingGame { choices, puzzle, opening: Opening::Watched });
            }
        }
    }

    /// A move on set-up's board begins a game. Those made while its solver is searched for are not lost.
    pub(super) fn touch_setup(&mut self, action: PlayAction) -> Next {
        match &mut self.pending {
            Some(PendingGame { opening: Opening::Runs(actions), .. }) => actions.push(action),
            _ => return self.setup.touch_board(action, &mut self.cx),
        }
        Next::Stay
    }

    pub(super) fn start_pending_game(&mut self) {
        let solver = self.pending.as_ref().and_then(|it| self.cx.dealer.solver(&it.puzzle));
        if let Some(solver) = solver.cloned()
            && let Some(PendingGame { choices, opening, .. }) = self.pending.take()
        {
            self.begin(Game::new(solver, choices), opening);
        }
    }

    fn begin(&mut self, game: Game, opening: Opening) {
        if let Opening::Watched = opening {
            return self.go(Next::open(Watch::new(game, true, self.cx.now)));
        }
        self.leave_screens(Departure::Chosen);
        self.cx.load_players();
        self.cx.count(|usage| usage.games += 1);
        let mut play = Play::new(game, &self.cx);
        let actions = if let Opening::Runs(actions) = opening {
            actions
        } else {
            play.wait_for_lift();
            Vec::new()
        };
        self.show_game(play);
        if let Some(Screen::Play(play)) = self.screens.last_mut() {
            actions.into_iter().for_each(|action| drop(play.play(action, &mut self.cx)));
        }
    }

    fn show_game(&mut self, play: Play) {
        self.replace_screens(Some(play.into()));
        self.read_board();
    }

    pub(super) fn go_home(&mut self, why: Departure) {
        self.leave_screens(why);
        self.replace_screens(None);
    }

    pub(super) fn leave_screens(&mut self, why: Departure) {
        for screen in &mut self.screens {
            screen.leave(why, &mut self.cx);
            screen.session_mut().into_iter().for_each(|session| session.leave(why, &mut self.cx));
        }
    }

    pub(super) fn replace_screens(&mut self, screen: Option<Screen>) {
        self.cx.leave_screen();
        self.dialogs.clear();
        (self.screens, self.pending, self.wanted_riddle) = (Vec::from_iter(screen), None, None);
    }
}
