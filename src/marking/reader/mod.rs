//! Reads the moves in an output, however they are worded.
//!
//! A program words its moves alike, so its output is a [`table`]. The opening stretch is cut into
//! [`records`] and those into [`tokens`]. Among records of one shape, two [`columns`] hold the
//! needles' [`names`], which gives a [`wording`]. The whole output is then [`stream`]ed through
//! it, and so is each of its bracketed [`lists`]. A disk may stand [`beside`] its move. No move is
//! played to choose a reading.

mod beside;
mod columns;
mod header;
mod lists;
mod names;
mod pattern;
mod records;
mod stream;
mod table;
mod tokens;
mod wording;

use std::io::{self, BufRead};

use super::Assignment;
use super::judge::{Doubt, Judgement};
use crate::text::{self, Line, narrow};
use lists::{ListEvent, Scanner, holds_moves};
pub(crate) use pattern::Pattern;
use stream::Stream;

/// How many items tell what a list is for.
const SAMPLE: usize = 20;

pub(super) fn read(input: impl BufRead, task: &Assignment) -> io::Result<Judgement> {
    let mut output = ProgramOutput { task, text: Stream::new(task, false), open: None, last: None };
    let mut scanner = Scanner::default();
    for line in text::lines(input, records::LONGEST) {
        let mut line = plain(line?);
        if task.pattern.is_none() && (!scanner.is_outside() || line.text.contains('[')) {
            let (mut start, end) = (0, (!line.cut).then_some((line.text.len(), '\n')));
            for (at, sign) in line.text.char_indices().chain(end) {
                if let Some(event) = scanner.take(sign, line.number)
                    && output.hear(event, line.number)?
                {
                    start = line.text.ceil_char_boundary(at + 1);
                }
            }
            line.text.drain(..start);
        }
        if !output.feed(&line)? {
            return output.finish();
        }
    }
    if let Some(event) = scanner.end(false) {
        output.hear(event, 0)?;
    }
    output.finish()
}

/// The line without its colours and LaTeX's bracket sizes, and with full-width forms as ASCII.
fn plain(mut line: Line) -> Line {
    if line.text.contains("\x1b[") {
        line.text = anstream::adapter::strip_str(&line.text).to_string();
    }
    if !line.text.is_ascii() {
        line.text = line.text.chars().map(narrow).collect();
    }
    if line.text.contains("\\right]") {
        line.text = line.text.replace("\\right]", "]");
    }
    // R puts this before all that it prints, and an exported game has rows in which nothing moves.
    if line.text.starts_with("[1] \"") {
        line.text.drain(..4);
    } else if line.text.contains(",refused,") || line.text.contains(",start,,,") {
        line.text.clear();
    }
    line
}

struct ProgramOutput<'a> {
    task: &'a Assignment,
    /// What follows the last list of moves, or everything if there is none.
    text: Stream<'a>,
    open: Option<BracketedList<'a>>,
    last: Option<BracketedList<'a>>,
}

struct BracketedList<'a> {
    stream: Stream<'a>,
    sample: Vec<String>,
    length: usize,
    /// Its first line and its last.
    lines: [u64; 2],
    is_whole: bool,
    /// The length of the longest list of moves before it.
    longest_before: usize,
    /// The first line after it that has words.
    prose: Option<u64>,
    /// The line of a closing `moves = []`.
    emptied: Option<u64>,
}

impl ProgramOutput<'_> {
    /// Whether a list of moves has ended, which makes a draft of all that came before it.
    fn hear(&mut self, event: ListEvent, line: u64) -> io::Result<bool> {
        match event {
            ListEvent::Item(item) => {
                let list = self.open.get_or_insert_with(|| BracketedList {
                    stream: Stream::new(self.task, true),
                    sample: Vec::new(),
                    length: 0,
                    lines: [item.number; 2],
                    is_whole: true,
                    longest_before: self
                        .last
                        .as_ref()
                        .map_or(0, |it| it.length.max(it.longest_before)),
                    prose: None,
                    emptied: None,
                });
                list.sample.extend((list.length < SAMPLE).then(|| item.text.clone()));
                (list.length, list.lines[1]) = (list.length + 1, line);
                list.stream.feed(&item).map(|()| false)
            }
            ListEvent::End { is_whole } => {
                let is_answer = |it: &BracketedList| holds_moves(&it.sample);
                let Some(list) = self.open.take().filter(is_answer) else { return Ok(false) };
                (self.last, self.text) =
                    (Some(BracketedList { is_whole, ..list }), Stream::new(self.task, false));
                Ok(true)
            }
        }
    }

    /// Whether to read on.
    fn feed(&mut self, line: &Line) -> io::Result<bool> {
        if self.open.as_ref().is_some_and(|it| it.stream.has_learned()) {
            return Ok(true);
        }
        if let Some(list) = self.last.as_mut().filter(|_| line.text.contains(char::is_alphabetic)) {
            list.prose =
                list.prose.or((line.text.split_whitespace().count() > 2).then_some(line.number));
            list.emptied = line.text.replace(' ', "").ends_with("=[]").then_some(line.number);
        }
        self.text.feed(line)?;
        Ok(!self.text.has_heard_enough())
    }

    fn finish(self) -> io::Result<Judgement> {
        let after = self.text.finish()?;
        let Some(list) = self.last else { return Ok(after) };
        let (mut answer, [first, last]) = (list.stream.finish()?, list.lines);
        answer.heed(&after);
        // A piece that the closing words quote, or one of several runs, is not the answer.
        let is_piece =
            list.prose.is_some_and(|line| line == last || list.length < list.longest_before)
                || list.longest_before > 0
                    && (answer.solves_another || list.longest_before + list.length == 2);
        let doubt = match () {
            () if !list.is_whole => Some((last, "the list of moves breaks off here")),
            () if is_piece && !answer.is_solved() => {
                Some((first, "this last list may be only part of the answer"))
            }
            () => list.emptied.map(|line| (line, "the last list is empty")),
        };
        answer.doubt = answer.doubt.or(doubt.map(|(line, reason)| Doubt::at(line, reason)));
        answer.skipped = (list.longest_before > 0 || first > 2 || after.skipped.is_some())
            .then(|| format!("only the list that begins in line {first} is judged"));
        Ok(answer)
    }
}
