//! Cutting a record into words, numbers and marks.

use super::words::{Family, Meaning};

/// No move is worded at greater length, which keeps the work on a record small.
const MOST: usize = 80;

/// The mark that stands between the digits of a move written `13`.
pub(super) const JOINT: &str = "";

/// How `hanoi console` asks for a move. It then reports each one that is made.
pub(super) const CONSOLE_PROMPT: &str = "What is your move? (give first the source stack";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Word,
    Number,
    Mark,
}

/// One piece of a record. Spaces and quotation marks only part the pieces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// Every arrow reads `->` or `<-`.
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    pub(super) meaning: Meaning,
    /// Whether it follows the token before with no space.
    pub(super) joined: bool,
}

impl Token<'_> {
    pub(super) fn family(&self) -> Option<Family> {
        if let Meaning::Name(family, _) = self.meaning { Some(family) } else { None }
    }

    pub(super) fn number(&self) -> Option<u64> {
        (self.kind == Kind::Number).then(|| self.text.parse().unwrap_or(u64::MAX))
    }

    pub(super) fn is_capital(&self) -> bool {
        matches!(self.text.as_bytes(), [b'A'..=b'Z'])
    }
}

pub(super) fn has(tokens: &[Token], meaning: Meaning) -> bool {
    tokens.iter().any(|token| token.meaning == meaning)
}

/// The tokens, without the closing marks that differ between the last move of a list and the others.
pub(super) fn tokens(record: &str) -> Vec<Token<'_>> {
    // The console's trace and a game's export show moves that were not made, too.
    if record.starts_with(CONSOLE_PROMPT)
        || record.starts_with("Hint")
        || record.contains(",refused,")
    {
        return Vec::new();
    }
    let mut rest = record.trim().trim_end_matches([',', ';', '.', '。', '!', ')', ']', '}', ' ']);
    let token = |text, kind, joined| Token { text, kind, meaning: Meaning::of(text), joined };
    if let [b'0'..=b'4', b'0'..=b'4'] = rest.as_bytes() {
        let parts = [(&rest[..1], Kind::Number), (JOINT, Kind::Mark), (&rest[1..], Kind::Number)];
        return parts.map(|(text, kind)| token(text, kind, true)).into();
    }
    let (mut tokens, mut joined) = (Vec::<Token>::with_capacity(16), false);
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST) {
        if first.is_whitespace() || first.is_control() || "'\"`‘’“”".contains(first) {
            rest = &rest[first.len_utf8()..];
            joined &= matches!(first, '\'' | '’');
            continue;
        }
        let (mut text, mut after) = rest.split_at(length(rest));
        // `AtoC` begins with a needle, and `AC` is two unless it comes after them.
        let is_pair = matches!(text.as_bytes(), [b'A'..=b'D', b'A'..=b'D'])
            || matches!(text.as_bytes(), [b'a'..=b'd', b'a'..=b'd'])
                && !after.contains(char::is_alphabetic);
        if is_pair && !tokens.iter().any(Token::is_capital) || ["Ato", "Bto", "Cto"].contains(&text)
        {
            (text, after) = rest.split_at(1);
        }
        // The endings of "2nd" and "A'dan" change with what they follow.
        let is_ending = tokens.last().filter(|_| joined).is_some_and(|last| match last.kind {
            Kind::Number => matches!(text, "st" | "nd" | "rd" | "th"),
            _ => {
                last.is_capital()
                    && text != "to"
                    && matches!(text.as_bytes(), [b'a'..=b'z', _] | [b'a'..=b'z', _, _])
            }
        });
        let (text, kind) = match first {
            '0'..='9' => (text, Kind::Number),
            _ if first.is_alphabetic() => (text, Kind::Word),
            '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜' | '➡' | '↦' | '⇨' => {
                ("->", Kind::Mark)
            }
            '←' | '⇐' | '⟵' => ("<-", Kind::Mark),

            _ if text.contains('>') => ("->", Kind::Mark),
            _ if text.len() > 1 && first == '<' => ("<-", Kind::Mark),
            _ => (&text[..first.len_utf8()], Kind::Mark),
        };
        if !is_ending {
            tokens.push(token(text, kind, joined));
        }
        (rest, joined) = (after, true);
    }
    tokens
}

/// The length of the token that `text` starts with.
fn length(text: &str) -> usize {
    let mut characters = text.chars();
    let mut read = || characters.next().unwrap_or(' ');
    let (mut last, mut next, mut then) = (read(), read(), read());
    let mut end = last.len_utf8();
    while belong_together(last, next, then) {
        end += next.len_utf8();
        (last, next, then) = (next, then, read());
    }
    end
}

fn belong_together(last: char, next: char, then: char) -> bool {
    let is_latin = |letter| matches!(letter, 'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    // Chinese and Japanese have no spaces, so each of their ideographs stands alone.
    let joins = |letter: char| letter.is_alphabetic() && !matches!(letter, '\u{3400}'..='\u{9fff}');
    let in_arrow = |mark| matches!(mark, '-' | '=' | '~' | '<' | '>' | '–' | '—' | '─');
    if joins(last) && joins(next) {
        // `fromAToC` is four words.
        let starts_word = next.is_uppercase() && (last.is_lowercase() || then.is_lowercase());
        is_latin(last) == is_latin(next) && !starts_word
    } else {
        last.is_ascii_digit() && next.is_ascii_digit() || in_arrow(last) && in_arrow(next)
    }
}
