//! The few shapes and paints that the artwork is made of. A shape with no area paints nothing.

use tiny_skia::{
    BlendMode, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder,
    Pixmap, RadialGradient, Rect, Shader, SpreadMode, Stroke, Transform,
};

use super::Rgb;

pub(super) type Point = (f32, f32);

/// A place along a gradient from 0 to 1, and the colour and opacity there.
pub(super) type ColourStop = (f32, Rgb, f32);

/// An ellipse, by its centre and radii.
#[derive(Clone, Copy, Debug)]
pub(super) struct Oval {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) rx: f32,
    pub(super) ry: f32,
}

pub(super) const fn oval(x: f32, y: f32, rx: f32, ry: f32) -> Oval {
    Oval { x, y, rx, ry }
}

impl Oval {
    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { rx: self.rx * factor, ry: self.ry * factor, ..self }
    }

    pub(super) fn lowered(self, distance: f32) -> Self {
        Self { y: self.y + distance, ..self }
    }

    pub(super) fn path(self) -> Option<Path> {
        let Self { x, y, rx, ry } = self;
        PathBuilder::from_oval(Rect::from_xywh(x - rx, y - ry, 2.0 * rx, 2.0 * ry)?)
    }

    /// Points along the half that faces the viewer, from the left.
    pub(super) fn front(self) -> impl DoubleEndedIterator<Item = Point> {
        const STEPS: u8 = 40;
        (0..=STEPS).map(move |step| {
            let (sin, cos) = (std::f32::consts::PI * f32::from(step) / f32::from(STEPS)).sin_cos();
            (self.x - self.rx * cos, self.y + self.ry * sin)
        })
    }

    /// A gradient from the centre to the edge.
    pub(super) fn radial(self, stops: &[ColourStop]) -> Shader<'static> {
        let to_oval = Transform::from_row(self.rx, 0.0, 0.0, self.ry, self.x, self.y);
        let centre = tiny_skia::Point::zero();
        RadialGradient::new(centre, 0.0, centre, 1.0, convert(stops), SpreadMode::Pad, to_oval)
            .unwrap_or(NOTHING)
    }

    /// A gradient from its left to its right.
    pub(super) fn across(self, stops: &[ColourStop]) -> Shader<'static> {
        linear((self.x - self.rx, 0.0), (self.x + self.rx, 0.0), stops)
    }
}

const NOTHING: Shader<'static> = Shader::SolidColor(tiny_skia::Color::TRANSPARENT);

pub(super) fn solid(colour: Rgb, opacity: f32) -> Shader<'static> {
    Shader::SolidColor(colour.with_opacity(opacity))
}

pub(super) fn linear(from: Point, to: Point, stops: &[ColourStop]) -> Shader<'static> {
    LinearGradient::new(
        from.into(),
        to.into(),
        convert(stops),
        SpreadMode::Pad,
        Transform::identity(),
    )
    .unwrap_or(NOTHING)
}

pub(super) fn downwards(top: f32, bottom: f32, stops: &[ColourStop]) -> Shader<'static> {
    linear((0.0, top), (0.0, bottom), stops)
}

fn convert(stops: &[ColourStop]) -> Vec<GradientStop> {
    let stop = |&(place, colour, opacity): &ColourStop| {
        GradientStop::new(place, colour.with_opacity(opacity))
    };
    stops.iter().map(stop).collect()
}

pub(super) fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Option<Path> {
    Rect::from_ltrb(left, top, right, bottom).map(PathBuilder::from_rect)
}

/// Straight lines through the points.
pub(super) fn lines(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// Points along a curve that leans towards `pull`.
pub(super) fn curve(from: Point, pull: Point, to: Point) -> impl DoubleEndedIterator<Item = Point> {
    const STEPS: u8 = 12;
    (0..=STEPS).map(move |step| {
        let t = f32::from(step) / f32::from(STEPS);
        let blend = |a: f32, b: f32, c: f32| {
            a * (1.0 - t) * (1.0 - t) + 2.0 * b * t * (1.0 - t) + c * t * t
        };
        (blend(from.0, pull.0, to.0), blend(from.1, pull.1, to.1))
    })
}

pub(super) struct Canvas {
    pixmap: Pixmap,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Canvas {
    pub(super) fn new(width: u32, height: u32) -> Option<Self> {
        let pixmap = Pixmap::new(width, height)?;
        Some(Self { pixmap, width: width as f32, height: height as f32 })
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.pixmap.take()
    }

    /// The largest oval that fits.
    pub(super) fn whole(&self) -> Oval {
        oval(self.width / 2.0, self.height / 2.0, self.width / 2.0, self.height / 2.0)
    }

    pub(super) fn fill(&mut self, path: Option<Path>, shader: Shader) {
        self.fill_with(path, &Paint { shader, ..Paint::default() });
    }

    /// Recolours what is there already, and keeps its outline. The path's own edge is not smoothed.
    pub(super) fn fill_inside(&mut self, path: Option<Path>, shader: Shader) {
        let blend_mode = BlendMode::SourceAtop;
        self.fill_with(path, &Paint { shader, blend_mode, anti_alias: false, ..Paint::default() });
    }

    pub(super) fn fill_behind(&mut self, path: Option<Path>, shader: Shader) {
        self.fill_with(
            path,
            &Paint { shader, blend_mode: BlendMode::DestinationOver, ..Paint::default() },
        );
    }

    fn fill_with(&mut self, path: Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    /// Fills whole rows of a picture that is all one colour along each, which is far quicker than a gradient.
    pub(super) fn fill_rows(&mut self, stops: &[ColourStop]) {
        let (Some(mut column), width) = (Self::new(1, self.pixmap.height()), self.pixmap.width())
        else {
            return;
        };
        column.fill(rectangle(0.0, 0.0, 1.0, self.height), downwards(0.0, self.height, stops));
        let rows = self.pixmap.data_mut().chunks_exact_mut(4 * width as usize);
        for (row, pixel) in rows.zip(column.pixmap.data().chunks_exact(4)) {
            row.copy_from_slice(&pixel.repeat(width as usize));
        }
    }

    pub(super) fn stroke(&mut self, path: Option<Path>, width: f32, shader: Shader) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            let paint = Paint { shader, ..Paint::default() };
            self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }

    /// A light that fades to nothing at the oval's edge.
    pub(super) fn glow(&mut self, area: Oval, colour: Rgb, strength: f32) {
        let stops = [(0.0, 1.0), (0.35, 0.55), (0.7, 0.14), (1.0, 0.0)];
        let shader = area.radial(&stops.map(|(place, part)| (place, colour, strength * part)));
        self.fill_with(area.path(), &Paint { shader, anti_alias: false, ..Paint::default() });
    }
}
