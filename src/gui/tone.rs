//! Vietnamese tone marks, which the on-screen keyboard puts on the letter before.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

const TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{303}', '\u{309}', '\u{323}'];

/// The letter with this tone in place of any that it had, if there is such a character.
pub(super) fn put_on(letter: &str, mark: &str) -> Option<String> {
    let bare = DecomposingNormalizerBorrowed::new_nfd().normalize(letter).replace(TONES, "");
    let marked =
        ComposingNormalizerBorrowed::new_nfc().normalize(&format!("{bare}{mark}")).into_owned();
    (!bare.is_empty() && marked.chars().count() == 1).then_some(marked)
}
