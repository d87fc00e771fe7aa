//! The public library, used from outside.

use std::ops::ControlFlow;
use std::process::Command;

use hanoi::puzzle::{Disk, DiskCount, Needle, Position, Puzzle, Variant};
use hanoi::solver::Solver;

fn disks(count: u8) -> DiskCount {
    DiskCount::new(count).unwrap()
}

#[test]
fn disks_are_listed_from_either_end() {
    let stack = "ABA".parse::<Position>().unwrap().stack(Needle::A);
    assert!(stack.rev().map(Disk::size).eq([1, 3]));
    assert!(disks(3).disks().rev().map(Disk::size).eq([3, 2, 1]));
}

#[test]
fn the_iterator_gives_the_moves_of_the_recursion() {
    let mut random = fastrand::Rng::with_seed(1883);
    for &variant in Variant::ALL {
        let is_classic = matches!(variant, Variant::Classic | Variant::Scrambled);
        let (count, puzzles) = if is_classic { (11, 100) } else { (7, 3) };
        for _ in 0..puzzles {
            let [start, goal] = [(); 2].map(|()| {
                let letters =
                    (0..count).map(|_| random.choice(variant.needles()).unwrap().letter());
                letters.collect::<String>().parse().unwrap()
            });
            let solver = Solver::new(Puzzle::new(variant, start, goal).unwrap()).unwrap();
            let mut moves = solver.moves();
            let mut left = solver.minimum() as usize;
            let ended = solver.solve::<()>(|disk, step| {
                assert_eq!(moves.size_hint(), (left, Some(left)));
                assert_eq!(moves.next(), Some((disk, step)), "{variant}: {start} to {goal}");
                left -= 1;
                ControlFlow::Continue(())
            });
            assert_eq!((ended, left, moves.next()), (ControlFlow::Continue(()), 0, None));
        }
    }
}

#[test]
fn the_solution_for_64_disks_begins_at_once() {
    let solver = Solver::new(Puzzle::classic(DiskCount::MAX)).unwrap();
    let first: Vec<_> = solver.moves().take(3).map(|(_, step)| step.to_string()).collect();
    assert_eq!(first, ["A B", "A C", "B C"]);
    assert_eq!(solver.moves().nth(1023).map(|(disk, _)| disk.size()), Some(11));
}

#[test]
fn a_seed_gives_the_scramble_that_the_program_gives() {
    for (count, seed) in [(1, 0), (4, 7), (9, u64::MAX)] {
        let solver = Solver::new(Puzzle::scrambled(disks(count), seed)).unwrap();
        assert_eq!(
            (solver.puzzle().variant(), solver.minimum()),
            (Variant::Scrambled, (1 << count) - 1)
        );
        let flags = format!("solve --variant scrambled --disks {count} --seed {seed}");
        let output =
            Command::new(env!("CARGO_BIN_EXE_hanoi")).args(flags.split(' ')).output().unwrap();
        let moves: String = solver.moves().map(|(_, step)| format!("{step}\n")).collect();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), moves);
    }
}
