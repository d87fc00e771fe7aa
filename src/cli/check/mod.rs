//! `hanoi check`: replays lists of moves and says whether they solve the puzzle.

mod report;

use std::fs::File;
use std::io::{self, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use super::outcome::{Answer, Failure, Outcome, note};
use super::puzzle_flags::PuzzleFlags;
use super::window;
use crate::marking::{Assignment, Latitude, Marked, Pattern, Verdict, mark};
use crate::puzzle::{DiskCount, Variant};
use crate::solver::Solver;
use crate::text::printable;
use report::{CheckReport, ReportFormat};

const EXAMPLES: &str = "\
Examples:
  python3 towers.py | hanoi check --disks 4 --shortest
  hanoi check class/*.txt --any-tower --format csv > marks.csv
  hanoi check ada.txt --show
  hanoi check ada.txt --pattern 'disk {disk}: {from} to {to}'
  hanoi check moves.txt --from ABB --to BAA

It gives a verdict only when it is sure. Otherwise it says \"unreadable\", with the line and the reason.

Exit status: 0 all solved, 1 not solved or an illegal move, 2 unreadable or bad arguments.";

/// Replay a list of moves, such as the output of a student's program
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CheckArgs {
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
    /// The wording of a move, with {from}, {to} and perhaps {disk}; only lines that contain it count
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Option<Pattern>,
    /// Open the moves in the window, stopped at the first illegal one
    #[arg(long)]
    show: bool,
    /// How to write the results
    #[arg(long, value_enum, ignore_case = true, default_value_t = ReportFormat::Text)]
    format: ReportFormat,
}

pub(super) fn run(args: &CheckArgs, data_dir: Option<PathBuf>) -> Outcome {
    if args.show && args.files.len() > 1 {
        return Err(Failure::new("--show takes one file"));
    }
    let task = args.task()?;
    let solver = Solver::new(task.puzzle)?;
    let (mut reports, mut unreadable, mut to_show, mut all_pass) = (vec![], vec![], None, true);
    for file in &args.files {
        let name = file.display().to_string();
        let called = if name == "-" { "the input" } else { &name };
        let mut grade = match grade(file, &task, &solver) {
            Ok(grade) if grade.verdict == Verdict::Unreadable => {
                unreadable.push(format!("no verdict on {called}"));
                grade
            }
            Ok(grade) => grade,
            Err(error) => {
                let cause = printable(&format!("cannot read {called}: {error}"));
                if args.files.len() == 1 && args.format == ReportFormat::Text {
                    return Err(Failure::new(cause));
                }
                unreadable.push(cause.clone());
                Marked::unreadable(None, cause)
            }
        };
        if let Some(skipped) = grade.skipped.take_if(|_| args.files.len() == 1) {
            note(skipped);
        }
        all_pass &= grade.passes;
        reports.push(CheckReport::new(&name, &grade));
        to_show = grade.played.filter(|_| args.show).map(|it| it.0.to_show(file));
    }
    match report::write(&reports, args.format, io::stdout().lock()) {
        // The status still tells a script that reads nothing.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
        _ if !unreadable.is_empty() => return Err(Failure::new(unreadable.join("; "))),
        _ => {}
    }
    if let Some(moves) =
        to_show.transpose().map_err(|most| Failure::new(format_args!("--show takes {most}")))?
    {
        window::run(&window::WindowArgs::default(), data_dir, Some(moves))?;
    }
    Ok(if all_pass { Answer::Yes } else { Answer::No })
}

fn grade(file: &Path, task: &Assignment, solver: &Solver) -> io::Result<Marked> {
    if file == "-" {
        mark(task, solver, io::stdin().lock())
    } else {
        mark(task, solver, BufReader::new(File::open(file)?))
    }
}

impl CheckArgs {
    fn task(&self) -> Result<Assignment, Failure> {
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
        let &Self { any_tower, shortest, .. } = self;
        let (puzzle, pattern) = (self.puzzle.puzzle(self.disks)?, self.pattern.clone());
        Ok(Assignment { puzzle, leeway, any_tower, shortest, pattern })
    }
}
