//! The byte order mark, without which Excel takes UTF-8 for the system's old code page.

const BOM: &[u8] = "\u{feff}".as_bytes();

/// The bytes of a file meant for spreadsheets: with a mark before them if they are UTF-8 beyond ASCII.
pub(crate) fn with_bom_if_needed(mut bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.is_ascii() && !bytes.starts_with(BOM) && str::from_utf8(&bytes).is_ok() {
        bytes.splice(..0, BOM.iter().copied());
    }
    bytes
}

/// The bytes after the mark, if there is one.
pub(crate) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BOM).unwrap_or(bytes)
}
