//! The `--wav` file. Its length is known in advance, so it can go down a pipe as it is made.

use std::path::Path;

use anyhow::{Context, Result};
use msx1_machine::{Machine, Time, samples_before};

use crate::capture::Reel;
pub use crate::capture::wav::SAMPLE_RATE;
use crate::capture::wav::{self, TOO_LONG};
use crate::files::cannot_write;
use crate::output::{self, Stream};

enum Sink<'a> {
    Pipe(Stream<'a>),
    File(wav::Wav),
}

pub struct Wav<'a> {
    path: &'a Path,
    sink: Sink<'a>,
    samples_left: usize,
}

impl<'a> Wav<'a> {
    /// Starts a recording from the start of the machine's frame to `end`.
    pub fn create(path: &'a Path, machine: &Machine, end: Time) -> Result<Self> {
        let start = machine.frame() * machine.config().standard.frame_length();
        let samples_until =
            |time| samples_before(time, SAMPLE_RATE) - samples_before(start, SAMPLE_RATE);
        let samples = samples_until(end);
        let header = wav::header(samples.into())
            .with_context(|| format!("{}: {TOO_LONG}; give fewer --frames", cannot_write(path)))?;
        let sink = if output::is_stream(path) {
            let mut stream = Stream::create(path)?;
            stream.write(&header)?;
            Sink::Pipe(stream)
        } else {
            Sink::File(wav::Wav::start(Reel::for_file(path).with_context(|| cannot_write(path))?))
        };
        let mut wav = Self { path, sink, samples_left: samples.try_into()? };
        // The run that saved a state went on to the end of an instruction, and may have finished
        // a sample that belongs here.
        let made_already = samples_until(machine.time().min(end)).try_into()?;
        wav.append(&vec![machine.last_sample(); made_already])?;
        Ok(wav)
    }

    /// Whether the reader has left.
    pub fn is_closed(&self) -> bool {
        matches!(&self.sink, Sink::Pipe(stream) if stream.is_closed())
    }

    pub fn finish(self) -> Result<()> {
        match self.sink {
            Sink::Pipe(stream) => stream.finish(),
            Sink::File(file) => file.save(self.path),
        }
    }

    /// Appends as many of `samples` as there is room for.
    pub fn append(&mut self, samples: &[i16]) -> Result<()> {
        let samples = &samples[..samples.len().min(self.samples_left)];
        self.samples_left -= samples.len();
        match &mut self.sink {
            Sink::Pipe(stream) => stream.write(&wav::bytes(samples)),
            Sink::File(file) => file.append(samples).with_context(|| cannot_write(self.path)),
        }
    }
}
