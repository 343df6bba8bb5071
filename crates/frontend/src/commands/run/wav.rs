//! The `--wav` file. Its length is known in advance, so it needs no seeking and can go down a pipe.

use std::path::Path;

use anyhow::{Context, Result};
use msx1_machine::{Machine, Time, samples_before};

use crate::files::cannot_write;
use crate::output::Stream;

pub const SAMPLE_RATE: u32 = 44_100;
const BYTES_PER_SAMPLE: u16 = 2;

pub struct Wav<'a> {
    stream: Stream<'a>,
    samples_left: usize,
}

impl<'a> Wav<'a> {
    /// Starts a recording from the start of the machine's frame to `end`.
    pub fn create(path: &'a Path, machine: &Machine, end: Time) -> Result<Self> {
        let start = machine.frame() * machine.config().standard.frame_length();
        let samples_until =
            |time| samples_before(time, SAMPLE_RATE) - samples_before(start, SAMPLE_RATE);
        let samples = samples_until(end);
        let header = header(samples.into()).with_context(|| {
            format!(
                "{}: a WAV file holds 13.5 hours at most; give fewer --frames",
                cannot_write(path)
            )
        })?;
        let mut stream = Stream::create(path)?;
        stream.write(&header)?;
        let mut wav = Self { stream, samples_left: samples.try_into()? };
        // The run that saved a state went on to the end of an instruction, and may have finished
        // a sample that belongs here.
        let made_already = samples_until(machine.time().min(end)).try_into()?;
        wav.append(&vec![machine.last_sample(); made_already])?;
        Ok(wav)
    }

    /// Whether the reader has left.
    pub fn is_closed(&self) -> bool {
        self.stream.is_closed()
    }

    pub fn finish(self) -> Result<()> {
        self.stream.finish()
    }

    /// Appends as many of `samples` as there is room for.
    pub fn append(&mut self, samples: &[i16]) -> Result<()> {
        let samples = &samples[..samples.len().min(self.samples_left)];
        self.samples_left -= samples.len();
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        self.stream.write(&bytes)
    }
}

/// The header for mono PCM, unless the sound is too long for the format's 32-bit sizes.
fn header(samples: u128) -> Option<Vec<u8>> {
    const FORMAT_SIZE: u32 = 16;
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const REST_OF_HEADER: u32 = 36;
    let data_size = u32::try_from(samples * u128::from(BYTES_PER_SAMPLE)).ok()?;
    let fields: [&[u8]; 12] = [
        b"RIFF",
        &data_size.checked_add(REST_OF_HEADER)?.to_le_bytes(),
        b"WAVEfmt ",
        &FORMAT_SIZE.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(BYTES_PER_SAMPLE)).to_le_bytes(),
        &BYTES_PER_SAMPLE.to_le_bytes(),
        &(8 * BYTES_PER_SAMPLE).to_le_bytes(),
        b"data",
        &data_size.to_le_bytes(),
    ];
    Some(fields.concat())
}
