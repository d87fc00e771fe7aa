//! A silk lantern. Its globe takes half the picture's width, and its light the rest.

use super::Rgb;
use super::canvas::{Canvas, Oval, lines, oval, rectangle, solid};
use super::colour::{GOLD, SHADE};

const FLAME: Rgb = Rgb(0xfff3c4);

pub(super) fn paint(canvas: &mut Canvas, colour: Rgb, lit: bool) {
    let Oval { x, y, rx, .. } = canvas.whole();
    let radius = rx / 2.0;
    let globe = oval(x, y, radius, radius * 0.86);
    let (heart, metal) = match lit {
        true => (colour.mix(FLAME, 0.8), GOLD),
        false => (colour.mix(FLAME, 0.08), colour.mix(SHADE, 0.3)),
    };
    if lit {
        canvas.glow(canvas.whole(), colour, 0.7);
    }
    let silk = || solid(colour.mix(SHADE, 0.15), 1.0);
    canvas.stroke(lines([(x, y - radius * 1.2), (x, y + radius * 1.2)]), radius * 0.06, silk());
    for thread in [-0.11, 0.0, 0.11] {
        let ends = [(x, y + radius * 1.1), (x + radius * thread, y + radius * 1.62)];
        canvas.stroke(lines(ends), radius * 0.075, silk());
    }
    let caps = rectangle(x - radius * 0.4, y - radius * 0.98, x + radius * 0.4, y + radius * 0.98);
    let polish =
        [(0.0, metal.mix(SHADE, 0.4), 1.0), (0.35, metal, 1.0), (1.0, metal.mix(SHADE, 0.45), 1.0)];
    canvas.fill(caps, globe.scaled(0.4).across(&polish));
    let light = [(0.0, heart, 1.0), (0.68, colour, 1.0), (1.0, colour.mix(SHADE, 0.32), 1.0)];
    canvas.fill(globe.path(), globe.radial(&light));
    for rib in [0.42, 0.78] {
        canvas.stroke(
            Oval { rx: radius * rib, ..globe }.path(),
            radius * 0.035,
            solid(SHADE, 0.22),
        );
    }
}
