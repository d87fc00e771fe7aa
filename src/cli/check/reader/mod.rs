//! Reads the moves in a program's output, however they are worded.
//!
//! A program words all its moves alike. So the opening stretch is cut into [`records`] in each likely way, and
//! [`learn`] looks for the repeated shape with two places that take the needles' [`names`]. The reading that explains
//! most records is kept, and the whole output is streamed through its [`wording`]. No rule of the game has a say.

mod columns;
mod learn;
mod names;
mod records;
mod stream;
mod tokens;
mod wording;
mod words;

use std::cmp::Reverse;
use std::io::{self, BufRead};
use std::mem;

use crate::puzzle::{Move, Needle, Puzzle};
use crate::text::{Line, Lines};
use records::{Cut, Cutter, LONGEST};
use stream::Reader;
use tokens::{JOINT, tokens};

/// The most lines in the opening stretch, and the most records that are learned from or held back.
const STRETCH: usize = 1000;

/// Learning is slower than reading, so it is given up where this many stretches hold no move.
const MOST_STRETCHES: usize = 10;

/// How `hanoi console` asks for a move. It reports each one that is made, and names disks by their widths.
const CONSOLE_PROMPT: &str = "What is your move? (give first the source stack";

/// A move as it was written.
#[derive(Clone, Debug)]
pub(super) struct Written {
    /// The move, or the name in it that is no needle's.
    pub(super) step: Result<Move, String>,
    /// The disk that it names, from 1.
    pub(super) disk: Option<u64>,
}

/// Hears what an output holds, in order.
pub(super) trait Listener {
    /// The needles have names of the program's own, which are taken for these.
    fn named(&mut self, _names: &[(String, Needle)]) {}
    /// A record, and the move in it if there is one.
    fn record(&mut self, line: u64, text: &str, written: Option<&Written>);
    fn has_heard_enough(&self) -> bool {
        false
    }
}

pub(super) fn read(
    input: impl BufRead,
    puzzle: &Puzzle,
    listener: &mut impl Listener,
) -> io::Result<()> {
    let mut lines = Lines::in_pieces(input, LONGEST);
    let mut tries = 0..MOST_STRETCHES;
    let (opening, mut reader) = loop {
        let (mut opening, mut size) = (Vec::new(), 0);
        while opening.len() < STRETCH && size < 2 * LONGEST {
            let Some(line) = lines.next().transpose()? else { break };
            size += line.text.len();
            opening.push(line);
        }
        if opening.is_empty() {
            return Ok(());
        }
        if let Some(reader) = tries.next().and_then(|_| best_reading(&opening, puzzle)) {
            break (opening, reader);
        }
        let mut cutter = Cutter::new(Cut::Lines);
        for line in &opening {
            cutter.feed(line, |line, text| listener.record(line, text, None))?;
        }
    };
    listener.named(&reader.wording.names.own);
    reader.stream(opening.into_iter().map(Ok).chain(lines), listener)
}

/// How much of the opening stretch a reading explains.
#[derive(Default)]
struct Tally {
    moves: usize,
    last_line: u64,
    share_lines: bool,
}

impl Listener for Tally {
    fn record(&mut self, line: u64, _: &str, written: Option<&Written>) {
        if written.is_some() {
            self.moves += 1;
            self.share_lines |= mem::replace(&mut self.last_line, line) == line;
        }
    }
}

/// The reading that explains most of the opening stretch.
fn best_reading(opening: &[Line], puzzle: &Puzzle) -> Option<Reader> {
    let by_lines = reading(Cut::Lines, opening, puzzle);
    let in_lines = by_lines.as_ref().map_or(0, |(_, tally)| tally.moves);
    // Part of a line says less than the whole of it, unless the lines really are not the records.
    let others = Cut::others(opening).filter_map(|cut| reading(cut, opening, puzzle));
    let others = others.filter(|(reader, tally)| {
        tally.share_lines || matches!(reader.cut, Cut::Within(..)) && tally.moves > 2 * in_lines
    });
    // Where an answer gives its moves twice, the later list is the final one.
    let best = by_lines.into_iter().chain(others).min_by_key(|(reader, tally)| {
        Reverse((tally.moves, tally.last_line, reader.wording.places.disk.is_some()))
    });
    best.map(|(reader, _)| reader)
}

fn reading(cut: Cut, opening: &[Line], puzzle: &Puzzle) -> Option<(Reader, Tally)> {
    let (mut cutter, mut texts) = (Cutter::new(cut.clone()), Vec::new());
    let mut keep = |_, text: &str| texts.extend((texts.len() < STRETCH).then(|| text.to_owned()));
    // A record that is too long is an error only if this reading is chosen.
    let _ = opening.iter().try_for_each(|line| cutter.feed(line, &mut keep));
    let is_console = opening.iter().any(|line| line.text.starts_with(CONSOLE_PROMPT));
    texts.retain(|text| !text.starts_with(CONSOLE_PROMPT));
    let wording = learn::learn(&texts.iter().map(|text| tokens(text)).collect::<Vec<_>>(), puzzle)?;
    if cut != Cut::Lines && (is_console || wording.slots.iter().any(|slot| slot.text == JOINT)) {
        return None;
    }
    let mut reader = Reader::new(cut, wording, *puzzle, is_console);
    let (mut trial, mut tally) = (reader.clone(), Tally::default());
    let _ = trial.stream(opening.iter().cloned().map(Ok), &mut tally);
    reader.also_moves = trial.also_moves;
    Some((reader, tally))
}
