//! .wav files: the sound of a tape.
//!
//! Only integers are computed with, so every host finds the same edges.

mod edges;
mod filter;
mod header;
mod output;
mod samples;

use std::collections::VecDeque;
use std::io::{self, Read};

use sha1::{Digest, Sha1};

use edges::EdgeFinder;
use header::Header;
pub use header::is_wav;
pub use output::write;
use samples::Channel;

use super::TapeError;
use super::signal::{Signal, check_limits};

/// How many frames are read at once.
const FRAMES: usize = 4096;

/// Returns the signal, and the hash of the whole file.
///
/// Every channel is followed until one has had a leader, and from then on only that one. Mixing
/// them would add the noise of an unused one, and cancel two that are in opposite phase.
pub fn read(file: impl Read) -> Result<(Signal, Sha1), TapeError> {
    let mut file = Hashed { file, hash: Sha1::new() };
    let header = Header::read(&mut file)?;
    let mut channels: Vec<_> =
        header.channels().map(|channel| (channel, EdgeFinder::new(header.rate))).collect();
    let mut data =
        SampleBytes { file: &mut file, declared: Some(header.data_size), peeked: VecDeque::new() };
    let (mut bytes, mut samples) = (Vec::new(), Vec::new());
    loop {
        bytes.clear();
        let size = (FRAMES * header.frame_size()) as u64;
        if data.by_ref().take(size).read_to_end(&mut bytes).map_err(failure)? == 0 {
            break;
        }
        for (channel, finder) in &mut channels {
            channel.decode(&bytes, &mut samples);
            finder.push(&samples);
        }
        let pulses = channels.iter().map(|(_, finder)| finder.pulse_count()).sum();
        check_limits(channels[0].1.position(), pulses)?;
        if channels.len() > 1 && channels.iter().any(|(_, finder)| finder.has_had_leader()) {
            channels = best(channels).into_iter().collect();
        }
    }
    // What follows the sound is only tags and pictures.
    io::copy(&mut file.by_ref().take(crate::MAX_FILE_SIZE as u64), &mut io::sink())
        .map_err(failure)?;
    let signal = best(channels).and_then(|(_, finder)| finder.finish());
    Ok((signal.ok_or(TapeError::Silent)?, file.hash))
}

/// The first of the channels that are most like a tape.
fn best(channels: Vec<(Channel, EdgeFinder)>) -> Option<(Channel, EdgeFinder)> {
    channels.into_iter().rev().max_by_key(|(_, finder)| finder.merit())
}

fn failure(error: io::Error) -> TapeError {
    TapeError::Io(error.to_string())
}

/// The bytes of the samples. They go on past their declared size unless another chunk is there.
struct SampleBytes<R> {
    file: R,
    /// What is left of the declared size, or `None` once that has proved too small.
    declared: Option<u64>,
    peeked: VecDeque<u8>,
}

impl<R: Read> Read for SampleBytes<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.declared == Some(0) && self.peeked.is_empty() {
            io::copy(&mut self.file.by_ref().take(header::CHUNK_START_SIZE), &mut self.peeked)?;
            if !header::starts_chunk(self.peeked.make_contiguous()) {
                self.declared = None;
            }
        }
        let Some(left) = &mut self.declared else {
            return (&mut self.peeked).chain(&mut self.file).read(buffer);
        };
        let count = self.file.by_ref().take(*left).read(buffer)?;
        *left -= count as u64;
        Ok(count)
    }
}

/// Hashes what is read.
struct Hashed<R> {
    file: R,
    hash: Sha1,
}

impl<R: Read> Read for Hashed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.hash.update(&buffer[..count]);
        Ok(count)
    }
}
