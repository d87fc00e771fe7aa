//! Rows in whichever format was asked for.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::Value;

use super::table::{self, Align};
use crate::text::to_csv;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Table,
    Csv,
    Json,
}

/// Prints rows whose fields are the columns, each cell as JSON has it.
pub(super) fn print<T: Serialize, const N: usize>(
    format: Format,
    columns: [(&str, Align); N],
    rows: &[T],
) -> io::Result<()> {
    print_with(format, columns, rows, |row| {
        let fields = serde_json::to_value(row).unwrap_or_default();
        columns.map(|(title, _)| match &fields[title] {
            Value::String(text) => text.clone(),
            number => number.to_string(),
        })
    })
}

/// For rows that a table and CSV spell otherwise than JSON does.
pub(super) fn print_with<T: Serialize, const N: usize>(
    format: Format,
    columns: [(&str, Align); N],
    rows: &[T],
    cells_of: impl Fn(&T) -> [String; N],
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Table => table::write(columns, [rows].into_iter(), cells_of, &mut out)?,
        Format::Csv => {
            out.write_all(&to_csv(&columns.map(|(title, _)| title), rows.iter().map(cells_of))?)?;
        }
        Format::Json => {
            serde_json::to_writer_pretty(&mut out, rows)?;
            writeln!(out)?;
        }
    }
    out.flush()
}
