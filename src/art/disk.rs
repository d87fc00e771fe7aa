//! A disk: a flat top with a hole in it, and a rounded edge.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use tiny_skia::Path;

use super::canvas::{Canvas, ColourStop, Oval, downwards, linear, lines, oval, solid};
use super::colour::{GOLD, INK, SHADE, WHITE};
use super::{Measures, Rgb};

/// Directions are to the right, up, and towards the viewer.
type Direction = [f32; 3];

const LIGHT: Direction = [-0.46, 0.56, 0.69];
/// The way that the surface faces where it mirrors the light, and where it mirrors the sky behind.
const HIGHLIGHT: Direction = [-0.56, 0.42, 0.71];
const RIM_LIGHT: Direction = [0.93, 0.26, 0.26];
const DUSK: Rgb = Rgb(0x8f4868);
const TABLE_RED: Rgb = Rgb(0xe0503a);
const OUTLINE: Rgb = Rgb(0x000000);

pub(super) struct Shape {
    /// The flat top.
    top: Oval,
    /// How far the rounded edge stands out from the top.
    bulge: f32,
    thickness: f32,
    margin: f32,
    bore: f32,
}

impl Shape {
    /// The disk that fills a picture but for its margin. Whatever height the edge leaves is the tilt of the top.
    pub(super) fn within(measures: Measures) -> Self {
        let Measures { width, height, margin, thickness, bore, span } = measures;
        let [width, height, margin, thickness, bore, above] =
            [width, height, margin, thickness, bore, span].map(|pixels| pixels as f32);
        let radius = width / 2.0 - margin;
        let bulge = (thickness * 0.38).min(radius * 0.24);
        let sag = (height - thickness - margin - above) / 2.0;
        let top = oval(width / 2.0, above + sag, radius - bulge, sag);
        Self { top, bulge, thickness, margin, bore }
    }

    /// The top's oval, grown by that of the rounded edge.
    fn outline(&self) -> Option<Path> {
        const STEPS: u8 = 160;
        lines((0..=STEPS).map(|step| {
            // The steps crowd where the outline is nearly level, as it is for most of its length.
            let (sin, cos) = (TAU * f32::from(step) / f32::from(STEPS)).sin_cos();
            let (out_x, out_y) = (cos, 3.0 * sin);
            let ovals = [(self.top.rx, self.top.ry), (self.bulge, self.thickness / 2.0)];
            ovals.into_iter().fold(
                (self.top.x, self.top.y + self.thickness / 2.0),
                |(x, y), (a, b)| {
                    let reach = (a * out_x).hypot(b * out_y).max(f32::EPSILON);
                    (x + a * a * out_x / reach, y + b * b * out_y / reach)
                },
            )
        }))
    }

    /// The circle round the edge at a latitude, from -90° underneath to 90° at the top.
    fn parallel(&self, latitude: f32) -> Oval {
        let drop = self.thickness / 2.0 * (1.0 - latitude.sin());
        Oval { rx: self.top.rx + self.bulge * latitude.cos(), ..self.top.lowered(drop) }
    }

    fn hole(&self) -> Oval {
        let radius = self.bore * 0.72;
        Oval { rx: radius, ry: radius * (1.8 * self.top.ry / self.top.rx).min(0.4), ..self.top }
    }

    pub(super) fn paint_lacquer(&self, canvas: &mut Canvas, colour: Rgb) {
        canvas.fill(self.outline(), solid(colour, 1.0));
        self.paint_edge(canvas, colour);
        self.paint_top(canvas, colour);
    }

    /// In thin bands from the underside up, each lit as a surface that faces its way would be.
    fn paint_edge(&self, canvas: &mut Canvas, colour: Rgb) {
        const STOPS: u8 = 22;
        let bands = (self.thickness * 1.6).clamp(4.0, 72.0) as u8;
        let at = |band: f32| (2.0 * band / f32::from(bands) - 1.0).clamp(-1.0, 1.0).asin();
        for band in (0..bands).map(f32::from) {
            let latitude = at(band + 0.5);
            let stops: Vec<ColourStop> = (0..=STOPS)
                .map(|stop| {
                    let (sin, cos) =
                        (PI * f32::from(stop) / f32::from(STOPS) - FRAC_PI_2).sin_cos();
                    let level = latitude.cos();
                    let facing = [level * sin, latitude.sin(), level * cos];
                    ((1.0 + sin) / 2.0, lacquer(colour, facing), 1.0)
                })
                .collect();
            let lower =
                self.parallel(at(band)).lowered(if band == 0.0 { self.thickness } else { 0.0 });
            let last = band + 1.0 == f32::from(bands);
            let upper =
                self.parallel(at(band + 1.0)).lowered(if last { -2.0 * self.top.ry } else { -1.0 });
            let (left, right) = (0.0, canvas.width);
            let below =
                [(left, lower.y)].into_iter().chain(lower.front()).chain([(right, lower.y)]);
            let above =
                [(right, upper.y)].into_iter().chain(upper.front().rev()).chain([(left, upper.y)]);
            canvas.fill_inside(lines(below.chain(above)), self.parallel(latitude).across(&stops));
        }
    }

