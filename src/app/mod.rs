//! The window's model: which screen is up and what it holds. [`Input`]s go in and [`Effect`]s come out.
//!
//! Nothing here reads a clock, touches a file or knows the toolkit.

mod attract;
mod autosave;
mod away;
mod context;
mod countdown;
mod dealer;
mod dialog;
mod effect;
mod ending;
mod gradebook;
mod hand;
mod histories;
mod household;
mod input;
mod journey;
mod keys;
mod kiosk;
mod language;
mod message;
mod navigation;
mod notification;
mod open_file;
mod pace;
mod play;
mod playback;
mod players;
mod policy;
mod press_guard;
mod review;
mod riddle;
mod scores;
mod screen;
mod session;
mod setup;
mod shell;
mod sitting;
mod sound;
mod spinbox;
mod text_field;
mod timeline;
mod visits;
mod watch;

use std::time::Duration;

use crate::game::Choices;
use crate::riddle::{Riddle, RiddleName};
use crate::storage::{Opened, Settings};
use crate::text::printable;
pub(crate) use attract::Attract;
pub(crate) use context::Context;
use dealer::Dealer;
pub(crate) use dialog::{Dialog, DialogAction};
pub(crate) use effect::{Effect, Job, Removal, Search, SystemRequest};
pub(crate) use ending::{Celebration, Ending, EndingAction, NameFault, Stage};
pub(crate) use gradebook::{Gradebook, GradebookAction};
pub(crate) use hand::{Hand, PlayAction, Pointer};
use histories::Histories;
use household::Household;
pub(crate) use input::{Input, Reply, ScreenAction};
pub(crate) use journey::{
    Advice, Attempt, BoardLevel, CallQuiz, CountQuiz, Editor, Finale, Journey, JourneyAction,
    LinePart, Machine, MachineAction, Revision, Selection, Showing, Work,
};
pub(crate) use keys::Key;
use kiosk::Kiosk;
pub(crate) use language::Language;
pub(crate) use message::Message;
use navigation::PendingGame;
pub(crate) use notification::{Notification, Notifications};
pub(crate) use pace::Pace;
pub(crate) use play::Play;
pub(crate) use playback::{Playback, PlaybackAction};
pub(crate) use players::{PlayerForm, Players, PlayersAction};
pub(crate) use policy::{Hints, Policy};
use press_guard::PressGuard;
pub(crate) use press_guard::Spot;
pub(crate) use review::{Review, ReviewAction};
pub(crate) use riddle::{FirstTry, RiddleAction, RiddlePlay};
pub(crate) use scores::{Scores, ScoresAction, ScoresTab};
use screen::{Departure, Next, Opening};
pub(crate) use screen::{Screen, ScreenModel};
pub(crate) use session::Session;
pub(crate) use setup::{Setup, SetupAction};
pub(crate) use shell::ShellAction;
pub(crate) use sitting::{Phase, Sitting, SittingAction};
use sound::SoundState;
pub(crate) use spinbox::{Spinbox, SpinboxAction};
pub(crate) use timeline::{Timeline, Transport};
pub(crate) use watch::{Beat, Watch, WatchAction};

/// How the program was started.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    /// The stored settings, with the flags laid over them.
    pub(crate) settings: Settings,
    pub(crate) choices: Choices,
    /// The level of the Journey to open at once.
    pub(crate) journey: Option<crate::journey::JourneyLevel>,
    /// Who was named to play.
    pub(crate) player: Option<crate::leaderboard::PlayerName>,
    /// The riddle to open at once.
    pub(crate) riddle: Option<Riddle>,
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
    /// The riddle that opens as soon as it is found.
    wanted_riddle: Option<RiddleName>,
    /// A file that was read, while a question about it is up.
    opened: Option<Opened>,
    guard: PressGuard,
    sound: SoundState,
}

