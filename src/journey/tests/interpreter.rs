//! The interpreter, against another that shares nothing with it: it reads the text, has no recursion, and keeps plain
//! lists for needles.

use std::collections::BTreeMap;

use super::*;
use crate::journey::interpreter::MOST_LINES_RUN;
use crate::puzzle::{DiskCount, Refusal, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Solved,
    Illegal,
    WrongPlace,
    Endless,
    TooLong,
}

pub(super) struct Expected {
    pub(super) end: End,
    pub(super) moves: Vec<[usize; 2]>,
    needles: [Vec<i32>; 3],
    /// The n, the needles and the next line of each call that was in progress at the end.
    calls: Vec<(i32, [usize; 3], usize)>,
}

/// `goal` has a letter for each disk, largest first. It may go far deeper than the real one.
pub(super) fn simulate(text: &str, variant: Variant, goal: &str) -> Expected {
    let procedures: Vec<_> = text.lines().map(|line| line.split_once(':').unwrap()).collect();
    let homes: Vec<_> = goal.bytes().map(|letter| usize::from(letter - b'A')).collect();
    let disks = homes.len() as i32;
    let mut needles = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
    let (mut moves, mut bodies) = (Vec::new(), vec![procedures[0].1]);
    let (mut calls, mut lines_run) = (vec![(disks, [0, homes[0], 3 - homes[0]], 0)], 0);
    let end = loop {
        let Some((n, names, next)) = calls.last_mut() else {
            let is_home = |(&home, disk): (&usize, i32)| needles[home].contains(&disk);
            let solved = homes.iter().zip((1..=disks).rev()).all(is_home);
            break if solved { End::Solved } else { End::WrongPlace };
        };
        let (n, names, line) = (*n, *names, bodies.last().unwrap().split(';').nth(*next));
        let needle =
            |word| names[["from", "to", "spare"].iter().position(|&it| it == word).unwrap()];
        *next += 1;
        lines_run += usize::from(line.is_some());
        match Vec::from_iter(line.unwrap_or_default().split_whitespace())[..] {
            _ if lines_run > MOST_LINES_RUN => break End::TooLong,
            ["if", stop] if stop != n.to_string() => {}
            [] | ["if", _] => _ = (calls.pop(), bodies.pop()),
            ["move", from, to] => {
                let (from, to) = (needle(from), needle(to));
                let may_travel = match variant {
                    Variant::Cyclic => (from + 1) % 3 == to,
                    Variant::Adjacent => from == 1 || to == 1,
                    _ => true,
                };
                let fits = needles[to].last().is_none_or(|&top| top > n);
                if !(may_travel && fits && needles[from].last() == Some(&n)) {
                    break End::Illegal;
                }
                needles[from].pop();
                needles[to].push(n);
                moves.push([from, to]);
            }
            _ if calls.len() > 60 => break End::Endless,
            [name, size, from, to, spare] => {
                let n = n + size[1..].parse().unwrap_or(0);
                calls.push((n, [from, to, spare].map(needle), 0));
                bodies.push(procedures.iter().find(|it| it.0 == name).unwrap().1);
            }
            ref other => panic!("{other:?}"),
        }
    };
    Expected { end, moves, needles, calls }
}

/// Runs both, checks that what the failure says is true of the other's needles, and gives the end.
fn compare(text: &str, variant: Variant, goal: &str) -> End {
    let start = Position::tower(DiskCount::nearest(goal.len() as u8), Needle::A);
    let puzzle = Puzzle::new(variant, start, goal.parse().unwrap()).unwrap();
    let run = ProgramRun::of(&Program::read(text, "").unwrap(), puzzle);
    let Expected { end, moves, needles, calls } = simulate(text, variant, goal);
    let made: Vec<_> =
        run.trace().filter_map(|it| it.1).map(|it| [it.from, it.to].map(Needle::index)).collect();
    let case = format!("{text} for {goal}, {variant}: {:?}, but {end:?}", run.failure);
    if run.failure == Some(RunFailure::Endless) {
        // Left to go deeper, it may still come to a move that it cannot make.
        assert!(matches!(end, End::Endless | End::Illegal) && moves.starts_with(&made), "{case}");
        return End::Endless;
    }
    assert_eq!((&made, run.moves), (&moves, moves.len()), "{case}");

    let size = |disk: Disk| i32::from(disk.size());
    let holds = |needle: Needle, disk| needles[needle.index()].contains(&disk);
    let on_top = |needle: Needle, disk| needles[needle.index()].last() == Some(&disk);
    let is_true = match (run.failure, end) {
        (None, End::Solved) | (Some(RunFailure::TooLong), End::TooLong) => true,
        (Some(RunFailure::WrongPlace(disk)), End::WrongPlace) => {
            !holds(puzzle.goal().needle_of(disk), size(disk))
        }
        (Some(RunFailure::Illegal(n, Move { from, to }, fault)), End::Illegal) => {
            let stack = run.stack(run.trace().count() - 1).into_iter();
            let stack =
                stack.map(|it| (it.call.n, it.call.needles.map(Needle::index), it.line + 1));
            assert_eq!(Vec::from_iter(stack), calls, "{case}");
            match fault {
                Fault::NoSuchDisk => !needles.concat().contains(&n),
                Fault::Elsewhere(disk) => size(disk) == n && !holds(from, n),
                Fault::CoveredBy(top) => holds(from, n) && on_top(from, size(top)) && size(top) < n,
                Fault::Refused(Refusal::BiggerOnSmaller { onto, .. }) => {
                    on_top(from, n) && on_top(to, size(onto)) && size(onto) < n
                }
                Fault::Refused(Refusal::SameNeedle(_)) => from == to,
                Fault::Refused(_) => on_top(from, n) && variant != Variant::Classic,
            }
        }
        _ => false,
    };
    assert!(is_true, "{case}");
    end
}

