//! One stretch of recorded signal, exact to the T-state and compressed as it is written.
//!
//! A pulse is the time between two edges. It is stored as 16-bit little-endian words that add up to
//! it, all but the last being 0xFFFF. The words are cut into chunks, each of which is raw DEFLATE.

use std::io::Read;
use std::sync::Arc;

use flate2::read::DeflateDecoder;
use serde::{Deserialize, Serialize};

use super::{Recordings, shared};
use crate::{CLOCK_HZ, Time, encoding};

/// The unpacked size of a whole chunk: DEFLATE's window.
pub(super) const CHUNK_BYTES: usize = 0x8000;
/// A word that the next one adds to.
const MORE: u16 = u16::MAX;

/// More than a block and a chunk take beside their signal, in a state or in memory.
const OVERHEAD: usize = 48;
/// A chunk counts as packed no better than this, which bounds the memory for playing it.
const BEST_RATIO: usize = 32;

/// The most that is kept of the time for which the motor ran before a block.
const LONGEST_LEAD_IN: Time = 4 * CLOCK_HZ;
/// Silence that is added on each side of a block, for a reader to stop and start in.
const MARGIN: u32 = CLOCK_HZ as u32 / 2;
/// The level of the first pulse of a [`Tape`](msx1_media::tape::Tape).
const FIRST_PULSE_IS_HIGH: bool = true;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Chunk {
    #[serde(rename = "length")]
    unpacked_size: u16,
    #[serde(rename = "packed", with = "shared::bytes")]
    packed: Arc<[u8]>,
}

impl Chunk {
    fn pack(bytes: &[u8]) -> Self {
        Self { unpacked_size: bytes.len() as u16, packed: encoding::deflate(bytes).into() }
    }

    /// Files have checksums, so a damaged chunk is one that was made up. It gives what it can.
    fn words(&self) -> Vec<u16> {
        let mut bytes = Vec::new();
        let mut unpacker = DeflateDecoder::new(&self.packed[..]).take(self.unpacked_size.into());
        _ = unpacker.read_to_end(&mut bytes);
        bytes.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word)).collect()
    }

    fn size(&self) -> usize {
        OVERHEAD + self.packed.len().max(usize::from(self.unpacked_size) / BEST_RATIO)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Block {
    /// T-states from the motor's start to the first edge.
    #[serde(rename = "lead_in")]
    lead_in: u32,
    /// The level before the first edge.
    #[serde(rename = "was_high")]
    was_high: bool,
    #[serde(rename = "chunks")]
    chunks: Vec<Chunk>,
}

impl Block {
    /// What it counts for against the limits of [`Recordings`].
    pub fn size(&self) -> usize {
        OVERHEAD + self.chunks.iter().map(Chunk::size).sum::<usize>()
    }

    /// Adds its signal, with silence around it, to an even number of pulses and leaves an even
    /// number, so that every block keeps its polarity. Returns the index of the first pulse after
    /// the silence.
    pub fn append_to(&self, pulses: &mut Vec<u32>) -> usize {
        if self.was_high != FIRST_PULSE_IS_HIGH {
            pulses.push(MARGIN / 2);
        }
        pulses.push(MARGIN.saturating_add(self.lead_in));
        let (first, mut pulse) = (pulses.len(), 0_u32);
        for word in self.chunks.iter().flat_map(Chunk::words) {
            pulse = pulse.saturating_add(word.into());
            if word != MORE {
                pulses.push(std::mem::take(&mut pulse).max(1));
            }
        }
        pulses.push(MARGIN);
        if pulses.len() % 2 == 1 {
            pulses.push(MARGIN / 2);
        }
        first
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BlockWriter {
    #[serde(rename = "block")]
    block: Block,
    /// The words of the next chunk.
    #[serde(rename = "unpacked", with = "serde_bytes")]
    unpacked: Vec<u8>,
    /// It has reached the limit of a save, and takes no more.
    #[serde(rename = "full")]
    is_full: bool,
}

impl BlockWriter {
    pub fn new(lead_in: Time, was_high: bool) -> Self {
        let block =
            Block { lead_in: lead_in.min(LONGEST_LEAD_IN) as u32, was_high, chunks: vec![] };
        Self { block, unpacked: Vec::new(), is_full: false }
    }

    /// Adds a pulse, and returns whether the [packed size](Self::packed_size) has grown.
    pub fn push(&mut self, pulse: Time) -> bool {
        let chunks = self.block.chunks.len();
        (0..pulse / Time::from(MORE)).for_each(|_| self.push_word(MORE));
        self.push_word((pulse % Time::from(MORE)) as u16);
        self.block.chunks.len() > chunks
    }

    fn push_word(&mut self, word: u16) {
        if !self.is_full {
            self.unpacked.extend(word.to_le_bytes());
        }
        if self.unpacked.len() >= CHUNK_BYTES {
            self.pack();
        }
    }

    fn pack(&mut self) {
        let chunk = Chunk::pack(&self.unpacked);
        self.unpacked.clear();
        self.is_full |= self.block.size() + chunk.size() > Recordings::MAX_SAVE_SIZE;
        if !self.is_full {
            self.block.chunks.push(chunk);
        }
    }

    /// The block, and whether it has all that was written.
    pub fn finish(mut self) -> (Block, bool) {
        if !self.unpacked.is_empty() {
            self.pack();
        }
        (self.block, !self.is_full)
    }

    /// That of the chunks so far.
    pub fn packed_size(&self) -> usize {
        self.block.size() - OVERHEAD
    }

    pub fn size(&self) -> usize {
        self.block.size() + self.unpacked.len()
    }

    pub fn is_possible(&self) -> bool {
        self.unpacked.len() < CHUNK_BYTES
            && self.unpacked.len().is_multiple_of(2)
            && self.block.size() <= Recordings::MAX_SAVE_SIZE
    }
}
