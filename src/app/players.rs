//! The page of players: choosing who plays, adding one, and changing the one who is playing.

use std::time::Duration;

use super::{Context, Dialog, Input, Key, Next, ScreenModel, text_field};
use crate::leaderboard::PlayerName;
use crate::player::Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayersAction {
    Back,
    Choose(PlayerName),
    New,
    Change,
    EditName(String),
    Save,
    NextPicture,
    StartOver,
    Remove,
}

/// What stands in place of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerForm {
    New,
    /// For the one who is playing.
    Change,
}

#[derive(Debug)]
pub(crate) struct Players {
    pub(crate) form: Option<PlayerForm>,
    /// As typed.
    pub(crate) name: String,
}

impl Players {
    pub(super) fn open(cx: &mut Context) -> Self {
        cx.load_players();
        Self { form: None, name: String::new() }
    }

    /// There is one once what was typed will do.
    pub(crate) fn typed_name(&self) -> Option<PlayerName> {
        self.name.parse().ok()
    }

    pub(super) fn update(&mut self, action: PlayersAction, cx: &mut Context) -> Next {
        use {PlayerForm as Form, PlayersAction as Action};
        let player = cx.player();
        match (action, self.form, self.typed_name()) {
            (Action::Back, None, _) => return Next::Back,
            (Action::Choose(name), None, _) | (Action::Save, Some(Form::New), Some(name)) => {
                cx.choose_player(name);
                return Next::Back;
            }
            (Action::New, None, _) => self.show(Some(Form::New), "", cx),
            (Action::Change, None, _) if !cx.household.current().is_guest() => {
                self.show(Some(Form::Change), player.as_str(), cx);
            }
            (Action::EditName(text), Some(_), _) => _ = text_field::edit(&mut self.name, &text),
            (Action::Save, Some(Form::Change), Some(name)) if name != player => {
                return Next::Ask(Dialog::AskRename(Some(name)));
            }
            (Action::Back, ..) | (Action::Save, Some(_), Some(_)) => self.show(None, "", cx),
            (Action::NextPicture, Some(Form::Change), _) => {
                cx.edit_player(player, Edit::NextPicture)
            }
            (Action::StartOver, ..) => return Next::Ask(Dialog::AskStartOver),
            (Action::Remove, Some(Form::Change), _) => return Next::Ask(Dialog::AskRename(None)),
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn show(&mut self, form: Option<PlayerForm>, name: &str, cx: &mut Context) {
        (self.form, self.name, cx.keyboard_up) = (form, name.to_owned(), false);
    }
}

impl ScreenModel for Players {
    fn key(&self, key: Key) -> Option<Input> {
        (key == Key::Escape).then(|| PlayersAction::Back.into())
    }

    fn sync(&mut self, _: bool, cx: &mut Context) {
        // The player was removed in another window.
        if self.form == Some(PlayerForm::Change) && cx.household.current().is_guest() {
            self.show(None, "", cx);
        }
    }

    fn shows_board(&self) -> bool {
        false
    }

    fn controls(&self, _: Duration) -> [usize; 2] {
        [self.form.is_some().into(), 0]
    }
}
