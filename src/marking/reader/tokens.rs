//! Cutting a record into words, numbers and marks, and the few words whose sense is known.

use std::collections::HashMap;
use std::sync::LazyLock;

/// As far into a record as any move could reach.
const MOST_TOKENS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum TokenKind {
    Word,
    Number,
    Mark,
    /// The mark between the digits of `0.5`, `1/7` or `10:30`, or the gap in a bare `13`.
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Token<'a> {
    pub(super) class: TokenKind,
    pub(super) text: &'a str,
}

/// What settles the things that repetition cannot. An output needs none of these words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    From,
    To,
    Disk,
    Peg,
    /// It speaks of a whole tower, or of the task.
    Many,
    /// It says that a move was not made.
    Never,
    /// It takes back what came before.
    Retraction,
    /// The number beside it counts the moves.
    Step,
    /// It may stand between "disk" and its number.
    Filler,
    Plain,
}

const WORDS: [(Sense, &str); 12] = [
    (
        Sense::From,
        "< from off von vom de del da dal desde depuis van från fra từ dari из с со от 从",
    ),
    (Sense::From, "src source z"),
    (
        Sense::To,
        "> to onto into on nach zu auf à vers al hacia para naar till sang đến ke на 到 至",
    ),
    (Sense::To, "dst dest destination target rightarrow longrightarrow から 에서"),
    (Sense::Disk, "disk disc diski ring plate scheibe disque disco schijf đĩa диск кольцо 个"),
    (Sense::Peg, "needle peg rod tower stack pole"),
    (Sense::Many, "disks discs rings scheiben disques discos dischi дисков n nth hanoi all call"),
    (Sense::Never, "not cannot can invalid illegal error fail failed skip skipped refused"),
    (Sense::Filler, "no number size of : = # [ ( ."),
    (Sense::Retraction, "wait actually oops mistake correction corrected instead"),
    (Sense::Step, "step schritt zug paso passo movimiento étape langkah bước шаг ход 步 手"),
    (Sense::Plain, "move the top th"),
];

impl Token<'_> {
    pub(super) fn sense(&self) -> Option<Sense> {
        static SENSES: LazyLock<HashMap<&str, Sense>> = LazyLock::new(|| {
            let words = |&(sense, words): &(_, &'static str)| words.split(' ').zip([sense; 40]);
            WORDS.iter().flat_map(words).collect()
        });
        SENSES.get(&*self.text.to_lowercase()).copied()
    }

    pub(super) fn number(&self) -> Option<u64> {
        (self.class == TokenKind::Number).then(|| self.text.parse().unwrap_or(u64::MAX))
    }

    /// Whether it is a single letter, and then whether a capital.
    pub(super) fn letter(&self) -> Option<bool> {
        let letter: char = self.text.parse().ok()?;
        (letter.is_uppercase() || letter.is_lowercase()).then_some(letter.is_uppercase())
    }
}

/// Spaces, quotes, emphasis and the signs of LaTeX only part tokens. A list's last move lacks the closing marks of the rest, so they go too.
pub(super) fn tokens(record: &str) -> Vec<Token<'_>> {
    let mut rest = record.trim_start_matches([',', ';']).trim_end_matches(|it| {
        matches!(it, ',' | ';' | '.' | '。' | '!' | ')' | ']' | '}') || is_gap(it)
    });
    if let [b'0'..=b'4', b'0'..=b'4'] = rest.as_bytes() {
        let parts = [
            (TokenKind::Number, &rest[..1]),
            (TokenKind::Tie, ""),
            (TokenKind::Number, &rest[1..]),
        ];
        return parts.map(|(class, text)| Token { class, text }).to_vec();
    }
    let (mut tokens, mut follows_digit) = (Vec::<Token>::with_capacity(16), false);
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
        if is_gap(first) {
            (rest, follows_digit) = (&rest[first.len_utf8()..], false);
            continue;
        }
        let whole = length(rest);
        // `AC` is two needles unless it comes after them, and `AtoC` begins with one.
        let is_joined = match rest.as_bytes()[..whole] {
            [b'A'..=b'D', b'A'..=b'D'] => tokens.iter().all(|it| it.letter() != Some(true)),
            [b'a'..=b'd', b'a'..=b'd'] => rest.len() == 2,
            ref other => matches!(other, [b'A'..=b'D', b't', b'o']),
        };
        let (text, after) = rest.split_at(if is_joined { 1 } else { whole });
        let is_tied = follows_digit && after.starts_with(|it: char| it.is_ascii_digit());
        let (class, text) = match text {
            _ if first.is_ascii_digit() => (TokenKind::Number, text),
            "st" | "nd" | "rd" if follows_digit => (TokenKind::Word, "th"),
            _ if first.is_alphabetic() => (TokenKind::Word, text),
            "." | ":" | "/" | "-" if is_tied => (TokenKind::Tie, text),
            _ if text.contains(['>', '→', '⇒', '⟶', '⟹', '➔', '➜', '➡', '↦', '⇨', '►', '▶']) => {
                (TokenKind::Mark, ">")
            }
            _ if text.contains(['<', '←', '⇐', '⟵']) && text != "<" => (TokenKind::Mark, "<"),
            "<" => (TokenKind::Mark, "("),
            _ => (TokenKind::Mark, &text[..first.len_utf8()]),
        };
        tokens.push(Token { class, text });
        (rest, follows_digit) = (after, class == TokenKind::Number);
    }
    tokens
}

fn is_gap(sign: char) -> bool {
    sign.is_whitespace()
        || matches!(sign, '\'' | '"' | '`' | '‘' | '’' | '“' | '”' | '*' | '_' | '$' | '\\')
}

/// The length of the token that `text` starts with.
pub(super) fn length(text: &str) -> usize {
    let is_latin = |letter| matches!(letter, 'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    // Chinese and Japanese have no spaces, so each of their ideographs stands alone.
    let joins = |letter: char| letter.is_alphabetic() && !matches!(letter, '\u{3400}'..='\u{9fff}');
    let in_arrow = |mark| matches!(mark, '-' | '=' | '~' | '<' | '>' | '–' | '—' | '─');
    let goes_on = |&(last, (at, next)): &(char, (usize, char))| {
        // `fromAToC` is four words.
        let leads = || text[at + next.len_utf8()..].starts_with(char::is_lowercase);
        let starts_word = next.is_uppercase() && (last.is_lowercase() || leads());
        joins(last) && joins(next) && is_latin(last) == is_latin(next) && !starts_word
            || last.is_ascii_digit() && next.is_ascii_digit()
            || in_arrow(last) && in_arrow(next)
    };
    let end = text.chars().zip(text.char_indices().skip(1)).find(|it| !goes_on(it));
    end.map_or(text.len(), |(_, (at, _))| at)
}
