//! Finding bracketed lists, such as `moves = [[1, 0, 2], [2, 0, 1]]`, wherever they stand.

use std::collections::HashSet;
use std::mem;

use super::names::usual_word;
use super::tokens::{Token, TokenKind, tokens};
use crate::text::Line;

/// No move is longer than this, in bytes.
const LONGEST_ITEM: usize = 1000;

pub(super) enum ListEvent {
    Item(Line),
    /// The list is over. It is whole if its bracket closed it.
    End {
        is_whole: bool,
    },
}

#[derive(Clone, Copy, Default)]
enum ListState {
    #[default]
    Outside,
    Between,
    Comment,
    /// In an item that began with this mark, so many brackets deep.
    Item(char, usize),
}

/// A list is `[`, and then items in brackets or quotes with only commas and comments between them.
#[derive(Default)]
pub(super) struct Scanner {
    state: ListState,
    item: String,
    line: u64,
    has_items: bool,
}

impl Scanner {
    pub(super) fn is_outside(&self) -> bool {
        matches!(self.state, ListState::Outside)
    }

    /// Takes the next sign of a line, or `\n` for its end.
    pub(super) fn take(&mut self, sign: char, line: u64) -> Option<ListEvent> {
        match (self.state, sign) {
            (ListState::Outside, '[') | (ListState::Comment, '\n') => {
                self.state = ListState::Between
            }
            (ListState::Outside | ListState::Comment, _) => {}
            (ListState::Between, '#' | '/' | '%') => self.state = ListState::Comment,
            (ListState::Between, '[' | '(' | '{' | '"' | '\'') => {
                (self.state, self.item, self.line) = (ListState::Item(sign, 1), sign.into(), line);
            }
            (ListState::Between, ',' | ';' | '\\' | '&') => {}
            (ListState::Between, _) if sign.is_whitespace() => {}
            (ListState::Between, _) => return self.end(sign == ']'),
            // The list begins one bracket further in.
            (ListState::Item('[', 1), '[') if !self.has_items => {
                (self.item, self.line) = (sign.into(), line)
            }
            (ListState::Item(..), _) if self.item.len() > LONGEST_ITEM => return self.end(false),
            (ListState::Item(open, depth), _) => {
                self.item.push(if sign == '\n' { ' ' } else { sign });
                let closes = matches!(
                    (open, sign),
                    ('[', ']') | ('(', ')') | ('{', '}') | ('"', '"') | ('\'', '\'')
                );
                let depth = if closes { depth - 1 } else { depth + usize::from(sign == open) };
                self.state =
                    if depth > 0 { ListState::Item(open, depth) } else { ListState::Between };
                self.has_items |= depth == 0;
                let item = || Line {
                    number: self.line,
                    text: mem::take(&mut self.item),
                    is_utf8: true,
                    cut: false,
                };
                return (depth == 0).then(item).map(ListEvent::Item);
            }
        }

        None
    }

    pub(super) fn end(&mut self, is_whole: bool) -> Option<ListEvent> {
        self.state = ListState::Outside;
        mem::take(&mut self.has_items).then_some(ListEvent::End { is_whole })
    }
}

/// Whether a list that begins with these items is meant for moves, and is no position or anything else.
pub(super) fn holds_moves(items: &[String]) -> bool {
    let items = Vec::from_iter(items.iter().map(|it| tokens(it)));
    let count = |item: &[Token], class| item.iter().filter(|it| it.class == class).count();
    let has_letters =
        items.iter().all(|item| item.iter().filter(|it| it.letter().is_some()).count() > 1);
    let numbers =
        Vec::from_iter(items.iter().flatten().filter_map(|it| it.number()).filter(|&it| it > 0));
    // A position has each disk once.
    let is_position = items.len() > 2
        && !numbers.is_empty()
        && HashSet::<_>::from_iter(&numbers).len() == numbers.len();
    let is_pair = |item: &&Vec<_>| {
        let names = item
            .iter()
            .filter(|it: &&Token| it.letter().is_some() || usual_word(it.text).is_some());
        count(item, TokenKind::Number) + names.count() > 1
            || items.len() > 2 && count(item, TokenKind::Word) == 2
    };
    // Code, such as `[[n, a, b]]`, is no answer.
    let is_code = items.len() == 1 && items[0].iter().any(|it| it.letter() == Some(false));
    !is_code
        && (has_letters || !is_position)
        && 2 * items.iter().filter(is_pair).count() > items.len()
}
