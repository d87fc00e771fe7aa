//! What stops when the player turns to something else.

use super::{App, Dialog, Next};

impl App {
    /// Without a countdown, nothing is lost by leaving the board in view beside another window.
    pub(super) fn is_counting_down(&self) -> bool {
        self.session().is_some_and(|session| session.is_counting_down(self.cx.now))
    }

    pub(super) fn step_away(&mut self) -> Next {
        let (paused, now) = (self.is_paused(), self.cx.now);
        let Some(screen) = self.screens.last_mut() else { return Next::Stay };
        screen.sync(true, &mut self.cx);
        if let Some(session) = screen.session_mut()
            && session.policy.pauses
            && session.is_on(now)
            && !paused
        {
            session.excused = true;
            self.open_dialog(Dialog::Pause);
        }
        Next::Stay
    }
}
