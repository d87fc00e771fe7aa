//! The levels, proved by searching every position, and the sheets that they are read from.

mod exercises;
mod interpreter;

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::{Disk, Move, Needle, Position, Puzzle};
use crate::solver::{Lesson, Solver};

/// The fewest moves by a search that knows only the rules. `price` gives what a disk's step costs, or forbids it.
fn cheapest(puzzle: &Puzzle, price: impl Fn(Disk, Move) -> Option<u64>) -> Option<u64> {
    let mut queue = BTreeSet::from([(0, puzzle.start().to_string())]);
    let mut seen = BTreeSet::new();
    while let Some((cost, text)) = queue.pop_first() {
        let position: Position = text.parse().unwrap();
        if position == puzzle.goal() {
            return Some(cost);
        }
        for step in puzzle.rules().routes().filter(|_| !seen.contains(&text)) {
            let Ok(after) = puzzle.apply(position, step) else { continue };
            let price = price(position.top(step.from).unwrap(), step);
            queue.extend(price.map(|price| (cost + price, after.to_string())));
        }
        seen.insert(text);
    }
    None
}

fn level(number: usize) -> JourneyLevel {
    JourneyLevel::numbered(number).unwrap()
}

pub(crate) fn exercise(number: usize) -> &'static Exercise {
    let Task::Machine(exercise) = level(number).task else { panic!("level {number}") };
    exercise
}

/// The English label and the key of each offer that leads from a level's start to its answer.
pub(crate) fn offers_that_write(exercise: &Exercise) -> Vec<(String, char)> {
    let (start, answer, mut offers) = (exercise.start(), &exercise.answer, Vec::new());
    let key = |place: usize| ['1', '2', '3'][place];
    for (procedure, number, line) in answer.lines() {
        let name = |place: usize| &answer.procedures[place].name;
        let handed = start.procedures[procedure].lines.get(number).cloned();
        offers.extend(match line.verb {
            Verb::If if procedure > 0 => Some((format!("Go to {}", name(procedure)), 'o')),
            Verb::Move if handed.is_none() => Some(("Add move".into(), '1')),
            Verb::Call(it) if handed.is_none() => Some((format!("Add {}", name(it)), key(it + 1))),
            _ => None,
        });
        let handed = handed.unwrap_or(Statement::new(line.verb)).words;
        for ((word, handed), choices) in line.words.iter().zip(handed).zip(line.verb.choices()) {
            let place = choices.iter().position(|&it| Some(it) == *word && *word != handed);
            offers.extend(place.map(|place| (choices[place].spelling().into(), key(place))));
        }
    }
    offers
}

/// The steps of a board level's shortest solution, in pieces.
pub(crate) fn solution(problem: &Problem, ribbon: Ribbon) -> Vec<(Disk, Move)> {
    Solver::new(ribbon.tie(&problem.puzzle).unwrap()).unwrap().moves().collect()
}

#[test]
fn there_are_seven_chapters_of_six_levels_with_one_short_sentence_each() {
    for text in SHEETS {
        assert_eq!(Chapter::read(text).unwrap().tasks.len(), 6);
    }
    let sentences: BTreeSet<_> = JourneyLevel::all().map(|level| &level.problem.say).collect();
    assert_eq!(sentences.len(), 42);
    for say in sentences {
        assert!(say.len() <= 60 && say.find(['.', '?']) == Some(say.len() - 1), "{say}");
    }
}

#[test]
fn every_board_can_be_solved_for_three_stars() {
    let mut boards = Vec::new();
    for JourneyLevel { number, problem, task, .. } in JourneyLevel::all() {
        let Task::Board { ribbon, guide } = *task else { continue };
        let fewest = cheapest(&problem.puzzle, |_, _| Some(1)).unwrap();
        let steps = solution(problem, ribbon);
        let priced: u64 = steps.iter().map(|&(piece, _)| ribbon.price(piece)).sum();
        assert_eq!(priced, fewest, "level {number}");
        assert_eq!(Stars::for_moves(priced, fewest, false).get(), 3);
        assert!(steps.len() <= 26 && guide <= Some(steps.len() as u64), "level {number}");
        boards.push(fewest);
    }
    let expected =
        [[1, 3, 3, 3, 4, 7], [7, 15, 31, 7, 15, 15], [5, 5, 7, 9, 5, 10], [5, 9, 5, 15, 8, 26]];
    assert_eq!(boards, expected.concat());
}

