//! Finding every riddle that some needles and disks have.
//!
//! The *habit* is how people solve the classic puzzle: bring the largest misplaced disk home as quickly as can be,
//! then the next. It *wins* if that takes the fewest moves, even when only a lucky choice among the quickest does.

use crate::puzzle::{DiskCount, Needle, Position, Variant};
use crate::solver::visit_neighbours;

/// A position as a number: two bits a disk for its needle, the smallest disk lowest.
pub(super) type Code = u16;

const UNSEEN: u8 = u8::MAX;
const MOST_WAYS: u8 = 2;
/// Plans are told apart by their remainders of this prime.
pub(super) const PLANS: usize = 4093;

/// Some needles, the rule of their moves, and some disks: six at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kit(pub(super) Variant, pub(super) u8);

/// A start and a goal with at most two shortest ways between them.
#[derive(Clone, Copy)]
pub(super) struct Find {
    pub(super) start: Code,
    pub(super) goal: Code,
    pub(super) moves: u8,
    pub(super) habit_wins: bool,
    /// Stands for which disk moves when, in a shortest way. Riddles that share it feel alike.
    pub(super) plan: u16,
}

/// What is known of the shortest ways from one position.
#[derive(Clone, Copy)]
struct Ways {
    moves: u8,
    count: u8,
    habit_wins: bool,
    plan: u16,
}

/// For each position, those that are one move before it.
struct Graph(Vec<Vec<Code>>);

impl Kit {
    /// The position, with each needle under the name that `names` has in its place.
    pub(super) fn position(self, code: Code, names: [Needle; 4]) -> Position {
        Position::from_fn(DiskCount::nearest(self.1), |disk| names[needle(code, disk.size() - 1)])
    }

    /// Hands over each find of up to so many moves, under one naming of the needles only.
    pub(super) fn search(self, most_moves: u8, mut found: impl FnMut(Find)) {
        let graph = self.graph();
        let needles = 0..self.0.needles().len();
        let to_needle =
            |disk, to| graph.distances(self.codes().filter(|&it| needle(it, disk) == to));
        let homeward: Vec<Vec<_>> = (0..self.1)
            .map(|disk| needles.clone().map(|to| to_needle(disk, to)).collect())
            .collect();
        for goal in self.codes() {
            let Some(named) = self.named_in_order(goal, 0) else { continue };
            let homeward = homeward.iter().zip(0..).map(|(to, disk)| &*to[needle(goal, disk)]);
            graph.walk_back(goal, most_moves, &Vec::from_iter(homeward), |start, ways| {
                if ways.count <= MOST_WAYS && self.named_in_order(start, named).is_some() {
                    let Ways { moves, habit_wins, plan, .. } = ways;
                    found(Find { start, goal, moves, habit_wins, plan });
                }
            });
        }
    }

    /// Whether the largest disk has to move.
    pub(super) fn is_all_in_play(self, find: &Find) -> bool {
        needle(find.start, self.1 - 1) != needle(find.goal, self.1 - 1)
    }

    fn codes(self) -> impl Iterator<Item = Code> {
        let has_d = self.0.needles().contains(&Needle::D);
        (0..1 << (2 * self.1)).filter(move |code| has_d || code & code >> 1 & 0x5555 == 0)
    }

    /// How many needles have been met after this position too, if its disks meet new ones from the left.
    fn named_in_order(self, code: Code, mut named: usize) -> Option<usize> {
        for disk in (0..self.1).rev() {
            let needle = needle(code, disk);
            if needle > named {
                return None;
            }
            // In a cycle, naming one needle names them all.
            named = if self.0 == Variant::Cyclic { 3 } else { named.max(needle + 1) };
        }
        Some(named)
    }

    fn graph(self) -> Graph {
        let (routes, bits) = (Vec::from_iter(self.0.rules().routes()), 2 * u32::from(self.1));
        let mut earlier = vec![Vec::new(); 1 << bits];
        for code in self.codes() {
            visit_neighbours(code.into(), bits, &routes, |next| earlier[next as usize].push(code));
        }
        Graph(earlier)
    }
}

impl Graph {
    /// How far each position is from the nearest of some.
    fn distances(&self, targets: impl Iterator<Item = Code>) -> Vec<u8> {
        let mut distances = vec![UNSEEN; self.0.len()];
        let mut queue = Vec::from_iter(targets.map(usize::from));
        queue.iter().for_each(|&target| distances[target] = 0);
        let mut done = 0;
        while let Some(&here) = queue.get(done) {
            for &before in &self.0[here] {
                if distances[before as usize] == UNSEEN {
                    distances[before as usize] = distances[here] + 1;
                    queue.push(before as usize);
                }
            }
            done += 1;
        }
        distances
    }

    /// Visits the positions outwards from a goal. `homeward` has, for each disk, how soon it alone can be home.
    fn walk_back(
        &self,
        goal: Code,
        most_moves: u8,
        homeward: &[&[u8]],
        mut visit: impl FnMut(Code, Ways),
    ) {
        let unseen = Ways { moves: UNSEEN, count: 0, habit_wins: false, plan: 0 };
        let mut known = vec![unseen; self.0.len()];
        known[goal as usize] = Ways { moves: 0, count: 1, habit_wins: true, plan: 0 };
        let (mut queue, mut done) = (vec![goal], 0);
        while let Some(&here) = queue.get(done) {
            done += 1;
            let onward = known[here as usize];
            visit(here, onward);
            if onward.moves == most_moves {
                continue;
            }
            for &before in &self.0[here as usize] {
                let ways = &mut known[before as usize];
                if ways.moves == UNSEEN {
                    let plan = onward.plan as usize * 7 + largest_difference(before, here) + 1;
                    (ways.moves, ways.plan) = (onward.moves + 1, (plan % PLANS) as u16);
                    queue.push(before);
                }
                if ways.moves > onward.moves {
                    ways.count = ways.count.saturating_add(onward.count);
                    if onward.habit_wins {
                        let home = homeward[largest_difference(before, goal)];
                        ways.habit_wins |= home[here as usize] < home[before as usize];
                    }
                }
            }
        }
    }
}

/// Disks are counted from 0 here.
fn needle(code: Code, disk: u8) -> usize {
    (code >> (2 * disk) & 3) as usize
}

/// The largest disk that two different positions have on different needles.
fn largest_difference(one: Code, other: Code) -> usize {
    (one ^ other).ilog2() as usize / 2
}
