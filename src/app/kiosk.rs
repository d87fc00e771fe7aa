//! What an unattended exhibit does by itself: warn, reset, attract, sleep, guide, and let the operator in.

use std::time::Duration;

use super::visits::Visit;
use super::{
    App, Attract, Context, Departure, Dialog, DialogAction, Household, Input, Language, Launch,
    Next, Scores, Screen, Setup,
};
use crate::game::Choices;
use crate::puzzle::Move;
use crate::storage::Settings;

const WARNING: Duration = Duration::from_secs(10);
/// How long watching the solver counts as being there.
const LONGEST_WATCH: Duration = Duration::from_secs(180);
const PIN_TRIES: u32 = 3;
const PIN_WAIT: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(super) struct Kiosk {
    /// What each visitor starts with.
    defaults: (Settings, Choices, Language),
    pub(super) operator_present: bool,
    pub(super) visit: Option<Visit>,
    asleep: bool,
    touched: Duration,
    /// The last touch, or a later moment at which the solver was being watched.
    active: Duration,
    wrong_pins: u32,
    pin_locked_until: Duration,
}

impl Kiosk {
    pub(super) fn new(launch: &Launch) -> Self {
        Self {
            defaults: (launch.settings.clone(), launch.choices, launch.language),
            operator_present: false,
            visit: None,
            asleep: false,
            touched: Duration::ZERO,
            active: Duration::ZERO,
            wrong_pins: 0,
            pin_locked_until: Duration::ZERO,
        }
    }

    /// Guessing is slow: after a few wrong tries even the right PIN is refused for a while.
    fn admits(&mut self, right: bool, now: Duration) -> bool {
        if now < self.pin_locked_until {
            return false;
        }
        self.wrong_pins = if right { 0 } else { self.wrong_pins + 1 };
        if self.wrong_pins == PIN_TRIES {
            (self.wrong_pins, self.pin_locked_until) = (0, now + PIN_WAIT);
        }
        right
    }
}

impl Context {
    /// Whether an exhibit's display is dark.
    pub(crate) fn is_asleep(&self) -> bool {
        self.kiosk.as_ref().is_some_and(|kiosk| kiosk.asleep)
    }

    fn sleep_time(&self) -> Option<Duration> {
        let minutes = self.settings().kiosk.sleep_minutes;
        let kiosk = self.kiosk.as_ref().filter(|kiosk| minutes > 0 && !kiosk.asleep)?;
        Some(kiosk.active + Duration::from_secs(60) * minutes)
    }
}

impl App {
    fn is_attracting(&self) -> bool {
        matches!(self.screen(), Some(Screen::Attract(_)))
    }

    /// When the idle warning comes up, in an exhibit that is in use.
    fn warning_time(&self) -> Option<Duration> {
        let kiosk = self.cx.kiosk.as_ref().filter(|_| !self.is_attracting())?;
        Some(kiosk.active + Duration::from_secs(self.cx.settings().kiosk.idle_seconds.into()))
    }

    /// The whole seconds that the idle warning shows.
    pub(crate) fn seconds_to_reset(&self) -> u64 {
        let left = self.warning_time().map(|warns| (warns + WARNING).saturating_sub(self.cx.now));
        left.unwrap_or_default().as_secs_f64().ceil() as u64
    }

    /// The move that the guiding hand shows on set-up, to a visitor who has not played yet.
    pub(crate) fn first_move_shown(&self) -> Option<Move> {
        let sees_disks = self.screen().is_none() && self.dialog().is_none() && self.setup.placed;
        self.cx.kiosk.as_ref()?.visit.as_ref().filter(|visit| sees_disks && !visit.has_played())?;
        self.cx.dealer.solver(&self.setup.puzzle)?.hint(self.setup.puzzle.start())
    }

    pub(super) fn kiosk_wake(&self) -> Option<Duration> {
        let next_shown = Duration::from_secs(self.seconds_to_reset().saturating_sub(1));
        let warning =
            self.warning_time().map(|at| (at + WARNING).saturating_sub(next_shown).max(at));
        warning.into_iter().chain(self.cx.sleep_time()).min()
    }

    /// Notes that someone is there. Says whether the input is used up by ending sleep, a warning or the attract loop.
    pub(super) fn wake_kiosk(&mut self, input: &Input) -> bool {
        let by_itself = matches!(
            input,
            Input::Tick
                | Input::Reply(_)
                | Input::Press(_)
                | Input::Away
                | Input::FocusLost
                | Input::InFront(_)
                | Input::Resized(_)
                | Input::Closing
        );
        let Some(kiosk) = self.cx.kiosk.as_mut().filter(|_| !by_itself) else { return false };
        (kiosk.touched, kiosk.active) = (self.cx.now, self.cx.now);
        if std::mem::take(&mut kiosk.asleep) {
            return true;
        }
        kiosk.visit.get_or_insert_with(|| Visit::begin(self.cx.now)).note_use(self.cx.now);
        if self.is_attracting() {
            self.go(Next::Home);
            self.setup.placed = true;
            return !matches!(input, Input::Dialog(DialogAction::ChooseLanguage(_)));
        }
        self.dialogs.pop_if(|dialog| *dialog == Dialog::Idle).is_some()
    }

    pub(super) fn tick_kiosk(&mut self) {
        let (now, screen) = (self.cx.now, self.screens.last());
        let Some(kiosk) = &mut self.cx.kiosk else { return };
        kiosk.operator_present &= matches!(screen, Some(Screen::Scores(_)));
        if matches!(screen, Some(Screen::Watch(watch)) if watch.timeline.playing()) {
            kiosk.active = now.min(kiosk.touched + LONGEST_WATCH);
            kiosk.visit.iter_mut().for_each(|visit| visit.note_use(kiosk.active));
        }
        match self.warning_time() {
            Some(warns) if now >= warns + WARNING => self.reset(),
            Some(warns) if now >= warns => self.open_dialog(Dialog::Idle),
            _ => {}
        }
        if self.cx.sleep_time().is_some_and(|sleeps| sleeps <= now) {
            self.reset();
            self.cx.kiosk.iter_mut().for_each(|kiosk| kiosk.asleep = true);
        }
        self.cx.tick_visit();
    }

    fn reset(&mut self) {
        self.cx.end_visit();
        let Some(kiosk) = &mut self.cx.kiosk else { return };
        kiosk.operator_present = false;
        let (settings, choices, language) = kiosk.defaults.clone();
        self.go_home(Departure::Deserted);
        self.cx.change_settings(|it| *it = settings);
        (self.cx.language, self.cx.has_raced) = (language, false);
        self.cx.household = Household::default();
        self.setup = Setup::new(choices, &mut self.cx);
        if let Some(attract) = Attract::new(0, &self.cx) {
            self.go(Next::open(attract));
        }
    }

    /// Opens the operator's page, or leaves the dialog up with a refusal.
    pub(super) fn try_pin(&mut self, pin: &str) -> Next {
        let right = self.cx.settings().kiosk.pin.as_deref() == Some(pin);
        let Some(kiosk) = &mut self.cx.kiosk else { return Next::Stay };
        kiosk.operator_present = kiosk.admits(right, self.cx.now);
        if !kiosk.operator_present {
            return Next::Ask(Dialog::Pin { digits: String::new(), refused: true });
        }
        Next::open(Scores::open(self.setup.choices, &mut self.cx))
    }
}
