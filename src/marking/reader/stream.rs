//! Learning the table from an opening stretch, and then streaming the whole text through it.

use std::cmp::Reverse;
use std::{io, mem};

use super::beside::Beside;
use super::pattern::Pattern;
use super::records::{Cut, Cutter, LONGEST, too_long};
use super::table::{Table, TableProgress};
use crate::marking::Assignment;
use crate::marking::entry::{Entry, Evidence, Likelihood, STRETCH};
use crate::marking::judge::{Judge, Judgement};
use crate::puzzle::Puzzle;
use crate::text::Line;

/// Learning is slower than reading, so it is given up after this many stretches with no move.
const TRIES: usize = 20;

/// How `hanoi console` asks for a move, and words one. It names the disks by their widths.
const CONSOLE: [&str; 2] = ["What is your move? (give first", ": disk {disk} from {from} to {to}"];

pub(super) struct Stream<'a> {
    task: &'a Assignment,
    /// Whether the lines are the items of a list, each of which has to be a move.
    is_list: bool,
    opening: Vec<Line>,
    size: usize,
    tries: usize,
    reading: Option<(Cutter, StreamReading)>,
    judge: Judge<'a>,
}

/// One way to cut the opening, and what it then shows.
struct Learned {
    cut: Cut,
    records: Vec<(u64, String)>,
    table: Table,
    entries: Vec<Entry>,
    /// Which of the records are moves.
    places: Vec<usize>,
}

struct StreamReading {
    table: Table,
    so_far: TableProgress,
    beside: Option<Beside>,
    /// The records since the last move.
    tail: Vec<Line>,
    is_list: bool,
}

impl StreamReading {
    fn take(&mut self, line: u64, text: &str, judge: &mut Judge) {
        let mut entry = self.table.read(text, &mut self.so_far);
        if self.is_list && !entry.counts() && !text.is_empty() {
            entry.standing = Likelihood::Near;
        }
        if entry.counts() {
            self.tail.clear();
        } else if self.tail.len() < STRETCH {
            self.tail.push(Line { number: line, text: text.into(), is_utf8: true, cut: false });
        }
        match &mut self.beside {
            Some(beside) => beside.take(line, text, entry, judge),
            None => judge.take(line, text, entry),
        }
    }
}

impl<'a> Stream<'a> {
    pub(super) fn new(task: &'a Assignment, is_list: bool) -> Self {
        let judge = Judge::new(task);
        Self { task, is_list, opening: Vec::new(), size: 0, tries: 0, reading: None, judge }
    }

    pub(super) fn has_learned(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) fn has_heard_enough(&self) -> bool {
        self.judge.has_heard_enough()
    }

    pub(super) fn feed(&mut self, line: &Line) -> io::Result<()> {
        if let Some((cutter, reading)) = &mut self.reading {
            return cutter.feed(line, |line, text| reading.take(line, text, &mut self.judge));
        }
        self.size += line.text.len();
        self.opening.push(line.clone());
        if self.opening.len() < STRETCH && self.size < LONGEST { Ok(()) } else { self.learn(false) }
    }

    /// What follows the moves is read by itself too, as it may be the answer in another form.
    pub(super) fn finish(self) -> io::Result<Judgement> {
        let mut after = Self::new(self.task, false);
        let (mut judgement, tail) = self.conclude()?;
        tail.iter().try_for_each(|it| after.feed(it))?;
        judgement.heed(&after.conclude()?.0);
        Ok(judgement)
    }

    fn conclude(mut self) -> io::Result<(Judgement, Vec<Line>)> {
        if self.reading.is_none() {
            self.learn(true)?;
        }
        if let Some((cutter, reading)) = &mut self.reading {
            cutter.end(|line, text| reading.take(line, text, &mut self.judge));
            reading.beside.iter_mut().for_each(|it| it.release(&mut self.judge));
        }
        Ok((self.judge.conclude(), self.reading.map(|it| it.1.tail).unwrap_or_default()))
    }

