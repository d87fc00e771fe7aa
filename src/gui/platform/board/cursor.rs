//! The mouse's arrow. It is drawn into the frame, as many small displays have no cursor of their own.

use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};
use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::damage::{Area, Damage};
use super::frame::{Frame, Pixel};

/// The arrow's corners from its tip, and the box that holds it and its outline, in logical pixels.
const CORNERS: [(f32, f32); 7] =
    [(1.0, 1.0), (1.0, 18.0), (5.2, 14.2), (8.2, 21.0), (11.2, 19.7), (8.3, 13.2), (13.8, 13.2)];
const BOX: (f32, f32) = (15.0, 22.0);

/// An arrow that can be laid on the frame and taken off again.
pub(super) struct Cursor {
    picture: Option<Pixmap>,
    /// Where it lies, and the pixels that it hides.
    laid: Option<(Area, Vec<Pixel>)>,
}

impl Cursor {
    pub(super) fn new(scale_factor: f32) -> Self {
        Self { picture: paint(scale_factor), laid: None }
    }

    /// Puts back what the arrow hid. The renderer must find the frame as it left it.
    pub(super) fn lift(&mut self, frame: &mut Frame, damage: &mut Damage) {
        let Some((area, hidden)) = self.laid.take() else { return };
        for ((_, _, pixel), old) in pixels_in(frame, &area).zip(hidden) {
            *pixel = old;
        }
        damage.add(area);
    }

    /// Draws the arrow with its tip at this pixel.
    pub(super) fn lay(&mut self, (x, y): (usize, usize), frame: &mut Frame, damage: &mut Damage) {
        let Some(picture) = &self.picture else { return };
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let area = Area { columns: x..x + width, rows: y..y + height }.clipped(frame.size());
        let mut hidden = Vec::new();
        for (across, down, pixel) in pixels_in(frame, &area) {
            hidden.push(*pixel);
            if let Some(ink) = picture.pixel(across, down) {
                let (red, green, blue, alpha) = (ink.red(), ink.green(), ink.blue(), ink.alpha());
                pixel.blend(PremultipliedRgbaColor { red, green, blue, alpha });
            }
        }
        damage.add(area.clone());
        self.laid = Some((area, hidden));
    }
}

/// Each pixel of the area, after its column and row within the area.
fn pixels_in<'a>(
    frame: &'a mut Frame,
    area: &'a Area,
) -> impl Iterator<Item = (u32, u32, &'a mut Pixel)> {
    let width = frame.size().0.max(1);
    let rows = frame.pixels_mut().chunks_exact_mut(width).take(area.rows.end).skip(area.rows.start);
    rows.zip(0..).flat_map(|(row, down)| {
        row[area.columns.clone()].iter_mut().zip(0..).map(move |(pixel, x)| (x, down, pixel))
    })
}

/// White in a black outline, which shows on any background.
fn paint(scale: f32) -> Option<Pixmap> {
    let mut path = PathBuilder::new();
    path.move_to(CORNERS[0].0, CORNERS[0].1);
    CORNERS[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.close();
    let path = path.finish()?;

    let mut picture = Pixmap::new((BOX.0 * scale).ceil() as u32, (BOX.1 * scale).ceil() as u32)?;
    let (mut paint, transform) = (Paint::default(), Transform::from_scale(scale, scale));
    paint.set_color(Color::WHITE);
    picture.fill_path(&path, &paint, FillRule::Winding, transform, None);
    paint.set_color(Color::BLACK);
    let outline = Stroke { width: 1.2, line_join: LineJoin::Round, ..Stroke::default() };
    picture.stroke_path(&path, &paint, &outline, transform, None);
    Some(picture)
}
