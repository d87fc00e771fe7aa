//! Where a game's moves went: each one that cost something, and the whole as a table.

use std::io;

use super::{Action, Game, Turn};
use crate::puzzle::{Disk, Move, Position};
use crate::text::to_csv;

/// A move that made the game longer than it had to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Detour {
    /// Its number on the player's move counter.
    pub(crate) number: u64,
    pub(crate) disk: Disk,
    pub(crate) step: Move,
    pub(crate) before: Position,
    /// A shortest move from there.
    pub(crate) better: Option<(Disk, Move)>,
    pub(crate) undone: bool,
    pub(crate) cost: u64,
}

impl Game {
    /// A move and its undo cost 2 together. A move that stands costs 1 plus the change in distance to the goal.
    /// For a win, the costs add up to the moves beyond the minimum.
    pub(crate) fn detours(&self) -> Vec<Detour> {
        let mut moves: Vec<Detour> = Vec::new();
        let mut standing = Vec::new();
        for (turn, number) in self.record.steps().zip(1..) {
            if turn.action == Action::Undo {
                if let Some(taken_back) = standing.pop().and_then(|index| moves.get_mut(index)) {
                    *taken_back = Detour { undone: true, cost: 2, ..*taken_back };
                }
                continue;
            }
            let before = turn.after.after(turn.step.reversed());
            let better = self.solver.hint(before);
            standing.push(moves.len());
            moves.push(Detour {
                number,
                disk: turn.disk,
                step: turn.step,
                before,
                better: better.and_then(|step| Some((before.top(step.from)?, step))),
                undone: false,
                cost: 1 + self.solver.moves_left(turn.after) - self.solver.moves_left(before),
            });
        }
        moves.retain(|detour| detour.cost > 0);
        moves
    }

    /// The move that left every shortest way, unless it was taken back. It is numbered among the moves that stand.
    pub(crate) fn wrong_turn(&self) -> Option<Detour> {
        let detour = self.detours().into_iter().find(|detour| !detour.undone)?;
        Some(Detour {
            number: self.minimum() - self.solver.moves_left(detour.before) + 1,
            ..detour
        })
    }

    /// The columns of [`Self::rows`].
    pub(crate) const COLUMNS: [&str; 8] =
        ["moves", "seconds", "action", "disk", "from", "to", "position", "distance"];

    /// The start, then every move, undo and refused attempt.
    pub(crate) fn rows(&self) -> impl Iterator<Item = [String; 8]> {
        let mut moves = 0;
        [None].into_iter().chain(self.record.turns().map(Some)).map(move |turn| {
            let action = turn.map(|turn| turn.action);
            moves += u64::from(matches!(action, Some(Action::Move | Action::Undo)));
            let position = turn.map_or(self.puzzle().start(), |turn| turn.after);
            let cell = |of: fn(Turn) -> String| turn.map(of).unwrap_or_default();
            [
                moves.to_string(),
                format!("{:.3}", turn.map_or(0.0, |turn| turn.at.as_secs_f64())),
                match action {
                    None => "start",
                    Some(Action::Move) => "move",
                    Some(Action::Undo) => "undo",
                    Some(Action::Refused) => "refused",
                }
                .to_owned(),
                cell(|turn| turn.disk.to_string()),
                cell(|turn| turn.step.from.to_string()),
                cell(|turn| turn.step.to.to_string()),
                position.to_string(),
                self.solver.moves_left(position).to_string(),
            ]
        })
    }

    pub(crate) fn to_csv(&self) -> io::Result<Vec<u8>> {
        to_csv(&Self::COLUMNS, self.rows())
    }
}

#[cfg(test)]
mod tests;
