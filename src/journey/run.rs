//! Runs the player's procedure just as it is written.

use super::{Blank, Procedure, Word};
use crate::puzzle::{Disk, DiskCount, Move, Needle, Position, Refusal, Rules};

/// Twice as deep as any run that ends can go.
const MOST_CALLS: usize = 22;

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoSuchDisk(i32),
    /// The disk is not on the needle that it is to leave.
    Elsewhere(Disk, Needle),
    Covered {
        disk: Disk,
        by: Disk,
        on: Needle,
    },
    /// It is to go from a needle to the same one.
    Nowhere(Disk, Needle),
    Blocked {
        disk: Disk,
        by: Disk,
        on: Needle,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved,
    Illegal(Fault),
    /// It ended, with this disk the largest that is not home.
    WrongPlace(Disk, Needle),
    /// It passed the limit on depth or on moves. The first values of n on the stack show why.
    Endless([i32; 3]),
}

/// The legal moves that a procedure made, and how it ended.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) moves: Vec<(Disk, Move)>,
    /// For each move, the from, to and spare of the call that made it.
    pub(crate) roles: Vec<[Needle; 3]>,
    pub(crate) verdict: Verdict,
}

impl Run {
    /// Calls `solve(disks, A, C, B)` on a tower of a size that is played.
    pub(crate) fn of(procedure: Procedure, disks: DiskCount) -> Self {
        let mut machine = Interpreter {
            procedure,
            disks,
            position: Position::tower(disks, Needle::A),
            moves: Vec::new(),
            roles: Vec::new(),
            stack: Vec::new(),
        };
        let call = Call { n: disks.get().into(), from: Needle::A, to: Needle::C, spare: Needle::B };
        let verdict = machine.solve(call).err().unwrap_or_else(|| {
            let mut places =
                disks.disks().rev().map(|disk| (disk, machine.position.needle_of(disk)));
            let astray = places.find(|&(_, needle)| needle != call.to);
            astray.map_or(Verdict::Solved, |(disk, needle)| Verdict::WrongPlace(disk, needle))
        });
        Self { moves: machine.moves, roles: machine.roles, verdict }
    }
}

#[derive(Clone, Copy)]
struct Call {
    n: i32,
    from: Needle,
    to: Needle,
    spare: Needle,
}

struct Interpreter {
    procedure: Procedure,
    disks: DiskCount,
    position: Position,
    moves: Vec<(Disk, Move)>,
    roles: Vec<[Needle; 3]>,
    /// The n of each call in progress.
    stack: Vec<i32>,
}

impl Interpreter {
    fn solve(&mut self, call: Call) -> Result<(), Verdict> {
        if call.n == self.number(Blank::STOP, call) {
            return Ok(());
        }
        self.stack.push(call.n);
        // A run that ends makes at most the tower's own number of moves.
        let too_long = self.moves.len() as u64 > 2 * self.disks.tower_moves();
        if (too_long || self.stack.len() > MOST_CALLS)
            && let Some(&first) = self.stack.first_chunk()
        {
            return Err(Verdict::Endless(first));
        }
        self.solve(self.inner(Blank::FIRST, call))?;
        let [from, to] = Blank::MOVE.map(|blank| self.needle(blank, call));
        self.move_disk(call.n, Move::new(from, to)).map_err(Verdict::Illegal)?;
        self.roles.push([call.from, call.to, call.spare]);
        self.solve(self.inner(Blank::SECOND, call))?;
        self.stack.pop();
        Ok(())
    }

    fn move_disk(&mut self, n: i32, step: Move) -> Result<(), Fault> {
        let disk = self.disks.disks().find(|disk| i32::from(disk.size()) == n);
        let disk = disk.ok_or(Fault::NoSuchDisk(n))?;
        if self.position.needle_of(disk) != step.from {
            return Err(Fault::Elsewhere(disk, step.from));
        }
        if let Some(by) = self.position.top(step.from).filter(|&top| top != disk) {
            return Err(Fault::Covered { disk, by, on: step.from });
        }
        self.position =
            Rules::Classic.apply(self.position, step).map_err(|refusal| match refusal {
                Refusal::BiggerOnSmaller { onto, .. } => {
                    Fault::Blocked { disk, by: onto, on: step.to }
                }
                _ => Fault::Nowhere(disk, step.from),
            })?;
        self.moves.push((disk, step));
        Ok(())
    }

    fn inner(&self, [size, needles @ ..]: [Blank; 4], call: Call) -> Call {
        let [from, to, spare] = needles.map(|blank| self.needle(blank, call));
        Call { n: self.number(size, call), from, to, spare }
    }

    fn number(&self, blank: Blank, call: Call) -> i32 {
        match self.procedure.word(blank) {
            Word::Zero => 0,
            Word::One => 1,
            Word::Two => 2,
            Word::More => call.n + 1,
            Word::Fewer => call.n - 1,
            _ => call.n,
        }
    }

    fn needle(&self, blank: Blank, call: Call) -> Needle {
        match self.procedure.word(blank) {
            Word::From => call.from,
            Word::To => call.to,
            _ => call.spare,
        }
    }
}
