//! Learning the table from an opening stretch, and then streaming the whole text through it.

use std::{io, mem};

use super::pattern::Pattern;
use super::records::{Cut, Cutter, LONGEST};
use super::table::{Progress, Table};
use crate::marking::Task;
use crate::marking::entry::{Entry, Evidence, STRETCH, Standing};
use crate::marking::judge::{Judge, Judgement};
use crate::puzzle::Puzzle;
use crate::text::Line;

/// Learning is slower than reading, so it is given up after this many stretches with no move.
const TRIES: usize = 20;

/// How `hanoi console` asks for a move, and words one. It names the disks by their widths.
const CONSOLE: [&str; 2] = ["What is your move? (give first", ": disk {disk} from {from} to {to}"];

pub(super) struct Stream<'a> {
    task: &'a Task,
    /// Whether the lines are the items of a list, each of which has to be a move.
    is_list: bool,
    opening: Vec<Line>,
    size: usize,
    tries: usize,
    reading: Option<(Cutter, Table, Progress)>,
    judge: Judge<'a>,
}

impl<'a> Stream<'a> {
    pub(super) fn new(task: &'a Task, is_list: bool) -> Self {
        Self {
            task,
            is_list,
            opening: Vec::new(),
            size: 0,
            tries: 0,
            reading: None,
            judge: Judge::new(task),
        }
    }

    pub(super) fn has_learned(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) fn has_heard_enough(&self) -> bool {
        self.judge.has_heard_enough()
    }

    pub(super) fn feed(&mut self, line: &Line) -> io::Result<()> {
        if let Some((cutter, table, so_far)) = &mut self.reading {
            return cutter.feed(line, |line, text| {
                self.judge.take(line, text, entry(table, text, so_far, self.is_list))
            });
        }
        self.size += line.text.len();
        self.opening.push(line.clone());
        if self.opening.len() < STRETCH && self.size < LONGEST { Ok(()) } else { self.learn(false) }
    }

    pub(super) fn finish(mut self) -> io::Result<Judgement> {
        if self.reading.is_none() {
            self.learn(true)?;
        }
        if let Some((cutter, table, so_far)) = &mut self.reading {
            cutter.end(|line, text| self.judge.take(line, text, entry(table, text, so_far, false)));
        }
        Ok(self.judge.conclude())
    }

    fn learn(&mut self, is_all: bool) -> io::Result<()> {
        let (mut lines, puzzle) = (mem::take(&mut self.opening), self.task.puzzle);
        let is_console =
            self.task.pattern.is_none() && lines.iter().any(|it| it.text.starts_with(CONSOLE[0]));
        let pattern = if is_console { CONSOLE[1].parse().ok() } else { self.task.pattern.clone() };
        self.tries += 1;
        let found = (self.tries <= TRIES)
            .then(|| best_cut(&lines, pattern.as_ref(), self.is_list, puzzle))
            .flatten();
        let Some((cut, records, mut table)) = found
            .filter(|it| is_all || it.2.wordings.iter().all(|it| it.is_repeated) || it.2.rows > 9)
        else {
            // The moves may have begun in the last few lines.
            self.opening = lines.split_off(if is_all || lines.len() < STRETCH {
                lines.len()
            } else {
                STRETCH - 100
            });
            self.size = 0;
            let mut cutter = Cutter::new(Cut::Lines);
            let is_endless = lines
                .last()
                .is_some_and(|it| it.cut && it.text.len() >= LONGEST && !it.text.contains(' '));
            lines.extend(lines.last().filter(|_| is_endless).cloned());
            return lines.iter().try_for_each(|line| {
                let line = Line { cut: is_endless, ..line.clone() };
                cutter.feed(&line, |line, text| self.judge.take(line, text, Entry::ASIDE))
            });
        };
        if is_console {
            table.size = |width| width.div_ceil(2);
        }
        if !is_all {
            table.go_on();
        }
        self.judge.expect(self.evidence(&table, &records));
        self.reading = Some((Cutter::new(cut), table, Progress::default()));
        lines.iter().try_for_each(|line| self.feed(line))
    }

