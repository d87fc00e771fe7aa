//! Who is playing, as the model knows it. An exhibit has only a Guest, whose progress lasts for one visit.

use super::{App, Context, Dialog, Job, Screen};
use crate::leaderboard::PlayerName;
use crate::player::{Change, Edit, Player, Progress, Roster};

#[derive(Debug, Default)]
pub(crate) struct Household {
    /// Edits are made here at once, and the file's answer takes its place later.
    pub(crate) roster: Roster,
    /// There is none until one is chosen, by hand or by being the only one. Until then the Guest plays.
    chosen: Option<PlayerName>,
    is_read: bool,
    /// The jobs that the worker has yet to answer. An answer before the last lacks an edit.
    unanswered: usize,
}

impl Household {
    pub(crate) fn current(&self) -> &Player {
        self.chosen.as_ref().and_then(|name| self.roster.find(name)).unwrap_or(self.roster.guest())
    }

    /// Whether the Guest plays only because nobody has said who they are.
    pub(crate) fn is_undecided(&self) -> bool {
        self.chosen.is_none() && !self.roster.named().is_empty()
    }
}

impl Context {
    /// The name that games are filed under.
    pub(crate) fn player(&self) -> PlayerName {
        self.household.current().name.clone()
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.household.current().progress
    }

    /// Whether there is no sign of the player's having played, so that set-up points to the Journey.
    pub(crate) fn is_newcomer(&self) -> bool {
        let has_no_scores =
            || self.household.is_read && self.leaderboard.scores_of(&self.player()).is_empty();
        self.progress().is_empty() && (self.is_kiosk() || has_no_scores())
    }

    pub(super) fn change_progress(&mut self, change: Change) {
        self.edit_player(self.player(), Edit::Progress(change));
    }

    /// Reads the players again, as another window or a command may have changed them.
    pub(super) fn load_players(&mut self) {
        self.household.unanswered += 1;
        self.file(Job::LoadPlayers);
    }

    pub(super) fn edit_player(&mut self, name: PlayerName, edit: Edit) {
        self.household.roster.edit(&name, &edit);
        self.household.unanswered += 1;
        self.file(Job::EditPlayer(name, edit));
    }

    /// Makes this the player, who is added if new.
    pub(super) fn choose_player(&mut self, name: PlayerName) {
        if self.is_kiosk() {
            return;
        }
        if self.household.roster.find(&name).is_none() {
            let by_guest = self.household.is_read && self.household.current().is_guest();
            self.edit_player(name.clone(), Edit::Add { by_guest });
        }
        if !self.player().matches(&name) {
            self.has_raced = false;
            self.file(Job::FindUnfinishedGame(name.clone()));
        }
        self.household.chosen = Some(name);
    }

    /// Gives the player another name, or with none removes them.
    pub(super) fn rename_player(&mut self, new: Option<PlayerName>) {
        self.edit_player(self.player(), Edit::Rename(new.clone()));
        self.household.chosen = new;
        self.outdate_history();
        self.file(Job::FindUnfinishedGame(self.player()));
    }

    pub(super) fn take_roster(&mut self, roster: Roster) {
        let (before, household) = (self.player(), &mut self.household);
        household.unanswered = household.unanswered.saturating_sub(1);
        if household.unanswered > 0 {
            return;
        }
        let is_first = !std::mem::replace(&mut household.is_read, true);
        if let ([only], true) = (roster.named(), is_first) {
            household.chosen.get_or_insert(only.name.clone());
        }
        household.chosen.take_if(|name| roster.find(name).is_none());
        household.roster = roster;
        if is_first || !self.player().matches(&before) {
            self.file(Job::FindUnfinishedGame(self.player()));
        }
    }
}

impl App {
    /// Asks whether the Guest's progress is the new player's, until that is answered, and never in the middle of play.
    pub(super) fn offer_guests_progress(&mut self) {
        let is_free = match self.screen() {
            None => true,
            Some(Screen::Play(play)) => play.ending.as_ref().is_some_and(|it| !it.is_signing()),
            Some(_) => false,
        };
        let household = &self.cx.household;
        let is_due =
            household.current().is_offered && !household.roster.guest().progress.is_empty();
        if is_free && is_due && self.dialog().is_none() {
            self.open_dialog(Dialog::AskTakeStars);
        }
    }
}
