//! The limit on what a text field holds.

use unicode_segmentation::UnicodeSegmentation;

use crate::leaderboard::PlayerName;

/// Puts edited text in a field, as far as a name could be long, and says whether all of it went in.
///
/// A full field takes nothing more, so typing in the middle does not push out the end.
pub(super) fn edit(field: &mut String, edited: &str) -> bool {
    let ends = edited.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let end = ends
        .take(PlayerName::MOST_CHARACTERS)
        .take_while(|&end| end <= PlayerName::MOST_BYTES)
        .last();
    let kept = &edited[..end.unwrap_or(0)];
    let fits = kept.len() == edited.len();
    if fits || field.graphemes(true).count() < PlayerName::MOST_CHARACTERS {
        kept.clone_into(field);
    }
    fits
}
