//! Streaming an output through the wording that was learned from its opening.

use super::pair::Pair;
use super::tokens::{Kind, Token, tokens};
use super::wording::Wording;
use super::words::Meaning;
use super::{Listener, STRETCH, Written};
use crate::puzzle::{DiskCount, Puzzle};

/// What the records so far tell about the next.
#[derive(Default)]
pub(super) struct Stream {
    moves: u64,
    follows_move: bool,
    /// Whether a line has been nothing but numbers, and no move. An odd `2 1` is then a stack.
    prints_stacks: bool,
    /// The last doubtful move before the first sure one. It is a heading wherever it comes again.
    heading: String,
    /// What follows a doubtful move, which counts only if a sure one comes after it.
    held: Vec<(u64, String, Option<Written>)>,
}

impl Stream {
    pub(super) fn take(
        &mut self,
        wording: &Wording,
        line: u64,
        text: &str,
        listener: &mut impl Listener,
    ) {
        let tokens = tokens(text);
        let found = match wording.fit(&tokens) {
            Some(row) => {
                let is_sure = !self.is_summary(text, row, wording.puzzle);
                Some((wording.written(row, wording.places), is_sure))
            }
            None => self.odd_move(wording, &tokens).filter(|_| text != self.heading),
        };
        let is_numbers = !tokens.is_empty() && tokens.iter().all(|it| it.kind == Kind::Number);
        self.follows_move = found.is_some();
        self.prints_stacks |= found.is_none() && is_numbers;
        match found {
            Some((written, true)) => {
                self.release(true, listener);
                self.moves += 1;
                listener.record(line, text, Some(&written));
            }
            Some(_) if self.moves == 0 => {
                text.clone_into(&mut self.heading);
                listener.record(line, text, None);
            }
            None if self.held.is_empty() => listener.record(line, text, None),
            _ => self.held.push((line, text.chars().take(STRETCH).collect(), found.map(|it| it.0))),
        }
        if self.held.len() > STRETCH {
            self.release(false, listener);
        }
    }

    pub(super) fn release(&mut self, are_moves: bool, listener: &mut impl Listener) {
        for (line, text, written) in self.held.drain(..) {
            let written = written.filter(|_| are_moves);
            self.moves += u64::from(written.is_some());
            listener.record(line, &text, written.as_ref());
        }
    }

    /// The move in a line that is worded unlike the rest, and whether it is sure.
    fn odd_move(&self, wording: &Wording, tokens: &[Token]) -> Option<(Written, bool)> {
        let names = &wording.names;
        // Stacks are the bulk of many outputs, and this spares them the search for a pair.
        let is_sign = |it: &Token| {
            matches!(it.meaning.as_label(), Meaning::From | Meaning::To | Meaning::Disk)
        };
        let is_data =
            tokens.iter().filter_map(Token::number).count() > 2 && !tokens.iter().any(is_sign);
        if !wording.is_by_lines || is_data {
            return None;
        }
        let (pair, is_sure) = Pair::plain_move(tokens, names)?;
        let is_stack = pair.could_be_stack() && (tokens.len() > 2 || self.prints_stacks);
        let is_call = pair.others().any(|at| pair.is_size(at));
        (names.knows(&tokens[pair.i]) && !is_stack && !is_call)
            .then(|| (wording.written(tokens, pair.places()), is_sure || wording.is_by_hand))
    }

    /// Whether a record that is worded like a move may be the total, `31`, or the whole tower, `[3, 2, 1]`.
    fn is_summary(&self, text: &str, tokens: &[Token], puzzle: Puzzle) -> bool {
        // Only five disks take a number of moves that reads as one.
        let is_announced = self.moves == 0 && puzzle == Puzzle::classic(DiskCount::nearest(5));
        let total = if is_announced { 31 } else { self.moves };
        let disks = (1..=puzzle.disk_count().get().into()).rev();
        let is_tower = text.starts_with('[') && tokens.iter().filter_map(Token::number).eq(disks);
        text.len() == 2 && total > 9 && text.parse() == Ok(total) || is_tower && !self.follows_move
    }
}
