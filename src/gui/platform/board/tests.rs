use proptest::prelude::*;
use slint::platform::{WindowEvent, software_renderer::TargetPixel};
use slint::{LogicalPosition, LogicalSize, PhysicalSize};

use super::damage::{Area, Damage};
use super::frame::{Frame, Pixel};
use super::panel::{Rotation, logical_size, parse_scale_factor, scale_factor};
use super::{access, cursor::Cursor, error::BoardError, mouse::Mouse};
use crate::leaderboard::tests::seeded;

#[test]
fn touch_turns_with_the_picture() {
    // Turning a picture clockwise carries its top left corner round the panel's corners.
    let window = LogicalSize::new(480.0, 800.0);
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    for (turns, degrees) in [0, 90, 180, 270].into_iter().enumerate() {
        let rotation = Rotation::from_degrees(degrees).unwrap();
        for (corner, (across, down)) in corners.into_iter().enumerate() {
            let (x, y) = corners[(corner + turns) % 4];
            let expected = LogicalPosition::new(across * 480.0, down * 800.0);
            assert_eq!(rotation.locate(x, y, window), expected, "{degrees} degrees");
        }
    }
    assert_eq!(Rotation::from_degrees(45), None);
}

#[test]
fn the_interface_grows_with_the_panel_and_still_fits() {
    let panels = [(480, 320, 1.0), (800, 480, 1.0), (1024, 600, 1.25), (720, 1280, 1.5)];
    for (width, height, expected) in panels.into_iter().chain([(1920, 1080, 2.25)]) {
        assert_eq!(scale_factor(PhysicalSize::new(width, height)), expected, "{width}x{height}");
    }
}

#[test]
fn a_display_is_needed_but_a_touch_panel_may_come_later() {
    let dev = tempfile::tempdir().unwrap();
    std::fs::create_dir(dev.path().join("dri")).unwrap();
    std::fs::write(dev.path().join("dri/renderD128"), "").unwrap();
    assert!(matches!(access::check(dev.path()), Err(BoardError::NoDisplayDevice)));

    std::fs::write(dev.path().join("dri/card1"), "").unwrap();
    assert!(access::check(dev.path()).is_ok());
}

fn area() -> impl Strategy<Value = Area> {
    // Some reach past the picture, and some are empty.
    (0..14_usize, 0..14_usize, 0..9_usize, 0..9_usize)
        .prop_map(|(x, y, width, height)| Area { columns: x..x + width, rows: y..y + height })
}

/// Copies the damage to a panel of this width, and counts the pixels written.
fn copy(frame: &Frame, damage: &Damage, panel: &mut [Pixel], width: usize) -> usize {
    let mut written = 0;
    frame.copy(damage, |x, y, pixels| {
        assert!(x + pixels.len() <= width);
        panel[y * width + x..][..pixels.len()].copy_from_slice(pixels);
        written += pixels.len();
    });
    written
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_changed_pixel_lands_where_a_touch_on_it_would(
        quarter_turns in 0..4_u16,
        changes in prop::collection::vec(area(), 0..6),
    ) {
        const PANEL: (usize, usize) = (12, 7);
        let rotation = Rotation::from_degrees(90 * quarter_turns).unwrap();
        let mut frame = Frame::new(PANEL, rotation);
        let (width, height) = frame.size();
        let (mut damage, mut changed) = (Damage::default(), 0);
        for change in changes {
            let Area { columns, rows } = change.clipped(frame.size());
            for index in rows.flat_map(|y| columns.clone().map(move |x| y * width + x)) {
                frame.pixels_mut()[index] = Pixel(1 + index as u32);
            }
            changed += change.columns.len() * change.rows.len();
            damage.add(change);
        }

        let mut panel = vec![Pixel::default(); PANEL.0 * PANEL.1];
        prop_assert!(copy(&frame, &damage, &mut panel, PANEL.0) <= changed);
        for (index, shown) in panel.into_iter().enumerate() {
            let x = ((index % PANEL.0) as f32 + 0.5) / PANEL.0 as f32;
            let y = ((index / PANEL.0) as f32 + 0.5) / PANEL.1 as f32;
            let place = rotation.locate(x, y, LogicalSize::new(width as f32, height as f32));
            prop_assert_eq!(shown, frame.pixels_mut()[place.y as usize * width + place.x as usize]);
        }
    }

    #[test]
    fn a_pixel_blends_as_the_toolkits_own_does(under: [u8; 3], over: [u8; 4]) {
        let color = slint::Color::from_argb_u8(over[3], over[0], over[1], over[2]).into();
        let mut pixel = Pixel::from_rgb(under[0], under[1], under[2]);
        let mut expected = slint::Rgb8Pixel::from(under);
        pixel.blend(color);
        expected.blend(color);
        let [spare, channels @ ..] = pixel.0.to_be_bytes();
        prop_assert_eq!(spare, 0);
        for (found, expected) in channels.into_iter().zip(<[u8; 3]>::from(expected)) {
            prop_assert!(found.abs_diff(expected) <= 1, "{found} for {expected}");
        }
    }

    #[test]
    fn a_run_of_pixels_blends_as_each_would(length in 0..40_usize, over: [u8; 4], solid: bool) {
        let alpha = if solid { u8::MAX } else { over[3] };
        let color = slint::Color::from_argb_u8(alpha, over[0], over[1], over[2]).into();
        let mut run: Vec<_> = (0..length as u32).map(|index| Pixel(index * 0x06_0504)).collect();
        let mut expected = run.clone();
        Pixel::blend_slice(&mut run, color);
        expected.iter_mut().for_each(|pixel| pixel.blend(color));
        prop_assert_eq!(run, expected);
    }

    #[test]
    fn the_window_covers_the_panel_at_any_scale(pixels in 1..8000_u32, scale in 0.25..8_f32) {
        let size = logical_size(PhysicalSize::new(pixels, pixels), scale);
        prop_assert_eq!((size.width * scale) as u32, pixels);
    }
}

