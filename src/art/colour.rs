//! Colours, and mixing them.

/// Written as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) u32);

pub(super) const WHITE: Rgb = Rgb(0xfffaf0);
/// Shadows lean to plum, as black would turn the lacquer muddy.
pub(super) const SHADE: Rgb = Rgb(0x2a0f2e);
pub(super) const INK: Rgb = Rgb(0x12040c);
pub(super) const GOLD: Rgb = Rgb(0xe2b457);

impl Rgb {
    /// This colour with a `part` of the other, from 0 to 1.
    pub(super) fn mix(self, other: Self, part: f32) -> Self {
        let channel = |shift: u32| {
            let (own, theirs) = ((self.0 >> shift & 255) as f32, (other.0 >> shift & 255) as f32);
            ((own + (theirs - own) * part.clamp(0.0, 1.0) + 0.5) as u32) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }

    /// This colour in coloured light, which keeps it rich where mixing would turn it grey.
    pub(super) fn lit_by(self, light: Self) -> Self {
        let channel =
            |shift: u32| ((self.0 >> shift & 255) * (light.0 >> shift & 255) / 255) << shift;
        Self(channel(16) | channel(8) | channel(0))
    }

    pub(super) fn with_opacity(self, opacity: f32) -> tiny_skia::Color {
        let [_, red, green, blue] = self.0.to_be_bytes();
        tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
    }
}
