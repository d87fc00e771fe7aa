//! A level on the board: an ordinary game, in pieces where there is a ribbon.

use std::time::Duration;

use crate::app::{Context, Message, Next, Play, PlayAction};
use crate::game::{self, Action, Game, Origin};
use crate::journey::{Ribbon, Stars};
use crate::puzzle::{Move, Position, Puzzle, Recipe, Variant};

#[derive(Debug)]
pub(crate) struct BoardLevel {
    pub(crate) play: Play,
    pub(crate) ribbon: Ribbon,
    /// What each step of a shortest solution costs.
    best_prices: Vec<u64>,
    guide: Option<u64>,
    pub(crate) hinted: bool,
}

/// A level's puzzle is so small that its search needs no worker.
fn start(puzzle: Puzzle, now: Duration) -> Option<Game> {
    let origin = Origin::Journey(Recipe::exactly(&puzzle));
    Some(Game::start(game::playable(puzzle).ok()?, origin, now))
}

impl BoardLevel {
    pub(in crate::app) fn new(
        puzzle: &Puzzle,
        ribbon: Ribbon,
        guide: Option<u64>,
        now: Duration,
    ) -> Option<Self> {
        let game = start(ribbon.tie(puzzle)?, now)?;
        let best_prices = game.solver().moves().map(|(piece, _)| ribbon.price(piece)).collect();
        let mut play = Play::new(game);
        play.status = None;
        Some(Self { play, ribbon, best_prices, guide, hinted: false })
    }

    /// What each step so far has cost, in moves of single disks. An undo is a step.
    pub(crate) fn prices(&self) -> impl Iterator<Item = u64> {
        self.play.game.steps().map(|event| self.ribbon.price(event.disk))
    }

    /// Whether the last step was an undo.
    pub(crate) fn has_undone(&self) -> bool {
        self.play.game.steps().next_back().is_some_and(|event| event.action == Action::Undo)
    }

    pub(crate) fn minimum(&self) -> u64 {
        self.best_prices.iter().sum()
    }

    pub(crate) fn fewest_steps(&self) -> usize {
        self.best_prices.len()
    }

    /// Whether it has to do without reading.
    pub(crate) fn is_wordless(&self) -> bool {
        self.guide.is_some()
    }

    /// The move that the guiding hand shows: a hint's, or one of the first moves while the player follows them.
    pub(crate) fn shown_move(&self) -> Option<Move> {
        let game = &self.play.game;
        if let Some(Message::Hint(_, step)) = self.play.status {
            return Some(step);
        }
        if self.guide? >= game.minimum() {
            // A level that is shown whole is shown from wherever the player strays to.
            return game.solver().hint(game.position());
        }
        let mut position = game.puzzle().start();
        let mut first = game.solver().moves().zip(0..self.guide?).map(|((_, step), _)| step);
        first.find(|&step| {
            let after = position.after(step);
            std::mem::replace(&mut position, after) == game.position()
        })
    }

    /// The way that the tied tower went last.
    pub(crate) fn last_tied_step(&self) -> Option<Move> {
        self.play
            .game
            .steps()
            .rfind(|event| self.ribbon.price(event.disk) > 1)
            .map(|event| event.step)
    }

    pub(in crate::app) fn update(&mut self, action: PlayAction, cx: &mut Context) {
        // There is no clock to pause, and no level is solved for the player.
        if matches!(action, PlayAction::Pause | PlayAction::Solve) {
            return;
        }
        self.hinted |= action == PlayAction::Hint;
        self.play.update(action, cx);
        if self.is_wordless() && matches!(self.play.status, Some(Message::Aim(_))) {
            // An aim is only words, so go on to the move.
            self.play.update(PlayAction::Hint, cx);
        }
    }

    /// Shows the moves that the tied tower's last step stood for.
    pub(super) fn look_inside(&self, now: Duration) -> Next {
        let tower = |needle| Position::tower(self.ribbon.disks(), needle);
        let game = self.last_tied_step().and_then(|step| {
            start(Puzzle::new(Variant::Classic, tower(step.from), tower(step.to)).ok()?, now)
        });
        game.map_or(Next::Stay, |game| Next::watch(game, now))
    }

    pub(in crate::app) fn stars(&self) -> Option<Stars> {
        let stars = || Stars::for_moves(self.prices().sum(), self.minimum(), self.hinted);
        self.play.game.is_won().then(stars)
    }
}
