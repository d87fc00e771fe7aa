//! Keeping text from being run by a spreadsheet.

/// Where a spreadsheet that expects another separator than the comma begins a new cell, even between quotes.
const BREAKS: [char; 4] = [';', '\t', '\n', '\r'];

/// Puts an apostrophe before each part of a text that a spreadsheet would run.
///
/// A part that only looks guarded (`'=1`) gets one too, so that [`as_typed`] is always right to take one off.
pub(crate) fn as_text(typed: &str) -> String {
    let guard = |part| if needs_guard(part) { "'" } else { "" };
    typed.split_inclusive(BREAKS).flat_map(|part| [guard(part), part]).collect()
}

/// Undoes [`as_text`].
pub(crate) fn as_typed(cell: &str) -> String {
    cell.split_inclusive(BREAKS)
        .map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part))
        .collect()
}

/// For a cell of someone's own spreadsheet: a formula or a number stays one, and text stays text.
pub(crate) fn as_found(cell: &str) -> String {
    match cell.find(BREAKS).filter(|_| !cell.starts_with('=')) {
        Some(end) => cell[..end].to_owned() + &as_text(&as_typed(&cell[end..])),
        None => cell.to_owned(),
    }
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' '])
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
