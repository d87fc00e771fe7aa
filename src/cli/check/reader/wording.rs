//! How one program words its moves, and which records fit that.

use super::Written;
use super::names::Names;
use super::tokens::{Kind, Token, has};
use super::words::Meaning;
use crate::puzzle::{Move, Puzzle};

/// One token of a wording: its kind, and its text unless that may change from move to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot(pub(super) Kind, pub(super) Option<String>);

impl Slot {
    pub(super) fn new(token: &Token) -> Self {
        let varies = token.kind == Kind::Number || token.is_capital() || token.family().is_some();
        Self(token.kind, (!varies).then(|| token.text.to_owned()))
    }
}

/// Where a record names the parts of its move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) disk: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Wording {
    pub(super) slots: Vec<Slot>,
    /// Whether a record goes on with something that varies, such as the stacks.
    pub(super) is_open: bool,
    pub(super) places: Places,
    pub(super) disks_from_zero: bool,
    pub(super) names: Names,
    /// Only a whole line is read as a move in other words.
    pub(super) is_by_lines: bool,
    /// Whether the moves are worded at whim, as by a person, so that none is a heading.
    pub(super) is_by_hand: bool,
    /// The console names disks by their widths.
    pub(super) is_console: bool,
    pub(super) puzzle: Puzzle,
}

impl Wording {
    pub(super) fn written(&self, tokens: &[Token], places: Places) -> Written {
        let last = self.puzzle.rules().last_needle();
        let needle =
            |name: &Token| self.names.needle(name, last).ok_or_else(|| name.text.to_owned());
        let (from, to) = (needle(&tokens[places.from]), needle(&tokens[places.to]));
        let disk = places.disk.and_then(|at| tokens[at].number()).map(|disk| match disk {
            width if self.is_console => width.div_ceil(2),
            _ => disk.saturating_add(self.disks_from_zero.into()),
        });
        Written { step: from.and_then(|from| Ok(Move::new(from, to?))), disk }
    }

    /// The part of a record that is worded so.
    pub(super) fn fit<'a>(&self, record: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
        let tokens = find(&self.slots, self.is_open, record)?;
        // A move to a needle that is not there is still a move, but `3 7` and "A solution" are none.
        let (from, to) = (&tokens[self.places.from], &tokens[self.places.to]);
        let is_clear = self.slots.len() > 2 || from.is_capital() && to.is_capital();
        let is_slip = is_clear && self.names.knows(from) != self.names.knows(to);
        (self.names.knows_both([*from, *to]) || is_slip || self.places.disk.is_some())
            .then_some(tokens)
    }
}

/// How many of the first tokens fit their slots.
pub(super) fn agreement(slots: &[Slot], tokens: &[Token]) -> usize {
    let fits = |(Slot(kind, text), token): &(&Slot, &Token)| {
        *kind == token.kind && text.as_ref().is_none_or(|text| text == token.text)
    };
    slots.iter().zip(tokens).take_while(fits).count()
}

/// The record from where it fills the slots, which a prompt or the opening of a list may come before.
pub(super) fn find<'a>(
    slots: &[Slot],
    is_open: bool,
    record: &'a [Token<'a>],
) -> Option<&'a [Token<'a>]> {
    let last = record.len().checked_sub(slots.len())?;
    let start = (if is_open { 0 } else { last }..=last)
        .find(|&at| agreement(slots, &record[at..]) == slots.len())?;
    (start == 0 || is_prompt(&record[..start], &slots[0])).then_some(&record[start..])
}

/// Whether `tokens` may stand before a move that begins with `first`, without making a heading of it.
fn is_prompt(tokens: &[Token], first: &Slot) -> bool {
    let ends_with = |marks: &[&str]| tokens.last().is_some_and(|last| marks.contains(&last.text));
    // A heading states the task, and a picture of a stack has a needle for its label.
    let mut unbracketed = tokens.iter().take_while(|token| token.text != "(");
    let states =
        unbracketed.any(|it| it.kind == Kind::Number || it.is_capital() && it.family().is_some());
    let is_title = matches!(tokens, [.., word, _] if word.meaning == Meaning::Whole && word.text != "n" && !word.text.ends_with('s'));
    let asks =
        ends_with(&[":", "=", "->", ".", ")"]) && tokens.iter().any(|it| it.kind == Kind::Word);
    first.1.as_ref().is_some_and(|word| word.starts_with(char::is_uppercase))
        || has(tokens, Meaning::Prompt)
        || !states && (asks && !is_title || ends_with(&["[", "(", "{"]))
}
