//! Reading text a line at a time, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

use super::encoding::Encoding;

/// The most bytes that are looked at to tell the encoding.
const SAMPLE: usize = 4096;

/// One line, without its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: u64,
    pub(crate) text: String,
    /// Whether the line is longer than the limit, so that `text` is only its beginning.
    pub(crate) cut: bool,
}

/// The lines of UTF-8, UTF-16 (either way round) or Windows-1252 text, with or without a byte order mark, ended
/// by LF, CRLF or CR. It never waits for input beyond the end of the line that it gives.
pub(crate) struct Lines<R> {
    source: R,
    longest: usize,
    gives_pieces: bool,
    encoding: Option<Encoding>,
    /// Bytes that were taken to tell the encoding, and are yet to be read.
    sample: VecDeque<u8>,
    number: u64,
    after_carriage_return: bool,
    in_cut_line: bool,
    /// A terminal would wait again if it were asked after the end of input.
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    /// A line of more than `longest` bytes is given at once, cut short; the rest of it is then passed over.
    pub(crate) fn new(source: R, longest: usize) -> Self {
        Self {
            source,
            longest,
            gives_pieces: false,
            encoding: None,
            sample: VecDeque::new(),
            number: 0,
            after_carriage_return: false,
            in_cut_line: false,
            ended: false,
        }
    }

    /// As [`Self::new`], but the rest of a long line follows in further pieces with the same number.
    pub(crate) fn in_pieces(source: R, longest: usize) -> Self {
        Self { gives_pieces: true, ..Self::new(source, longest) }
    }

    /// Hands `take` the bytes that are ready, waiting only if there are none, and consumes as many as it says.
    fn read(&mut self, take: impl FnOnce(&[u8]) -> usize) -> io::Result<()> {
        if !self.sample.is_empty() {
            let taken = take(self.sample.make_contiguous());
            self.sample.drain(..taken);
            return Ok(());
        }
        match self.source.fill_buf() {
            Ok([]) => self.ended = true,
            Ok(ready) => {
                let taken = take(ready);
                self.source.consume(taken);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn is_drained(&self) -> bool {
        self.ended && self.sample.is_empty()
    }

    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        let mut sample = Vec::new();
        while !self.ended && sample.len() < SAMPLE && !sample.iter().copied().any(ends_line) {
            self.read(|ready| {
                let taken = ready.len().min(SAMPLE);
                sample.extend_from_slice(&ready[..taken]);
                taken
            })?;
        }
        let encoding = *self.encoding.insert(Encoding::of(&sample));
        self.sample = sample.into();
        Ok(encoding)
    }

    /// The bytes up to a line end, the limit or the end of input, and the line end if that came first.
    fn piece(&mut self, encoding: Encoding) -> io::Result<(Vec<u8>, Option<u8>)> {
        let (longest, unit) = (self.longest, encoding.unit());
        // A piece ends with a whole character, if one comes in time.
        let grace = if self.gives_pieces { 4 } else { 0 };
        let is_full = |bytes: &[u8]| {
            bytes.len() > longest
                && bytes.len().is_multiple_of(unit)
                && (bytes.len() > longest.saturating_add(grace) || encoding.ends_character(bytes))
        };
        let (mut bytes, mut end) = (Vec::new(), None);
        while end.is_none() && !is_full(&bytes) && !self.is_drained() {
            self.read(|ready| {
                let stop = ready.iter().position(|&byte| {
                    bytes.push(byte);
                    end = encoding.last_ascii(&bytes).filter(|&last| ends_line(last));
                    end.is_some() || is_full(&bytes)
                });
                stop.map_or(ready.len(), |stop| stop + 1)
            })?;
        }
        if end.is_some() {
            bytes.truncate(bytes.len() - unit);
        }
        Ok((bytes, end))
    }

    fn line(&mut self) -> io::Result<Option<Line>> {
        let encoding = self.encoding()?;
        loop {
            let (bytes, end) = self.piece(encoding)?;
            if bytes.is_empty() && end.is_none() {
                return Ok(None);
            }
            let cut = end.is_none() && bytes.len() > self.longest;
            let ends_crlf = self.after_carriage_return && bytes.is_empty() && end == Some(b'\n');
            let is_new = !ends_crlf && !self.in_cut_line;
            let is_given = is_new || self.in_cut_line && self.gives_pieces;
            self.after_carriage_return = end == Some(b'\r');
            self.in_cut_line = cut;
            self.number += u64::from(is_new);
            if is_given {
                return Ok(Some(Line { number: self.number, text: encoding.decode(&bytes), cut }));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}

fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
