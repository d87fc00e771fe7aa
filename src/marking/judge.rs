//! Judging the moves that were read: which of them count, for which puzzle, and whether that is sure.

use std::mem;

use super::Assignment;
use super::entry::{Entry, Evidence, Likelihood, STRETCH, Written};
use super::readings::{MOVE_OR_HEADING, Readings};
use super::replay::{Latitude, Replay, quote};
use crate::puzzle::{DiskCount, Variant};

/// How many records are read after an illegal move, in the hope that another run begins.
const PATIENCE: u64 = 10_000;

/// More stretches of moves than this are not the runs of one program.
const MOST_RUNS: usize = 64;

const NEAR: &str = "this is nearly a move, but is not worded like the rest";
const STRAY: &str = "the moves fail, but this line among them could be one too";
const NO_MOVES: &str =
    "no line names a move, that is, the needle that a disk leaves and the one that it goes to";
const SOME_MOVES: &str = "some of the moves are a solution, and the rest are no whole run";

/// Why there is no verdict.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    pub(super) line: u64,
    pub(super) reason: String,
}

impl Doubt {
    pub(super) fn at(line: u64, reason: impl Into<String>) -> Self {
        Self { line, reason: reason.into() }
    }
}

/// What an output's moves did.
pub(super) struct Judgement {
    pub(super) replay: Replay,
    /// Whether they were played on another tower than the one asked for, and solve that.
    pub(super) solves_another: bool,
    pub(super) doubt: Option<Doubt>,
    /// The line of the first move, and whether the text surely has moves.
    first_move: u64,
    has_moves: bool,
    /// How many moves were read, legal or not.
    length: u64,
    /// What else a marker should know, the most useful first.
    pub(super) remarks: Vec<String>,
    pub(super) skipped: Option<String>,
}

impl Judgement {
    pub(super) fn is_solved(&self) -> bool {
        self.replay.is_solved() && !self.solves_another
    }

    /// Withholds the verdict if the text `after` these moves could be an answer too, and has another.
    pub(super) fn heed(&mut self, after: &Self) {
        // Closing words may mention some of the moves.
        let is_answer = after.length > 1 && 2 * after.length > self.length
            || after.has_moves
                && (after.skipped.is_none() && after.length > 1 || after.replay.count > 2);
        if is_answer && after.is_solved() != self.is_solved() {
            self.doubt.get_or_insert(Doubt::at(
                after.first_move,
                "more moves follow, and their verdict is another",
            ));
        }
    }
}

/// A stretch of moves, played both as asked and on whatever tower suits it.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) asked: Replay,
    pub(super) free: Replay,
    pub(super) length: u64,
    /// The lines of its first move and its last.
    lines: [u64; 2],
}

impl Run {
    fn new(task: &Assignment, latitude: Latitude) -> Self {
        let free = if task.leeway == Latitude::None { latitude } else { Latitude::Everything };
        Self {
            asked: Replay::new(task.puzzle, latitude),
            free: Replay::new(task.puzzle, free),
            length: 0,
            lines: [0; 2],
        }
    }

    pub(super) fn play(&mut self, line: u64, text: &str, written: &Written) {
        self.asked.play(line, text, written);
        self.free.play(line, text, written);
        self.lines = [if self.length == 0 { line } else { self.lines[0] }, line];
        self.length += 1;
    }

    pub(super) fn has_failed(&self) -> bool {
        self.asked.illegal.is_some() && self.free.illegal.is_some()
    }

    /// The count of disks that it is for, if it is as long as their shortest solution.
    fn disks(&self) -> Option<DiskCount> {
        let disks = DiskCount::new((self.length + 1).ilog2() as u8)?;
        let agrees = !self.free.is_solved() || self.free.puzzle().disk_count() == disks;
        ((self.length + 1).is_power_of_two() && agrees).then_some(disks)
    }
}

pub(super) struct Judge<'a> {
    task: &'a Assignment,
    evidence: Evidence,
    fresh: Run,
    whole: Run,
    /// The stretches between unusual gaps, for as long as they are few enough to be runs.
    runs: Vec<Run>,
    opening: Vec<(u64, Entry)>,
    /// How many records have come since the last move, and since one that could change the verdict.
    gap: usize,
    idle: u64,
    /// The first [`Standing::Near`] line. The next two have the first of their kind between moves, and the first since.
    near: Option<Doubt>,
    near_among: [Option<Doubt>; 2],
    stray: [Option<Doubt>; 2],
    stray_before: Option<Doubt>,
    /// The first move in words of its own, but for one after a prompt.
    odd: Option<u64>,
    /// How many lines were skipped, the last of them, and the first.
    skipped: (u64, u64, Option<Doubt>),
}

