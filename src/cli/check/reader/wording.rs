//! How one program words its moves, and reading a record by that.

use super::Written;
use super::names::{Names, usual};
use super::tokens::{Record, is_capital, number};
use crate::puzzle::{Move, Needle, Puzzle};

pub(super) struct Wording {
    pub(super) shape: String,
    /// The words that never change, and their places.
    pub(super) words: Vec<(usize, String)>,
    /// The places of the source and the target.
    pub(super) needles: [usize; 2],
    pub(super) disk: Option<usize>,
    /// The size of the disk that a number names.
    pub(super) size: fn(u64) -> u64,
    pub(super) names: Names,
    pub(super) puzzle: Puzzle,
}

/// A record that has the wording's shape.
pub(super) struct Fit {
    pub(super) written: Written,
    /// Whether it has the wording's words too.
    pub(super) is_exact: bool,
    /// How many tokens come before the move, such as a prompt's.
    pub(super) start: usize,
}

impl Wording {
    pub(super) fn fit(&self, record: &Record) -> Option<Fit> {
        let start = find(&self.shape, record)?;
        let row = &record.texts[start..];
        let is_exact = self.words.iter().all(|(at, word)| row[*at] == word);
        let both = self.needles.map(|at| row[at]);
        // A move to a needle that is not there is still a move, but `3 7` and "A tip" are none.
        let is_clear =
            !["00$", "ww$", "wtw$"].contains(&&*self.shape) || both.into_iter().all(is_capital);
        let is_slip = || is_exact && is_clear && both.iter().any(|it| self.names.know(&[it]));
        let written = self.written(row, self.needles, self.disk);
        (self.names.know(&both) || is_slip()).then_some(Fit { written, is_exact, start })
    }

    pub(super) fn is_list(&self) -> bool {
        self.shape.starts_with(['[', '(', '{'])
    }

    /// Whether a heading could say as much: from the first needle to the last, and no larger disk.
    pub(super) fn states_task(&self, written: &Written) -> bool {
        let task = Move::new(Needle::A, self.puzzle.rules().last_needle());
        written.step == Ok(task) && written.disk <= Some(1)
    }

    /// The move that stands in these places of a row.
    pub(super) fn written(
        &self,
        row: &[&str],
        [from, to]: [usize; 2],
        disk: Option<usize>,
    ) -> Written {
        let last = self.puzzle.rules().last_needle();
        let needle = |at: usize| self.names.needle(row[at], last).ok_or_else(|| row[at].to_owned());
        let disk = disk.and_then(|at| number(row[at])).map(self.size);
        Written { step: needle(from).and_then(|from| Ok(Move::new(from, needle(to)?))), disk }
    }
}

/// Where a record takes the shape, which a prompt or the opening of a list may come before.
pub(super) fn find(shape: &str, record: &Record) -> Option<usize> {
    let (start, texts) = (record.shape.find(shape)?, &record.texts);
    let before = &record.shape[..start];
    let is_open = || {
        before.ends_with([':', '=', '.', ')', '[', '(', '{', '?']) || texts[start - 1].contains('>')
    };
    // A heading has a title or states the task, and a stack has a needle for its label.
    let is_name =
        |at: usize| usual(texts[at]).is_some() && texts[at] != "a" || before[at..].starts_with('0');
    let is_heading = || {
        (0..before.find('(').unwrap_or(start)).any(is_name)
            || before[..start - 1].ends_with('p')
            || before.rfind('h') > before.rfind('m')
            || before.ends_with('[')
                && texts[texts.len() - 1].ends_with(']')
                && !shape.starts_with(['[', '(', '{'])
    };
    let is_asked = || before.contains(['q', '?']) || texts[texts.len() - 1].contains([',', ';']);
    let starts_sentence = || {
        shape.len() > 4
            && texts[start].len() > 1
            && texts[start].starts_with(char::is_uppercase)
            && usual(texts[start]).is_none()
    };
    (start == 0
        || is_open() && (is_asked() || !is_heading())
        || before.starts_with('q') && before.ends_with('m')
        || starts_sentence())
    .then_some(start)
}
