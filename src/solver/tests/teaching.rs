//! Lessons and aims.

use super::brute::Brute;
use super::{solver, tower_solver};
use crate::puzzle::{Needle, Position, Variant};
use crate::solver::{Aim, CallFrame, CodeLine, Lesson};

fn lesson(variant: Variant, start: &str, goal: &str) -> Lesson {
    Lesson::record(&solver(variant, start, goal), start.parse().unwrap())
}

fn shown(frame: &CallFrame) -> (u8, [Needle; 3], CodeLine) {
    (frame.call.disks, [frame.call.from, frame.call.to, frame.call.spare], frame.line)
}

/// The stack at a move, with no recursion: the bits of the move's number say which half each call is in.
fn stack_by_bits(disks: u8, number: usize) -> Vec<(u8, [Needle; 3], CodeLine)> {
    let [mut from, mut to, mut spare] = [Needle::A, Needle::C, Needle::B];
    let moving = number.trailing_zeros() as u8 + 1;
    let mut stack = Vec::new();
    for size in (moving + 1..=disks).rev() {
        if number >> (size - 1) & 1 == 0 {
            stack.push((size, [from, to, spare], CodeLine::Clearing));
            (to, spare) = (spare, to);
        } else {
            stack.push((size, [from, to, spare], CodeLine::Restacking));
            (from, spare) = (spare, from);
        }
    }
    stack.push((moving, [from, to, spare], CodeLine::Moving));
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
            assert_eq!(line, CodeLine::Moving);
            assert!(outer.iter().all(|frame| frame.line != CodeLine::Moving));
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
fn the_aim_is_the_smallest_one_that_the_recursion_has_yet_to_reach() {
    let solver = tower_solver(Variant::Classic, 5);
    for text in Brute::of(Variant::Classic).positions(5) {
        let position: Position = text.parse().unwrap();
        // A disk that is not where it is wanted sends all the smaller ones to the third needle.
        let (mut wanted, mut aims) = (Needle::C, Vec::new());
        for disk in position.disk_count().disks().rev() {
            let on = position.needle_of(disk);
            if on != wanted {
                aims.push((disk, wanted));
                wanted = Needle::ALL[3 - on.index() - wanted.index()];
            }
        }
        let expected = aims.iter().rfind(|(disk, _)| disk.size() > 1).or(aims.last());
        let aim = solver.aim(position);
        assert_eq!(aim.map(|aim| (aim.disk, aim.to)).as_ref(), expected, "{text}");
        assert!(aim.is_none_or(|aim| aim.free == (expected == aims.last())), "{text}");
    }
}

#[test]
fn an_aim_keeps_to_the_variant() {
    let solver = tower_solver(Variant::Adjacent, 3);
    let Aim { disk, to, home, waiting_on, .. } = solver.aim(solver.puzzle().start()).unwrap();
    assert_eq!((disk.size(), to, home, waiting_on), (2, Needle::B, Needle::C, Some(Needle::C)));
}

/// The code on screen, run as it is written.
fn run_listing(n: u8, needles: [Needle; 3], lines: &mut Vec<(u8, [Needle; 3], CodeLine)>) {
    let [from, to, spare] = needles;
    lines.push((n, needles, CodeLine::Testing));
    if n > 0 {
        lines.push((n, needles, CodeLine::Clearing));
        run_listing(n - 1, [from, spare, to], lines);
        lines.extend([(n, needles, CodeLine::Moving), (n, needles, CodeLine::Restacking)]);
        run_listing(n - 1, [spare, to, from], lines);
        lines.push((n, needles, CodeLine::Returning));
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
