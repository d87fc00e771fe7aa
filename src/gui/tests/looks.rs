//! What can be measured in the picture itself.

use slint::Rgb8Pixel;

use super::display::Picture;
use super::*;
use crate::storage::Theme;

const SCORES: &str = "name,seconds,level,disks,moves,points,date
Linh,21.42,easy,4,15,15,2026-12-11
Omar,25.3,easy,4,17,13,2026-12-09
Zoë,48,easy,4,15,15,2026-11-30
";

const STARS: &str =
    r#"{"version":1,"stars":{"1":3,"2":3,"3":3,"4":2,"5":3,"6":1,"7":3,"13":2,"25":3}}"#;

/// A shortest game that takes 20 s and this many milliseconds.
fn four_disks(late: u32) -> String {
    format!(
        "AB2000 AC900 BC900 AB1200 CA1000 CB900 AB900 AC{} BC1100 BA1000 CA900 BC2000 AB1200 AC1500 BC1500",
        3000 + late
    )
}

/// Goes through the main screens, and calls `look` when each has come to rest.
pub(super) fn tour(mut launch: Launch, size: (f32, f32), mut look: impl FnMut(&str, &Window)) {
    let folder = Rc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("leaderboard.csv"), SCORES).unwrap();
    fs::write(folder.path().join("journey.json"), STARS).unwrap();
    let games =
        [9000, 7000, 7800, 5200, 6100, 4000, 4600, 2500, 3900, 1500, 2100, 2600, 1420, 1900];
    let lines = games.map(|late| crate::history::tests::line("Linh", 4, &four_disks(late)));
    fs::write(folder.path().join("games.jsonl"), lines.concat()).unwrap();
    launch.player = "Linh".parse().ok();
    let window = Window::open_in(folder, launch);
    window.resize(size.0, size.1);
    let mut rest = |name: &str| {
        for _ in 0..2 {
            window.screen.draw();
            window.wait(3.0);
        }
        look(name, &window);
    };
    rest("setup");
    window.click("Scores");
    rest("scores");
    window.click("Progress");
    rest("progress");
    window.click("Back");
    window.click("Watch");
    window.control("Seek").set_accessible_value("5");
    rest("watch");
    window.click("Back");
    window.click("Start");
    window.key_moves("ac cb ac bc ab ca c");
    window.press(Key::LeftArrow);
    window.press(Key::LeftArrow);
    rest("play");
    window.key_moves("b ab ac bc ba ca bc ab ac bc");
    window.await_ending();
    window.press(Key::Return);
    rest("win");
    window.click("Review");
    rest("review");
    window.command("n");
    window.click("Journey");
    rest("journey");
    window.click("Level 8");
    window.key_moves("ab");
    rest("level");
    window.click("Back");
    window.click("Level 32");
    window.type_text("123");
    window.click("Run");
    rest("procedure");
}

pub(super) fn themed(theme: Theme) -> Launch {
    let mut launch = launch(4, Level::Easy);
    launch.settings.theme = theme;
    launch
}

fn pixels_in(picture: &Picture, (corner, size): (LogicalPosition, LogicalSize)) -> Vec<Rgb8Pixel> {
    let span =
        |start: f32, length: f32, most| start as usize..((start + length) as usize).min(most);
    let rows = picture.as_slice().chunks(picture.width() as usize);
    let rows = rows.skip(corner.y as usize).take(size.height as usize);
    rows.flat_map(|row| row[span(corner.x, size.width, row.len())].to_vec()).collect()
}

/// As WCAG 2 defines it, with its allowance for glare added.
fn luminance(pixel: &Rgb8Pixel) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.05 + 0.2126 * linear(pixel.r) + 0.7152 * linear(pixel.g) + 0.0722 * linear(pixel.b)
}

#[test]
fn text_stands_out_from_what_is_really_behind_it() {
    let mut faint = Vec::new();
    for (theme, size) in [Theme::Dark, Theme::Light]
        .into_iter()
        .flat_map(|theme| [(theme, (1200.0, 720.0)), (theme, (720.0, 1200.0))])
    {
        tour(themed(theme), size, |screen, window| {
            let picture = window.draw();
            let texts = [window.boxes("Text"), window.boxes("Paragraph")].concat();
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
    let text_width = || window.boxes("Button").iter().map(|(_, size)| size.width).sum::<f32>();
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

#[test]
fn every_character_of_a_name_shows_something() {
    let window = Window::open(launch(3, Level::Easy));
    window.click("Scores");
    window.wait(1.0);
    let field = window.control("Search by name");
    let area = (field.absolute_position(), field.size());
    let inked = |text: &str| {
        field.set_accessible_value(text);
        window.press(Key::End);
        pixels_in(&window.draw(), area).iter().filter(|pixel| luminance(pixel) > 0.5).count()
    };
    // The last is in no font at all.
    for character in ["李", "김", "さ", "🦄", "👨‍👩‍👧", "🇻🇳", "❤️", "\u{10fff0}"]
    {
        assert!(inked(&format!("i{character}")) > inked("i") + 10, "{character} is blank");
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
