//! A level in which the player writes a program, and watches it run.

use std::time::Duration;

use super::{Editor, Selection, Showing};
use crate::app::{
    Context, Hints, Input, JourneyAction, Key, PlayAction, Pointer, Policy, Session, Transport,
};
use crate::audio::Cue;
use crate::game::{self, Game};
use crate::journey::{Exercise, Merit, Program, Stars};
use crate::player::Change;

/// A line is one write, not one for each word.
const KEEPING_DELAY: Duration = Duration::from_secs(3);
/// What is on offer during a run, in place of the editor's offers.
const TRANSPORT: [Transport; 3] =
    [Transport::StepBack, Transport::PlayPause, Transport::Seek(usize::MAX)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MachineAction {
    Select(Selection),
    /// One of the things on offer, from 0.
    Choose(usize),
    Hint,
    Run,
    Step,
    Stop,
    Transport(Transport),
}

/// What is said in place of the level's sentence, while there is no run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Idea(&'static str),
    /// The answer's line of this procedure and number, or that it has none there.
    Line(usize, usize),
    FillBlanks,
    RunIt,
}

#[derive(Debug)]
pub(crate) struct Machine {
    level: usize,
    pub(crate) editor: Editor,
    /// A small case to try by hand, which is on the board while there is no run.
    pub(crate) session: Session,
    /// Whether that was touched since the program was.
    pub(crate) is_handled: bool,
    pub(crate) showing: Option<Showing>,
    pub(crate) advice: Option<Advice>,
    /// How the program compares, once it has been seen to work.
    pub(crate) merit: Option<Merit>,
    hints: usize,
    /// Running one of them again is no new mistake.
    failures: Vec<Program>,
    /// Whether what was written before may still come from the file and be taken up.
    awaits_file: bool,
    /// When changes are to be kept.
    unkept: Option<Duration>,
}

fn by_hand(exercise: &Exercise) -> Option<Session> {
    let game = Game::practice(game::playable(exercise.puzzle_of(exercise.by_hand)).ok()?);
    Some(Session::new(game, Policy { hints: Hints::Never, counted: false, ..Policy::LEVEL }))
}

impl Machine {
    pub(super) fn new(level: usize, exercise: &'static Exercise) -> Option<Self> {
        Some(Self {
            level,
            editor: Editor::new(exercise, exercise.start()),
            session: by_hand(exercise)?,
            is_handled: false,
            showing: None,
            advice: None,
            merit: None,
            hints: 0,
            failures: Vec::new(),
            awaits_file: true,
            unkept: None,
        })
    }

    /// Blanks are emptied. Lines stay, as they are too much work to lose by one press.
    pub(super) fn restart(&mut self, cx: &mut Context) {
        let exercise = self.editor.exercise;
        if !exercise.writes_lines() {
            self.editor = Editor::new(exercise, exercise.start());
            self.note_change(cx);
        }
        (self.advice, self.merit, self.hints) = (None, None, 0);
        self.failures.clear();
        self.clear_board();
    }

    fn clear_board(&mut self) {
        (self.showing, self.is_handled) = (None, false);
        by_hand(self.editor.exercise).into_iter().for_each(|fresh| self.session = fresh);
    }

    /// Whether a run is under way, playing or paused.
    pub(crate) fn is_running(&self) -> bool {
        self.showing.as_ref().is_some_and(|it| !it.timeline.is_at_end())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.showing.as_ref().is_some_and(|it| it.timeline.playing())
    }

    /// The procedure whose lines are on show.
    pub(crate) fn shown_procedure(&self) -> usize {
        let running = self.showing.as_ref().filter(|_| self.is_running());
        let line = running.and_then(Showing::own_line);
        line.map_or(self.editor.caret.procedure, |line| line.call.procedure)
    }

    pub(super) fn key(&self, key: Key) -> Option<Input> {
        use MachineAction::*;
        let action = match key {
            Key::Escape if self.session.hand.held.is_some() => {
                return Some(PlayAction::PutBack.into());
            }
            Key::Escape if self.showing.is_none() => return Some(JourneyAction::Back.into()),
            Key::Escape => Stop,
            Key::Enter => Run,
            Key::Char('s') | Key::PageDown => Step,
            Key::Char('h') => Hint,
            Key::Char('a'..='d') | Key::Command('z') => {
                return PlayAction::of_key(key).map(Input::from);
            }
            _ if key.needle().is_some() => Choose(key.needle()?.index()),
            _ if self.is_running() => Transport(crate::app::Transport::of_key(key)?),
            Key::PageUp => Transport(crate::app::Transport::StepBack),
            Key::Left | Key::Backspace => Select(Selection::Previous),
            Key::Right => Select(Selection::Next),
            Key::Up => Select(Selection::Above),
            Key::Down => Select(Selection::Below),
            Key::Char('l' | '+') => Select(Selection::NewLine),
            Key::Char('o') => Select(Selection::OtherProcedure),
            _ => return None,
        };
        Some(action.into())
    }

