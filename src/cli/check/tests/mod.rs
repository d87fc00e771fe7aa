mod invented;
mod layouts;
mod wordings;

use super::judge::{Task, judge};
use super::replay::Latitude;
use super::report::Report;
use crate::puzzle::{DiskCount, Puzzle};
use crate::solver::Solver;

const SOLVED: &str = "solved in 7 moves (minimum 7)";

const LETTERS: [&str; 3] = ["A", "B", "C"];
const DIGITS: [&str; 3] = ["1", "2", "3"];
const FROM_ZERO: [&str; 3] = ["0", "1", "2"];

/// A disk, and its two needles from 0.
type Step = (u8, usize, usize);

/// The textbook recursion, which shares nothing with the solver.
fn solution(disks: u8, from: usize, to: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [solution(disks - 1, from, spare), vec![(disks, from, to)], solution(disks - 1, spare, to)]
        .concat()
}

/// `{n}` is the move's number, `{d}` its disk, `{f}` and `{t}` its needles.
fn worded(steps: &[Step], wording: &str, names: [&str; 3]) -> Vec<String> {
    let line = |(number, &(disk, from, to)): (u64, &Step)| {
        let numbered =
            wording.replace("{n}", &number.to_string()).replace("{d}", &disk.to_string());
        numbered.replace("{f}", names[from]).replace("{t}", names[to])
    };
    (1..).zip(steps).map(line).collect()
}

/// The shortest game with three disks.
fn game(wording: &str, names: [&str; 3]) -> Vec<String> {
    worded(&solution(3, 0, 2), wording, names)
}

/// The report, and how many lines were noted as skipped.
fn check(disks: u8, lines: &[impl AsRef<str>]) -> (String, usize) {
    let puzzle = Puzzle::classic(DiskCount::nearest(disks));
    let task = Task { puzzle, leeway: Latitude::StartAndGoal, any_tower: false };
    let input = lines.iter().map(AsRef::as_ref).collect::<Vec<_>>().join("\n");
    let mut notes = 0;
    let judgement = judge(task, input.as_bytes(), |_| notes += 1).unwrap();
    let solver = Solver::new(judgement.replay.puzzle()).unwrap();
    (Report::new("", judgement, &solver, false).text, notes)
}

/// The first line of the report.
fn verdict(disks: u8, lines: &[impl AsRef<str>]) -> String {
    check(disks, lines).0.lines().next().unwrap().to_owned()
}
