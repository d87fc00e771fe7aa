//! A level in which the player fills the procedure's blanks, and watches it run.

use std::time::Duration;

use super::JourneyAction;
use crate::app::timeline::Tempo;
use crate::app::{Context, Timeline};
use crate::audio::Cue;
use crate::journey::{Blank, Procedure, Run, Stars, Verdict, Word};
use crate::puzzle::{Disk, DiskCount, Needle, Position, Rules};

const SLOWEST_MOVE: Duration = Duration::from_millis(650);
const LONGEST_RUN: Duration = Duration::from_secs(12);

#[derive(Debug)]
pub(crate) struct Machine {
    pub(crate) disks: DiskCount,
    /// The level's blanks, and what the player has put in them.
    blanks: Vec<(Blank, Option<Word>)>,
    selected: usize,
    trial: Option<ShownRun>,
    /// Running one of them again is no new try.
    failures: Vec<Procedure>,
}

/// A run that is being shown, or has been.
#[derive(Debug)]
struct ShownRun {
    run: Run,
    /// A moment for each move, and then one for the verdict.
    timeline: Timeline,
}

impl Machine {
    pub(super) fn new(blanks: &[Blank], disks: DiskCount) -> Self {
        let blanks = blanks.iter().map(|&blank| (blank, None)).collect();
        Self { disks, blanks, selected: 0, trial: None, failures: Vec::new() }
    }

    /// What the player has put in a blank, if it is theirs to fill.
    pub(crate) fn entry(&self, blank: Blank) -> Option<Option<Word>> {
        self.blanks.iter().find(|(own, _)| *own == blank).map(|&(_, word)| word)
    }

    pub(crate) fn selected(&self) -> Option<Blank> {
        self.blanks.get(self.selected).map(|&(blank, _)| blank)
    }

    /// There is one once every blank is filled.
    pub(crate) fn procedure(&self) -> Option<Procedure> {
        self.blanks.iter().try_fold(Procedure::TEXTBOOK, |it, &(blank, word)| it.with(blank, word?))
    }

    /// How many moves have been shown.
    pub(crate) fn made(&self) -> usize {
        self.trial.as_ref().map_or(0, |trial| trial.timeline.passed().min(trial.run.moves.len()))
    }

    pub(crate) fn position(&self) -> Position {
        let start = Position::tower(self.disks, Needle::A);
        self.trial.as_ref().map_or(start, |trial| trial.timeline.position())
    }

    /// The needles that are from, to and spare: in the call whose move is being shown, or else in the outermost.
    pub(crate) fn roles(&self) -> [Needle; 3] {
        let trial = self.trial.as_ref().filter(|_| self.is_running());
        // In a quick run the names would only flicker.
        let trial = trial.filter(|_| self.move_time() == SLOWEST_MOVE);
        let inner =
            trial.and_then(|trial| trial.run.roles.get(trial.timeline.passed().checked_sub(1)?));
        inner.copied().unwrap_or([Needle::A, Needle::C, Needle::B])
    }

    /// The number of a disk's last move in the run, and where that took it.
    pub(crate) fn last_move_of(&self, disk: Disk) -> Option<(usize, Needle)> {
        let moves = &self.trial.as_ref()?.run.moves;
        let index = moves.iter().rposition(|&(moved, _)| moved == disk)?;
        Some((index + 1, moves[index].1.to))
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.trial.as_ref().filter(|it| it.timeline.is_at_end()).map(|it| it.run.verdict)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.trial.is_some() && self.verdict().is_none()
    }

    pub(crate) fn move_time(&self) -> Duration {
        SLOWEST_MOVE.min(LONGEST_RUN / self.disks.tower_moves() as u32)
    }

    pub(super) fn update(&mut self, action: JourneyAction, cx: &mut Context) {
        let count = self.blanks.len().max(1);
        match action {
            JourneyAction::Select(index) => {
                let own = self.blanks.iter().position(|(blank, _)| blank.index() == index);
                self.selected = own.unwrap_or(self.selected);
            }
            JourneyAction::SelectPrevious => self.selected = (self.selected + count - 1) % count,
            JourneyAction::SelectNext => self.selected = (self.selected + 1) % count,
            JourneyAction::Choose(index) => self.fill(index),
            JourneyAction::Run if self.is_running() => {
                self.trial.iter_mut().for_each(|trial| trial.timeline.seek(usize::MAX));
                self.judge(cx);
            }
            JourneyAction::Run => self.run(cx.now),
            _ => {}
        }
    }

    /// Fills the selected blank, and goes on to the next that is empty.
    fn fill(&mut self, choice: usize) {
        let Some((blank, word)) = self.blanks.get_mut(self.selected) else { return };
        let Some(&chosen) = blank.choices().get(choice) else { return };
        (*word, self.trial) = (Some(chosen), None);
        let mut onwards = (self.selected..self.blanks.len()).chain(0..self.selected);
        self.selected = onwards.find(|&at| self.blanks[at].1.is_none()).unwrap_or(self.selected);
    }

    fn run(&mut self, now: Duration) {
        let Some(procedure) = self.procedure() else { return };
        let run = Run::of(procedure, self.disks);
        if run.verdict != Verdict::Solved && !self.failures.contains(&procedure) {
            self.failures.push(procedure);
        }
        let moves = run.moves.iter().map(|&(_, step)| Some(step)).chain([None]);
        let tempo = Tempo::every(self.move_time(), run.moves.len() + 1);
        let start = Position::tower(self.disks, Needle::A);
        let mut timeline = Timeline::new(Rules::Classic, start, moves, tempo);
        timeline.play(now);
        self.trial = Some(ShownRun { run, timeline });
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if self.trial.as_mut().is_some_and(|trial| trial.timeline.tick(cx)) {
            self.judge(cx);
        }
    }

    fn judge(&mut self, cx: &mut Context) {
        if self.verdict().is_some_and(|verdict| verdict != Verdict::Solved) {
            cx.sound(Cue::Refusal);
            self.select_mistake();
        }
    }

    /// Goes to the first word that leads away from the usual procedure.
    fn select_mistake(&mut self) {
        let is_wrong = |&(blank, word): &_| word != Some(Procedure::TEXTBOOK.word(blank));
        self.selected = self.blanks.iter().position(is_wrong).unwrap_or(self.selected);
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.trial.as_ref()?.timeline.next_wake()
    }

    pub(super) fn mistakes(&self) -> usize {
        self.failures.len()
    }

    pub(super) fn stars(&self) -> Option<Stars> {
        (self.verdict()? == Verdict::Solved).then(|| Stars::for_mistakes(self.mistakes()))
    }
}
