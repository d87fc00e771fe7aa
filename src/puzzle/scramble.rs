//! Dealing a random start.

use super::{DiskCount, Needle, Position};

/// A position as far as can be from the tower on `goal`, and no tower itself.
///
/// The distance is 2^n − 1 exactly when no disk lies where the solution first wants it, which leaves each disk
/// a choice of two needles: one bit of the seed.
pub(super) fn scramble(disks: DiskCount, goal: Needle, mut seed: u64) -> Position {
    loop {
        let bits = split_mix(&mut seed);
        let mut wanted = goal;
        let position = Position::from_fn(disks, |disk| {
            let offset = 1 + (bits >> (disk.size() - 1) & 1) as usize;
            let needle = Needle::ALL[(wanted.index() + offset) % 3];
            wanted = wanted.third(needle);
            needle
        });
        if disks == DiskCount::MIN || position.tower_needle().is_none() {
            return position;
        }
    }
}

/// The SplitMix64 generator, written out because a seed must give the same start in every release.
pub(crate) fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
