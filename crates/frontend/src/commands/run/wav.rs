//! The `--wav` file. Its length is known in advance, so it needs no seeking and can go down a pipe.

use std::path::Path;

use anyhow::{Context, Result};
use msx1_machine::{CLOCK_HZ, Machine, Time};

use crate::files::cannot_write;
use crate::output::Stream;

pub const SAMPLE_RATE: u32 = 44_100;
const BYTES_PER_SAMPLE: u16 = 2;

pub struct Wav<'a> {
    stream: Stream<'a>,
    samples_left: usize,
    last_sample: i16,
}

impl<'a> Wav<'a> {
    /// Starts a recording of `duration` T-states.
    pub fn create(path: &'a Path, duration: Time) -> Result<Self> {
        let samples = u128::from(duration) * u128::from(SAMPLE_RATE) / u128::from(CLOCK_HZ);
        let header = header(samples).with_context(|| {
            format!(
                "{}: a WAV file holds 13.5 hours at most; give fewer --frames",
                cannot_write(path)
            )
        })?;
        let mut stream = Stream::create(path)?;
        stream.write(&header)?;
        Ok(Self { stream, samples_left: samples.try_into()?, last_sample: 0 })
    }

    /// Appends the sound made since the last call.
    pub fn record(&mut self, machine: &mut Machine) -> Result<()> {
        let mut samples = Vec::new();
        machine.take_samples(&mut samples);
        samples.truncate(self.samples_left);
        self.append(&samples)
    }

    /// Whether the reader has left.
    pub fn is_closed(&self) -> bool {
        self.stream.is_closed()
    }

    /// Makes up the promised length, should the mixer's filter still hold the last few samples.
    pub fn finish(mut self) -> Result<()> {
        self.append(&vec![self.last_sample; self.samples_left])?;
        self.stream.finish()
    }

    fn append(&mut self, samples: &[i16]) -> Result<()> {
        self.samples_left -= samples.len();
        self.last_sample = samples.last().copied().unwrap_or(self.last_sample);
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
