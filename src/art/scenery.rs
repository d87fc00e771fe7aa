//! The shore of Hoan Kiem lake, with the Turtle Tower on its islet and the red bridge, kept soft behind the disks.

use fastrand::Rng;

use super::canvas::{Canvas, Point, curve, downwards, lines, oval, rectangle, solid};
use super::{Measures, Rgb};

/// The height of the strip in a window of 800 by 480, whose pixels are the unit of every size here.
const STRIP_HEIGHT: f32 = 156.0;

/// The scenery's colours, from the top of the picture down.
pub(super) struct Palette {
    sky: [Rgb; 3],
    water: [Rgb; 2],
    orb: Rgb,
    far_trees: Rgb,
    near_trees: Rgb,
    tower: Rgb,
    bridge: Rgb,
    lamplight: Rgb,
    stars: bool,
}

impl Palette {
    /// Dusk or morning. A quiet scene is veiled, for standing behind text.
    pub(super) fn new(dark: bool, quiet: bool, sky: Rgb, water: Rgb) -> Self {
        let veil = sky.mix(water, 0.5);
        let colour = |dusk: u32, morning: u32| {
            Rgb(if dark { dusk } else { morning }).mix(veil, if quiet { 0.58 } else { 0.0 })
        };
        Self {
            sky: [sky, colour(0x5a3463, 0xfbeedb), colour(0xc9686a, 0xffdcb0)],
            water: [colour(0x74405f, 0xe9e4cb), water],
            orb: colour(0xffe9c4, 0xffffff),
            far_trees: colour(0x472d5a, 0xcbd7c6),
            near_trees: colour(0x261c45, 0xa9c2b0),
            tower: colour(0x1b1638, 0x8fa69d),
            bridge: colour(0x7d2a42, 0xdc9384),
            lamplight: colour(0xffc777, 0xeef2e6),
            stars: dark && !quiet,
        }
    }
}

/// What every part of the scenery is placed by.
struct View<'a> {
    palette: &'a Palette,
    horizon: f32,
    unit: f32,
    /// The same seed each time, so that a repainted scene looks as it did.
    random: Rng,
}

pub(super) fn paint(canvas: &mut Canvas, palette: &Palette, measures: Measures) {
    let (horizon, gap) = (measures.span as f32, measures.thickness as f32);
    let (sky, water, level) = (palette.sky, palette.water, horizon / canvas.height);
    canvas.fill_rows(&[
        (0.005, sky[0], 1.0),
        (level * 0.4, sky[1], 1.0),
        (level, sky[2], 1.0),
        (level, water[0], 1.0),
        (0.995, water[1], 1.0),
    ]);
    let unit = canvas.height / STRIP_HEIGHT;
    let mut view = View { palette, horizon, unit, random: Rng::with_seed(4) };
    let middle = canvas.width / 2.0;
    view.paint_orb(canvas, middle + gap);
    view.paint_shore(canvas);
    view.paint_bridge(canvas, middle + gap * 2.62);
    view.paint_tower(canvas, middle - gap);
    if palette.stars {
        view.paint_stars(canvas);
    }
}

