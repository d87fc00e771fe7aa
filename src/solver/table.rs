//! The distance to the goal from every position, by breadth-first search. It serves any rules.

use std::{cmp::Reverse, collections::VecDeque};

use crate::puzzle::{Disk, Move, Position, Puzzle};

const UNSEEN: u16 = u16::MAX;
/// The low bit of each disk's pair in a [`code`].
const LOW_BITS: u32 = 0x5555_5555;

/// Indexed by [`code`]. The longest distance with ten disks is 3^10 − 1, which fits.
pub(super) struct DistanceTable(Vec<u16>);

impl DistanceTable {
    /// Searches outwards from the goal of a puzzle with at most ten disks.
    pub(super) fn search(puzzle: &Puzzle) -> Self {
        let bits = 2 * u32::from(puzzle.disk_count().get());
        // Going away from the goal, moves run backwards; in the cyclic puzzle those are other moves.
        let routes: Vec<Move> = puzzle.rules().routes().map(Move::reversed).collect();
        let mut distances = vec![UNSEEN; 1 << bits];
        let goal = code(puzzle.goal());
        distances[goal as usize] = 0;
        let mut queue = VecDeque::from([goal]);
        while let Some(here) = queue.pop_front() {
            visit_neighbours(here, bits, &routes, |next| {
                if distances[next as usize] == UNSEEN {
                    distances[next as usize] = distances[here as usize] + 1;
                    queue.push_back(next);
                }
            });
        }
        Self(distances)
    }

    pub(super) fn distance(&self, position: Position) -> u64 {
        self.0.get(code(position) as usize).copied().unwrap_or(UNSEEN).into()
    }

    /// A move that leads one nearer to the goal: of several, the largest disk's, so that no hint clears a way that is free.
    pub(super) fn downhill(&self, puzzle: &Puzzle, position: Position) -> Option<(Disk, Move)> {
        let here = self.distance(position);
        let nearer = |&step: &Move| {
            puzzle.apply(position, step).is_ok_and(|next| self.distance(next) < here)
        };
        let steps = puzzle.rules().routes().filter(nearer);
        steps
            .filter_map(|step| Some((position.top(step.from)?, step)))
            .min_by_key(|&(disk, _)| Reverse(disk))
    }
}

impl std::fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "DistanceTable({} entries)", self.0.len())
    }
}

/// The distance from a puzzle's start to its goal. Two searches that meet half-way see few of the positions.
pub(super) fn meet_half_way(puzzle: &Puzzle) -> u64 {
    let bits = 2 * u32::from(puzzle.disk_count().get());
    let onwards: Vec<Move> = puzzle.rules().routes().collect();
    let routes = [onwards.clone(), onwards.into_iter().map(Move::reversed).collect()];
    let ends = [code(puzzle.start()), code(puzzle.goal())];
    // A bit for each of the two searches.
    let mut seen = vec![0_u8; 1 << bits];
    seen[ends[0] as usize] |= 1;
    seen[ends[1] as usize] |= 2;
    let (mut fronts, mut moves, mut have_met) = (ends.map(|end| vec![end]), 0, ends[0] == ends[1]);
    // Under all the rules every position can be reached, so they do meet.
    while !have_met {
        let side = usize::from(fronts[1].len() < fronts[0].len());
        for here in std::mem::take(&mut fronts[side]) {
            visit_neighbours(here, bits, &routes[side], |next| {
                let seen = &mut seen[next as usize];
                if *seen & 1 << side == 0 {
                    have_met |= *seen != 0;
                    *seen |= 1 << side;
                    fronts[side].push(next);
                }
            });
        }
        moves += 1;
    }
    moves
}

/// Hands over the [`code`] of each position that is one of these moves away.
pub(crate) fn visit_neighbours(here: u32, bits: u32, routes: &[Move], mut visit: impl FnMut(u32)) {
    let tops = tops(here, bits);
    for route in routes {
        let (from, to) = (route.from.index(), route.to.index());
        if tops[from] < tops[to] {
            visit(here ^ ((from ^ to) as u32) << tops[from]);
        }
    }
}

/// A position as a number: two bits a disk for its needle, the smallest disk lowest.
fn code(position: Position) -> u32 {
    let disks = position.disk_count().disks().rev();
    disks.fold(0, |code, disk| code << 2 | position.needle_of(disk).index() as u32)
}

/// For each needle, where its top disk's bits are in `code`; 32, beyond any disk, if it is empty.
fn tops(code: u32, bits: u32) -> [u32; 4] {
    let disks = LOW_BITS & ((1 << bits) - 1);
    let (low, high) = (code, code >> 1);
    [!high & !low, !high & low, high & !low, high & low].map(|on| (on & disks).trailing_zeros())
}
