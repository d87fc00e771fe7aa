//! The operator's settings for an exhibit.

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::game::Level;
use crate::leaderboard::{PlayerName, fold_case};
use crate::puzzle::DiskCount;

/// A blocked word of this many letters is seldom part of an innocent name.
const LONG_WORD: usize = 6;

/// The `[kiosk]` table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KioskSettings {
    pub(crate) idle_seconds: u32,
    pub(crate) most_disks: DiskCount,
    /// Never more than `most_disks`.
    pub(crate) disks: DiskCount,
    pub(crate) level: Level,
    pub(crate) language: Option<String>,
    /// From 0 to 100.
    pub(crate) top_volume: u8,
    pub(crate) blocked_words: Vec<String>,
    /// 4 to 12 digits.
    pub(crate) pin: Option<String>,
    /// The operator's own words for the attract screen. Empty ones leave the game's.
    pub(crate) title: String,
    pub(crate) welcome: String,
    /// 0 is never.
    pub(crate) sleep_minutes: u32,
    pub(crate) low_controls: bool,
}

impl Default for KioskSettings {
    fn default() -> Self {
        Self {
            idle_seconds: 60,
            most_disks: DiskCount::MOST_PLAYED,
            disks: DiskCount::DEFAULT,
            level: Level::Easy,
            language: None,
            top_volume: 100,
            blocked_words: Vec::new(),
            pin: None,
            title: String::new(),
            welcome: String::new(),
            sleep_minutes: 0,
            low_controls: false,
        }
    }
}

impl KioskSettings {
    /// Whether a name holds a blocked word, whatever its case, accents, spaces and punctuation.
    ///
    /// A short word has to begin and end where words of the name do, so "ass" blocks "A.S.S" but not "Cassie".
    /// A long one counts anywhere, and so does one in a script that is written without spaces.
    pub(crate) fn blocks(&self, name: &PlayerName) -> bool {
        let words = words_of(name.as_str());
        let letters = words.concat();
        let mut edges = vec![0];
        edges.extend(words.iter().scan(0, |end, word| {
            *end += word.len();
            Some(*end)
        }));
        self.blocked_words.iter().any(|entry| {
            let blocked = words_of(entry).concat();
            if blocked.is_empty() {
                // An emoji, or other signs.
                !entry.trim().is_empty() && name.as_str().contains(entry.trim())
            } else if blocked.chars().count() >= LONG_WORD || blocked.chars().any(is_unspaced) {
                letters.contains(&blocked)
            } else {
                edges.iter().any(|&start| {
                    letters[start..].starts_with(&blocked)
                        && edges.contains(&(start + blocked.len()))
                })
            }
        })
    }
}

/// The runs of letters and the runs of digits, in lower case and without accents.
fn words_of(text: &str) -> Vec<String> {
    let plain = fold_case(&DecomposingNormalizerBorrowed::new_nfkd().normalize(text));
    let signs: Vec<char> = plain.chars().filter_map(without_accent).collect();
    let kind = |sign: &char| (sign.is_alphabetic(), sign.is_numeric());
    let runs = signs.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// Unicode takes most accents off their letters, but not strokes.
fn without_accent(sign: char) -> Option<char> {
    match sign {
        '\u{300}'..='\u{36f}' => None,
        'đ' => Some('d'),
        'ħ' => Some('h'),
        'ł' => Some('l'),
        'ø' => Some('o'),
        _ => Some(sign),
    }
}

/// Thai, Lao, Burmese, Khmer, kana and Chinese characters.
fn is_unspaced(sign: char) -> bool {
    matches!(sign, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}'
        | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}')
}
