//! The verdict on one output, and the forms in which verdicts are printed.

use std::io::{self, Write};

use serde::Serialize;

use super::judge::Judgement;
use crate::game::IllegalMove;
use crate::solver::Solver;
use crate::text::{printable, to_csv};

const COLUMNS: [&str; 6] = ["file", "verdict", "moves", "minimum", "line", "message"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Csv,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(super) enum Verdict {
    Solved,
    NotSolved,
    Illegal,
    Unreadable,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Solved => "solved",
            Verdict::NotSolved => "not-solved",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }
}

/// One row of the results. Its fields are the columns.
#[derive(Debug, Serialize)]
pub(super) struct Report {
    file: String,
    pub(super) verdict: Verdict,
    moves: Option<u64>,
    minimum: Option<u64>,
    line: Option<u64>,
    pub(super) message: String,
    /// The message in full, one statement a line.
    #[serde(skip)]
    pub(super) text: String,
    #[serde(skip)]
    pub(super) passes: bool,
}

impl Report {
    /// `solver` is for the puzzle that was judged.
    pub(super) fn new(file: &str, judgement: Judgement, solver: &Solver, shortest: bool) -> Self {
        let Judgement { replay, names_no_move, mut remarks } = judgement;
        let (moves, minimum, position) = (replay.count, solver.minimum(), replay.position());
        let mut details = Vec::new();
        let (verdict, summary) = if let Some(IllegalMove { number, line, text, cause, .. }) =
            &replay.illegal
        {
            details =
                vec![format!("the line: {text}"), format!("the position before it: {position}")];
            (Verdict::Illegal, format!("illegal move {number} (line {line}): {cause}"))
        } else if replay.is_solved() {
            (Verdict::Solved, format!("solved in {moves} moves (minimum {minimum})"))
        } else if names_no_move {
            let cause = "no line names a move, that is, the needle that a disk leaves and the one that it goes to";
            (Verdict::NotSolved, format!("not solved after 0 moves: {cause}"))
        } else {
            let (goal, left) = (solver.puzzle().goal(), solver.moves_left(position));
            let cause =
                format!("the position is {position} and the goal {goal}, which takes {left} more");
            (Verdict::NotSolved, format!("not solved after {moves} moves: {cause}"))
        };
        let is_too_long = verdict == Verdict::Solved && shortest && moves > minimum;
        if is_too_long {
            remarks.insert(0, format!("that is {} more than --shortest allows", moves - minimum));
        }
        remarks.insert(0, summary);
        Self {
            file: printable(file),
            verdict,
            moves: Some(moves),
            minimum: Some(minimum),
            line: replay.illegal.map(|illegal| illegal.line),
            message: remarks.join("; "),
            text: [remarks, details].concat().join("\n"),
            passes: verdict == Verdict::Solved && !is_too_long,
        }
    }

    pub(super) fn unreadable(file: &str, cause: &io::Error) -> Self {
        let message = printable(&format!(
            "cannot read {}: {cause}",
            if file == "-" { "the input" } else { file }
        ));
        let (file, text) = (printable(file), message.clone());
        Self {
            file,
            verdict: Verdict::Unreadable,
            moves: None,
            minimum: None,
            line: None,
            message,
            text,
            passes: false,
        }
    }

    fn cells(&self) -> [String; COLUMNS.len()] {
        let [moves, minimum, line] = [self.moves, self.minimum, self.line]
            .map(|cell| cell.map(|it| it.to_string()).unwrap_or_default());
        let verdict = <&str>::from(self.verdict).to_owned();
        [self.file.clone(), verdict, moves, minimum, line, self.message.clone()]
    }
}

pub(super) fn write(reports: &[Report], format: Format, mut out: impl Write) -> io::Result<()> {
    match (format, reports) {
        (Format::Text, [only]) => writeln!(out, "{}", only.text),
        (Format::Text, _) => {
            reports.iter().try_for_each(|it| writeln!(out, "{}: {}", it.file, it.message))
        }
        (Format::Csv, _) => out.write_all(&to_csv(&COLUMNS, reports.iter().map(Report::cells))?),
        (Format::Json, _) => writeln!(out, "{}", serde_json::to_string_pretty(reports)?),
    }
}
