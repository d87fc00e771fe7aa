//! The interpreter, against another that shares nothing with it: no recursion, and plain lists for needles.

use super::*;
use crate::puzzle::DiskCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Solved,
    Illegal,
    WrongPlace,
    Endless,
}

/// The moves that are made, the needles after them, the end, and the move that could not be made.
type Trace = (Vec<[usize; 2]>, [Vec<i32>; 3], End, Option<(i32, [usize; 2])>);

/// `picks` has the number of the choice in each blank. It has no limit on moves, and a deeper one on calls.
fn trace(picks: [usize; 11], disks: i32) -> Trace {
    let mut needles = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
    // Calls and moves that are still to be made, each with its depth, its n and its three needles.
    let (mut moves, mut work) = (Vec::new(), vec![(true, 0, disks, [0, 2, 1])]);
    while let Some((is_call, depth, n, names)) = work.pop() {
        let call = |at: usize| {
            let needles = [names[picks[at + 1]], names[picks[at + 2]], names[picks[at + 3]]];
            (true, depth + 1, n + 1 - picks[at] as i32, needles)
        };
        let [from, to] = [names[picks[5]], names[picks[6]]];
        if depth > 30 {
            return (moves, needles, End::Endless, None);
        } else if is_call {
            if n != [1, 2, 0][picks[0]] {
                work.push(call(7));
                work.push((false, depth, n, names));
                work.push(call(1));
            }
        } else if needles[from].last() == Some(&n) && needles[to].last().is_none_or(|&top| top > n)
        {
            needles[from].pop();
            needles[to].push(n);
            moves.push([from, to]);
        } else {
            return (moves, needles, End::Illegal, Some((n, [from, to])));
        }
    }
    let end = if needles[2].len() == disks as usize { End::Solved } else { End::WrongPlace };
    (moves, needles, end, None)
}

/// Runs both, checks that what the verdict says is true of the other's needles, and gives the end.
fn compare(picks: [usize; 11], disks: DiskCount) -> End {
    let procedure = Blank::all().zip(picks).fold(Procedure::TEXTBOOK, |so_far, (blank, pick)| {
        so_far.with(blank, blank.choices()[pick]).unwrap()
    });
    let run = Run::of(procedure, disks);
    let (moves, needles, end, refused) = trace(picks, disks.get().into());
    let size = |disk: Disk| i32::from(disk.size());
    let holds = |needle: Needle, disk| needles[needle.index()].contains(&size(disk));
    let on_top = |needle: usize, disk| needles[needle].last() == Some(&size(disk));
    let is_true = match (run.verdict, end, refused) {
        (Verdict::Solved, End::Solved, _) => true,
        (Verdict::Endless([first, ..]), End::Endless, _) => first == i32::from(disks.get()),
        (Verdict::WrongPlace(disk, on), End::WrongPlace, _) => on != Needle::C && holds(on, disk),
        (Verdict::Illegal(fault), _, Some((n, [from, to]))) => match fault {
            Fault::NoSuchDisk(number) => number == n && !needles.concat().contains(&n),
            Fault::Elsewhere(disk, on) => (size(disk), on.index()) == (n, from) && !holds(on, disk),
            Fault::Covered { disk, by, on } => {
                size(disk) == n && holds(on, disk) && by < disk && on_top(from, by)
            }
            Fault::Nowhere(disk, on) => size(disk) == n && [from, to] == [on.index(); 2],
            Fault::Blocked { disk, by, on } => {
                (size(disk), on.index()) == (n, to) && by < disk && on_top(to, by)
            }
        },
        _ => false,
    };
    assert!(is_true, "{procedure:?} on {disks} disks: {:?}, but {end:?}", run.verdict);
    let made = run.moves.iter().map(|(_, step)| [step.from.index(), step.to.index()]);
    let compared = if end == End::Endless { run.moves.len() } else { usize::MAX };
    assert!(made.eq(moves.into_iter().take(compared)), "{procedure:?} on {disks} disks");
    end
}

/// The end of every way to fill these blanks.
fn ends(blanks: &[Blank], disks: DiskCount) -> Vec<End> {
    let fill = |mut number: usize| {
        let mut picks = [2, 2, 0, 2, 1, 0, 1, 2, 2, 1, 0];
        for blank in blanks {
            (picks[blank.index()], number) = (number % 3, number / 3);
        }
        compare(picks, disks)
    };
    (0..3_usize.pow(blanks.len() as u32)).map(fill).collect()
}

#[test]
fn every_filling_of_every_level_ends_in_a_true_verdict() {
    let (mut sizes, mut seen) = (Vec::new(), BTreeSet::new());
    for JourneyLevel { problem, task, .. } in (31..=36).map(level) {
        let Task::Procedure(blanks) = task else { panic!("{problem:?}") };
        let ends = ends(blanks, problem.puzzle.disk_count());
        assert!(ends.contains(&End::Solved), "{problem:?}");
        sizes.push(blanks.len());
        seen.extend(ends);
    }
    assert_eq!(sizes, [2, 3, 5, 6, 9, 11]);
    assert_eq!(Vec::from_iter(seen), [End::Solved, End::Illegal, End::WrongPlace, End::Endless]);
}

/// With two disks, fillings that no book has do solve it.
#[test]
fn any_filling_that_solves_the_puzzle_is_accepted() {
    let ends = ends(&Vec::from_iter(Blank::all()), DiskCount::nearest(2));
    assert!(ends.iter().filter(|&&end| end == End::Solved).count() > 1);
}

#[test]
fn a_blank_takes_only_its_own_choices() {
    assert_eq!(Procedure::TEXTBOOK.with(Blank::STOP, Word::Spare), None);
}
