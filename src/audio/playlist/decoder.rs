//! Decodes a music file, which may be several recordings joined end to end.
//!
//! rodio's decoder stops at a join, trusts an estimate of an MP3's length, and ends the same way on a fault as at the
//! true end. So the library behind it is used directly.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use symphonia::core::audio::{AudioBufferRef, SampleBuffer};
use symphonia::core::codecs::{self, CODEC_TYPE_MP1, CODEC_TYPE_MP2, CODEC_TYPE_MP3};
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use crate::audio::synth::StereoSample;

/// The endings of the files that can be played.
pub(super) const FORMATS: [&str; 5] = ["mp3", "ogg", "oga", "flac", "wav"];

/// Why a file is skipped, worded for the player.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unplayable {
    #[error("it is not MP3, Ogg Vorbis, FLAC or WAV")]
    Format,
    #[error("its sound is in an encoding that the game cannot play")]
    Encoding,
    #[error("it is damaged")]
    Damaged,
    #[error("it is damaged or cut short")]
    CutShort,
    #[error("it holds no sound")]
    Empty,
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl From<Error> for Unplayable {
    fn from(error: Error) -> Self {
        match error {
            Error::Unsupported(_) => Self::Encoding,
            Error::IoError(error) if error.raw_os_error().is_some() => Self::Unreadable(error),
            _ => Self::Damaged,
        }
    }
}

/// A packet's sound, in stereo.
pub(super) struct Block {
    pub(super) rate: u32,
    pub(super) frames: Vec<StereoSample>,
}

/// Gives a file's blocks in order, and then its fault, if it has one.
pub(super) struct Decoder {
    /// None after the last.
    part: Option<Segment>,
    has_sounded: bool,
}

/// One of the recordings in a file.
struct Segment {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn codecs::Decoder>,
    track: u32,
    /// How many frames its header promises beyond those that have been decoded.
    owed: Option<u64>,
}

/// What reading a packet leads to.
enum Decoded {
    Sound(Block),
    /// An Ogg file has begun another stream.
    NewStream,
    /// An MP3 marks no end, but may go on with another's tags and frames.
    Join,
    End,
}

impl Decoder {
    pub(super) fn open(path: &Path) -> Result<Self, Unplayable> {
        let mut file = File::open(path)?;
        let mut mark = Vec::new();
        file.by_ref().take(4).read_to_end(&mut mark)?;
        if !super::has_extension(path, &FORMATS) {
            return Err(Unplayable::Format);
        }
        let is_known = matches!(&mark[..], b"RIFF" | b"OggS" | b"fLaC");
        // If it could seek, the library would estimate a length that is not stated.
        let source = ReadOnlySource::new(io::Cursor::new(mark).chain(file));
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        let reader = probe(stream).map_err(|fault| match fault {
            Unplayable::Encoding | Unplayable::Damaged if !is_known => Unplayable::Format,
            fault => fault,
        })?;
        Ok(Self { part: Some(Segment::new(reader)?), has_sounded: false })
    }

    fn block(&mut self) -> Result<Option<Block>, Unplayable> {
        while let Some(mut part) = self.part.take() {
            self.part = match part.step()? {
                Decoded::Sound(block) => {
                    (self.part, self.has_sounded) = (Some(part), true);
                    return Ok(Some(block));
                }
                Decoded::NewStream => Some(Segment::new(part.reader)?),
                Decoded::Join => match probe(part.reader.into_inner()) {
                    Ok(reader) => Some(Segment::new(reader)?),
                    Err(fault @ Unplayable::Unreadable(_)) => return Err(fault),
                    Err(_) => self.end(part.owed)?,
                },
                Decoded::End => self.end(part.owed)?,
            };
        }
        Ok(None)
    }

    fn end(&self, owed: Option<u64>) -> Result<Option<Segment>, Unplayable> {
        match owed {
            _ if !self.has_sounded => Err(Unplayable::Empty),
            Some(frames) if frames > SLACK => Err(Unplayable::CutShort),
            _ => Ok(None),
        }
    }
}

/// Encoders disagree on whether an MP3's header counts itself, and a last packet may be left out.
const SLACK: u64 = 2 * 1152;

impl Iterator for Decoder {
    type Item = Result<Block, Unplayable>;

    fn next(&mut self) -> Option<Self::Item> {
        self.block().transpose()
    }
}

fn probe(stream: MediaSourceStream) -> Result<Box<dyn FormatReader>, Unplayable> {
    let (hint, format, tags) = Default::default();
    Ok(symphonia::default::get_probe().format(&hint, stream, &format, &tags)?.format)
}

impl Segment {
    fn new(reader: Box<dyn FormatReader>) -> Result<Self, Unplayable> {
        let known = symphonia::default::get_codecs();
        let mut tracks = reader.tracks().iter();
        let track = tracks.find(|track| known.get_codec(track.codec_params.codec).is_some());
        let track = track.ok_or(Unplayable::Encoding)?;
        let facts = &track.codec_params;
        // A WAV file written to a pipe claims the greatest length that it can.
        let an_hour = 3600 * u64::from(facts.sample_rate.unwrap_or(0));
        let owed = facts.n_frames.filter(|frames| (1..an_hour).contains(frames));
        Ok(Self { codec: known.make(facts, &Default::default())?, track: track.id, owed, reader })
    }

    fn step(&mut self) -> Result<Decoded, Unplayable> {
        let codec = self.codec.codec_params().codec;
        let is_mp3 = [CODEC_TYPE_MP1, CODEC_TYPE_MP2, CODEC_TYPE_MP3].contains(&codec);
        if is_mp3 && self.owed == Some(0) {
            return Ok(Decoded::Join);
        }
        loop {
            let packet = match self.reader.next_packet() {
                Ok(packet) if packet.track_id() == self.track => packet,
                Ok(_) => continue,
                Err(Error::ResetRequired) => return Ok(Decoded::NewStream),
                Err(Error::IoError(error)) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok(Decoded::End);
                }
                Err(error) => return Err(error.into()),
            };
            match self.codec.decode(&packet) {
                Ok(sound) if sound.frames() > 0 => {
                    self.owed = self.owed.map(|owed| owed.saturating_sub(sound.frames() as u64));
                    return Ok(Decoded::Sound(Block::new(sound)));
                }
                Err(_) if is_mp3 => return Ok(Decoded::Join),
                // A bad packet is passed over, and is missed at the end.
                _ => {}
            }
        }
    }
}

impl Block {
    fn new(sound: AudioBufferRef) -> Self {
        let spec = *sound.spec();
        let mut samples = SampleBuffer::<f32>::new(sound.capacity() as u64, spec);
        samples.copy_interleaved_ref(sound);
        let frames = samples.samples().chunks(spec.channels.count().max(1));
        Self { rate: spec.rate, frames: frames.map(stereo).collect() }
    }
}

/// Channels beyond the second go in the middle.
fn stereo(channels: &[f32]) -> StereoSample {
    match channels {
        [left, right, others @ ..] => {
            let middle = others.iter().sum::<f32>() / others.len().max(1) as f32;
            [left + middle, right + middle]
        }
        _ => [channels.iter().sum(); 2],
    }
}
