//! The row of titles above a table of moves.

use super::names::usual_word;
use super::tokens::{Sense, Token, TokenKind};
use super::wording::Wording;

/// Whether these are words such as `source destination`. Above rows of letters or digits, they are titles.
pub(super) fn are_titles(names: [&str; 2]) -> bool {
    names.into_iter().all(|it| usual_word(it).is_some())
}

/// Whether the titles above the wording's first row put the target before the source, as `disk,to,from` does.
pub(super) fn puts_target_first(records: &[Vec<Token>], wording: &Wording) -> bool {
    let is_row =
        |it: &[Token]| wording.fits(it) && wording.needles.iter().all(|&at| is_value(&it[at]));
    let above = records.iter().take_while(|it| !is_row(it));
    // Markdown has a line of dashes under its titles.
    let Some(titles) = above.filter(|it| it.iter().any(is_word)).last() else { return false };
    let marks = |kinds: Vec<TokenKind>| kinds.iter().filter(|&&it| it == TokenKind::Mark).count();
    let parts = marks(wording.cells.iter().map(|it| it.0).collect());
    let has_columns = titles.len() == wording.cells.len()
        || parts > 0 && parts == marks(titles.iter().map(|it| it.class).collect());
    let senses = titles.iter().filter(|it| is_word(it)).filter_map(Token::sense);
    has_columns
        && senses.filter(|it| matches!(it, Sense::From | Sense::To)).eq([Sense::To, Sense::From])
}

fn is_word(token: &Token) -> bool {
    token.class == TokenKind::Word
}

/// Whether it could stand in a column, and not only above one.
fn is_value(token: &Token) -> bool {
    token.letter().is_some() || !matches!(token.sense(), Some(Sense::From | Sense::To))
}
