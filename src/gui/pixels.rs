//! A painted picture, in the form that the renderer draws most quickly.

use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

use crate::art::{self, Measures, Subject};

/// Unlike an [`Image`], these can cross from one thread to another.
pub(super) enum Pixels {
    None,
    /// The renderer copies these in a third of the time that it takes to blend.
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    /// Not premultiplied. Only then does the renderer copy the opaque ones, though the rest cost a little more.
    Solid(SharedPixelBuffer<Rgba8Pixel>),
    /// Premultiplied.
    Translucent(SharedPixelBuffer<Rgba8Pixel>),
}

impl Pixels {
    pub(super) fn paint((subject, measures): (Subject, Measures)) -> Self {
        let Some(mut bytes) = art::paint(subject, measures) else { return Self::None };
        let Measures { width, height, .. } = measures;
        match subject {
            Subject::Shore { .. } => {
                drop_alpha(&mut bytes);
                Self::Opaque(SharedPixelBuffer::clone_from_slice(&bytes, width, height))
            }
            Subject::Table { .. }
            | Subject::Needle
            | Subject::Shaft
            | Subject::Disk(_)
            | Subject::RestingDisk(_)
            | Subject::FlatDisk(_) => {
                divide_by_alpha(&mut bytes);
                Self::Solid(SharedPixelBuffer::clone_from_slice(&bytes, width, height))
            }
            Subject::Tower(_)
            | Subject::Orb(_)
            | Subject::GhostDisk(_)
            | Subject::Ring(_)
            | Subject::Glow(_)
            | Subject::Lantern { .. } => {
                Self::Translucent(SharedPixelBuffer::clone_from_slice(&bytes, width, height))
            }
        }
    }

    pub(super) fn into_image(self) -> Image {
        match self {
            Self::None => Image::default(),
            Self::Opaque(buffer) => Image::from_rgb8(buffer),
            Self::Solid(buffer) => Image::from_rgba8(buffer),
            Self::Translucent(buffer) => Image::from_rgba8_premultiplied(buffer),
        }
    }
}

// These two have plain loops, as they are hot in unoptimised builds too.

fn drop_alpha(bytes: &mut Vec<u8>) {
    let (count, data) = (bytes.len() / 4, bytes.as_mut_slice());
    let mut pixel = 0;
    while pixel < count {
        let (from, to) = (4 * pixel, 3 * pixel);
        (data[to], data[to + 1], data[to + 2]) = (data[from], data[from + 1], data[from + 2]);
        pixel += 1;
    }
    bytes.truncate(3 * count);
}

fn divide_by_alpha(bytes: &mut [u8]) {
    let mut at = 3;
    while at < bytes.len() {
        let alpha = bytes[at] as u16;
        if 0 < alpha && alpha < 255 {
            for part in &mut bytes[at - 3..at] {
                *part = ((u16::from(*part) * 255 + alpha / 2) / alpha).min(255) as u8;
            }
        }
        at += 4;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dividing_by_alpha_loses_no_colour() {
        for alpha in 0..=u8::MAX {
            for part in 0..=alpha {
                let mut pixel = [part, 0, alpha, alpha];
                divide_by_alpha(&mut pixel);
                let [red, green, blue, alpha] = pixel;
                let back = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
                assert_eq!([back.red(), back.green(), back.blue()], [part, 0, alpha]);
            }
        }
    }
}
