//! The window's model: which screen is up and what it holds. [`Input`]s go in and [`Effect`]s come out.
//!
//! Nothing here reads a clock, touches a file or knows the toolkit.

mod attract;
mod away;
mod context;
mod dealer;
mod dialog;
mod effect;
mod ending;
mod hand;
mod histories;
mod input;
mod journey;
mod keys;
mod kiosk;
mod language;
mod message;
mod navigation;
mod notification;
mod pace;
mod play;
mod playback;
mod review;
mod scores;
mod screen;
mod setup;
mod shell;
mod sitting;
mod sound;
mod spinbox;
mod text_field;
mod visits;
mod watch;

use std::time::Duration;

use crate::game::Choices;
use crate::storage::Settings;
pub(crate) use attract::Attract;
pub(crate) use context::Context;
use dealer::Dealer;
pub(crate) use dialog::{Dialog, DialogAction};
pub(crate) use effect::{Effect, Job, Removal};
pub(crate) use ending::{Celebration, Ending, EndingAction, NameFault, Stage};
pub(crate) use hand::{Hand, Pointer};
use histories::Histories;
pub(crate) use input::{Input, Reply, ScreenAction};
pub(crate) use journey::{
    Attempt, BoardLevel, CallQuiz, CountQuiz, Journey, JourneyAction, Machine, Work,
};
pub(crate) use keys::Key;
use kiosk::Kiosk;
pub(crate) use language::Language;
pub(crate) use message::Message;
use navigation::PendingGame;
pub(crate) use notification::{Notification, Notifications};
pub(crate) use pace::Pace;
pub(crate) use play::{Play, PlayAction, whole_seconds};
pub(crate) use playback::{Playback, PlaybackAction};
pub(crate) use review::{Review, ReviewAction};
pub(crate) use scores::{Scores, ScoresAction, ScoresTab};
use screen::Next;
pub(crate) use screen::Screen;
use setup::ranked_list;
pub(crate) use setup::{Setup, SetupAction};
pub(crate) use shell::ShellAction;
pub(crate) use sitting::{Phase, Sitting, SittingAction};
use sound::SoundState;
pub(crate) use spinbox::{Spinbox, SpinboxAction};
pub(crate) use watch::{Beat, Watch, WatchAction};

/// How the program was started.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    /// The stored settings, with the flags laid over them.
    pub(crate) settings: Settings,
    pub(crate) choices: Choices,
    /// The level of the Journey to open at once.
    pub(crate) journey: Option<crate::journey::Level>,
    pub(crate) language: Language,
    pub(crate) kiosk: bool,
    /// Whether there may be no keyboard.
    pub(crate) touch_only: bool,
    /// The seed of all scrambles.
    pub(crate) seed: u64,
}

#[derive(Debug)]
pub(crate) struct App {
    pub(crate) cx: Context,
    pub(crate) setup: Setup,
    screens: Vec<Screen>,
    dialogs: Vec<Dialog>,
    pending: Option<PendingGame>,
    sound: SoundState,
}

impl App {
    /// The first [`Self::update`] gives the effects of starting.
    pub(crate) fn new(launch: Launch) -> Self {
        let (choices, level) = (launch.choices, launch.journey);
        let mut cx = Context::new(launch);
        if !cx.is_kiosk() {
            cx.file(Job::FindUnfinishedGame);
        }
        cx.file(Job::Open);
        cx.load_progress();
        let journey = level.map(|level| Screen::Journey(Journey::open(Some(level), &mut cx)));
        Self {
            setup: Setup::new(choices, &mut cx),
            screens: Vec::from_iter(journey),
            dialogs: Vec::new(),
            pending: None,
            sound: SoundState::default(),
            cx,
        }
    }

    /// The screen that is up, unless that is set-up.
    pub(crate) fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    /// Whether a dialog has stopped the game or the solver.
    pub(crate) fn is_paused(&self) -> bool {
        self.dialogs.iter().any(Dialog::pauses)
    }

    pub(crate) fn update(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        // Whatever fell due comes first, so a late timer never lets a late move count.
        self.tick();
        if !self.wake_kiosk(&input) {
            let next = self.handle(input);
            self.go(next);
        }
        self.start_pending_game();
        self.sync();
        self.cx.take_effects()
    }

