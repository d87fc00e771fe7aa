//! The few words that settle what repetition cannot. An output needs none of them.

/// A set of names for the needles that everyone puts in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Letters,
    Digits,
    Sides,
    Jobs,
}

/// What a token tells about its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    From,
    To,
    Disk,
    Needle,
    /// Speaks of a whole tower or a whole solution.
    Whole,
    /// Asks for input.
    Prompt,
    /// Labels a number that is no disk.
    Depth,
    /// A usual name and its place in the family, from 0.
    Name(Family, u8),
    Other,
}

impl Meaning {
    pub(super) fn of(word: &str) -> Self {
        match *word.as_bytes() {
            [digit @ b'0'..=b'4'] => return Self::Name(Family::Digits, digit - b'0'),
            [letter @ (b'A'..=b'D' | b'a'..=b'd')] => {
                return Self::Name(Family::Letters, letter.to_ascii_lowercase() - b'a');
            }
            // Most tokens are numbers and marks, which need no look at the words.
            [b'0'..=b'9', ..] | [b',' | b'.' | b':' | b'=' | b'(' | b')' | b'[' | b']'] => {
                return Self::Other;
            }
            _ => {}
        }
        let lower = word.contains(char::is_uppercase).then(|| word.to_lowercase());
        match lower.as_deref().unwrap_or(word) {
            "<-" | "from" | "off" | "von" | "vom" | "de" | "da" | "desde" | "depuis" | "van"
            | "från" | "từ" | "dari" | "из" | "с" | "со" | "从" => Self::From,
            "->" | "to" | "onto" | "into" | "on" | "nach" | "auf" | "à" | "vers" | "hacia"
            | "para" | "naar" | "till" | "sang" | "đến" | "ke" | "на" | "到" => Self::To,
            "disk" | "disc" | "ring" | "plate" | "scheibe" | "disque" | "disco" | "schijf"
            | "đĩa" | "диск" | "个" => Self::Disk,
            "needle" | "peg" | "rod" | "tower" | "stack" => Self::Needle,
            "disks" | "discs" | "rings" | "scheiben" | "disques" | "discos" | "hanoi" | "all"
            | "solution" | "solving" | "result" | "goal" | "program" | "written" | "n" | "nth" => {
                Self::Whole
            }
            "enter" | "input" | "how" | "number" | "?" => Self::Prompt,
            "depth" | "level" => Self::Depth,
            "left" | "links" | "gauche" => Self::Name(Family::Sides, 0),
            "middle" | "mid" | "center" | "centre" | "mitte" | "milieu" => {
                Self::Name(Family::Sides, 1)
            }
            "right" | "rechts" | "droite" => Self::Name(Family::Sides, 2),
            "source" | "src" | "start" | "origin" | "first" | "origen" => {
                Self::Name(Family::Jobs, 0)
            }
            "spare" | "auxiliary" | "aux" | "helper" | "temp" | "temporary" | "intermediate"
            | "buffer" | "second" | "auxiliar" => Self::Name(Family::Jobs, 1),
            "target" | "destination" | "dest" | "dst" | "end" | "third" | "destino" => {
                Self::Name(Family::Jobs, 2)
            }
            _ => Self::Other,
        }
    }

    /// The meaning as a label, so that `src: A` reads as `from A`.
    pub(super) fn as_label(self) -> Self {
        match self {
            Self::Name(Family::Jobs, 0) => Self::From,
            Self::Name(Family::Jobs, 2) => Self::To,
            _ => self,
        }
    }
}
