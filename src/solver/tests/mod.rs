pub(crate) mod brute;
mod teaching;

use std::ops::ControlFlow;

use super::Solver;
use crate::puzzle::{DiskCount, Move, PuzzleError, Variant};
use brute::{Brute, puzzle, step};

fn solver(variant: Variant, start: &str, goal: &str) -> Solver {
    Solver::new(puzzle(variant, start, goal)).unwrap()
}

/// From the tower on A to the tower on the last needle.
fn tower_solver(variant: Variant, disks: usize) -> Solver {
    solver(variant, &"A".repeat(disks), &variant.rules().last_needle().to_string().repeat(disks))
}

/// Replays the solution from `start` under the search's rules, and gives its length.
fn replayed(solver: &Solver, start: &str) -> u64 {
    let brute = Brute::of(solver.puzzle().variant());
    let (mut position, mut moves) = (start.to_owned(), 0);
    let _ = solver.solve_from(start.parse().unwrap(), |disk, step| {
        let place = position.len() - usize::from(disk.size());
        assert_eq!(position.rfind(step.from.letter()), Some(place), "the disk of {step}");
        position = brute.after(&position, step).expect("a legal move");
        moves += 1;
        ControlFlow::<()>::Continue(())
    });
    assert_eq!(position, solver.puzzle().goal().to_string(), "from {start}");
    moves
}

fn assert_exact_hints(solver: &Solver) {
    let brute = Brute::of(solver.puzzle().variant());
    let distances = brute.distances(&solver.puzzle().goal().to_string());
    for position in brute.positions(solver.puzzle().disk_count().get().into()) {
        let (parsed, distance) = (position.parse().unwrap(), distances[&position]);
        assert_eq!(solver.distance(parsed), Some(distance), "{position}");
        let next = solver.hint(parsed).map(|hint| brute.after(&position, hint).unwrap());
        assert_eq!(next.map(|next| distances[&next]), distance.checked_sub(1), "{position}");
    }
}

#[test]
fn classic_hints_are_exact_from_every_position_up_to_seven_disks() {
    (1..=7).for_each(|disks| assert_exact_hints(&tower_solver(Variant::Classic, disks)));
}

#[test]
fn two_searches_that_meet_find_the_minimum_of_every_pair_of_three_disks_and_the_published_one_of_ten()
 {
    for &variant in Variant::ALL {
        let brute = Brute::of(variant);
        for goal in brute.positions(3) {
            for (start, distance) in brute.distances(&goal) {
                assert_eq!(
                    super::minimum(&puzzle(variant, &start, &goal)),
                    distance,
                    "{start} to {goal}"
                );
            }
        }
    }
    assert_eq!(super::minimum(&puzzle(Variant::FourNeedles, "AAAAAAAAAA", "DDDDDDDDDD")), 49);
}

#[test]
fn classic_solutions_are_shortest_for_every_pair_up_to_five_disks() {
    let brute = Brute::of(Variant::Classic);
    for goal in (1..=5).flat_map(|disks| brute.positions(disks)) {
        for (start, distance) in brute.distances(&goal) {
            let solver = solver(Variant::Classic, &start, &goal);
            assert_eq!(solver.minimum(), distance, "{start} to {goal}");
            assert_eq!(replayed(&solver, &start), distance, "{start} to {goal}");
        }
    }
}

#[test]
fn every_variant_is_exact_from_every_position_up_to_five_disks() {
    for &variant in Variant::ALL {
        let brute = Brute::of(variant);
        let towers = (1..=5).map(|disks| variant.rules().last_needle().to_string().repeat(disks));
        for goal in towers.chain(brute.positions(3)).chain(["BCAAB".to_owned()]) {
            let solver = solver(variant, &goal, &goal);
            assert_exact_hints(&solver);
            for (start, distance) in brute.distances(&goal) {
                assert_eq!(replayed(&solver, &start), distance, "{variant}: {start} to {goal}");
            }
        }
    }
}

fn lengths(variant: Variant, most: usize) -> Vec<u64> {
    (1..=most).map(|disks| tower_solver(variant, disks).minimum()).collect()
}

#[test]
fn four_needles_take_the_lengths_of_oeis_a007664() {
    assert_eq!(lengths(Variant::FourNeedles, 10), [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]);
}

#[test]
fn cyclic_takes_the_lengths_of_oeis_a005666() {
    assert_eq!(lengths(Variant::Cyclic, 6), [2, 7, 21, 59, 163, 447]);
}

#[test]
fn adjacent_takes_one_less_than_a_power_of_three() {
    assert!(lengths(Variant::Adjacent, 10).into_iter().eq((1..=10).map(|n| 3_u64.pow(n) - 1)));
}

#[test]
fn a_tower_takes_one_less_than_a_power_of_two_up_to_64_disks() {
    let found = lengths(Variant::Classic, 64).into_iter().map(u128::from);
    assert!(found.eq((1..=64).map(|disks| (1 << disks) - 1)));
}

#[test]
fn distances_with_64_disks_do_not_overflow() {
    let minimum = |largest: [&str; 2], rest: [&str; 2]| {
        let [start, goal] = [0, 1].map(|end| largest[end].to_owned() + &rest[end].repeat(63));
        solver(Variant::Classic, &start, &goal).minimum()
    };
    // The largest disk goes twice, around one move of the tower of the rest.
    assert_eq!(minimum(["A", "B"], ["B", "A"]), (1 << 63) + 1);
    // Going twice would take three such towers, which is more than 64 bits hold.
    assert_eq!(minimum(["A", "B"], ["C", "C"]), 1);
    assert_eq!(minimum(["A", "B"], ["A", "B"]), u64::MAX);
}

#[test]
fn a_solution_stops_when_its_reader_does() {
    let mut moves: Vec<Move> = Vec::new();
    let stopped = tower_solver(Variant::Classic, 64).solve(|_, step| {
        moves.push(step);
        if moves.len() == 3 { ControlFlow::Break("enough") } else { ControlFlow::Continue(()) }
    });
    assert_eq!(
        (stopped, moves),
        (ControlFlow::Break("enough"), ["AB", "AC", "BC"].map(step).into())
    );
}

#[test]
fn searches_above_ten_disks_are_refused() {
    for variant in [Variant::FourNeedles, Variant::Cyclic, Variant::Adjacent] {
        let refusal = Solver::new(puzzle(variant, &"A".repeat(11), &"C".repeat(11))).unwrap_err();
        assert_eq!(refusal, PuzzleError::TooManyDisks(variant, DiskCount::MOST_PLAYED));
    }
}

#[test]
fn a_position_of_another_puzzle_has_no_distance_or_hint() {
    for variant in [Variant::Classic, Variant::Cyclic] {
        let solver = tower_solver(variant, 3);
        for foreign in ["AA", "AAAA", "AAD"].map(|text| text.parse().unwrap()) {
            assert_eq!((solver.distance(foreign), solver.hint(foreign)), (None, None));
        }
    }
}

#[test]
fn the_formulas_for_a_tower_agree_with_the_search() {
    for &variant in Variant::ALL {
        for disks in (1..=7).map(DiskCount::nearest) {
            let puzzle = crate::puzzle::Recipe::usual(variant, disks).puzzle(1).unwrap();
            let minimum = Solver::new(puzzle).unwrap().minimum();
            assert_eq!(super::tower_minimum(variant, disks), minimum, "{variant} {disks}");
        }
    }
}
