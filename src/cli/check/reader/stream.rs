//! Streaming an output through the wording that was learned from its opening.

use std::collections::HashSet;
use std::{io, mem};

use super::records::{Cut, Cutter};
use super::tokens::{Kind, Token, has, tokens};
use super::wording::{Places, Slot, Wording, shape};
use super::words::Meaning;
use super::{CONSOLE_PROMPT, Listener, STRETCH, Written};
use crate::puzzle::{DiskCount, Move, Needle, Puzzle};
use crate::text::Line;

/// One reading of an output, and how far it has come.
#[derive(Clone)]
pub(super) struct Reader {
    pub(super) cut: Cut,
    pub(super) wording: Wording,
    puzzle: Puzzle,
    is_console: bool,
    /// The other shapes that have turned out to be moves.
    pub(super) also_moves: HashSet<u64>,
    moves: u64,
    /// Whether the last record was a move.
    follows_move: bool,
    /// The records that read like moves before the first one.
    headings: HashSet<String>,
    /// What follows a doubtful move, which counts only if a sure one comes after it.
    held: Vec<(u64, String, Option<Written>)>,
}

impl Reader {
    pub(super) fn new(cut: Cut, wording: Wording, puzzle: Puzzle, is_console: bool) -> Self {
        let (also_moves, moves, follows_move, headings, held) = Default::default();
        Self { cut, wording, puzzle, is_console, also_moves, moves, follows_move, headings, held }
    }

    pub(super) fn stream(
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
        let found = self.find(text, &tokens);
        self.follows_move = found.is_some();
        if let Some((places, is_sure)) = found {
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
            // Among moves such as `13`, a total counts those so far, or at the top the 31 that five disks take.
            let is_announced =
                self.moves == 0 && self.puzzle == Puzzle::classic(DiskCount::nearest(5));
            let total = if is_announced { 31 } else { self.moves };
            let is_total = text.len() == 2 && total > 9 && text.parse() == Ok(total);
            return Some((
                places,
                !(is_total || !self.follows_move && self.is_tower(text, tokens)),
            ));
        }
        let has_words = wording.slots.iter().any(Slot::is_fixed_word);
        let by_hand = !self.also_moves.is_empty() && !has_words;
        let (places, is_sure) = if let Some(places) = wording.fit_after_prompt(tokens) {
            (places, true)
        } else if self.cut != Cut::Lines {
            return None;
        } else if let Some(places) = wording.fit(tokens, 1) {
            (places, false)
        } else {
            let places = wording.fit_loosely(tokens, by_hand)?;
            // A heading that is as short as a move states the task.
            let task = Move::new(Needle::A, self.puzzle.rules().last_needle());
            let is_terse = tokens.len() <= 4
                && tokens[places.from].kind == Kind::Word
                && places.from.max(places.to) + 1 == tokens.len()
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
