//! A box for each character that no font can draw.
//!
//! The renderer skips a font's own sign for a missing glyph, and draws nothing for a colour emoji. So two small fonts
//! whose only glyph is a box are made here, and put where those would be reached.

use std::ops::RangeInclusive;
use std::sync::Arc;

use slint::fontique_011::fontique::{
    Blob, Collection, FallbackKey, FamilyId, FontInfoOverride, GenericFamily, Script,
};

const EVERYTHING: [RangeInclusive<u32>; 1] = [0xa1..=0x10_ffff];
/// The blocks that hold emoji, and the signs that join and vary them.
const EMOJI: [RangeInclusive<u32>; 6] = [
    0x200d..=0x200d,
    0x2300..=0x27bf,
    0x2b00..=0x2bff,
    0xfe0f..=0xfe0f,
    0x1_f000..=0x1_faff,
    0xe_0020..=0xe_007f,
];

pub(super) fn install() {
    let mut fonts = slint::fontique_011::shared_collection();
    // Every search for a glyph ends with the fallbacks for Chinese.
    let last = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
    let mut families: Vec<_> = fonts.fallback_families(last).collect();
    families.extend(register(&mut fonts, "Hanoi Box", &EVERYTHING));
    fonts.set_fallbacks(last, families.into_iter());

    // Windows' emoji have outlines.
    if !cfg!(windows) {
        let mut families: Vec<_> = fonts.generic_families(GenericFamily::SansSerif).collect();
        families.retain(|&id| {
            fonts.family_name(id).is_some_and(|name| !name.to_lowercase().contains("emoji"))
        });
        if !families.is_empty() {
            families.extend(register(&mut fonts, "Hanoi Emoji Box", &EMOJI));
            fonts.set_generic_families(GenericFamily::SansSerif, families.into_iter());
        }
    }
}

fn register(
    fonts: &mut Collection,
    name: &str,
    ranges: &[RangeInclusive<u32>],
) -> Option<FamilyId> {
    let named = FontInfoOverride { family_name: Some(name), ..FontInfoOverride::default() };
    fonts.register_fonts(Blob::new(Arc::new(font(ranges))), Some(named)).first().map(|&(id, _)| id)
}

/// A TrueType font of 1,000 units to the em, in which all these characters are glyph 1.
fn font(ranges: &[RangeInclusive<u32>]) -> Vec<u8> {
    let words =
        |words: &[i16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
    let longs =
        |longs: &[u32]| longs.iter().flat_map(|long| long.to_be_bytes()).collect::<Vec<_>>();

    // Two contours of four points on the curve. Then their steps in x, and in y.
    let mut glyph = words(&[2, 80, 0, 620, 720, 3, 7, 0]);
    glyph.extend([1; 8]);
    glyph.extend(words(&[80, 0, 540, 0, -470, 400, 0, -400]));
    glyph.extend(words(&[0, 720, 0, -720, 70, 0, 580, 0]));

    // One subtable, of the format that maps whole ranges to a single glyph.
    let count = ranges.len() as u32;
    let mut cmap =
        [words(&[0, 1, 3, 10]), longs(&[12, 13 << 16, 16 + 12 * count, 0, count])].concat();
    cmap.extend(ranges.iter().flat_map(|range| longs(&[*range.start(), *range.end(), 1])));

    let head = [
        longs(&[1 << 16, 0, 0, 0x5f0f_3cf5]),
        words(&[0, 1000]),
        vec![0; 16],
        words(&[80, 0, 620, 720, 0, 8, 2, 0, 0]),
    ];
    let tables = [
        (b"cmap", cmap),
        (b"glyf", glyph.clone()),
        (b"head", head.concat()),
        (b"hhea", words(&[1, 0, 800, -200, 0, 700, 80, 80, 620, 1, 0, 0, 0, 0, 0, 0, 0, 2])),
        (b"hmtx", words(&[700, 0, 700, 80])),
        (b"loca", words(&[0, 0, glyph.len() as i16 / 2])),
        (b"maxp", words(&[1, 0, 2, 8, 2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0])),
        (b"name", words(&[0, 0, 6])),
    ];
    let mut directory = words(&[1, 0, tables.len() as i16, 128, 3, 0]);
    let (start, mut body) = (directory.len() + 16 * tables.len(), Vec::new());
    for (tag, table) in tables {
        directory.extend(tag);
        directory.extend(longs(&[0, (start + body.len()) as u32, table.len() as u32]));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    [directory, body].concat()
}
