//! Telling how text is encoded from its first bytes.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How the bytes of a line become text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// UTF-8, or Windows-1252 in each line that is not, so that one damaged line spoils no other.
    Bytes,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    /// Goes by the byte order mark, or else by the zero that UTF-16 puts beside every ASCII character.
    pub(super) fn of(head: &[u8]) -> Self {
        let pairs = head.as_chunks::<2>().0;
        let count = |wanted: fn(&[u8; 2]) -> bool| pairs.iter().filter(|pair| wanted(pair)).count();
        // A run of zeros, as a power cut leaves, says nothing, and its two ends say too little.
        let all = count(|pair| *pair != [0, 0]);
        let little = count(|pair| matches!(pair, [1..=255, 0]));
        let big = count(|pair| matches!(pair, [0, 1..=255]));
        let leads =
            |one: usize, other: usize| one > 2 * other && one * 5 >= all && one >= all.min(2);
        match head {
            [0xef, 0xbb, 0xbf, ..] => Self::Bytes,
            [0xff, 0xfe, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] => Self::Utf16BigEndian,
            _ if leads(little, big) => Self::Utf16LittleEndian,
            _ if leads(big, little) => Self::Utf16BigEndian,
            _ => Self::Bytes,
        }
    }

    /// The ASCII character that `bytes` ends with, if it ends with a whole one.
    pub(super) fn last_ascii(self, bytes: &[u8]) -> Option<u8> {
        match (self, bytes) {
            (Self::Bytes, [.., last]) => Some(*last),
            (Self::Utf16LittleEndian, [.., last, 0]) | (Self::Utf16BigEndian, [.., 0, last]) => {
                bytes.len().is_multiple_of(2).then_some(*last)
            }
            _ => None,
        }
    }

    /// Whether `bytes` can be cut off here without splitting a character.
    pub(super) fn ends_character(self, bytes: &[u8]) -> bool {
        match (self, bytes) {
            (Self::Utf16LittleEndian, [.., high]) | (Self::Utf16BigEndian, [.., high, _]) => {
                !matches!(high, 0xd8..=0xdb)
            }
            _ => (1..=bytes.len().min(4))
                .any(|last| str::from_utf8(&bytes[bytes.len() - last..]).is_ok()),
        }
    }

    /// How many bytes an ASCII character takes.
    pub(super) fn unit(self) -> usize {
        if self == Self::Bytes { 1 } else { 2 }
    }

    /// One line's text. Any line may begin with a byte order mark, as files get joined.
    pub(super) fn decode(self, line: &[u8]) -> String {
        let text = match self {
            Self::Utf16LittleEndian => UTF_16LE.decode_without_bom_handling(line).0,
            Self::Utf16BigEndian => UTF_16BE.decode_without_bom_handling(line).0,
            Self::Bytes => {
                let line = super::without_bom(line);
                let windows = |_| WINDOWS_1252.decode_without_bom_handling(line).0;
                str::from_utf8(line).map_or_else(windows, Into::into)
            }
        };
        text.trim_start_matches('\u{feff}').to_owned()
    }
}
