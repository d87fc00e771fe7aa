//! The shore of Hoan Kiem lake, with the Turtle Tower on its islet and the red bridge, kept soft behind the disks.

use fastrand::Rng;

use super::canvas::{Canvas, Point, curve, downwards, lines, oval, rectangle, solid};
use super::{Measures, Rgb};

/// Heights in a window of 800 by 480, whose pixels are the unit of every size here.
const STRIP_HEIGHT: f32 = 156.0;
const LANDMARK_HEIGHT: f32 = 160.0;

/// What there is in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Air {
    Clear,
    Stars,
    Clouds,
    Mist,
    Petals,
    Fireflies,
    Rain,
}

/// An hour or a weather: three colours from the top down, from which all the others are mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weather {
    pub(crate) dark: bool,
    pub(crate) sky: Rgb,
    pub(crate) horizon: Rgb,
    pub(crate) water: Rgb,
    pub(crate) air: Air,
}

impl Weather {
    /// What stands against the sky, from 0 far away to 1 close by.
    fn silhouette(self, nearness: f32) -> Rgb {
        let (far, near) = match self.dark {
            true => (self.sky.mix(self.horizon, 0.08), self.water.mix(Rgb(0x04040f), 0.42)),
            false => (self.water.mix(self.horizon, 0.1), self.water.mix(Rgb(0x3f6a5c), 0.45)),
        };
        far.mix(near, nearness)
    }

    fn orb(self) -> Rgb {
        if self.dark { Rgb(0xfff4dc).mix(self.horizon, 0.12) } else { Rgb(0xffffff) }
    }

    fn lamplight(self) -> Rgb {
        Rgb(if self.dark { 0xffc777 } else { 0xf4f4e8 })
    }
}

/// What every part of the scenery is placed by.
pub(super) struct Viewpoint {
    weather: Weather,
    horizon: f32,
    unit: f32,
    /// The same seed each time, so that a repainted scene looks as it did.
    random: Rng,
}

/// The strip along the shore. A quiet one is fainter and bare, for standing behind text.
pub(super) fn paint_shore(canvas: &mut Canvas, weather: Weather, quiet: bool, measures: Measures) {
    let mut view = Viewpoint::new(weather, measures, canvas.height / STRIP_HEIGHT);
    let (Weather { sky, horizon, water, .. }, level) = (weather, view.horizon / canvas.height);
    canvas.fill_rows(&[
        (0.005, sky, 1.0),
        (level * 0.4, sky.mix(horizon, 0.22), 1.0),
        (level, horizon, 1.0),
        (level, water.mix(horizon, 0.45), 1.0),
        (0.995, water, 1.0),
    ]);
    view.paint_trees(canvas, if quiet { 0.4 } else { 1.0 });
    if !quiet {
        view.paint_lamps(canvas);
        view.paint_bridge(canvas, canvas.width - 54.0 * view.unit);
        view.paint_air(canvas);
    }
}

impl Viewpoint {
    fn new(weather: Weather, measures: Measures, unit: f32) -> Self {
        Self { weather, horizon: measures.span as f32, unit, random: Rng::with_seed(4) }
    }

    /// For a picture of the tower, or of the sun or moon.
    pub(super) fn of_landmark(weather: Weather, measures: Measures) -> Self {
        Self::new(weather, measures, measures.height as f32 / LANDMARK_HEIGHT)
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.random.f32()
    }

    /// Places between two heights above the horizon, about `apart` from each other. None is high in the sky,
    /// where it would pass for a full stop in a line of text.
    fn scatter(&mut self, canvas: &Canvas, apart: f32, (low, high): (f32, f32)) -> Vec<Point> {
        let count = (canvas.width / self.unit / apart).min(400.0) as u32;
        let place = |_| {
            (self.between(0.0, canvas.width), self.horizon - self.unit * self.between(low, high))
        };
        (0..count).map(place).collect()
    }