#[test]
fn the_ribbon_holds_fewer_disks_until_four_are_played_untied() {
    let tied = |number| match *level(number).task {
        Task::Board { ribbon, .. } => ribbon.disks().get(),
        _ => 0,
    };
    assert_eq!([7, 8, 9, 10, 11, 12].map(tied), [3, 3, 3, 2, 2, 1]);
    assert_eq!(level(12).problem.puzzle.start().to_string(), "AAAA");
}

#[test]
fn in_one_level_only_the_largest_disk_has_to_move_twice() {
    let has_to = |&number: &usize| {
        let puzzle = &level(number).problem.puzzle;
        let largest = Disk::sized(puzzle.disk_count().get());
        let way = Move::new(puzzle.start().needle_of(largest), puzzle.goal().needle_of(largest));
        let straight = cheapest(puzzle, |disk, step| (disk != largest || step == way).then_some(1));
        straight > cheapest(puzzle, |_, _| Some(1))
    };
    assert_eq!(Vec::from_iter((13..=18).filter(has_to)), [17]);
}

#[test]
fn the_calls_that_are_asked_for_are_those_that_the_solver_makes() {
    for JourneyLevel { problem, task, .. } in (19..=22).map(level) {
        let Task::Calls(calls) = task else { panic!("{problem:?}") };
        let puzzle = problem.puzzle;
        let lesson = Lesson::record(&Solver::new(puzzle).unwrap(), puzzle.start());
        // A second call begins after the first and the move between them, which are 2ⁿ moves.
        let mut made = 0;
        for (call, depth) in calls.iter().zip(1..) {
            made += usize::from(call.half == Half::Second) << call.disks.get();
            let [outer, inner] = [depth - 1, depth].map(|at| lesson.steps()[made].frames[at].call);
            assert_eq!(call.way, Move::new(inner.from, inner.to));
            assert_eq!(call.outer, Move::new(outer.from, outer.to));
            assert_eq!(call.disks.get(), inner.disks);
            assert_eq!(call.position, lesson.position_after(made));
            let right = puzzle.rules().routes().filter(|&way| call.judge(way).is_ok());
            assert_eq!(right.count(), 1);
        }
    }
}

#[test]
fn the_counts_that_are_asked_for_are_the_fewest_moves() {
    let mut answers = Vec::new();
    for JourneyLevel { problem, task, .. } in [23, 24].map(level) {
        let Task::Counts(counts) = task else { panic!("{problem:?}") };
        for count in counts {
            let fewest = cheapest(&Puzzle::classic(count.disks), |_, _| Some(1));
            assert_eq!(Some(count.answer()), fewest);
            answers.push(count.answer());
        }
    }
    assert_eq!(answers, [1, 3, 7, 15, 31, 63]);
}

#[test]
fn stars_go_by_moves_or_by_tries() {
    let by_moves = [(7, false), (7, true), (10, false), (11, false), (11, true)]
        .map(|(moves, hinted)| Stars::for_moves(moves, 7, hinted).get());
    assert_eq!(by_moves, [3, 2, 2, 1, 1]);
    assert_eq!(Stars::for_moves(6, 4, false).get(), 2);
    assert_eq!([0, 1, 2, 900].map(|count| Stars::for_mistakes(count).get()), [3, 2, 1, 1]);
}

#[test]
fn a_mistake_in_a_sheet_is_named_with_its_line() {
    for (lines, expected) in [
        ("form = 'AB'", "line 3: \"form\" is not a key here"),
        ("disks = 2\nto = 'AX'", "line 4: to: 'X' is not a needle"),
        ("disks = 11", "line 3: the classic puzzle takes at most 10 disks"),
        ("from = 'CC'", "line 3: the start is already the goal"),
        ("from = 'AAB'\ntied = 2", "line 4: tied: so many disks have to begin and end together"),
        ("tied = 9", "line 3: tied: so many disks"),
        ("calls = ['first']", "line 3: calls: the calls have to lead down to one disk"),
        ("disks = 1\ncalls = ['second']", "line 4: calls: the calls have to lead down"),
        ("counts = [[6, 8]]", "line 3: counts: 7 is not on offer"),
        ("calls = []", "line 3: calls: it takes a list that is not empty"),
        ("answer = 'f: if 0; g'", "line 3: answer: \"g\" cannot be line 1 of f"),
        (
            "answer = 'f: if 0'\nguide = 1",
            "line 2: a problem is a board, calls, counts or a program",
        ),
        ("say = 'open", "line 3: "),
    ] {
        let text = format!("title = 'T'\n[[problem]]\n{lines}\n");
        let [mistake] = &Chapter::read(&text).unwrap_err()[..] else { panic!("{lines}") };
        assert!(mistake.to_string().starts_with(expected), "{mistake}");
    }
}