    fn paint_top(&self, canvas: &mut Canvas, colour: Rgb) {
        let (top, hole, line) = (self.top, self.hole(), (self.thickness * 0.03).max(0.7));
        let sheen = [(0.0, 0.1), (0.3, 0.5), (0.42, 0.3), (0.75, 0.12), (1.0, 0.2)];
        let stops = sheen.map(|(place, part)| (place, colour.mix(WHITE, part), 1.0));
        let corner = |side: f32| (top.x + side * top.rx, top.y + side * top.rx * 0.55);
        canvas.fill(top.path(), linear(corner(-0.85), corner(0.85), &stops));
        let glint = [(0.0, WHITE, 0.1), (0.24, WHITE, 0.95), (0.6, WHITE, 0.3), (1.0, WHITE, 0.1)];
        canvas.stroke(lines(top.front()), line * 1.3, top.across(&glint));
        if top.rx > 2.6 * hole.rx {
            canvas.stroke(top.scaled(0.84).path(), line, solid(GOLD.mix(SHADE, 0.25), 0.6));
        }
        // A brass eye lines the hole.
        canvas.fill(
            hole.scaled(1.3).path(),
            hole.across(&[(0.0, GOLD.mix(WHITE, 0.5), 1.0), (1.0, GOLD.mix(SHADE, 0.2), 1.0)]),
        );
        let wall = [(0.0, colour.mix(SHADE, 0.6), 1.0), (0.8, INK, 1.0)];
        canvas.fill(hole.path(), downwards(hole.y - hole.ry, hole.y + hole.ry, &wall));
    }

    pub(super) fn paint_shadow_behind(&self, canvas: &mut Canvas) {
        let under = self.top.lowered(self.thickness);
        let reach = self.margin * 0.98;
        let area = Oval {
            x: under.x + reach * 0.2,
            rx: under.rx + self.bulge * 0.9 + reach * 0.8,
            ry: under.ry + reach,
            ..under
        };
        let inner = (under.ry / area.ry).clamp(0.6, 0.8);
        canvas.fill_behind(
            area.path(),
            area.radial(&[(inner, INK, 0.85), (0.5 + inner / 2.0, INK, 0.36), (1.0, INK, 0.0)]),
        );
    }

    pub(super) fn paint_flat(&self, canvas: &mut Canvas, colour: Rgb) {
        let line = (self.thickness * 0.06).max(1.5);
        canvas.fill(self.outline(), solid(colour, 1.0));
        canvas.stroke(self.outline(), line, solid(OUTLINE, 1.0));
        canvas.stroke(lines(self.top.front()), line / 2.0, solid(OUTLINE, 1.0));
        canvas.fill(self.hole().path(), solid(OUTLINE, 1.0));
    }

    pub(super) fn paint_ghost(&self, canvas: &mut Canvas, colour: Rgb) {
        let line = (self.thickness * 0.035).max(1.0);
        let glass = [(0.0, colour, 0.26), (0.3, colour, 0.12), (1.0, colour, 0.2)];
        canvas.fill(self.outline(), self.parallel(0.0).across(&glass));
        let fading = [(0.0, colour, 0.2), (0.6, colour, 0.75)];
        canvas.stroke(
            self.outline(),
            line,
            downwards(self.top.y - self.top.ry, self.top.y + self.thickness, &fading),
        );
        canvas.stroke(lines(self.top.front()), line, solid(colour, 0.3));
    }

    /// A dark line parts the ring from the disk, so that it shows against any colour.
    pub(super) fn paint_ring(&self, canvas: &mut Canvas, colour: Rgb) {
        canvas.stroke(self.outline(), self.margin * 1.8, solid(colour, 1.0));
        canvas.stroke(self.outline(), self.margin * 0.65, solid(INK, 1.0));
    }
}

/// The colour of lacquer that faces a way.
fn lacquer(colour: Rgb, facing: Direction) -> Rgb {
    let towards =
        |way: Direction| (facing[0] * way[0] + facing[1] * way[1] + facing[2] * way[2]).max(0.0);
    let (lit, underside) = (towards(LIGHT), (-facing[1]).max(0.0));
    colour
        .mix(colour.lit_by(DUSK), 0.9 * (1.0 - lit / 0.85).max(0.0).powf(1.4))
        .mix(TABLE_RED, 0.22 * underside * underside)
        .mix(WHITE, 0.2 * lit.powi(6))
        .mix(WHITE, 0.9 * towards(HIGHLIGHT).powi(46))
        .mix(WHITE, 0.2 * towards(RIM_LIGHT).powi(22))
}
