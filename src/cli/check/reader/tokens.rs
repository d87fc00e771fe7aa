//! Cutting a record into tokens, and giving it a shape with one character for each.
//!
//! In a shape, `w` is a word, `0` a number, `D` the number of "disk 3" or `A -3-> C`, `^` a
//! decimal point, `~` what ties the digits of `1/3` or `13`, and `$` the end. The [`WORDS`] have
//! their own letters, and any other mark is itself.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The few words that settle what repetition cannot: **f**rom, **t**o, **d**isk, **p**eg, **m**any
/// disks, a **h**eading, a **q**uestion and a filler. An output needs none of them.
const WORDS: [(char, &str); 11] = [
    ('f', "from off von vom de da desde depuis van från fra từ dari из с со 从"),
    ('t', "to onto into on nach zu auf à vers al hacia para naar till sang đến ke на 到"),
    ('t', "から 에서"),
    ('d', "disk disc ring plate scheibe disque disco schijf đĩa диск 个"),
    ('p', "needle peg rod tower stack pole"),
    ('m', "disks discs rings scheiben disques discos dischi дисков n nth"),
    ('h', "hanoi towers pegs rods solution solve solving solved result all call depth level"),
    ('h', "task aim objective mission problem puzzle plan route example test hint"),
    ('h', "aufgabe lösung tarea solución objectif задача решение"),
    ('q', "enter input how"),
    ('x', "no number size of"),
];

static CLASSES: LazyLock<HashMap<&str, char>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(class, words)| words.split(' ').map(move |it| (it, class))).collect()
});

/// The tokens of a record, as far as any move could reach. Spaces and quotes only part them.
#[derive(Clone)]
pub(super) struct Record<'a> {
    pub(super) shape: String,
    /// The last holds the closing marks, in which a list's last move differs from the rest.
    pub(super) texts: Vec<&'a str>,
}

impl<'a> Record<'a> {
    pub(super) fn new(record: &'a str) -> Self {
        let body = record.trim_end_matches([',', ';', '.', '。', '!', ')', ']', '}', ' ']);
        if let [b'0'..=b'4', b'0'..=b'4'] = record.as_bytes() {
            return Self { shape: "0~0$".into(), texts: vec![&body[..1], "", &body[1..], ""] };
        }
        let (mut shape, mut texts, mut rest) =
            (String::with_capacity(16), Vec::with_capacity(16), body);
        while let Some(first) = rest.chars().next().filter(|_| texts.len() < 80) {
            let (mut text, mut after) = rest.split_at(length(rest));
            // `AC` is two needles unless it comes after them, and `AtoC` begins with one.
            let is_joined = match text.as_bytes() {
                [b'A'..=b'D', b'A'..=b'D'] => !texts.iter().copied().any(is_capital),
                [b'a'..=b'd', b'a'..=b'd'] => after.is_empty(),
                other => matches!(other, [b'A'..=b'D', b't', b'o']),
            };
            if is_joined {
                (text, after) = rest.split_at(1);
            }
            let before = &body[..body.len() - rest.len()];
            rest = after;
            let is_digit = |it: char| it.is_ascii_digit();
            let is_tie = before.ends_with(is_digit) && after.starts_with(is_digit);
            let label = shape.trim_end_matches([':', '=', '#', '[', '(', '.', 'x']);
            let is_labelled = label.ends_with('d') && !shape.ends_with("0d:");
            let is_on_arrow =
                before.ends_with(" -") && after.starts_with('-') || before.ends_with("-[");
            let is_name = shape.ends_with(['f', 't'])
                && [texts[texts.len() - 1], text].iter().all(|it| matches!(*it, "from" | "to"));
            shape.push(match first {
                _ if first.is_whitespace() || "'\"`‘’“”".contains(first) => continue,
                '0'..='9' if is_labelled || is_on_arrow => 'D',
                '0'..='9' => '0',
                // Needles may be called `from` and `to`.
                'f' | 't' if is_name => 'w',
                _ if first.is_alphabetic() => *CLASSES.get(&*text.to_lowercase()).unwrap_or(&'w'),
                _ if text.contains(['>', '→', '⇒', '⟶', '⟹', '➔', '➜', '➡', '↦', '⇨']) => {
                    't'
                }
                _ if text.contains(['<', '←', '⇐', '⟵']) && text != "<" => 'f',
                '.' if is_tie => '^',
                ':' | '/' | '-' if is_tie => '~',
                '!'..='}' if first != '$' => first,
                _ => '-',
            });
            texts.push(text);
        }
        texts.push(&record[body.len()..]);
        Self { shape: shape + "$", texts }
    }
}

pub(super) fn number(text: &str) -> Option<u64> {
    text.starts_with(|it: char| it.is_ascii_digit()).then(|| text.parse().unwrap_or(u64::MAX))
}

pub(super) fn is_capital(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z'])
}

/// The length of the token that `text` starts with.
fn length(text: &str) -> usize {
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
