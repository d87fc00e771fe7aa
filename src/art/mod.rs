//! The artwork: lake, table, needles, disks and lanterns, painted at the exact size asked for.
//!
//! The markup decides each picture's size, colour and place. Light comes from the upper left.

mod canvas;
mod colour;
mod disk;
mod lantern;
mod scenery;
mod table;

use canvas::Canvas;
pub(crate) use colour::Rgb;
use scenery::Viewpoint;
pub(crate) use scenery::{Air, Weather};

/// More than an 8K screen has.
const MOST_PIXELS: u64 = 1 << 26;

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The strip along the shore, which is opaque. Its top edge is all `sky` and its bottom all `water`.
    Shore {
        weather: Weather,
        quiet: bool,
    },
    /// The Turtle Tower on its islet.
    Tower(Weather),
    /// The sun or the moon.
    Orb(Weather),
    Table {
        needles: u8,
    },
    Needle,
    /// The piece of a needle that comes out of a disk's hole.
    Shaft,
    Disk(Rgb),
    /// A disk with the shadow that it casts where it lies.
    RestingDisk(Rgb),
    /// A disk for the high-contrast look.
    FlatDisk(Rgb),
    /// The faint image of a disk that is not there.
    GhostDisk(Rgb),
    /// A band round a disk, drawn behind it.
    Ring(Rgb),
    Glow(Rgb),
    Lantern {
        colour: Rgb,
        lit: bool,
    },
}

/// A picture's measures, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Measures {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// The room for a shadow or ring: beside and under a disk, and under the table.
    pub(crate) margin: u32,
    /// The height of a disk's edge, or of the table's front.
    pub(crate) thickness: u32,
    /// The width of a needle.
    pub(crate) bore: u32,
    /// From one needle to the next, or from the picture's top to a disk or to the horizon.
    pub(crate) span: u32,
}

/// Rows of red, green, blue and alpha, premultiplied. There are none for a picture of no size, or of too much.
pub(crate) fn paint(subject: Subject, measures: Measures) -> Option<Vec<u8>> {
    let Measures { width, height, .. } = measures;
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return None;
    }
    let mut canvas = Canvas::new(width, height)?;
    let shape = || disk::Shape::within(measures);
    match subject {
        Subject::Shore { weather, quiet } => {
            scenery::paint_shore(&mut canvas, weather, quiet, measures);
        }
        Subject::Tower(weather) => {
            Viewpoint::of_landmark(weather, measures).paint_tower(&mut canvas)
        }
        Subject::Orb(weather) => Viewpoint::of_landmark(weather, measures).paint_orb(&mut canvas),
        Subject::Table { needles } => table::paint(&mut canvas, measures, needles),
        Subject::Needle => table::paint_needle(&mut canvas, true),
        Subject::Shaft => table::paint_needle(&mut canvas, false),
        Subject::Disk(colour) => shape().paint_lacquer(&mut canvas, colour),
        Subject::RestingDisk(colour) => {
            shape().paint_lacquer(&mut canvas, colour);
            shape().paint_shadow_behind(&mut canvas);
        }
        Subject::FlatDisk(colour) => shape().paint_flat(&mut canvas, colour),
        Subject::GhostDisk(colour) => shape().paint_ghost(&mut canvas, colour),
        Subject::Ring(colour) => shape().paint_ring(&mut canvas, colour),
        Subject::Glow(colour) => canvas.glow(canvas.whole(), colour, 0.5),
        Subject::Lantern { colour, lit } => lantern::paint(&mut canvas, colour, lit),
    }
    Some(canvas.into_bytes())
}

#[cfg(test)]
mod tests;
