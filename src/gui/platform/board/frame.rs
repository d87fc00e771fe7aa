//! The picture in ordinary memory, and its rows as the panel takes them.

use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

use super::damage::{Area, Damage};
use super::panel::Rotation;

/// A colour as `0x00RRGGBB`, which is what displays call XRGB8888.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct Pixel(pub(super) u32);

impl Pixel {
    /// The colour for a framebuffer of 16 bits.
    pub(super) fn rgb565(self) -> u16 {
        ((self.0 >> 8 & 0xf800) | (self.0 >> 5 & 0x07e0) | (self.0 >> 3 & 0x001f)) as u16
    }
}

impl TargetPixel for Pixel {
    #[inline(always)]
    fn blend(&mut self, color: PremultipliedRgbaColor) {
        let ink = || Self::from_rgb(color.red, color.green, color.blue);
        // Most of a picture is either clear or solid.
        match color.alpha {
            0 => {}
            u8::MAX => *self = ink(),
            alpha => {
                // Red and blue are far enough apart to share one multiplication.
                let kept = 256 - u32::from(alpha);
                let red_and_blue = (((self.0 & 0xff_00ff) * kept) >> 8) & 0xff_00ff;
                let green = (((self.0 & 0x00_ff00) * kept) >> 8) & 0x00_ff00;
                self.0 = (red_and_blue | green) + ink().0;
            }
        }
    }

    fn blend_slice(pixels: &mut [Self], color: PremultipliedRgbaColor) {
        if color.alpha < u8::MAX {
            return pixels.iter_mut().for_each(|pixel| pixel.blend(color));
        }
        // The program is optimised for size, under which `fill` would write one pixel at a time.
        let ink = Self::from_rgb(color.red, color.green, color.blue);
        let (blocks, rest) = pixels.as_chunks_mut();
        blocks.iter_mut().for_each(|block| *block = [ink; 8]);
        rest.fill(ink);
    }

    #[inline(always)]
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from(red) << 16 | u32::from(green) << 8 | u32::from(blue))
    }
}

/// The picture as a visitor sees it, however the panel is mounted.
pub(super) struct Frame {
    pixels: Vec<Pixel>,
    size: (usize, usize),
    rotation: Rotation,
}

impl Frame {
    /// A black picture that fills a panel of this width and height.
    pub(super) fn new(panel: (usize, usize), rotation: Rotation) -> Self {
        let pixels = vec![Pixel::default(); panel.0 * panel.1];
        Self { pixels, size: rotation.turn_size(panel), rotation }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Row after row, with no gaps.
    pub(super) fn pixels_mut(&mut self) -> &mut [Pixel] {
        &mut self.pixels
    }

    /// Gives `write` each damaged piece of a row of the panel, with the column and row where it starts.
    pub(super) fn copy(&self, damage: &Damage, mut write: impl FnMut(usize, usize, &[Pixel])) {
        let (width, height) = self.size;
        let mut turned = Vec::new();
        for area in damage.areas() {
            let Area { columns, rows } = area.clipped(self.size);
            if columns.is_empty() || rows.is_empty() {
                continue;
            }
            let block = self.pixels[rows.start * width..rows.end * width].chunks_exact(width);
            match self.rotation {
                Rotation::None => {
                    for (y, row) in rows.zip(block) {
                        write(columns.start, y, &row[columns.clone()]);
                    }
                }
                Rotation::Half => {
                    for (y, row) in rows.zip(block) {
                        turned.clear();
                        turned.extend(row[columns.clone()].iter().rev());
                        write(width - columns.end, height - 1 - y, &turned);
                    }
                }
                Rotation::Quarter => {
                    for x in columns {
                        turned.clear();
                        turned.extend(block.clone().rev().map(|row| row[x]));
                        write(height - rows.end, x, &turned);
                    }
                }
                Rotation::ThreeQuarters => {
                    for x in columns {
                        turned.clear();
                        turned.extend(block.clone().map(|row| row[x]));
                        write(rows.start, width - 1 - x, &turned);
                    }
                }
            }
        }
    }
}
