//! The page of players, and the chip that opens it.

use slint::ComponentHandle;

use super::{int, update_rows};
use crate::app::{Context, PlayerForm, Players};
use crate::gui::markup::{self, AppWindow, FormView, PlayerView};
use crate::leaderboard::fold_case;
use crate::player::Player;

pub(super) struct PlayersPage {
    named: Vec<PlayerView>,
    guest: PlayerView,
    form: FormView,
}

impl PlayersPage {
    pub(super) fn of(players: &Players, cx: &Context) -> Self {
        let roster = &cx.household.roster;
        let mut named = Vec::from_iter(roster.named());
        named.sort_by_cached_key(|player| fold_case(player.name.as_str()));
        let is_new = players.form == Some(PlayerForm::New);
        Self {
            named: named.into_iter().map(|it| player(it, cx)).collect(),
            guest: player(roster.guest(), cx),
            form: FormView {
                open: players.form.is_some(),
                is_new,
                name: players.name.as_str().into(),
                can_save: players.typed_name().is_some(),
                picture: int(if is_new {
                    roster.free_picture()
                } else {
                    cx.household.current().picture
                }),
            },
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let players = window.global::<markup::Players>();
        players.set_named(update_rows(players.get_named(), self.named));
        players.set_guest(self.guest);
        players.set_form(self.form);
    }
}

pub(super) fn player(player: &Player, cx: &Context) -> PlayerView {
    PlayerView {
        name: player.name.as_str().into(),
        is_guest: player.is_guest(),
        is_playing: player.name == cx.household.current().name && !cx.household.is_undecided(),
        picture: player.picture.into(),
        stars: int(player.progress.total_stars()),
        riddles: int(player.progress.riddles()),
        has_progress: !player.progress.is_empty(),
    }
}
