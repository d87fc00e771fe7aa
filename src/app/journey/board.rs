//! A level on the board: an ordinary game, in pieces where there is a ribbon.

use std::time::Duration;

use crate::app::{Hints, Message, Next, Policy, Session, Watch};
use crate::game::{self, Action, Game};
use crate::journey::{Ribbon, Stars};
use crate::puzzle::{Move, Position, Puzzle, Variant};

#[derive(Debug)]
pub(crate) struct BoardLevel {
    pub(crate) session: Session,
    pub(crate) ribbon: Ribbon,
    /// What each step of a shortest solution costs.
    best_prices: Vec<u64>,
}

/// A level's puzzle is so small that its search needs no worker.
fn start(puzzle: Puzzle) -> Option<Game> {
    Some(Game::practice(game::playable(puzzle).ok()?))
}

impl BoardLevel {
    pub(super) fn new(puzzle: &Puzzle, ribbon: Ribbon, guide: Option<u64>) -> Option<Self> {
        let game = start(ribbon.tie(puzzle)?)?;
        let best_prices = game.solver().moves().map(|(piece, _)| ribbon.price(piece)).collect();
        let hints = if guide.is_some() { Hints::Shown } else { Hints::Told };
        let mut session = Session::new(game, Policy { hints, ..Policy::LEVEL });
        session.guide = guide;
        Some(Self { session, ribbon, best_prices })
    }

    /// What each step so far has cost, in moves of single disks. An undo is a step.
    pub(crate) fn prices(&self) -> impl Iterator<Item = u64> {
        self.session.game.record().steps().map(|event| self.ribbon.price(event.disk))
    }

    /// Whether the last step was an undo.
    pub(crate) fn has_undone(&self) -> bool {
        self.session.game.record().steps().last().is_some_and(|event| event.action == Action::Undo)
    }

    pub(crate) fn minimum(&self) -> u64 {
        self.best_prices.iter().sum()
    }

    pub(crate) fn fewest_steps(&self) -> usize {
        self.best_prices.len()
    }

    /// Whether it has to do without reading.
    pub(crate) fn is_wordless(&self) -> bool {
        self.session.policy.hints == Hints::Shown
    }

    /// The move that the guiding hand shows: a hint's, or one of the first.
    pub(crate) fn shown_move(&self) -> Option<Move> {
        match self.session.last_said() {
            Some(Message::Hint(_, step)) => Some(step),
            _ => self.session.guided_move(),
        }
    }

    /// The way that the tied tower went last.
    pub(crate) fn last_tied_step(&self) -> Option<Move> {
        let steps = self.session.game.record().steps();
        steps.filter(|turn| self.ribbon.price(turn.disk) > 1).last().map(|turn| turn.step)
    }

    /// Shows the moves that the tied tower's last step stood for.
    pub(super) fn look_inside(&self, now: Duration) -> Next {
        let tower = |needle| Position::tower(self.ribbon.disks(), needle);
        let game = self.last_tied_step().and_then(|step| {
            start(Puzzle::new(Variant::Classic, tower(step.from), tower(step.to)).ok()?)
        });
        game.map_or(Next::Stay, |game| Next::open(Watch::new(game, false, now)))
    }

    pub(super) fn stars(&self) -> Option<Stars> {
        let stars =
            || Stars::for_moves(self.prices().sum(), self.minimum(), self.session.hints > 0);
        self.session.game.is_won().then(stars)
    }
}