impl App {
    /// The first [`Self::update`] gives the effects of starting.
    pub(crate) fn new(launch: Launch) -> Self {
        let (choices, level, player) = (launch.choices, launch.journey, launch.player.clone());
        let riddle = launch.riddle.and_then(RiddlePlay::new).map(Screen::from);
        let mut cx = Context::new(launch);
        cx.load_players();
        player.into_iter().for_each(|name| cx.choose_player(name));
        cx.file(Job::Open);
        let journey = level.map(|level| Journey::open(Some(level), &mut cx).into());
        Self {
            setup: Setup::new(choices, &mut cx),
            screens: Vec::from_iter(journey.or(riddle)),
            dialogs: Vec::new(),
            pending: None,
            wanted_riddle: None,
            opened: None,
            guard: PressGuard::default(),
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
        // On the first call, this notes the controls that the launch asked for.
        self.guard.follow(self.controls(), false, self.cx.now);
        self.cx.now = now;
        // Whatever fell due comes first, so a late timer never lets a late move count.
        self.tick();
        if !self.wake_kiosk(&input) {
            let next = self.handle(input, None);
            self.go(next);
        }
        self.start_pending_game();
        self.offer_guests_progress();
        self.guard.follow(self.controls(), false, now);
        self.tick_screen();
        self.sync();
        self.cx.take_effects()
    }

    /// When [`Input::Tick`] is next needed, if ever.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let screen = self.screen().filter(|_| !self.cx.is_asleep());
        let screen = screen.and_then(|it| it.next_wake(&self.cx, self.is_paused()));
        let session = self.session().and_then(|it| it.next_wake(self.cx.now, self.is_paused()));
        [screen, session, self.cx.next_wake(), self.kiosk_wake()].into_iter().flatten().min()
    }

    /// The board that is being played on the screen that is up.
    fn session(&self) -> Option<&Session> {
        self.screen()?.session()
    }

    fn tick(&mut self) {
        self.cx.tick();
        self.tick_screen();
        self.tick_kiosk();
    }

