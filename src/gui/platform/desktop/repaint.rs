//! Frames that Slint would draw late, or only in part.

use slint::private_unstable_api::re_exports::{LogicalRect, WindowInner};
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};

/// Whether it is a key, a button or a finger going down or up.
pub(super) fn deserves_answer(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::KeyboardInput { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(Touch { phase: TouchPhase::Started | TouchPhase::Ended, .. })
    )
}

/// Has a frame drawn as soon as the events in hand are dealt with. Slint would wait a sixtieth of a second first,
/// which a player feels, and which would start a study's clock before its disks are shown.
pub(super) fn at_once(window: &slint::Window) {
    window.with_winit_window(|window| window.request_redraw());
}

/// Whether the event may bring part of the window back into view. Windows forgets what is minimised or off the
/// screen, while Slint goes on drawing only what has changed.
pub(super) fn may_uncover(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::Resized(_)
            | WindowEvent::Moved(_)
            | WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Focused(true)
    )
}

/// Has the next frame drawn whole, at whatever size the window has by then. Slint has no public call for it.
pub(super) fn everything(window: &slint::Window) {
    let side = f32::from(i16::MAX);
    let all = LogicalRect::from_size((side, side).into());
    WindowInner::from_pub(window).window_adapter().renderer().mark_dirty_region(all.into());
    window.request_redraw();
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
    use slint::platform::{Platform, PlatformError, WindowAdapter};
    use slint::{ComponentHandle, PhysicalSize, Rgb8Pixel};

    slint::slint! {
        export component Still inherits Window {
            Rectangle { width: 10px; height: 10px; background: red; }
        }
    }

    struct Reused(Rc<MinimalSoftwareWindow>);

    impl Platform for Reused {
        fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
            Ok(self.0.clone())
        }
    }

    #[test]
    fn a_screen_that_was_wiped_is_drawn_whole_again() {
        let screen = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        slint::platform::set_platform(Box::new(Reused(screen.clone()))).unwrap();
        let window = Still::new().unwrap();
        window.show().unwrap();
        screen.set_size(PhysicalSize::new(400, 400));
        let left_blank = || {
            let wiped = Rgb8Pixel::new(1, 254, 2);
            let mut pixels = vec![wiped; 400 * 400];
            screen.draw_if_needed(|renderer| _ = renderer.render(&mut pixels, 400));
            pixels.iter().filter(|&&pixel| pixel == wiped).count()
        };
        assert_eq!(left_blank(), 0);
        screen.request_redraw();
        assert!(left_blank() > 0, "Slint would draw only what has changed");
        super::everything(window.window());
        assert_eq!(left_blank(), 0);
    }
}