fn random_line(random: &mut fastrand::Rng, names: &[&str]) -> String {
    let mut needles = ["from", "to", "spare"];
    random.shuffle(&mut needles);
    if random.u8(..8) == 0 {
        needles[0] = needles[random.usize(1..3)];
    }
    let size = ["n+1", "n"].get(random.usize(..16)).unwrap_or(&"n-1");
    match random.u8(..3) {
        0 => format!("move {}", needles[..2].join(" ")),
        _ => format!("{} {size} {}", random.choice(names).unwrap(), needles.join(" ")),
    }
}

#[test]
fn random_programs_run_as_another_interpreter_runs_them() {
    let (mut random, mut ends) = (fastrand::Rng::with_seed(7), BTreeMap::<End, u32>::new());
    for _ in 0..4000 {
        let names = &["f", "g"][..random.usize(1..=2)];
        let procedures = names.iter().map(|name| {
            let stop = [1, 2].get(random.usize(..12)).unwrap_or(&0);
            let lines = (0..random.usize(..6)).map(|_| random_line(&mut random, names));
            lines.fold(format!("{name}: if {stop}"), |text, line| text + "; " + &line)
        });
        let text = Vec::from_iter(procedures).join("\n");
        let variant =
            random.choice([Variant::Classic, Variant::Cyclic, Variant::Adjacent]).unwrap();
        let goal = &random.choice(["CCCCC", "BBBBB", "CAAAA"]).unwrap()[..random.usize(1..=5)];
        assert_eq!(Program::read(&text, "").unwrap().to_string(), text);
        *ends.entry(compare(&text, variant, goal)).or_default() += 1;
    }
    for end in [End::Solved, End::Illegal, End::WrongPlace, End::Endless] {
        assert!(ends[&end] > 20, "{ends:?}");
    }
}

/// These get much further than a random program does.
#[test]
fn answers_with_one_line_changed_run_as_another_interpreter_runs_them() {
    let mut random = fastrand::Rng::with_seed(8);
    for exercise in (36..=42).map(exercise) {
        let whole = format!("{}\n{}", exercise.answer, exercise.given);
        let names = Vec::from_iter(exercise.answer.procedures.iter().map(|it| it.name.as_str()));
        for _ in 0..150 {
            let mut lines: Vec<Vec<String>> =
                whole.trim().lines().map(|it| it.split("; ").map(String::from).collect()).collect();
            let procedure = random.choice(&mut lines).unwrap();
            *random.choice(&mut procedure[1..]).unwrap() = random_line(&mut random, &names);
            let text = Vec::from_iter(lines.iter().map(|it| it.join("; "))).join("\n");
            let goal = exercise.puzzle.goal().to_string();
            compare(&text, exercise.puzzle.variant(), &goal[..random.usize(2..=5)]);
        }
    }
}

#[test]
fn a_program_that_would_end_only_after_a_billion_calls_is_stopped() {
    let calls = |call: &str| format!("; {call} from to spare").repeat(MOST_LINES);
    let text = format!("f: if 0{}\ng: if 0{}", calls("g n"), calls("f n-1"));
    assert_eq!(compare(&text, Variant::Classic, "CCCCC"), End::TooLong);
}

#[test]
fn text_that_is_no_program_is_refused() {
    let long = format!("f: if 0{}", "; move from to".repeat(MOST_LINES + 1));
    let lines = ["move from", "move n to", "move from to to", "g n from to spare", "if 0", ""];
    let texts = lines.map(|line| format!("f: if 0; {line}"));
    for text in texts.iter().map(String::as_str).chain(["", "f", "f:", "f: move from to", &long]) {
        assert!(Program::read(text, "").is_err(), "{text}");
    }
}
