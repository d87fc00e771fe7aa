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
        table.write_record(row.into_iter().map(|cell| formula::as_text(&cell).into_owned()))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}
