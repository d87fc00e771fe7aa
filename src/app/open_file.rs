//! Doing what a file is for, whether it was named at the launch, dropped on the window or chosen from the menu.

use std::sync::Arc;

use super::{App, Dialog, Gradebook, Job, Next, Notification, Playback, Scores, Screen, Sitting};
use crate::game::Choices;
use crate::leaderboard::{FileError, Leaderboard};
use crate::puzzle::Recipe;
use crate::storage::{Opened, Unopened};

impl App {
    /// An exhibit opens nothing, and nothing leads away from a study that is under way.
    pub(super) fn may_open(&self) -> bool {
        !self.cx.is_kiosk() && (self.has_menus() || !self.has_work_to_lose())
    }

    pub(super) fn take_opened(&mut self, opened: Result<Opened, Unopened>) -> Next {
        if !self.may_open() {
            return Next::Stay;
        }
        // What was asked of an earlier file is no longer meant.
        self.dialogs.retain(|it| {
            !matches!(
                it,
                Dialog::Menu | Dialog::Unopened(_) | Dialog::AskMerge(_) | Dialog::AskOpen
            )
        });
        let question = match &opened {
            Err(refusal) => return Next::Ask(Dialog::Unopened(refusal.clone())),
            Ok(Opened::Scores(board, _)) => Some(Dialog::AskMerge(board.scores().len())),
            Ok(_) => self.has_work_to_lose().then_some(Dialog::AskOpen),
        };
        self.opened = opened.ok();
        question.map_or_else(|| self.use_opened(), Next::Ask)
    }

    /// Goes on with the file that was read last, once any question about it is answered.
    pub(super) fn use_opened(&mut self) -> Next {
        let now = self.cx.now;
        match self.opened.take() {
            None => {}
            Some(Opened::Sheet(sheet)) => {
                // The sitting in play ends first, so that its last trial is not taken for the new one's.
                self.go(Next::Home);
                return Sitting::new(*sheet, None, &mut self.cx).map_or(Next::Stay, Next::open);
            }
            Some(Opened::Moves(list)) => self.show_alone(Playback::new(list, now)),
            Some(Opened::Results { classes, faults, folder }) => {
                let classes = classes.into_iter().map(Arc::new).collect();
                self.show_alone(Gradebook {
                    classes,
                    shown: 0,
                    folder,
                    is_incomplete: !faults.is_empty(),
                });
                self.report(&faults);
            }
            Some(Opened::Scores(board, faults)) => {
                self.merge(board);
                self.report(&faults);
            }
        }
        Next::Stay
    }

    /// The question was only about scores, so they are shown only where that ends no play.
    fn merge(&mut self, board: Box<Leaderboard>) {
        let list = board.scores().next().map(|score| score.list());
        self.cx.file(Job::MergeScores(board));
        let is_played = |screen: &Screen| {
            matches!(screen, Screen::Play(_) | Screen::RiddlePlay(_) | Screen::Journey(_))
        };
        let is_busy = self.has_work_to_lose() || self.screens.iter().any(is_played);
        if let Some(list) = list.filter(|_| !is_busy) {
            let choices =
                Choices { recipe: Recipe::usual(list.variant, list.disks), level: list.level };
            let scores = Scores::open(choices, &mut self.cx);
            self.show_alone(scores);
        }
    }

    fn show_alone(&mut self, screen: impl Into<Screen>) {
        self.go(Next::Home);
        self.go(Next::open(screen));
    }

    fn report(&mut self, faults: &[FileError]) {
        if let Some(first) = faults.first() {
            self.cx.notify(Notification::LeftOut(faults.len(), first.to_string()));
        }
    }
}
