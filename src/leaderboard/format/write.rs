//! Writing scores as CSV and JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::COLUMNS;
use crate::leaderboard::added_columns::AddedColumns;
use crate::leaderboard::{Leaderboard, Score};
use crate::text::formula::{as_found, as_text};
use crate::text::printable;

/// The fields are [`COLUMNS`].
#[derive(Serialize)]
struct FileRow<Seconds> {
    name: String,
    seconds: Seconds,
    level: &'static str,
    disks: u8,
    variant: &'static str,
    moves: Option<u64>,
    points: Option<u64>,
    date: String,
}

impl<Seconds> FileRow<Seconds> {
    fn new(score: &Score, name: String, seconds: Seconds, date: String) -> Self {
        let Score { list, moves, points, .. } = *score;
        let (level, disks, variant) = (list.level.key(), list.disks.get(), list.variant.key());
        Self { name, seconds, level, disks, variant, moves, points, date }
    }
}

/// The file: every score and every column, with each cell as it was found.
pub(in crate::leaderboard) fn write_board(
    board: &Leaderboard,
    mut out: impl Write,
) -> io::Result<()> {
    write_rows(board.scores(), &board.added_columns, as_text, &mut out)
}

/// Scores in the game's own columns, safe to print.
pub(crate) fn write_csv<'a>(
    scores: impl IntoIterator<Item = &'a Score>,
    mut out: impl Write,
) -> io::Result<()> {
    let date = |date: &str| as_text(printable(date).trim());
    write_rows(scores, &AddedColumns::default(), date, &mut out)
}

fn write_rows<'a>(
    scores: impl IntoIterator<Item = &'a Score>,
    added_columns: &AddedColumns,
    date: impl Fn(&'a str) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    let mut header = COLUMNS.map(String::from).to_vec();
    header.extend(added_columns.titles().map(as_found));
    writer.write_record(&header).map_err(io_error)?;
    for score in scores {
        let row = FileRow::new(
            score,
            as_text(score.name.as_str()),
            score.time.to_string(),
            date(&score.date),
        );
        let cells = score.added.iter().map(|cell| &**cell).chain(std::iter::repeat(""));
        let added: Vec<_> = cells.take(added_columns.titles().len()).map(as_found).collect();
        writer.serialize((row, added)).map_err(io_error)?;
    }
    // Dropping the writer would flush it too, but say nothing of a failure.
    writer.flush()
}

/// `csv`'s own conversion hides the kind, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// Scores as an array of objects, one a line, safe to print.
pub(crate) fn write_json<'a>(
    scores: impl IntoIterator<Item = &'a Score>,
    mut out: impl Write,
) -> io::Result<()> {
    let mut before = "\n";
    out.write_all(b"[")?;
    for score in scores {
        let row = FileRow::new(
            score,
            score.name.as_str().into(),
            score.time.seconds(),
            printable(&score.date),
        );
        out.write_all(before.as_bytes())?;
        serde_json::to_writer(&mut out, &row)?;
        before = ",\n";
    }
    out.write_all(if before == "\n" { b"]\n" } else { b"\n]\n" })
}
