//! The review of a finished game.

use super::{Context, Input, Job, Key, Next, ScreenModel};
use crate::game::{Detour, Game};
use crate::puzzle::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewAction {
    Back,
    Export,
    /// Play on from just before the selected move.
    TryFromHere,
    /// A row of the list, from 0.
    Select(usize),
}

#[derive(Debug)]
pub(crate) struct Review {
    pub(crate) game: Game,
    pub(crate) detours: Vec<Detour>,
    pub(crate) selected: usize,
}

impl Review {
    pub(super) fn new(game: Game) -> Self {
        Self { detours: game.detours(), game, selected: 0 }
    }

    pub(crate) fn detour(&self) -> Option<&Detour> {
        self.detours.get(self.selected)
    }

    /// The board just before the selected move, or at the end if no move was wasted.
    pub(crate) fn position(&self) -> Position {
        self.detour().map_or(self.game.position(), |detour| detour.before)
    }

    pub(super) fn update(&mut self, action: ReviewAction, cx: &mut Context) -> Next {
        match action {
            ReviewAction::Back => return Next::Back,
            ReviewAction::TryFromHere => {
                let game = self.detour().map(|detour| self.game.rewound(detour.number - 1));
                return game.map_or(Next::Stay, |game| Next::Resume(Box::new(game)));
            }
            ReviewAction::Export => cx.file(Job::Export(Box::new(self.game.clone()))),
            ReviewAction::Select(row) => {
                self.selected = row.min(self.detours.len().saturating_sub(1))
            }
        }
        Next::Stay
    }
}

impl ScreenModel for Review {
    fn key(&self, key: Key) -> Option<Input> {
        (key == Key::Escape).then(|| ReviewAction::Back.into())
    }
}
