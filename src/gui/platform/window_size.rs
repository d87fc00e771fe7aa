//! The size at which the window opens.

use slint::winit_030::winit::dpi::{LogicalSize, PhysicalSize};

use crate::storage::WindowSize;

/// What the screens are drawn for.
const USUAL: WindowSize = WindowSize { width: 800, height: 480 };
const SMALLEST: u16 = 360;
/// About how much of a large screen a new window takes, and how much any window may, leaving room for panels and its frame.
const USUAL_SHARE: f32 = 0.5;
const LARGEST_SHARE: f32 = 0.92;

pub(super) fn logical(size: PhysicalSize<u32>, scale_factor: f64) -> WindowSize {
    // winit panics at a factor that is not positive.
    let LogicalSize { width, height } =
        size.to_logical(if scale_factor.is_normal() { scale_factor.abs() } else { 1.0 });
    WindowSize { width, height }
}

/// The size that the player last gave it, or else one that suits the screen; in either case one that fits.
pub(super) fn opening(remembered: Option<WindowSize>, screen: Option<WindowSize>) -> WindowSize {
    let size = remembered.unwrap_or(USUAL);
    let (width, height) =
        (f32::from(size.width.max(SMALLEST)), f32::from(size.height.max(SMALLEST)));
    let factor =
        screen.filter(|screen| screen.width.min(screen.height) > 0).map_or(1.0, |screen| {
            let fills = (f32::from(screen.width) / width).min(f32::from(screen.height) / height);
            let wanted = if remembered.is_some() {
                1.0
            } else {
                ((fills * USUAL_SHARE * 4.0).floor() / 4.0).max(1.0)
            };
            wanted.min(fills * LARGEST_SHARE)
        });
    let scaled = |length: f32| ((length * factor).round() as u16).max(SMALLEST);
    WindowSize { width: scaled(width), height: scaled(height) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_as_it_was_left_or_to_suit_the_screen_and_always_fits() {
        let size = |(width, height)| WindowSize { width, height };
        for (remembered, screen, expected) in [
            (None, None, (800, 480)),
            (None, Some((1920, 1080)), (800, 480)),
            (None, Some((2560, 1440)), (1200, 720)),
            (None, Some((800, 480)), (736, 442)),
            (Some((500, 900)), Some((1920, 1080)), (500, 900)),
            (Some((3000, 2000)), Some((1500, 1000)), (1380, 920)),
            (Some((0, 0)), Some((0, 0)), (360, 360)),
        ] {
            assert_eq!(opening(remembered.map(size), screen.map(size)), size(expected));
        }
    }
}
