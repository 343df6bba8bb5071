//! The sound as a WAV file: 44,100 Hz, 16 bits, mono.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::reel::Reel;

pub const SAMPLE_RATE: u32 = 44_100;
pub const TOO_LONG: &str = "a WAV file holds 13.5 hours at most";
const BYTES_PER_SAMPLE: u16 = 2;

pub struct Wav {
    reel: Reel,
    samples: u128,
}

impl Wav {
    pub fn start(reel: Reel) -> Self {
        Self { reel, samples: 0 }
    }

    pub fn append(&mut self, samples: &[i16]) -> Result<()> {
        self.samples += samples.len() as u128;
        Ok(self.reel.write_all(&bytes(samples))?)
    }

    pub fn save(self, path: &Path) -> Result<()> {
        self.reel.save(path, &header(self.samples).context(TOO_LONG)?, false)
    }
}

pub fn bytes(samples: &[i16]) -> Vec<u8> {
    samples.iter().flat_map(|sample| sample.to_le_bytes()).collect()
}

/// The header for mono PCM, unless the sound is too long for the format's 32-bit sizes.
pub fn header(samples: u128) -> Option<Vec<u8>> {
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