impl View<'_> {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.random.f32()
    }

    /// Low in the sky, as one behind a line of text would pass for a full stop.
    fn paint_stars(&mut self, canvas: &mut Canvas) {
        for _ in 0..(canvas.width / self.unit / 22.0).min(200.0) as u32 {
            let (x, y) = (
                self.between(0.0, canvas.width),
                self.horizon - self.unit * self.between(60.0, 102.0),
            );
            let radius = self.unit * self.between(0.4, 1.0);
            let shine = solid(self.palette.orb, self.between(0.15, 0.6));
            canvas.fill(oval(x, y, radius, radius).path(), shine);
        }
    }

    /// The moon or the sun, with a wisp of cloud and its path on the water.
    fn paint_orb(&mut self, canvas: &mut Canvas, x: f32) {
        let (unit, colour) = (self.unit, self.palette.orb);
        let orb = oval(x, self.horizon - 58.0 * unit, 14.0 * unit, 14.0 * unit);
        canvas.glow(orb.scaled(3.25), colour, 0.34);
        canvas.fill(
            orb.path(),
            orb.lowered(-5.0 * unit).scaled(1.5).radial(&[(0.0, colour, 0.95), (1.0, colour, 0.6)]),
        );
        for (right, down, length) in
            [(16.0, 9.0, 52.0), (-26.0, 18.0, 40.0), (-330.0, 6.0, 70.0), (-290.0, 14.0, 44.0)]
        {
            let cloud = oval(x + right * unit, orb.y + down * unit, length * unit, 3.6 * unit);
            canvas.glow(cloud, self.palette.sky[2], 0.55);
        }
        self.paint_ripples(canvas, x, colour);
    }

    fn paint_ripples(&mut self, canvas: &mut Canvas, x: f32, colour: Rgb) {
        let unit = self.unit;
        for row in (0..8_u8).map(f32::from) {
            let (x, y) =
                (x + unit * self.between(-8.0, 8.0), self.horizon + unit * (17.0 + row * 4.6));
            let ripple = oval(x, y, unit * (self.between(6.0, 17.0) + row), unit * 0.8);
            canvas.fill(ripple.path(), solid(colour, 0.36 - row * 0.04));
        }
    }

    /// Two rows of trees, which rise towards the sides, and their reflection.
    fn paint_shore(&mut self, canvas: &mut Canvas) {
        let (unit, horizon, width) = (self.unit, self.horizon, canvas.width);
        for (colour, low, high) in
            [(self.palette.far_trees, 12.0, 30.0), (self.palette.near_trees, 5.0, 15.0)]
        {
            let mut outline = vec![(0.0, horizon)];
            let mut crown = (0.0, horizon - high * unit);
            while crown.0 < width {
                let side = (2.0 * crown.0 / width - 1.0).abs();
                // Never less than a pixel, so that a sliver of a window is crossed too.
                let spread = (unit * self.between(low, high) * (0.7 + 0.5 * side)).max(1.0);
                let rise = unit * self.between(high * 0.7, high) * (0.42 + side * side);
                let next = (crown.0 + spread, horizon - rise);
                outline.extend(curve(
                    crown,
                    (crown.0 + spread / 2.0, crown.1.min(next.1) - spread * 0.36),
                    next,
                ));
                crown = next;
            }
            outline.push((crown.0, horizon));
            canvas.fill(lines(outline), solid(colour, 1.0));
        }
        let (trees, depth) = (self.palette.near_trees, horizon + 20.0 * unit);
        let fading = downwards(horizon, depth, &[(0.0, trees, 0.8), (1.0, trees, 0.0)]);
        canvas.fill(rectangle(0.0, horizon, width, depth), fading);
        for _ in 0..(width / unit / 34.0).min(100.0) as u32 {
            let lamp =
                oval(self.between(0.0, width), horizon - unit * self.between(1.5, 4.0), unit, unit);
            canvas.glow(lamp.scaled(2.2), self.palette.lamplight, 0.7);
        }
    }

    fn paint_bridge(&self, canvas: &mut Canvas, x: f32) {
        let (unit, paint) = (self.unit, || solid(self.palette.bridge, 1.0));
        let water = self.horizon + 5.0 * unit;
        let arch = |lift: f32| {
            let ends = water - lift * unit;
            curve((x - 46.0 * unit, ends), (x, ends - 18.0 * unit), (x + 46.0 * unit, ends))
        };
        for (post, top) in arch(8.0) {
            canvas.stroke(lines([(post, top), (post, water)]), 0.9 * unit, paint());
        }
        canvas.stroke(lines(arch(3.0)), 2.2 * unit, paint());
        canvas.stroke(lines(arch(8.0)), 1.1 * unit, paint());
    }

    fn paint_tower(&mut self, canvas: &mut Canvas, x: f32) {
        let Palette { tower, lamplight, .. } = *self.palette;
        let (size, ground) = (74.0 * self.unit, self.horizon + 7.0 * self.unit);
        // Places are in heights of the tower, from the middle of its foot.
        let at = |(right, up): Point| (x + right * size, ground - up * size);
        let mirrored = |half: Vec<Point>| {
            let other = half.iter().rev().map(|&(right, up)| (-right, up));
            lines(half.iter().copied().chain(other).map(at))
        };
        canvas.glow(oval(x, ground - size * 0.4, size * 0.95, size * 0.8), lamplight, 0.18);
        canvas.glow(oval(x, ground + size * 0.1, size * 0.5, size * 0.5), tower, 0.55);
        canvas.fill(oval(x, ground, size * 0.72, size * 0.07).path(), solid(tower, 1.0));
        let mut floor = 0.03;
        for (half, height, windows) in [(0.33, 0.29, 3_u8), (0.26, 0.24, 3), (0.15, 0.2, 1)] {
            let roof = floor + height;
            let eave =
                curve((half, roof - 0.03), (half + 0.05, roof - 0.01), (half + 0.075, roof + 0.06));
            let ridge = if windows == 1 { roof + 0.2 } else { roof + 0.02 };
            let slope = curve((half + 0.075, roof + 0.06), (half * 0.5, roof), (0.0, ridge));
            let storey = [(half, floor - 0.02)].into_iter().chain(eave).chain(slope);
            canvas.fill(mirrored(storey.collect()), solid(tower, 1.0));
            for window in 0..windows {
                let centre = (f32::from(window) - f32::from(windows - 1) / 2.0) * half * 0.58;
                let (sill, spring, point) =
                    (floor + height * 0.14, floor + height * 0.48, floor + height * 0.74);
                let side = |way: f32| {
                    curve((centre + way, spring), (centre + way, point - 0.03), (centre, point))
                };
                let arch =
                    [(centre - 0.04, sill)].into_iter().chain(side(-0.04)).chain(side(0.04).rev());
                canvas.fill(
                    lines(arch.chain([(centre + 0.04, sill)]).map(at)),
                    solid(lamplight, 0.8),
                );
            }
            floor = roof + 0.015;
        }
        self.paint_ripples(canvas, x, lamplight);
    }
}
