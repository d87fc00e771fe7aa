//! Streaming an output through the wording that was learned from its opening.

use super::pair::Counts;
use super::reading::Reading;
use super::{Listener, STRETCH, Written};

/// What the records so far tell about the next.
#[derive(Default)]
pub(super) struct Stream {
    pub(super) reading: Option<Reading>,
    moves: u64,
    follows_move: bool,
    /// The last doubtful move before the first sure one. It is a heading wherever it comes again.
    heading: String,
    /// A doubtful move and what follows it, until a sure one shows that it counts.
    held: Vec<(u64, String, Option<Written>)>,
}

impl Stream {
    pub(super) fn take(&mut self, line: u64, text: &str, listener: &mut impl Listener) {
        let found =
            self.reading.as_ref().and_then(|it| it.read(text, self.moves, self.follows_move));
        let found = found.filter(|it| it.1 == Counts::Anywhere || text != self.heading);
        self.follows_move = found.is_some();
        match found {
            Some((written, Counts::Anywhere)) => {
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
}