    fn learn(&mut self, is_all: bool) -> io::Result<()> {
        let (mut lines, is_free) = (mem::take(&mut self.opening), self.task.pattern.is_none());
        let is_console = is_free && lines.iter().any(|it| it.text.starts_with(CONSOLE[0]));
        let pattern = if is_console { CONSOLE[1].parse().ok() } else { self.task.pattern.clone() };
        self.tries += 1;
        let found =
            (self.tries <= TRIES).then(|| self.best_cut(&lines, pattern.as_ref())).flatten();
        let is_enough = |it: &Table| it.wordings.iter().all(|it| it.is_repeated) || it.rows > 9;
        let Some(learned) = found.filter(|it| is_all || is_enough(&it.table)) else {
            if let Some(it) = lines.last().filter(|it| it.cut && !it.text.contains(' ')) {
                return Err(too_long(it.number));
            }
            // The moves may have begun in the last few lines.
            if !is_all && lines.len() == STRETCH {
                self.opening = lines.split_off(STRETCH - 100);
            }
            self.size = 0;
            lines.iter().for_each(|it| self.judge.take(it.number, it.text.trim(), Entry::ASIDE));
            return Ok(());
        };
        let beside =
            Beside::learn(&learned.records, &learned.entries).filter(|_| pattern.is_none());
        self.judge.expect(learned.evidence(self.is_list));
        let Learned { cut, mut table, .. } = learned;
        if is_console {
            table.size = |width| width.div_ceil(2);
        }
        if !is_all {
            table.go_on();
        }
        let reading = StreamReading {
            table,
            so_far: TableProgress::default(),
            beside,
            tail: Vec::new(),
            is_list: self.is_list,
        };
        self.reading = Some((Cutter::new(cut), reading));
        lines.iter().try_for_each(|line| self.feed(line))
    }

    /// The cut whose main wording explains most of the lines.
    fn best_cut(&self, lines: &[Line], pattern: Option<&Pattern>) -> Option<Learned> {
        let learn = |cut| Learned::new(cut, lines, pattern, self.task.puzzle);
        let whole = learn(pattern.cloned().map_or(Cut::Lines, Cut::AfterMatch));
        if pattern.is_some() || self.is_list {
            return whole;
        }
        let score = |it: &Learned| (it.table.wordings[0].is_repeated, it.table.wordings[0].score);
        let is_repeated = whole.as_ref().is_some_and(|it| score(it).0);
        let cuts = Cut::likely(lines).filter(|it| !(is_repeated && matches!(it, Cut::Joined(_))));
        let others = cuts.filter_map(learn).filter(Learned::is_likely);
        whole.into_iter().chain(others).min_by_key(|it| Reverse(score(it)))
    }
}

impl Learned {
    fn new(cut: Cut, lines: &[Line], pattern: Option<&Pattern>, puzzle: Puzzle) -> Option<Self> {
        let (mut cutter, mut records) = (Cutter::new(cut.clone()), Vec::new());
        for line in lines {
            // A record that is too long is an error only if this cut is chosen.
            let _ = cutter.feed(line, |line, text| records.push((line, text.to_owned())));
        }
        records.truncate(STRETCH);
        let texts = Vec::from_iter(records.iter().map(|it| &*it.1));
        let table = Table::learn(&texts, pattern, puzzle)?;
        let entries = table.entries(&texts);
        let places = (0..entries.len()).filter(|&at| entries[at].counts()).collect();
        Some(Self { cut, records, table, entries, places })
    }

    /// Part of a line says less than the whole, unless moves share lines and leave little else.
    fn is_likely(&self) -> bool {
        let (Self { records, places, .. }, main) = (self, &self.table.wordings[0]);
        let lines = places.chunk_by(|&one, &next| records[one].0 == records[next].0).count();
        let is_dense = places.last().is_some_and(|last| 3 * places.len() > 2 * (last - places[0]));
        let suits = match self.cut {
            Cut::Joined(_) => main.is_marked,
            // "A to C, A to B" is not cut before "to".
            Cut::Before(_) if !main.is_marked && main.words().count() < 2 => false,
            // What stands between two pairs could belong to either.
            Cut::AfterMatch(_) if main.cells.len() > 3 => false,
            _ => 4 * lines <= 3 * places.len(),
        };
        suits && is_dense && main.is_repeated
    }

    fn evidence(&self, is_list: bool) -> Evidence {
        let Self { records, table, entries, places, .. } = self;
        let mut gaps = Vec::from_iter(places.windows(2).map(|it| it[1] - it[0] - 1));
        gaps.sort_unstable();
        let (all, main) = (&table.wordings, table.wordings.first());
        let other_lines = records.iter().filter(|it| !it.1.is_empty()).count() - places.len();
        let is_brief =
            other_lines < 3 && entries.iter().filter(|it| it.written.is_some()).count() == 1;
        let is_triple = is_list && main.is_some_and(|it| it.cells.len() == 6);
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