    fn evidence(&self, table: &Table, records: &[(u64, String)]) -> Evidence {
        let places = places(table, records);
        let mut gaps = Vec::from_iter(places.windows(2).map(|it| it[1] - it[0] - 1));
        gaps.sort_unstable();
        let (all, main) = (&table.wordings, table.wordings.first());
        let could_be_moves = records
            .iter()
            .filter(|it| table.read(&it.1, &mut Progress::default()).written.is_some());
        let other_lines = records.iter().filter(|it| !it.1.is_empty()).count() - places.len();
        let is_brief = other_lines < 3 && could_be_moves.count() == 1;
        let is_triple = self.is_list && main.is_some_and(|it| it.cells.len() == 6);
        // Repetition says nothing about a single move, so its own words have to.
        let lone = main.filter(|it| !it.is_repeated);
        let is_clear = lone.is_none_or(|it| it.is_plain || it.is_labelled || table.rows > 1);
        Evidence {
            own_names: if table.names.are_own { table.names.used.clone() } else { Vec::new() },
            usual_gap: gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0),
            has_direction: all.iter().all(|it| it.is_marked),
            names_disks: is_triple || main.is_none() || all.iter().any(|it| it.is_labelled),
            can_pass: lone.is_none_or(|it| {
                !it.is_heading && (is_clear || is_brief && (it.is_marked || it.disk.is_some()))
            }),
            can_fail: is_triple
                || is_clear
                    && (places.len() > 2 || other_lines < 4 || main.is_none())
                    && main.is_none_or(|it| !it.is_doubtful && !it.is_heading),
        }
    }
}

fn entry(table: &Table, text: &str, so_far: &mut Progress, is_list: bool) -> Entry {
    let entry = table.read(text, so_far);
    if is_list && !entry.counts() { Entry { standing: Standing::Near, ..entry } } else { entry }
}

/// Which of the records are moves.
fn places(table: &Table, records: &[(u64, String)]) -> Vec<usize> {
    let mut so_far = Progress::default();
    (0..records.len()).filter(|&at| table.read(&records[at].1, &mut so_far).counts()).collect()
}

type Learned = (Cut, Vec<(u64, String)>, Table);

/// The cut whose main wording explains most of the lines.
fn best_cut(
    lines: &[Line],
    pattern: Option<&Pattern>,
    is_list: bool,
    puzzle: Puzzle,
) -> Option<Learned> {
    let learn = |cut: Cut| {
        let (mut cutter, mut records) = (Cutter::new(cut.clone()), Vec::new());
        for line in lines {
            // A record that is too long is an error only if this cut is chosen.
            let _ = cutter.feed(line, |line, text| records.push((line, text.to_owned())));
        }
        records.truncate(STRETCH);
        let table =
            Table::learn(&Vec::from_iter(records.iter().map(|it| &*it.1)), pattern, puzzle)?;
        Some((cut, records, table))
    };
    let mut best = learn(pattern.cloned().map_or(Cut::Lines, Cut::AfterMatch));
    let score = |it: &Learned| it.2.wordings.first().map(|it| (it.is_repeated, it.score));
    let is_repeated = best.as_ref().and_then(score).is_some_and(|it| it.0);
    let cuts = Cut::likely(lines).filter(|it| {
        pattern.is_none() && !is_list && !(is_repeated && matches!(it, Cut::Joined(_)))
    });
    for learned in cuts.filter_map(learn) {
        let (cut, records, table) = &learned;
        let (places, main) = (places(table, records), &table.wordings[0]);
        // Part of a line says less than the whole, unless moves share lines and leave little else.
        let lines = places.chunk_by(|&one, &next| records[one].0 == records[next].0).count();
        let is_dense = places.last().is_some_and(|last| 3 * places.len() > 2 * (last - places[0]));
        let is_likely = match cut {
            Cut::Joined(_) => main.is_marked,
            // "A to C A to B" is not cut before "to".
            Cut::Before(_) if main.needles[0].abs_diff(main.needles[1]) == 1 => false,
            _ => 4 * lines <= 3 * places.len(),
        };
        if is_likely
            && is_dense
            && main.is_repeated
            && score(&learned) > best.as_ref().and_then(score)
        {
            best = Some(learned);
        }
    }
    best
}
