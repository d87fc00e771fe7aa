mod answers;
mod invented;
mod layouts;
mod wordings;

use super::{Assignment, Latitude, Marked, Pattern, Verdict, mark};
use crate::puzzle::{DiskCount, Puzzle};
use crate::solver::Solver;

const SOLVED: &str = "solved in 7 moves (minimum 7)";

const LETTERS: [&str; 3] = ["A", "B", "C"];
const DIGITS: [&str; 3] = ["1", "2", "3"];
const FROM_ZERO: [&str; 3] = ["0", "1", "2"];

/// A disk, and its two needles from 0.
type PlainMove = (u8, usize, usize);

/// The textbook recursion, which shares nothing with the solver.
fn solution(disks: u8, from: usize, to: usize) -> Vec<PlainMove> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [solution(disks - 1, from, spare), vec![(disks, from, to)], solution(disks - 1, spare, to)]
        .concat()
}

/// `{n}` is the move's number, `{d}` its disk, `{f}` and `{t}` its needles.
fn worded(steps: &[PlainMove], wording: &str, names: [&str; 3]) -> Vec<String> {
    let line = |(number, &(disk, from, to)): (u64, &PlainMove)| {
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

fn task(disks: u8) -> Assignment {
    let puzzle = Puzzle::classic(DiskCount::nearest(disks));
    Assignment {
        puzzle,
        leeway: Latitude::StartAndGoal,
        any_tower: false,
        shortest: false,
        pattern: None,
    }
}

fn grade(task: &Assignment, lines: &[impl AsRef<str>]) -> Marked {
    let input = lines.iter().map(AsRef::as_ref).collect::<Vec<_>>().join("\n");
    mark(task, &Solver::new(task.puzzle).unwrap(), input.as_bytes()).unwrap()
}

/// The first line of the report.
fn verdict(disks: u8, lines: &[impl AsRef<str>]) -> String {
    grade(&task(disks), lines).statements.remove(0)
}

type Stacks = [Vec<u8>; 3];

/// Ways to print a position.
const PICTURES: [fn(&Stacks) -> String; 13] = [
    |[a, b, c]| format!("A: {a:?}\nB: {b:?}\nC: {c:?}"),
    |[a, b, c]| format!("A={a:?} B={b:?} C={c:?}"),
    |[a, b, c]| format!("{{'A': {a:?}, 'B': {b:?}, 'C': {c:?}}}"),
    |[a, b, c]| format!("Peg 1: {a:?}\nPeg 2: {b:?}\nPeg 3: {c:?}"),
    |[a, b, c]| format!("Source = {a:?}\nSpare = {b:?}\nTarget = {c:?}"),
    |[a, b, c]| format!("{a:?} {b:?} {c:?}"),
    |[a, b, c]| format!("{a:?}\n{b:?}\n{c:?}"),
    |stacks| format!("{stacks:?}"),
    |[a, b, c]| format!("Tower A: {}\nTower B: {}\nTower C: {}", row(a), row(b), row(c)),
    |[a, b, c]| format!("1 -> {}\n2 -> {}\n3 -> {}", row(a), row(b), row(c)),
    |stacks| stacks.each_ref().map(|it| row(it)).join("\n"),
    |stacks| row(&stacks.each_ref().map(|it| it.len() as u8)),
    |stacks| {
        [2, 1, 0].map(|at| row(&stacks.each_ref().map(|it| *it.get(at).unwrap_or(&0)))).join("\n")
    },
];

fn row(numbers: &[u8]) -> String {
    Vec::from_iter(numbers.iter().map(u8::to_string)).join(" ")
}

/// The position after each move of a solution.
fn pictures(steps: &[PlainMove], picture: fn(&Stacks) -> String) -> Vec<String> {
    let mut stacks = [(1..=steps[steps.len() / 2].0).rev().collect(), vec![], vec![]];
    let draw = |&(disk, from, to): &PlainMove| {
        stacks[from].pop();
        stacks[to].push(disk);
        picture(&stacks)
    };
    steps.iter().map(draw).collect()
}