    /// When [`Input::Tick`] is next needed, if ever.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let screen = self.screen().filter(|_| !self.cx.is_asleep());
        let screen = screen.and_then(|it| it.next_wake(&self.cx, self.is_paused()));
        [screen, self.cx.next_wake(), self.kiosk_wake()].into_iter().flatten().min()
    }

    /// The game being played, which other screens may cover.
    fn play(&self) -> Option<&Play> {
        match self.screens.first()? {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    fn play_mut(&mut self) -> Option<(&mut Play, &mut Context)> {
        match self.screens.first_mut()? {
            Screen::Play(play) => Some((play, &mut self.cx)),
            _ => None,
        }
    }

    fn tick(&mut self) {
        self.cx.tick();
        let is_on = |app: &Self| app.play().is_some_and(|play| play.ending.is_none());
        let was_on = is_on(self);
        if let Some(screen) = self.screens.last_mut() {
            screen.tick(&mut self.cx);
        }
        if was_on && !is_on(self) {
            // A question about the game gives way to its end.
            self.dialogs.retain(|dialog| *dialog == Dialog::Idle);
        }
        self.tick_kiosk();
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Shell(action) => self.update_shell(action),
            Input::Dialog(action) => self.update_dialog(action),
            Input::Screen(_) if self.dialog().is_some() => Next::Stay,
            Input::Screen(action) => self.update_screen(action),
            Input::Key(key) => self.meaning_of(key).map_or(Next::Stay, |input| self.handle(input)),
            Input::Show(list) => {
                Next::Open(Screen::Playback(Box::new(Playback::new(list, self.cx.now))))
            }
            Input::OpenSheet(sheet, id) => Sitting::new(*sheet, id, self.cx.now)
                .map_or(Next::Stay, |sitting| Next::Open(Screen::Sitting(Box::new(sitting)))),
            Input::Away => self.step_away(),
            Input::FocusLost if self.is_counting_down() => self.step_away(),
            Input::FocusLost => Next::Stay,
            Input::Tick => Next::Stay,
            Input::Resized(size) => {
                self.cx.change_settings(|it| it.window = Some(size));
                Next::Stay
            }
            Input::Reply(reply) => {
                self.take_reply(reply);
                Next::Stay
            }
            Input::Closing => {
                self.close();
                Next::Stay
            }
        }
    }

    fn update_screen(&mut self, action: ScreenAction) -> Next {
        use ScreenAction as For;
        let cx = &mut self.cx;
        match (action, self.screens.last_mut()) {
            (For::Setup(action), None) => {
                // A start that is still waiting was for the choices as they were.
                self.pending = None;
                self.setup.update(action, cx)
            }
            (For::Play(action), Some(Screen::Play(play))) => play.update(action, cx),
            (For::Play(action), None) => self.setup.touch_board(action, cx),
            (For::Ending(action), Some(Screen::Play(play))) => play.update_ending(action, cx),
            (For::Playback(action), Some(Screen::Playback(list))) => list.update(action, cx),
            (For::Watch(action), Some(Screen::Watch(watch))) => watch.update(action, cx),
            (For::Scores(action), Some(Screen::Scores(scores))) => scores.update(action, cx),
            (For::Review(action), Some(Screen::Review(review))) => review.update(action, cx),
            (For::Journey(action), Some(Screen::Journey(journey))) => journey.update(action, cx),
            (For::Play(action), Some(Screen::Journey(journey))) => journey.play(action, cx),
            (For::Sitting(action), Some(Screen::Sitting(sitting))) => sitting.update(action, cx),
            (For::Play(action), Some(Screen::Sitting(sitting))) => sitting.play(action, cx),
            // It comes late, from a screen that has gone.
            (For::Setup(_) | For::Play(_) | For::Ending(_) | For::Playback(_), _) => Next::Stay,
            (For::Watch(_) | For::Scores(_) | For::Review(_) | For::Journey(_), _) => Next::Stay,
            (For::Sitting(_), _) => Next::Stay,
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Solver(puzzle, solver) => self.cx.dealer.searched(puzzle, solver.ok()),
            Reply::Scores(board) => {
                self.cx.leaderboard = board;
                if let Some(Screen::Scores(scores)) = self.screens.last_mut() {
                    scores.follow_search(&self.cx);
                }
            }
            Reply::Signed { score, recorded, failure } => {
                // A visitor can do nothing about a failure, and the score lasts until the kiosk is switched off.
                let mut shown = failure.clone().filter(|_| !self.cx.is_kiosk());
                let ending = self.play_mut().and_then(|(play, _)| play.ending.as_mut());
                match ending.filter(|ending| ending.is_saving(&score)) {
                    Some(ending) => ending.saved(shown.clone().map_or(Ok(recorded), Err)),
                    None => shown = None,
                }
                if let Some(failure) = failure.filter(|_| shown.is_none()) {
                    self.cx.notify(Notification::NotSaved(failure.to_string()));
                }
            }
            Reply::Unfinished(game) => self.setup.unfinished = game,
            Reply::Results(failure) => self.cx.take_results(failure),
            Reply::Progress(progress) => self.cx.progress = Some(progress),
            Reply::History(history) => self.cx.take_history(history),
            Reply::Usage(days) => self.cx.usage = days,
            Reply::Track(title) => self.cx.track = title,
            Reply::Notification(notification) => self.cx.notify(notification),
        }
    }

    fn close(&mut self) {
        if let Some((play, cx)) = self.play_mut() {
            play.put_away(cx);
        }
        self.leave_sitting();
        self.cx.end_visit(self.cx.now);
        self.cx.save_settings();
        self.cx.file(Job::RetryUnsaved);
    }

    /// Brings the clock, the saved game and the sound into line with what is on screen.
    fn sync(&mut self) {
        let (paused, count) = (self.is_paused(), self.screens.len());
        for (screen, place) in self.screens.iter_mut().zip(1..) {
            screen.sync(paused || place < count, &mut self.cx);
        }
        let music = !paused && self.screen().is_some_and(Screen::has_music);
        self.sound.sync(music, &mut self.cx);
    }
}

#[cfg(test)]
pub(crate) mod tests;
