//! The red lacquer table, and its brass needles.

use super::canvas::{Canvas, ColourStop, curve, downwards, linear, lines, oval, rectangle, solid};
use super::colour::{GOLD, INK, WHITE};
use super::{Measures, Rgb};

const TOP: [ColourStop; 2] = [(0.0, Rgb(0x5c1620), 1.0), (1.0, Rgb(0xad2f2a), 1.0)];
const FRONT: [ColourStop; 3] =
    [(0.0, Rgb(0x6a171e), 1.0), (0.3, Rgb(0x50111a), 1.0), (1.0, Rgb(0x2a0a12), 1.0)];
const SHEEN: Rgb = Rgb(0xff9a6b);
/// Across a round bar.
const BRASS: [ColourStop; 6] = [
    (0.0, Rgb(0x8a5f1e), 1.0),
    (0.18, Rgb(0xe6bb62), 1.0),
    (0.34, Rgb(0xfff3cd), 1.0),
    (0.52, Rgb(0xdba94c), 1.0),
    (0.86, Rgb(0x85591b), 1.0),
    (1.0, Rgb(0xb0803a), 1.0),
];

/// The needles stand in the middle of its top.
pub(super) fn paint(canvas: &mut Canvas, measures: Measures, needles: u8) {
    let (width, front) = (canvas.width, measures.thickness as f32);
    let foot = canvas.height - measures.margin as f32;
    let edge = foot - front;
    let (inset, corner, line) = (edge * 0.42, front * 0.24, (front * 0.03).max(0.8));

    let top = || lines([(inset, 0.0), (width - inset, 0.0), (width, edge), (0.0, edge)]);
    canvas.fill(top(), downwards(0.0, edge, &TOP));
    let sheen = [(0.0, 0.0), (0.2, 0.24), (0.3, 0.05), (0.62, 0.02), (0.7, 0.13), (0.8, 0.0)];
    let sheen = sheen.map(|(place, opacity)| (place, SHEEN, opacity));
    canvas.fill_inside(
        rectangle(0.0, 0.0, width, edge),
        linear((0.0, 0.0), (width, width * 0.4), &sheen),
    );
    canvas.stroke(
        lines([(inset, line / 2.0), (width - inset, line / 2.0)]),
        line,
        solid(SHEEN, 0.3),
    );

    let left = curve((0.0, foot - corner), (0.0, foot), (corner, foot));
    let right = curve((width - corner, foot), (width, foot), (width, foot - corner));
    let face = [(0.0, edge)].into_iter().chain(left).chain(right).chain([(width, edge)]);
    canvas.fill(lines(face), downwards(edge, foot, &FRONT));
    let gilding =
        [(0.0, Rgb(0xb0803a), 1.0), (0.28, Rgb(0xffe9ad), 1.0), (1.0, Rgb(0xa5742a), 1.0)];
    canvas.fill(rectangle(0.0, edge - line, width, edge + line), canvas.whole().across(&gilding));
    for (end, inwards) in [(0.0, 1.0), (width, -1.0)] {
        paint_fret(canvas, |x, y| (end + inwards * x * front, edge + y * front), line);
    }

    for needle in 0..needles {
        let place = f32::from(needle) - f32::from(needles - 1) / 2.0;
        paint_seat(
            canvas,
            (width / 2.0 + place * measures.span as f32, edge / 2.0),
            measures,
            line,
        );
    }
    let under = oval(width / 2.0, foot, width / 2.0, canvas.height - foot);
    canvas.fill_behind(under.path(), under.radial(&[(0.3, INK, 0.45), (1.0, INK, 0.0)]));
}

/// A square spiral of gold at one end of the front. `at` takes places in heights of the front.
fn paint_fret(canvas: &mut Canvas, at: impl Fn(f32, f32) -> (f32, f32), line: f32) {
    let turns = [
        (0.9, 0.8),
        (0.22, 0.8),
        (0.22, 0.28),
        (0.66, 0.28),
        (0.66, 0.62),
        (0.4, 0.62),
        (0.4, 0.45),
        (0.52, 0.45),
    ];
    canvas.stroke(lines(turns.map(|(x, y)| at(x, y))), line, solid(GOLD, 0.34));
}

/// The gold rings round a needle, its brass collar, and the shadow that it casts.
fn paint_seat(canvas: &mut Canvas, (x, y): (f32, f32), measures: Measures, line: f32) {
    let (span, bore) = (measures.span as f32, measures.bore as f32);
    let ring = oval(x, y, span * 0.2, (span * 0.03).min(y * 0.6));
    canvas.stroke(ring.path(), line, solid(GOLD, 0.6));
    canvas.stroke(ring.scaled(0.62).path(), line, solid(GOLD, 0.3));
    canvas.glow(oval(x + bore, y, bore * 2.6, bore * 0.55), INK, 0.7);
    let collar = oval(x, y, bore * 0.9, bore * 0.24);
    canvas.fill(collar.path(), collar.across(&BRASS));
}

/// A bar as wide as the picture, with a round foot and perhaps a round tip.
pub(super) fn paint_needle(canvas: &mut Canvas, has_tip: bool) {
    let radius = canvas.width / 2.0;
    let foot = oval(radius, canvas.height - radius * 0.3, radius, radius * 0.3);
    let tip = if has_tip {
        oval(radius, radius, radius, -radius)
    } else {
        oval(radius, 0.0, radius, 0.0)
    };
    canvas.fill(lines(foot.front().chain(tip.front().rev())), foot.across(&BRASS));
    if has_tip {
        canvas.glow(oval(radius * 0.75, radius * 0.7, radius * 0.5, radius * 0.5), WHITE, 0.9);
    }
}
