//! Keeping text from being run by a spreadsheet.

use std::borrow::Cow;

/// Puts an apostrophe before text that a spreadsheet would run.
///
/// Text that only looks guarded (`'=1`) gets one too, so that [`as_typed`] is always right to take one off.
pub(crate) fn as_text(typed: &str) -> Cow<'_, str> {
    if needs_guard(typed) { format!("'{typed}").into() } else { typed.into() }
}

/// Undoes [`as_text`].
pub(crate) fn as_typed(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
