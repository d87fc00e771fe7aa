//! A level for the machine: what the player may change, and how the program is judged.

use super::{Program, ProgramRun, Statement};
use crate::puzzle::{Disk, DiskCount, Position, Puzzle};

#[derive(Debug)]
pub(crate) struct Exercise {
    /// With the most disks that are tried. For fewer, its largest disks say where each belongs.
    pub(super) puzzle: Puzzle,
    /// How many disks a program that works is shown with.
    pub(super) shown: DiskCount,
    pub(crate) by_hand: DiskCount,
    /// It makes the fewest moves, and supplies hints. It decides no verdict.
    pub(crate) answer: Program,
    /// The lines whose words the player chooses. Without them, the player writes the lines too.
    pub(super) start: Option<Program>,
    pub(super) given: String,
    /// What to know before the first line.
    pub(crate) about: String,
    pub(crate) hints: Vec<String>,
}

/// How a program that works compares with the answer: each pair is its own figure, and the answer's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Merit {
    /// The fewest disks for which it wastes a move, or else the most that are tried.
    pub(crate) disks: DiskCount,
    pub(crate) moves: [usize; 2],
    pub(crate) lines: [usize; 2],
}

impl Exercise {
    pub(crate) fn writes_lines(&self) -> bool {
        self.start.is_none()
    }

    pub(crate) fn start(&self) -> Program {
        self.start.clone().unwrap_or_else(|| {
            let mut empty = self.answer.clone();
            empty.procedures.iter_mut().take(empty.own).for_each(|it| it.lines.truncate(1));
            empty
        })
    }

    /// Whether the player chooses a word. In a start with no blank, any may be the wrong one.
    pub(crate) fn is_open(&self, procedure: usize, line: usize, word: usize) -> bool {
        self.start.as_ref().map_or(line > 0, |start| {
            !start.has_blank() || start.procedures[procedure].lines[line].words[word].is_none()
        })
    }

    /// A program from its text, if the player could have written it here.
    pub(crate) fn restore(&self, text: &str) -> Option<Program> {
        let program = Program::read(text, &self.given).ok()?;
        let fixed = |program: &Program| {
            let lines = program.lines().filter(|&(_, line, _)| line == 0 || !self.writes_lines());
            let lines = lines.map(|(at, _, it)| (program.procedures[at].name.clone(), it.verb));
            lines.collect::<Vec<_>>()
        };
        let keeps_words = || {
            program.lines().all(|(at, line, Statement { words, .. })| {
                let given = |word| self.answer.procedures[at].lines[line].words[word];
                (0..words.len()).all(|it| self.is_open(at, line, it) || words[it] == given(it))
            })
        };
        (fixed(&program) == fixed(&self.answer) && keeps_words()).then_some(program)
    }

    pub(crate) fn puzzle_of(&self, disks: DiskCount) -> Puzzle {
        let left_out = self.puzzle.disk_count().get().saturating_sub(disks.get());
        let [start, goal] = [self.puzzle.start(), self.puzzle.goal()].map(|whole| {
            Position::from_fn(disks, |disk| whole.needle_of(Disk::sized(disk.size() + left_out)))
        });
        Puzzle::new(self.puzzle.variant(), start, goal).unwrap_or(self.puzzle)
    }

    fn runs(&self, program: &Program) -> impl Iterator<Item = ProgramRun> {
        let counts = self.puzzle.disk_count().disks().map(|it| DiskCount::nearest(it.size()));
        counts.map(|disks| ProgramRun::of(program, self.puzzle_of(disks)))
    }

    /// The run to show. With the fewest disks that fail, a mistake is as near the outermost call as it can be.
    pub(crate) fn judge(&self, program: &Program) -> ProgramRun {
        let failed = self.runs(program).find(|run| run.failure.is_some());
        failed.unwrap_or_else(|| ProgramRun::of(program, self.puzzle_of(self.shown)))
    }

    pub(crate) fn merit(&self, program: &Program) -> Merit {
        let lines = [program.length(), self.answer.length()];
        let mut merit = Merit { disks: DiskCount::MIN, moves: [0, 0], lines };
        for (run, best) in self.runs(program).zip(self.runs(&self.answer)) {
            (merit.disks, merit.moves) = (run.puzzle.disk_count(), [run.moves, best.moves]);
            if run.moves > best.moves {
                break;
            }
        }
        merit
    }

    /// The procedure and the number of the first line that is not the answer's, which may have none there.
    pub(crate) fn first_difference(&self, program: &Program) -> Option<(usize, usize)> {
        let line = |of: &Program, at: usize, line| of.procedures[at].lines.get(line).cloned();
        let places = self.answer.lines().chain(program.lines()).map(|(at, line, _)| (at, line));
        places.filter(|&(at, it)| line(program, at, it) != line(&self.answer, at, it)).min()
    }
}
