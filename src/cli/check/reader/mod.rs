//! Reads the moves in a program's output, however they are worded.
//!
//! A program words all its moves alike. So the opening stretch is cut into [`records`] in each
//! likely way, and each record into [`tokens`]. Every [`pair`] of places in the commonest shapes is
//! tried as the needles, the [`wording`] that explains most records is kept, and the whole output
//! is [`stream`]ed through it. A record that repetition says nothing about, as the only move or one
//! in other words, is left to a [`reading`] of it alone. No move is played to choose a wording.

mod learn;
mod names;
mod pair;
mod reading;
mod records;
mod stream;
mod tokens;
mod wording;

use std::cmp::Reverse;
use std::io::{self, BufRead};

use crate::puzzle::{Move, Needle, Puzzle};
use crate::text::{self, Line};
use reading::Reading;
use records::{Cut, Cutter, LONGEST};
use stream::Stream;
use tokens::Record;

/// The most lines in the opening stretch, and the most records that are learned from or held back.
const STRETCH: usize = 1000;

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

pub(super) fn read(input: impl BufRead, puzzle: &Puzzle, to: &mut impl Listener) -> io::Result<()> {
    let mut lines = text::lines(input, LONGEST);
    let (mut cutter, mut stream) = (Cutter::new(Cut::Lines), Stream::default());
    // Learning is slower than reading, so it is given up where ten stretches hold no move.
    let mut tries = 0..10;
    while !to.has_heard_enough() {
        let (mut stretch, mut size) = (Vec::new(), 0);
        while stretch.len() < STRETCH && size < LONGEST {
            let Some(line) = lines.next().transpose()? else { break };
            size += line.text.len();
            stretch.push(records::plain(line));
        }
        if stretch.is_empty() {
            break;
        }
        if let Some((cut, reading)) = tries.next().and_then(|_| best_reading(&stretch, puzzle)) {
            to.named(&reading.wording.names.own);
            (cutter.cut, stream.reading, tries) = (cut, Some(reading), 0..0);
        }
        for line in &stretch {
            cutter.feed(line, |line, text| stream.take(line, text, to))?;
        }
    }
    cutter.end(0, &mut |line, text| stream.take(line, text, to));
    stream.release(false, to);
    Ok(())
}

/// The cut and the wording that explain most of the opening stretch.
fn best_reading(opening: &[Line], puzzle: &Puzzle) -> Option<(Cut, Reading)> {
    // A line with an empty stack shows a position, whose parts can look like moves.
    let positions =
        Vec::from_iter(opening.iter().filter(|it| it.text.contains("[]")).map(|it| it.number));
    let mut by_lines = 0;
    let readings = Cut::likely(opening).into_iter().filter_map(|cut| {
        let texts = cut.records(opening);
        let records = Vec::from_iter(texts.iter().take(STRETCH).map(|it| Record::new(&it.1)));
        let wording = learn::learn(&records, puzzle)?;
        let is_move = |&at: &usize| {
            wording.fit(&records[at]).is_some()
                && (by_lines == 0 || !positions.contains(&texts[at].0))
        };
        let moves = Vec::from_iter((0..records.len()).filter(is_move));
        let (first, last, count) = (*moves.first()?, *moves.last()?, moves.len());
        // Part of a line says less than the whole, unless moves share lines or spread over them.
        let lines = moves.chunk_by(|&one, &next| texts[one].0 == texts[next].0).count();
        let is_spread =
            matches!(cut, Cut::Within(open, _) if count > (2 * by_lines).max((open != '{').into()));
        let is_list = (4 * lines <= 3 * count || is_spread) && last - first < 2 * count;
        let is_list = is_list && !(positions.len() > 2 && by_lines > 1);
        if cut == Cut::Lines {
            by_lines = count;
        }
        // Where an answer gives its moves twice, the later list is the final one.
        let rank = (count, texts[last].0, wording.disk.is_some());
        (cut == Cut::Lines || is_list)
            .then(|| (Reverse(rank), cut, Reading::new(wording, &records)))
    });
    readings.min_by_key(|&(rank, ..)| rank).map(|(_, cut, reading)| (cut, reading))
}