    fn paint_air(&mut self, canvas: &mut Canvas) {
        let (unit, weather) = (self.unit, self.weather);
        let pale = weather.horizon.mix(Rgb(0xffffff), if weather.dark { 0.25 } else { 0.9 });
        let (apart, heights) = match weather.air {
            Air::Clear => return,
            Air::Stars => (20.0, (58.0, 101.0)),
            Air::Clouds => (70.0, (44.0, 88.0)),
            Air::Mist => (36.0, (-14.0, 36.0)),
            Air::Petals => (16.0, (-36.0, 96.0)),
            Air::Fireflies => (22.0, (-24.0, 64.0)),
            Air::Rain => (4.0, (-36.0, 100.0)),
        };
        for (x, y) in self.scatter(canvas, apart, heights) {
            let size = unit * self.between(0.5, 1.0);
            let spot = |rx: f32, ry: f32| oval(x, y, rx * size, ry * size);
            match weather.air {
                Air::Clear => {}
                Air::Stars => {
                    let shine = solid(weather.orb(), self.between(0.2, 0.7));
                    canvas.fill(spot(1.0, 1.0).path(), shine);
                }
                Air::Clouds => {
                    canvas.glow(spot(86.0, 7.0), pale, 0.5);
                    canvas.glow(spot(40.0, 9.0).lowered(-4.0 * size), pale, 0.4);
                }
                Air::Mist => canvas.glow(spot(130.0, 15.0), pale, 0.4),
                Air::Petals => {
                    let tip = (x + 5.0 * size, y + size * self.between(-4.0, 4.0));
                    let side = |bow: f32| curve((x, y), (x + 2.5 * size, y + bow * size), tip);
                    let petal = lines(side(-4.5).chain(side(4.5).rev()));
                    canvas.fill(petal, solid(Rgb(0xf79bbb), 0.7));
                }
                Air::Fireflies => {
                    let light = Rgb(if weather.dark { 0xe6f58a } else { 0xe9c93c });
                    canvas.glow(spot(6.0, 6.0), light, 0.5);
                    canvas.fill(spot(1.2, 1.2).path(), solid(light, 0.9));
                }
                Air::Rain => {
                    let drop = lines([(x, y), (x - 3.0 * size, y + 12.0 * size)]);
                    let wet = if weather.dark { pale } else { weather.silhouette(1.0) };
                    canvas.stroke(drop, 0.8 * unit, solid(wet, 0.34));
                }
            }
        }
    }

    /// The moon or the sun, and its path on the water.
    pub(super) fn paint_orb(&mut self, canvas: &mut Canvas) {
        let (unit, colour, x) = (self.unit, self.weather.orb(), canvas.width / 2.0);
        let clearness = if matches!(self.weather.air, Air::Mist | Air::Rain) { 0.4 } else { 1.0 };
        let orb = oval(x, self.horizon - 58.0 * unit, 14.0 * unit, 14.0 * unit);
        canvas.glow(orb.scaled(3.25), colour, 0.34 * clearness);
        let face = [(0.0, colour, 0.95 * clearness), (1.0, colour, 0.6 * clearness)];
        canvas.fill(orb.path(), orb.lowered(-5.0 * unit).scaled(1.5).radial(&face));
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
    fn paint_trees(&mut self, canvas: &mut Canvas, strength: f32) {
        let (unit, horizon, width) = (self.unit, self.horizon, canvas.width);
        let trees = self.weather.silhouette(0.6);
        for (colour, low, high) in [(self.weather.silhouette(0.0), 12.0, 30.0), (trees, 5.0, 15.0)]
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
            canvas.fill(lines(outline), solid(colour, strength));
        }
        let depth = horizon + 20.0 * unit;
        let fading = downwards(horizon, depth, &[(0.0, trees, 0.8 * strength), (1.0, trees, 0.0)]);
        canvas.fill(rectangle(0.0, horizon, width, depth), fading);
    }

    fn paint_lamps(&mut self, canvas: &mut Canvas) {
        for (x, y) in self.scatter(canvas, 34.0, (1.5, 4.0)) {
            canvas.glow(
                oval(x, y, self.unit, self.unit).scaled(2.2),
                self.weather.lamplight(),
                0.7,
            );
        }
    }

    fn paint_bridge(&self, canvas: &mut Canvas, x: f32) {
        let red = Rgb(0xd8403c).mix(self.weather.silhouette(0.3), 0.58);
        let (unit, paint) = (self.unit, || solid(red, 1.0));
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

    pub(super) fn paint_tower(&mut self, canvas: &mut Canvas) {
        let (tower, lamplight) = (self.weather.silhouette(1.0), self.weather.lamplight());
        let x = canvas.width / 2.0;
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
