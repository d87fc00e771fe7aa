//! The README's moving picture: one game, as an animated PNG.

use std::io::BufWriter;

use super::display::Screenshot;
use super::tour::themed;
use super::*;
use crate::storage::Theme;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pictures/game.png");
const FRAMES_A_SECOND: u16 = 20;

/// Each frame, and for how many frames' time it stays.
#[derive(Default)]
struct Film(Vec<(Screenshot, u16)>);

impl Film {
    fn record(&mut self, window: &Window, seconds: f64) {
        for _ in 0..(seconds * f64::from(FRAMES_A_SECOND)).round() as u32 {
            let picture = window.draw();
            match self.0.last_mut() {
                Some((last, stay)) if last.as_bytes() == picture.as_bytes() => *stay += 1,
                _ => self.0.push((picture, 1)),
            }
            window.wait(1.0 / f64::from(FRAMES_A_SECOND));
        }
    }

    /// A pixel that has not changed is left transparent, which takes almost no room.
    fn save(&self) {
        let (first, file) = (&self.0[0].0, BufWriter::new(fs::File::create(FILE).unwrap()));
        let mut encoder = png::Encoder::new(file, first.width(), first.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        encoder.set_animated(self.0.len() as u32, 0).unwrap();
        encoder.set_blend_op(png::BlendOp::Over).unwrap();
        let mut writer = encoder.write_header().unwrap();
        let mut shown = vec![None; first.as_slice().len()];
        for (picture, stay) in &self.0 {
            let changes = picture.as_slice().iter().zip(&mut shown).flat_map(|(&pixel, shown)| {
                let is_new = shown.replace(pixel) != Some(pixel);
                if is_new { [pixel.r, pixel.g, pixel.b, 255] } else { [0; 4] }
            });
            writer.set_frame_delay(*stay, FRAMES_A_SECOND).unwrap();
            writer.write_image_data(&changes.collect::<Vec<_>>()).unwrap();
        }
        writer.finish().unwrap();
    }
}

#[test]
#[ignore = "it writes the README's picture; .ci/pictures runs it"]
fn a_game_is_filmed() {
    let mut launch = themed(Theme::Dark);
    launch.player = "Linh".parse().ok();
    let (window, mut film) = (Window::open(launch), Film::default());
    window.press("3");
    window.click("Start");
    for _ in 0..2 {
        window.draw();
        window.wait(1.0);
    }
    film.record(&window, 0.6);
    // The second move is refused.
    for needle in "ac ac ab cb ac ba bc ac".chars() {
        if needle != ' ' {
            window.press(needle);
        }
        film.record(&window, 0.25);
    }
    film.record(&window, 4.0);
    window.expect("Needle C: disks 3, 2, 1");
    film.save();
}
