use std::io::{self, BufReader, Read};

use proptest::prelude::*;

use super::{NotUtf8, decode, formula, is_unprintable, lines, printable};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    // U+0A0D and U+0D0A hold the bytes of line ends in UTF-16.
    let plain = "name,seconds\n\nZoë 河内 \u{a0d}\u{d0a} 😀,3\n";
    for end in ["\n", "\r\n", "\r"] {
        let bare = plain.replace('\n', end);
        let text = format!("\u{feff}{bare}");
        let wide = [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)];
        for bytes in wide.into_iter().chain([text.into(), bare.into()]) {
            assert_eq!(decode(&bytes).as_deref(), Ok(plain), "{bytes:?}");
            let trickle = lines(BufReader::with_capacity(1, &bytes[..]), 99);
            assert_eq!(trickle.map(|line| line.unwrap().text + "\n").collect::<String>(), plain);
        }
    }
}

#[test]
fn no_code_page_is_guessed_and_the_line_is_named() {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1258};
    let names = [
        (WINDOWS_1251, "Иван"),
        (WINDOWS_1250, "Jiří"),
        (WINDOWS_1252, "Zoë"),
        (WINDOWS_1258, "Đưa"),
        (GBK, "王小明"),
        (SHIFT_JIS, "さくら"),
    ];
    for (page, name) in names {
        let text = format!("name\r\nAl\r\n{name},3\r\n");
        assert_eq!(decode(&page.encode(&text).0), Err(NotUtf8 { line: 3 }), "{name}");
    }
    assert_eq!(decode(&utf16("name", u16::to_le_bytes)), Err(NotUtf8 { line: 1 }));
}

/// A terminal at which nothing more has been typed.
struct IdleTerminal;

impl Read for IdleTerminal {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_line_is_given_without_waiting_for_more() {
    for (typed, text) in [("\n", ""), ("a\r", "a"), ("a c\r\n", "a c")] {
        let mut lines = lines(BufReader::new(typed.as_bytes().chain(IdleTerminal)), 99);
        assert_eq!(lines.next().unwrap().unwrap().text, text);
        assert!(lines.next().unwrap().is_err());
    }
}

#[test]
fn a_long_line_is_cut_at_once_and_counts_as_one() {
    assert!(lines(BufReader::new(io::repeat(0)), 8).next().unwrap().unwrap().cut);
    let lines = lines(&b"abcd\nabcdefg\r\nz"[..], 4).map(Result::unwrap);
    let seen: Vec<_> = lines.map(|line| (line.number, line.cut)).collect();
    assert_eq!(seen, [(1, false), (2, true), (2, false), (3, false)]);
}

#[test]
fn the_pieces_of_a_long_line_split_no_character() {
    let text = "\u{feff}a→b 😀é河 😀😀→c\r\nz";
    for bytes in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        for longest in 4..12 {
            let mut lines = [String::new(), String::new()];
            for piece in super::lines(&bytes[..], longest).map(Result::unwrap) {
                lines[piece.number as usize - 1] += &piece.text;
            }
            assert_eq!(lines, ["a→b 😀é河 😀😀→c", "z"]);
        }
    }
}

#[test]
fn printable_text_keeps_names_and_loses_controls() {
    assert_eq!(printable("Zoë\t👩‍👩‍👧 سارة"), "Zoë 👩‍👩‍👧 سارة");
    assert_eq!(printable("\x1b[2J\u{9b}\u{202e}\u{2066}\r\x07"), "�[2J�����");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_part_of_a_guarded_cell_is_a_formula(typed in "['\"=+@;\t a-]{0,9}") {
        let cell = formula::as_text(&typed);
        for part in cell.split([';', '\t']) {
            prop_assert!(!part.trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@']));
        }
        prop_assert_eq!(formula::as_typed(&cell), typed);
    }

    #[test]
    fn any_bytes_give_bounded_printable_lines(bytes: Vec<u8>) {
        for line in lines(&bytes[..], 16).map(Result::unwrap) {
            prop_assert!(line.text.chars().count() <= 19 && !line.text.contains(['\r', '\n']));
            prop_assert!(!printable(&line.text).contains(is_unprintable));
        }
    }
}
