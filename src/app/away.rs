//! What stops when the player turns to something else.

use super::{App, Dialog, Next, Screen};

impl App {
    /// Without a countdown, nothing is lost by leaving the board in view beside another window.
    pub(super) fn is_counting_down(&self) -> bool {
        match self.screen() {
            Some(Screen::Play(play)) => play.is_counting_down(self.cx.now),
            Some(Screen::Sitting(sitting)) => sitting.time_left(self.cx.now).is_some(),
            _ => false,
        }
    }

    pub(super) fn step_away(&mut self) -> Next {
        let paused = self.is_paused();
        match self.screens.last_mut() {
            Some(Screen::Play(play)) if play.ending.is_none() && !paused => {
                play.excuse_pause();
                self.open_dialog(Dialog::Pause);
            }
            // Nothing stops a study's clock.
            Some(Screen::Sitting(sitting))
                if sitting.is_on() && !sitting.sheet.study && !paused =>
            {
                self.open_dialog(Dialog::Pause);
            }
            Some(Screen::Watch(watch)) => watch.halt(),
            _ => {}
        }
        Next::Stay
    }
}
