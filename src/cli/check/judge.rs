//! Judging one output: which of its moves count, and for which puzzle.

use std::io::{self, BufRead};
use std::mem;

use super::reader::{self, Listener, Written};
use super::replay::{Latitude, Replay, quote};
use crate::puzzle::{Disk, DiskCount, Needle, Puzzle, Variant};

/// How many records are read after an illegal move, in the hope that another run begins.
const PATIENCE: u64 = 10_000;

/// More stretches of moves than this are not the runs of one program.
const MOST_RUNS: usize = 64;

/// What the moves are asked to do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub(super) puzzle: Puzzle,
    /// What `--any-tower` would take from the moves.
    pub(super) leeway: Latitude,
    pub(super) any_tower: bool,
}

/// What an output's moves did.
#[derive(Debug)]
pub(super) struct Judgement {
    pub(super) replay: Replay,
    /// Whether there was text, but no move in it.
    pub(super) names_no_move: bool,
    /// What else a marker should know, the most useful first.
    pub(super) remarks: Vec<String>,
}

/// `note` hears of every line that is skipped.
pub(super) fn judge(
    task: Task,
    input: impl BufRead,
    note: impl FnMut(String),
) -> io::Result<Judgement> {
    let latitude = if task.any_tower { task.leeway } else { Latitude::None };
    let run = Run::new(task.puzzle, latitude);
    let mut judge = Judge {
        task,
        latitude,
        names: Vec::new(),
        whole: run.clone(),
        current: run,
        runs: Some(Vec::new()),
        idle: 0,
        noted: 0,
        note,
    };
    reader::read(input, &task.puzzle, &mut judge)?;
    Ok(judge.conclude())
}

/// A stretch of moves, played both as asked and on whatever tower suits it.
#[derive(Clone)]
struct Run {
    asked: Replay,
    free: Replay,
    length: u64,
}

impl Run {
    fn new(puzzle: Puzzle, latitude: Latitude) -> Self {
        Self {
            asked: Replay::new(puzzle, latitude),
            free: Replay::new(puzzle, Latitude::Everything),
            length: 0,
        }
    }

    fn play(&mut self, line: u64, text: &str, written: &Written) {
        self.asked.play(line, text, written);
        self.free.play(line, text, written);
        self.length += 1;
    }

    fn has_failed(&self) -> bool {
        self.asked.illegal.is_some() && self.free.illegal.is_some()
    }

    /// The count of disks that it is for. A wrong run goes by its length.
    fn disks(&self) -> DiskCount {
        if self.free.is_solved() {
            return self.free.puzzle().disk_count();
        }
        DiskCount::nearest((self.length as f64 + 1.0).log2().round() as u8)
    }
}

struct Judge<N> {
    task: Task,
    latitude: Latitude,
    names: Vec<(String, Needle)>,
    whole: Run,
    /// The moves since the last line that was none.
    current: Run,
    /// The stretches before that, for as long as they could be separate runs.
    runs: Option<Vec<Run>>,
    /// How many records have come since one that could change the verdict.
    idle: u64,
    /// The last line that was noted as skipped.
    noted: u64,
    note: N,
}

impl<N: FnMut(String)> Listener for Judge<N> {
    fn named(&mut self, names: &[(String, Needle)]) {
        self.names = names.to_vec();
        let Task { puzzle, leeway, any_tower } = self.task;
        // Under these two rules the needles differ, and the first moves have shown which is which.
        let is_directed = matches!(puzzle.variant(), Variant::Cyclic | Variant::Adjacent);
        if !names.is_empty() && leeway > Latitude::None && !any_tower && !is_directed {
            self.latitude = Latitude::Goal;
            self.whole = Run::new(puzzle, self.latitude);
            self.current = self.whole.clone();
        }
    }

