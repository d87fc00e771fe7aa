//! How a program words its moves, and whether a record is worded so.

use super::tokens::{Sense, Token, TokenKind};

#[derive(Clone, Debug, Default)]
pub(super) struct Wording {
    /// The class of each token, and its text where that never changes.
    pub(super) cells: Vec<(TokenKind, Option<String>)>,
    /// Whether anything may follow, such as the stacks.
    pub(super) is_open: bool,
    /// The places of the source and the target.
    pub(super) needles: [usize; 2],
    pub(super) disk: Option<usize>,
    /// How much of the output it explains, and how well.
    pub(super) score: usize,
    /// Whether several different moves have it.
    pub(super) is_repeated: bool,
    /// Whether a word or an arrow gives the direction.
    pub(super) is_marked: bool,
    /// Whether a word says which number is the disk's.
    pub(super) is_labelled: bool,
    /// Whether it has only the words of "move the top disk from peg A to peg C".
    pub(super) is_plain: bool,
    /// Whether it seems to speak of a whole tower.
    pub(super) is_heading: bool,
    /// Whether its columns could well be something else than needles.
    pub(super) is_doubtful: bool,
}

impl Wording {
    fn accepts(&self, at: usize, token: &Token) -> bool {
        let (class, text) = &self.cells[at];
        *class == token.class && text.as_ref().is_none_or(|it| it == token.text)
    }

    fn is_as_long(&self, row: &[Token]) -> bool {
        row.len() == self.cells.len() || self.is_open && row.len() > self.cells.len()
    }

    pub(super) fn fits(&self, row: &[Token]) -> bool {
        self.is_as_long(row) && (0..self.cells.len()).all(|at| self.accepts(at, &row[at]))
    }

    /// The part of a record that fits, after a prompt. "From" and a third needle are no end of one.
    pub(super) fn after_prompt<'r, 'a>(&self, record: &'r [Token<'a>]) -> Option<&'r [Token<'a>]> {
        let start = (1..record.len()).find(|&at| self.fits(&record[at..]))?;
        let (last, first) = (record[start - 1], record[start]);
        let is_third = last.class == TokenKind::Number
            && first.class == TokenKind::Number
            && self.needles.contains(&0)
            && !self.is_marked
            || last.letter() == Some(true) && first.letter() == Some(true) && !self.is_marked;
        (!is_third && last.sense() != Some(Sense::From)).then(|| &record[start..])
    }

    /// Whether a record differs in one word alone, such as a disk's colour, and that is not the verb.
    pub(super) fn fits_but_for_a_word(&self, row: &[Token]) -> bool {
        let words = Vec::from_iter((0..self.cells.len()).filter(|&at| self.is_word(at)));
        let mut unlike = (0..self.cells.len()).filter(|&at| !self.accepts(at, &row[at]));
        self.is_as_long(row)
            && unlike
                .next()
                .is_some_and(|at| words.contains(&at) && (at != words[0] || words.len() == 1))
            && unlike.next().is_none()
    }

    fn is_word(&self, at: usize) -> bool {
        matches!(self.cells[at], (TokenKind::Word, Some(_)))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|it| it.0 == TokenKind::Word).filter_map(|it| it.1.as_deref())
    }

    pub(super) fn has_numbers_for_names(&self) -> bool {
        self.cells[self.needles[0]].0 == TokenKind::Number
    }

    /// Whether the record and the wording have seven in ten of their tokens in common, in the same order.
    pub(super) fn resembles(&self, record: &[Token]) -> bool {
        let mut common = vec![0; self.cells.len() + 1];
        for token in record {
            let mut diagonal = 0;
            for at in 0..self.cells.len() {
                let is_name = token.letter().is_some() || token.class == TokenKind::Number;
                let is_same = self.accepts(at, token) && (is_name || self.cells[at].1.is_some());
                let best = (diagonal + usize::from(is_same)).max(common[at]).max(common[at + 1]);
                diagonal = std::mem::replace(&mut common[at + 1], best);
            }
        }
        20 * common[self.cells.len()] >= 7 * (self.cells.len() + record.len())
    }
}
