//! Dialogs, which lie over a screen and take its input. They stack: closing one uncovers the one before.

use super::{
    App, Job, Key, Language, Next, PlayAction, Removal, ScoresAction, Screen, ScreenAction,
    SetupAction, SittingAction,
};
use crate::game::Unranked;
use crate::leaderboard::PlayerName;
use crate::player::Edit;
use crate::puzzle::Variant;
use crate::storage::Unopened;

const LONGEST_PIN: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Pause,
    Menu,
    Help,
    Settings,
    About,
    /// With the variant that is chosen now.
    Variants(Variant),
    Languages,
    Pin {
        digits: String,
        refused: bool,
    },
    Idle,
    Usage,
    /// Before a dialog that would pause a scrambled game, and so cost its rank.
    AskPause(Box<Dialog>),
    AskHint,
    AskSolve,
    AskLeave,
    AskRestart,
    AskRemove(Removal),
    AskStartOver,
    /// Whether the Guest's progress goes to the name that the Guest has just taken.
    AskTakeStars,
    /// With the player's new name, or none if they are to be removed.
    AskRename(Option<PlayerName>),
    /// Before a worksheet ends with so many problems untried.
    AskFinish(usize),
    /// Before a file takes the place of work in hand.
    AskOpen,
    /// Before so many scores of another leaderboard are taken in.
    AskMerge(usize),
    Unopened(Unopened),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogAction {
    Close,
    Confirm,
    ChooseVariant(Variant),
    ChooseLanguage(Language),
    TypeDigit(char),
    DeleteDigit,
}

impl Dialog {
    /// A question leaves the disks in view, so it leaves the clock running too.
    pub(super) fn pauses(&self) -> bool {
        !self.is_about_play() && !matches!(self, Self::Idle | Self::AskLeave | Self::AskOpen)
    }

    /// Whether it asks something that only a game in play can answer.
    pub(super) fn is_about_play(&self) -> bool {
        matches!(self, Self::AskPause(_) | Self::AskHint | Self::AskSolve | Self::AskRestart)
    }

    pub(super) fn key(&self, key: Key) -> Option<DialogAction> {
        Some(match (self, key) {
            (_, Key::Escape) => DialogAction::Close,
            (Self::Pause | Self::AskPause(_), Key::Char('p'))
            | (Self::AskRestart, Key::Command('r'))
            | (Self::AskHint, Key::Char('h'))
            | (Self::Pin { .. }, Key::Enter) => DialogAction::Confirm,
            (Self::Pin { .. }, Key::Backspace) => DialogAction::DeleteDigit,
            (Self::Pin { .. }, Key::Char(digit @ '0'..='9')) => DialogAction::TypeDigit(digit),
            _ => return None,
        })
    }
}

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.dialogs.retain(|open| *open != dialog && !matches!(open, Dialog::AskPause(_)));
        self.dialogs.push(dialog);
        self.cx.announcement = None;
    }

    pub(super) fn update_dialog(&mut self, action: DialogAction) -> Next {
        match action {
            DialogAction::Close => match self.dialogs.pop() {
                Some(Dialog::Pause) => self.read_board(),
                Some(Dialog::AskTakeStars) => self.answer_offer(false),
                _ => {}
            },
            DialogAction::Confirm => {
                return self.dialogs.pop().map_or(Next::Stay, |dialog| self.confirm(dialog));
            }
            DialogAction::ChooseVariant(variant) => {
                if self.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Variants(_))).is_some() {
                    return self.update_screen(match self.screen() {
                        Some(Screen::Scores(_)) => {
                            ScreenAction::Scores(ScoresAction::SetVariant(variant))
                        }
                        _ => ScreenAction::Setup(SetupAction::SetVariant(variant)),
                    });
                }
            }
            DialogAction::ChooseLanguage(language) => {
                self.dialogs.pop_if(|dialog| *dialog == Dialog::Languages);
                self.cx.language = language;
                self.cx.change_settings(|it| it.language = Some(language.tag().to_owned()));
            }
            DialogAction::TypeDigit(digit) => self.edit_pin(|digits| digits.push(digit)),
            DialogAction::DeleteDigit => self.edit_pin(|digits| _ = digits.pop()),
        }
        Next::Stay
    }

    fn confirm(&mut self, dialog: Dialog) -> Next {
        match dialog {
            Dialog::Pause => self.read_board(),
            Dialog::AskPause(dialog) => self.open_dialog(*dialog),
            Dialog::AskHint => return self.help(Unranked::Hint, PlayAction::Hint),
            Dialog::AskSolve => return self.help(Unranked::Solver, PlayAction::Solve),
            Dialog::AskRestart => {
                return self.session().map_or(Next::Stay, |session| Next::restart(&session.game));
            }
            Dialog::AskLeave => return Next::Home,
            Dialog::AskFinish(_) => {
                return self.update_screen(ScreenAction::Sitting(SittingAction::FinishAnyway));
            }
            Dialog::AskOpen | Dialog::AskMerge(_) => return self.use_opened(),
            Dialog::AskRemove(removal) => self.cx.file(Job::Remove(removal)),
            Dialog::AskStartOver => self.cx.edit_player(self.cx.player(), Edit::StartOver),
            Dialog::AskTakeStars => self.answer_offer(true),
            Dialog::AskRename(new) => {
                self.cx.rename_player(new);
                if let Some(Screen::Players(players)) = self.screens.last_mut() {
                    players.show(None, "", &mut self.cx);
                }
            }
            Dialog::Pin { digits, .. } => return self.try_pin(&digits),
            // These ask nothing, and just close.
            Dialog::Menu | Dialog::Help | Dialog::Settings | Dialog::About => {}
            Dialog::Unopened(_) => {}
            Dialog::Variants(_) | Dialog::Languages | Dialog::Idle | Dialog::Usage => {}
        }
        Next::Stay
    }

    fn answer_offer(&mut self, takes: bool) {
        self.cx.edit_player(self.cx.player(), Edit::AnswerOffer { takes });
    }

    fn edit_pin(&mut self, edit: impl FnOnce(&mut String)) {
        if let Some(Dialog::Pin { digits, refused }) = self.dialogs.last_mut() {
            edit(digits);
            digits.truncate(LONGEST_PIN);
            *refused = false;
        }
    }

    /// Gives the help that the player has agreed to pay for with the game's rank.
    fn help(&mut self, reason: Unranked, action: PlayAction) -> Next {
        let Some(screen) = self.screens.last_mut() else { return Next::Stay };
        screen.session_mut().into_iter().for_each(|session| session.game.unrank(reason));
        screen.play(action, &mut self.cx)
    }
}
