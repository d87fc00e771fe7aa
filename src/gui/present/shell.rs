//! What is around every screen: the page, the dialog, the settings and the notification.

use slint::ComponentHandle;

use super::int;
use crate::app::{App, Dialog, Language, Notification, Removal, Screen};
use crate::gui::markup::{
    self, AppWindow, DialogKind, NotificationKind, PageKind, SoundView, ThemeChoice,
};

#[derive(Default)]
pub(super) struct ShellMemory {
    language: Option<Language>,
    has_navigated: bool,
    dialog: DialogKind,
    previous_dialog: DialogKind,
}

pub(super) struct ShellProperties {
    page: PageKind,
    has_navigated: bool,
    dialog: DialogKind,
    previous_dialog: DialogKind,
    dialog_variant: markup::Variant,
    dialog_number: i32,
    dialog_text: String,
    pin_refused: bool,
    player: markup::PlayerView,
    kiosk: bool,
    touch_only: bool,
    keyboard_up: bool,
    language: Language,
    new_language: bool,
    theme: ThemeChoice,
    high_contrast: Option<bool>,
    large_text: Option<bool>,
    reduced_motion: bool,
    show_pace: bool,
    sound: SoundView,
    notification: markup::Notification,
}

impl ShellProperties {
    pub(super) fn of(app: &App, memory: &mut ShellMemory) -> Self {
        let (cx, settings, dialog) = (&app.cx, app.cx.settings(), app.dialog());
        let kind = dialog.map_or(DialogKind::None, |dialog| dialog_kind(dialog, app));
        if kind != memory.dialog {
            memory.previous_dialog = std::mem::replace(&mut memory.dialog, kind);
        }
        memory.has_navigated |= app.screen().is_some() || dialog.is_some();
        Self {
            has_navigated: memory.has_navigated,
            page: match app.screen() {
                None => PageKind::Setup,
                Some(Screen::Play(_)) => PageKind::Play,
                Some(Screen::Playback(_)) => PageKind::Playback,
                Some(Screen::Watch(_)) => PageKind::Watch,
                Some(Screen::Scores(_)) => PageKind::Scores,
                Some(Screen::Players(_)) => PageKind::Players,
                Some(Screen::Review(_)) => PageKind::Review,
                Some(Screen::Attract(_)) => PageKind::Attract,
                Some(Screen::Journey(_)) => PageKind::Journey,
                Some(Screen::RiddlePlay(_)) => PageKind::Riddle,
                Some(Screen::Gradebook(_)) => PageKind::Gradebook,
                Some(Screen::Sitting(_)) => PageKind::Sitting,
            },
            dialog: kind,
            previous_dialog: memory.previous_dialog,
            dialog_variant: match dialog {
                Some(&Dialog::Variants(variant)) => variant.into(),
                _ => markup::Variant::Classic,
            },
            dialog_number: match dialog {
                Some(Dialog::Pin { digits, .. }) => int(digits.len()),
                Some(Dialog::AskTakeStars) => {
                    int(cx.household.roster.guest().progress.total_stars())
                }
                Some(Dialog::AskRename(Some(name))) => {
                    (!name.matches(&cx.player()) && cx.household.roster.find(name).is_some()).into()
                }
                Some(&(Dialog::AskFinish(count) | Dialog::AskMerge(count))) => int(count),
                Some(Dialog::Idle) => int(app.seconds_to_reset()),
                _ => 0,
            },
            dialog_text: match dialog {
                Some(Dialog::AskRemove(Removal::Name(name)) | Dialog::AskRename(Some(name))) => {
                    name.as_str().to_owned()
                }
                _ => String::new(),
            },
            pin_refused: matches!(dialog, Some(Dialog::Pin { refused: true, .. })),
            player: super::players::player(cx.household.current(), cx),
            kiosk: cx.is_kiosk(),
            touch_only: cx.touch_only,
            keyboard_up: cx.keyboard_up,
            language: cx.language,
            new_language: memory.language.replace(cx.language) != Some(cx.language),
            theme: settings.theme.into(),
            high_contrast: settings.high_contrast,
            large_text: settings.large_text,
            reduced_motion: settings.reduced_motion,
            show_pace: settings.show_pace,
            sound: SoundView {
                muted: settings.muted,
                music: settings.music_volume.into(),
                effects: settings.effects_volume.into(),
                track: cx.track.as_str().into(),
            },
            notification: cx
                .notifications
                .current()
                .map(notification)
                .or_else(|| unsaved_results(app))
                .unwrap_or_default(),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        if self.new_language {
            // A test holds that every language is bundled; without one, English stays.
            let _ = slint::select_bundled_translation(self.language.tag());
        }
        let theme = window.global::<markup::Theme>();
        theme.set_choice(self.theme);
        theme.set_contrast_choice(self.high_contrast.into());
        theme.set_text_choice(self.large_text.into());
        theme.set_reduced_motion(self.reduced_motion);
        let shell = window.global::<markup::Shell>();
        shell.set_has_navigated(self.has_navigated);
        shell.set_page(self.page);
        shell.set_dialog(self.dialog);
        shell.set_previous_dialog(self.previous_dialog);
        shell.set_dialog_variant(self.dialog_variant);
        shell.set_dialog_number(self.dialog_number);
        shell.set_dialog_text(self.dialog_text.into());
        shell.set_pin_refused(self.pin_refused);
        window.global::<markup::Players>().set_current(self.player);
        shell.set_kiosk(self.kiosk);
        shell.set_touch_only(self.touch_only);
        shell.set_keyboard_up(self.keyboard_up);
        shell.set_language(self.language.into());
        shell.set_shows_pace(self.show_pace);
        shell.set_sound(self.sound);
        shell.set_notification(self.notification);
        shell.set_version(env!("CARGO_PKG_VERSION").into());
    }
}

fn dialog_kind(dialog: &Dialog, app: &App) -> DialogKind {
    match dialog {
        Dialog::Pause => DialogKind::Pause,
        Dialog::Menu => DialogKind::Menu,
        Dialog::Help => DialogKind::Help,
        Dialog::Settings => DialogKind::Settings,
        Dialog::About => DialogKind::About,
        Dialog::Variants(_) => DialogKind::Variants,
        Dialog::Languages => DialogKind::Languages,
        Dialog::Pin { .. } => DialogKind::Pin,
        Dialog::Idle => DialogKind::Idle,
        Dialog::Usage => DialogKind::Usage,
        Dialog::AskPause(_) => DialogKind::AskPause,
        Dialog::AskTakeStars => DialogKind::AskTakeStars,
        Dialog::AskRename(Some(_)) => DialogKind::AskRename,
        Dialog::AskRename(None) => DialogKind::AskRemovePlayer,
        Dialog::AskStartOver => DialogKind::AskStartOver,
        Dialog::AskHint => DialogKind::AskHint,
        Dialog::AskSolve => DialogKind::AskSolve,
        Dialog::AskRestart => DialogKind::AskRestart,
        Dialog::AskLeave | Dialog::AskOpen if app.is_at_sheet() => DialogKind::AskLeaveSheet,
        Dialog::AskLeave | Dialog::AskOpen => DialogKind::AskLeave,
        Dialog::AskFinish(_) => DialogKind::AskFinish,
        Dialog::AskMerge(_) => DialogKind::AskMerge,
        Dialog::Unopened(_) => DialogKind::Unopened,
        Dialog::AskRemove(Removal::Name(_)) => DialogKind::AskRemove,
        Dialog::AskRemove(Removal::List(_)) => DialogKind::AskClear,
    }
}

/// It stays for as long as it is true. A sheet's own screen has a place for it that covers no disk.
fn unsaved_results(app: &App) -> Option<markup::Notification> {
    let error = app.cx.unsaved_results.as_ref().filter(|_| !app.is_at_sheet())?;
    let (kind, detail) = (NotificationKind::UnsavedResults, error.to_string().into());
    Some(markup::Notification { kind, count: 0, detail })
}

fn notification(notification: &Notification) -> markup::Notification {
    let (kind, count) = match notification {
        Notification::Settings(_) => (NotificationKind::Settings, 0),
        Notification::Rows(count, _) => (NotificationKind::Rows, *count),
        Notification::Scores(_) => (NotificationKind::Scores, 0),
        Notification::SavedGame(_) => (NotificationKind::SavedGame, 0),
        Notification::Progress(_) => (NotificationKind::Progress, 0),
        Notification::Games(_) => (NotificationKind::Games, 0),
        Notification::Usage(_) => (NotificationKind::Usage, 0),
        Notification::NotSaved(_) => (NotificationKind::NotSaved, 0),
        Notification::LeftOut(count, _) => (NotificationKind::LeftOut, *count),
        Notification::Merged(count, _) => (NotificationKind::Merged, *count),
        Notification::TableSaved(_) => (NotificationKind::TableSaved, 0),
        Notification::Folder(_) => (NotificationKind::Folder, 0),
        Notification::NoFileDialog(_) => (NotificationKind::NoFileDialog, 0),
        Notification::Music(_) => (NotificationKind::Music, 0),
        Notification::Backups(_) => (NotificationKind::Backups, 0),
        Notification::Exported(_) => (NotificationKind::Exported, 0),
    };
    markup::Notification { kind, count: int(count), detail: notification.detail().into() }
}
