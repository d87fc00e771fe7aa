//! `hanoi check`: replays lists of moves and says whether they solve the puzzle.

mod judge;
mod reader;
mod replay;
mod report;
mod show;

use std::fs::File;
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use super::outcome::{Answer, Failure, Outcome, note};
use super::puzzle_flags::PuzzleFlags;
use super::window;
use crate::puzzle::{DiskCount, Variant};
use crate::solver::Solver;
use judge::{Judgement, Task, judge};
use replay::Latitude;
use report::{Format, Report, Verdict};

const EXAMPLES: &str = "\
Examples:
  python3 towers.py | hanoi check --disks 4 --shortest
  hanoi check class/*.txt --any-tower --format csv > marks.csv
  hanoi check ada.txt --show
  hanoi check moves.txt --from ABB --to BAA

Exit status: 0 all solved, 1 not solved or an illegal move, 2 bad arguments or unreadable input.";

/// Replay a list of moves, such as the output of a student's program
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves, one file a student; standard input if not given, or for -
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// How many disks: up to 64, or 10 for four-needles, cyclic and adjacent; 3 if not given
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// Take the start, the goal and (without --disks) the number of disks from the moves
    #[arg(long)]
    any_tower: bool,
    /// Fail a solution that is longer than the shortest
    #[arg(long)]
    shortest: bool,
    /// Open the moves in the window, stopped at the first illegal one
    #[arg(long)]
    show: bool,
    /// How to write the results
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
}

pub(super) fn run(args: &Args, data_dir: Option<PathBuf>) -> Outcome {
    if args.show && args.files.len() > 1 {
        return Err(Failure::new("--show takes one file"));
    }
    let task = args.task()?;
    let solver = Solver::new(task.puzzle)?;
    let mut to_show = None;
    let mark = |file: &PathBuf| {
        let judged = args.judge(file, task);
        to_show =
            judged.as_ref().ok().filter(|_| args.show).map(|it| show::move_list(file, &it.replay));
        args.mark(file, judged, &solver)
    };
    let answer = announce(&args.files.iter().map(mark).collect::<Vec<_>>(), args.format)?;
    if let Some(moves) = to_show.transpose()? {
        window::run(&window::Args::default(), data_dir, Some(moves))?;
    }
    Ok(answer)
}

/// Prints the verdicts, and gives the one on them all.
fn announce(reports: &[Report], format: Format) -> Outcome {
    let unreadable: Vec<_> =
        reports.iter().filter(|it| it.verdict == Verdict::Unreadable).collect();
    if let ([only], 1, Format::Text) = (&unreadable[..], reports.len(), format) {
        return Err(Failure::new(&only.message));
    }
    match report::write(reports, format, io::stdout().lock()) {
        // The status still tells a script that reads nothing.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if !unreadable.is_empty() => {
            let causes: Vec<_> = unreadable.iter().map(|report| report.message.as_str()).collect();
            Err(Failure::new(causes.join("; ")))
        }
        _ if reports.iter().all(|report| report.passes) => Ok(Answer::Yes),
        _ => Ok(Answer::No),
    }
}

impl Args {
    fn task(&self) -> Result<Task, Failure> {
        let recipe = self.puzzle.recipe(self.disks)?;
        let leeway = match self.disks {
            _ if recipe.is_custom() || recipe.variant() == Variant::Scrambled => Latitude::None,
            Some(_) => Latitude::StartAndGoal,
            None => Latitude::Everything,
        };
        if self.any_tower && leeway == Latitude::None {
            let cause = "--any-tower takes the start and the goal from the moves";
            return Err(Failure::new(format_args!(
                "{cause}, so it cannot go with --from, --to or a scramble"
            )));
        }
        if self.puzzle.leaves_start_to_chance() {
            return Err(Failure::new("to check a scrambled puzzle, give its --seed or its --from"));
        }
        Ok(Task { puzzle: self.puzzle.puzzle(self.disks)?, leeway, any_tower: self.any_tower })
    }

    fn judge(&self, file: &Path, task: Task) -> io::Result<Judgement> {
        let prefix =
            if self.files.len() > 1 { format!("{}: ", file.display()) } else { String::new() };
        let note = |skipped| note(format_args!("{prefix}{skipped}"));
        if file == "-" {
            judge(task, io::stdin().lock(), note)
        } else {
            judge(task, BufReader::new(File::open(file)?), note)
        }
    }

    fn mark(&self, file: &Path, judged: io::Result<Judgement>, asked: &Solver) -> Report {
        let name = file.display().to_string();
        let marked = judged.and_then(|judgement| {
            // Some solvers take a search to build, so a class shares one where it can.
            let puzzle = judgement.replay.puzzle();
            let own = (puzzle != *asked.puzzle())
                .then(|| Solver::new(puzzle))
                .transpose()
                .map_err(io::Error::other)?;
            Ok(Report::new(&name, judgement, own.as_ref().unwrap_or(asked), self.shortest))
        });
        marked.unwrap_or_else(|error| Report::unreadable(&name, &error))
    }
}

#[cfg(test)]
mod tests;
