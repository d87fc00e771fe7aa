use super::*;

const PINK: Rgb = Rgb(0xf2557e);
const SCENERY: Subject =
    Subject::Scenery { dark: true, quiet: false, sky: Rgb(0x102030), water: Rgb(0x030201) };

#[test]
fn any_measures_give_a_picture_of_that_size_premultiplied() {
    let subjects = [
        SCENERY,
        Subject::Table { needles: 4 },
        Subject::Needle,
        Subject::Shaft,
        Subject::RestingDisk(PINK),
        Subject::FlatDisk(PINK),
        Subject::GhostDisk(PINK),
        Subject::Ring(PINK),
        Subject::Glow(PINK),
        Subject::Lantern { colour: PINK, lit: true },
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let [width, height, margin, thickness, bore, span] =
            [(); 6].map(|()| [0, 1, 2, 7, 40, 150][random.usize(..6)]);
        let measures = Measures { width, height, margin, thickness, bore, span };
        for subject in subjects {
            let bytes = paint(subject, measures).unwrap_or_default();
            assert_eq!(bytes.len(), (4 * width * height) as usize, "{subject:?} {measures:?}");
            // The renderer's sums overflow on a colour that is not premultiplied.
            assert!(bytes.chunks(4).all(|pixel| pixel.iter().all(|&part| part <= pixel[3])));
        }
    }
    assert_eq!(
        paint(SCENERY, Measures { width: 1 << 20, height: 1 << 20, ..Measures::default() }),
        None
    );
}

/// The markup carries the sky on above the picture, and the water below it.
#[test]
fn the_scenery_is_opaque_and_ends_in_the_colours_asked_for() {
    let measures =
        Measures { width: 800, height: 156, span: 104, thickness: 125, ..Measures::default() };
    let bytes = paint(SCENERY, measures).unwrap();
    let pixels: Vec<_> = bytes.chunks(4).collect();
    assert!(pixels.iter().all(|pixel| pixel[3] == 255));
    assert!(pixels[..800].iter().all(|pixel| pixel[..3] == [0x10, 0x20, 0x30]));
    assert!(pixels[155 * 800..].iter().all(|pixel| pixel[..3] == [3, 2, 1]));
}
