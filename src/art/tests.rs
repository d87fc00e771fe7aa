use super::*;

const PINK: Rgb = Rgb(0xf2557e);
const AIRS: [Air; 7] =
    [Air::Clear, Air::Stars, Air::Clouds, Air::Mist, Air::Petals, Air::Fireflies, Air::Rain];

fn weather(air: Air) -> Weather {
    Weather { dark: true, sky: Rgb(0x102030), horizon: PINK, water: Rgb(0x030201), air }
}

fn shore(air: Air) -> Subject {
    Subject::Shore { weather: weather(air), quiet: false }
}

#[test]
fn any_measures_give_a_picture_of_that_size_premultiplied() {
    let subjects = [
        Subject::Tower(weather(Air::Clear)),
        Subject::Orb(weather(Air::Mist)),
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
        for subject in subjects.into_iter().chain([shore(AIRS[random.usize(..AIRS.len())])]) {
            let bytes = paint(subject, measures).unwrap_or_default();
            assert_eq!(bytes.len(), (4 * width * height) as usize, "{subject:?} {measures:?}");
            // The renderer's sums overflow on a colour that is not premultiplied.
            assert!(bytes.chunks(4).all(|pixel| pixel.iter().all(|&part| part <= pixel[3])));
        }
    }
    assert_eq!(
        paint(Subject::Needle, Measures { width: 1 << 20, height: 1 << 20, ..Measures::default() }),
        None
    );
}

/// The markup carries the sky on above the picture, and the water below it.
#[test]
fn the_scenery_is_opaque_and_ends_in_the_colours_asked_for() {
    let measures = Measures { width: 800, height: 156, span: 104, ..Measures::default() };
    for air in AIRS {
        let bytes = paint(shore(air), measures).unwrap();
        let pixels: Vec<_> = bytes.chunks(4).collect();
        assert!(pixels.iter().all(|pixel| pixel[3] == 255));
        assert!(pixels[..800].iter().all(|pixel| pixel[..3] == [0x10, 0x20, 0x30]));
        assert!(pixels[155 * 800..].iter().all(|pixel| pixel[..3] == [3, 2, 1]));
    }
}
