//! Reads the moves in a program's output, however they are worded.
//!
//! A program words all its moves alike. So the opening stretch is cut into [`records`] in each likely way, and
//! [`learn`] looks for the repeated shape with two places that take the needles' [`names`]. The reading that explains
//! most records is kept, and the whole output is streamed through its [`wording`]. No rule of the game has a say.

mod learn;
mod names;
mod records;
mod tokens;
mod wording;
mod words;

use std::collections::HashSet;
use std::io::{self, BufRead};
use std::mem;

use crate::puzzle::{Move, Needle, Puzzle};
use crate::text::{Line, Lines};
use records::{Cut, Cutter, LONGEST};
use tokens::{JOINT, Kind, Token, has, tokens};
use wording::{Places, Wording, shape};
use words::Meaning;

/// The most lines in the opening stretch, and the most records that are learned from or held back.
const STRETCH: usize = 1000;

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
        if let Some(reader) = Reader::best(&opening, puzzle) {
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

/// One reading of an output, and how far it has come.
#[derive(Clone)]
struct Reader {
    cut: Cut,
    wording: Wording,
    puzzle: Puzzle,
    is_console: bool,
    /// The other shapes that have turned out to be moves.
    also_moves: HashSet<u64>,
    moves: u64,
    /// The records that read like moves before the first one.
    headings: HashSet<String>,
    /// What follows a doubtful move, which counts only if a sure one comes after it.
    held: Vec<(u64, String, Option<Written>)>,
}

impl Reader {
    fn best(opening: &[Line], puzzle: &Puzzle) -> Option<Self> {
        let by_lines = Self::learn(Cut::Lines, opening, puzzle);
        let in_lines = by_lines.as_ref().map_or(0, |(_, tally)| tally.moves);
        // Part of a line says less than the whole of it, unless the lines really are not the records.
        let others = Cut::others(opening)
            .filter_map(|cut| Self::learn(cut, opening, puzzle))
            .filter(|(reader, tally)| {
                tally.share_lines
                    || matches!(reader.cut, Cut::Within(..)) && tally.moves > 2 * in_lines
            });
        let merit = |(reader, tally): &(Self, Tally)| {
            (tally.moves, tally.last_line, reader.wording.places.disk.is_some())
        };
        let best = by_lines
            .into_iter()
            .chain(others)
            .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best });
        best.map(|(reader, _)| reader)
    }

    fn learn(cut: Cut, opening: &[Line], puzzle: &Puzzle) -> Option<(Self, Tally)> {
        let (mut cutter, mut texts) = (Cutter::new(cut.clone()), Vec::new());
        let mut keep =
            |_, text: &str| texts.extend((texts.len() < STRETCH).then(|| text.to_owned()));
        // A record that is too long is an error only if this reading is chosen.
        let _ = opening.iter().try_for_each(|line| cutter.feed(line, &mut keep));
        let is_console = opening.iter().any(|line| line.text.starts_with(CONSOLE_PROMPT));
        texts.retain(|text| !text.starts_with(CONSOLE_PROMPT));
        let wording =
            learn::learn(&texts.iter().map(|text| tokens(text)).collect::<Vec<_>>(), puzzle)?;
        if cut != Cut::Lines && (is_console || wording.slots.iter().any(|slot| slot.text == JOINT))
        {
            return None;
        }
        let (also_moves, headings, held) = Default::default();
        let mut reader = Self {
            cut,
            wording,
            puzzle: *puzzle,
            is_console,
            also_moves,
            moves: 0,
            headings,
            held,
        };
        let (mut trial, mut tally) = (reader.clone(), Tally::default());
        let _ = trial.stream(opening.iter().cloned().map(Ok), &mut tally);
        reader.also_moves = trial.also_moves;
        Some((reader, tally))
    }

    fn stream(
        &mut self,
        lines: impl Iterator<Item = io::Result<Line>>,
        listener: &mut impl Listener,
    ) -> io::Result<()> {
        let mut cutter = Cutter::new(self.cut.clone());
        for line in lines {
            cutter.feed(&line?, |line, text| self.take(line, text, listener))?;
            if listener.has_heard_enough() {
                break;
            }
        }
        cutter.end(0, &mut |line, text| self.take(line, text, listener));
        self.release(false, listener);
        Ok(())
    }

    fn take(&mut self, line: u64, text: &str, listener: &mut impl Listener) {
        let tokens = if text.starts_with(CONSOLE_PROMPT) { Vec::new() } else { tokens(text) };
        let mut written = None;
        if let Some((places, is_sure)) = self.find(text, &tokens) {
            if is_sure {
                self.release(true, listener);
                self.moves += 1;
                return listener.record(line, text, Some(&self.written(&tokens, places)));
            }
            if self.moves > 0 {
                written = Some(self.written(&tokens, places));
            } else if self.headings.len() < STRETCH {
                self.headings.insert(text.chars().take(STRETCH).collect());
            }
        }
        if written.is_none() && self.held.is_empty() {
            return listener.record(line, text, None);
        }
        self.held.push((line, text.chars().take(STRETCH).collect(), written));
        if self.held.len() > STRETCH {
            self.release(false, listener);
        }
    }

    /// The move in a record, and whether it is sure to be one even before the first or after the last.
    fn find(&mut self, text: &str, tokens: &[Token]) -> Option<(Places, bool)> {
        let wording = &self.wording;
        if let Some(places) = wording.fit(tokens, 0) {
            let is_total = text.len() == 2 && self.moves > 9 && text.parse() == Ok(self.moves);
            return Some((places, !(is_total || self.moves == 0 && self.is_tower(text, tokens))));
        }
        let has_words = wording.slots.iter().any(|slot| slot.is_fixed_word());
        let by_hand = !self.also_moves.is_empty() && !has_words;
        let (places, is_sure) = if let Some(places) = wording.fit_after_prompt(tokens) {
            (places, true)
        } else if self.cut != Cut::Lines {
            return None;
        } else if let Some(places) = wording.fit(tokens, 1) {
            (places, false)
        } else {
            let places = wording.fit_loosely(tokens, by_hand)?;
            // A heading as short as a move states the task.
            let task = Move::new(Needle::A, self.puzzle.variant().last_needle());
            let is_terse = tokens.len() <= 4
                && tokens[places.from].kind == Kind::Word
                && tokens[places.from.max(places.to)].text == tokens[tokens.len() - 1].text
                && self.written(tokens, places).step != Ok(task);
            if is_terse {
                self.remember(tokens);
            }
            (places, by_hand || is_terse || places.disk.is_some())
        };
        let is_sure = is_sure || self.also_moves.contains(&shape(tokens));
        let is_heading = !is_sure && self.headings.contains(text);
        (!is_heading && !has(tokens, Meaning::NotMade)).then_some((places, is_sure))
    }

    fn remember(&mut self, tokens: &[Token]) {
        if self.also_moves.len() < STRETCH {
            self.also_moves.insert(shape(tokens));
        }
    }

    /// Whether it is the whole tower, such as `[3, 2, 1]`.
    fn is_tower(&self, text: &str, tokens: &[Token]) -> bool {
        let disks = (1..=self.puzzle.disk_count().get().into()).rev();
        text.starts_with('[') && tokens.iter().filter_map(Token::number).eq(disks)
    }

    fn written(&self, tokens: &[Token], places: Places) -> Written {
        let needle = |at: usize| {
            self.wording.names.needle(&tokens[at]).ok_or_else(|| tokens[at].text.to_owned())
        };
        let step = needle(places.from).and_then(|from| Ok(Move::new(from, needle(places.to)?)));
        let disk = places.disk.and_then(|at| tokens[at].number()).map(|disk| match disk {
            width if self.is_console => width.div_ceil(2),
            _ => disk.saturating_add(self.wording.disks_from_zero.into()),
        });
        Written { step, disk }
    }

    fn release(&mut self, are_moves: bool, listener: &mut impl Listener) {
        for (line, text, written) in mem::take(&mut self.held) {
            let written = written.filter(|_| are_moves);
            self.moves += u64::from(written.is_some());
            if written.is_some() && text.contains(char::is_alphabetic) {
                self.remember(&tokens(&text));
            }
            listener.record(line, &text, written.as_ref());
        }
    }
}
