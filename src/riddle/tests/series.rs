//! The riddles, held against a search that shares nothing with the one that finds them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::name;
use crate::puzzle::{Move, Variant};
use crate::riddle::{Grade, Riddle, RiddleName};
use crate::solver::tests::brute::Brute;

fn all(grade: Grade) -> Vec<Riddle> {
    RiddleName::first(grade).onwards().map(Riddle::named).collect()
}

fn written(riddle: &Riddle) -> (String, String) {
    (riddle.puzzle.start().to_string(), riddle.puzzle.goal().to_string())
}

/// Positions as text, and for each the places of those that are one move on.
struct Maze {
    positions: Vec<String>,
    onward: Vec<Vec<usize>>,
}

impl Maze {
    fn new(variant: Variant, disks: usize) -> Self {
        let (brute, needles) = (Brute::of(variant), variant.needles());
        let positions = brute.positions(disks);
        let steps =
            needles.iter().flat_map(|&from| needles.iter().map(move |&to| Move::new(from, to)));
        let onward = positions.iter().map(|here| {
            let after = steps.clone().filter_map(|step| brute.after(here, step));
            after.map(|it| positions.binary_search(&it).unwrap()).collect()
        });
        Self { onward: onward.collect(), positions }
    }

    /// The fewest moves to a position that begins so, and each such position with its number of ways.
    fn nearest(&self, start: usize, beginning: &str) -> (u64, Vec<(usize, u64)>) {
        let (mut ways, mut ring) = (vec![0; self.positions.len()], vec![start]);
        let mut moves_to = vec![u64::MAX; self.positions.len()];
        (ways[start], moves_to[start]) = (1, 0);
        loop {
            let moves = moves_to[ring[0]];
            let ends = ring.iter().filter(|&&it| self.positions[it].starts_with(beginning));
            let ends = Vec::from_iter(ends.map(|&it| (it, ways[it])));
            if !ends.is_empty() {
                return (moves, ends);
            }
            for here in std::mem::take(&mut ring) {
                for &next in &self.onward[here] {
                    if moves_to[next] == u64::MAX {
                        moves_to[next] = moves + 1;
                        ring.push(next);
                    }
                    if moves_to[next] > moves {
                        ways[next] += ways[here];
                    }
                }
            }
        }
    }

    /// The fewest moves of one who brings each disk home as soon as can be, largest first, and is lucky.
    fn habit(&self, start: usize, goal: &str) -> u64 {
        let mut reached = BTreeMap::from([(start, 0)]);
        for home in 1..=goal.len() {
            for (here, so_far) in std::mem::take(&mut reached) {
                let (moves, ends) = self.nearest(here, &goal[..home]);
                for (end, _) in ends {
                    let best = reached.entry(end).or_insert(u64::MAX);
                    *best = (so_far + moves).min(*best);
                }
            }
        }
        reached.into_values().min().unwrap()
    }
}

#[test]
fn the_minimum_is_right_there_are_at_most_two_ways_and_from_grade_2_the_habit_loses() {
    let mut mazes = HashMap::new();
    for grade in Grade::ALL {
        let riddles = all(grade);
        for riddle in riddles[..60].iter().chain(riddles.iter().rev().step_by(97)) {
            let (start, goal) = written(riddle);
            let kit = (riddle.puzzle.variant(), start.len());
            let maze = mazes.entry(kit).or_insert_with(|| Maze::new(kit.0, kit.1));
            let start = maze.positions.binary_search(&start).unwrap();
            let (minimum, ends) = maze.nearest(start, &goal);
            assert_eq!(riddle.minimum, minimum, "{riddle:?}");
            assert!(ends[0].1 <= 2, "{riddle:?}");
            assert_eq!(maze.habit(start, &goal) > minimum, grade.get() > 1, "{riddle:?}");
        }
    }
}

#[test]
fn each_grade_has_its_lengths_and_they_go_by_the_last_digit() {
    for (grade, lengths) in Grade::ALL.into_iter().zip([3..=4, 5..=6, 7..=8, 9..=10, 11..=13]) {
        let riddles = all(grade);
        assert!(BTreeSet::from_iter(riddles.iter().map(|it| it.minimum)).into_iter().eq(lengths));
        assert!(
            riddles.iter().zip(&riddles[10..]).all(|(one, other)| one.minimum == other.minimum)
        );
        assert!(riddles.iter().all(|it| it.puzzle.disk_count().get() <= 6));
    }
}

/// The manual promises this to those who make matched forms.
#[test]
fn each_ten_from_501_to_700_has_the_same_needles_and_disks() {
    let kit = |it: &Riddle| (it.puzzle.variant(), it.puzzle.disk_count());
    for grade in Grade::ALL {
        let forms = &all(grade)[500..700];
        assert!(
            forms.iter().zip(&forms[10..]).all(|(one, other)| kit(one) == kit(other)),
            "{grade:?}"
        );
    }
}

/// Each letter gives way to the place where it first comes.
fn unnamed(text: &str) -> Vec<usize> {
    text.chars().map(|letter| text.find(letter).unwrap()).collect()
}

#[test]
fn no_riddle_is_another_with_its_needles_renamed() {
    for grade in Grade::ALL {
        let mut seen = HashSet::new();
        for riddle in all(grade) {
            let (start, goal) = written(&riddle);
            let (variant, both) = (riddle.puzzle.variant(), start + &goal);
            // A cycle may be turned, but its mirror image is another puzzle.
            let turned = |it: u8| usize::from((it + 3 - both.as_bytes()[0]) % 3);
            let shape = match variant {
                Variant::Cyclic => both.bytes().map(turned).collect(),
                _ => unnamed(&both),
            };
            assert!(seen.insert((variant, shape)), "{riddle:?}");
        }
    }
}

#[test]
fn neighbours_differ_in_their_goals_and_in_which_disk_moves_when() {
    let feel = |riddle: &Riddle| {
        let solver = crate::solver::Solver::new(riddle.puzzle).unwrap();
        (unnamed(&written(riddle).1), Vec::from_iter(solver.moves().map(|(disk, _)| disk)))
    };
    for grade in Grade::ALL {
        let feels = Vec::from_iter(all(grade)[..100].iter().map(feel));
        for (pair, number) in feels.windows(2).zip(1..) {
            assert!(
                pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1,
                "{grade:?} {number}: {pair:?}"
            );
        }
    }
}

/// The fixture is never renewed: people keep these names.
#[test]
fn names_mean_for_good_what_the_fixture_says() {
    let rows =
        Vec::from_iter(include_str!("../../../tests/fixtures/v3/riddles.csv").lines().skip(1));
    assert_eq!(rows.len(), 75);
    for row in rows {
        let Riddle { name, puzzle, minimum } = Riddle::named(name(row.split(',').next().unwrap()));
        assert_eq!(
            format!("{name},{},{},{},{minimum}", puzzle.variant(), puzzle.start(), puzzle.goal()),
            row
        );
    }
}
