//! Reading a stream of text a line at a time, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};
use std::{borrow::Cow, iter, mem};

use encoding_rs_io::DecodeReaderBytes;

/// A line without its end, or a piece of a long one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: u64,
    /// Bytes that are no UTF-8 have become U+FFFD.
    pub(crate) text: String,
    pub(crate) is_utf8: bool,
    /// Whether more of the same line follows.
    pub(crate) cut: bool,
}

/// The lines of `source`, ended by LF, CRLF or CR. One of more than `longest` bytes comes in pieces.
///
/// It never waits for input beyond the end of the line that it gives.
pub(crate) fn lines<'a>(
    source: impl BufRead + 'a,
    longest: usize,
) -> impl Iterator<Item = io::Result<Line>> + 'a {
    // Fused, as a terminal would wait again if it were asked after the end of input.
    let mut bytes = iter::once(source).flat_map(utf8_bytes).fuse();
    let (mut number, mut previous, mut piece) = (1, 0, Vec::new());
    let line = |piece: Vec<u8>, number, cut| {
        let text = String::from_utf8_lossy(&piece);
        let is_utf8 = matches!(text, Cow::Borrowed(_));
        Some(Ok(Line { number, text: text.replace('\u{feff}', ""), is_utf8, cut }))
    };
    iter::from_fn(move || {
        for byte in &mut bytes {
            let Ok(byte) = byte else { return byte.err().map(Err) };
            let inside_character = byte & 0xc0 == 0x80 && piece.len() < longest + 3;
            match (mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    number += 1;
                    return line(mem::take(&mut piece), number - 1, false);
                }
                _ if piece.len() >= longest && !inside_character => {
                    return line(mem::replace(&mut piece, vec![byte]), number, true);
                }
                _ => piece.push(byte),
            }
        }
        if piece.is_empty() { None } else { line(mem::take(&mut piece), number, false) }
    })
}

/// The decoder is used only after a byte order mark, as it waits for three bytes, which a player may not have typed.
fn utf8_bytes<'a>(mut source: impl BufRead + 'a) -> io::Bytes<BufReader<Box<dyn Read + 'a>>> {
    let source: Box<dyn Read> = match source.fill_buf() {
        Ok([]) => Box::new(io::empty()),
        Ok([0xfe | 0xff, ..]) => Box::new(DecodeReaderBytes::new(source)),
        // An error comes again at the first read.
        _ => Box::new(source),
    };
    BufReader::new(source).bytes()
}
