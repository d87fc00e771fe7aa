//! What can be measured in the picture itself.

use slint::{Model, Rgb8Pixel};

use super::display::Screenshot;
use super::tour::{themed, tour};
use super::*;
use crate::gui::markup;
use crate::storage::Theme;

fn pixels_in(
    picture: &Screenshot,
    (corner, size): (LogicalPosition, LogicalSize),
) -> Vec<Rgb8Pixel> {
    let span =
        |start: f32, length: f32, most| start as usize..((start + length) as usize).min(most);
    let rows = picture.as_slice().chunks(picture.width() as usize);
    let rows = rows.skip(corner.y as usize).take(size.height as usize);
    rows.flat_map(|row| row[span(corner.x, size.width, row.len())].to_vec()).collect()
}

fn linear(value: u8) -> f32 {
    match f32::from(value) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    }
}

/// As WCAG 2 defines it, with its allowance for glare added.
fn luminance(pixel: &Rgb8Pixel) -> f32 {
    0.05 + 0.2126 * linear(pixel.r) + 0.7152 * linear(pixel.g) + 0.0722 * linear(pixel.b)
}

#[test]
fn text_stands_out_from_what_is_really_behind_it() {
    let mut faint = Vec::new();
    for (theme, size) in [Theme::Dark, Theme::Light]
        .into_iter()
        .flat_map(|theme| [(theme, (1280.0, 768.0)), (theme, (768.0, 1280.0))])
    {
        tour(themed(theme), size, |screen, window| {
            let picture = window.draw();
            let texts = ElementQuery::from_root(window.driver.window()).match_inherits("Text");
            let texts = texts.find_all().into_iter().map(|it| (it.absolute_position(), it.size()));
            let mut measured = 0;
            for text in texts {
                let mut lights: Vec<_> = pixels_in(&picture, text).iter().map(luminance).collect();
                lights.sort_by(f32::total_cmp);
                let [darkest, .., lightest] = lights[..] else { continue };
                let ground = lights[lights.len() / 2];
                let contrast = (lightest / ground).max(ground / darkest);
                // A label with nothing in it shows only what is behind.
                measured += usize::from(contrast >= 4.5);
                if (2.0..4.5).contains(&contrast) {
                    faint.push((theme, screen.to_owned(), text, contrast));
                }
            }
            assert!(measured > 8, "{measured} texts on {screen}");
        });
    }
    assert!(faint.is_empty(), "{faint:?}");
}

#[test]
fn high_contrast_has_no_scenery_and_large_text_is_larger() {
    let window = Window::open(launch(3, Level::Easy));
    let edge = (LogicalPosition::new(0.0, 0.0), LogicalSize::new(8.0, 480.0));
    let is_black = || pixels_in(&window.draw(), edge).iter().all(|it| *it == Rgb8Pixel::default());
    let text_width = || window.boxes("SilentLabel").iter().map(|(_, it)| it.width).sum::<f32>();
    let before = (is_black(), text_width());
    for label in ["Menu", "Settings", "High contrast", "Large text", "Close", "Close"] {
        window.click(label);
    }
    assert!(!before.0 && is_black() && text_width() > before.1 + 20.0);
    window.driver.close();
    let file = fs::read_to_string(window.folder.path().join("settings.toml")).unwrap();
    assert_eq!(file, "high_contrast = true\nlarge_text = true\n");
}

#[test]
fn a_resized_window_ends_as_sharp_as_one_that_opened_so() {
    for scale_factor in [1.0, 1.25] {
        let [resized, fresh] = [true, false].map(|is_drawn_first| {
            let window = Window::playing(5, Level::Practice);
            window.wait(1.0);
            if is_drawn_first {
                window.draw();
            }
            window.send(WindowEvent::ScaleFactorChanged { scale_factor });
            window.resize(1000.0, 700.0);
            window.screen.draw();
            window.wait(1.0);
            window.draw()
        });
        assert!(resized.as_bytes() == fresh.as_bytes(), "at {scale_factor}");
    }
}

/// CIELAB, as an eye with this matrix sees it. The matrices are those of Machado, Oliveira and Fernandes (2009).
fn seen(colour: slint::Color, eye: [[f32; 3]; 3]) -> [f32; 3] {
    const XYZ_OVER_WHITE: [[f32; 3]; 3] =
        [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
    let times = |matrix: [[f32; 3]; 3], [a, b, c]: [f32; 3]| {
        matrix.map(|row| (row[0] * a + row[1] * b + row[2] * c).clamp(0.0, 1.0))
    };
    let light = times(eye, [colour.red(), colour.green(), colour.blue()].map(linear));
    let [x, y, z] = times(XYZ_OVER_WHITE, light)
        .map(|it| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn neighbouring_disks_differ_for_every_kind_of_colour_vision() {
    let usual = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    let protan = [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]];
    let deutan = [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]];
    let tritan = [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]];
    let apart = |one, other, eye| {
        let (one, other) = (seen(one, eye), seen(other, eye));
        (0..3).map(|axis| (one[axis] - other[axis]).powi(2)).sum::<f32>().sqrt()
    };
    // A red and a green that are known to be confused.
    let [red, green] = [0xffc8_5a3c, 0xff6e_8c32].map(slint::Color::from_argb_encoded);
    assert!(apart(red, green, usual) > 50.0 && apart(red, green, deutan) < 10.0);

    let window = Window::open(launch(1, Level::Easy));
    let disks: Vec<_> =
        window.driver.window().global::<markup::Theme>().get_disks().iter().collect();
    assert_eq!(disks.len(), 10);
    for eye in [usual, protan, deutan, tritan] {
        let distances: Vec<_> = disks.windows(2).map(|pair| apart(pair[0], pair[1], eye)).collect();
        assert!(distances.iter().all(|&distance| distance >= 25.0), "{distances:?}");
    }
}

#[test]
fn the_smallest_disk_is_no_cork() {
    for (disks, size) in (1..=10).flat_map(|it| [(it, (800.0, 480.0)), (it, (480.0, 800.0))]) {
        let window = Window::playing(disks, Level::Practice);
        window.resize(size.0, size.1);
        let (_, smallest) = *window.boxes("Disk").last().unwrap();
        assert!(smallest.width >= 2.5 * smallest.height, "{disks} disks: {smallest:?}");
    }
}

#[test]
fn keys_reach_the_game_in_a_window_of_any_size() {
    for side in [1.0, 40.0, 130.0, 250.0] {
        let window = Window::open(launch(3, Level::Easy));
        window.resize(side, side);
        window.type_text("x\n");
        window.key_moves("ac");
        window.resize(800.0, 480.0);
        window.key_moves("ab");
        window.expect("Moves: 2 / 7");
    }
}

#[test]
fn a_name_that_reads_from_the_right_leaves_its_sentence_alone() {
    let folder = Rc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("leaderboard.csv"), "name,seconds,level,disks\nمحمد,5,easy,3\n")
        .unwrap();
    let window = Window::open_in(folder, launch(3, Level::Easy));
    window.click("Scores");
    window.type_text("مح");
    window.expect("\u{2068}محمد\u{2069}'s best here: 5.00 s, 1st");
}
