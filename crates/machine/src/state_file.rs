//! The state file. `docs/states.md` describes the format.

mod parts;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::mixer::{Echo, Mixer};
use crate::{Machine, Snapshot};
use parts::Parts;

const MAGIC: &[u8; 8] = b"MSX1STAT";
const VERSION: u32 = 1;
const LARGEST_UNPACKED: u64 = 16 << 20;

/// Why a state file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// It does not start as one does.
    #[error("this is not an msx1 state file")]
    NotAState,
    /// It has a later format version.
    #[error(
        "this state has format version {0}, newer than the {VERSION} that this msx1 reads; use a newer msx1"
    )]
    Newer(u32),
    /// It is cut short, altered or impossible.
    #[error("this state is damaged: {0}")]
    Damaged(String),
    /// It was saved on a machine with another part.
    #[error(
        "this state does not match the machine: it was saved with {saved} as the {part}, not {running}"
    )]
    Mismatch {
        /// Which part, such as "BIOS".
        part: String,
        /// What the state has there.
        saved: String,
        /// What the machine has.
        running: String,
    },
}

fn damaged(cause: impl ToString) -> StateError {
    StateError::Damaged(cause.to_string())
}

#[derive(Serialize, Deserialize)]
struct Contents {
    parts: Parts,
    snapshot: Snapshot,
    /// Present if the machine was making sound, so that the wave can go on without a seam.
    echo: Option<Echo>,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

fn pack(contents: &Contents) -> Vec<u8> {
    let message = rmp_serde::to_vec_named(contents).expect("plain data can be serialised");
    let mut packer =
        DeflateEncoder::new([MAGIC, &VERSION.to_le_bytes()[..]].concat(), Compression::default());
    let mut file =
        packer.write_all(&message).and_then(|()| packer.finish()).expect("a Vec takes any write");
    file.extend(checksum(&file));
    file
}

fn unpack(file: &[u8]) -> Result<Contents, StateError> {
    let cut_short = || damaged("it is cut short");
    let after_magic = file.strip_prefix(MAGIC).ok_or(StateError::NotAState)?;
    let (version, rest) = after_magic.split_first_chunk().ok_or_else(cut_short)?;
    let version = u32::from_le_bytes(*version);
    if version > VERSION {
        return Err(StateError::Newer(version));
    }
    let (packed, sum) = rest.split_last_chunk().ok_or_else(cut_short)?;
    if *sum != checksum(&file[..file.len() - sum.len()]) {
        return Err(damaged("its checksum is wrong, so it was cut short or altered"));
    }
    let mut message = Vec::new();
    DeflateDecoder::new(packed)
        .take(LARGEST_UNPACKED + 1)
        .read_to_end(&mut message)
        .map_err(damaged)?;
    if message.len() as u64 > LARGEST_UNPACKED {
        return Err(damaged(format!("it unpacks to more than {} MB", LARGEST_UNPACKED >> 20)));
    }
    let mut decoder = rmp_serde::Deserializer::from_read_ref(&message);
    decoder.set_max_depth(32);
    Contents::deserialize(&mut decoder).map_err(damaged)
}

impl Machine {
    /// The bytes of a state file.
    pub fn save_state(&self) -> Vec<u8> {
        let echo = self.board.speaker.live.mixer.as_ref().map(Mixer::echo);
        pack(&Contents { parts: Parts::of(&self.config), snapshot: self.snapshot(), echo })
    }

    /// Goes to the state in a file, and forgets the actions that were scheduled.
    ///
    /// If the file is from a version with another built-in BIOS or bundled cartridge, the machine
    /// goes on with those. After an error nothing has changed.
    pub fn load_state(&mut self, file: &[u8]) -> Result<(), StateError> {
        let Contents { parts, snapshot, echo } = unpack(file)?;
        let mut loaded = Self::new(parts.fit(&self.config)?).map_err(damaged)?;
        loaded.set_drawing(self.is_drawing());
        loaded.set_port_trace(self.board.trace.is_some());
        loaded.set_sample_rate(self.sample_rate());
        loaded.restore(&snapshot).map_err(damaged)?;
        if let (Some(mixer), Some(echo)) = (&mut loaded.board.speaker.live.mixer, echo) {
            mixer.resume(&echo);
        }
        *self = loaded;
        Ok(())
    }
}
