//! Marking an output, such as that of a student's program. It gives a verdict only when it is sure.

mod entry;
mod judge;
mod reader;
mod readings;
mod replay;

use std::io::{self, BufRead};

use crate::game::IllegalMove;
use crate::puzzle::{Disk, Puzzle};
use crate::solver::Solver;
use judge::{Doubt, Judgement};
pub(crate) use reader::Pattern;
pub(crate) use replay::Latitude;
use replay::Replay;

/// What the moves are asked to do.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub(crate) puzzle: Puzzle,
    /// What `any_tower` takes from the moves.
    pub(crate) leeway: Latitude,
    pub(crate) any_tower: bool,
    /// Whether a solution has to be a shortest one to pass.
    pub(crate) shortest: bool,
    /// The wording, where it is not left to the program.
    pub(crate) pattern: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved,
    NotSolved,
    Illegal,
    Unreadable,
}

/// The result for one output.
#[derive(Debug)]
pub(crate) struct Marked {
    pub(crate) verdict: Verdict,
    pub(crate) passes: bool,
    /// The moves, and the fewest that solve the puzzle. There are none if it is unreadable.
    pub(crate) played: Option<(Replay, u64)>,
    /// Where the illegal move is, or what could not be read.
    pub(crate) line: Option<u64>,
    /// The verdict in words, and then what else a marker should know.
    pub(crate) statements: Vec<String>,
    /// What leads up to an illegal move.
    pub(crate) details: Vec<String>,
    /// A note on the lines that did not count.
    pub(crate) skipped: Option<String>,
}

impl Marked {
    pub(crate) fn unreadable(line: Option<u64>, statement: String) -> Self {
        let (statements, details) = (vec![statement], Vec::new());
        Self {
            verdict: Verdict::Unreadable,
            passes: false,
            played: None,
            line,
            statements,
            details,
            skipped: None,
        }
    }
}

/// Marks `input`. Some solvers take a search to build, so a class shares the one for the task's puzzle.
pub(crate) fn mark(task: &Assignment, solver: &Solver, input: impl BufRead) -> io::Result<Marked> {
    let Judgement { replay, solves_another, doubt, mut remarks, skipped, .. } =
        reader::read(input, task)?;
    if let Some(Doubt { line, reason }) = doubt {
        return Ok(Marked::unreadable(Some(line), format!("unreadable (line {line}): {reason}")));
    }
    let (puzzle, moves, position) = (replay.puzzle(), replay.count, replay.position());
    let own = (puzzle != task.puzzle && !solves_another).then(|| Solver::new(puzzle));
    let own = own.transpose().map_err(io::Error::other)?;
    let solver = own.as_ref().unwrap_or(solver);
    let (minimum, mut details) = (solver.minimum(), Vec::new());
    let (verdict, summary) = if let Some(IllegalMove { number, line, text, cause, .. }) =
        &replay.illegal
    {
        details = vec![format!("the line: {text}"), format!("the position before it: {position}")];
        (Verdict::Illegal, format!("illegal move {number} (line {line}): {cause}"))
    } else if solves_another {
        if task.leeway == Latitude::Everything || puzzle.disk_count() == task.puzzle.disk_count() {
            remarks.insert(0, "--any-tower accepts that".to_owned());
        }
        let cause =
            format!("the moves take {}, and the task is {}", tower(&puzzle), tower(&task.puzzle));
        (Verdict::NotSolved, format!("not solved after {moves} moves: {cause}"))
    } else if replay.is_solved() {
        (Verdict::Solved, format!("solved in {moves} moves (minimum {minimum})"))
    } else {
        let (goal, left) = (puzzle.goal(), solver.moves_left(position));
        let cause =
            format!("the position is {position} and the goal {goal}, which takes {left} more");
        (Verdict::NotSolved, format!("not solved after {moves} moves: {cause}"))
    };
    let is_too_long = verdict == Verdict::Solved && task.shortest && moves > minimum;
    if is_too_long {
        remarks.insert(0, format!("that is {} more than --shortest allows", moves - minimum));
    }
    remarks.insert(0, summary);
    let (passes, line) =
        (verdict == Verdict::Solved && !is_too_long, replay.illegal.as_ref().map(|it| it.line));
    Ok(Marked {
        verdict,
        passes,
        played: Some((replay, minimum)),
        line,
        statements: remarks,
        details,
        skipped,
    })
}

fn tower(puzzle: &Puzzle) -> String {
    let [from, to] = [puzzle.start(), puzzle.goal()].map(|it| it.needle_of(Disk::sized(1)));
    format!("a {}-disk tower from {from} to {to}", puzzle.disk_count())
}

#[cfg(test)]
mod tests;
