//! The one reader of moves, for what a player types and what a student's program prints.
//!
//! [`sentence`] finds two needles in a line. Where a line could as well be a heading, a total or a picture of
//! the stacks, the first move decides: a program words all its moves alike.

mod sentence;
mod tokens;
mod words;

use crate::puzzle::{Move, Needle, Position, Puzzle};
pub(super) use sentence::Trust;
use sentence::{Sentence, sentence};
use tokens::{Token, tokens};
use words::{Place, Word};

/// The longest line that is read, in bytes. It holds a whole game printed as one list.
pub(super) const LONGEST_LINE: usize = 64 * 1024;

/// No move is worded at such length, which keeps the work on a line small.
const MOST_TOKENS: usize = 256;

/// What may part several moves on one line, in the order tried.
const SEPARATORS: [&str; 6] = ["),", "],", "},", ";", ",", " "];

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Written {
    pub(super) step: Result<Move, UnknownNeedle>,
    /// The number of the disk that it names, from 1.
    pub(super) disk: Option<u64>,
    /// Sure, if it is worded like the first move.
    pub(super) trust: Trust,
}

/// A letter or number that stands where a needle should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum UnknownNeedle {
    #[error("there is no needle {0}")]
    Letter(char),
    #[error("there is no needle {0}")]
    Number(u64),
}

/// What the first move showed about how the rest are written.
#[derive(Clone, Debug)]
struct Style {
    shape: Vec<Token>,
    bare: bool,
    first_disk: u64,
}

/// Reads the lines of one list of moves, in order.
#[derive(Clone, Debug)]
pub(super) struct MoveReader {
    start: Position,
    last_needle: Needle,
    /// A player types no totals, and keeps to no one style.
    typed: bool,
    style: Option<Style>,
    /// The number of needle A, which the first move in digits settles.
    first_needle: Option<u64>,
    /// The header of a table, such as `move,disk,from,to`.
    columns: Vec<Word>,
    prints_stacks: bool,
}

