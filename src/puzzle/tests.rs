use std::collections::HashSet;

use super::*;
use crate::solver::Solver;
use crate::solver::tests::brute::{Brute, puzzle, step};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn scrambled(disks: u8, seed: u64) -> Puzzle {
    let usual = Recipe::usual(Variant::Scrambled, DiskCount::nearest(disks));
    Recipe { deal: Deal::Seeded(seed), ..usual }.puzzle(0).unwrap()
}

#[test]
fn the_rules_agree_with_a_search_on_every_move_from_every_position() {
    let steps = Needle::ALL.map(|from| Needle::ALL.map(|to| Move::new(from, to)));
    for &variant in Variant::ALL {
        let brute = Brute::of(variant);
        let most = if variant == Variant::Classic { 7 } else { 5 };
        for start in (1..=most).flat_map(|disks| brute.positions(disks)) {
            let puzzle = puzzle(variant, &start, &start);
            for &step in steps.as_flattened() {
                let after = puzzle.apply(puzzle.start(), step).ok().map(|after| after.to_string());
                assert_eq!(after, brute.after(&start, step), "{variant}: {step} from {start}");
            }
        }
    }
}

#[test]
fn a_refusal_names_the_rule() {
    for (variant, letters, reason) in [
        (Variant::Classic, "AC", "disk 3 is bigger than disk 1"),
        (Variant::Classic, "BC", "needle B is empty"),
        (Variant::Classic, "AA", "the source and the destination are both needle A"),
        (Variant::Classic, "AD", "there is no needle D"),
        (Variant::Cyclic, "CB", "disks only go A to B, B to C and C to A"),
        (Variant::Adjacent, "CA", "no disk moves straight between A and C"),
    ] {
        let refusal = puzzle(variant, "AAA", "CCC").apply(position("ACC"), step(letters));
        assert_eq!(refusal.unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_position_is_written_largest_disk_first() {
    let read = position(" cBb ");
    let sizes = |needle| read.stack(needle).map(Disk::size).collect::<Vec<_>>();
    assert_eq!(Needle::ALL.map(sizes), [vec![], vec![2, 1], vec![3], vec![]]);
    assert_eq!(read.to_string(), "CBB");
    let longest = "ABCD".repeat(16);
    assert_eq!(position(&longest).to_string(), longest);
}

#[test]
fn text_that_is_no_position_count_or_variant_is_refused() {
    for text in [String::new(), "A".repeat(65), "A".repeat(257)] {
        assert_eq!(text.parse::<Position>(), Err(PositionError::Length));
    }
    assert_eq!("AéC".parse::<Position>(), Err(PositionError::NotANeedle('é')));
    for text in ["", "0", "65", "257", "-1", "3.5", "three"] {
        assert!(text.parse::<DiskCount>().is_err(), "{text}");
    }
    assert_eq!(" Four Needles".parse(), Ok(Variant::FourNeedles));
    assert!("four".parse::<Variant>().is_err());
}

#[test]
fn a_given_start_or_goal_is_for_one_number_of_disks_and_a_seed_for_any() {
    let [two, three] = [2, 3].map(DiskCount::nearest);
    let usual = Recipe::usual(Variant::Cyclic, two);
    let given = Recipe { deal: Deal::Given(position("AB")), goal: Some(position("BB")), ..usual };
    assert_eq!(given.with_disks(two), given);
    assert_eq!(given.with_disks(three), Recipe::usual(Variant::Cyclic, three));
    let seeded = Recipe { deal: Deal::Seeded(0), ..Recipe::usual(Variant::Scrambled, two) };
    assert_eq!(seeded.with_disks(three).puzzle(9).unwrap().start(), position("BCA"));
}

#[test]
fn scrambles_are_exactly_the_farthest_positions_that_are_no_tower() {
    for disks in 1..=5 {
        let distances = Brute::of(Variant::Scrambled).distances(&"C".repeat(disks.into()));
        let farthest = distances.into_iter().filter(|&(_, distance)| distance == (1 << disks) - 1);
        let is_mixed = |text: &String| disks == 1 || text.chars().any(|c| !text.starts_with(c));
        let wanted: HashSet<_> = farthest.map(|(text, _)| text).filter(is_mixed).collect();
        let dealt = (0..500).map(|seed| scrambled(disks, seed).start().to_string());
        assert_eq!(dealt.collect::<HashSet<_>>(), wanted);
    }
    assert_eq!(Solver::new(scrambled(64, u64::MAX)).unwrap().minimum(), u64::MAX);
}

/// Teachers write seeds on worksheets.
#[test]
fn a_seed_gives_the_same_start_in_every_release() {
    for (disks, seed, start) in [(3, 0, "BCA"), (5, 42, "ACBBC"), (10, 2026, "AAACCCBAAB")] {
        assert_eq!(scrambled(disks, seed).start(), position(start));
    }
}
