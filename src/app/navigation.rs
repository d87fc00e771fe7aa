//! Going from one screen to another, and starting games.

use super::{App, Dialog, Next, Play, PlayAction, Screen};
use crate::game::{Game, Origin};
use crate::puzzle::Puzzle;

/// A game that was asked for, and that starts as soon as its solver is there.
#[derive(Debug)]
pub(super) struct PendingGame {
    origin: Origin,
    puzzle: Puzzle,
    opening: Opening,
}

/// How a game begins.
#[derive(Clone, Copy, Debug)]
enum Opening {
    ClockRuns,
    ClockWaits,
    /// With this as the first thing that the player does.
    With(PlayAction),
    /// The solver plays it.
    Watched,
}

impl App {
    pub(super) fn go(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            self.pending = None;
        }
        match next {
            Next::Stay => {}
            Next::Ask(dialog)
                if dialog.pauses() && self.play().is_some_and(Play::pause_costs_rank) =>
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
                self.screens.pop();
            }
            Next::Home => {
                self.abandon_game();
                self.leave_sitting();
                self.replace_screens(None);
            }
            Next::Resume(game) => {
                let play = Play::new(*game);
                self.replace_screens(Some(Screen::Play(Box::new(play))));
                self.read_board();
            }
            Next::Start(origin) => self.start(origin, Opening::ClockRuns),
            Next::Again(origin) => self.start(origin, Opening::ClockWaits),
            Next::StartWith(origin, action) => self.start(origin, Opening::With(action)),
            Next::Demonstrate => {
                let (origin, puzzle) = (Origin::Setup(self.setup.choices), self.setup.puzzle);
                self.pending = Some(PendingGame { origin, puzzle, opening: Opening::Watched });
            }
        }
    }

    fn start(&mut self, origin: Origin, opening: Opening) {
        self.pending = Some(PendingGame { origin, puzzle: self.deal(origin), opening });
    }

    pub(super) fn start_pending_game(&mut self) {
        let Some(PendingGame { origin, puzzle, opening }) = self.pending else { return };
        let Some(solver) = self.cx.dealer.solver(&puzzle) else { return };
        let game = Game::start(solver.clone(), origin, self.cx.now);
        if let Opening::Watched = opening {
            return self.go(Next::watch(game, self.cx.now));
        }
        self.abandon_game();
        self.cx.count(|usage| usage.games += 1);
        self.go(Next::Resume(Box::new(game)));
        match (opening, self.play_mut()) {
            (Opening::ClockWaits, Some((play, _))) => play.wait_for_lift(),
            (Opening::With(action), Some((play, cx))) => drop(play.update(action, cx)),
            _ => {}
        }
    }

    /// Deals on the screen that the game comes from, which so shows it when the player goes back there.
    fn deal(&mut self, origin: Origin) -> Puzzle {
        match origin {
            Origin::Setup(choices) => self.setup.deal(choices, &mut self.cx),
            Origin::Journey(recipe) => self.cx.dealer.deal(recipe),
        }
    }

    fn abandon_game(&mut self) {
        if let Some((play, cx)) = self.play_mut() {
            play.abandon(cx);
        }
    }

    pub(super) fn leave_sitting(&mut self) {
        if let Some(Screen::Sitting(sitting)) = self.screens.first_mut() {
            sitting.leave(&mut self.cx);
        }
    }

    fn replace_screens(&mut self, screen: Option<Screen>) {
        self.cx.leave_screen();
        self.dialogs.clear();
        self.screens = Vec::from_iter(screen);
    }
}
