//! The main screens, against reference pictures. `.ci/pictures` renews those.

use std::io::{BufReader, BufWriter};
use std::path::Path;

use super::display::Screenshot;
use super::tour::{detour, themed, tour};
use super::*;
use crate::storage::Theme;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures");
/// Processors round a little differently. One changed digit is far more than this.
const LEEWAY: (u8, usize) = (12, 30);

fn write(path: &Path, picture: &Screenshot) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = BufWriter::new(fs::File::create(path).unwrap());
    let mut encoder = png::Encoder::new(file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(picture.as_bytes()).unwrap();
}

fn matches(path: &Path, picture: &Screenshot) -> bool {
    let Ok(file) = fs::File::open(path) else { return false };
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let differing =
        bytes.iter().zip(picture.as_bytes()).filter(|(a, b)| a.abs_diff(**b) > LEEWAY.0);
    bytes.len() == picture.as_bytes().len() && differing.count() <= LEEWAY.1
}

#[test]
fn the_main_screens_look_as_they_should() {
    let renews = std::env::var_os("HANOI_RENEW_PICTURES").is_some();
    let mut changed = Vec::new();
    for theme in [Theme::Dark, Theme::Light] {
        for (shape, size) in [("wide", (800.0, 480.0)), ("tall", (480.0, 800.0))] {
            tour(themed(theme), size, |screen, window| {
                let name = format!("{screen}-{}-{shape}.png", theme.key());
                let (reference, picture) = (Path::new(FOLDER).join(&name), window.draw());
                if !matches(&reference, &picture) {
                    let drawn = std::env::temp_dir().join("hanoi-pictures").join(name);
                    write(if renews { &reference } else { &drawn }, &picture);
                    changed.extend((!renews).then_some(drawn));
                }
            });
        }
    }
    assert!(changed.is_empty(), "these differ; if they are right, run .ci/pictures: {changed:#?}");
}

/// `HANOI_LOOK` has a width, a height, and any of `light`, `large`, `plain` and a language's tag.
#[test]
#[ignore = "it draws every screen into the temporary folder, for a look by eye"]
fn every_screen_is_drawn() {
    let wish = std::env::var("HANOI_LOOK").unwrap_or("800 480".into());
    let words: Vec<_> = wish.split(' ').collect();
    let size = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let mut launch = themed(if words.contains(&"light") { Theme::Light } else { Theme::Dark });
    launch.settings.large_text = Some(words.contains(&"large"));
    launch.settings.high_contrast = Some(words.contains(&"plain"));
    let folder = std::env::temp_dir().join("hanoi-pictures").join(words.join("-"));
    let draw = |screen: &str, window: &Window| {
        words.iter().for_each(|tag| _ = slint::select_bundled_translation(tag));
        write(&folder.join(format!("{screen}.png")), &window.draw());
        slint::select_bundled_translation("en").unwrap();
    };
    tour(launch.clone(), size, draw);
    detour(launch, size, draw);
}
