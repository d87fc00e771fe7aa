//! The machine's levels: their answers, and what else passes.

use super::interpreter::{End, simulate};
use super::*;
use crate::puzzle::DiskCount;

/// The first count that fails, if one does.
fn failing_count(level: usize, text: &str) -> Option<u8> {
    let run = exercise(level).judge(&exercise(level).restore(text).unwrap());
    run.failure.map(|_| run.puzzle.disk_count().get())
}

#[test]
fn each_answer_makes_the_fewest_moves_in_at_most_five_lines_a_procedure() {
    let mut table = Vec::new();
    for exercise in (31..=42).map(exercise) {
        let (answer, variant) = (&exercise.answer, exercise.puzzle.variant());
        let moves = (1..=exercise.puzzle.disk_count().get().min(5)).map(|disks| {
            let puzzle = exercise.puzzle_of(DiskCount::nearest(disks));
            let text = format!("{answer}\n{}", exercise.given);
            let outcome = simulate(text.trim(), variant, &puzzle.goal().to_string());
            let fewest = cheapest(&puzzle, |_, _| Some(1)).unwrap();
            assert_eq!(
                (outcome.end, outcome.moves.len() as u64),
                (End::Solved, fewest),
                "{answer}"
            );
            fewest
        });
        let moves = Vec::from_iter(moves);
        assert_eq!(exercise.judge(answer).failure, None);
        assert_eq!(exercise.restore(&answer.to_string()).as_ref(), Some(answer));
        assert_eq!(exercise.restore(&exercise.start().to_string()), Some(exercise.start()));
        assert!(answer.lines().all(|(_, line, _)| line <= 5) && !exercise.hints.is_empty());
        if exercise.writes_lines() {
            let goal = exercise.puzzle_of(DiskCount::nearest(4)).goal();
            table.push(format!("{} {variant} {goal} {moves:?}", answer.procedures[0].name));
        }
    }
    let expected = [
        "fetch classic CAAA [1, 3, 7, 15, 31]",
        "deal classic CABC [1, 3, 7, 15, 31]",
        "across adjacent CCCC [2, 8, 26, 80, 242]",
        "half adjacent BBBB [1, 4, 13, 40, 121]",
        "one cyclic BBBB [1, 5, 15, 43, 119]",
        "two cyclic CCCC [2, 7, 21, 59, 163]",
    ];
    assert_eq!(table, expected);
}

#[test]
fn a_program_for_small_towers_only_fails_at_the_next_count() {
    for (level, text, count) in [
        (37, "fetch: if 0", 1),
        (37, "fetch: if 0; move from to", 2),
        (37, "fetch: if 0; fetch n-1 from spare to; move from to; fetch n-1 spare from to", 3),
        (38, "deal: if 0; solve n-1 from spare to; move from to; solve n-1 spare from to", 3),
        (39, "across: if 0; move from spare; move spare to", 2),
        (40, "half: if 0; across n-1 from spare to; move from to", 2),
        (41, "one: if 0; move from to", 2),
        (42, "two: if 0; move from spare; move spare to\none: if 0", 2),
        (35, &exercise(35).start().to_string(), 3),
    ] {
        assert_eq!(failing_count(level, text), Some(count), "{text}");
    }
}

#[test]
fn a_filling_passes_only_if_it_moves_any_tower() {
    for (level, blanks) in [(31, 2), (32, 3), (33, 5), (34, 6), (36, 11)] {
        let start = exercise(level).start();
        let choices = start.lines().flat_map(|(.., it)| it.words.iter().zip(it.verb.choices()));
        let choices: Vec<_> = choices.filter(|it| it.0.is_none()).map(|it| it.1).collect();
        assert_eq!(choices.len(), blanks);
        let mut passed = 0;
        for filling in 0..3_usize.pow(blanks as u32) {
            let mut program = start.clone();
            let words = program.procedures[0].lines.iter_mut().flat_map(|it| &mut it.words);
            for (word, place) in words.filter(|it| it.is_none()).zip(0..) {
                *word = Some(choices[place][filling / 3_usize.pow(place as u32) % 3]);
            }
            if exercise(level).judge(&program).failure.is_none() {
                let outcome = simulate(&program.to_string(), Default::default(), "CCCCCC");
                assert_eq!(outcome.end, End::Solved, "{program}");
                passed += 1;
            }
        }
        assert!(passed > 0, "level {level}");
    }
}

#[test]
fn any_program_that_works_passes_and_is_compared_with_the_answer() {
    let text = "one: if 0; two n from spare to; two n spare to from";
    assert_eq!(failing_count(41, text), None);
    let merit = exercise(41).merit(&exercise(41).restore(text).unwrap());
    assert_eq!((merit.disks.get(), merit.moves, merit.lines), (1, [4, 1], [2, 3]));
}

#[test]
fn stored_text_that_the_level_could_not_have_made_is_left_out() {
    for (level, text) in [
        (31, "solve: if 0; solve n from spare to; move ? ?; solve n-1 spare to from"),
        (31, "solve: if 0; move ? ?"),
        (35, "solve: if 0"),
        (37, "fetch: if 1"),
        (37, "deal: if 0"),
        (37, "fetch: if 0\nsolve: if 0"),
        (42, "two: if 0"),
    ] {
        assert_eq!(exercise(level).restore(text), None, "{text}");
    }
}
