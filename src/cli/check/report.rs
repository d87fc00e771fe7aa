//! The forms in which verdicts are printed.

use std::io::{self, Write};

use serde::Serialize;

use crate::marking::{Marked, Verdict};
use crate::text::{printable, to_csv};

const COLUMNS: [&str; 6] = ["file", "verdict", "moves", "minimum", "line", "message"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum ReportFormat {
    Text,
    Csv,
    Json,
}

/// One row of the results. Its fields are the columns.
#[derive(Debug, Serialize)]
pub(super) struct CheckReport {
    file: String,
    verdict: &'static str,
    moves: Option<u64>,
    minimum: Option<u64>,
    line: Option<u64>,
    message: String,
    /// The message in full, one statement a line.
    #[serde(skip)]
    text: String,
}

impl CheckReport {
    pub(super) fn new(file: &str, grade: &Marked) -> Self {
        Self {
            file: printable(file),
            verdict: match grade.verdict {
                Verdict::Solved => "solved",
                Verdict::NotSolved => "not-solved",
                Verdict::Illegal => "illegal",
                Verdict::Unreadable => "unreadable",
            },
            moves: grade.played.as_ref().map(|(replay, _)| replay.count),
            minimum: grade.played.as_ref().map(|&(_, minimum)| minimum),
            line: grade.line,
            message: [&grade.statements, grade.skipped.as_slice()].concat().join("; "),
            text: [&grade.statements[..], &grade.details].concat().join("\n"),
        }
    }

    fn cells(&self) -> [String; COLUMNS.len()] {
        let [moves, minimum, line] = [self.moves, self.minimum, self.line]
            .map(|cell| cell.map(|it| it.to_string()).unwrap_or_default());
        [self.file.clone(), self.verdict.into(), moves, minimum, line, self.message.clone()]
    }
}

pub(super) fn write(
    reports: &[CheckReport],
    format: ReportFormat,
    mut out: impl Write,
) -> io::Result<()> {
    match (format, reports) {
        (ReportFormat::Text, [only]) => writeln!(out, "{}", only.text),
        (ReportFormat::Text, _) => {
            reports.iter().try_for_each(|it| writeln!(out, "{}: {}", it.file, it.message))
        }
        (ReportFormat::Csv, _) => {
            out.write_all(&to_csv(&COLUMNS, reports.iter().map(CheckReport::cells))?)
        }
        (ReportFormat::Json, _) => writeln!(out, "{}", serde_json::to_string_pretty(reports)?),
    }
}
