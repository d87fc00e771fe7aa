//! The map of all positions under the classic rules, which is a Sierpinski triangle, as path commands.

use std::ops::ControlFlow;

use slint::{LogicalPosition, SharedString};

use crate::game::Game;
use crate::gui::markup::{Drawing, MapView};
use crate::puzzle::{DiskCount, Move, Needle, Position};

/// The towers on A, B and C, in the markup's 1000 by 866 box.
const CORNERS: [(f32, f32); 3] = [(0.0, 866.0), (500.0, 0.0), (1000.0, 866.0)];
/// Past this many disks single positions are too close to draw as dots.
const MOST_DOTTED: u8 = 4;
/// Past this many, the lines are those of this many disks, each corner standing for a small triangle.
const MOST_LINED: u8 = 6;
/// How many of the smallest disks a close-up follows.
const CLOSE_UP: u8 = 3;

pub(super) fn draw(game: &Game, here: Position) -> MapView {
    let puzzle = game.puzzle();
    let route: Vec<Position> = [puzzle.start()]
        .into_iter()
        .chain(game.record().steps().map(|event| event.after))
        .collect();
    let mut shortest = vec![puzzle.start()];
    let _ = game.solver().solve(|_, step| {
        shortest.extend(shortest.last().map(|last| last.after(step)));
        ControlFlow::<()>::Continue(())
    });
    let close_up = (puzzle.disk_count().get() > MOST_DOTTED).then(|| {
        let near = drawing(near(&route, here), near(&shortest, here), smallest_of(here));
        Drawing { weight: 0.6, ..near }
    });
    MapView {
        whole: drawing(vec![route], vec![shortest], here),
        close_up: close_up.unwrap_or_default(),
        start: spot(puzzle.start()),
        goal: spot(puzzle.goal()),
    }
}

/// The map for as many disks as `here` has.
fn drawing(route: Vec<Vec<Position>>, shortest: Vec<Vec<Position>>, here: Position) -> Drawing {
    let disks = here.disk_count().get();
    let dots = |positions: &[Position]| dots(if disks <= MOST_DOTTED { positions } else { &[] });
    let all = positions(DiskCount::nearest(disks.min(MOST_LINED)));
    Drawing {
        lines: path(all.iter().flat_map(|&position| lines_from(position))),
        dots: dots(&all),
        shortest: path(shortest),
        stops: dots(&route.concat()),
        route: path(route),
        weight: [1.0, 1.0, 1.0, 0.7, 0.6].get(usize::from(disks) - 1).copied().unwrap_or(0.3),
        here: spot(here),
    }
}

/// The stretches of a route on which only the smallest disks lie otherwise than `here`, as routes of those disks.
fn near(route: &[Position], here: Position) -> Vec<Vec<Position>> {
    let larger = || here.disk_count().disks().skip(CLOSE_UP.into());
    let is_far =
        |there: &Position| larger().any(|disk| there.needle_of(disk) != here.needle_of(disk));
    route.split(is_far).map(|stretch| stretch.iter().copied().map(smallest_of).collect()).collect()
}

/// A position's smallest disks, on the needles that draw them as they lie on the whole map.
fn smallest_of(position: Position) -> Position {
    let mut seen_as = [Needle::A, Needle::B, Needle::C];
    for disk in position.disk_count().disks().rev().take_while(|disk| disk.size() > CLOSE_UP) {
        mirror(&mut seen_as, position.needle_of(disk));
    }
    Position::from_fn(DiskCount::nearest(CLOSE_UP), |disk| {
        seen_as[position.needle_of(disk).index() % 3]
    })
}

/// Swaps what belongs to the two other needles.
fn mirror<T>(by_needle: &mut [T; 3], kept: Needle) {
    by_needle.swap((kept.index() + 1) % 3, (kept.index() + 2) % 3);
}

fn spot(position: Position) -> LogicalPosition {
    let (x, y) = point(position);
    LogicalPosition::new(x, y)
}

/// Where a position lies. The largest disk picks a corner's third of the triangle, the next a third of that, and
/// so on; each third is mirrored, which is what makes every move a line of the same length.
fn point(position: Position) -> (f32, f32) {
    let mut corners = CORNERS;
    let (mut x, mut y, mut total) = (0.0, 0.0, 0.0);
    for disk in position.disk_count().disks().rev() {
        let needle = position.needle_of(disk).index() % 3;
        let weight = 2f32.powi(disk.size().into());
        (x, y, total) =
            (x + corners[needle].0 * weight, y + corners[needle].1 * weight, total + weight);
        mirror(&mut corners, position.needle_of(disk));
    }
    (x / total, y / total)
}

fn positions(disks: DiskCount) -> Vec<Position> {
    let digit = |code: usize, size: u8| Needle::ALL[code / 3usize.pow(u32::from(size) - 1) % 3];
    (0..3usize.pow(disks.get().into()))
        .map(|code| Position::from_fn(disks, |disk| digit(code, disk.size())))
        .collect()
}

/// The legal moves to the right, so that each line of the map comes from one of its ends only.
fn lines_from(position: Position) -> impl Iterator<Item = Vec<Position>> {
    let puzzle = crate::puzzle::Puzzle::classic(position.disk_count());
    [(Needle::A, Needle::B), (Needle::A, Needle::C), (Needle::B, Needle::C)]
        .into_iter()
        .filter_map(move |(from, to)| puzzle.apply(position, Move::new(from, to)).ok())
        .map(move |next| vec![position, next])
}

fn path(strokes: impl IntoIterator<Item = Vec<Position>>) -> SharedString {
    let commands =
        strokes.into_iter().filter(|stroke| stroke.len() > 1).flat_map(|stroke| {
            stroke.into_iter().map(point).enumerate().map(|(index, (x, y))| {
                format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' })
            })
        });
    commands.collect::<String>().into()
}

/// Very short strokes, which round caps turn into dots.
fn dots(positions: &[Position]) -> SharedString {
    let dot = |(x, y): (f32, f32)| format!("M{x:.1} {y:.1}h0.5");
    positions.iter().copied().map(point).map(dot).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_is_a_line_of_one_length_and_no_two_positions_meet() {
        for disks in 1..=5 {
            let all = positions(DiskCount::nearest(disks));
            let unit = 1000.0 / ((1 << disks) - 1) as f32;
            let apart = |a, b| (point(a).0 - point(b).0).hypot(point(a).1 - point(b).1) / unit;
            let lines: Vec<_> = all.iter().flat_map(|&position| lines_from(position)).collect();
            assert_eq!(lines.len(), 3 * (all.len() - 1) / 2);
            assert!(lines.iter().all(|line| (apart(line[0], line[1]) - 1.0).abs() < 0.01));
            assert!(all.iter().all(|&a| all.iter().all(|&b| a == b || apart(a, b) > 0.99)));
        }
    }

    #[test]
    fn a_close_up_is_its_part_of_the_whole_map_enlarged() {
        let all = positions(DiskCount::nearest(5));
        for part in all.chunks(27) {
            let offset = |position| {
                let (whole, close) = (point(position), point(smallest_of(position)));
                (whole.0 * 31.0 - close.0 * 7.0, whole.1 * 31.0 - close.1 * 7.0)
            };
            let first = offset(part[0]);
            assert!(
                part.iter()
                    .map(|&it| offset(it))
                    .all(|it| (it.0 - first.0).hypot(it.1 - first.1) < 1.0)
            );
        }
    }
}
