//! Tables for spreadsheets.

use std::io;

use super::formula;

/// A header and rows as CSV, in which no cell can be run as a formula.
pub(crate) fn to_csv<Row: IntoIterator<Item = String>>(
    columns: &[&str],
    rows: impl IntoIterator<Item = Row>,
) -> io::Result<Vec<u8>> {
    let mut table = ::csv::Writer::from_writer(Vec::new());
    table.write_record(columns)?;
    for row in rows {
        table.write_record(row.into_iter().map(|cell| formula::as_text(&cell)))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// A table as a file. Without the byte order mark, Excel reads and saves it in the system's old code page.
pub(crate) fn with_bom(table: &[u8]) -> Vec<u8> {
    ["\u{feff}".as_bytes(), table].concat()
}
