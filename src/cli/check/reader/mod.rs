//! Reads the moves in a program's output, however they are worded.
//!
//! A program words all its moves alike. So the opening stretch is cut into [`records`] in each likely way, and
//! [`learn`] tries every [`pair`] of places in the commonest shapes as the needles. The [`wording`] that explains most
//! records is kept, and the whole output is [`stream`]ed through it. A line that repetition says nothing about, as the
//! only move or one in other words, counts if it is a plain move by itself. No rule of the game has a say.

mod learn;
mod names;
mod pair;
mod records;
mod stream;
mod tokens;
mod wording;
mod words;

use std::cmp::Reverse;
use std::io::{self, BufRead};

use crate::puzzle::{Move, Needle, Puzzle};
use crate::text::{Line, Lines};
use records::{Cut, Cutter, LONGEST};
use stream::Stream;
use tokens::{CONSOLE_PROMPT, tokens};
use wording::Wording;

/// The most lines in the opening stretch, and the most records that are learned from or held back.
const STRETCH: usize = 1000;

/// Learning is slower than reading, so it is given up where this many stretches hold no move.
const MOST_STRETCHES: usize = 10;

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
    fn named(&mut self, names: &[(String, Needle)]);
    /// A record, and the move in it if there is one.
    fn record(&mut self, line: u64, text: &str, written: Option<&Written>);
    fn has_heard_enough(&self) -> bool;
}

pub(super) fn read(
    input: impl BufRead,
    puzzle: &Puzzle,
    listener: &mut impl Listener,
) -> io::Result<()> {
    let mut lines = Lines::in_pieces(input, LONGEST);
    for stretch in 0.. {
        let (mut opening, mut size) = (Vec::new(), 0);
        while opening.len() < STRETCH && size < 2 * LONGEST {
            let Some(line) = lines.next().transpose()? else { break };
            size += line.text.len();
            opening.push(line);
        }
        if opening.is_empty() {
            break;
        }
        let reading = (stretch < MOST_STRETCHES).then(|| best_reading(&opening, puzzle));
        let Some((cut, wording)) = reading.flatten() else {
            let mut cutter = Cutter::new(Cut::Lines);
            for line in &opening {
                cutter.feed(line, |line, text| listener.record(line, text, None))?;
            }
            continue;
        };
        listener.named(&wording.names.own);
        let (mut cutter, mut stream) = (Cutter::new(cut), Stream::default());
        for line in opening.into_iter().map(Ok).chain(lines) {
            cutter.feed(&line?, |line, text| stream.take(&wording, line, text, listener))?;
            if listener.has_heard_enough() {
                break;
            }
        }
        cutter.end(0, &mut |line, text| stream.take(&wording, line, text, listener));
        stream.release(false, listener);
        break;
    }
    Ok(())
}

/// The cut and the wording that explain most of the opening stretch.
fn best_reading(opening: &[Line], puzzle: &Puzzle) -> Option<(Cut, Wording)> {
    let is_console = opening.iter().any(|line| line.text.starts_with(CONSOLE_PROMPT));
    let (mut readings, mut by_lines) = (Vec::new(), 0);
    for cut in Cut::likely(opening).filter(|cut| *cut == Cut::Lines || !is_console) {
        let (mut cutter, mut texts) = (Cutter::new(cut.clone()), Vec::new());
        for line in opening {
            // A record that is too long is an error only if this reading is chosen.
            let _ = cutter.feed(line, |line, text| texts.push((line, text.to_owned())));
        }
        let records: Vec<_> = texts.iter().take(STRETCH).map(|(_, text)| tokens(text)).collect();
        let Some(wording) = learn::learn(&records, &cut, puzzle) else { continue };
        let moves = records.iter().zip(&texts).filter(|(record, _)| wording.fit(record).is_some());
        let lines: Vec<u64> = moves.map(|(_, &(line, _))| line).collect();
        // Part of a line says less than the whole of it, unless the lines really are not the records.
        let spans_lines = matches!(cut, Cut::Within(..)) && lines.len() > 2 * by_lines;
        if cut == Cut::Lines {
            by_lines = lines.len();
        } else if !spans_lines && lines.is_sorted_by(|one, next| one < next) {
            continue;
        }
        // Where an answer gives its moves twice, the later list is the final one.
        let rank = (lines.len(), lines.last().copied(), wording.places.disk.is_some());
        readings.push((rank, (cut, Wording { is_console, ..wording })));
    }
    readings.into_iter().min_by_key(|&(rank, _)| Reverse(rank)).map(|(_, reading)| reading)
}