impl<'a> Judge<'a> {
    pub(super) fn new(task: &'a Assignment) -> Self {
        let fresh = Run::new(task, if task.any_tower { task.leeway } else { Latitude::None });
        Self {
            task,
            evidence: Evidence::default(),
            whole: fresh.clone(),
            fresh,
            runs: Vec::new(),
            opening: Vec::new(),
            gap: 0,
            idle: 0,
            near: None,
            near_among: [None, None],
            stray: [None, None],
            stray_before: None,
            odd: None,
            skipped: (0, 0, None),
        }
    }

    /// Comes before the first move.
    pub(super) fn expect(&mut self, evidence: Evidence) {
        // Under these two rules the needles differ, and the first moves have shown which is which.
        let is_directed = matches!(self.task.puzzle.variant(), Variant::Cyclic | Variant::Adjacent);
        if !evidence.own_names.is_empty()
            && self.task.leeway > Latitude::None
            && !self.task.any_tower
            && !is_directed
        {
            self.fresh = Run::new(self.task, Latitude::Goal);
            self.whole = self.fresh.clone();
        }
        self.evidence = evidence;
    }

    pub(super) fn take(&mut self, line: u64, text: &str, entry: Entry) {
        self.idle += 1;
        match &entry.written {
            Some(written) if entry.counts() => self.play(line, text, written, entry.standing),
            _ => self.skip(line, text, entry.standing),
        }
        if entry.written.is_some() && self.opening.len() < STRETCH {
            self.opening.push((line, entry));
        }
    }

    fn play(&mut self, line: u64, text: &str, written: &Written, standing: Likelihood) {
        if self.whole.length > 0 {
            for [among, since] in [&mut self.near_among, &mut self.stray] {
                *among = among.take().or(since.take());
            }
        } else {
            (self.near_among[1], self.stray_before) =
                (None, self.stray[1].take().or(self.near_among[1].take()));
        }
        if mem::take(&mut self.gap) > self.evidence.usual_gap
            && self.whole.length > 0
            && self.runs.len() < MOST_RUNS
        {
            if self.runs.is_empty() {
                self.runs.push(self.whole.clone());
            }
            self.runs.push(self.fresh.clone());
        }
        self.odd = self
            .odd
            .or(Some(line).filter(|_| standing == Likelihood::Odd && self.whole.length > 0));
        self.whole.play(line, text, written);
        let run = self.runs.last_mut().map(|run| {
            run.play(line, text, written);
            &*run
        });
        if !self.whole.has_failed() || run.is_some_and(|it| !it.has_failed()) {
            self.idle = 0;
        }
    }

    fn skip(&mut self, line: u64, text: &str, standing: Likelihood) {
        self.gap += 1;
        let (count, last, first) = &mut self.skipped;
        if !text.is_empty() && mem::replace(last, line) != line {
            *count += 1;
            first.get_or_insert_with(|| Doubt::at(line, quote(text)));
        }
        let (place, reason) = match standing {
            Likelihood::Near => (&mut self.near, NEAR),
            Likelihood::NearAmongMoves => (&mut self.near_among[1], NEAR),
            Likelihood::Stray => (&mut self.stray[1], STRAY),
            _ => return,
        };
        place.get_or_insert_with(|| Doubt::at(line, format!("{reason}: {}", quote(text))));
    }

    pub(super) fn has_heard_enough(&self) -> bool {
        self.whole.asked.illegal.is_some() && self.idle > PATIENCE
    }

    /// The run to judge, and a remark on the others, if the moves are several runs and not one.
    fn chosen_run(&self) -> Option<(Run, String)> {
        let runs = &self.runs;
        let sizes: Vec<_> = runs.iter().map(Run::disks).collect::<Option<_>>()?;
        // A move too many is no run.
        let single = runs.iter().filter(|it| it.length == 1).count();
        let starts_alike = runs.iter().all(|it| it.free.source == runs[0].free.source);
        if !starts_alike
            || runs.len() < 2 + single
            || single > 1
            || runs.len() >= MOST_RUNS
            || !self.whole.has_failed()
        {
            return None;
        }
        let largest = *sizes.iter().max()?;
        let asked = Some(self.task.puzzle.disk_count())
            .filter(|it| sizes.contains(it) && self.fresh.asked.latitude < Latitude::Everything);
        let own = runs.iter().filter(|it| it.disks() == Some(asked.unwrap_or(largest)));
        let run = own.max_by_key(|it| (it.asked.is_solved(), it.length))?;
        // A draft and its correction are no runs either.
        let all_agree = !run.free.is_solved() && !run.asked.is_solved()
            || runs.iter().all(|it| it.free.is_solved());
        let sizes = Vec::from_iter(sizes.iter().map(DiskCount::to_string)).join(", ");
        let judged = asked.map_or("the largest".into(), |disks| format!("the one for {disks}"));
        let remark =
            format!("the output has {} runs, for {sizes} disks; {judged} is judged", runs.len());
        all_agree.then(|| (run.clone(), remark))
    }