    fn record(&mut self, line: u64, text: &str, written: Option<&Written>) {
        self.idle += 1;
        let Some(written) = written else {
            if !text.is_empty()
                && self.whole.asked.illegal.is_none()
                && mem::replace(&mut self.noted, line) != line
            {
                (self.note)(format!("skipped line {line}, which is not a move: {}", quote(text)));
            }
            return self.end_run();
        };
        self.whole.play(line, text, written);
        if self.runs.is_some() {
            self.current.play(line, text, written);
        }
        if !self.whole.has_failed() || self.runs.is_some() && !self.current.has_failed() {
            self.idle = 0;
        }
    }

    fn has_heard_enough(&self) -> bool {
        self.whole.asked.illegal.is_some() && self.idle > PATIENCE
    }
}

impl<N> Judge<N> {
    /// Each run starts from the same needle, and has the length of a solution or of the one that is asked for.
    fn end_run(&mut self) {
        let Some(runs) = self.runs.as_mut().filter(|_| self.current.length > 0) else { return };
        let run = mem::replace(&mut self.current, Run::new(self.task.puzzle, self.latitude));
        let is_asked = run.disks() == self.task.puzzle.disk_count();
        let is_whole = run.free.is_solved() || run.length > 1 && (run.length + 1).is_power_of_two();
        if runs.len() < MOST_RUNS
            && (is_asked || is_whole && run.free.source == self.whole.free.source)
        {
            runs.push(run);
        } else {
            self.runs = None;
        }
    }

    /// The run to judge, and a remark on the others, if the moves are several runs and not one.
    fn chosen_run(&mut self) -> Option<(Run, String)> {
        self.end_run();
        let runs = self
            .runs
            .take()
            .filter(|runs| runs.len() > 1 && runs.iter().any(|run| run.length > 1))?;
        if self.task.leeway == Latitude::None || !self.whole.has_failed() {
            return None;
        }
        let disks = match self.latitude {
            Latitude::Everything => runs.iter().map(Run::disks).max()?,
            _ => self.task.puzzle.disk_count(),
        };
        let sizes: Vec<_> = runs.iter().map(|run| run.disks().to_string()).collect();
        let remark = format!("the output has {} runs, for {} disks", runs.len(), sizes.join(", "));
        // Where several are for these disks, the worst one counts.
        let asked = runs.iter().filter(|run| run.disks() == disks);
        Some(match asked.max_by_key(|run| (!run.asked.is_solved(), run.length)) {
            Some(run) => (run.clone(), format!("{remark}; the one for {disks} is judged")),
            None => (
                runs.into_iter().max_by_key(Run::disks)?,
                format!("{remark}; the largest is judged"),
            ),
        })
    }

    fn conclude(mut self) -> Judgement {
        let (run, runs) = self.chosen_run().unzip();
        let Run { asked, free, length } = run.unwrap_or(self.whole);
        let (solves, goal) = (free.puzzle(), asked.puzzle().goal().tower_needle());
        let is_allowed = match self.task.leeway {
            Latitude::Everything => true,
            leeway => {
                leeway == Latitude::StartAndGoal
                    && solves.disk_count() == self.task.puzzle.disk_count()
            }
        };
        let other_tower = (!asked.is_solved() && free.is_solved() && is_allowed).then(|| {
            let smallest = Disk::sized(1);
            let [from, to] = [solves.start(), solves.goal()].map(|it| it.needle_of(smallest));
            let tower = format!("a {}-disk tower from {from} to {to}", solves.disk_count());
            format!("the moves take {tower}, which --any-tower accepts")
        });
        let names = self.names.iter().map(|(name, needle)| {
            let is_goal = asked.is_solved() && Some(*needle) == goal;
            format!("{} is {needle}{}", quote(name), if is_goal { " (the goal)" } else { "" })
        });
        let names = (!self.names.is_empty())
            .then(|| format!("of the needles, {}", names.collect::<Vec<_>>().join(", ")));
        let remarks = [other_tower, runs, names].into_iter().flatten().collect();
        Judgement { replay: asked, names_no_move: length == 0 && self.noted > 0, remarks }
    }
}