impl MoveReader {
    /// For what a program printed.
    pub(super) fn printed(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.start(),
            last_needle: puzzle.rules().last_needle(),
            typed: false,
            style: None,
            first_needle: None,
            columns: Vec::new(),
            prints_stacks: false,
        }
    }

    /// For what a player types.
    pub(super) fn typed(puzzle: &Puzzle) -> Self {
        Self { typed: true, ..Self::printed(puzzle) }
    }

    /// The moves in the next line: as a rule one, or none if it is something else.
    pub(super) fn read(&mut self, line: &str) -> Vec<Written> {
        if let Some(moves) = SEPARATORS.iter().find_map(|separator| self.read_list(line, separator))
        {
            return moves;
        }
        let found = self.read_one(line);
        if found.is_none() && !self.typed {
            self.learn_from_other(&tokens(line));
        }
        found.into_iter().collect()
    }

    /// Whether two lines differ in nothing but their needles and numbers.
    pub(super) fn are_worded_alike(one: &str, other: &str) -> bool {
        shape(&tokens(one)) == shape(&tokens(other))
    }

    /// A line such as `[('A', 'C'), ('A', 'B')]`, if every part of it is a move.
    fn read_list(&mut self, line: &str, separator: &str) -> Option<Vec<Written>> {
        let parts =
            line.split(separator).map(|part| part.trim().trim_matches(['[', ']', '(', ')']));
        let parts = parts.filter(|part| !part.is_empty());
        if parts.clone().nth(1).is_none()
            || parts.clone().any(|part| part.len() < 2 || bare_number(part).is_some())
        {
            return None;
        }
        // `[3, 2], [4, 1], []` is three stacks.
        if line.contains("[]") || self.style.is_some() && separator == "]," {
            return None;
        }
        let mut trial = self.clone();
        let moves = parts.map(|part| trial.read_one(part)).collect::<Option<_>>()?;
        *self = trial;
        Some(moves)
    }

    fn read_one(&mut self, line: &str) -> Option<Written> {
        let tokens = Some(tokens(line)).filter(|tokens| tokens.len() <= MOST_TOKENS)?;
        let bare = bare_number(line);
        let found = match bare {
            Some(number) => self.bare_move(number)?,
            None => self.row(&tokens).or_else(|| sentence(&tokens))?,
        };
        if !self.believes(&found, &tokens) {
            return None;
        }
        let shape = shape(&tokens);
        let repeats = self.style.as_ref().is_some_and(|style| style.shape == shape);
        let style = self.style.get_or_insert_with(|| Style {
            shape,
            bare: bare.is_some(),
            first_disk: u64::from(found.disk != Some(0)),
        });
        let disk = found.disk.map(|disk| disk.saturating_add(1 - style.first_disk));
        if let (Token::Number(from), Token::Number(to)) = (found.from, found.to) {
            self.first_needle.get_or_insert(from.min(to).min(1));
        }
        let step =
            self.needle(found.from).and_then(|from| Ok(Move::new(from, self.needle(found.to)?)));
        Some(Written { step, disk, trust: if repeats { Trust::Sure } else { found.trust } })
    }

    /// `13`, which is a total unless the first move was written so.
    fn bare_move(&self, number: u64) -> Option<Sentence> {
        let (from, to) = (number / 10, number % 10);
        let allowed = self.typed || self.style.as_ref().is_none_or(|style| style.bare);
        (allowed && from.max(to) <= 4).then_some(Sentence {
            from: Token::Number(from),
            to: Token::Number(to),
            disk: None,
            trust: Trust::Sure,
        })
    }

    /// A row under a table's header.
    fn row(&self, tokens: &[Token]) -> Option<Sentence> {
        let cells = tokens.iter().filter(|token| !matches!(token, Token::Mark(_)));
        let is_value = |cell: &Token| matches!(cell, Token::Letter(_) | Token::Number(_));
        if cells.clone().count() != self.columns.len() || !cells.clone().all(is_value) {
            return None;
        }
        let cell =
            |name| cells.clone().nth(self.columns.iter().position(|&column| column == name)?);
        let disk =
            if let Some(&Token::Number(disk)) = cell(Word::Disk) { Some(disk) } else { None };
        Some(Sentence { from: *cell(Word::From)?, to: *cell(Word::To)?, disk, trust: Trust::Sure })
    }

    fn believes(&self, found: &Sentence, tokens: &[Token]) -> bool {
        match (found.trust, &self.style) {
            (Trust::Sure | Trust::Likely, _) | (Trust::TwoDigits | Trust::IfRepeated, None) => true,
            _ if self.typed => true,
            (Trust::TwoDigits, Some(_)) if !self.prints_stacks => true,
            (_, Some(style)) => style.shape == shape(tokens),
            (Trust::LikeTheFirst { could_open }, None) => {
                // `[2, 1]` before any move is the tower, where no first move could go leftwards.
                let falls = matches!((found.from, found.to), (Token::Number(from), Token::Number(to)) if from >= to);
                could_open && !(falls && self.start.tower_needle() == Some(Needle::A))
            }
        }
    }

    /// Notes what a line that is no move tells about later ones.
    fn learn_from_other(&mut self, tokens: &[Token]) {
        let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
        self.prints_stacks |=
            numbers == tokens.len() && (numbers > 2 || numbers == 1 && self.style.is_some());
        let word = |token: &Token| match *token {
            Token::Word(Word::Job(Place::First)) => Some(Word::From),
            Token::Word(Word::Job(Place::Last)) => Some(Word::To),
            Token::Word(word) => Some(word),
            _ => None,
        };
        let words: Vec<Word> = tokens.iter().filter_map(word).collect();
        let has_values =
            numbers > 0 || tokens.iter().any(|token| matches!(token, Token::Letter(_)));
        let heads_stacks = words.contains(&Word::Job(Place::Second));
        if !has_values && !heads_stacks && words.contains(&Word::From) && words.contains(&Word::To)
        {
            self.columns = words;
        }
    }

    fn needle(&self, token: Token) -> Result<Needle, UnknownNeedle> {
        match token {
            Token::Letter(letter) => {
                Needle::from_letter(letter).ok_or(UnknownNeedle::Letter(letter))
            }
            Token::Number(number) => number
                .checked_sub(self.first_needle.unwrap_or(1))
                .and_then(|index| Needle::from_index(usize::try_from(index).ok()?))
                .filter(|&needle| needle <= self.last_needle)
                .ok_or(UnknownNeedle::Number(number)),
            Token::Word(Word::Side(Place::First) | Word::Job(Place::First)) => Ok(Needle::A),
            Token::Word(Word::Side(Place::Second) | Word::Job(Place::Second)) => Ok(Needle::B),
            _ => Ok(self.last_needle),
        }
    }
}

/// The value of a line that is two digits and nothing else.
pub(super) fn bare_number(line: &str) -> Option<u64> {
    match *line.trim().as_bytes() {
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
            Some(u64::from((tens - b'0') * 10 + units - b'0'))
        }
        _ => None,
    }
}

/// A line's wording, without what changes from move to move.
fn shape(tokens: &[Token]) -> Vec<Token> {
    let blank = |token: &Token| match *token {
        Token::Number(_) => Token::Number(0),
        Token::Letter(_) | Token::Word(Word::Side(_) | Word::Job(_)) => Token::Letter('A'),
        other => other,
    };
    tokens.iter().map(blank).collect()
}

#[cfg(test)]
pub(super) mod tests;
