//! The scores screen, which is also where an operator tidies them.

use std::time::Duration;

use super::{
    Context, Dialog, Input, Job, Key, Next, Playback, Removal, Review, Screen, ScreenModel,
    Spinbox, SpinboxAction, text_field,
};
use crate::game::{self, Choices, Game, Level, MoveList};
use crate::history::{History, HistoryKey, LoggedGame};
use crate::leaderboard::{List, Placed, PlayerName};
use crate::puzzle::Variant;

/// How often the file is looked at, as other games or a spreadsheet may change it.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoresTab {
    Ranking,
    Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScoresAction {
    Back,
    Variants,
    RemoveName,
    ClearList,
    Usage,
    Disks(SpinboxAction),
    SetLevel(Level),
    SetVariant(Variant),
    Search(String),
    /// A row of the list, from 0.
    Select(usize),
    SetTab(ScoresTab),
    /// One of the player's games, from 0.
    SelectGame(usize),
    Replay,
    Review,
}

#[derive(Debug)]
pub(crate) struct Scores {
    pub(crate) list: List,
    pub(crate) spinbox: Spinbox,
    pub(crate) search: String,
    /// A row of the list, from 0.
    pub(crate) selected: Option<usize>,
    pub(crate) tab: ScoresTab,
    /// One of the player's games; with none, the latest.
    game: Option<usize>,
    next_look: Duration,
}

impl Scores {
    /// Reads the file again too, as another copy of the game may have written to it.
    pub(super) fn open(Choices { recipe, level }: Choices, cx: &mut Context) -> Self {
        cx.file(Job::LoadScores);
        cx.outdate_history();
        let list =
            List { level: level.max(Level::Easy), disks: recipe.disks, variant: recipe.variant() };
        Self {
            list,
            spinbox: Spinbox::default(),
            search: String::new(),
            selected: None,
            tab: ScoresTab::Ranking,
            game: None,
            next_look: cx.now + BETWEEN_LOOKS,
        }
    }

    /// The searched-for player's row in this list.
    pub(crate) fn found<'a>(&self, cx: &'a Context) -> Option<Placed<'a>> {
        cx.leaderboard.find(&self.player(cx)?, self.list)
    }

    /// The name that was typed if anyone has it, and otherwise one in this list that begins so.
    fn player(&self, cx: &Context) -> Option<PlayerName> {
        let typed = self.search.parse().ok()?;
        if cx.leaderboard.scores_of(&typed).is_empty() {
            return Some(cx.leaderboard.find_by_start(&typed, self.list)?.name().clone());
        }
        Some(typed)
    }

    /// Their rows for this level at other numbers of disks.
    pub(crate) fn found_elsewhere<'a>(&self, cx: &'a Context) -> Vec<Placed<'a>> {
        let Some(name) = self.player(cx) else { return Vec::new() };
        let here = self.list;
        let mut rows = cx.leaderboard.scores_of(&name);
        rows.retain(|row| {
            let list = row.score.list();
            list != here && List { disks: here.disks, ..list } == here
        });
        rows
    }

    /// Whose games Progress shows: the searched-for player's, or else those of whoever is playing.
    pub(crate) fn player_shown(&self, cx: &Context) -> PlayerName {
        self.player(cx).or_else(|| self.search.parse().ok()).unwrap_or_else(|| cx.player())
    }

    pub(crate) fn history<'a>(&self, cx: &'a Context) -> Option<&'a History> {
        cx.history(&self.history_key(cx))
    }

    fn history_key(&self, cx: &Context) -> HistoryKey {
        let List { variant, disks, .. } = self.list;
        HistoryKey { name: self.player_shown(cx), variant, disks }
    }

    pub(crate) fn selected_game(&self, cx: &Context) -> Option<usize> {
        let latest = self.history(cx)?.games().len().checked_sub(1)?;
        Some(self.game.unwrap_or(latest).min(latest))
    }

    fn open_game(&self, cx: &Context, open: impl FnOnce(&LoggedGame) -> Option<Screen>) -> Next {
        let game = self
            .history(cx)
            .zip(self.selected_game(cx))
            .map(|(history, index)| &history.games()[index]);
        game.and_then(open).map_or(Next::Stay, Next::Open)
    }

    pub(super) fn search_for(&mut self, text: &str, cx: &Context) {
        text_field::edit(&mut self.search, text);
        self.follow_search(cx);
    }

    pub(super) fn follow_search(&mut self, cx: &Context) {
        self.game = None;
        self.selected = self.found(cx).map(|found| found.place - 1);
    }

    pub(super) fn update(&mut self, action: ScoresAction, cx: &mut Context) -> Next {
        let list = self.list;
        match action {
            ScoresAction::Back => return Next::Back,
            ScoresAction::Variants => return Next::Ask(Dialog::Variants(list.variant)),
            ScoresAction::ClearList | ScoresAction::RemoveName | ScoresAction::Usage
                if !cx.operator_present() => {}
            ScoresAction::Usage => {
                cx.file(Job::LoadUsage);
                return Next::Ask(Dialog::Usage);
            }
            ScoresAction::ClearList => return Next::Ask(Dialog::AskRemove(Removal::List(list))),
            ScoresAction::RemoveName => {
                if let Some(score) = self.selected.and_then(|row| cx.leaderboard.nth(list, row)) {
                    return Next::Ask(Dialog::AskRemove(Removal::Name(score.name().clone())));
                }
            }
            ScoresAction::Select(row) => {
                self.selected = (row < cx.leaderboard.count(list)).then_some(row);
            }
            ScoresAction::SetTab(tab) => self.tab = tab,
            ScoresAction::SelectGame(index) => self.game = Some(index),
            ScoresAction::Replay => {
                return self.open_game(cx, |LoggedGame { name, record, .. }| {
                    let list =
                        MoveList { name: name.to_string(), record: record.clone(), illegal: None };
                    Some(Playback::new(list, cx.now).into())
                });
            }
            ScoresAction::Review => {
                return self.open_game(cx, |LoggedGame { record, .. }| {
                    let game = Game::practice(game::playable(*record.puzzle()).ok()?);
                    Some(Review::new(game.after(record.clone())).into())
                });
            }
            ScoresAction::Search(text) => self.search_for(&text, cx),
            ScoresAction::Disks(action) => self.change_disks(action, cx),
            ScoresAction::SetLevel(level) => {
                self.list.level = level.max(Level::Easy);
                self.follow_search(cx);
            }
            ScoresAction::SetVariant(variant) => {
                self.list.variant = variant;
                self.change_disks(SpinboxAction::Set(list.disks.get()), cx);
            }
        }
        Next::Stay
    }

    fn change_disks(&mut self, action: SpinboxAction, cx: &Context) {
        let most = self.list.variant.rules().most_disks_played();
        self.list.disks = self.spinbox.update(action, self.list.disks, most);
        self.follow_search(cx);
    }
}

impl ScreenModel for Scores {
    fn key(&self, key: Key) -> Option<Input> {
        (key == Key::Escape).then(|| ScoresAction::Back.into())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.next_look <= cx.now {
            self.next_look = cx.now + BETWEEN_LOOKS;
            cx.file(Job::FollowScores);
        }
    }

    fn next_wake(&self, _: &Context, _: bool) -> Option<Duration> {
        Some(self.next_look)
    }

    fn sync(&mut self, hidden: bool, cx: &mut Context) {
        if self.tab == ScoresTab::Progress && !hidden {
            cx.want_history(self.history_key(cx));
        }
    }

    fn shows_board(&self) -> bool {
        false
    }
}
