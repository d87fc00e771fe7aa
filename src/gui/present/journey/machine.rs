//! The player's program, what is on offer for it, and its run.

use slint::ComponentHandle;

use super::{Scene, int, telling::telling, update_rows};
use crate::app::{self, Context, Editor, LinePart, Revision};
use crate::gui::markup::{
    self, AppWindow, BlankView, FrameView, MachineView, Mark, Offer, OfferView, StatementView,
};
use crate::gui::present::{index, message::message, play};
use crate::journey::{Deed, LineRun, Program, ProgramRun, RunFailure, Statement, Verb};
use crate::puzzle::Disk;

/// The markup has room for so many blanks in each line, and counts the line's end after them.
const BLANKS: usize = 4;

#[derive(Default)]
pub(super) struct MachinePage {
    view: MachineView,
    lines: Vec<StatementView>,
    blanks: Vec<BlankView>,
    offers: Vec<OfferView>,
    frames: Vec<FrameView>,
}

/// The markup's part of a line: -1 for its verb, then each blank, and then its end.
pub(in crate::gui) fn line_part(part: i32) -> LinePart {
    match usize::try_from(part) {
        Ok(BLANKS..) => LinePart::End,
        Ok(word) => LinePart::Word(word),
        Err(_) => LinePart::Verb,
    }
}

impl MachinePage {
    pub(super) fn of(machine: &app::Machine) -> Self {
        let Editor { exercise, program, caret } = &machine.editor;
        let (shown, showing) = (machine.shown_procedure(), machine.showing.as_ref());
        let name = |place: usize| program.procedures[place].name.as_str().into();
        let stack = showing.map(|it| it.stack()).unwrap_or_default();
        let own: Vec<_> = stack.iter().filter(|it| it.call.procedure < program.own).collect();
        let lit = own.last().filter(|_| showing.is_some_and(|it| !it.has_returned()));
        let (telling, blamed) = telling(machine, &stack);
        // The dot is on the line to look at, or else where the caller waits.
        let waiting = own.iter().nth_back(1).map(|it| (it.call, it.line));
        let dotted = stack.first().map(|it| it.call).zip(blamed).or(waiting);
        let game = &machine.session.game;
        let longest = exercise.answer.lines().map(|(_, line, _)| line).max().unwrap_or(0);
        let view = MachineView {
            writes: exercise.writes_lines(),
            name: name(shown),
            other: if program.own > 1 { name((shown + 1) % program.own) } else { "".into() },
            about: exercise.about.as_str().into(),
            rows: int(if exercise.writes_lines() { longest.clamp(4, 5) } else { longest }),
            line: index((!machine.is_running() && machine.merit.is_none()).then_some(caret.line)),
            part: match caret.part {
                LinePart::Verb => -1,
                LinePart::Word(word) => int(word),
                LinePart::End => int(BLANKS),
            },
            has_run: showing.is_some(),
            running: machine.is_running(),
            playing: machine.is_playing(),
            failed: showing.is_some_and(|it| it.timeline.is_at_end() && it.run.failure.is_some()),
            lit: index(lit.filter(|it| it.call.procedure == shown).map(|it| it.line)),
            dotted: index(dotted.filter(|(call, _)| call.procedure == shown).map(|it| it.1)),
            dotted_disk: dotted.map_or(0, |(call, _)| call.n),
            handled: machine.is_handled,
            status: message(machine.session.status()),
            moves: int(game.moves()),
            minimum: int(game.minimum()),
            won: game.is_won(),
            telling,
        };
        let lines = &program.procedures[shown].lines;
        let blanks = lines.iter().enumerate().flat_map(|(line, Statement { words, .. })| {
            (0..BLANKS).map(move |place| BlankView {
                word: word(words.get(place).copied().flatten()),
                open: place < words.len() && exercise.is_open(shown, line, place),
            })
        });
        Self {
            view,
            lines: lines.iter().map(|line| statement(program, line.verb)).collect(),
            blanks: blanks.collect(),
            offers: offers(machine),
            frames: stack.iter().map(|line| frame(program, line)).collect(),
        }
    }

    pub(super) fn show(self, window: &AppWindow) {
        let machine = window.global::<markup::Machine>();
        machine.set_view(self.view);
        machine.set_lines(update_rows(machine.get_lines(), self.lines));
        machine.set_blanks(update_rows(machine.get_blanks(), self.blanks));
        machine.set_offers(update_rows(machine.get_offers(), self.offers));
        machine.set_frames(update_rows(machine.get_frames(), self.frames));
    }
}

pub(super) fn word(word: Option<crate::journey::Word>) -> markup::Word {
    word.map_or(markup::Word::None, Into::into)
}

pub(super) fn statement(program: &Program, verb: Verb) -> StatementView {
    let name = if let Verb::Call(place) = verb { &program.procedures[place].name } else { "" };
    StatementView { blanks: int(verb.choices().len()), name: name.into() }
}

fn offers(machine: &app::Machine) -> Vec<OfferView> {
    let plain = |kind| OfferView { kind, available: true, ..OfferView::default() };
    if machine.is_running() {
        return [Offer::StepBack, Offer::PlayPause, Offer::Skip].map(plain).into();
    }
    let offers = machine.editor.offers().into_iter().map(|(revision, available)| {
        let view = match revision {
            Revision::Fill(it) => OfferView { word: it.into(), ..plain(Offer::Fill) },
            Revision::Add(it) => {
                OfferView { name: statement(&machine.editor.program, it).name, ..plain(Offer::Add) }
            }
            Revision::Raise => plain(Offer::Raise),
            Revision::Lower => plain(Offer::Lower),
            Revision::Remove => plain(Offer::Remove),
        };
        OfferView { available, ..view }
    });
    offers.collect()
}

fn frame(program: &Program, LineRun { call, .. }: &LineRun) -> FrameView {
    let [from, to, spare] = call.needles.map(|needle| int(needle.index()));
    let name = program.procedures[call.procedure].name.as_str().into();
    FrameView { disks: call.n, from, to, spare, name, gathers: false }
}

pub(super) fn scene(machine: &app::Machine, cx: &Context) -> Scene {
    let Some(showing) = &machine.showing else {
        let roles = Some(ProgramRun::roles(machine.session.game.puzzle()));
        return Scene { roles, ..play::scene(&machine.session, false, cx) };
    };
    let mut scene = Scene::of(&showing.run.puzzle, showing.timeline.position());
    scene.flight_time = showing.flight_time();
    let Some(inner) = showing.stack().pop().filter(|_| machine.merit.is_none()) else {
        return scene;
    };
    scene.roles = Some(inner.call.needles);
    let disks = showing.run.puzzle.disk_count().disks();
    let up_to = |n| disks.filter(move |disk: &Disk| i32::from(disk.size()) <= n);
    match showing.run.failure.filter(|_| showing.timeline.is_at_end()) {
        Some(failure) => {
            let n = if let RunFailure::Illegal(n, ..) = failure { n } else { 0 };
            let moving = up_to(n).next_back().filter(|disk| i32::from(disk.size()) == n);
            scene.marks.extend(moving.map(|disk| (disk, Mark::Moving)));
            scene.marks.extend(showing.run.culprit().map(|disk| (disk, Mark::Blocking)));
        }
        None => {
            scene.marks.extend(up_to(inner.call.n).map(|disk| (disk, Mark::InSubTower)));
            let moved =
                showing.timeline.last_move().filter(|_| matches!(inner.deed, Deed::Moves(_)));
            scene.marks.extend(moved.map(|(disk, _)| (disk, Mark::Moving)));
        }
    }
    scene
}
