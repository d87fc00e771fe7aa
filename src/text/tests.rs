use std::io::{self, BufReader, Read};

use proptest::prelude::*;

use super::{Lines, decode, is_unprintable, printable};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    // U+0A0D and U+0D0A hold the bytes of line ends in UTF-16.
    let plain = "name,seconds\n\nZoë 河内 \u{a0d}\u{d0a} 😀,3\n";
    for end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", plain.replace('\n', end));
            let wide = [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)];
            for bytes in wide.into_iter().chain([text.into_bytes()]) {
                assert_eq!(decode(&bytes), plain, "{bytes:?}");
                let trickle = Lines::new(BufReader::with_capacity(1, &bytes[..]), 99);
                assert_eq!(
                    trickle.map(|line| line.unwrap().text + "\n").collect::<String>(),
                    plain
                );
            }
        }
    }
}

#[test]
fn a_line_that_is_not_utf8_is_windows_1252_and_spoils_no_other() {
    assert_eq!(decode(b"Zo\xeb \x80\nZo\xc3\xab"), "Zoë €\nZoë\n");
}

#[test]
fn a_run_of_zeros_is_not_taken_for_utf16() {
    assert_eq!(decode(b"A C\0\0\0\0\0"), "A C\0\0\0\0\0\n");
    assert_eq!(decode(b"\0\0\0A C\n"), "\0\0\0A C\n");
}

/// A terminal at which nothing more has been typed.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_line_is_given_without_waiting_for_more() {
    for (typed, text) in [("\n", ""), ("a\r", "a"), ("a c\r\n", "a c")] {
        let mut lines = Lines::new(BufReader::new(typed.as_bytes().chain(Waiting)), 99);
        assert_eq!(lines.next().unwrap().unwrap().text, text);
        assert!(lines.next().unwrap().is_err());
    }
}

#[test]
fn a_long_line_is_cut_at_once_and_counts_as_one() {
    assert!(Lines::new(BufReader::new(io::repeat(0)), 8).next().unwrap().unwrap().cut);
    let lines = Lines::new(&b"abcd\nabcdefghijklm\r\nabcde\nz"[..], 4).map(Result::unwrap);
    let seen: Vec<_> = lines.map(|line| (line.number, line.cut)).collect();
    assert_eq!(seen, [(1, false), (2, true), (3, true), (4, false)]);
}

#[test]
fn the_pieces_of_a_long_line_split_no_character() {
    let text = "\u{feff}a→b 😀é河 😀😀→c\r\nz";
    for bytes in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        for longest in 4..12 {
            let mut lines = [String::new(), String::new()];
            for piece in Lines::in_pieces(&bytes[..], longest).map(Result::unwrap) {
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
    fn any_bytes_give_bounded_printable_lines(bytes: Vec<u8>) {
        for line in Lines::new(&bytes[..], 16).map(Result::unwrap) {
            prop_assert!(line.text.chars().count() <= 17 && !line.text.contains(['\r', '\n']));
            prop_assert!(!printable(&line.text).contains(is_unprintable));
        }
    }
}
