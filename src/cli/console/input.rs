//! Reading the moves that a person types. Each line is read by itself, so a slip costs that line only.

use crate::puzzle::{Move, Needle};
use crate::text::narrow;

/// The longest line that is read, in bytes. It holds a whole game pasted as one list.
pub(super) const LONGEST_LINE: usize = 64 * 1024;

/// A move as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TypedMove {
    pub(super) step: Result<Move, UnknownNeedle>,
    /// The disk that it names, if any.
    pub(super) disk: Option<u64>,
}

/// A letter or number that stands where a needle should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum UnknownNeedle {
    #[error("there is no needle {0}")]
    Letter(char),
    #[error("there is no needle {0}")]
    Number(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TypedWord {
    /// A capital, or the letter of a needle named in a word.
    Letter(char),
    Number(u64),
    /// "From", or an arrow that points left: the source follows.
    From,
    To,
    Via,
    Disk,
    Colon,
    Word,
}

/// The moves in a line, where `last` is the needle on the right. There are none unless its needles pair up.
pub(super) fn read_moves(line: &str, last: Needle) -> Vec<TypedMove> {
    let tokens = tokens(line, last);
    let has_letters = (0..tokens.len()).any(|at| is_needle_letter(&tokens, at));
    let (mut needles, mut disks) = (Vec::new(), Vec::new());
    // The last word that says what the next letter or number is.
    let mut role = None;
    for (at, &token) in tokens.iter().enumerate() {
        let needle = match token {
            TypedWord::From | TypedWord::To | TypedWord::Via | TypedWord::Disk => {
                role = Some(token);
                continue;
            }
            TypedWord::Number(disk) if role == Some(TypedWord::Disk) => {
                disks.push((needles.len() / 2, disk));
                None
            }
            TypedWord::Letter(letter) if is_needle_letter(&tokens, at) => {
                Some(Needle::from_letter(letter).ok_or(UnknownNeedle::Letter(letter)))
            }
            TypedWord::Number(number) if !has_letters && !counts_moves(&tokens, at) => {
                Some(numbered(number, last))
            }
            _ => continue,
        };
        let role = role.take();
        needles
            .extend(needle.filter(|_| role != Some(TypedWord::Via)).map(|needle| (needle, role)));
    }
    let (pairs, []) = needles.as_chunks::<2>() else { return Vec::new() };
    let mut moves: Vec<_> = pairs
        .iter()
        .map(|&[(first, _), (second, role)]| {
            let (from, to) =
                if role == Some(TypedWord::From) { (second, first) } else { (first, second) };
            TypedMove { step: from.and_then(|from| Ok(Move::new(from, to?))), disk: None }
        })
        .collect();
    // Disks may be named after their moves, as in "A to C (disk 1)".
    let trails = disks.last().is_some_and(|&(index, _)| index == moves.len());
    for (index, disk) in disks {
        if let Some(typed) = moves.get_mut(index.saturating_sub(usize::from(trails))) {
            typed.disk = Some(disk);
        }
    }
    moves
}

/// Not the article of "a disk", nor a stray letter such as "I" in a sentence.
fn is_needle_letter(tokens: &[TypedWord], at: usize) -> bool {
    match (&tokens[..at], &tokens[at..]) {
        ([.., TypedWord::From | TypedWord::To], [TypedWord::Letter(_), ..]) => true,
        ([] | [.., TypedWord::Word], [TypedWord::Letter('A'), TypedWord::Disk, ..]) => false,
        (_, [TypedWord::Letter(letter), ..]) => {
            Needle::from_letter(*letter).is_some() || tokens.len() == 2
        }
        _ => false,
    }
}

/// The 3 of "Step 3: 1 to 2" or of `"move": 3`.
fn counts_moves(tokens: &[TypedWord], at: usize) -> bool {
    matches!(
        (&tokens[..at], &tokens[at + 1..]),
        ([] | [TypedWord::Word], [TypedWord::Colon, _, _, ..])
            | ([TypedWord::Word, TypedWord::Colon], [TypedWord::Disk | TypedWord::From, ..])
    )
}

fn numbered(number: u64, last: Needle) -> Result<Needle, UnknownNeedle> {
    let index = usize::try_from(number).ok().and_then(|number| number.checked_sub(1));
    let needle = index.and_then(Needle::from_index).filter(|&needle| needle <= last);
    needle.ok_or(UnknownNeedle::Number(number))
}

fn tokens(line: &str, last: Needle) -> Vec<TypedWord> {
    let signs: Vec<char> = line.to_lowercase().chars().map(narrow).collect();
    let is_one_piece = |a: &char, b: &char| {
        a.is_alphabetic() && b.is_alphabetic() || a.is_ascii_digit() && b.is_ascii_digit()
    };
    let pieces: Vec<String> = signs.chunk_by(is_one_piece).map(String::from_iter).collect();
    // `ac` and `13` are two needles, but only in a line of nothing else.
    let is_pair = |piece: &String| {
        matches!(piece.as_bytes(), [b'a'..=b'd', b'a'..=b'd'] | [b'0'..=b'4', b'0'..=b'4'])
    };
    let named = pieces.iter().filter(|piece| piece.starts_with(char::is_alphanumeric));
    if named.clone().all(is_pair) {
        let signs = named.flat_map(|piece| piece.chars());
        return signs.filter_map(|sign| token(&sign.to_string(), last)).collect();
    }
    pieces.iter().filter_map(|piece| token(piece, last)).collect()
}

/// Spaces and most marks only part the others.
fn token(piece: &str, last: Needle) -> Option<TypedWord> {
    let first = piece.chars().next()?;
    Some(match piece {
        "from" | "von" | "de" | "từ" | "<" | "←" => TypedWord::From,
        "to" | "onto" | "nach" | "sang" | "đến" | ">" | "→" => TypedWord::To,
        "via" | "using" => TypedWord::Via,
        "disk" | "disc" | "scheibe" | "đĩa" => TypedWord::Disk,
        "left" => TypedWord::Letter('A'),
        "middle" | "centre" | "center" => TypedWord::Letter('B'),
        "right" => TypedWord::Letter(last.letter()),
        ":" => TypedWord::Colon,
        _ if first.is_ascii_digit() => TypedWord::Number(piece.parse().unwrap_or(u64::MAX)),
        _ if first.is_ascii_alphabetic() && piece.len() == 1 => {
            TypedWord::Letter(first.to_ascii_uppercase())
        }
        _ if first.is_alphabetic() => TypedWord::Word,
        _ => return None,
    })
}