#[test]
fn a_disks_old_and_new_places_are_copied_once() {
    let mut damage = Damage::default();
    damage.add(Area { columns: 0..100, rows: 0..20 });
    damage.add(Area { columns: 500..520, rows: 300..310 });
    damage.add(Area { columns: 10..110, rows: 0..20 });
    assert_eq!(damage.areas().len(), 2);
    assert!(damage.areas().contains(&Area { columns: 0..110, rows: 0..20 }));
}

#[test]
fn sixteen_bits_keep_the_top_of_each_channel() {
    let colours = [0xff_0000, 0x00_ff00, 0x00_00ff, 0x07_0307];
    assert_eq!(colours.map(|colour| Pixel(colour).rgb565()), [0xf800, 0x07e0, 0x001f, 0]);
}

#[test]
fn a_scale_factor_must_be_one_that_can_be_drawn() {
    assert_eq!(parse_scale_factor(" 1.5"), Some(1.5));
    for text in ["0", "-1", "NaN", "inf", "1e9", "1,5"] {
        assert_eq!(parse_scale_factor(text), None, "{text}");
    }
}

#[test]
fn the_cursor_leaves_no_trace_even_at_the_edge() {
    let mut frame = Frame::new((80, 60), Rotation::None);
    frame.pixels_mut().iter_mut().zip(0..).for_each(|(pixel, index)| *pixel = Pixel(index));
    let before = frame.pixels_mut().to_vec();
    let (mut cursor, mut panel) = (Cursor::new(1.5), before.clone());
    for (tip, is_in_sight) in [((0, 0), true), ((70, 45), true), ((80, 60), false)] {
        let mut damage = Damage::default();
        cursor.lay(tip, &mut frame, &mut damage);
        copy(&frame, &damage, &mut panel, 80);
        assert_eq!(panel.contains(&Pixel(0xff_ffff)), is_in_sight, "{tip:?}");

        let mut damage = Damage::default();
        cursor.lift(&mut frame, &mut damage);
        copy(&frame, &damage, &mut panel, 80);
        assert!(panel == before, "{tip:?}");
    }
}

#[test]
fn a_mouse_has_a_cursor_that_stays_in_the_window() {
    let mut mouse = Mouse::new(LogicalSize::new(800.0, 480.0));
    assert_eq!(mouse.cursor(), None);
    mouse.move_by(5000.0, -5000.0);
    assert_eq!(mouse.cursor(), Some(LogicalPosition::new(799.0, 0.0)));
    assert!(matches!(mouse.click(false)[..], [WindowEvent::PointerReleased { .. }]));
    mouse.hide();
    assert_eq!(mouse.cursor(), None);
}

#[test]
fn an_absolute_device_has_a_cursor_only_if_it_hovers() {
    let mut mouse = Mouse::new(LogicalSize::new(800.0, 480.0));
    let slide = |mouse: &mut Mouse, steps: u8| {
        for step in 0..steps {
            mouse.move_to(LogicalPosition::new(step.into(), 9.0));
        }
    };
    for _ in 0..5 {
        slide(&mut mouse, 1);
        mouse.click(true);
        slide(&mut mouse, 20);
        assert!(matches!(mouse.click(false)[..], [_, WindowEvent::PointerExited]));
    }
    assert_eq!(mouse.cursor(), None);
    slide(&mut mouse, 20);
    assert_eq!(mouse.cursor(), Some(LogicalPosition::new(19.0, 9.0)));
}
