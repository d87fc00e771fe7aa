//! Lessons and aims.

use super::brute::Brute;
use super::{solver, tower_solver};
use crate::puzzle::{Needle, Variant};
use crate::solver::{Aim, Frame, Lesson, Line};

fn lesson(variant: Variant, start: &str, goal: &str) -> Lesson {
    Lesson::record(&solver(variant, start, goal), start.parse().unwrap())
}

fn shown(frame: &Frame) -> (u8, [Needle; 3], Line) {
    (frame.call.disks, [frame.call.from, frame.call.to, frame.call.spare], frame.line)
}

/// The stack at a move, with no recursion: the bits of the move's number say which half each call is in.
fn stack_by_bits(disks: u8, number: usize) -> Vec<(u8, [Needle; 3], Line)> {
    let [mut from, mut to, mut spare] = [Needle::A, Needle::C, Needle::B];
    let moving = number.trailing_zeros() as u8 + 1;
    let mut stack = Vec::new();
    for size in (moving + 1..=disks).rev() {
        if number >> (size - 1) & 1 == 0 {
            stack.push((size, [from, to, spare], Line::Clearing));
            (to, spare) = (spare, to);
        } else {
            stack.push((size, [from, to, spare], Line::Restacking));
            (from, spare) = (spare, from);
        }
    }
    stack.push((moving, [from, to, spare], Line::Moving));
    stack
}

#[test]
fn frames_match_a_trace_made_without_recursion() {
    for disks in 1..=10 {
        let solver = tower_solver(Variant::Classic, disks.into());
        let lesson = Lesson::record(&solver, solver.puzzle().start());
        assert_eq!(lesson.steps().len(), (1 << disks) - 1);
        for (number, step) in (1..).zip(lesson.steps()) {
            let frames: Vec<_> = step.frames.iter().map(shown).collect();
            assert_eq!(frames, stack_by_bits(disks, number), "move {number} of {disks} disks");
        }
    }
}

#[test]
fn from_any_position_the_innermost_frame_is_the_move_and_seeking_finds_the_board() {
    let brute = Brute::of(Variant::Classic);
    for start in brute.positions(5) {
        let lesson = lesson(Variant::Classic, &start, "CCCCC");
        let mut position = start.clone();
        for (made, step) in lesson.steps().iter().enumerate() {
            assert_eq!(lesson.position_after(made).to_string(), position);
            let (inner, outer) = step.frames.split_last().unwrap();
            let (disks, [from, to, _], line) = shown(inner);
            assert_eq!((disks, from, to), (step.disk.size(), step.step.from, step.step.to));
            assert_eq!(line, Line::Moving);
            assert!(outer.iter().all(|frame| frame.line != Line::Moving));
            assert!(step.frames.is_sorted_by(|outer, inner| outer.call.disks > inner.call.disks));
            position = brute.after(&position, step.step).unwrap();
        }
        assert_eq!(lesson.position_after(usize::MAX).to_string(), "CCCCC");
    }
}

#[test]
fn only_a_call_on_spread_disks_gathers() {
    let gathers = |start| lesson(Variant::Classic, start, "CCC").steps()[0].frames[0].call.gathers;
    assert_eq!(["ABC", "AAA", "CBB"].map(gathers), [true, false, false]);
}

#[test]
fn there_are_no_frames_where_the_recursion_is_not_the_whole_story() {
    for (variant, start, goal, moves) in [
        (Variant::Classic, "ABB", "BAA", 5),
        (Variant::Cyclic, "AAA", "CCC", 21),
        (Variant::FourNeedles, "AAA", "DDD", 5),
    ] {
        let lesson = lesson(variant, start, goal);
        assert_eq!(lesson.steps().len(), moves);
        assert!(lesson.steps().iter().all(|step| step.frames.is_empty()));
    }
}

#[test]
fn stepping_over_takes_a_whole_sub_tower_or_one_move() {
    // The disks go 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1.
    let lesson = lesson(Variant::Classic, "AAAA", "CCCC");
    let ends: Vec<_> = (0..=16).map(|made| lesson.after_sub_tower(made)).collect();
    assert_eq!(ends, [7, 2, 3, 4, 7, 6, 7, 8, 15, 10, 11, 12, 15, 14, 15, 15, 15]);
    assert_eq!(lesson.position_after(7).to_string(), "ABBB");
}

#[test]
fn the_aim_is_the_largest_misplaced_disk() {
    let solver = tower_solver(Variant::Classic, 5);
    for position in Brute::of(Variant::Classic).positions(5) {
        let aim = solver.aim(position.parse().unwrap());
        let misplaced = position.trim_start_matches('C');
        let Some(from) = misplaced.chars().next() else {
            assert_eq!(aim, None);
            continue;
        };
        let (smaller, spare) = (&misplaced[1..], if from == 'A' { 'B' } else { 'A' });
        let all_on = |needle| smaller.chars().all(|letter| letter == needle);
        let Aim { disk, to, free, waiting_on, under_the_rest, .. } = aim.unwrap();
        assert_eq!((usize::from(disk.size()), to), (misplaced.len(), Needle::C), "{position}");
        assert_eq!(free, all_on(spare), "{position}");
        assert_eq!(waiting_on.map(Needle::letter), (!smaller.is_empty()).then_some(spare));
        assert_eq!(under_the_rest, !smaller.is_empty() && all_on(from), "{position}");
    }
}

#[test]
fn an_aim_keeps_to_the_variant() {
    let aim = |variant| {
        let solver = tower_solver(variant, 3);
        let aim = solver.aim(solver.puzzle().start()).unwrap();
        (aim.to, aim.waiting_on)
    };
    assert_eq!(aim(Variant::Adjacent), (Needle::B, Some(Needle::C)));
    assert_eq!(aim(Variant::FourNeedles), (Needle::D, None));
}

/// The code on screen, run as it is written.
fn run_listing(n: u8, needles: [Needle; 3], lines: &mut Vec<(u8, [Needle; 3], Line)>) {
    let [from, to, spare] = needles;
    lines.push((n, needles, Line::Testing));
    if n > 0 {
        lines.push((n, needles, Line::Clearing));
        run_listing(n - 1, [from, spare, to], lines);
        lines.extend([(n, needles, Line::Moving), (n, needles, Line::Restacking)]);
        run_listing(n - 1, [spare, to, from], lines);
        lines.push((n, needles, Line::Returning));
    }
}

#[test]
fn the_stops_are_the_lines_of_the_code_on_screen() {
    let lesson = lesson(Variant::Classic, "AAAA", "CCCC");
    let mut expected = Vec::new();
    run_listing(4, [Needle::A, Needle::C, Needle::B], &mut expected);
    let stops = lesson.stops().iter().map(|stop| shown(stop.frames.last().unwrap()));
    assert_eq!(Vec::from_iter(stops), expected);
    for (made, step) in lesson.steps().iter().enumerate() {
        assert_eq!(lesson.stops()[lesson.stop_before_move(made)].frames, step.frames);
    }
}