    /// Why the failure of a run, or of all the moves together, is not sure.
    fn doubt_of_failure(&self, run: &Run, is_whole: bool) -> Option<Doubt> {
        let [among, since] = &self.stray;
        let line = run.asked.illegal.as_ref().map_or(run.lines[0], |it| it.line);
        let [start, end] = [run.lines[0], run.lines[1] + 1]
            .map(|line| self.opening.partition_point(|it| it.0 < line));
        let entries = if is_whole { &self.opening } else { &self.opening[start..end] };
        let readings =
            Readings { entries, evidence: &self.evidence, fresh: &self.fresh, failed: run };

        let is_right = |it: &Run| {
            it.length > 2
                && (it.asked.is_solved()
                    || run.has_failed() && it.free.is_solved() && 2 * it.length > run.length)
        };
        let is_new_start = |it: &Run| {
            run.has_failed() && !it.has_failed() && (it.lines[0]..=it.lines[1]).contains(&line)
        };
        // Nothing but moves is a solution by chance.
        if !self.evidence.can_fail && (run.length < 3 || !run.free.is_solved()) {
            return Some(Doubt::at(line, "this is not surely a move"));
        } else if is_whole && self.runs.iter().any(is_right) {
            return Some(Doubt::at(line, SOME_MOVES));
        } else if is_whole && self.runs.iter().skip(1).any(is_new_start) {
            return Some(Doubt::at(line, "the moves may begin anew after a draft"));
        }
        // A move or two are no table, so the rest could be on either side of them.
        let outside = self.stray_before.as_ref().or(since.as_ref()).filter(|_| run.length < 3);
        let stray = among.as_ref().or(outside).filter(|_| is_whole).cloned();
        let odd = self.odd.filter(|_| !run.free.is_solved());
        stray.or(odd.map(|it| Doubt::at(it, MOVE_OR_HEADING))).or_else(|| readings.doubt())
    }

    fn doubt(&self, run: &Run, is_whole: bool) -> Option<Doubt> {
        let first = Some(self.whole.lines[0]).filter(|_| self.whole.length > 0);
        let Some(first) = first.filter(|_| self.evidence.can_pass) else {
            let line = first.or(self.skipped.2.as_ref().map(|it| it.line))?;
            let has_pattern = self.task.pattern.is_some();
            return Some(Doubt::at(
                line,
                if has_pattern { "no line has the pattern" } else { NO_MOVES },
            ));
        };
        let near = self.near.as_ref().or(self.near_among[0].as_ref().filter(|_| is_whole));
        if !self.evidence.own_names.is_empty() && self.task.leeway == Latitude::None {
            Some(Doubt::at(first, "nothing says which of these names is which needle"))
        } else if near.is_some() {
            near.cloned()
        } else if !run.asked.is_solved() {
            self.doubt_of_failure(run, is_whole)
        } else {
            // Moves that were lost can leave a long way round with a smaller tower.
            let is_free = run.asked.latitude == Latitude::Everything;
            self.stray[0].clone().filter(|_| is_free && !(run.length + 1).is_power_of_two())
        }
    }

    pub(super) fn conclude(self) -> Judgement {
        let (chosen, runs) = self.chosen_run().unzip();
        let run = chosen.unwrap_or_else(|| self.whole.clone());
        let doubt = self.doubt(&run, runs.is_none());
        let ((count, _, first_skipped), own) = (&self.skipped, &self.evidence.own_names);
        let Run { asked, free, length, .. } = run;
        let goal = asked.puzzle().goal().tower_needle().filter(|_| asked.is_solved());
        let names = own.iter().map(|(name, it)| {
            format!("{} is {it}{}", quote(name), if Some(*it) == goal { " (the goal)" } else { "" })
        });
        let names = (!own.is_empty())
            .then(|| format!("of the needles, {}", Vec::from_iter(names).join(", ")));
        let solves_another = !asked.is_solved()
            && free.is_solved()
            && (asked.illegal.is_some()
                || length > 2
                || length == 1 && self.task.puzzle.disk_count().get() == 1);
        let skipped = first_skipped.as_ref().map(|Doubt { line, reason }| match count {
            1 => format!("skipped line {line}, which is not a move: {reason}"),
            _ => format!("skipped {count} lines that are not moves, from line {line}: {reason}"),
        });
        Judgement {
            replay: if solves_another { free } else { asked },
            solves_another,
            doubt,
            length,
            first_move: self.whole.lines[0],
            has_moves: self.evidence.can_pass && self.evidence.can_fail,
            remarks: [runs, names].into_iter().flatten().collect(),
            skipped,
        }
    }
}
