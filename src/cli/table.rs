//! Rows as a table for people.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Right,
}

/// One header, then the groups with a blank line between them. No rows, no table.
pub(super) fn write<'a, T: 'a, const N: usize>(
    columns: [(&str, Align); N],
    groups: impl Iterator<Item = &'a [T]> + Clone,
    cells_of: impl Fn(&T) -> [String; N],
    out: &mut impl Write,
) -> io::Result<()> {
    let mut layout = columns.map(|(title, align)| (title.len(), align));
    for row in groups.clone().flatten().map(&cells_of) {
        for ((width, _), cell) in layout.iter_mut().zip(&row) {
            *width = cell.width().max(*width);
        }
    }
    for (index, group) in groups.filter(|group| !group.is_empty()).enumerate() {
        if index == 0 {
            write_row(&columns.map(|(title, _)| title.to_owned()), &layout, out)?;
        } else {
            writeln!(out)?;
        }
        group.iter().try_for_each(|row| write_row(&cells_of(row), &layout, out))?;
    }
    Ok(())
}

/// Pads by the columns that a terminal gives the text, which `format!` does not know.
fn write_row(row: &[String], layout: &[(usize, Align)], out: &mut impl Write) -> io::Result<()> {
    let mut line = String::new();
    for (index, (cell, &(width, align))) in row.iter().zip(layout).enumerate() {
        let is_last = index + 1 == row.len();
        let padding = " ".repeat(if is_last { 0 } else { width - cell.width() });
        match align {
            Align::Left => line.extend([cell, &padding, "  "]),
            Align::Right => line.extend([&padding, cell, "  "]),
        }
    }
    writeln!(out, "{}", line.trim_end())
}
