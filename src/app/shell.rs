//! What means the same on every screen, and behind every dialog.

use super::{App, Dialog, Effect, Job, Message, Next, Screen, SystemRequest};
use crate::audio::Command;
use crate::storage::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShellAction {
    /// A touch that means nothing but that someone is there.
    Activity,
    Quit,
    FullScreen,
    Mute,
    NextTrack,
    ToggleKeyboard,
    DismissNotification,
    ReadBoard,
    Menu,
    Help,
    Settings,
    About,
    Languages,
    NewGame,
    Open,
    ShowFolder,
    SetTheme(Theme),
    SetHighContrast(bool),
    SetLargeText(bool),
    SetReducedMotion(bool),
    SetShowPace(bool),
    SetMusicVolume(u8),
    SetEffectsVolume(u8),
}

impl App {
    pub(super) fn update_shell(&mut self, action: ShellAction) -> Next {
        use ShellAction as Action;
        let (has_menus, may_open) = (self.has_menus(), self.may_open());
        let cx = &mut self.cx;
        match action {
            Action::Quit | Action::FullScreen | Action::Settings | Action::About
                if cx.is_kiosk() => {}
            Action::Activity => {}
            Action::Quit => cx.emit(Effect::Quit),
            Action::FullScreen => cx.emit(Effect::ToggleFullScreen),
            Action::Menu | Action::Help | Action::NewGame if !has_menus => {}
            Action::Open | Action::ShowFolder if !may_open => {}
            Action::Open => cx.emit(Effect::System(SystemRequest::Open)),
            Action::ShowFolder => {
                self.dialogs.pop_if(|dialog| *dialog == Dialog::Menu);
                cx.file(Job::FindFolder);
            }
            Action::Mute => {
                cx.change_settings(|settings| settings.muted ^= true);
                cx.announce(if cx.settings().muted { Message::Muted } else { Message::Unmuted });
            }
            Action::NextTrack => cx.emit(Effect::Sound(Command::NextTrack)),
            Action::ToggleKeyboard => cx.keyboard_up ^= true,
            Action::DismissNotification => cx.notifications.dismiss(cx.now),
            Action::SetTheme(theme) => cx.change_settings(|it| it.theme = theme),
            Action::SetHighContrast(on) => cx.change_settings(|it| it.high_contrast = Some(on)),
            Action::SetLargeText(on) => cx.change_settings(|it| it.large_text = Some(on)),
            Action::SetReducedMotion(on) => cx.change_settings(|it| it.reduced_motion = on),
            Action::SetShowPace(on) => cx.change_settings(|it| it.show_pace = on),
            Action::SetMusicVolume(volume) => cx.change_settings(|it| it.music_volume = volume),
            Action::SetEffectsVolume(volume) => cx.change_settings(|it| it.effects_volume = volume),
            Action::ReadBoard => self.read_board(),
            Action::Menu => return Next::Ask(Dialog::Menu),
            Action::Help => return Next::Ask(Dialog::Help),
            Action::Settings => return Next::Ask(Dialog::Settings),
            Action::About => return Next::Ask(Dialog::About),
            Action::Languages => return Next::Ask(Dialog::Languages),
            Action::NewGame if self.has_work_to_lose() => return Next::Ask(Dialog::AskLeave),
            Action::NewGame => return Next::Home,
        }
        Next::Stay
    }

    pub(super) fn has_menus(&self) -> bool {
        self.session().is_none_or(|session| session.policy.menus)
    }

    pub(super) fn has_work_to_lose(&self) -> bool {
        self.screens.iter().any(|screen| screen.has_work_to_lose())
    }

    /// Whether leaving would interrupt a sheet, which can be resumed, and not end a game.
    pub(crate) fn is_at_sheet(&self) -> bool {
        self.screens.iter().any(|screen| matches!(screen, Screen::Sitting(_)))
    }

    pub(super) fn read_board(&mut self) {
        match self.screen() {
            Some(screen) if !screen.shows_board() => {}
            _ if self.is_paused() && self.session().is_some_and(|it| it.policy.pauses) => {
                self.cx.announce(Message::Paused)
            }
            _ => self.cx.announce(Message::Board),
        }
    }
}