    fn tick_screen(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.session_mut().into_iter().for_each(|session| session.tick(&mut self.cx));
            screen.tick(&mut self.cx);
        }
        if self.session().is_some_and(|session| !session.is_on(self.cx.now)) {
            // A question about the game gives way to its end.
            self.dialogs.retain(|dialog| !dialog.is_about_play());
        }
        self.guard.follow(self.controls(), true, self.cx.now);
    }

    /// `key` is the one that the input comes from, if it does.
    fn handle(&mut self, input: Input, key: Option<Key>) -> Next {
        match input {
            _ if self.guard.holds_back(&input, key, self.cx.now) => Next::Stay,
            Input::Shell(action) => self.update_shell(action),
            Input::Dialog(action) => self.update_dialog(action),
            Input::Screen(_) if self.dialog().is_some() => Next::Stay,
            Input::Screen(action) => self.update_screen(action),
            Input::Key(key) => {
                self.meaning_of(key).map_or(Next::Stay, |input| self.handle(input, Some(key)))
            }
            Input::Press(spot) => {
                self.guard.press(spot, self.cx.now);
                Next::Stay
            }
            Input::Show(list) => Next::open(Playback::new(list, self.cx.now)),
            Input::OpenSheet(sheet, id) => {
                Sitting::new(*sheet, id, &mut self.cx).map_or(Next::Stay, Next::open)
            }
            Input::Open(paths) => {
                if self.may_open() {
                    self.cx.file(Job::OpenFiles(paths));
                }
                Next::Stay
            }
            Input::SaveTable(class, path) => {
                self.cx.file(Job::SaveTable(class, path));
                Next::Stay
            }
            Input::InFront(is_in_front) => {
                self.screens.iter_mut().for_each(|it| it.set_in_front(is_in_front, self.cx.now));
                Next::Stay
            }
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
            (For::Play(action), Some(screen)) => screen.play(action, cx),
            (For::Play(action), None) => self.touch_setup(action),
            (For::Ending(action), Some(Screen::Play(play))) => play.update(action, cx),
            (For::Playback(action), Some(Screen::Playback(list))) => list.update(action, cx),
            (For::Watch(action), Some(Screen::Watch(watch))) => watch.update(action, cx),
            (For::Scores(action), Some(Screen::Scores(scores))) => scores.update(action, cx),
            (For::Players(action), Some(Screen::Players(players))) => players.update(action, cx),
            (For::Review(action), Some(Screen::Review(review))) => review.update(action, cx),
            (For::Journey(action), Some(Screen::Journey(journey))) => journey.update(action, cx),
            (For::Sitting(action), Some(Screen::Sitting(sitting))) => sitting.update(action, cx),
            (For::Gradebook(action), Some(Screen::Gradebook(book))) => book.update(action, cx),
            (For::Riddle(action), Some(Screen::RiddlePlay(riddle))) => riddle.update(action, cx),
            // It comes late, from a screen that has gone.
            (For::Setup(_) | For::Ending(_) | For::Playback(_), _) => Next::Stay,
            (For::Watch(_) | For::Scores(_) | For::Review(_) | For::Journey(_), _) => Next::Stay,
            (For::Sitting(_) | For::Players(_) | For::Riddle(_) | For::Gradebook(_), _) => {
                Next::Stay
            }
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Solver(puzzle, solver) => self.cx.dealer.searched(puzzle, solver.ok()),
            Reply::Riddle(riddle) => self.open_riddle(riddle),
            Reply::Scores(board) => {
                self.cx.leaderboard = board;
                if let Some(Screen::Scores(scores)) = self.screens.last_mut() {
                    scores.follow_search(&self.cx);
                }
            }
            Reply::Signed { score, recorded, failure } => {
                // A visitor can do nothing about a failure, and the score lasts until the kiosk is switched off.
                let mut shown = failure.clone().filter(|_| !self.cx.is_kiosk());
                let ending = match self.screens.first_mut() {
                    Some(Screen::Play(play)) => play.ending.as_mut(),
                    _ => None,
                };
                match ending.filter(|ending| ending.is_saving(&score)) {
                    Some(ending) => ending.saved(shown.clone().map_or(Ok(recorded), Err)),
                    None => shown = None,
                }
                if let Some(failure) = failure.filter(|_| shown.is_none()) {
                    self.cx.notify(Notification::NotSaved(failure.to_string()));
                }
            }
            Reply::Unfinished(game) => self.setup.unfinished = game,
            Reply::Earlier(trials) => {
                if let Some(Screen::Sitting(sitting)) = self.screens.last_mut() {
                    sitting.take_earlier(&trials, &mut self.cx);
                }
            }
            Reply::Opened(opened) => {
                let next = self.take_opened(opened);
                self.go(next);
            }
            Reply::Folder(path) => {
                self.cx.notify(Notification::Folder(printable(&path.to_string_lossy())));
                self.cx.emit(Effect::System(SystemRequest::Show(path)));
            }
            Reply::Results(failure) => self.cx.take_results(failure),
            Reply::Players(roster) => self.cx.take_roster(*roster),
            Reply::History(history) => self.cx.take_history(history),
            Reply::Usage(days) => self.cx.usage = days,
            Reply::Track(title) => self.cx.track = title,
            Reply::Notification(notification) => self.cx.notify(notification),
        }
    }

    fn close(&mut self) {
        self.leave_screens(Departure::Closing);
        self.cx.end_visit();
        self.cx.save_settings();
        self.cx.file(Job::RetryUnsaved);
    }

    /// Brings the clock, the saved game and the sound into line with what is on screen.
    fn sync(&mut self) {
        self.setup.unfinished.take_if(|game| !game.belongs_to(&self.cx.player()));
        let (paused, count) = (self.is_paused(), self.screens.len());
        for (screen, place) in self.screens.iter_mut().zip(1..) {
            let hidden = paused || place < count;
            screen.sync(hidden, &mut self.cx);
            screen.session_mut().into_iter().for_each(|session| session.sync(hidden, &mut self.cx));
        }
        let music = !paused && self.screen().is_some_and(|screen| screen.has_music(self.cx.now));
        self.sound.sync(music, &mut self.cx);
    }
}

#[cfg(test)]
pub(crate) mod tests;