    pub(super) fn update(&mut self, action: MachineAction, cx: &mut Context) {
        // What is said from here on must not follow the last move by hand.
        (self.is_handled, cx.announcement) = (false, None);
        match action {
            MachineAction::Select(selection) => {
                // A failure stays up while its words are looked at, but would hide where a new line goes.
                if self.is_running() || selection == Selection::NewLine {
                    self.stop();
                }
                self.editor.select(selection);
            }
            MachineAction::Choose(offer) if self.is_running() => {
                TRANSPORT.get(offer).into_iter().for_each(|&it| self.transport(it, cx));
            }
            MachineAction::Choose(offer) => {
                if self.editor.choose(offer) {
                    self.showing = None;
                    self.advice.take_if(|it| matches!(it, Advice::FillBlanks | Advice::RunIt));
                    self.note_change(cx);
                }
            }
            MachineAction::Hint => self.hint(),
            MachineAction::Stop => self.stop(),
            MachineAction::Step if self.is_playing() => self.transport(Transport::PlayPause, cx),
            MachineAction::Step if self.is_running() => self.transport(Transport::StepForward, cx),
            MachineAction::Step => self.begin(cx),
            MachineAction::Run => {
                if !self.is_running() {
                    self.begin(cx);
                }
                self.showing.iter_mut().for_each(|it| it.timeline.play(cx.now));
            }
            MachineAction::Transport(transport) => self.transport(transport, cx),
        }
    }

    /// A touch on a board that is done with clears it for another try by hand.
    pub(super) fn play(&mut self, action: PlayAction, cx: &mut Context) {
        let begins = matches!(action, PlayAction::Tap(_) | PlayAction::Pointer(Pointer::Press(_)));
        match (self.showing.is_some() || self.session.game.is_won(), begins) {
            (false, _) => {
                self.is_handled = true;
                self.session.update(action, cx);
            }
            (true, true) if !self.is_running() => self.clear_board(),
            (true, _) => {}
        }
    }

    /// The procedure that was on show stays so.
    fn stop(&mut self) {
        self.follow_run();
        self.showing = None;
    }

    fn follow_run(&mut self) {
        let line = self.showing.as_ref().and_then(Showing::own_line);
        if let Some(line) = line.filter(|it| it.call.procedure != self.editor.caret.procedure) {
            self.editor.enter(line.call.procedure);
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        self.clear_board();
        self.advice = self.editor.find_blank().then_some(Advice::FillBlanks);
        let Editor { exercise, program, .. } = &self.editor;
        if self.advice.is_some() {
            cx.sound(Cue::Refusal);
        } else {
            self.showing = Some(Showing::new(exercise.judge(program), program.own));
        }
    }

    fn transport(&mut self, transport: Transport, cx: &mut Context) {
        let Some(Showing { timeline, .. }) = &mut self.showing else { return };
        timeline.update(transport, cx);
        if timeline.passed() == 0 {
            timeline.seek(1);
        }
        self.conclude(cx);
    }

    /// Takes the verdict, if the run has come to it.
    fn conclude(&mut self, cx: &mut Context) {
        let Some(showing) = self.showing.as_ref().filter(|_| !self.is_running()) else { return };
        let Editor { exercise, program, .. } = &self.editor;
        if showing.run.failure.is_none() {
            self.merit = Some(exercise.merit(program));
        } else {
            cx.sound(Cue::Refusal);
            let is_free = exercise.writes_lines() || *program == exercise.start();
            if !is_free && !self.failures.contains(program) {
                self.failures.push(program.clone());
            }
        }
        self.follow_run();
    }

    /// Each idea in turn, and then the first line that differs from the answer.
    fn hint(&mut self) {
        self.stop();
        let Editor { exercise, program, .. } = &self.editor;
        let idea = exercise.hints.get(self.hints).map(|idea| Advice::Idea(idea));
        let line = exercise.first_difference(program).map(|(at, line)| Advice::Line(at, line));
        self.advice = idea.or(line);
        self.hints += usize::from(self.advice.is_some());
        match *self.advice.get_or_insert(Advice::RunIt) {
            Advice::Line(at, _) if at != self.editor.caret.procedure => self.editor.enter(at),
            _ => {}
        }
    }

    fn note_change(&mut self, cx: &Context) {
        self.awaits_file = false;
        self.unkept.get_or_insert(cx.now + KEEPING_DELAY);
    }

    pub(super) fn keep(&mut self, cx: &mut Context) {
        if self.unkept.take().is_some() {
            cx.change_progress(Change::Program(self.level, self.editor.program.to_string()));
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        let exercise = self.editor.exercise;
        let text = cx.progress().program(self.level);
        if let Some(text) = text.filter(|_| self.awaits_file && self.showing.is_none()) {
            self.editor = Editor::new(exercise, exercise.restore(text).unwrap_or(exercise.start()));
            self.awaits_file = false;
        }
        if self.unkept.is_some_and(|due| due <= cx.now) {
            self.keep(cx);
        }
        if self.showing.as_mut().is_some_and(|it| it.timeline.tick(cx)) {
            self.conclude(cx);
        }
    }

    pub(super) fn halt(&mut self) {
        self.showing.iter_mut().for_each(|it| it.timeline.halt());
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        let run = self.showing.as_ref().and_then(|it| it.timeline.next_wake());
        run.into_iter().chain(self.unkept).min()
    }

    pub(super) fn mistakes(&self) -> usize {
        self.failures.len()
    }

    /// Whether a hint has given a blank away.
    pub(crate) fn was_told(&self) -> bool {
        !self.editor.exercise.writes_lines() && self.hints > self.editor.exercise.hints.len()
    }

    pub(super) fn stars(&self) -> Option<Stars> {
        let Merit { moves, lines, .. } = self.merit?;
        Some(Stars::for_mistakes(match self.editor.exercise.writes_lines() {
            true => [moves, lines].iter().filter(|[own, best]| own > best).count(),
            false => self.mistakes() + usize::from(self.was_told()),
        }))
    }
}
