//! `hanoi solve`: a shortest solution, streamed.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use super::outcome::{Answer, Outcome};
use super::puzzle_flags::PuzzleFlags;
use crate::puzzle::{Disk, DiskCount, Move};
use crate::solver::Solver;

const EXAMPLES: &str = "\
Examples:
  hanoi solve --disks 4
  hanoi solve --disks 64 --count
  hanoi solve --from ABB --to BAA --format csv";

/// How much output is gathered for one write: half of what a pipe holds, so that both ends can work at once.
const BLOCK: usize = 32 * 1024;

/// Print a shortest solution
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct SolveArgs {
    /// How many disks: up to 64, or 10 for four-needles, cyclic and adjacent; 3 if not given
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Print only the number of moves
    #[arg(long)]
    count: bool,
    /// How to write the moves
    #[arg(long, value_enum, ignore_case = true, default_value_t = SolveFormat::Text)]
    format: SolveFormat,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum SolveFormat {
    Text,
    Csv,
    Json,
}

pub(super) fn run(args: &SolveArgs) -> Outcome {
    let solver = Solver::new(args.puzzle.puzzle(args.disks)?)?;
    let out = &mut io::stdout().lock();
    match args.format {
        _ if args.count => writeln!(out, "{}", solver.minimum())?,
        SolveFormat::Text => stream(&solver, out, text_line)?,
        SolveFormat::Csv => {
            writeln!(out, "move,disk,from,to")?;
            stream(&solver, out, numbered(csv_row))?;
        }
        SolveFormat::Json => {
            write!(out, "[")?;
            stream(&solver, out, numbered(json_object))?;
            writeln!(out, "\n]")?;
        }
    }
    out.flush()?;
    Ok(Answer::Yes)
}

/// Writes what `format` makes of each move.
fn stream<T: AsRef<[u8]>>(
    solver: &Solver,
    out: &mut impl Write,
    mut format: impl FnMut(Disk, Move) -> T,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BLOCK, out);
    let stopped = solver.solve(|disk, step| match out.write_all(format(disk, step).as_ref()) {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => ControlFlow::Break(error),
    });
    stopped.break_value().map_or_else(|| out.flush(), Err)
}

/// A move as it displays itself, without `fmt`, which would take several times as long as solving.
fn text_line(_: Disk, step: Move) -> [u8; 4] {
    [step.from.letter() as u8, b' ', step.to.letter() as u8, b'\n']
}

/// Counts the moves for a format that numbers them.
fn numbered(format: fn(u64, Disk, Move) -> String) -> impl FnMut(Disk, Move) -> String {
    let mut number = 0;
    move |disk, step| {
        number += 1;
        format(number, disk, step)
    }
}

fn csv_row(number: u64, disk: Disk, Move { from, to }: Move) -> String {
    format!("{number},{disk},{from},{to}\n")
}

fn json_object(number: u64, disk: Disk, Move { from, to }: Move) -> String {
    let comma = if number == 1 { "" } else { "," };
    format!("{comma}\n{{\"move\":{number},\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}")
}
