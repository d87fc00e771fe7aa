//! Giving a grade's riddles their numbers.
//!
//! All of them are found and then drawn one by one, so no two numbers share one, even with its needles renamed.

use std::sync::OnceLock;

use super::search::{Find, Kit, PLANS};
use super::{Grade, RiddleName};
use crate::puzzle::Variant::{Classic, Cyclic, FourNeedles};
use crate::puzzle::{Needle, Puzzle, split_mix};

const THREE_3: Kit = Kit(Classic, 3);
const THREE_4: Kit = Kit(Classic, 4);
const CYCLE_3: Kit = Kit(Cyclic, 3);
const FOUR_3: Kit = Kit(FourNeedles, 3);
const FOUR_4: Kit = Kit(FourNeedles, 4);
const FOUR_5: Kit = Kit(FourNeedles, 5);
const FOUR_6: Kit = Kit(FourNeedles, 6);

/// Each grade's round of ten: the moves, and the kit for as long as it has such riddles left.
///
/// Three needles have few that beat the habit, and the cyclic rule has none.
#[rustfmt::skip]
const ROUNDS: [[(u8, Kit); 10]; 5] = [
    [(3, THREE_3), (3, FOUR_3), (4, THREE_3), (3, FOUR_4), (4, FOUR_3),
     (4, FOUR_4), (3, FOUR_4), (4, CYCLE_3), (4, THREE_4), (4, FOUR_4)],
    [(5, FOUR_4), (5, FOUR_5), (6, FOUR_4), (6, FOUR_5), (5, FOUR_4),
     (6, FOUR_5), (6, THREE_3), (5, FOUR_5), (6, FOUR_5), (6, FOUR_6)],
    [(7, FOUR_5), (7, FOUR_4), (8, FOUR_5), (7, FOUR_6), (8, FOUR_5),
     (7, FOUR_5), (8, FOUR_6), (7, FOUR_5), (8, FOUR_5), (8, FOUR_6)],
    [(9, FOUR_5), (9, FOUR_6), (10, FOUR_6), (9, FOUR_5), (10, THREE_4),
     (9, FOUR_6), (10, FOUR_5), (10, FOUR_6), (9, FOUR_6), (10, FOUR_6)],
    [(11, FOUR_6), (12, FOUR_6), (11, FOUR_6), (13, FOUR_6), (11, FOUR_6),
     (12, THREE_4), (11, FOUR_6), (12, FOUR_6), (12, FOUR_6), (13, FOUR_6)],
];

/// Of so many that are drawn for a number, the one least like those before it is kept.
const DRAWS: usize = 12;
/// A goal is still in mind for so many riddles.
const RECENT: u16 = 4;

/// The riddles of one kit and length that have no number yet.
struct Pile {
    kit: Kit,
    moves: u8,
    /// Their largest disk only lies there, so they are used last.
    is_reserve: bool,
    finds: Vec<Find>,
}

#[derive(Clone, Copy)]
struct Numbered {
    kit: Kit,
    find: Find,
    names: [Needle; 4],
}

/// SplitMix64, which is the same on every machine.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        (split_mix(&mut self.0) % bound as u64) as usize
    }
}

/// A riddle's puzzle and its fewest moves.
pub(super) fn look_up(name: RiddleName) -> (Puzzle, u64) {
    static SERIES: [OnceLock<Vec<Numbered>>; 5] = [const { OnceLock::new() }; 5];
    let series = SERIES[name.grade().index()].get_or_init(|| series(name.grade()));
    let Numbered { kit, find, names } = series[usize::from(name.number()) - 1];
    let puzzle =
        Puzzle::new(kit.0, kit.position(find.start, names), kit.position(find.goal, names));
    (puzzle.expect("both positions are of the one kit"), find.moves.into())
}

fn series(grade: Grade) -> Vec<Numbered> {
    let mut piles = piles(grade);
    let mut random = Random(grade.get().into());
    // The number that last had each plan, and each goal.
    let (mut plans, mut goals) = (vec![0; PLANS], vec![0; 1 << 12]);
    let numbers = (1..=RiddleName::LAST_NUMBER).zip(ROUNDS[grade.index()].iter().cycle());
    let entries = numbers.map(|(number, &(moves, kit))| {
        let pile = piles
            .iter_mut()
            .filter(|pile| pile.moves == moves && !pile.finds.is_empty())
            .filter(|pile| pile.kit.0 == FourNeedles || pile.kit == kit && !pile.is_reserve)
            .min_by_key(|pile| (pile.is_reserve, pile.kit != kit, pile.kit.1))
            .expect("every grade has more riddles than numbers");
        let last_alike = |&index: &usize| {
            let Find { plan, goal, .. } = pile.finds[index];
            let (plan, goal) = (plans[usize::from(plan)], goals[usize::from(goal)]);
            (goal > number.saturating_sub(RECENT), plan, goal)
        };
        let drawn = (0..DRAWS).map(|_| random.below(pile.finds.len())).min_by_key(last_alike);
        let find = pile.finds.swap_remove(drawn.unwrap_or_default());
        (plans[usize::from(find.plan)], goals[usize::from(find.goal)]) = (number, number);
        Numbered { kit: pile.kit, find, names: names(pile.kit, &mut random) }
    });
    entries.collect()
}

fn piles(grade: Grade) -> Vec<Pile> {
    let (least, most) = grade.moves().into_inner();
    // The first grade rewards the habit, and the others defeat it.
    let habit_wins = grade == Grade::default();
    let mut piles = Vec::new();
    for kit in [THREE_3, THREE_4, CYCLE_3, FOUR_3, FOUR_4, FOUR_5, FOUR_6] {
        let first = piles.len();
        for moves in least..=most {
            piles.extend([false, true].map(|is_reserve| Pile {
                kit,
                moves,
                is_reserve,
                finds: vec![],
            }));
        }
        kit.search(most, |find| {
            if find.moves >= least && find.habit_wins == habit_wins {
                let place =
                    2 * usize::from(find.moves - least) + usize::from(!kit.is_all_in_play(&find));
                piles[first + place].finds.push(find);
            }
        });
    }
    piles
}

/// Any naming of the needles under which the rules stay the same.
fn names(kit: Kit, random: &mut Random) -> [Needle; 4] {
    let mut names = Needle::ALL;
    let used = &mut names[..kit.0.needles().len()];
    if kit.0 == Cyclic {
        used.rotate_left(random.below(3));
    } else {
        (1..used.len()).for_each(|last| used.swap(last, random.below(last + 1)));
    }
    names
}
