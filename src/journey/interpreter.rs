//! Runs a program just as it is written, and records each line that it runs.

use std::iter::successors;

use super::{Program, Statement, Verb, Word};
use crate::puzzle::{Disk, Move, Needle, Position, Puzzle, Refusal};

/// The most lines in one run, and so the most moves. The longest answer of a level runs about 5,000.
pub(super) const MOST_LINES_RUN: usize = 100_000;

/// A call of a procedure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Invocation {
    pub(crate) procedure: usize,
    pub(crate) n: i32,
    /// From, to and spare, which need not differ.
    pub(crate) needles: [Needle; 3],
}

/// What a line comes to in one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    GoesOn,
    Returns,
    Calls(Invocation),
    Moves(Move),
}

/// A line as it is run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineRun {
    pub(crate) call: Invocation,
    pub(crate) line: usize,
    pub(crate) deed: Deed,
    /// The line in the trace that made the call.
    caller: Option<usize>,
}

/// Why a run does not solve its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunFailure {
    /// The last line cannot move the disk of this number.
    Illegal(i32, Move, Fault),
    /// It ended, with this disk the largest that is not home.
    WrongPlace(Disk),
    /// It went deeper than any run that ends.
    Endless,
    TooLong,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoSuchDisk,
    /// The disk is not on the needle that it is to leave.
    Elsewhere(Disk),
    CoveredBy(Disk),
    Refused(Refusal),
}

/// What a program did with a puzzle.
#[derive(Debug)]
pub(crate) struct ProgramRun {
    pub(crate) puzzle: Puzzle,
    pub(crate) failure: Option<RunFailure>,
    /// How many legal moves it made.
    pub(crate) moves: usize,
    position: Position,
    trace: Vec<LineRun>,
}

impl ProgramRun {
    /// The first call takes the largest disk from where it starts to where it belongs.
    pub(crate) fn roles(puzzle: &Puzzle) -> [Needle; 3] {
        let largest = Disk::sized(puzzle.disk_count().get());
        let [from, to] = [puzzle.start(), puzzle.goal()].map(|it| it.needle_of(largest));
        [from, to, from.third(to)]
    }

    /// The program has no blank.
    pub(crate) fn of(program: &Program, puzzle: Puzzle) -> Self {
        let (position, disks) = (puzzle.start(), puzzle.disk_count());
        let mut run = Self { puzzle, failure: None, moves: 0, position, trace: Vec::new() };
        let call =
            Invocation { procedure: 0, n: disks.get().into(), needles: Self::roles(&puzzle) };
        // Two procedures that end can each be called once for every n.
        let deepest = 2 * usize::from(disks.get()) + 5;
        run.failure = run.call(program, call, None, deepest).err().or_else(|| {
            let is_astray =
                |&disk: &_| run.position.needle_of(disk) != puzzle.goal().needle_of(disk);
            disks.disks().rev().find(is_astray).map(RunFailure::WrongPlace)
        });
        run
    }

    fn call(
        &mut self,
        program: &Program,
        call: Invocation,
        caller: Option<usize>,
        depth_left: usize,
    ) -> Result<(), RunFailure> {
        for (line, statement) in program.procedures[call.procedure].lines.iter().enumerate() {
            let (deed, here) = (call.deed(statement), self.trace.len());
            self.trace.push(LineRun { call, line, deed, caller });
            match deed {
                _ if here == MOST_LINES_RUN => return Err(RunFailure::TooLong),
                Deed::GoesOn => {}
                Deed::Returns => break,
                Deed::Calls(_) if depth_left == 0 => return Err(RunFailure::Endless),
                Deed::Calls(inner) => self.call(program, inner, Some(here), depth_left - 1)?,
                Deed::Moves(step) => self
                    .move_disk(call.n, step)
                    .map_err(|fault| RunFailure::Illegal(call.n, step, fault))?,
            }
        }
        Ok(())
    }

    fn move_disk(&mut self, n: i32, step: Move) -> Result<(), Fault> {
        let disk = self.puzzle.disk_count().disks().find(|disk| i32::from(disk.size()) == n);
        let disk = disk.ok_or(Fault::NoSuchDisk)?;
        if self.position.needle_of(disk) != step.from {
            return Err(Fault::Elsewhere(disk));
        }
        if let Some(top) = self.position.top(step.from).filter(|&top| top != disk) {
            return Err(Fault::CoveredBy(top));
        }
        self.position = self.puzzle.apply(self.position, step).map_err(Fault::Refused)?;
        self.moves += 1;
        Ok(())
    }

    /// Every line that was run, with the move that it made, if it did.
    pub(crate) fn trace(&self) -> impl Iterator<Item = (&LineRun, Option<Move>)> {
        self.trace.iter().scan(0, |tried, line| {
            let Deed::Moves(step) = line.deed else { return Some((line, None)) };
            *tried += 1;
            Some((line, (*tried <= self.moves).then_some(step)))
        })
    }

    /// The line that each call in progress is at, outermost first, at a place in the trace.
    pub(crate) fn stack(&self, place: usize) -> Vec<LineRun> {
        let callers = successors(self.trace.get(place), |it| self.trace.get(it.caller?));
        let mut stack: Vec<_> = callers.copied().collect();
        stack.reverse();
        stack
    }

    /// Whether the outermost call ran to its end.
    pub(crate) fn has_returned(&self) -> bool {
        matches!(self.failure, None | Some(RunFailure::WrongPlace(_)))
    }

    /// The disk that is not where the program needs it to be.
    pub(crate) fn culprit(&self) -> Option<Disk> {
        match self.failure? {
            RunFailure::WrongPlace(disk)
            | RunFailure::Illegal(.., Fault::Elsewhere(disk) | Fault::CoveredBy(disk))
            | RunFailure::Illegal(
                ..,
                Fault::Refused(Refusal::BiggerOnSmaller { onto: disk, .. }),
            ) => Some(disk),
            _ => None,
        }
    }

    /// The line of the outermost call that last moved a disk, itself or through other calls.
    pub(crate) fn last_mover(&self, disk: Disk) -> Option<usize> {
        let moves = self
            .trace()
            .enumerate()
            .filter(|(_, (line, step))| step.is_some() && line.call.n == i32::from(disk.size()));
        Some(self.stack(moves.last()?.0).first()?.line)
    }
}

impl Invocation {
    fn deed(self, Statement { verb, words }: &Statement) -> Deed {
        let number = || match words[0] {
            Some(Word::Zero) => 0,
            Some(Word::One) => 1,
            Some(Word::Two) => 2,
            Some(Word::More) => self.n + 1,
            Some(Word::Fewer) => self.n - 1,
            _ => self.n,
        };
        let [from, to, spare] = self.needles;
        let needle = |place: usize| match words[place] {
            Some(Word::From) => from,
            Some(Word::To) => to,
            _ => spare,
        };
        match *verb {
            Verb::If if self.n == number() => Deed::Returns,
            Verb::If => Deed::GoesOn,
            Verb::Move => Deed::Moves(Move::new(needle(0), needle(1))),
            Verb::Call(procedure) => {
                Deed::Calls(Self { procedure, n: number(), needles: [1, 2, 3].map(needle) })
            }
        }
    }
}
