//! The geometry of a touch panel: which way up it is, and how large things are drawn on it.

use slint::{LogicalPosition, LogicalSize, PhysicalSize};

/// The longer and the shorter side of the smallest screen that the interface is laid out for.
const SMALLEST_SCREEN: (f32, f32) = (800.0, 480.0);

/// How far the picture is turned clockwise on the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rotation {
    None,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    pub(super) fn from_degrees(degrees: u16) -> Option<Self> {
        match degrees {
            0 => Some(Self::None),
            90 => Some(Self::Quarter),
            180 => Some(Self::Half),
            270 => Some(Self::ThreeQuarters),
            _ => None,
        }
    }

    /// The picture's width and height, given the panel's.
    pub(super) fn turn_size(self, (width, height): (usize, usize)) -> (usize, usize) {
        match self {
            Self::None | Self::Half => (width, height),
            Self::Quarter | Self::ThreeQuarters => (height, width),
        }
    }

    /// Where in the window a touch is, given as fractions of the panel's own width and height.
    pub(super) fn locate(self, x: f32, y: f32, window: LogicalSize) -> LogicalPosition {
        let (across, down) = match self {
            Self::None => (x, y),
            Self::Quarter => (y, 1.0 - x),
            Self::Half => (1.0 - x, 1.0 - y),
            Self::ThreeQuarters => (1.0 - y, x),
        };
        LogicalPosition::new(across * window.width, down * window.height)
    }
}

/// Enlarges the interface to fill the panel, so that a fine panel does not get tiny buttons.
/// Steps of a quarter keep most edges on whole pixels.
pub(super) fn scale_factor(panel: PhysicalSize) -> f32 {
    let (longer, shorter) = (panel.width.max(panel.height), panel.width.min(panel.height));
    let fit = (longer as f32 / SMALLEST_SCREEN.0).min(shorter as f32 / SMALLEST_SCREEN.1);
    ((fit * 4.0).floor() / 4.0).max(1.0)
}

/// A scale factor as an operator wrote it, if it is one that the interface can be drawn at.
pub(super) fn parse_scale_factor(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|factor| (0.25..=8.0).contains(factor))
}

/// The window's size. The renderer scales it back and rounds down, which must not lose the last pixel.
pub(super) fn logical_size(panel: PhysicalSize, scale_factor: f32) -> LogicalSize {
    let logical = |pixels: f32| {
        let length = pixels / scale_factor;
        if length * scale_factor < pixels { length.next_up() } else { length }
    };
    LogicalSize::new(logical(panel.width as f32), logical(panel.height as f32))
}
